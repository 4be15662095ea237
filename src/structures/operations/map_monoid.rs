use super::{Additive, Bounded, Max, Min, Monoid};
use std::convert::TryFrom;
use std::marker::PhantomData;
use std::ops::{Add, Mul};

/// Maps that a [`LazySegtree`](crate::structures::LazySegtree) applies to ranges. They need not
/// commute. Writing `f(x)` for `mapping(f, x)` and `·` for the monoid's operation, they must obey:
///
/// - `identity_map()(x) = x`
/// - `composition(f, g)(x) = f(g(x))`
/// - `scaled(f, n)(x₁·…·xₙ) = f(x₁)·…·f(xₙ)` for n ≥ 1
///
/// ```
/// # use goishi::contest::*;
/// struct Multiply;
/// impl MapMonoid for Multiply {
///     type M = Additive<i64>;
///     type F = i64;
///     fn identity_map() -> i64 { 1 }
///     fn mapping(f: &i64, sum: &i64) -> i64 { f * sum }
///     fn composition(f: &i64, g: &i64) -> i64 { f * g }
/// }
/// let mut tree = LazySegtree::<Multiply>::from(vec![1, 2, 3]);
/// tree.apply_range(1.., 10);
/// assert_eq!(tree.prod(..), 51);
/// ```
pub trait MapMonoid {
    /// The elements and their operation.
    type M: Monoid;
    /// The type of the maps.
    type F: Clone;
    /// The map that changes nothing.
    fn identity_map() -> Self::F;
    /// `f` applied to `x`.
    fn mapping(f: &Self::F, x: &<Self::M as Monoid>::S) -> <Self::M as Monoid>::S;
    /// The map that applies `g`, then `f`.
    fn composition(f: &Self::F, g: &Self::F) -> Self::F;
    /// What `f` does to the product of `len` elements; by default, what it does to one. Overriding
    /// it spares the elements from carrying their count.
    fn scaled(f: &Self::F, _len: usize) -> Self::F {
        f.clone()
    }
}

/// Adds to each element of a range, under [`Additive`] (but not of floats), [`Min`], [`Max`] or
/// another monoid with [`Amounts`].
/// Under `Min`, `T::MAX` counts as infinite and stays; so does a negative `T::MIN` under `Max`.
/// The amounts that an element receives in a row must add up within `T`.
pub struct RangeAdd<M>(PhantomData<M>);

/// Assigns to each element of a range, under the monoids of [`RangeAdd`]. Its tree has
/// [`assign_range`](crate::structures::LazySegtree::assign_range); the map itself is `Some(value)`.
pub struct RangeAssign<M>(PhantomData<M>);

/// A monoid without maps, for a structure that takes a [`MapMonoid`] where none is applied.
///
/// ```
/// # use goishi::contest::*;
/// let mut list = Sequence::<Unmapped<Additive<u64>>>::from(vec![1, 2, 3]);
/// list.reverse(..);
/// assert_eq!(list.prod(..2), 5);
/// ```
pub struct Unmapped<M>(PhantomData<M>);

impl<M: Monoid> MapMonoid for Unmapped<M> {
    type M = M;
    type F = ();

    fn identity_map() {}

    fn mapping(_: &(), x: &M::S) -> M::S {
        x.clone()
    }

    fn composition(_: &(), _: &()) {}
}

/// Opens a monoid to [`RangeAssign`] and [`RangeAdd`]. For the latter, adding `f` to each of `n`
/// elements must add `repeated(f, n)` to their product.
///
/// ```
/// # use goishi::contest::*;
/// struct Sum;
/// impl Monoid for Sum {
///     type S = f64;
///     fn identity() -> f64 { 0.0 }
///     fn binary_operation(a: &f64, b: &f64) -> f64 { a + b }
/// }
/// impl Amounts for Sum {}
/// let mut tree = LazySegtree::<RangeAdd<Sum>>::new(5);
/// tree.apply_range(1.., 0.5);
/// assert_eq!(tree.prod(..4), 1.5);
/// ```
pub trait Amounts: Monoid {
    /// The product of `len` copies of `x`, for `len` ≥ 1. The default takes O(log len) operations,
    /// which makes a tree slower by that factor.
    fn repeated(x: &Self::S, len: usize) -> Self::S {
        if len <= 1 {
            return x.clone();
        }
        let half = Self::repeated(x, len / 2);
        let even = Self::binary_operation(&half, &half);
        if len % 2 == 1 { Self::binary_operation(&even, x) } else { even }
    }

    /// Whether adding to `x` leaves it as it is.
    fn is_infinite(_x: &Self::S) -> bool {
        false
    }
}

impl<T: Copy + Default + Add<Output = T> + Mul<Output = T> + TryFrom<usize>> Amounts
    for Additive<T>
{
    fn repeated(x: &T, len: usize) -> T {
        // A narrow type may hold the product, as of zeros, though it cannot hold the count.
        T::try_from(len).map_or_else(
            |_| Self::repeated(x, len / 2) + Self::repeated(x, len - len / 2),
            |len| *x * len,
        )
    }
}

impl<T: Bounded> Amounts for Min<T> {
    fn repeated(x: &T, _len: usize) -> T {
        *x
    }

    fn is_infinite(x: &T) -> bool {
        *x == T::GREATEST
    }
}

impl<T: Bounded + Default> Amounts for Max<T> {
    fn repeated(x: &T, _len: usize) -> T {
        *x
    }

    fn is_infinite(x: &T) -> bool {
        *x == T::LEAST && T::LEAST < T::default()
    }
}

impl<T: Copy + Default + Add<Output = T>, M: Amounts<S = T>> MapMonoid for RangeAdd<M> {
    type M = M;
    type F = T;

    fn identity_map() -> T {
        T::default()
    }

    fn mapping(f: &T, x: &T) -> T {
        if M::is_infinite(x) { *x } else { *x + *f }
    }

    fn composition(f: &T, g: &T) -> T {
        *f + *g
    }

    fn scaled(f: &T, len: usize) -> T {
        M::repeated(f, len)
    }
}

impl<T: Copy, M: Amounts<S = T>> MapMonoid for RangeAssign<M> {
    type M = M;
    type F = Option<T>;

    fn identity_map() -> Option<T> {
        None
    }

    fn mapping(f: &Option<T>, x: &T) -> T {
        f.unwrap_or(*x)
    }

    fn composition(f: &Option<T>, g: &Option<T>) -> Option<T> {
        f.or(*g)
    }

    fn scaled(f: &Option<T>, len: usize) -> Option<T> {
        f.map(|value| M::repeated(&value, len))
    }
}

/// Maps each byte `x` to `a * x + b`. Neither these maps nor their monoid commute.
#[cfg(test)]
pub(crate) struct Affine;

#[cfg(test)]
impl MapMonoid for Affine {
    type M = super::monoid::Concat;
    type F = (u8, u8);

    fn identity_map() -> (u8, u8) {
        (1, 0)
    }

    fn mapping(&(a, b): &(u8, u8), text: &Vec<u8>) -> Vec<u8> {
        text.iter().map(|x| x.wrapping_mul(a).wrapping_add(b)).collect()
    }

    fn composition(&(a, b): &(u8, u8), &(c, d): &(u8, u8)) -> (u8, u8) {
        (a.wrapping_mul(c), a.wrapping_mul(d).wrapping_add(b))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::structures::LazySegtree;
    use crate::structures::bounds::any_range;

    fn check<A: MapMonoid<F: From<i64>, M: Monoid<S = i64>>>(
        change: fn(i64, i64) -> i64,
        fold: fn(&[i64]) -> i64,
    ) {
        let mut rng = Rng::new(1);
        for len in 0..20 {
            let mut values: Vec<_> = (0..len).map(|_| rng.below(99) as i64 - 50).collect();
            let mut tree = LazySegtree::<A>::from(values.clone());
            for _ in 0..40 {
                let (range, amount) = (any_range(&mut rng, len), rng.below(99) as i64 - 50);
                tree.apply_range(range.clone(), amount.into());
                values[range].iter_mut().for_each(|value| *value = change(*value, amount));
                let range = any_range(&mut rng, len);
                assert_eq!(tree.prod(range.clone()), fold(&values[range]));
            }
        }
    }

    #[test]
    fn every_pairing_agrees_with_a_plain_array() {
        let sum = |values: &[i64]| values.iter().sum();
        let min = |values: &[i64]| *values.iter().min().unwrap_or(&i64::MAX);
        let max = |values: &[i64]| *values.iter().max().unwrap_or(&i64::MIN);
        check::<RangeAdd<Additive<i64>>>(|x, f| x + f, sum);
        check::<RangeAdd<Min<i64>>>(|x, f| x + f, min);
        check::<RangeAdd<Max<i64>>>(|x, f| x + f, max);
        check::<RangeAssign<Additive<i64>>>(|_, f| f, sum);
        check::<RangeAssign<Min<i64>>>(|_, f| f, min);
        check::<RangeAssign<Max<i64>>>(|_, f| f, max);
    }

    #[test]
    fn a_monoid_of_ones_own_needs_no_method() {
        struct Sum;
        impl Monoid for Sum {
            type S = i64;
            fn identity() -> i64 {
                0
            }
            fn binary_operation(a: &i64, b: &i64) -> i64 {
                a + b
            }
        }
        impl Amounts for Sum {}
        check::<RangeAdd<Sum>>(|x, f| x + f, |values| values.iter().sum());
        check::<RangeAssign<Sum>>(|_, f| f, |values| values.iter().sum());
    }

    #[test]
    fn infinity_stays_but_an_unsigned_zero_does_not() {
        fn first_after_adding<A: MapMonoid>(amount: A::F) -> <A::M as Monoid>::S {
            let mut tree = LazySegtree::<A>::new(3);
            tree.apply_range(.., amount);
            tree.get(0)
        }
        assert_eq!(first_after_adding::<RangeAdd<Min<i32>>>(1), i32::MAX);
        assert_eq!(first_after_adding::<RangeAdd<Max<i32>>>(-1), i32::MIN);
        assert_eq!(first_after_adding::<RangeAdd<Max<u32>>>(1), 1);
    }

    #[test]
    fn a_range_may_be_longer_than_the_type_counts() {
        let mut tree = LazySegtree::<RangeAssign<Additive<u8>>>::new(1000);
        tree.apply_range(.., Some(0));
        tree.assign_range(500..700, 1);
        assert_eq!(tree.prod(1..), 200);
    }
}
