//! Transforms of a table that has an entry for each set of bits.

use std::ops::{Add, Sub};

use crate::numbers::kernels::butterflies;

/// Replaces each `values[set]` by the sum over the subsets of `set`: the zeta transform.
///
/// Like its kin, it takes O(n log n), and panics unless the length is a power of two.
///
/// ```
/// # use goishi::contest::*;
/// let mut values = [1, 10, 100, 1000];
/// subset_sums(&mut values);
/// assert_eq!(values, [1, 11, 101, 1111]);
/// undo_subset_sums(&mut values);
/// superset_sums(&mut values);
/// assert_eq!(values, [1111, 1010, 1100, 1000]);
/// ```
#[track_caller]
pub fn subset_sums<T: Copy + Add<Output = T>>(values: &mut [T]) {
    for_each_bit(values, |without, with| (without, with + without));
}

/// The inverse of [`subset_sums`]: the Möbius transform.
#[track_caller]
pub fn undo_subset_sums<T: Copy + Sub<Output = T>>(values: &mut [T]) {
    for_each_bit(values, |without, with| (without, with - without));
}

/// As [`subset_sums`], over the supersets.
#[track_caller]
pub fn superset_sums<T: Copy + Add<Output = T>>(values: &mut [T]) {
    for_each_bit(values, |without, with| (without + with, with));
}

/// The inverse of [`superset_sums`].
#[track_caller]
pub fn undo_superset_sums<T: Copy + Sub<Output = T>>(values: &mut [T]) {
    for_each_bit(values, |without, with| (without - with, with));
}

/// Replaces each `values[i]` by the sum of all `values[j]`, negated where `i & j` has an odd number
/// of bits. Doing it twice multiplies every entry by the length.
///
/// ```
/// # use goishi::contest::*;
/// let mut values = [5, 3];
/// walsh_hadamard(&mut values);
/// assert_eq!(values, [8, 2]);
/// ```
#[track_caller]
pub fn walsh_hadamard<T: Copy + Add<Output = T> + Sub<Output = T>>(values: &mut [T]) {
    for_each_bit(values, |without, with| (without + with, without - with));
}

#[track_caller]
fn for_each_bit<T: Copy>(values: &mut [T], butterfly: impl Fn(T, T) -> (T, T)) {
    assert!(values.len().is_power_of_two(), "the length {} is not a power of two", values.len());
    butterflies(values, 1, butterfly);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn transforms_match_their_definitions() {
        let mut rng = Rng::new(1);
        for len in (0..8).map(|bits| 1usize << bits) {
            let values = Vec::from_iter((0..len).map(|_| rng.range(-99..100i64)));
            let check = |transform: fn(&mut [i64]), weight: fn(usize, usize) -> i64| {
                let mut sums = values.clone();
                transform(&mut sums);
                assert!(
                    (0..len).all(|i| sums[i] == (0..len).map(|j| weight(i, j) * values[j]).sum())
                );
                sums
            };
            let mut sums = check(subset_sums, |i, j| (i & j == j).into());
            undo_subset_sums(&mut sums);
            assert_eq!(sums, values);
            let mut sums = check(superset_sums, |i, j| (i & j == i).into());
            undo_superset_sums(&mut sums);
            assert_eq!(sums, values);
            check(walsh_hadamard, |i, j| (-1i64).pow((i & j).count_ones()));
        }
        assert_panics("the length 3 is not a power of two", || subset_sums(&mut [0; 3]));
    }
}
