use crate::structures::bounds::{check_range, log2, positions};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{Range, RangeBounds};

/// Order statistics of the ranges of a fixed sequence, of under 2³² ordered values. Building takes
/// O(n log n). A query takes O(log n), and panics on a range out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// let values = WaveletMatrix::from(vec![3, -1, 4, 1, 5]);
/// assert_eq!(values.kth(1..4, 1), 1);
/// assert_eq!(values.count(..4, 1..=4), 3);
/// ```
#[derive(Clone)]
pub struct WaveletMatrix<T> {
    sorted: Vec<T>,
    // One for each bit of an element's index in `sorted`, highest first. Each holds the elements as
    // the one before does, but with those whose bit was 0 there moved to the front.
    levels: Vec<Level>,
}

#[derive(Clone)]
struct Level {
    // The bits of 32 elements, and the number of ones before them.
    words: Vec<(u32, u32)>,
    zeros: usize,
}

impl Level {
    #[inline]
    fn bit(&self, index: usize) -> usize {
        (self.words[index / 32].0 >> (index % 32) & 1) as usize
    }

    /// Where the elements of `start..end` stand in the next level, by their bit in this one.
    #[inline]
    fn parts(&self, (start, end): (usize, usize)) -> [(usize, usize); 2] {
        let ones_before = |index: usize| {
            let (bits, before) = self.words[index / 32];
            (before + (bits & !(!0 << (index % 32))).count_ones()) as usize
        };
        let (first, last) = (ones_before(start), ones_before(end));
        [(start - first, end - last), (self.zeros + first, self.zeros + last)]
    }
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// The number of elements. O(1).
    pub fn len(&self) -> usize {
        self.sorted.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The element that would be at the index `k` if `range` were sorted. Panics if there is none.
    #[track_caller]
    pub fn kth(&self, range: impl RangeBounds<usize>, mut k: usize) -> T {
        let mut span = check_range(range, self.sorted.len());
        assert!(k < span.1 - span.0, "k is {}, but the range has {} elements", k, span.1 - span.0);
        let mut rank = 0;
        for level in &self.levels {
            let parts = level.parts(span);
            let zeros = parts[0].1 - parts[0].0;
            // A branch here would be mispredicted every other time.
            let bit = (k >= zeros) as usize;
            k = k.min(k.wrapping_sub(zeros));
            span = parts[bit];
            rank = 2 * rank + bit;
        }
        self.sorted[rank].clone()
    }

    /// The number of elements in `range` that lie in `values`.
    #[track_caller]
    pub fn count(&self, range: impl RangeBounds<usize>, values: impl RangeBounds<T>) -> usize {
        let span = check_range(range, self.sorted.len());
        let mut counts = [0; 2];
        self.for_each_part(span, values, |_, part, is_surplus| {
            counts[is_surplus as usize] += part.len()
        });
        counts[0] - counts[1]
    }

    /// For each level, the `data` of the elements that have a place in it: those whose bit there is
    /// 0.
    pub(crate) fn arrange<U: Copy>(&self, mut data: Vec<U>) -> Vec<Vec<U>> {
        let mut next = data.clone();
        let arrange_level = |level: &Level| {
            let mut places = [0, level.zeros];
            for (index, &item) in data.iter().enumerate() {
                let place = &mut places[level.bit(index)];
                next[*place] = item;
                *place += 1;
            }
            std::mem::swap(&mut data, &mut next);
            data[..level.zeros].to_vec()
        };
        self.levels.iter().map(arrange_level).collect()
    }

    /// Calls `visit(level, place)` for the places of the element at `index`.
    pub(crate) fn for_each_place(&self, mut index: usize, mut visit: impl FnMut(usize, usize)) {
        for (depth, level) in self.levels.iter().enumerate() {
            let bit = level.bit(index);
            index = level.parts((index, index))[bit].0;
            if bit == 0 {
                visit(depth, index);
            }
        }
    }

    /// Calls `visit(level, places, is_surplus)` for ranges that hold the elements of `span` up to
    /// the end of `values`, and for ranges that hold the surplus of these before its start.
    pub(crate) fn for_each_part(
        &self,
        span: (usize, usize),
        values: impl RangeBounds<T>,
        mut visit: impl FnMut(usize, Range<usize>, bool),
    ) {
        let (low, high) = positions(&self.sorted, values);
        // While the two limits agree in their bits, their ranges cancel.
        let mut spans = [span; 2];
        for (depth, level) in self.levels.iter().enumerate() {
            let place = self.levels.len() - 1 - depth;
            let have_parted = (low ^ high) >> place != 0;
            for (side, &limit) in [high, low].iter().enumerate() {
                let parts = level.parts(spans[side]);
                let bit = limit >> place & 1;
                // An empty range in place of a branch, which would often be mispredicted.
                let len = (bit & have_parted as usize) * (parts[0].1 - parts[0].0);
                visit(depth, parts[0].0..parts[0].0 + len, side == 1);
                spans[side] = parts[bit];
            }
        }
    }
}

impl<T: Ord> From<Vec<T>> for WaveletMatrix<T> {
    fn from(values: Vec<T>) -> Self {
        values.into_iter().collect()
    }
}

impl<T: Ord> FromIterator<T> for WaveletMatrix<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut entries: Vec<(T, u32)> = values.into_iter().zip(0..).collect();
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let len = entries.len();
        let mut ranks = vec![0u32; len];
        entries.iter().zip(0..).for_each(|(entry, rank)| ranks[entry.1 as usize] = rank);

        let mut levels = Vec::new();
        let mut with_one = vec![0; len];
        for place in (0..=log2(len.max(1))).rev() {
            let mut words = Vec::with_capacity(len / 32 + 1);
            let mut ones = 0;
            for start in (0..=len).step_by(32) {
                let before = ones as u32;
                let mut bits = 0;
                for index in start..len.min(start + 32) {
                    // It goes to both sides, without a branch, and only one side keeps it.
                    let rank = ranks[index];
                    ranks[index - ones] = rank;
                    with_one[ones] = rank;
                    let bit = rank >> place & 1;
                    bits |= bit << (index % 32);
                    ones += bit as usize;
                }
                words.push((bits, before));
            }
            ranks[len - ones..].copy_from_slice(&with_one[..ones]);
            levels.push(Level { words, zeros: len - ones });
        }
        WaveletMatrix { sorted: entries.into_iter().map(|entry| entry.0).collect(), levels }
    }
}

impl<T: Ord + Clone + Debug> Debug for WaveletMatrix<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries((0..self.sorted.len()).map(|i| self.kth(i..=i, 0))).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use std::ops::Bound;

    #[test]
    fn agrees_with_sorting_the_range() {
        let mut rng = Rng::new(1);
        for len in 0..70 {
            let values: Vec<_> = (0..len).map(|_| rng.below(20)).collect();
            let matrix = WaveletMatrix::from(values.clone());
            assert_eq!(format!("{matrix:?}"), format!("{values:?}"));
            for _ in 0..20 {
                let range = any_range(&mut rng, len);
                let mut part = values[range.clone()].to_vec();
                part.sort();
                assert!((0..part.len()).all(|k| matrix.kth(range.clone(), k) == part[k]));
                let forms = |x| [Bound::Included(x), Bound::Excluded(x), Bound::Unbounded];
                let wanted =
                    (forms(rng.below(22))[rng.below(3)], forms(rng.below(22))[rng.below(3)]);
                let count = part.iter().filter(|x| wanted.contains(x)).count();
                assert_eq!(matrix.count(range, wanted), count);
            }
        }
    }

    #[test]
    fn refuses_broken_preconditions() {
        let matrix = WaveletMatrix::from(vec![1, 2, 3]);
        assert_panics("k is 2, but the range has 2", || matrix.kth(1.., 2));
        assert_panics("range 0..4", || matrix.count(..4, ..));
    }
}
