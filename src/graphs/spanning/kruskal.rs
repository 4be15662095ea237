use crate::graphs::graph::Graph;
use crate::graphs::weight::Weight;
use crate::structures::Dsu;

/// The edges that were chosen from a graph.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpanningTree<W> {
    /// The total weight.
    pub weight: W,
    /// The indices of the edges.
    pub edges: Vec<usize>,
    /// Whether they join all vertices.
    pub is_connected: bool,
}

impl<W: Weight> Graph<W> {
    /// A lightest tree for each connected component, lightest edge first, by Kruskal's method in
    /// O(n + m log m). Weights may be negative; ties go to the earlier edge.
    ///
    /// Panics if the graph is directed, a weight is NaN, or the running total overflows.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let tree = Graph::undirected(3, &[(0, 1, 5), (1, 2, 1), (0, 2, 2)]).minimum_spanning_tree();
    /// assert_eq!((tree.weight, tree.edges, tree.is_connected), (3, vec![1, 2], true));
    /// ```
    #[track_caller]
    #[doc(alias("mst", "kruskal"))]
    pub fn minimum_spanning_tree(&self) -> SpanningTree<W> {
        self.check_undirected();
        let mut sorted: Vec<_> = self.all_edges().map(|edge| edge.2).zip(0..).collect();
        if let Some((weight, i)) = sorted.iter().find(|edge| edge.0.partial_cmp(&edge.0).is_none())
        {
            panic!("edge {} weighs {:?}", i, weight);
        }
        sorted.sort_by(|a, b| a.0.partial_cmp(&b.0).expect("weights have an order"));
        self.forest_of(sorted.iter().map(|edge| edge.1))
    }

    // Takes each of the `candidates` that closes no cycle.
    #[track_caller]
    pub(super) fn forest_of(&self, candidates: impl Iterator<Item = usize>) -> SpanningTree<W> {
        let mut joined = Dsu::new(self.len());
        let mut total = W::default();
        let mut edges = Vec::new();
        for i in candidates {
            let (u, v, weight) = self.get_edge(i);
            if joined.try_merge(u, v) {
                total = total.checked_sum(weight).expect("the weight of the tree overflows");
                edges.push(i);
            }
        }
        SpanningTree { weight: total, is_connected: edges.len() + 1 >= self.len(), edges }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::minimum_spanning_tree;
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
