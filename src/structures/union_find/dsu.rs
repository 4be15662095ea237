use crate::structures::bounds::check_index;
use std::fmt::{self, Debug};

/// Union-find over the elements `0..len`. An operation takes amortised O(α(n)), and panics on an
/// element out of range.
///
/// ```
/// # use goishi::contest::*;
/// let mut dsu = Dsu::new(4);
/// dsu.merge(0, 2);
/// assert!(!dsu.try_merge(2, 0));
/// assert!(dsu.same(2, 0) && !dsu.same(0, 1));
/// assert_eq!((dsu.size(2), dsu.group_count()), (2, 3));
/// assert_eq!(dsu.groups(), [vec![0, 2], vec![1], vec![3]]);
/// ```
#[derive(Clone)]
pub struct Dsu {
    // The parent, or at a leader the negated size of its group.
    links: Vec<i32>,
    groups: usize,
}

impl Dsu {
    /// Puts each element in a group of its own. O(n). Panics unless `len` is below 2³¹.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(len <= i32::MAX as usize, "a Dsu cannot hold {} elements", len);
        Dsu { links: vec![-1; len], groups: len }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The element that stands for the group of `a`, until the next merge.
    #[track_caller]
    pub fn leader(&mut self, mut a: usize) -> usize {
        check_index(a, self.links.len());
        while self.links[a] >= 0 {
            let parent = self.links[a] as usize;
            if self.links[parent] >= 0 {
                self.links[a] = self.links[parent];
            }
            a = parent;
        }
        a
    }

    /// Joins the groups of `a` and `b`, and returns the leader of the result.
    #[track_caller]
    pub fn merge(&mut self, a: usize, b: usize) -> usize {
        let (a, b) = (self.leader(a), self.leader(b));
        let (large, small) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
        if a != b {
            self.links[large] += self.links[small];
            self.links[small] = large as i32;
            self.groups -= 1;
        }
        large
    }

    /// Joins the groups of `a` and `b`, and returns whether they were two.
    #[track_caller]
    pub fn try_merge(&mut self, a: usize, b: usize) -> bool {
        let before = self.groups;
        self.merge(a, b);
        self.groups < before
    }

    /// Whether `a` and `b` are in one group.
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The number of elements in the group of `a`.
    #[track_caller]
    pub fn size(&mut self, a: usize) -> usize {
        let leader = self.leader(a);
        -self.links[leader] as usize
    }

    /// The number of groups. O(1).
    pub fn group_count(&self) -> usize {
        self.groups
    }

    /// The groups, each ascending, in order of their least elements. O(n α(n)).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        groups_by_leader(self.links.len(), |a| self.leader(a))
    }
}

/// [`Dsu::groups`] for any kind of union-find.
pub(super) fn groups_by_leader(
    len: usize,
    mut leader: impl FnMut(usize) -> usize,
) -> Vec<Vec<usize>> {
    let mut places = vec![None; len];
    let mut groups = Vec::new();
    for a in 0..len {
        let place = *places[leader(a)].get_or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(a);
    }
    groups
}

/// Shows the groups.
impl Debug for Dsu {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.clone().groups().fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn agrees_with_relabelling() {
        let mut rng = Rng::new(1);
        for len in 1..40 {
            let mut dsu = Dsu::new(len);
            let mut labels: Vec<_> = (0..len).collect();
            for _ in 0..2 * len {
                let (a, b) = (rng.below(len), rng.below(len));
                assert_eq!(dsu.same(a, b), labels[a] == labels[b]);
                assert_eq!(dsu.clone().try_merge(a, b), labels[a] != labels[b]);
                assert_eq!(dsu.merge(a, b), dsu.leader(b));
                let (kept, lost) = (labels[a].min(labels[b]), labels[a].max(labels[b]));
                labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
                let group = |label| (0..len).filter(|&i| labels[i] == label).collect::<Vec<_>>();
                let groups: Vec<_> = (0..len).map(group).filter(|g| !g.is_empty()).collect();
                assert_eq!((dsu.size(a), dsu.group_count()), (group(kept).len(), groups.len()));
                assert_eq!(format!("{dsu:?}"), format!("{groups:?}"));
            }
        }
    }

    #[test]
    fn refuses_an_element_out_of_range() {
        assert_panics("index 3 is outside 0..3", || Dsu::new(3).merge(0, 3));
        assert_panics("cannot hold", || Dsu::new(usize::MAX));
    }
}
