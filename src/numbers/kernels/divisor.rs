//! Division by a number that stays the same, as two multiplications: Möller and Granlund's method.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Divisor {
    // The divisor, shifted until its top bit is set.
    shifted: u64,
    shift: u32,
    // The low half of (2^128 - 1) / shifted, whose high half is 1.
    reciprocal: u64,
}

impl Divisor {
    // For any positive number.
    pub(crate) const fn new(divisor: u64) -> Self {
        let shift = divisor.leading_zeros();
        let shifted = divisor << shift;
        Divisor { shifted, shift, reciprocal: (u128::MAX / shifted as u128) as u64 }
    }

    #[inline]
    pub(crate) fn div_rem(self, x: u64) -> (u64, u64) {
        self.divide_shifted(u128::from(x) << (self.shift % 64))
    }

    // The product of two residues.
    #[inline]
    pub(crate) fn times(self, a: u64, b: u64) -> u64 {
        self.divide_shifted(u128::from(a) * u128::from(b << self.shift)).1
    }

    #[inline]
    fn divide_shifted(self, x: u128) -> (u64, u64) {
        let estimate = ((x >> 64) * u128::from(self.reciprocal)).wrapping_add(x);
        let guess = ((estimate >> 64) as u64).wrapping_add(1);
        let rest = (x as u64).wrapping_sub(guess.wrapping_mul(self.shifted));
        // The guess is often one too large, and seldom one too small.
        let excess = u64::from(rest > estimate as u64);
        let quotient = guess.wrapping_sub(excess);
        let rest = rest.wrapping_add(self.shifted & excess.wrapping_neg());
        if rest < self.shifted {
            (quotient, rest >> self.shift)
        } else {
            (quotient + 1, (rest - self.shifted) >> self.shift)
        }
    }
}
