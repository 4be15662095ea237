//! Moving a polynomial along the x axis, given its coefficients or its values at 0, 1, 2 and so on.

use super::convolution::{convolution, correlation};
use super::terms::{divide_each, multiply_by_powers};
use crate::numbers::{Binomials, Modular, Modulus};

/// The coefficients of `f(x + shift)`, in O(n log n). Panics if the modulus has a prime factor
/// below n.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// assert_eq!(taylor_shift(&[0, 0, 1].map(Mint::new), 3), [9, 6, 1].map(Mint::new));
/// ```
#[track_caller]
pub fn taylor_shift<M: Modulus>(f: &[Modular<M>], shift: impl Into<Modular<M>>) -> Vec<Modular<M>> {
    let n = f.len();
    let table = Binomials::<Modular<M>>::new(n.saturating_sub(1));
    // A shift is the exponential of the derivative, which only moves the terms f[i] * i! down.
    let from_top: Vec<_> = (0..n).rev().map(|i| f[i] * table.factorial(i)).collect();
    let mut exp: Vec<_> = (0..n).map(|i| table.inverse_factorial(i)).collect();
    multiply_by_powers(&mut exp, shift.into());
    let sums = convolution(&from_top, &exp);
    (0..n).map(|i| sums[n - 1 - i] * table.inverse_factorial(i)).collect()
}

/// The value at `x` of the polynomial of least degree that has `values` at 0, 1, 2 and so on, in
/// O(n). Panics if the modulus has a prime factor below the number of values.
///
/// ```
/// # use goishi::contest::*;
/// let sums_of_squares = [0, 1, 5, 14].map(ModInt998244353::new);
/// assert_eq!(extrapolate(&sums_of_squares, 100).val(), 338350);
/// ```
#[track_caller]
pub fn extrapolate<M: Modulus>(values: &[Modular<M>], x: impl Into<Modular<M>>) -> Modular<M> {
    let x = x.into();
    // Lagrange's formula, in which each term has the factors x - j for all j but its own.
    let mut sum = Modular::ZERO;
    let mut earlier_factors = Modular::<M>::from(1);
    for (i, weight) in lagrange_weights(values).iter().enumerate() {
        sum = sum * (x - i) + weight * earlier_factors;
        earlier_factors *= x - i;
    }
    sum
}

/// [`extrapolate`] at `count` places from `start` on, in O(n log n) for n values and places. The
/// modulus must be a prime, and at least the number of values.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// assert_eq!(shift_samples(&[0, 1, 4].map(Mint::new), 9, 2), [81, 100].map(Mint::new));
/// ```
#[track_caller]
pub fn shift_samples<M: Modulus>(
    values: &[Modular<M>],
    start: impl Into<Modular<M>>,
    count: usize,
) -> Vec<Modular<M>> {
    let n = values.len();
    let start = start.into();
    // The gaps between a place and the samples are a window of consecutive numbers. A window with
    // a zero belongs to a sample, whose value is known, so any number may stand for the zero.
    let least = start + 1 - n;
    let gap = |i: usize| Modular::reduced((least + i).val().max(1));
    let mut inverses = vec![Modular::from(1); n + count];
    divide_each(&mut inverses, gap);
    let mut weights = lagrange_weights(values);
    weights.reverse();
    let mut sums = correlation(&inverses[..(n + count).max(1) - 1], &weights);
    sums.truncate(count);
    let mut product: Modular<M> = (0..n).map(gap).product();
    for (i, sum) in sums.iter_mut().enumerate() {
        *sum = values.get((start + i).val() as usize).copied().unwrap_or(*sum * product);
        product *= gap(i + n) * inverses[i];
    }
    sums
}

/// Each value over the product of its gaps to the other samples.
#[track_caller]
fn lagrange_weights<M: Modulus>(values: &[Modular<M>]) -> Vec<Modular<M>> {
    let last = values.len().saturating_sub(1);
    let table = Binomials::<Modular<M>>::new(last);
    let weight = |(i, value): (usize, &Modular<M>)| {
        let size = value * table.inverse_factorial(i) * table.inverse_factorial(last - i);
        if (last - i) % 2 == 0 { size } else { -size }
    };
    values.iter().enumerate().map(weight).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use crate::numbers::polynomials::testing::value_at;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::random::Rng;

    #[test]
    fn shifts_match_the_values() {
        let mut rng = Rng::new(1);
        for n in 0..=23 {
            let f = residues::<23>(&mut rng, n);
            let at = |x: usize| value_at(&f, x.into());
            let values = Vec::from_iter((0..n).map(at));
            let [shift, count] = [23, 50].map(|bound| rng.below(bound));
            let shifted = taylor_shift(&f, shift);
            assert!((0..23).all(|x| value_at(&shifted, x.into()) == at(x + shift)));
            assert!((0..30).all(|x| extrapolate(&values, x) == at(x)));
            for count in [0, count] {
                let expected = Vec::from_iter((shift..shift + count).map(at));
                assert_eq!(shift_samples(&values, shift, count), expected);
            }
        }
        assert_panics("23! has no inverse", || extrapolate(&[StaticModInt::<23>::ONE; 24], 5));
    }
}
