//! Dreyfus and Wagner's method. The lightest tree on a set of terminals and one more vertex either
//! forks at that vertex into two smaller sets, or leaves it by a single edge.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::kruskal::SpanningTree;
use crate::graphs::graph::{Graph, check_vertex};
use crate::graphs::groups::Groups;
use crate::numbers::Integer;

const FAR: u64 = 1 << 62;
const NO_EDGE: u32 = u32::MAX;

impl<W: Integer> Graph<W> {
    /// A lightest tree that joins the k `terminals`, if they can be joined.
    /// O(3^k n + 2^k m log m) time and O(2^k n) memory.
    ///
    /// Panics if the graph is directed, k is above 20, a terminal is no vertex, a weight is
    /// negative, or the weights add up to 2^62.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::undirected(4, &[(0, 1, 5), (1, 2, 5), (0, 3, 3), (1, 3, 3), (2, 3, 3)]);
    /// assert_eq!(graph.steiner_tree(&[0, 1, 2]).unwrap().weight, 9);
    /// ```
    #[track_caller]
    pub fn steiner_tree(&self, terminals: &[usize]) -> Option<SpanningTree<W>> {
        self.check_undirected();
        assert!(self.total_weight() < FAR.into(), "the weights add up to 2^62 or more");
        assert!(terminals.len() <= 20, "{} terminals are more than 20", terminals.len());
        let n = self.len();
        let (root, others) = match terminals.split_first() {
            Some((&root, others)) => (root, others),
            None => return Some(self.forest_of(0..0)),
        };
        check_vertex(others.iter().fold(root, |most, &v| most.max(v)), n);
        let lists = self.lists(|to, weight, edge| (to, edge, weight.magnitude() as u64));
        // A row of `n` for each set of the other terminals.
        let mut costs = vec![FAR; n << others.len()];
        let mut exits = vec![NO_EDGE; costs.len()];
        others.iter().enumerate().for_each(|(i, &v)| costs[(n << i) + v] = 0);
        let all = (1 << others.len()) - 1;
        costs[root] = 0;
        for set in 1..=all {
            let (known, rest) = costs.split_at_mut(set * n);
            let row = &mut rest[..n];
            for part in halves(set) {
                let forks = known[part * n..].iter().zip(&known[(set ^ part) * n..]);
                row.iter_mut().zip(forks).for_each(|(cost, (a, b))| *cost = (a + b).min(*cost));
            }
            spread(&lists, row, &mut exits[set * n..]);
        }
        if costs[all * n + root] == FAR {
            return None;
        }
        let mut edges = Vec::new();
        let mut pending = vec![(all, root)];
        while let Some((set, v)) = pending.pop() {
            let cost = |set: usize| costs[set * n + v];
            let exit = exits[set * n + v];
            if exit != NO_EDGE {
                let (a, b, _) = self.get_edge(exit as usize);
                edges.push(exit as usize);
                pending.push((set, a ^ b ^ v));
            } else if let Some(part) = halves(set).find(|&p| cost(p) + cost(set ^ p) == cost(set)) {
                pending.extend([(part, v), (set ^ part, v)]);
            }
        }
        // Edges that weigh nothing may have come twice, or in a cycle.
        Some(self.forest_of(edges.into_iter()))
    }
}

// One part of each way to split `set` in two: the one without its lowest member.
fn halves(set: usize) -> impl Iterator<Item = usize> {
    let rest = set & set.wrapping_sub(1);
    let filled = |part: usize| Some(part).filter(|&part| part != 0);
    std::iter::successors(filled(rest), move |&part| filled((part - 1) & rest))
}

// Dijkstra's method from all vertices at once. After one pass over them in any order, only those
// that gained need the heap.
fn spread(lists: &Groups<(u32, u32, u64)>, costs: &mut [u64], exits: &mut [u32]) {
    let mut heap = BinaryHeap::new();
    for passed in 0.. {
        let v = if passed < costs.len() {
            passed
        } else {
            match heap.pop() {
                Some((Reverse(cost), v)) if cost == costs[v] => v,
                Some(_) => continue,
                None => return,
            }
        };
        let cost = costs[v];
        for &(to, edge, weight) in &lists[v] {
            let to = to as usize;
            if cost + weight < costs[to] {
                costs[to] = cost + weight;
                exits[to] = edge;
                if to < passed {
                    heap.push((Reverse(cost + weight), to));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{Edges, pieces, random_graphs};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_spanning_every_larger_set() {
        for (round, (n, edges)) in random_graphs(200, 7, 14).enumerate() {
            let terminals = Vec::from_iter(edges.iter().take(round % 6).map(|edge| edge.0));
            let span = |set: usize| {
                let inside = edges.iter().copied().filter(|e| set >> e.0 & set >> e.1 & 1 == 1);
                let tree = Graph::undirected(n, &Edges::from_iter(inside)).minimum_spanning_tree();
                (tree.edges.len() + 1 == set.count_ones() as usize).then_some(tree.weight)
            };
            let sets = (0..1 << n).filter(|set| terminals.iter().all(|v| set >> v & 1 == 1));
            let tree = Graph::undirected(n, &edges).steiner_tree(&terminals);
            assert_eq!(tree.as_ref().map(|tree| tree.weight), sets.filter_map(span).min());
            let Some(tree) = tree else { continue };
            let mut chosen = Edges::from_iter(tree.edges.iter().map(|&i| edges[i]));
            chosen.extend(terminals.windows(2).map(|pair| (pair[0], pair[1], 0)));
            assert_eq!(pieces(n, &chosen) + tree.edges.len(), n);
        }
    }

    #[test]
    fn misuse_is_named() {
        let graph = |weight: i64| Graph::undirected(2, &[(0, 1, weight)]);
        assert_panics("edge 0 weighs -1", || graph(-1).steiner_tree(&[0]));
        assert_panics("add up to 2^62", || graph(1 << 62).steiner_tree(&[0]));
        assert_panics("21 terminals", || graph(1).steiner_tree(&[0; 21]));
        assert_panics("vertex 2 is not in 0..2", || graph(1).steiner_tree(&[0, 2]));
    }
}
