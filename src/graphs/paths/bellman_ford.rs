use super::found::Paths;
use crate::graphs::graph::{Graph, check_vertex};
use crate::graphs::weight::Weight;

/// The lightest paths that [`bellman_ford`](Graph::bellman_ford) found. Whatever takes a
/// vertex panics unless the graph has it.
#[derive(Clone, Debug)]
pub struct SignedPaths<W> {
    paths: Paths<W>,
    unbounded: Vec<bool>,
    cycle: Option<Vec<usize>>,
}

impl<W: Weight> Graph<W> {
    /// The lightest paths from `source` where weights may be negative, in O(nm) at worst. Panics
    /// if `source` is no vertex, or if the weight of a walk of up to `n` edges overflows.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::directed(4, &[(0, 1, -5), (1, 2, 1), (2, 3, 1), (3, 2, -2)]);
    /// let paths = graph.bellman_ford(0);
    /// assert_eq!((paths.dist(1), paths.dist(3)), (Some(-5), None));
    /// assert!(paths.is_unbounded(3) && paths.negative_cycle().is_some());
    /// ```
    #[track_caller]
    pub fn bellman_ford(&self, source: usize) -> SignedPaths<W> {
        self.bellman_ford_from_all(&[source])
    }

    /// [`bellman_ford`](Self::bellman_ford) from the nearest of several sources. From all vertices
    /// it finds a negative cycle anywhere.
    #[track_caller]
    pub fn bellman_ford_from_all(&self, sources: &[usize]) -> SignedPaths<W> {
        let n = self.len();
        let mut paths = Paths::<W>::start(n, sources);
        let mut improved = std::mem::take(&mut paths.order);
        let mut last_round = vec![0; n];
        let mut frontier = Vec::new();
        // Round k finds the best walks of k edges, and never a longer one, which might overflow.
        for round in 1..=n {
            frontier.extend(improved.drain(..).map(|v| (v, paths.dists[v])));
            for (v, dist) in frontier.drain(..) {
                for &(to, weight) in self.arcs(v) {
                    let next = dist.checked_sum(weight).expect("the weight of a walk overflows");
                    if paths.dist(to).map_or(true, |known| next < known) {
                        paths.dists[to] = next;
                        paths.parents[to] = v as u32;
                        if std::mem::replace(&mut last_round[to], round) != round {
                            improved.push(to);
                        }
                    }
                }
            }
        }
        // Only a negative cycle makes a walk of n edges better, and each leaves a vertex here.
        let cycle = improved.first().map(|&v| cycle_above(&paths.parents, v));
        let mut unbounded = vec![false; n];
        while let Some(v) = improved.pop() {
            if !std::mem::replace(&mut unbounded[v], true) {
                improved.extend(self.arcs(v).iter().map(|arc| arc.0));
            }
        }
        SignedPaths { paths, unbounded, cycle }
    }
}

// The cycle that following `parents` from `v` runs into, in the direction of its edges.
fn cycle_above(parents: &[u32], v: usize) -> Vec<usize> {
    let first = (0..parents.len()).fold(v, |v, _| parents[v] as usize);
    let mut cycle = vec![first, parents[first] as usize];
    while cycle[cycle.len() - 1] != first {
        cycle.push(parents[cycle[cycle.len() - 1]] as usize);
    }
    cycle.reverse();
    cycle
}

impl<W: Weight> SignedPaths<W> {
    /// The distance to `v`: `None` if no path leads there, or if it is unbounded. O(1).
    #[track_caller]
    pub fn dist(&self, v: usize) -> Option<W> {
        self.paths.dist(v).filter(|_| !self.unbounded[v])
    }

    /// Whether a walk to `v` can pass a negative cycle, so that none is lightest. O(1).
    #[track_caller]
    pub fn is_unbounded(&self, v: usize) -> bool {
        check_vertex(v, self.unbounded.len());
        self.unbounded[v]
    }

    /// The vertices of a lightest path from a source to `v`, if `v` has a distance. O(length).
    #[track_caller]
    pub fn path(&self, v: usize) -> Option<Vec<usize>> {
        self.dist(v)?;
        self.paths.path(v)
    }

    /// The vertices of a negative cycle that a source reaches, with the first again at the end.
    pub fn negative_cycle(&self) -> Option<&[usize]> {
        self.cycle.as_deref()
    }
}

#[cfg(test)]
mod tests {
    use crate::graphs::Graph;
    use crate::graphs::testing::{LONG, distances, signed_graphs};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_the_table_of_all_distances() {
        for (n, edges) in signed_graphs() {
            let table = distances(n, &edges);
            let lightest = |u, v| edges.iter().filter(|e| (e.0, e.1) == (u, v)).map(|e| e.2).min();
            let weigh = |walk: &[usize]| walk.windows(2).map(|w| lightest(w[0], w[1])).sum();
            for sources in [&[0][..], &[n / 2, n - 1]] {
                let paths = Graph::directed(n, &edges).bellman_ford_from_all(sources);
                let best = |v: usize| sources.iter().filter_map(|&s| table[s][v]).min();
                let sinks = |via: usize| best(via).is_some() && table[via][via] < Some(0);
                let reaches = |via: usize, v: usize| table[via][v].is_some();
                for v in 0..n {
                    let unbounded = (0..n).any(|via| sinks(via) && reaches(via, v));
                    assert_eq!(paths.is_unbounded(v), unbounded);
                    assert_eq!(paths.dist(v), best(v).filter(|_| !unbounded));
                    assert_eq!(paths.path(v).and_then(|path| weigh(&path)), paths.dist(v));
                }
                assert_eq!(paths.negative_cycle().is_some(), (0..n).any(sinks));
                let Some(cycle) = paths.negative_cycle() else { continue };
                assert!(cycle.first() == cycle.last() && weigh(cycle).unwrap() < 0);
            }
        }
    }

    #[test]
    fn a_long_path() {
        let graph = Graph::directed(LONG, &Vec::from_iter((1..LONG).map(|v| (v, v - 1, -1))));
        assert_eq!(graph.bellman_ford(LONG - 1).dist(0), Some(1 - LONG as i32));
    }

    #[test]
    fn misuse_is_named() {
        let graph = Graph::directed(3, &[(0, 1, -100i8), (1, 2, -100)]);
        assert_panics("the weight of a walk overflows", || graph.bellman_ford(0));
        assert_panics("vertex 3 is not in 0..3", || graph.bellman_ford(1).is_unbounded(3));
    }
}
