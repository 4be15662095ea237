use super::{Ranking, times};
use std::convert::{TryFrom, TryInto};

/// Arrays of `N` digits, each below its own radix, in lexicographic order. Both ways are O(N).
///
/// The digits may be of any integer type; a small one keeps a search's states small.
///
/// ```
/// # use goishi::contest::*;
/// let times = MixedRadix::<u8, 3>::new([24, 60, 60]);
/// assert_eq!((times.count(), times.rank(&[1, 0, 5]), times.unrank(61)), (86400, 3605, [0, 1, 1]));
/// ```
#[derive(Clone, Copy)]
pub struct MixedRadix<T, const N: usize> {
    radices: [usize; N],
    count: usize,
    zero: T,
}

impl<T: Copy + TryFrom<usize> + TryInto<usize>, const N: usize> MixedRadix<T, N> {
    /// Panics unless every digit fits a `T` and the count fits a `usize`.
    #[track_caller]
    pub fn new(radices: [usize; N]) -> Self {
        let mut count = usize::from(!radices.contains(&0));
        for &radix in &radices {
            let fits = T::try_from(radix.saturating_sub(1)).is_ok();
            assert!(fits, "the radix {} is too big for {}", radix, std::any::type_name::<T>());
            count = times(count, radix as u64);
        }
        MixedRadix { radices, count, zero: T::try_from(0).ok().unwrap() }
    }
}

impl<T: Copy + TryFrom<usize> + TryInto<usize>, const N: usize> Ranking for MixedRadix<T, N> {
    type State = [T; N];

    fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn rank(&self, digits: &[T; N]) -> usize {
        digits.iter().zip(&self.radices).fold(0, |rank, (&digit, &radix)| {
            let digit = digit.try_into().unwrap_or(radix);
            debug_assert!(digit < radix, "a digit is not below its radix {}", radix);
            rank * radix + digit
        })
    }

    fn unrank(&self, mut rank: usize) -> [T; N] {
        let mut digits = [self.zero; N];
        for (digit, radix) in digits.iter_mut().zip(&self.radices).rev() {
            *digit = T::try_from(rank % radix).unwrap_or(self.zero);
            rank /= radix;
        }
        digits
    }
}
