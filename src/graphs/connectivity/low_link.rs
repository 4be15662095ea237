use crate::graphs::graph::{Edge, Graph};
use crate::graphs::groups::Groups;
use crate::graphs::walks::walk::NO_EDGE;

const UNSEEN: u32 = u32::MAX;

/// Where an undirected graph comes apart: its bridges and cut vertices, and the components that
/// they separate. Loops and parallel edges are allowed. Building and each answer take O(n + m).
///
/// ```
/// # use goishi::contest::*;
/// let cuts = Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]).low_link();
/// assert_eq!((cuts.bridges(), cuts.cut_vertices()), (vec![3], vec![2]));
/// assert!(cuts.two_edge_components().iter().eq([&[0, 1, 2][..], &[3]]));
/// assert!(cuts.blocks().iter().eq([&[0, 1, 2][..], &[2, 3]]));
/// ```
#[derive(Clone, Debug)]
pub struct LowLink {
    // The vertices in the order of a depth-first search. A vertex's index here is its time.
    visits: Vec<Visit>,
    times: Vec<u32>,
    ends: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    vertex: u32,
    // The edge that led here, and the time of its other end; a root has its own.
    edge: u32,
    parent: u32,
    // The earliest time that the subtree reaches by one edge other than `edge`, or its own.
    low: u32,
}

impl<W: Copy> Graph<W> {
    /// [`LowLink::bridges`].
    #[track_caller]
    pub fn bridges(&self) -> Vec<usize> {
        self.low_link().bridges()
    }

    /// [`LowLink::cut_vertices`].
    #[track_caller]
    #[doc(alias = "articulation_points")]
    pub fn cut_vertices(&self) -> Vec<usize> {
        self.low_link().cut_vertices()
    }

    /// [`LowLink::two_edge_components`].
    #[track_caller]
    pub fn two_edge_components(&self) -> Groups {
        self.low_link().two_edge_components()
    }

    /// [`LowLink::blocks`].
    #[track_caller]
    #[doc(alias = "biconnected_components")]
    pub fn blocks(&self) -> Groups {
        self.low_link().blocks()
    }

    /// The search behind bridges, cut vertices and blocks, to ask it several things. O(n + m).
    /// Panics if the graph is directed.
    #[track_caller]
    pub fn low_link(&self) -> LowLink {
        self.check_undirected();
        let n = self.len();
        let steps = self.steps();
        let mut times = vec![UNSEEN; n];
        let mut visits = Vec::with_capacity(n);
        let mut path = Vec::new();
        for root in 0..n {
            if times[root] == UNSEEN {
                let now = visits.len() as u32;
                times[root] = now;
                visits.push(Visit { vertex: root as u32, edge: NO_EDGE, parent: now, low: now });
                path.push((now, steps.starts[root]..steps.starts[root + 1]));
            }
            while let Some((time, untried)) = path.last_mut() {
                let time = *time;
                let visit = &mut visits[time as usize];
                let onward = untried.map(|i| steps.items[i as usize]).find(|step| {
                    if step.edge != visit.edge {
                        visit.low = visit.low.min(times[step.to as usize]);
                    }
                    times[step.to as usize] == UNSEEN
                });
                if let Some(step) = onward {
                    let to = step.to as usize;
                    let now = visits.len() as u32;
                    times[to] = now;
                    visits.push(Visit { vertex: step.to, edge: step.edge, parent: time, low: now });
                    path.push((now, steps.starts[to]..steps.starts[to + 1]));
                } else {
                    let Visit { parent, low, .. } = *visit;
                    visits[parent as usize].low = visits[parent as usize].low.min(low);
                    path.pop();
                }
            }
        }
        let ends = self.all_edges().map(|(u, v, _)| (u as u32, v as u32));
        LowLink { visits, times, ends: ends.collect() }
    }
}

impl LowLink {
    /// [`Graph::low_link`] of undirected `edges` on `0..n`.
    #[track_caller]
    pub fn new<E: Edge>(/* or graph.low_link() */ n: usize, edges: &[E]) -> Self {
        Graph::undirected(n, edges).low_link()
    }

    /// The indices of the edges that lie on no cycle, in increasing order.
    pub fn bridges(&self) -> Vec<usize> {
        let ids = self.two_edge_ids().1;
        let is_bridge = |&(u, v): &(u32, u32)| ids[u as usize] != ids[v as usize];
        (0..self.ends.len()).filter(|&i| is_bridge(&self.ends[i])).collect()
    }

    /// The vertices without which there would be more connected components, in increasing order.
    pub fn cut_vertices(&self) -> Vec<usize> {
        let mut memberships = vec![0u32; self.times.len()];
        self.blocks().items.iter().for_each(|&v| memberships[v] += 1);
        (0..memberships.len()).filter(|&v| memberships[v] > 1).collect()
    }

    /// The number of components that are left without the bridges, and each vertex's own.
    pub fn two_edge_ids(&self) -> (usize, Vec<usize>) {
        let mut count = 0;
        let mut ids = Vec::with_capacity(self.visits.len());
        for (time, visit) in self.visits.iter().enumerate() {
            let is_first = visit.low as usize == time;
            ids.push(if is_first { count } else { ids[visit.parent as usize] });
            count += usize::from(is_first);
        }
        (count, self.times.iter().map(|&time| ids[time as usize]).collect())
    }

    /// The vertices of each component of [`two_edge_ids`](Self::two_edge_ids).
    pub fn two_edge_components(&self) -> Groups {
        let (count, ids) = self.two_edge_ids();
        Groups::new(count, ids.iter().copied().zip(0..))
    }

    /// The vertices of each biconnected component. A cut vertex is in several, and a vertex
    /// without neighbours is alone in one.
    pub fn blocks(&self) -> Groups {
        let (tops, ids) = self.block_ids();
        let firsts = tops.iter().map(|&top| self.visits[top as usize].vertex as usize).enumerate();
        let others = self.visits.iter().zip(&ids).filter(|(visit, _)| visit.edge != NO_EDGE);
        let others = others.map(|(visit, &id)| (id as usize, visit.vertex as usize));
        Groups::new(tops.len(), firsts.chain(others))
    }

    /// The indices of the edges in each of the [`blocks`](Self::blocks). A loop is in none.
    pub fn block_edges(&self) -> Groups {
        let (tops, ids) = self.block_ids();
        let proper = self.ends.iter().enumerate().filter(|(_, (u, v))| u != v);
        let later = |u: u32, v: u32| self.times[u as usize].max(self.times[v as usize]) as usize;
        Groups::new(tops.len(), proper.map(|(i, &(u, v))| (ids[later(u, v)] as usize, i)))
    }

    /// The size and the edges of the forest that joins each vertex to its
    /// [`blocks`](Self::blocks), where block `i` is the vertex `n + i`.
    pub fn block_cut_forest(&self) -> (usize, Vec<(usize, usize)>) {
        let n = self.times.len();
        let blocks = self.blocks();
        let edges = (0..blocks.len()).flat_map(|i| blocks[i].iter().map(move |&v| (v, n + i)));
        (n + blocks.len(), edges.collect())
    }

    // The earliest time in each block, and for each time the block of the edge that led there.
    fn block_ids(&self) -> (Vec<u32>, Vec<u32>) {
        let mut tops = Vec::new();
        let mut ids = vec![0; self.visits.len()];
        for (time, visit) in self.visits.iter().enumerate() {
            let is_leaf = self.visits.get(time + 1).map_or(true, |next| next.edge == NO_EDGE);
            let opens = if visit.edge == NO_EDGE { is_leaf } else { visit.low >= visit.parent };
            if opens {
                ids[time] = tops.len() as u32;
                tops.push(visit.parent);
            } else {
                ids[time] = ids[visit.parent as usize];
            }
        }
        (tops, ids)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{Edges, LONG, as_set, long_path, pieces, small_graphs};
    use crate::numbers::testing::assert_panics;

    fn without(edges: &Edges, is_gone: impl Fn(usize) -> bool) -> Edges {
        edges.iter().copied().filter(|&(u, v, _)| !is_gone(u) && !is_gone(v)).collect()
    }

    #[test]
    fn matches_removing_each_edge_and_vertex() {
        for (n, edges) in small_graphs(9) {
            let cuts = Graph::undirected(n, &edges);
            let whole = pieces(n, &edges);
            let is_bridge =
                |&i: &usize| pieces(n, &[&edges[..i], &edges[i + 1..]].concat()) > whole;
            assert_eq!(cuts.bridges(), Vec::from_iter((0..edges.len()).filter(is_bridge)));
            let is_cut = |&v: &usize| pieces(n, &without(&edges, |u| u == v)) - 1 > whole;
            assert_eq!(cuts.cut_vertices(), Vec::from_iter((0..n).filter(is_cut)));
            let (count, ids) = cuts.low_link().two_edge_ids();
            assert_eq!(count, whole + cuts.bridges().len());
            for (id, group) in cuts.two_edge_components().iter().enumerate() {
                assert_eq!(group, Vec::from_iter((0..n).filter(|&v| ids[v] == id)));
                assert_eq!(pieces(n, &without(&edges, |v| ids[v] != id)) + group.len(), n + 1);
            }
        }
        assert_panics("the graph is directed", || Graph::directed(2, &[(0, 1)]).blocks());
    }

    #[test]
    fn blocks_are_the_greatest_sets_that_no_vertex_splits() {
        for (n, edges) in small_graphs(9).take(200) {
            let joined = Vec::from_iter((0..1usize << n).map(|set| {
                let inside = without(&edges, |v| set >> v & 1 == 0);
                pieces(n, &inside) + set.count_ones() as usize <= n + 1
            }));
            let is_firm = |&set: &usize| (0..=n).all(|v| joined[set & !(1 << v)]);
            let firm = Vec::from_iter((1..1 << n).filter(is_firm));
            let is_greatest = |&set: &usize| firm.iter().all(|&big| big == set || big & set != set);
            let cuts = LowLink::new(n, &edges);
            let mut sets = Vec::from_iter(cuts.blocks().iter().map(as_set));
            for (set, listed) in sets.iter().zip(cuts.block_edges().iter()) {
                let is_inside =
                    |&(u, v, _): &(_, _, _)| u != v && set >> u & set >> v & 1usize == 1;
                let inside = (0..edges.len()).filter(|&i| is_inside(&edges[i]));
                assert_eq!(listed, Vec::from_iter(inside));
            }
            sets.sort();
            assert_eq!(sets, Vec::from_iter(firm.iter().copied().filter(is_greatest)));
            let (size, forest) = cuts.block_cut_forest();
            assert_eq!([size - forest.len(), pieces(size, &forest)], [pieces(n, &edges); 2]);
        }
    }

    #[test]
    fn a_long_path() {
        assert_eq!(LowLink::new(LONG, long_path()).two_edge_ids().0, LONG);
    }
}
