//! A cycle of four is counted at its vertex of greatest degree, as two paths of two edges from
//! there to the opposite vertex.

use super::ranked::{Ranked, Towards};
use crate::graphs::graph::Graph;
use crate::graphs::groups::Groups;
use crate::numbers::Integer;

impl<W: Copy> Graph<W> {
    /// For each edge, the number of cycles through four different vertices that take it. A quarter
    /// of the sum counts all such cycles. Parallel edges are told apart. O(n + m √m). Panics if the
    /// graph is directed or has 2^22 edges or more.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::undirected(4, &[(0, 1), (1, 2), (2, 3), (3, 0), (0, 1), (0, 2)]);
    /// assert_eq!(graph.four_cycle_counts(), [1, 2, 2, 2, 1, 0]);
    /// ```
    #[track_caller]
    pub fn four_cycle_counts(&self) -> Vec<u64> {
        let m = self.all_edges().len();
        assert!(m < 1 << 22, "the cycles among {} edges might overflow", m);
        let Ranked { lists: lower, repeats, .. } = Ranked::new(self, Towards::Lower);
        let down =
            lower.iter().enumerate().flat_map(|(v, arcs)| arcs.iter().map(move |&arc| (v, arc)));
        let up = down.clone().map(|(v, (to, edge))| (to as usize, (v as u32, edge)));
        let Groups { starts, items: arcs } = Groups::new(self.len(), down.chain(up));
        let lists = Groups { starts, items: arcs.iter().map(|arc| arc.0).collect() };
        let mut counts = vec![0; m];
        let mut credit = |arc: usize, count: u64| counts[arcs[arc].1 as usize] += count;
        if repeats.is_empty() {
            // Small numbers and no products make this several times as fast.
            let found = count_by_arc(&lists, &lower.starts, |_| 1u32);
            found.iter().enumerate().for_each(|(arc, &count)| credit(arc, count.into()));
        } else {
            let mut widths = vec![1u32; m];
            repeats.iter().for_each(|repeat| widths[repeat.1 as usize] += 1);
            let widths: Vec<_> = arcs.iter().map(|arc| widths[arc.1 as usize]).collect();
            let found = count_by_arc(&lists, &lower.starts, |arc| u64::from(widths[arc]));
            found.iter().enumerate().for_each(|(arc, &count)| credit(arc, count));
        }
        repeats.iter().for_each(|&(edge, kept)| counts[edge as usize] = counts[kept as usize]);
        counts
    }
}

// A list has the lower neighbours, whose numbers add up as in `lower_sums`, and then the higher in
// order. `width` is the number of edges that an arc stands for. An edge's two arcs share its count.
fn count_by_arc<T: Integer>(
    lists: &Groups<u32>,
    lower_sums: &[u32],
    width: impl Fn(usize) -> T,
) -> Vec<T> {
    let targets = &lists.items[..];
    let mut counts = vec![T::ZERO; targets.len()];
    // The part of each list that leads below `top`.
    let lower = |v: usize| lists.starts[v]..lists.starts[v] + lower_sums[v + 1] - lower_sums[v];
    let mut spans: Vec<_> = (0..lists.len()).map(lower).collect();
    let mut paths = vec![T::ZERO; lists.len()];
    let mut middles = Vec::new();
    for top in 0..lists.len() {
        middles.clear();
        for arc in lower(top).map(|arc| arc as usize) {
            let span = &mut spans[targets[arc] as usize];
            middles.push((arc, span.start as usize..span.end as usize));
            span.end += 1;
        }
        if middles.len() < 2 {
            continue;
        }
        for (arc, onward) in middles.iter().cloned() {
            for (next, &far) in onward.clone().zip(&targets[onward]) {
                paths[far as usize] += width(arc) * width(next);
            }
        }
        for (arc, onward) in middles.iter().cloned() {
            let mut total = T::ZERO;
            let steps = targets[onward.clone()].iter().zip(&mut counts[onward.clone()]);
            for (next, (&far, count)) in onward.zip(steps) {
                let others = paths[far as usize] - width(arc) * width(next);
                total += others * width(next);
                *count += others * width(arc);
            }
            counts[arc] += total;
        }
        if middles.iter().map(|middle| middle.1.len()).sum::<usize>() > top / 4 {
            paths[..top].fill(T::ZERO);
        } else {
            let reached = middles.iter().flat_map(|middle| &targets[middle.1.clone()]);
            reached.for_each(|&far| paths[far as usize] = T::ZERO);
        }
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::random_graphs;

    #[test]
    fn matches_trying_every_other_two_vertices() {
        for (n, edges) in random_graphs(200, 16, 30) {
            let mut widths = vec![vec![0; n]; n];
            for &(u, v, _) in edges.iter().filter(|edge| edge.0 != edge.1) {
                widths[u][v] += 1;
                widths[v][u] += 1;
            }
            let count = |&(u, v, _): &(usize, usize, i64)| {
                let others = (0..n * n).map(|i| (i / n, i % n));
                let others = others.filter(|&(a, b)| u != v && a != u && b != v);
                others.map(|(a, b)| widths[v][a] * widths[a][b] * widths[b][u]).sum::<u64>()
            };
            let counts = Graph::undirected(n, &edges).four_cycle_counts();
            assert_eq!(counts, Vec::from_iter(edges.iter().map(count)));
        }
    }
}
