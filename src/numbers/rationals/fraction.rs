use std::cmp::Ordering;
use std::convert::TryFrom;
use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use crate::io::{Printable, Printer};
use crate::numbers::gcd;

/// A rational number in lowest terms, with a positive denominator. It prints as `-2/3`, or as `5`
/// if it is whole. An `i64` may stand to the right of an operator.
///
/// Comparisons are exact and O(1). Arithmetic costs a gcd, and panics on a division by zero or if
/// the result, in lowest terms, does not fit two `i64`s.
///
/// ```
/// # use goishi::contest::*;
/// let sum = Fraction::new(1, 6) + Fraction::new(-2, -4);
/// assert_eq!((sum.numerator(), sum.denominator()), (2, 3));
/// assert!(sum < Fraction::from(1));
/// assert_eq!((sum * -2).floor(), -2);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: i64,
    denominator: i64,
}

impl Fraction {
    /// `numerator / denominator`. Panics if the denominator is 0.
    #[track_caller]
    pub fn new(numerator: i64, denominator: i64) -> Self {
        Self::in_lowest_terms(numerator.into(), denominator.into())
    }

    /// The numerator, which has the sign.
    pub fn numerator(self) -> i64 {
        self.numerator
    }

    /// The denominator, at least 1.
    pub fn denominator(self) -> i64 {
        self.denominator
    }

    /// The greatest integer that is not above it.
    pub fn floor(self) -> i64 {
        self.numerator.div_euclid(self.denominator)
    }

    /// The least integer that is not below it.
    pub fn ceil(self) -> i64 {
        self.floor() + i64::from(self.denominator > 1)
    }

    /// Its value as a float.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    fn wide(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.into())
    }

    #[track_caller]
    fn in_lowest_terms(top: i128, bottom: i128) -> Self {
        assert!(bottom != 0, "a fraction cannot have the denominator 0");
        let divisor = gcd(top, bottom) * bottom.signum();
        match (i64::try_from(top / divisor), i64::try_from(bottom / divisor)) {
            (Ok(numerator), Ok(denominator)) => Fraction { numerator, denominator },
            _ => panic!("the fraction {}/{} overflows", top / divisor, bottom / divisor),
        }
    }
}

impl From<i64> for Fraction {
    fn from(numerator: i64) -> Self {
        Fraction { numerator, denominator: 1 }
    }
}

impl From<&Fraction> for Fraction {
    fn from(value: &Fraction) -> Self {
        *value
    }
}

impl Default for Fraction {
    fn default() -> Self {
        Self::from(0)
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for Fraction {
    type Output = Self;
    #[track_caller]
    fn neg(self) -> Self {
        self * -1
    }
}

macro_rules! fraction_operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident $parts:expr) => {
        impl<T: Into<Fraction>> $Op<T> for Fraction {
            type Output = Self;
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let (top, bottom) = $parts(self.wide(), other.into().wide());
                Self::in_lowest_terms(top, bottom)
            }
        }
        impl<T: Into<Fraction>> $Assign<T> for Fraction {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = (*self).$op(other);
            }
        }
    };
}
fraction_operator!(Add add AddAssign add_assign |(a, b), (c, d)| (a * d + c * b, b * d));
fraction_operator!(Sub sub SubAssign sub_assign |(a, b), (c, d)| (a * d - c * b, b * d));
fraction_operator!(Mul mul MulAssign mul_assign |(a, b), (c, d)| (a * c, b * d));
fraction_operator!(Div div DivAssign div_assign |(a, b), (c, d)| (a * d, b * c));

impl<T: Into<Fraction>> Sum<T> for Fraction {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::from(0), Add::add)
    }
}

impl<T: Into<Fraction>> Product<T> for Fraction {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1), Mul::mul)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Printable for Fraction {
    fn print_to(&self, out: &mut Printer) {
        write!(out, "{}", self);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn small_fractions_match_floats() {
        let mut rng = Rng::new(1);
        let mut draw = || Fraction::new(rng.range(-9..=9), rng.choose(&[-1, 1]) * rng.range(1..=9));
        for _ in 0..2000 {
            let (a, b) = (draw(), draw());
            let (x, y) = (a.to_f64(), b.to_f64());
            let mut results = vec![(a + b, x + y), (a - b, x - y), (a * b, x * y), (-a, -x)];
            results.extend([([a, b].iter().sum(), x + y), ([a, b].iter().product(), x * y)]);
            results.extend((y != 0.0).then(|| (a / b, x / y)));
            for (exact, float) in results {
                assert!((exact.to_f64() - float).abs() < 1e-12);
                assert!(
                    exact.denominator() > 0 && gcd(exact.numerator(), exact.denominator()) == 1
                );
            }
            assert_eq!((a.partial_cmp(&b), a == b), (x.partial_cmp(&y), x == y));
            assert_eq!([a.floor(), a.ceil()], [x.floor() as i64, x.ceil() as i64]);
        }
        assert_eq!(format!("{:?}", [Fraction::new(4, -6), Fraction::new(10, 2)]), "[-2/3, 5]");
    }

    #[test]
    fn only_the_result_has_to_fit() {
        let (max, min) = (i64::MAX, i64::MIN);
        assert!(Fraction::new(max - 2, max - 1) < Fraction::new(max - 1, max));
        assert_eq!(Fraction::new(min, max) - Fraction::new(-1, max), Fraction::from(-1));
        assert_panics("the fraction 9223372036854775808/1 overflows", || -Fraction::from(min));
        assert_panics("the denominator 0", || Fraction::from(1) / 0);
    }
}
