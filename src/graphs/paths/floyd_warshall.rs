use std::ops::Add;

use crate::graphs::graph::Graph;
use crate::graphs::weight::Weight;
use crate::structures::Bounded;

impl<W: Weight + Bounded + Add<Output = W>> Graph<W> {
    /// All distances, in O(n³ + m): `table[u][v]` is `None` if no path leads from `u` to `v`. There
    /// is no table if a cycle is negative. Panics unless the weights of any two paths add up to
    /// less than the greatest `W`.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let table = Graph::directed(3, &[(0, 1, 4), (1, 2, -1)]).floyd_warshall().unwrap();
    /// assert_eq!((table[0][2], table[2][0]), (Some(3), None));
    /// ```
    #[track_caller]
    pub fn floyd_warshall(&self) -> Option<Vec<Vec<Option<W>>>> {
        let n = self.len();
        let known = |dist: W| Some(dist).filter(|&dist| dist != W::GREATEST);
        let mut table = vec![vec![W::GREATEST; n]; n];
        for (v, row) in table.iter_mut().enumerate() {
            row[v] = W::default();
            for &(to, weight) in self.arcs(v) {
                assert!(weight < W::GREATEST, "the edge from {} to {} weighs {:?}", v, to, weight);
                row[to] = lesser(row[to], weight);
            }
        }
        for via in 0..n {
            let onward = table[via].clone();
            if onward[via] < W::default() {
                return None;
            }
            // Checking the extreme sums leaves the inner loop without a branch.
            let finite = onward.iter().copied().filter_map(known);
            let least = finite.clone().fold(W::default(), lesser);
            let most = finite.fold(least, |a, b| if a < b { b } else { a });
            for row in table.iter_mut().filter(|row| row[via] != W::GREATEST) {
                let first = row[via];
                let extreme = first.checked_sum(least).and(first.checked_sum(most));
                assert!(extreme.and_then(known).is_some(), "the weight of a walk overflows");
                for (dist, &second) in row.iter_mut().zip(&onward) {
                    *dist = lesser(*dist, known(second).map_or(second, |second| first + second));
                }
            }
        }
        Some(table.into_iter().map(|row| row.into_iter().map(known).collect()).collect())
    }
}

fn lesser<W: PartialOrd>(a: W, b: W) -> W {
    if b < a { b } else { a }
}

#[cfg(test)]
mod tests {
    use crate::graphs::Graph;
    use crate::graphs::testing::signed_graphs;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_a_search_from_each_vertex() {
        for (n, edges) in signed_graphs() {
            let graph = Graph::directed(n, &edges);
            let row = |source| {
                let paths = graph.bellman_ford(source);
                paths.negative_cycle().is_none().then(|| (0..n).map(|v| paths.dist(v)).collect())
            };
            assert_eq!(graph.floyd_warshall(), (0..n).map(row).collect());
        }
        let halves = Graph::directed(2, &[(0, 1, 0.5)]).floyd_warshall().unwrap();
        assert_eq!(halves, [[Some(0.0), Some(0.5)], [None, Some(0.0)]]);
    }

    #[test]
    fn misuse_is_named() {
        let graph = Graph::directed(3, &[(0, 1, 200u8), (1, 2, 55)]);
        assert_panics("the weight of a walk overflows", || graph.floyd_warshall());
        assert_panics("weighs NaN", || Graph::directed(1, &[(0, 0, f64::NAN)]).floyd_warshall());
    }
}
