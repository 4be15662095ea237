use super::graph::check_edges;
use super::weight::Weight;
use crate::structures::Dsu;

/// What [`minimum_spanning_tree`] chose.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpanningTree<W> {
    /// The total weight.
    pub weight: W,
    /// The chosen edges as indices into the list, lightest first.
    pub edges: Vec<usize>,
    /// Whether they join all vertices. If not, they are a lightest tree for each component.
    pub is_connected: bool,
}

/// A lightest set of undirected `edges` that joins the vertices `0..n` as far as they can be
/// joined, by Kruskal's method in O(n + m log m). Weights may be negative; ties go to the earlier
/// edge.
///
/// Panics if an end is not below `n`, a weight is NaN, or the running total overflows.
///
/// ```
/// # use goishi::contest::*;
/// let tree = minimum_spanning_tree(3, &[(0, 1, 5), (1, 2, 1), (0, 2, 2)]);
/// assert_eq!((tree.weight, tree.edges, tree.is_connected), (3, vec![1, 2], true));
/// ```
#[track_caller]
pub fn minimum_spanning_tree<W: Weight>(n: usize, edges: &[(usize, usize, W)]) -> SpanningTree<W> {
    check_edges(n, edges);
    if let Some(i) = edges.iter().position(|edge| edge.2.partial_cmp(&edge.2).is_none()) {
        panic!("edge {} weighs {:?}", i, edges[i].2);
    }
    let mut sorted: Vec<_> = edges.iter().map(|edge| edge.2).zip(0..edges.len()).collect();
    sorted.sort_by(|a, b| a.0.partial_cmp(&b.0).expect("weights have an order"));
    let mut joined = Dsu::new(n);
    let mut total = W::default();
    let mut chosen = Vec::new();
    for (weight, i) in sorted {
        let (u, v, _) = edges[i];
        if !joined.same(u, v) {
            joined.merge(u, v);
            total = total.checked_sum(weight).expect("the weight of the spanning tree overflows");
            chosen.push(i);
        }
    }
    SpanningTree { weight: total, is_connected: chosen.len() + 1 >= n, edges: chosen }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::Graph;
    use crate::graphs::testing::{Edges, LONG, small_graphs};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_trying_every_set_of_edges() {
        for (n, mut edges) in small_graphs(7) {
            edges.iter_mut().for_each(|edge| edge.2 -= 2);
            let parts = |some: &Edges| Graph::undirected(n, some).scc_ids().0;
            let weight = |some: Edges| some.iter().map(|edge| edge.2).sum::<i64>();
            let whole = parts(&edges);
            let spans = |some: &Edges| some.len() + whole == n && parts(some) == whole;
            let subset =
                |bits: usize| (0..7).filter(|i| bits >> i & 1 == 1).map(|i| edges[i]).collect();
            let best = (0..1 << edges.len()).map(subset).filter(spans).map(weight).min();
            let tree = minimum_spanning_tree(n, &edges);
            let chosen: Edges = tree.edges.iter().map(|&i| edges[i]).collect();
            assert!(spans(&chosen) && weight(chosen) == tree.weight);
            assert_eq!((Some(tree.weight), tree.is_connected), (best, whole == 1));
        }
    }

    #[test]
    fn a_long_path() {
        let edges = Vec::from_iter((1..LONG).map(|v| (v - 1, v, 1)));
        assert_eq!(minimum_spanning_tree(LONG, &edges).weight, LONG - 1);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("edge 0 joins 0 and 1", || minimum_spanning_tree(1, &[(0, 1, 1)]));
        assert_panics("edge 0 weighs NaN", || minimum_spanning_tree(2, &[(0, 1, f64::NAN)]));
        assert_panics("overflows", || minimum_spanning_tree(3, &[(0, 1, 255u8), (1, 2, 1)]));
    }
}
