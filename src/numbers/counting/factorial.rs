//! One factorial, far beyond any table.
//!
//! The product of the numbers strictly between `block * i` and `block * (i + 1)` is a polynomial in
//! i of degree `block - 1`. Its values are extended fourfold, and then joined in pairs, which gives
//! those for twice the block.

use crate::numbers::integer::{Integer, to_word};
use crate::numbers::{Modular, Modulus, shift_samples};

impl<M: Modulus> Modular<M> {
    /// `n!`, in O(sqrt(n) log n). The modulus must be prime. Panics unless `n` is in `0..2^64`.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// assert_eq!(ModInt998244353::factorial(10).val(), 3628800);
    /// ```
    #[track_caller]
    pub fn factorial(n: impl Integer) -> Self {
        let n = to_word("number", n, 0, 64);
        if n >= M::get().into() {
            return Self::ZERO;
        }
        let mut block = 1;
        let mut insides = vec![Self::from(1); 4];
        while 4 * (block as u64).pow(2) < n {
            let join = |i: usize| insides[2 * i] * insides[2 * i + 1] * block * (2 * i + 1);
            insides = (0..2 * block).map(join).collect();
            block *= 2;
            insides.extend(shift_samples(&insides, block, 3 * block));
        }
        let whole = n as usize / block;
        let blocks: Self = (0..whole).map(|i| insides[i] * (block * (i + 1))).product();
        ((whole * block) as u64 + 1..n + 1).fold(blocks, |product, k| product * k)
    }
}

#[cfg(test)]
mod tests {
    use crate::numbers::{ModInt998244353, StaticModInt};

    fn check<const M: u32>() {
        for n in (0..70).chain([255, 256, 257, 4097]) {
            assert_eq!(StaticModInt::<M>::factorial(n), (1..=n).product());
        }
    }

    #[test]
    fn matches_the_product() {
        check::<2>();
        check::<7>();
        check::<257>();
        check::<998_244_353>();
        // Wilson's theorem.
        assert_eq!(StaticModInt::<1_000_003>::factorial(1_000_002).val(), 1_000_002);
        assert!(ModInt998244353::factorial(u64::MAX).is_zero());
    }
}
