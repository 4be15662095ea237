//! Misra and Gries's method. A new edge starts a fan at one of its ends, in which each edge could
//! take the colour of the next. Exchanging two colours along a path frees one for the fan's last.

use crate::graphs::graph::Graph;
use crate::structures::{FastMap, FastSet};

const NONE: usize = usize::MAX;

impl<W: Copy> Graph<W> {
    /// A colour for each edge such that those at a vertex differ, from `0..=d` for the greatest
    /// degree d: at most one more than needed. O(nm) at worst. Panics if the graph is directed, or
    /// has a loop or parallel edges. For two known sides, see
    /// [`bipartite_edge_colouring`](crate::graphs::bipartite_edge_colouring).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let mut colours = Graph::undirected(3, &[(0, 1), (1, 2), (2, 0)]).edge_colouring();
    /// colours.sort();
    /// assert_eq!(colours, [0, 1, 2]);
    /// ```
    #[track_caller]
    pub fn edge_colouring(&self) -> Vec<usize> {
        self.check_undirected();
        let ends: Vec<_> = self.all_edges().map(|(u, v, _)| [u.min(v), u.max(v)]).collect();
        let mut seen = FastSet::default();
        for (i, &[u, v]) in ends.iter().enumerate() {
            assert!(u != v && seen.insert((u, v)), "edge {} is a loop or repeats another", i);
        }
        let colours = vec![NONE; ends.len()];
        let floors = vec![0; self.len()];
        let mut painter = Painter { ends, colours, owners: FastMap::default(), floors };
        (0..seen.len()).for_each(|edge| painter.add(edge));
        painter.colours
    }
}

struct Painter {
    ends: Vec<[usize; 2]>,
    colours: Vec<usize>,
    // The edge of each (vertex, colour).
    owners: FastMap<(usize, usize), usize>,
    // For each vertex, a colour below which none is free.
    floors: Vec<usize>,
}

impl Painter {
    fn add(&mut self, edge: usize) {
        let centre = self.ends[edge][0];
        let mut fan = vec![edge];
        let mut places = FastMap::default();
        let last = loop {
            let wanted = self.free(self.across(fan[fan.len() - 1], centre));
            let owner = match self.owners.get(&(centre, wanted)) {
                Some(&owner) => owner,
                None => break wanted,
            };
            if let Some(place) = places.insert(owner, fan.len()) {
                let spare = self.free(centre);
                self.exchange(centre, [wanted, spare]);
                if !self.owners.contains_key(&(self.across(fan[place - 1], centre), wanted)) {
                    fan.truncate(place);
                }
                break wanted;
            }
            fan.push(owner);
        };
        let shifted: Vec<_> = fan[1..].iter().map(|&next| self.colours[next]).collect();
        self.repaint(&fan, shifted.into_iter().chain(Some(last)));
    }

    // Exchanges two colours on the longest path from `v` that takes them by turns.
    fn exchange(&mut self, mut v: usize, pair: [usize; 2]) {
        let mut path = Vec::new();
        while let Some(&edge) = self.owners.get(&(v, pair[path.len() % 2])) {
            path.push(edge);
            v = self.across(edge, v);
        }
        self.repaint(&path, pair.iter().copied().cycle().skip(1));
    }

    fn repaint(&mut self, edges: &[usize], colours: impl Iterator<Item = usize>) {
        for &edge in edges {
            for v in self.ends[edge] {
                self.owners.remove(&(v, self.colours[edge]));
                self.floors[v] = self.floors[v].min(self.colours[edge]);
            }
        }
        for (&edge, colour) in edges.iter().zip(colours) {
            self.colours[edge] = colour;
            self.owners.extend(self.ends[edge].map(|v| ((v, colour), edge)));
        }
    }

    fn free(&mut self, v: usize) -> usize {
        while self.owners.contains_key(&(v, self.floors[v])) {
            self.floors[v] += 1;
        }
        self.floors[v]
    }

    fn across(&self, edge: usize, v: usize) -> usize {
        self.ends[edge][0] ^ self.ends[edge][1] ^ v
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::random_graphs;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn is_proper_with_one_colour_to_spare() {
        for (n, mut edges) in random_graphs(100, 10, 120) {
            let mut seen = FastSet::default();
            edges.retain(|&(u, v, _)| u != v && seen.insert((u.min(v), u.max(v))));
            let graph = Graph::undirected(n, &edges);
            let degree = (0..n).map(|v| graph[v].len()).max().unwrap();
            seen.clear();
            for (&(u, v, _), colour) in edges.iter().zip(graph.edge_colouring()) {
                assert!(colour <= degree && seen.insert((u, colour)) && seen.insert((v, colour)));
            }
        }
        assert_panics("edge 1 is a", || Graph::undirected(2, &[(0, 1), (1, 0)]).edge_colouring());
    }
}
