//! Brélaz's method. A largest clique is coloured first, and then always the vertex with the fewest
//! colours left. A dead end goes back to the last vertex that had a part in it.

use super::largest::{everyone, largest_clique, members};
use crate::graphs::graph::Graph;

impl<W: Copy> Graph<W> {
    /// The fewest colours with which joined vertices differ, and each vertex's own. It takes
    /// exponential time, and is quick up to about 50 vertices. Panics if the graph is directed, or
    /// has a loop or more than 128 vertices.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let pentagon = Graph::undirected(5, &[(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)]);
    /// let (count, colours) = pentagon.vertex_colouring();
    /// assert!(count == 3 && colours[0] != colours[4]);
    /// ```
    #[track_caller]
    #[doc(alias = "chromatic_number")]
    pub fn vertex_colouring(&self) -> (usize, Vec<usize>) {
        if let Some(i) = self.all_edges().position(|edge| edge.0 == edge.1) {
            panic!("edge {} is a loop, so no colouring fits", i);
        }
        let near = self.neighbour_sets();
        let clique = largest_clique(&near);
        let mut colours = vec![0; self.len()];
        members(clique).enumerate().for_each(|(colour, v)| colours[v] = colour);
        let barred = members(clique).map(|v| near[v]).collect();
        let mut search = Search { near, barred, colours };
        while search.complete(everyone(self.len()) ^ clique).is_err() {
            search.barred.push(0);
        }
        (search.barred.len(), search.colours)
    }
}

struct Search {
    near: Vec<u128>,
    // For each colour, the vertices that cannot have it.
    barred: Vec<u128>,
    colours: Vec<usize>,
}

impl Search {
    // Colours the vertices that are `left`, or names coloured ones that together prevent it.
    fn complete(&mut self, left: u128) -> Result<(), u128> {
        let urgency = |&v: &usize| {
            let lost = self.barred.iter().filter(|&&set| set >> v & 1 == 1).count();
            (lost, (self.near[v] & left).count_ones())
        };
        let v = match members(left).max_by_key(urgency) {
            Some(v) => v,
            None => return Ok(()),
        };
        let mut culprits = self.near[v] & !left;
        for colour in 0..self.barred.len() {
            let before = self.barred[colour];
            if before >> v & 1 == 1 {
                continue;
            }
            self.colours[v] = colour;
            self.barred[colour] |= self.near[v];
            let outcome = self.complete(left ^ 1 << v);
            self.barred[colour] = before;
            match outcome {
                Err(others) if others >> v & 1 == 1 => culprits |= others ^ 1 << v,
                _ => return outcome,
            }
            // Unused colours come last, and are all alike.
            if before == 0 {
                break;
            }
        }
        Err(culprits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{all_cliques, random_graphs};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_covering_by_independent_sets() {
        for (n, mut edges) in random_graphs(200, 9, 40) {
            edges.retain(|edge| edge.0 != edge.1);
            let classes = all_cliques(n, &edges, false);
            let mut fewest = vec![0; 1 << n];
            for set in 1..1 << n {
                let useful = classes.iter().filter(|&class| class & set != 0);
                fewest[set] = 1 + useful.map(|class| fewest[set & !class]).min().unwrap();
            }
            let (count, colours) = Graph::undirected(n, &edges).vertex_colouring();
            assert_eq!([count, colours.iter().max().unwrap() + 1], [fewest[(1 << n) - 1]; 2]);
            assert!(edges.iter().all(|edge| colours[edge.0] != colours[edge.1]));
        }
        assert_panics("edge 0 is a loop", || Graph::undirected(1, &[(0, 0)]).vertex_colouring());
    }

    // Each of Mycielski's graphs needs one colour more than the last, though it has no triangle.
    #[test]
    fn needs_more_colours_than_its_largest_clique() {
        let mut edges = vec![(0, 1)];
        for (n, count) in [(2, 3), (5, 4), (11, 5)] {
            edges = edges.iter().flat_map(|&(u, v)| [(u, v), (u, n + v), (n + u, v)]).collect();
            edges.extend((n..2 * n).map(|v| (v, 2 * n)));
            assert_eq!(Graph::undirected(2 * n + 1, &edges).vertex_colouring().0, count);
        }
    }
}
