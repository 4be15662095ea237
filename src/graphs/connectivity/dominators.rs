//! Lengauer and Tarjan's method. Vertices are numbered by a depth-first search. The semidominator
//! of a vertex is the earliest one with a path to it over later ones only, and the least
//! semidominator on the tree's path between the two decides the dominator.

use crate::graphs::graph::{Graph, check_vertex};
use crate::graphs::groups::Groups;

const NONE: u32 = u32::MAX;

impl<W: Copy> Graph<W> {
    /// The parents in the dominator tree: for each vertex, the last other one that every path to
    /// it from `root` must pass. `None` for the root and where no path leads. O(n + m log n).
    /// Panics if `root` is no vertex.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::directed(5, &[(0, 1), (0, 2), (1, 2), (2, 3)]);
    /// assert_eq!(graph.dominators(0), [None, Some(0), Some(0), Some(2), None]);
    /// ```
    #[track_caller]
    #[doc(alias = "dominator_tree")]
    pub fn dominators(&self, root: usize) -> Vec<Option<usize>> {
        check_vertex(root, self.len());
        let lists = self.lists(|to, _, _| to);
        let mut times = vec![NONE; self.len()];
        let mut order = Vec::new();
        let mut forest = Vec::new();
        // The arcs outside the search's tree, as the times of their targets and sources.
        let mut others = Vec::new();
        let mut pending = vec![(root as u32, 0)];
        while let Some((v, from)) = pending.pop() {
            let time = &mut times[v as usize];
            if *time != NONE {
                others.push((*time as usize, from));
                continue;
            }
            *time = order.len() as u32;
            order.push(v as usize);
            forest.push(Node { above: from, least: (from, *time) });
            pending.extend(lists[v as usize].iter().map(|&to| (to, *time)));
        }
        let sources = Groups::new(order.len(), others.iter().copied());
        let mut dominators = vec![None; self.len()];
        for (&v, &time) in order.iter().zip(&dominator_times(forest, &sources)).skip(1) {
            dominators[v] = Some(order[time as usize]);
        }
        dominators
    }
}

// A shortcut up the search's tree, and the least (semidominator, time) from here until there.
#[derive(Clone, Copy)]
struct Node {
    above: u32,
    least: (u32, u32),
}

fn dominator_times(mut forest: Vec<Node>, sources: &Groups<u32>) -> Vec<u32> {
    let count = forest.len();
    let mut dominators = vec![0; count];
    // Linked lists of the times that have each semidominator.
    let mut firsts = vec![NONE; count];
    let mut nexts = vec![NONE; count];
    // Pairs of times with the same dominator, the earlier of which is not yet known.
    let mut alike = Vec::new();
    for now in (0..count).rev() {
        let mut time = firsts[now];
        while time != NONE {
            let (semi, holder) = least_after(&mut forest, time, now as u32);
            dominators[time as usize] = now as u32;
            if semi < now as u32 {
                alike.push((time, holder));
            }
            time = nexts[time as usize];
        }
        let mut semi = forest[now].above;
        for &source in &sources[now] {
            semi = semi.min(least_after(&mut forest, source, now as u32).0);
        }
        forest[now].least.0 = semi;
        nexts[now] = std::mem::replace(&mut firsts[semi as usize], now as u32);
    }
    // A holder's semidominator is earlier, so it comes later in the list.
    for &(time, holder) in alike.iter().rev() {
        dominators[time as usize] = dominators[holder as usize];
    }
    dominators
}

// The least (semidominator, time) among `time` and its ancestors after `now`, or else `time` twice.
fn least_after(forest: &mut [Node], mut time: u32, now: u32) -> (u32, u32) {
    let mut least = (time, time);
    while time > now {
        let mut node = forest[time as usize];
        if node.above > now {
            let next = forest[node.above as usize];
            node = Node { above: next.above, least: node.least.min(next.least) };
            forest[time as usize] = node;
        }
        least = least.min(node.least);
        time = node.above;
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{LONG, long_path, random_graphs};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_removing_each_vertex() {
        for (n, edges) in random_graphs(300, 14, 32) {
            let root = n / 2;
            let graph = Graph::directed(n, &edges);
            let paths = graph.bfs(root);
            let mut expected = vec![None; n];
            for &gone in paths.order() {
                let rest = Vec::from_iter(edges.iter().copied().filter(|edge| edge.0 != gone));
                let left = Graph::directed(n, &rest).bfs(root);
                let lost = paths.order().iter().filter(|&&v| left.dist(v).is_none());
                lost.for_each(|&v| expected[v] = Some(gone));
            }
            assert_eq!(graph.dominators(root), expected);
        }
        assert_panics("vertex 1 is not in 0..1", || Graph::directed(1, &[(0, 0)]).dominators(1));
    }

    #[test]
    fn a_long_cycle() {
        let graph = Graph::undirected(LONG, &[long_path(), &[(LONG - 1, 0)]].concat());
        assert!(graph.dominators(0)[1..].iter().all(|&above| above == Some(0)));
    }
}
