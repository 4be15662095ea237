use std::iter::{Product, Sum};
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

use super::BigInt;

impl Neg for BigInt {
    type Output = BigInt;
    fn neg(self) -> BigInt {
        BigInt::signed(!self.is_negative, self.limbs)
    }
}

impl Neg for &BigInt {
    type Output = BigInt;
    fn neg(self) -> BigInt {
        -self.clone()
    }
}

// A reference is cloned, which costs no more than the cheapest operation.
macro_rules! big_operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $value:expr) => {
        impl<T: Into<BigInt>> $Op<T> for BigInt {
            type Output = BigInt;
            #[track_caller]
            fn $op(self, other: T) -> BigInt {
                let ($a, $b): (BigInt, BigInt) = (self, other.into());
                $value
            }
        }
        impl<T: Into<BigInt>> $Op<T> for &BigInt {
            type Output = BigInt;
            #[track_caller]
            fn $op(self, other: T) -> BigInt {
                self.clone().$op(other)
            }
        }
        impl<T: Into<BigInt>> $Assign<T> for BigInt {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = std::mem::take(self).$op(other);
            }
        }
    };
}
big_operator!(Add add AddAssign add_assign |a, b| a.plus(b));
big_operator!(Sub sub SubAssign sub_assign |a, b| a.plus(-b));
big_operator!(Mul mul MulAssign mul_assign |a, b| a.times(&b));
big_operator!(Div div DivAssign div_assign |a, b| a.div_rem(&b).0);
big_operator!(Rem rem RemAssign rem_assign |a, b| a.div_rem(&b).1);

impl<T: Into<BigInt>> Sum<T> for BigInt {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<T: Into<BigInt>> Product<T> for BigInt {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        // Factors of like lengths are joined first: one by one, the time would be quadratic.
        let mut parts: Vec<BigInt> = Vec::new();
        for mut factor in factors.map(T::into) {
            while parts.last().map_or(false, |last| last.limbs.len() <= 2 * factor.limbs.len()) {
                factor *= parts.pop().unwrap_or_default();
            }
            parts.push(factor);
        }
        parts.into_iter().rfold(Self::new(1), Mul::mul)
    }
}
