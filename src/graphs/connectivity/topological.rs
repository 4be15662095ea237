use crate::graphs::graph::Graph;

impl<W: Copy> Graph<W> {
    /// The vertices in an order in which every edge leads forward; `None` if there is a cycle.
    /// O(n + m).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// assert_eq!(Graph::directed(3, &[(2, 0), (0, 1)]).topological_order(), Some(vec![2, 0, 1]));
    /// assert_eq!(Graph::directed(2, &[(0, 1), (1, 0)]).topological_order(), None);
    /// ```
    #[doc(alias("topological_sort", "toposort"))]
    pub fn topological_order(&self) -> Option<Vec<usize>> {
        let n = self.len();
        let mut waiting = vec![0u32; n];
        self.all_edges().for_each(|(_, to, _)| waiting[to] += 1);
        let mut order: Vec<_> = (0..n).filter(|&v| waiting[v] == 0).collect();
        for done in 0..n {
            for to in self.neighbours(*order.get(done)?) {
                waiting[to] -= 1;
                if waiting[to] == 0 {
                    order.push(to);
                }
            }
        }
        Some(order)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{LONG, distances, small_graphs};

    #[test]
    fn exactly_the_acyclic_graphs_have_one() {
        for (n, edges) in small_graphs(6) {
            let table = distances(n, &edges);
            let order = Graph::directed(n, &edges).topological_order();
            assert_eq!(order.is_none(), edges.iter().any(|&(u, v, _)| table[v][u].is_some()));
            let Some(order) = order else { continue };
            let place = Vec::from_iter((0..n).map(|v| order.iter().position(|&u| u == v).unwrap()));
            assert!(order.len() == n && edges.iter().all(|&(u, v, _)| place[u] < place[v]));
        }
    }

    #[test]
    fn a_long_path() {
        let graph = Graph::directed(LONG, &Vec::from_iter((1..LONG).map(|v| (v, v - 1))));
        assert!(graph.topological_order().unwrap().into_iter().eq((0..LONG).rev()));
    }
}
