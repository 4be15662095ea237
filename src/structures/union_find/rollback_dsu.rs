use super::dsu::groups_by_leader;
use crate::structures::bounds::check_index;
use std::fmt::{self, Debug};

/// A [`Dsu`](super::Dsu) whose merges can be undone, last first. An operation takes O(log n), and
/// panics on an element out of range.
///
/// ```
/// # use goishi::contest::*;
/// let mut dsu = RollbackDsu::new(3);
/// dsu.merge(0, 1);
/// let before = dsu.snapshot();
/// dsu.merge(1, 2);
/// dsu.rollback(before);
/// assert!(dsu.same(0, 1) && !dsu.same(1, 2));
/// ```
#[derive(Clone)]
pub struct RollbackDsu {
    // The parent, or at a leader the negated size of its group.
    links: Vec<i32>,
    // Each leader that was put under another, with the link that it had.
    history: Vec<(u32, i32)>,
}

impl RollbackDsu {
    /// Puts each element in a group of its own. O(n). Panics unless `len` is below 2³¹.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(len <= i32::MAX as usize, "a RollbackDsu cannot hold {} elements", len);
        RollbackDsu { links: vec![-1; len], history: Vec::new() }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The element that stands for the group of `a`, until the next change.
    #[track_caller]
    pub fn leader(&self, mut a: usize) -> usize {
        check_index(a, self.links.len());
        while self.links[a] >= 0 {
            a = self.links[a] as usize;
        }
        a
    }

    /// Joins the groups of `a` and `b`, and returns the leader of the result.
    #[track_caller]
    pub fn merge(&mut self, a: usize, b: usize) -> usize {
        let (a, b) = (self.leader(a), self.leader(b));
        let (large, small) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
        if a != b {
            self.history.push((small as u32, self.links[small]));
            self.links[large] += self.links[small];
            self.links[small] = large as i32;
        }
        large
    }

    /// Joins the groups of `a` and `b`, and returns whether they were two.
    #[track_caller]
    pub fn try_merge(&mut self, a: usize, b: usize) -> bool {
        let before = self.history.len();
        self.merge(a, b);
        self.history.len() > before
    }

    /// Whether `a` and `b` are in one group.
    #[track_caller]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The number of elements in the group of `a`.
    #[track_caller]
    pub fn size(&self, a: usize) -> usize {
        -self.links[self.leader(a)] as usize
    }

    /// The number of groups. O(1).
    pub fn group_count(&self) -> usize {
        self.links.len() - self.history.len()
    }

    /// The groups, each ascending, in order of their least elements. O(n log n).
    pub fn groups(&self) -> Vec<Vec<usize>> {
        groups_by_leader(self.links.len(), |a| self.leader(a))
    }

    /// The present state, for [`rollback`](Self::rollback): how many merges have joined two groups.
    /// O(1).
    pub fn snapshot(&self) -> usize {
        self.history.len()
    }

    /// Undoes the merges since `snapshot`, each in O(1). Panics if it is ahead of the present
    /// state.
    #[track_caller]
    pub fn rollback(&mut self, snapshot: usize) {
        assert!(snapshot <= self.history.len(), "snapshot {} has been rolled back", snapshot);
        for (small, link) in self.history.drain(snapshot..).rev() {
            let large = std::mem::replace(&mut self.links[small as usize], link);
            self.links[large as usize] -= link;
        }
    }
}

/// Shows the groups.
impl Debug for RollbackDsu {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.groups().fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::Dsu;

    #[test]
    fn agrees_with_saved_copies() {
        let mut rng = Rng::new(1);
        for len in 1..30 {
            let mut dsu = RollbackDsu::new(len);
            let mut saved = vec![(dsu.snapshot(), Dsu::new(len))];
            for _ in 0..100 {
                if rng.below(10) == 0 {
                    saved.truncate(1 + rng.below(saved.len()));
                    dsu.rollback(saved.last().unwrap().0);
                }
                let mut plain = saved.last().unwrap().1.clone();
                let (a, b) = (rng.below(len), rng.below(len));
                assert_eq!((dsu.same(a, b), dsu.size(a)), (plain.same(a, b), plain.size(a)));
                assert_eq!(dsu.try_merge(a, b), plain.try_merge(a, b));
                assert_eq!(dsu.group_count(), plain.group_count());
                assert_eq!(format!("{dsu:?}"), format!("{plain:?}"));
                saved.push((dsu.snapshot(), plain));
            }
        }
    }

    #[test]
    fn refuses_broken_preconditions() {
        assert_panics("index 3 is outside 0..3", || RollbackDsu::new(3).try_merge(0, 3));
        assert_panics("snapshot 1 has been rolled back", || RollbackDsu::new(3).rollback(1));
    }
}
