use std::fmt;
use std::ops::{Index, IndexMut};

/// An array that is cleared in O(1), for a search that runs many times on a small part of it. Each
/// element has the stamp of the round that wrote it, and one with an older stamp reads as blank.
///
/// ```
/// # use goishi::contest::*;
/// let mut distance = StampedArray::filled(1000, u32::MAX);
/// distance[3] = 0;
/// distance.clear();
/// assert_eq!(distance[3], u32::MAX);
/// ```
#[derive(Clone)]
pub struct StampedArray<T> {
    elements: Vec<(u32, T)>,
    blank: T,
    round: u32,
}

impl<T: Clone> StampedArray<T> {
    /// `len` elements whose blank is the default value.
    pub fn new(len: usize) -> Self
    where
        T: Default,
    {
        StampedArray::filled(len, T::default())
    }

    /// `len` elements that are `blank`, now and after each [`clear`](Self::clear).
    pub fn filled(len: usize, blank: T) -> Self {
        StampedArray { elements: vec![(0, blank.clone()); len], blank, round: 0 }
    }

    /// How many elements it has.
    pub fn len(&self) -> usize {
        self.elements.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.elements.is_empty()
    }

    /// Makes every element blank.
    pub fn clear(&mut self) {
        match self.round.checked_add(1) {
            Some(round) => self.round = round,
            None => *self = StampedArray::filled(self.len(), self.blank.clone()),
        }
    }
}

impl<T> Index<usize> for StampedArray<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        let (stamp, value) = &self.elements[index];
        if *stamp == self.round { value } else { &self.blank }
    }
}

impl<T: Clone> IndexMut<usize> for StampedArray<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        let element = &mut self.elements[index];
        if element.0 != self.round {
            *element = (self.round, self.blank.clone());
        }
        &mut element.1
    }
}

impl<T: fmt::Debug> fmt::Debug for StampedArray<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries((0..self.elements.len()).map(|index| &self[index])).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn behaves_as_a_vector_even_when_the_stamps_run_out() {
        let mut rng = Rng::new(1);
        let (mut array, mut plain) = (StampedArray::filled(5, 7), vec![7; 5]);
        array[4] = 9;
        array.round = u32::MAX - 20;
        for _ in 0..300 {
            let index = rng.below(5);
            if index == 4 {
                array.clear();
                plain.fill(7);
            } else {
                array[index] += 1;
                plain[index] += 1;
            }
            assert_eq!(format!("{:?}", array), format!("{:?}", plain));
        }
        assert!(array.round < 100);
    }
}
