use super::dsu::groups_by_leader;
use crate::structures::bounds::check_index;
use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::ops::{Add, Neg};

/// Union-find over unknown potentials, of which it is told differences. `T` is a signed or modular
/// integer, or any group whose identity is `default()`; it need not commute. An operation takes
/// amortised O(α(n)), and panics on an element out of range.
///
/// ```
/// # use goishi::contest::*;
/// let mut heights = PotentialDsu::new(4);
/// assert!(heights.relate(0, 1, 5) && heights.relate(2, 1, 2));
/// assert_eq!((heights.difference(0, 2), heights.difference(0, 3)), (Some(3), None));
/// assert!(!heights.relate(2, 0, 3));
/// ```
#[derive(Clone)]
pub struct PotentialDsu<T> {
    // The parent, or at a leader the negated size of its group; and what the potential adds to the
    // parent's.
    links: Vec<(i32, T)>,
}

impl<T: Copy + Default + PartialEq + Add<Output = T> + Neg<Output = T>> PotentialDsu<T> {
    /// Puts each element in a group of its own. O(n). Panics unless `len` is below 2³¹.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(len <= i32::MAX as usize, "a PotentialDsu cannot hold {} elements", len);
        PotentialDsu { links: vec![(-1, T::default()); len] }
    }

    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Records that the potential of `b` is that of `a` plus `difference`. If that contradicts what
    /// is known, it records nothing and returns false.
    #[track_caller]
    pub fn relate(&mut self, a: usize, b: usize, difference: T) -> bool {
        let (a, to_a) = self.locate(a);
        let (b, to_b) = self.locate(b);
        let gap = to_a + difference + -to_b;
        if a == b {
            return gap == T::default();
        }
        let is_larger = self.links[a].0 <= self.links[b].0;
        let (large, small, gap) = if is_larger { (a, b, gap) } else { (b, a, -gap) };
        self.links[large].0 += self.links[small].0;
        self.links[small] = (large as i32, gap);
        true
    }

    /// What the potential of `b` adds to that of `a`, if they are in one group.
    #[track_caller]
    pub fn difference(&mut self, a: usize, b: usize) -> Option<T> {
        let (a, to_a) = self.locate(a);
        let (b, to_b) = self.locate(b);
        (a == b).then(|| -to_a + to_b)
    }

    /// The element that stands for the group of `a`, until the next change.
    #[track_caller]
    pub fn leader(&mut self, a: usize) -> usize {
        self.locate(a).0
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
        -self.links[leader].0 as usize
    }

    /// The groups, each ascending, in order of their least elements. O(n α(n)).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        groups_by_leader(self.links.len(), |a| self.leader(a))
    }

    /// The leader of `a`, and what the potential of `a` adds to the leader's.
    #[track_caller]
    fn locate(&mut self, mut a: usize) -> (usize, T) {
        check_index(a, self.links.len());
        let mut total = T::default();
        while self.links[a].0 >= 0 {
            let (parent, step) = self.links[a];
            let (grandparent, upper_step) = self.links[parent as usize];
            if grandparent >= 0 {
                self.links[a] = (grandparent, upper_step + step);
            }
            total = step + total;
            a = parent as usize;
        }
        (a, total)
    }
}

/// Shows the groups, each element with what its potential adds to that of the first.
impl<T: Copy + Default + PartialEq + Add<Output = T> + Neg<Output = T> + Debug> Debug
    for PotentialDsu<T>
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut dsu = self.clone();
        let mut list = out.debug_list();
        for group in dsu.groups() {
            let potential = |&a: &usize| Some((a, dsu.difference(group[0], a)?));
            list.entry(&group.iter().filter_map(potential).collect::<BTreeMap<_, _>>());
        }
        list.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::Dsu;

    /// A shift, then perhaps a reflection, of the integers: these do not commute.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Motion(i32, bool);

    impl Add for Motion {
        type Output = Self;
        fn add(self, next: Self) -> Self {
            Motion(if self.1 { self.0 - next.0 } else { self.0 + next.0 }, self.1 != next.1)
        }
    }

    impl Neg for Motion {
        type Output = Self;
        fn neg(self) -> Self {
            if self.1 { self } else { Motion(-self.0, false) }
        }
    }

    #[test]
    fn recovers_hidden_potentials() {
        let mut rng = Rng::new(1);
        for len in 1..60 {
            let motion = |_| Motion(rng.below(99) as i32, rng.below(2) == 0);
            let hidden: Vec<_> = (0..len).map(motion).collect();
            let mut dsu = PotentialDsu::new(len);
            let mut plain = Dsu::new(len);
            for _ in 0..2 * len {
                let (a, b) = (rng.below(len), rng.below(len));
                let truth = -hidden[a] + hidden[b];
                assert_eq!(dsu.difference(a, b), plain.same(a, b).then_some(truth));
                assert!(dsu.relate(a, b, truth));
                assert!(!dsu.relate(a, b, truth + Motion(1, false)));
                plain.merge(a, b);
                assert_eq!(dsu.size(a), plain.size(a));
            }
            assert_eq!(dsu.groups(), plain.groups());
        }
    }

    #[test]
    fn shows_its_groups_and_potentials() {
        let mut dsu = PotentialDsu::new(3);
        dsu.relate(2, 0, 5);
        assert_eq!(format!("{dsu:?}"), "[{0: 0, 2: -5}, {1: 0}]");
    }

    #[test]
    fn refuses_an_element_out_of_range() {
        assert_panics("index 3 is outside 0..3", || PotentialDsu::new(3).relate(0, 3, 1));
    }
}
