use crate::graphs::graph::Graph;
use crate::structures::Dsu;

impl<W: Copy> Graph<W> {
    /// A colour for each vertex such that every edge joins both colours, whichever way it leads;
    /// `None` if there is none. The least vertex of each component is `false`. O((n + m) α(n)).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let mut graph = Graph::undirected(3, &[(0, 1), (1, 2)]);
    /// assert_eq!(graph.two_colouring(), Some(vec![false, true, false]));
    /// graph.add_edge(2, 0);
    /// assert_eq!(graph.two_colouring(), None);
    /// ```
    #[doc(alias = "is_bipartite")]
    pub fn two_colouring(&self) -> Option<Vec<bool>> {
        // 2v stands for the colour of v, and 2v + 1 for the other one.
        let mut alike = Dsu::new(2 * self.len());
        for (u, v, _) in self.all_edges() {
            alike.merge(2 * u, 2 * v + 1);
            alike.merge(2 * u + 1, 2 * v);
        }
        let mut is_true = vec![false; 2 * self.len()];
        let colour = |v: usize| {
            let own = alike.leader(2 * v);
            let other = alike.leader(2 * v + 1);
            is_true[other] = !is_true[own];
            (own != other).then(|| is_true[own])
        };
        (0..self.len()).map(colour).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::graphs::Graph;
    use crate::graphs::testing::{LONG, long_path, small_graphs};

    #[test]
    fn is_the_least_of_all_that_fit() {
        for (n, edges) in small_graphs(6) {
            let all = (0..1 << n).map(|bits| Vec::from_iter((0..n).map(|v| bits >> v & 1 == 1)));
            let fits = |colours: &Vec<bool>| edges.iter().all(|e| colours[e.0] != colours[e.1]);
            assert_eq!(Graph::directed(n, &edges).two_colouring(), all.filter(fits).min());
        }
    }

    #[test]
    fn a_long_path() {
        assert!(Graph::directed(LONG, long_path()).two_colouring().unwrap()[LONG - 1]);
    }
}
