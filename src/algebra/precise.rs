//! Numbers of about 32 digits, each the sum of a float and of what rounding took from it. The
//! error of a float sum or product is itself a float, which Knuth's and Dekker's formulas find.

use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};

/// An integer of three such limbs fits an `i128`, and each limb fits a float.
pub(crate) const LIMB_BITS: u32 = 43;

/// Each operation is good to 10^-31 of its result, so integers below 2^100 stay exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Precise {
    high: f64,
    low: f64,
}

/// The limbs of `value`, the least first. Only the last has a sign.
pub(crate) fn limbs(value: i128) -> [i64; 3] {
    let mask = (1 << LIMB_BITS) - 1;
    [value as i64 & mask, (value >> LIMB_BITS) as i64 & mask, (value >> (2 * LIMB_BITS)) as i64]
}

impl Precise {
    /// The integer or short decimal that `value` was read from, if it looks like one.
    pub(crate) fn as_written(value: f64) -> Option<Self> {
        if value.abs() <= (1u64 << 53) as f64 && value == value.round() {
            return Some(value.into());
        }
        // A computed float is unlikely to have as few as 13 digits.
        let scales = std::iter::successors(Some(10.0), |scale| Some(scale * 10.0)).take(12);
        let scale = scales.take_while(|scale| value.abs() * scale < 1e13).last()?;
        let digits = (value * scale).round();
        (digits / scale == value).then(|| Self::from(digits) / Self::from(scale))
    }

    #[inline]
    pub(crate) fn rounded(self) -> f64 {
        self.high
    }

    /// The square root, or zero for a negative number.
    pub(crate) fn root(self) -> Self {
        if self.high <= 0.0 {
            return Self::default();
        }
        let guess = self.high.sqrt();
        Self::corrected(guess, (self - Self::product_of(guess, guess)).high / (2.0 * guess))
    }

    #[inline]
    pub(crate) fn product_of(a: f64, b: f64) -> Self {
        // Halves of 26 bits multiply without rounding.
        let halves = |x: f64| {
            let spread = x * f64::from((1 << 27) + 1);
            let upper = spread - (spread - x);
            (upper, x - upper)
        };
        let (a_upper, a_lower) = halves(a);
        let (b_upper, b_lower) = halves(b);
        let high = a * b;
        let most = a_upper * b_upper - high + a_upper * b_lower + a_lower * b_upper;
        Precise { high, low: most + a_lower * b_lower }
    }

    #[inline]
    fn sum_of(a: f64, b: f64) -> Self {
        let high = a + b;
        let from_b = high - a;
        Precise { high, low: (a - (high - from_b)) + (b - from_b) }
    }

    // `sum_of`, where the first is the larger.
    #[inline]
    fn corrected(guess: f64, correction: f64) -> Self {
        let high = guess + correction;
        Precise { high, low: correction - (high - guess) }
    }
}

impl From<f64> for Precise {
    #[inline]
    fn from(high: f64) -> Self {
        Precise { high, low: 0.0 }
    }
}

impl From<i128> for Precise {
    #[inline]
    fn from(value: i128) -> Self {
        let [low, middle, high] = limbs(value);
        let base = (1u64 << LIMB_BITS) as f64;
        Self::sum_of(high as f64 * base * base, middle as f64 * base) + Self::from(low as f64)
    }
}

impl Add for Precise {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        let highs = Self::sum_of(self.high, other.high);
        let lows = Self::sum_of(self.low, other.low);
        let most = Self::corrected(highs.high, highs.low + lows.high);
        Self::corrected(most.high, most.low + lows.low)
    }
}

impl Neg for Precise {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Precise { high: -self.high, low: -self.low }
    }
}

impl Sub for Precise {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Precise {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        let most = Self::product_of(self.high, other.high);
        Self::corrected(most.high, most.low + (self.high * other.low + self.low * other.high))
    }
}

impl Div for Precise {
    type Output = Self;
    #[inline]
    fn div(self, other: Self) -> Self {
        let guess = self.high / other.high;
        Self::corrected(guess, (self - other * Self::from(guess)).high / other.high)
    }
}

impl Sum for Precise {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::any_i64;
    use crate::random::Rng;

    #[test]
    fn matches_integers_of_a_hundred_bits() {
        let mut rng = Rng::new(1);
        let integer = |x: Precise| x.high as i128 + x.low as i128;
        for _ in 0..2000 {
            let [a, b, c] = [(); 3].map(|_| i128::from(any_i64(&mut rng) >> 14));
            let [x, y, z] = [a, b, c].map(Precise::from);
            assert_eq!(integer(x * y - Precise::from(a * c) + z), a * b - a * c + c);
            let large = Precise::from(a * b).root();
            let error = large * large - Precise::from((a * b).max(0));
            assert!(error.high.abs() <= 1e-30 * (x * y).high.abs());
            let divisor = Precise::from((b * c) | 1);
            assert!((x / divisor * divisor - x).high.abs() <= 1e-30 * x.high.abs());
        }
    }
}
