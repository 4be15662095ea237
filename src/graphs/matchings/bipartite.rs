use crate::graphs::graph::{Edge, check_size, check_vertex};
use crate::graphs::groups::Groups;

const NONE: u32 = u32::MAX;

/// What [`bipartite_matching`] found. Whatever takes a vertex panics unless its side has it.
#[derive(Clone, Debug)]
pub struct Matching {
    // Each left vertex's partner, and each right one's.
    rights: Vec<u32>,
    lefts: Vec<u32>,
    // For each left vertex, the pairs on the shortest alternating path to it from a single one.
    levels: Vec<u32>,
}

/// As many `edges` from `0..left` to `0..right` as can be, of which no two share an end. By
/// Hopcroft and Karp's method, in O(m √n). Panics if an end is outside its side.
///
/// ```
/// # use goishi::contest::*;
/// let matching = bipartite_matching(3, 2, &[(0, 0), (0, 1), (1, 0), (2, 0)]);
/// assert_eq!((matching.len(), matching.right_of(0)), (2, Some(1)));
/// assert_eq!(matching.vertex_cover(), (vec![0], vec![0]));
/// ```
#[track_caller]
pub fn bipartite_matching<E: Edge>(left: usize, right: usize, edges: &[E]) -> Matching {
    check_size(left.max(right).max(edges.len()));
    let ends = edges.iter().map(|edge| edge.parts());
    for (i, (u, v, _)) in ends.clone().enumerate() {
        let fits = u < left && v < right;
        assert!(fits, "edge {} joins {} and {}, not 0..{} and 0..{}", i, u, v, left, right);
    }
    let options = Groups::new(left, ends.map(|(u, v, _)| (u, v as u32)));
    let mut matching =
        Matching { rights: vec![NONE; left], lefts: vec![NONE; right], levels: vec![NONE; left] };
    while matching.find_levels(&options) {
        matching.augment(&options);
    }
    matching
}

impl Matching {
    // Says whether an alternating path reaches a single right vertex.
    fn find_levels(&mut self, options: &Groups<u32>) -> bool {
        let mut queue: Vec<_> = (0..options.len()).filter(|&u| self.rights[u] == NONE).collect();
        self.levels.fill(NONE);
        queue.iter().for_each(|&u| self.levels[u] = 0);
        let mut can_grow = false;
        let mut done = 0;
        while let Some(&u) = queue.get(done) {
            done += 1;
            for &v in &options[u] {
                let rival = self.lefts[v as usize];
                if rival == NONE {
                    can_grow = true;
                } else if self.levels[rival as usize] == NONE {
                    self.levels[rival as usize] = self.levels[u] + 1;
                    queue.push(rival as usize);
                }
            }
        }
        can_grow
    }

    // Flips disjoint paths along the levels until none is left. Taking the longer ones too saves
    // rounds. A vertex that was tried loses its level.
    fn augment(&mut self, options: &Groups<u32>) {
        let mut path = Vec::new();
        for root in 0..options.len() {
            if self.levels[root] == 0 {
                path.push((root as u32, options[root].iter()));
            }
            loop {
                let level = path.len() as u32;
                let is_open = |&&v: &&u32| match self.lefts[v as usize] {
                    NONE => true,
                    rival => self.levels[rival as usize] == level,
                };
                match path.last_mut().map(|(_, untried)| untried.find(is_open)) {
                    None => break,
                    Some(None) => drop(path.pop()),
                    Some(Some(&v)) => match self.lefts[v as usize] {
                        NONE => self.flip(path.drain(..).rev().map(|entry| entry.0), v),
                        rival => {
                            self.levels[rival as usize] = NONE;
                            path.push((rival, options[rival as usize].iter()));
                        }
                    },
                }
            }
        }
    }

    // Gives the first of `path` the `single` vertex, and each other the partner of the one before.
    fn flip(&mut self, path: impl Iterator<Item = u32>, mut single: u32) {
        for u in path {
            self.lefts[single as usize] = u;
            single = std::mem::replace(&mut self.rights[u as usize], single);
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
    use crate::graphs::testing::{LONG, small_graphs};
    use crate::numbers::testing::assert_panics;

    // No matching is larger than any cover, so two of one size prove each other best.
    #[test]
    fn a_cover_of_the_same_size_proves_it_greatest() {
        for (n, edges) in small_graphs(14) {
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
