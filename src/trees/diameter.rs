use super::peel::{Peeled, peel};
use crate::graphs::{Graph, Weight};

impl<W: Weight> Graph<W> {
    /// The weight and the vertices of a heaviest path in a tree, whichever way its edges lead.
    /// Weights may be negative. O(n). Panics unless it is a tree, or if a path's weight overflows.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let tree = Graph::undirected(4, &[(0, 1, 1), (1, 2, 5), (1, 3, 2)]);
    /// assert_eq!(tree.weighted_diameter(), (7, vec![2, 1, 3]));
    /// ```
    #[track_caller]
    pub fn weighted_diameter(&self) -> (W, Vec<usize>) {
        self.heaviest_path(|edge| self.get_edge(edge).2)
    }
}

impl Graph {
    /// The number of edges and the vertices of a longest path in a tree without weights, as by
    /// [`weighted_diameter`](Self::weighted_diameter).
    #[track_caller]
    pub fn diameter(&self) -> (usize, Vec<usize>) {
        self.heaviest_path(|_| 1)
    }
}

impl<W: Copy> Graph<W> {
    #[track_caller]
    fn heaviest_path<T: Weight>(&self, weigh: impl Fn(usize) -> T) -> (T, Vec<usize>) {
        let Peeled { links, upward } = peel(self.len(), self.all_edges(), 0);
        // For each vertex, the heaviest way down from it so far, and where that ends.
        let mut deepest: Vec<_> = (0..self.len() as u32).map(|v| (T::default(), v)).collect();
        let mut best = (T::default(), [0, 0], 0);
        for &v in &upward {
            let link = links[v as usize];
            let (depth, end) = deepest[v as usize];
            let above = &mut deepest[link.parent as usize];
            let depth = depth.checked_sum(weigh(link.edge as usize)).expect(OVERFLOW);
            let through = depth.checked_sum(above.0).expect(OVERFLOW);
            if through > best.0 {
                best = (through, [above.1, end], link.parent);
            }
            if depth > above.0 {
                *above = (depth, end);
            }
        }
        // Both ends climb in the order of the peeling, so no step waits for the one before it.
        let (weight, mut ends, top) = best;
        let mut sides = [Vec::new(), Vec::new()];
        for &v in upward.iter().take_while(|&&v| v != top) {
            if let Some(side) = ends.iter().position(|&end| end == v) {
                sides[side].push(v as usize);
                ends[side] = links[v as usize].parent;
            }
        }
        let [mut path, falling] = sides;
        path.push(top as usize);
        path.extend(falling.iter().rev());
        (weight, path)
    }
}

const OVERFLOW: &str = "the weight of a path overflows";

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::trees::testing::samples;

    #[test]
    fn matches_weighing_every_path() {
        let mut rng = Rng::new(1);
        for sample in samples() {
            let edges = Vec::from_iter(sample.edges.iter().map(|e| (e.0, e.1, rng.range(-3..6))));
            let weigh = |path: &[usize]| -> i32 {
                path.windows(2).map(|ends| edges[sample.edge(ends[0], ends[1])].2).sum()
            };
            let paths = Vec::from_iter(sample.pairs().map(|(u, v)| sample.path(u, v)));
            let (weight, path) = Graph::undirected(sample.n, &edges).weighted_diameter();
            assert!(paths.contains(&&path[..]) && weigh(&path) == weight);
            assert!(paths.iter().all(|path| weigh(path) <= weight));
            let (length, path) = Graph::undirected(sample.n, &sample.edges).diameter();
            assert!(paths.contains(&&path[..]) && path.len() == length + 1);
            assert!(paths.iter().all(|other| other.len() <= path.len()));
        }
        let heavy = Graph::undirected(3, &[(0, 1, 200u8), (0, 2, 56)]);
        assert_panics("the weight of a path overflows", || heavy.weighted_diameter());
    }
}
