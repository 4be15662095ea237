use std::collections::BinaryHeap;

use super::max_flow::MfGraph;
use crate::graphs::graph::Graph;
use crate::numbers::Integer;
use crate::structures::Dsu;

impl<W: Integer> Graph<W> {
    /// The least weight of edges whose removal parts the graph, and each vertex's side. By
    /// Nagamochi and Ibaraki's method: O(nm log m) at worst, and far less on most graphs.
    ///
    /// Panics if the graph is directed or has fewer than two vertices, if a weight is negative, or
    /// if their sum overflows.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::undirected(4, &[(0, 1, 5), (1, 2, 1), (2, 3, 5), (3, 0, 2)]);
    /// let (weight, sides) = graph.minimum_cut();
    /// assert!(weight == 3 && sides[0] == sides[1] && sides[1] != sides[2]);
    /// ```
    #[track_caller]
    #[doc(alias = "min_cut")]
    pub fn minimum_cut(&self) -> (W, Vec<bool>) {
        self.check_capacities();
        assert!(self.len() >= 2, "a graph of {} vertices has no cut", self.len());
        let mut merged = Dsu::new(self.len());
        let mut best = (W::MAX, Vec::new());
        while merged.group_count() > 1 && best.0 > W::ZERO {
            let leaders: Vec<_> = (0..self.len()).map(|v| merged.leader(v)).collect();
            let edges = self.all_edges().map(|(u, v, weight)| (leaders[u], leaders[v], weight));
            let edges: Vec<_> = edges.filter(|edge| edge.0 != edge.1).collect();
            let rest = Graph::undirected(self.len(), &edges);
            let degree = |v| (rest.edges(v).fold(W::ZERO, |sum, arc| sum + arc.1), v);
            let groups = (0..self.len()).filter(|&v| leaders[v] == v);
            let (weight, alone) = groups.map(degree).fold((W::MAX, usize::MAX), Ord::min);
            if weight <= best.0 {
                best = (weight, leaders.iter().map(|&leader| leader == alone).collect());
            }
            rest.merge_inseparable(alone, best.0, &mut merged);
        }
        best
    }

    // Visits always the vertex that is most attached to those before it. No cut between the ends of
    // an edge is lighter than the attachment that this edge completes, so some ends reach `bound`.
    fn merge_inseparable(&self, start: usize, bound: W, merged: &mut Dsu) {
        let mut attachments = vec![Some(W::ZERO); self.len()];
        let mut heap = BinaryHeap::from(vec![(W::ZERO, start)]);
        while let Some((_, v)) = heap.pop() {
            if attachments[v].take().is_none() {
                continue;
            }
            for (to, weight) in self.edges(v) {
                if let Some(attachment) = &mut attachments[to] {
                    *attachment += weight;
                    heap.push((*attachment, to));
                    if *attachment >= bound {
                        merged.merge(v, to);
                    }
                }
            }
        }
    }

    /// A tree on the same vertices in which the lightest edge between any two weighs as much as
    /// their minimum cut, and removing it leaves that cut's sides. By Gusfield's method, with n - 1
    /// maximum flows. Panics if the graph is directed, a weight is negative, or their sum
    /// overflows.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let tree = Graph::undirected(3, &[(0, 1, 5), (1, 2, 2), (2, 0, 1)]).gomory_hu_tree();
    /// assert!(tree.all_edges().eq([(1, 0, 6), (2, 1, 3)]));
    /// ```
    #[track_caller]
    pub fn gomory_hu_tree(&self) -> Graph<W> {
        self.check_capacities();
        let mut empty = MfGraph::new(self.len());
        for (u, v, weight) in self.all_edges() {
            empty.add_edge(u, v, weight);
            empty.add_edge(v, u, weight);
        }
        // Each vertex with its parent. The root, 0, is its own.
        let mut links: Vec<_> = (0..self.len()).map(|v| (v, 0, W::ZERO)).collect();
        for source in 1..self.len() {
            let sink = links[source].1;
            let mut network = empty.clone();
            let weight = network.flow(source, sink);
            let is_near = network.min_cut(source);
            for link in links.iter_mut().filter(|link| link.1 == sink && is_near[link.0]) {
                link.1 = source;
            }
            links[source] = (source, sink, weight);
            let (_, above, above_weight) = links[sink];
            if is_near[above] {
                links[source] = (source, above, above_weight);
                links[sink] = (sink, source, weight);
            }
        }
        Graph::undirected(self.len(), links.get(1..).unwrap_or(&[]))
    }

    #[track_caller]
    fn check_capacities(&self) {
        self.check_undirected();
        assert!(self.total_weight() <= W::MAX.magnitude(), "the sum of the weights overflows");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{Edges, random_graphs};
    use crate::numbers::testing::assert_panics;

    fn cut(edges: &Edges, side: impl Fn(usize) -> bool) -> i64 {
        edges.iter().filter(|edge| side(edge.0) != side(edge.1)).map(|edge| edge.2).sum()
    }

    #[test]
    fn both_match_trying_every_cut() {
        for (n, edges) in random_graphs(200, 8, 24).filter(|&(n, _)| n > 1) {
            let sets = 0..1usize << (n - 1);
            let cuts = Vec::from_iter(sets.clone().map(|set| cut(&edges, |v| set >> v & 1 == 1)));
            let graph = Graph::undirected(n, &edges);
            let (weight, sides) = graph.minimum_cut();
            assert_eq!([weight, cut(&edges, |v| sides[v])], [*cuts[1..].iter().min().unwrap(); 2]);
            assert!(sides.contains(&true) && sides.contains(&false));
            let tree = graph.gomory_hu_tree();
            for (u, v, weight) in tree.all_edges() {
                let parting = sets.clone().filter(|set| (set >> u ^ set >> v) & 1 == 1);
                assert_eq!(parting.map(|set| cuts[set]).min(), Some(weight));
                let rooted = tree.rooted(u);
                assert_eq!(cut(&edges, |w| rooted.is_ancestor(v, w)), weight);
            }
        }
    }

    #[test]
    fn misuse_is_named() {
        assert_eq!(Graph::undirected(2, &[(0, 1, 255u8)]).minimum_cut().0, 255);
        assert_panics("overflows", || Graph::undirected(2, &[(0, 1, 200u8); 2]).gomory_hu_tree());
        assert_panics("has no cut", || Graph::undirected(1, &[(0, 0, 1)]).minimum_cut());
    }
}
