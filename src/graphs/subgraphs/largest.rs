//! Searches on graphs of up to 128 vertices, whose sets are the bits of a number.

use crate::graphs::graph::Graph;

impl<W: Copy> Graph<W> {
    /// The most vertices that are all joined to each other, in increasing order. By branch and
    /// bound: O(1.47^n n) at worst, and quick on most graphs. Panics if the graph is directed or
    /// has more than 128 vertices.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::undirected(4, &[(0, 1), (1, 2), (2, 3), (3, 1)]);
    /// assert_eq!(graph.maximum_clique(), [1, 2, 3]);
    /// assert_eq!(graph.maximum_independent_set().len(), 2);
    /// ```
    #[track_caller]
    pub fn maximum_clique(&self) -> Vec<usize> {
        members(largest_clique(&self.neighbour_sets())).collect()
    }

    /// The most vertices of which no two are joined, found as by
    /// [`maximum_clique`](Self::maximum_clique). Loops are ignored.
    #[track_caller]
    pub fn maximum_independent_set(&self) -> Vec<usize> {
        let sets = self.neighbour_sets();
        let apart: Vec<_> = sets.iter().enumerate().map(|(v, near)| !near ^ 1 << v).collect();
        members(largest_clique(&apart)).collect()
    }

    /// Shows `visit` every clique that no vertex can be added to, in increasing order. By Bron and
    /// Kerbosch's method, in O(3^(n/3) n). Panics as [`maximum_clique`](Self::maximum_clique) does.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let mut sizes = Vec::new();
    /// let graph = Graph::undirected(4, &[(0, 1), (1, 2), (2, 3), (3, 1)]);
    /// graph.for_each_maximal_clique(|clique| sizes.push(clique.len()));
    /// assert!(sizes == [2, 3] || sizes == [3, 2]);
    /// ```
    #[track_caller]
    pub fn for_each_maximal_clique(&self, mut visit: impl FnMut(&[usize])) {
        let near = self.neighbour_sets();
        let mut listed = Vec::new();
        // A clique, and its common neighbours that may and may not be added.
        let mut pending = vec![(0, everyone(self.len()), 0)];
        while let Some((clique, mut open, mut barred)) = pending.pop() {
            // Any larger clique has the pivot, or a vertex that is not its neighbour.
            match members(open | barred).max_by_key(|&v| (open & near[v]).count_ones()) {
                Some(pivot) => {
                    for v in members(open & !near[pivot]) {
                        pending.push((clique | 1 << v, open & near[v], barred & near[v]));
                        open ^= 1 << v;
                        barred ^= 1 << v;
                    }
                }
                None => {
                    listed.clear();
                    listed.extend(members(clique));
                    visit(&listed);
                }
            }
        }
    }

    #[track_caller]
    pub(super) fn neighbour_sets(&self) -> Vec<u128> {
        self.check_undirected();
        assert!(self.len() <= 128, "{} vertices are more than 128", self.len());
        let mut sets = vec![0; self.len()];
        for (u, v, _) in self.all_edges().filter(|edge| edge.0 != edge.1) {
            sets[u] |= 1 << v;
            sets[v] |= 1 << u;
        }
        sets
    }
}

pub(super) fn everyone(n: usize) -> u128 {
    (0..n).fold(0, |set, v| set | 1 << v)
}

pub(super) fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let v = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(v)
    })
}

pub(super) fn largest_clique(near: &[u128]) -> u128 {
    let mut best = 0;
    extend(near, 0, everyone(near.len()), &mut best);
    best
}

fn extend(near: &[u128], mut clique: u128, mut open: u128, best: &mut u128) {
    // A vertex that excludes at most one other is as good as that one.
    while let Some(v) = members(open).find(|&v| (open & !near[v]).count_ones() <= 2) {
        clique |= 1 << v;
        open &= near[v];
    }
    if clique.count_ones() > best.count_ones() {
        *best = clique;
    }
    // A clique has at most one vertex of each colour, so it can beat the best only with a vertex
    // outside the first few colours.
    let mut beyond = open;
    for _ in clique.count_ones()..best.count_ones() {
        let mut free = beyond;
        while let Some(v) = members(free).next() {
            beyond ^= 1 << v;
            free &= !near[v] ^ 1 << v;
        }
    }
    // Branching on one vertex at a time lets both rules apply again without it.
    if let Some(v) = members(beyond).min_by_key(|&v| (open & near[v]).count_ones()) {
        extend(near, clique | 1 << v, open & near[v], best);
        extend(near, clique, open ^ 1 << v, best);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{all_cliques, as_set, long_path, random_graphs};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn all_match_trying_every_set() {
        for (n, edges) in random_graphs(200, 10, 50) {
            let graph = Graph::undirected(n, &edges);
            let cliques = all_cliques(n, &edges, true);
            let independent = all_cliques(n, &edges, false);
            let answers = [graph.maximum_clique(), graph.maximum_independent_set()];
            for (found, all) in answers.iter().zip([&cliques, &independent]) {
                assert!(all.contains(&as_set(found)));
                assert!(all.iter().all(|set| set.count_ones() as usize <= found.len()));
            }
            let mut maximal = Vec::new();
            graph.for_each_maximal_clique(|clique| maximal.push(as_set(clique)));
            maximal.sort();
            let is_full = |&set: &usize| cliques.iter().all(|&big| big == set || big & set != set);
            assert_eq!(maximal, Vec::from_iter(cliques.iter().copied().filter(is_full)));
        }
    }

    #[test]
    fn the_most_vertices() {
        let path = |n: usize| Graph::undirected(n, &long_path()[..n - 1]);
        assert_eq!(path(128).maximum_independent_set().len(), 64);
        assert_panics("129 vertices are more than 128", || path(129).maximum_clique());
    }
}
