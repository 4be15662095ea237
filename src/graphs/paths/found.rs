use std::ops::Index;

use crate::graphs::graph::check_vertex;
use crate::graphs::weight::Weight;

const UNREACHED: u32 = u32::MAX;

/// The shortest paths that [`Graph::bfs`](crate::graphs::Graph::bfs), `bfs01` or `dijkstra` found.
/// Whatever takes a vertex panics unless the graph has it.
///
/// `paths[v]` is the distance to `v`, or where no path leads the type's `MAX` (infinity for `f64`).
///
/// ```
/// # use goishi::contest::*;
/// let tree = Graph::undirected(4, &[(0, 1), (1, 2), (1, 3)]).bfs(0);
/// let mut size = [1; 4];
/// for &v in tree.order().iter().rev() {
///     if let Some(parent) = tree.parent(v) {
///         size[parent] += size[v];
///     }
/// }
/// assert_eq!((size, tree[3]), ([4, 3, 1, 1], 2));
/// ```
#[derive(Clone, Debug)]
pub struct Paths<W> {
    pub(super) dists: Vec<W>,
    // A source is its own parent.
    pub(super) parents: Vec<u32>,
    pub(super) order: Vec<usize>,
    unreached: Option<W>,
}

impl<W: Weight> Paths<W> {
    // Reaches only the sources, and lists each once in `order`.
    #[track_caller]
    pub(super) fn start(n: usize, sources: &[usize]) -> Self {
        let dists = vec![W::default(); n];
        let parents = vec![UNREACHED; n];
        let mut paths =
            Paths { dists, parents, order: Vec::with_capacity(n), unreached: W::unreached() };
        for &source in sources {
            if paths.dist(source).is_none() {
                paths.parents[source] = source as u32;
                paths.order.push(source);
            }
        }
        paths
    }

    /// The distance to `v`, if a path leads there. O(1).
    #[track_caller]
    pub fn dist(&self, v: usize) -> Option<W> {
        check_vertex(v, self.parents.len());
        if self.parents[v] == UNREACHED { None } else { Some(self.dists[v]) }
    }

    /// The vertex before `v` on its path: `None` for a source and where no path leads. O(1).
    #[track_caller]
    pub fn parent(&self, v: usize) -> Option<usize> {
        self.dist(v)?;
        Some(self.parents[v] as usize).filter(|&parent| parent != v)
    }

    /// The vertices of a shortest path from a source to `v`, both included, none twice. O(length).
    #[track_caller]
    pub fn path(&self, v: usize) -> Option<Vec<usize>> {
        self.dist(v)?;
        let upward = |v| std::iter::successors(Some(v), |&v| self.parent(v));
        let short = 1 + self.order.len() / 16;
        let mut path: Vec<_> = upward(v).take(short).collect();
        let mut next = path.pop()?;
        if path.len() + 1 == short {
            // Picking a long path out of `order` spares each step the wait for the one before.
            let links = self.order.iter().map(|&v| (v, self.parents[v] as usize));
            for (v, parent) in links.rev().filter(|link| link.0 != link.1) {
                if v == next {
                    path.push(v);
                    next = parent;
                }
            }
        }
        path.extend(upward(next));
        path.reverse();
        Some(path)
    }

    /// The vertices that a path leads to, nearest first, each after its parent.
    pub fn order(&self) -> &[usize] {
        &self.order
    }
}

impl<W: Weight> Index<usize> for Paths<W> {
    type Output = W;
    fn index(&self, v: usize) -> &W {
        match self.dist(v) {
            Some(_) => &self.dists[v],
            None => self.unreached.as_ref().expect("no path leads to this vertex: use `dist`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::Graph;
    use crate::graphs::testing::{Edges, LONG, distances, small_graphs};
    use crate::numbers::testing::assert_panics;

    fn check<W: Weight>(paths: Paths<W>, sources: &[usize], edges: &Edges, widen: fn(W) -> i64) {
        let n = paths.parents.len();
        let table = distances(n, edges);
        let dist = |v| paths.dist(v).map(widen);
        let place = |v| paths.order().iter().position(|&u| u == v);
        for v in 0..n {
            assert_eq!(dist(v), sources.iter().filter_map(|&s| table[s].get(v).copied()?).min());
            assert_eq!([paths.path(v).is_some(), place(v).is_some()], [dist(v).is_some(); 2]);
            let Some(path) = paths.path(v) else { continue };
            assert!(sources.contains(&path[0]) && path.last() == Some(&v));
            for (&a, &b) in path.iter().zip(&path[1..]) {
                assert!(edges.contains(&(a, b, dist(b).unwrap() - dist(a).unwrap())));
                assert!(place(a) < place(b));
            }
        }
        assert_eq!(paths.order().len(), (0..n).filter_map(dist).count());
        assert!(paths.order().windows(2).all(|pair| dist(pair[0]) <= dist(pair[1])));
    }

    #[test]
    fn the_searches_match_floyd_warshall() {
        for (n, edges) in small_graphs(20) {
            let graph = Graph::directed(n, &edges);
            let quarters = Vec::from_iter(edges.iter().map(|&(u, v, w)| (u, v, w as f64 / 4.0)));
            let quarters = Graph::directed(n, &quarters);
            let unit = edges.iter().map(|&(u, v, _)| (u, v, 1)).collect();
            let bits = Vec::from_iter(edges.iter().map(|&(u, v, w)| (u, v, w % 2)));
            for sources in [&[][..], &[0], &[n / 2, n - 1, n / 2]] {
                check(graph.bfs_from_all(sources), sources, &unit, |d| d as i64);
                check(Graph::directed(n, &bits).bfs01_from_all(sources), sources, &bits, |d| {
                    d as i64
                });
                check(graph.dijkstra_from_all(sources), sources, &edges, |d| d);
                check(quarters.dijkstra_from_all(sources), sources, &edges, |d| (d * 4.0) as i64);
            }
        }
    }

    #[test]
    fn an_index_gives_the_distance_or_the_greatest_value() {
        let graph = Graph::directed(3, &[(0, 1, 5u8)]);
        assert_eq!([0, 1, 2].map(|v| graph.dijkstra(0)[v]), [0, 5, u8::MAX]);
        assert_eq!([0, 1, 2].map(|v| graph.bfs(0)[v]), [0, 1, usize::MAX]);
        assert_eq!(Graph::directed(2, &[(0, 1, 0.5)]).dijkstra(1)[0], f64::INFINITY);
        assert_panics("vertex 3 is not in 0..3", || graph.bfs(0)[3]);
    }

    #[test]
    fn a_long_path() {
        let graph = Graph::directed(LONG, &Vec::from_iter((1..LONG).map(|v| (v - 1, v, 1))));
        assert_eq!(graph.bfs(0).path(LONG - 1).unwrap().len(), LONG);
        assert_eq!(graph.dijkstra(0).dist(LONG - 1), Some(LONG - 1));
        assert_eq!(graph.bfs01(0).dist(LONG - 1), Some(LONG - 1));
    }

    #[test]
    fn only_a_shortest_distance_must_fit() {
        let graph = Graph::directed(4, &[(0, 1, 1), (1, 3, 255), (0, 2, 2), (2, 3, 253u8)]);
        assert_eq!(graph.dijkstra(0).dist(3), Some(255));
        let graph = Graph::directed(3, &[(0, 1, 1), (1, 2, 255u8)]);
        assert_panics("the distance to vertex 2 overflows", || graph.dijkstra(0));
    }

    #[test]
    fn misuse_is_named() {
        let graph = Graph::directed(2, &[(0, 1, -1)]);
        assert_panics("the edge from 0 to 1 weighs -1", || graph.dijkstra(0));
        assert_panics("weighs -1, not 0 or 1", || graph.bfs01(0));
        assert_panics("weighs NaN", || Graph::directed(2, &[(0, 1, f64::NAN)]).dijkstra(0));
        assert_panics("vertex 2 is not in 0..2", || graph.dijkstra(2));
        assert_panics("vertex 2 is not in 0..2", || graph.bfs(2));
        assert_panics("vertex 2 is not in 0..2", || graph.bfs(0).path(2));
    }
}
