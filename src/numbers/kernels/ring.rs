use super::lanes::Lanes;

/// Arithmetic without division, modulo a number m below 2^30. Four times m fits a lane, so sums
/// need not be reduced at once.
#[derive(Clone, Copy)]
pub(crate) struct Ring {
    pub(crate) modulus: u32,
    /// 2^96 / m, rounded up.
    reciprocal: u128,
    one: Factor,
    two_to_32: Factor,
}

/// A residue with `value * 2^32 / m`, which makes multiplying by it cheap: Shoup's method.
#[derive(Clone, Copy, Default)]
pub(crate) struct Factor {
    pub(crate) value: u32,
    quotient: u32,
}

impl Ring {
    pub(crate) fn new(modulus: u32) -> Option<Self> {
        let reciprocal = (1 << 96) / u128::from(modulus) + 1;
        let mut ring =
            Ring { modulus, reciprocal, one: Factor::default(), two_to_32: Factor::default() };
        ring.one = ring.factor(1 % modulus);
        ring.two_to_32 = ring.factor(modulus.wrapping_neg() % modulus);
        Some(ring).filter(|_| modulus < 1 << 30)
    }

    pub(crate) fn factor(self, value: u32) -> Factor {
        Factor { value, quotient: ((u128::from(value) * self.reciprocal) >> 64) as u32 }
    }

    /// The product, below m.
    pub(crate) fn times(self, x: u32, factor: Factor) -> u32 {
        let quotient = (u64::from(x) * u64::from(factor.quotient)) >> 32;
        let rest = u64::from(x) * u64::from(factor.value) - quotient * u64::from(self.modulus);
        rest.min(rest.wrapping_sub(self.modulus.into())) as u32
    }

    /// The products, below 2m.
    #[inline(always)]
    pub(crate) fn scale<L: Lanes>(self, x: L, factor: Factor) -> L {
        let quotient = L::high(L::add_product(L::wide_zero(), x, L::splat(factor.quotient)));
        x.mul(L::splat(factor.value)).sub(quotient.mul(L::splat(self.modulus)))
    }

    /// From below 4m to below 2m.
    #[inline(always)]
    pub(crate) fn shrink<L: Lanes>(self, x: L) -> L {
        x.least(x.sub(L::splat(2 * self.modulus)))
    }

    /// From below 2m to below m.
    #[inline(always)]
    pub(crate) fn settle<L: Lanes>(self, x: L) -> L {
        x.least(x.sub(L::splat(self.modulus)))
    }

    /// From 64 bits to below 2m.
    #[inline(always)]
    pub(crate) fn narrow<L: Lanes>(self, sums: L::Wide) -> L {
        let high = self.scale(L::high(sums), self.two_to_32);
        self.shrink(high.add(self.scale(L::low(sums), self.one)))
    }
}
