//! Chiba and Nishizeki's method: a clique is found from its vertex of least degree, and grows only
//! by vertices of greater degree, of which each has few for neighbours.

use super::ranked::{Ranked, Towards};
use crate::graphs::graph::Graph;

impl<W: Copy> Graph<W> {
    /// Shows `visit` every three vertices that are joined to each other, once and in any order.
    /// O(n + m √m). Panics if the graph is directed.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let mut sums = Vec::new();
    /// let graph = Graph::undirected(4, &[(0, 1), (1, 2), (2, 3), (3, 1)]);
    /// graph.for_each_triangle(|a, b, c| sums.push(a + b + c));
    /// assert_eq!(sums, [6]);
    /// ```
    #[track_caller]
    pub fn for_each_triangle(&self, mut visit: impl FnMut(usize, usize, usize)) {
        let Ranked { order, lists, .. } = Ranked::new(self, Towards::Higher);
        let above = |rank: usize| lists[rank].iter().map(|arc| arc.0 as usize);
        let mut is_near = vec![false; self.len()];
        for a in (0..self.len()).filter(|&a| lists[a].len() > 1) {
            above(a).for_each(|b| is_near[b] = true);
            for b in above(a) {
                let first_two = (order[a], order[b]);
                for c in above(b).filter(|&c| is_near[c]) {
                    visit(first_two.0, first_two.1, order[c]);
                }
            }
            above(a).for_each(|b| is_near[b] = false);
        }
    }

    /// Shows `visit` every set of one or more vertices that are joined to each other, once and in
    /// any order. O(n + m), and O(√m) for each; there are at most n + m 2^√(2m). Panics if the
    /// graph is directed.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let mut by_size = [0; 4];
    /// let graph = Graph::undirected(4, &[(0, 1), (1, 2), (2, 3), (3, 1)]);
    /// graph.for_each_clique(|clique| by_size[clique.len()] += 1);
    /// assert_eq!(by_size, [0, 4, 4, 1]);
    /// ```
    #[track_caller]
    pub fn for_each_clique(&self, mut visit: impl FnMut(&[usize])) {
        let Ranked { order, lists, .. } = Ranked::new(self, Towards::Higher);
        let above = |rank: usize| lists[rank].iter().map(|arc| arc.0 as usize);
        // For each rank, how many of the clique's first vertices are its neighbours.
        let mut levels = vec![0; self.len()];
        let mut clique = Vec::new();
        // For each vertex of the clique, its rank and the neighbours not yet tried after it.
        let mut path = Vec::new();
        let mut roots = 0..self.len();
        loop {
            let size = clique.len();
            let next = match path.last_mut() {
                Some((_, untried)) => Iterator::find(untried, |&rank| levels[rank] == size),
                None => roots.next(),
            };
            if let Some(rank) = next {
                above(rank).for_each(|to| levels[to] += usize::from(levels[to] == size));
                path.push((rank, above(rank)));
                clique.push(order[rank]);
                visit(&clique);
            } else if let Some((rank, _)) = path.pop() {
                above(rank).for_each(|to| levels[to] = levels[to].min(size - 1));
                clique.pop();
            } else {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{all_cliques, as_set, random_graphs};

    #[test]
    fn both_match_trying_every_set() {
        for (n, edges) in random_graphs(200, 8, 40) {
            let graph = Graph::undirected(n, &edges);
            let mut cliques = vec![0];
            let mut triangles = Vec::new();
            graph.for_each_clique(|clique| cliques.push(as_set(clique)));
            graph.for_each_triangle(|a, b, c| triangles.push(as_set(&[a, b, c])));
            cliques.sort();
            triangles.sort();
            assert_eq!(cliques, all_cliques(n, &edges, true));
            cliques.retain(|set| set.count_ones() == 3);
            assert_eq!(triangles, cliques);
        }
    }
}
