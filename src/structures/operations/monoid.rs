use super::Bounded;
use crate::numbers::{Integer, gcd};
use std::iter::Product;
use std::marker::PhantomData;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not};

/// An operation for [`Segtree`](crate::structures::Segtree) and
/// [`SparseTable`](crate::structures::SparseTable). It need not commute. Writing `a·b` for
/// `binary_operation(a, b)` and `e` for `identity()`, it must obey `(a·b)·c = a·(b·c)` and `e·a =
/// a·e = a`.
///
/// ```
/// # use goishi::contest::*;
/// struct Xor;
/// impl Monoid for Xor {
///     type S = u32;
///     fn identity() -> u32 { 0 }
///     fn binary_operation(a: &u32, b: &u32) -> u32 { a ^ b }
/// }
/// assert_eq!(Segtree::<Xor>::from(vec![1, 3, 4]).prod(..2), 2);
/// ```
pub trait Monoid {
    /// The type of the elements.
    type S: Clone;
    /// The product of no elements.
    fn identity() -> Self::S;
    /// The product of `a`, on the left, and `b`.
    fn binary_operation(a: &Self::S, b: &Self::S) -> Self::S;
}

/// The sum of integers, floats or modular integers. The sum of every range must fit in `T`.
pub struct Additive<T>(PhantomData<T>);

impl<T: Copy + Default + Add<Output = T>> Monoid for Additive<T> {
    type S = T;

    fn identity() -> T {
        T::default()
    }

    fn binary_operation(a: &T, b: &T) -> T {
        *a + *b
    }
}

/// The product of integers, floats or modular integers. That of every range must fit in `T`.
pub struct Multiplicative<T>(PhantomData<T>);

impl<T: Copy + Product + Mul<Output = T>> Monoid for Multiplicative<T> {
    type S = T;

    fn identity() -> T {
        std::iter::empty::<T>().product()
    }

    fn binary_operation(a: &T, b: &T) -> T {
        *a * *b
    }
}

/// The minimum of [`Bounded`] values; that of none is the greatest, such as `i64::MAX`.
pub struct Min<T>(PhantomData<T>);

impl<T: Bounded> Monoid for Min<T> {
    type S = T;

    fn identity() -> T {
        T::GREATEST
    }

    fn binary_operation(a: &T, b: &T) -> T {
        if *b < *a { *b } else { *a }
    }
}

/// The maximum of [`Bounded`] values; that of none is the least, such as `i64::MIN`.
pub struct Max<T>(PhantomData<T>);

impl<T: Bounded> Monoid for Max<T> {
    type S = T;

    fn identity() -> T {
        T::LEAST
    }

    fn binary_operation(a: &T, b: &T) -> T {
        if *b < *a { *a } else { *b }
    }
}

/// The greatest common divisor of integers that are not negative; that of none is 0.
pub struct Gcd<T>(PhantomData<T>);

impl<T: Integer> Monoid for Gcd<T> {
    type S = T;

    fn identity() -> T {
        T::ZERO
    }

    fn binary_operation(a: &T, b: &T) -> T {
        gcd(*a, *b)
    }
}

/// The `^` of integers or `bool`s.
pub struct BitwiseXor<T>(PhantomData<T>);

impl<T: Copy + Default + BitXor<Output = T>> Monoid for BitwiseXor<T> {
    type S = T;

    fn identity() -> T {
        T::default()
    }

    fn binary_operation(a: &T, b: &T) -> T {
        *a ^ *b
    }
}

/// The `|` of integers or `bool`s.
pub struct BitwiseOr<T>(PhantomData<T>);

impl<T: Copy + Default + BitOr<Output = T>> Monoid for BitwiseOr<T> {
    type S = T;

    fn identity() -> T {
        T::default()
    }

    fn binary_operation(a: &T, b: &T) -> T {
        *a | *b
    }
}

/// The `&` of integers or `bool`s; that of none has every bit set.
pub struct BitwiseAnd<T>(PhantomData<T>);

impl<T: Copy + Default + BitAnd<Output = T> + Not<Output = T>> Monoid for BitwiseAnd<T> {
    type S = T;

    fn identity() -> T {
        !T::default()
    }

    fn binary_operation(a: &T, b: &T) -> T {
        *a & *b
    }
}

/// Joins texts: it shows every element that is misplaced, missed or taken twice.
#[cfg(test)]
pub(crate) struct Concat;

#[cfg(test)]
impl Monoid for Concat {
    type S = Vec<u8>;

    fn identity() -> Vec<u8> {
        Vec::new()
    }

    fn binary_operation(a: &Vec<u8>, b: &Vec<u8>) -> Vec<u8> {
        [&a[..], b].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use std::cmp::Reverse;

    fn fold<M: Monoid>(values: &[M::S]) -> M::S {
        values.iter().fold(M::identity(), |product, x| M::binary_operation(&product, x))
    }

    #[test]
    fn each_folds_from_its_identity() {
        assert_eq!(fold::<Multiplicative<i32>>(&[2, -3, 4]), -24);
        assert_eq!(fold::<Multiplicative<StaticModInt<7>>>(&[3.into(), 4.into()]).val(), 5);
        assert_eq!(fold::<Gcd<u32>>(&[12, 0, 18]), 6);
        assert_eq!(fold::<BitwiseXor<u8>>(&[5, 6]), 3);
        assert_eq!(fold::<BitwiseOr<u8>>(&[5, 6]), 7);
        assert_eq!(fold::<BitwiseAnd<i8>>(&[-3, -2]), -4);
        assert_eq!(fold::<Max<f64>>(&[-1e300, f64::MIN]), -1e300);
        assert_eq!(fold::<Min<f32>>(&[]), f32::INFINITY);
        assert_eq!(fold::<Min<(u8, i8, u8)>>(&[(255, 127, 9), (255, 127, 4)]), (255, 127, 4));
        let first_greatest = fold::<Max<_>>(&[(0u8, Reverse(1)), (0, Reverse(2))]);
        assert_eq!(first_greatest, (0, Reverse(1)));
    }
}
