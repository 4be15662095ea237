//! Products modulo any `u64` without a division: Möller and Granlund's method.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Divisor {
    /// The divisor, shifted until its top bit is set.
    shifted: u64,
    shift: u32,
    /// The low half of (2^128 - 1) / shifted, whose high half is 1.
    reciprocal: u64,
}

impl Divisor {
    // For any positive number.
    pub(crate) const fn new(divisor: u64) -> Self {
        let shift = divisor.leading_zeros();
        let shifted = divisor << shift;
        Divisor { shifted, shift, reciprocal: (u128::MAX / shifted as u128) as u64 }
    }

    /// The product of two residues.
    #[inline]
    pub(crate) fn times(self, a: u64, b: u64) -> u64 {
        let product = u128::from(a) * u128::from(b << self.shift);
        let estimate = ((product >> 64) * u128::from(self.reciprocal)).wrapping_add(product);
        let quotient = ((estimate >> 64) as u64).wrapping_add(1);
        let rest = (product as u64).wrapping_sub(quotient.wrapping_mul(self.shifted));
        // The quotient is often one too large, and seldom one too small.
        let rest = rest.wrapping_add(if rest > estimate as u64 { self.shifted } else { 0 });
        rest.min(rest.wrapping_sub(self.shifted)) >> self.shift
    }
}
