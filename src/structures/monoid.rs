use crate::numbers::Integer;
use std::marker::PhantomData;
use std::ops::Add;

/// An operation for [`Segtree`](super::Segtree) and [`SparseTable`](super::SparseTable). It need
/// not commute. Writing `a·b` for `binary_operation(a, b)` and `e` for `identity()`, it must obey
/// `(a·b)·c = a·(b·c)` and `e·a = a·e = a`.
///
/// ```
/// # use goishi::prelude::*;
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

/// The minimum of integers; that of none is `T::MAX`.
pub struct Min<T>(PhantomData<T>);

impl<T: Integer> Monoid for Min<T> {
    type S = T;

    fn identity() -> T {
        T::MAX
    }

    fn binary_operation(a: &T, b: &T) -> T {
        (*a).min(*b)
    }
}

/// The maximum of integers; that of none is `T::MIN`.
pub struct Max<T>(PhantomData<T>);

impl<T: Integer> Monoid for Max<T> {
    type S = T;

    fn identity() -> T {
        T::MIN
    }

    fn binary_operation(a: &T, b: &T) -> T {
        (*a).max(*b)
    }
}

/// Joins texts: it shows every element that is misplaced, missed or taken twice.
#[cfg(test)]
pub(super) struct Concat;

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
