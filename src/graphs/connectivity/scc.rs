use crate::graphs::graph::Graph;
use crate::graphs::groups::Groups;

impl<W: Copy> Graph<W> {
    /// The strongly connected components, in an order in which no edge leads back to an earlier
    /// one. Within a component the order is arbitrary. O(n + m).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::directed(3, &[(0, 1), (1, 0), (2, 1)]);
    /// assert_eq!(graph.scc(), [vec![2], vec![0, 1]]);
    /// assert_eq!(graph.scc_ids(), (2, vec![1, 1, 0]));
    /// ```
    pub fn scc(&self) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        let keep = |group: &[u32]| groups.push(group.iter().map(|&v| v as usize).collect());
        tarjan(&self.lists(|to, _, _| to), keep);
        groups.reverse();
        groups
    }

    /// The number of components, and for each vertex the index of its own in [`scc`](Self::scc).
    pub fn scc_ids(&self) -> (usize, Vec<usize>) {
        let mut count = 0;
        let marks = tarjan(&self.lists(|to, _, _| to), |_| count += 1);
        (count, marks.iter().map(|&mark| count - 1 - !mark as usize).collect())
    }
}

// Shows `found` the components, last first. Returns a mark for each vertex: !k if it is in the
// k-th one shown. Until then its mark is its height on `open`, or 0 if it is unseen.
pub(super) fn tarjan(arcs: &Groups<u32>, mut found: impl FnMut(&[u32])) -> Vec<u32> {
    let enter = |v: usize, open: &mut Vec<u32>, marks: &mut [u32]| {
        open.push(v as u32);
        let height = open.len() as u32;
        marks[v] = height;
        Visit { next: arcs.starts[v], end: arcs.starts[v + 1], height, low: height }
    };
    let mut marks = vec![0; arcs.len()];
    let mut open = Vec::new();
    let mut callers = Vec::new();
    let mut next_mark = !0;
    for root in 0..arcs.len() {
        if marks[root] != 0 {
            continue;
        }
        let mut visit = enter(root, &mut open, &mut marks);
        loop {
            if visit.next < visit.end {
                let to = arcs.items[visit.next as usize] as usize;
                visit.next += 1;
                if marks[to] == 0 {
                    callers.push(visit);
                    visit = enter(to, &mut open, &mut marks);
                } else {
                    visit.low = visit.low.min(marks[to]);
                }
                continue;
            }
            if visit.low == visit.height {
                let group = &open[visit.height as usize - 1..];
                group.iter().for_each(|&v| marks[v as usize] = next_mark);
                found(group);
                open.truncate(visit.height as usize - 1);
                next_mark -= 1;
            }
            match callers.pop() {
                Some(caller) => visit = Visit { low: caller.low.min(visit.low), ..caller },
                None => break,
            }
        }
    }
    marks
}

// A vertex in the search: the arcs left to try, its height, and the lowest height it reaches.
struct Visit {
    next: u32,
    end: u32,
    height: u32,
    low: u32,
}

/// A directed [`Graph`] as ac-library spells it for [`scc`](Graph::scc).
///
/// ```
/// # use goishi::contest::*;
/// let mut graph = SccGraph::new(2);
/// graph.add_edge(1, 0);
/// assert_eq!(graph.scc(), [[1], [0]]);
/// ```
#[derive(Clone, Debug)]
pub struct SccGraph(Graph);

impl SccGraph {
    /// `n` vertices and no edge. Panics unless `n` is below 2^31.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        SccGraph(Graph::new_directed(n))
    }

    /// Adds an edge, in O(1). Panics unless both ends are below `n`.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize) {
        self.0.add_edge(from, to);
    }

    /// The components, as [`Graph::scc`] gives them. O(n + m).
    pub fn scc(&self) -> Vec<Vec<usize>> {
        self.0.scc()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{LONG, distances, small_graphs};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn components_match_mutual_reachability() {
        for (n, edges) in small_graphs(14) {
            let table = distances(n, &edges);
            let (count, ids) = Graph::directed(n, &edges).scc_ids();
            for (u, v) in (0..n * n).map(|i| (i / n, i % n)) {
                assert_eq!(ids[u] == ids[v], table[u][v].and(table[v][u]).is_some());
            }
            assert!(edges.iter().all(|&(u, v, _)| ids[u] <= ids[v]));
            let mut graph = SccGraph::new(n);
            edges.iter().for_each(|&(u, v, _)| graph.add_edge(u, v));
            let mut groups = graph.scc();
            groups.iter_mut().for_each(|group| group.sort());
            let members = |id| Vec::from_iter((0..n).filter(|&v| ids[v] == id));
            assert_eq!(groups, Vec::from_iter((0..count).map(members)));
        }
        assert!(SccGraph::new(0).scc().is_empty());
    }

    #[test]
    fn a_long_path_into_a_long_cycle() {
        let edges = Vec::from_iter((1..LONG).map(|v| (v - 1, v)).chain([(LONG - 1, LONG / 2)]));
        assert_eq!(Graph::directed(LONG, &edges).scc_ids().0, LONG / 2 + 1);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("vertex 2 is not in 0..2", || SccGraph::new(2).add_edge(0, 2));
    }
}
