//! The push-relabel method. A single right vertex takes the neighbour that seems nearest to a
//! single left one, and that neighbour's partner waits its turn. A breadth-first search corrects
//! the estimates whenever the steps since the last have cost about as much.

use std::collections::VecDeque;

use crate::graphs::graph::{Edge, check_size, check_vertex};
use crate::graphs::groups::Groups;

const NONE: u32 = u32::MAX;

/// What [`bipartite_matching`] found. Whatever takes a vertex panics unless its side has it.
#[derive(Clone, Debug)]
pub struct Matching {
    // Each left vertex's partner, and each right one's.
    rights: Vec<u32>,
    lefts: Vec<u32>,
    // For each left vertex, the pairs on the shortest alternating path to it from a single one, or
    // during the search a lower bound.
    levels: Vec<u32>,
}

/// As many `edges` from `0..left` to `0..right` as can be, of which no two share an end. O(nm) at
/// worst, and close to O(m) in practice. Panics if an end is outside its side.
///
/// ```
/// # use goishi::contest::*;
/// let matching = bipartite_matching(3, 2, &[(0, 0), (0, 1), (1, 0), (2, 0)]);
/// assert_eq!((matching.len(), matching.right_of(0)), (2, Some(1)));
/// assert_eq!(matching.vertex_cover(), (vec![0], vec![0]));
/// ```
#[track_caller]
pub fn bipartite_matching<E: Edge>(left: usize, right: usize, edges: &[E]) -> Matching {
    check_sides(left, right, edges);
    let ends = edges.iter().map(|edge| edge.parts());
    let of_left = Groups::new(left, ends.clone().map(|(u, v, _)| (u, v as u32)));
    let of_right = Groups::new(right, ends.map(|(u, v, _)| (v, u as u32)));
    let mut matching =
        Matching { rights: vec![NONE; left], lefts: vec![NONE; right], levels: vec![0; left] };
    let mut singles: VecDeque<_> = (0..right as u32).collect();
    let mut work = 0;
    while let Some(v) = singles.pop_front() {
        let options = &of_right[v as usize];
        singles.extend(matching.take_nearest(v, options));
        work += 1 + options.len();
        if work > left + right + edges.len() {
            matching.find_levels(&of_left);
            work = 0;
        }
    }
    matching.find_levels(&of_left);
    matching
}

#[track_caller]
pub(super) fn check_sides<E: Edge>(left: usize, right: usize, edges: &[E]) {
    check_size(left.max(right).max(edges.len()));
    for (i, (u, v, _)) in edges.iter().map(|edge| edge.parts()).enumerate() {
        let fits = u < left && v < right;
        assert!(fits, "edge {} joins {} and {}, not 0..{} and 0..{}", i, u, v, left, right);
    }
}

impl Matching {
    // Pairs the single `v` with the lowest of its `options`, if any can lead to a single vertex.
    // Returns the vertex that this leaves single.
    fn take_nearest(&mut self, v: u32, options: &[u32]) -> Option<u32> {
        // The two least of (level, vertex), each in one number so that comparing needs no branch.
        let mut least = u64::MAX;
        let mut second = u64::MAX;
        for &u in options {
            let option = u64::from(self.levels[u as usize]) << 32 | u64::from(u);
            second = second.min(least.max(option));
            least = least.min(option);
        }
        if least >> 32 >= self.levels.len() as u64 {
            return None;
        }
        let u = least as u32;
        self.levels[u as usize] = ((second >> 32) as u32).saturating_add(1);
        self.lefts[v as usize] = u;
        let rival = std::mem::replace(&mut self.rights[u as usize], v);
        *self.lefts.get_mut(rival as usize)? = NONE;
        Some(rival)
    }

    fn find_levels(&mut self, of_left: &Groups<u32>) {
        let mut queue: Vec<_> = (0..of_left.len()).filter(|&u| self.rights[u] == NONE).collect();
        self.levels.fill(NONE);
        queue.iter().for_each(|&u| self.levels[u] = 0);
        let mut done = 0;
        while let Some(&u) = queue.get(done) {
            done += 1;
            for &v in &of_left[u] {
                let rival = self.lefts[v as usize] as usize;
                if self.levels.get(rival) == Some(&NONE) {
                    self.levels[rival] = self.levels[u] + 1;
                    queue.push(rival);
                }
            }
        }
    }

    /// The number of pairs. O(n).
    pub fn len(&self) -> usize {
        self.rights.iter().filter(|&&v| v != NONE).count()
    }

    /// Whether there is no pair. O(n).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The pairs `(left, right)`, in increasing order. O(n).
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        (0..self.rights.len()).filter_map(|u| Some((u, self.right_of(u)?))).collect()
    }

    /// The partner of a left vertex. O(1).
    #[track_caller]
    pub fn right_of(&self, left: usize) -> Option<usize> {
        partner(&self.rights, left)
    }

    /// The partner of a right vertex. O(1).
    #[track_caller]
    pub fn left_of(&self, right: usize) -> Option<usize> {
        partner(&self.lefts, right)
    }

    /// The fewest left and right vertices that touch every edge: one of each pair. O(n).
    pub fn vertex_cover(&self) -> (Vec<usize>, Vec<usize>) {
        self.select(true)
    }

    /// The most left and right vertices that no edge joins: all outside the cover. O(n).
    pub fn independent_set(&self) -> (Vec<usize>, Vec<usize>) {
        self.select(false)
    }

    // By König's theorem, the cover has the right end of a pair that an alternating path reaches,
    // and the left end of any other.
    fn select(&self, in_cover: bool) -> (Vec<usize>, Vec<usize>) {
        let is_reached = |u: usize| self.levels[u] != NONE;
        let lefts = (0..self.rights.len()).filter(|&u| is_reached(u) != in_cover);
        let covers = |v: usize| self.left_of(v).map_or(false, is_reached);
        (lefts.collect(), (0..self.lefts.len()).filter(|&v| covers(v) == in_cover).collect())
    }
}

#[track_caller]
fn partner(partners: &[u32], v: usize) -> Option<usize> {
    check_vertex(v, partners.len());
    (partners[v] != NONE).then(|| partners[v] as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{LONG, random_graphs};
    use crate::numbers::testing::assert_panics;

    // No matching is larger than any cover, so two of one size prove each other best.
    #[test]
    fn a_cover_of_the_same_size_proves_it_greatest() {
        for (n, edges) in random_graphs(400, 20, 40) {
            let matching = bipartite_matching(n, n + 1, &edges);
            for (u, v) in matching.pairs() {
                assert!(edges.iter().any(|edge| (edge.0, edge.1) == (u, v)));
                assert_eq!(matching.left_of(v), Some(u));
            }
            let (lefts, rights) = matching.vertex_cover();
            assert!(edges.iter().all(|(u, v, _)| lefts.contains(u) || rights.contains(v)));
            assert_eq!([lefts.len() + rights.len(), matching.pairs().len()], [matching.len(); 2]);
            let rest = |n, cover: &[usize]| Vec::from_iter((0..n).filter(|v| !cover.contains(v)));
            assert_eq!(matching.independent_set(), (rest(n, &lefts), rest(n + 1, &rights)));
        }
    }

    #[test]
    fn a_long_path_to_flip() {
        let n = LONG / 2;
        let edges = Vec::from_iter((1..n).map(|v| (v - 1, v)).chain((0..n).map(|v| (v, v))));
        assert_eq!(bipartite_matching(n, n, &edges).len(), n);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("joins 1 and 1, not 0..2 and 0..1", || bipartite_matching(2, 1, &[(1, 1)]));
        assert_panics("vertex 1 is not in 0..1", || bipartite_matching(2, 1, &[(1, 0)]).left_of(1));
    }
}
