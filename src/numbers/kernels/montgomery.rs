/// Arithmetic modulo an odd u64 without division: x is kept as x * 2^64.
#[derive(Clone, Copy)]
pub(crate) struct Montgomery {
    modulus: u64,
    inverse: u64,
    pub(crate) one: u64,
}

/// The inverse of an odd number modulo 2^64. Each of Newton's steps doubles the right bits.
pub(crate) fn wrapping_inverse(odd: u64) -> u64 {
    (0..5).fold(odd, |x, _| x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x))))
}

impl Montgomery {
    pub(crate) fn new(modulus: u64) -> Self {
        Montgomery {
            modulus,
            inverse: wrapping_inverse(modulus),
            one: modulus.wrapping_neg() % modulus,
        }
    }

    pub(crate) fn encode(self, x: u64) -> u64 {
        ((u128::from(x) << 64) % u128::from(self.modulus)) as u64
    }

    pub(crate) fn decode(self, x: u64) -> u64 {
        self.times(x, 1)
    }

    pub(crate) fn plus(self, a: u64, b: u64) -> u64 {
        self.minus(a, self.modulus - b)
    }

    pub(crate) fn pow(self, base: u64, exponent: u64) -> u64 {
        // Every step multiplies, since a branch on each bit would be mispredicted half of the time.
        let mut result = self.one;
        let mut square = base;
        for bit in 0..64 - exponent.leading_zeros() {
            result = self.times(result, if exponent >> bit & 1 == 1 { square } else { self.one });
            square = self.times(square, square);
        }
        result
    }

    pub(crate) fn minus(self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.modulus } else { 0 })
    }

    pub(crate) fn times(self, a: u64, b: u64) -> u64 {
        let product = u128::from(a) * u128::from(b);
        let multiple =
            u128::from((product as u64).wrapping_mul(self.inverse)) * u128::from(self.modulus);
        self.minus((product >> 64) as u64, (multiple >> 64) as u64)
    }
}
