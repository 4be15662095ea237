use std::fmt;

use crate::random::Rng;

const ABSENT: usize = usize::MAX;

/// A set of indices below a bound, with insertion, removal and a random choice in O(1).
///
/// ```
/// # use goishi::contest::*;
/// let mut free = IndexSet::new(100);
/// assert!(free.insert(7) && free.insert(42) && free.remove(7));
/// assert_eq!(free.choose(&mut Rng::new(1)), Some(42));
/// ```
#[derive(Clone)]
pub struct IndexSet {
    members: Vec<usize>,
    /// Where each index is among the members.
    places: Vec<usize>,
}

impl IndexSet {
    /// An empty set for the indices `0..bound`. Any other index panics.
    pub fn new(bound: usize) -> Self {
        IndexSet { members: Vec::new(), places: vec![ABSENT; bound] }
    }

    /// How many members it has.
    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Whether `index` is a member.
    #[track_caller]
    pub fn contains(&self, index: usize) -> bool {
        self.places[index] != ABSENT
    }

    /// Adds `index`, and tells whether it was new.
    #[track_caller]
    pub fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        if is_new {
            self.places[index] = self.members.len();
            self.members.push(index);
        }
        is_new
    }

    /// Removes `index`, and tells whether it was there.
    #[track_caller]
    pub fn remove(&mut self, index: usize) -> bool {
        let place = std::mem::replace(&mut self.places[index], ABSENT);
        if place != ABSENT {
            self.members.swap_remove(place);
            if let Some(&moved) = self.members.get(place) {
                self.places[moved] = place;
            }
        }
        place != ABSENT
    }

    /// A member, each as likely as any other, unless there is none.
    pub fn choose(&self, rng: &mut Rng) -> Option<usize> {
        if self.is_empty() { None } else { Some(*rng.choose(&self.members)) }
    }

    /// The members, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.members.iter().copied()
    }

    /// Removes all members, in O(1) for each.
    pub fn clear(&mut self) {
        for index in self.members.drain(..) {
            self.places[index] = ABSENT;
        }
    }
}

impl fmt::Debug for IndexSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(&self.members).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn behaves_as_a_set() {
        let mut rng = Rng::new(1);
        let (mut set, mut plain) = (IndexSet::new(6), BTreeSet::new());
        for _ in 0..1000 {
            let index = rng.below(6);
            match rng.below(21) {
                0..=9 => assert_eq!(set.insert(index), plain.insert(index)),
                10..=19 => assert_eq!(set.remove(index), plain.remove(&index)),
                _ => {
                    let drawn: BTreeSet<_> = (0..99).filter_map(|_| set.choose(&mut rng)).collect();
                    assert_eq!(drawn, std::mem::take(&mut plain));
                    set.clear();
                }
            }
            assert_eq!((set.len(), set.iter().collect()), (plain.len(), plain.clone()));
        }
    }
}
