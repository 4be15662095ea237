//! Formal power series, as slices of coefficients from the constant term up. Each function doubles
//! the known terms by Newton's method, on products that wrap around where nothing is needed.

#[cfg(test)]
mod tests;

use super::convolution::{convolution, cyclic_convolution};
use crate::numbers::integer::{Integer, to_word};
use crate::numbers::{Modular, Modulus};

/// The first `n` terms of `1 / f`, in O(n log n). Panics unless `f[0]` has an inverse.
///
/// ```
/// # use goishi::contest::*;
/// let f = [1, -1, -1].map(ModInt998244353::new);
/// assert_eq!(series_inverse(&f, 6), [1, 1, 2, 3, 5, 8].map(ModInt998244353::new));
/// ```
#[track_caller]
pub fn series_inverse<M: Modulus>(f: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    let mut inverse = vec![constant_term(f).inv()];
    while inverse.len() < n {
        double_inverse(f, &mut inverse);
    }
    inverse.truncate(n);
    inverse
}

/// The first `n` terms of `log f`, in O(n log n). Panics unless `f[0]` is 1 and every number below
/// `n` has an inverse.
///
/// ```
/// # use goishi::contest::*;
/// let f = [1, 6].map(ModInt998244353::new);
/// assert_eq!(series_log(&f, 4), [0, 6, -18, 72].map(ModInt998244353::new));
/// ```
#[track_caller]
pub fn series_log<M: Modulus>(f: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    let first = constant_term(f);
    assert!(first == Modular::from(1), "a series that starts with {} has no logarithm", first);
    let mut log = convolution(&times_index(f, n), &series_inverse(f, n));
    log.truncate(n);
    divide_by_index(&mut log[n.min(1)..], 1);
    log
}

/// The first `n` terms of `exp f`, in O(n log n). Panics unless `f[0]` is 0 and every number below
/// `n` has an inverse.
///
/// ```
/// # use goishi::contest::*;
/// let f = [0, 6].map(ModInt998244353::new);
/// assert_eq!(series_exp(&f, 4), [1, 6, 18, 36].map(ModInt998244353::new));
/// ```
#[track_caller]
pub fn series_exp<M: Modulus>(f: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    let first = constant_term(f);
    assert!(first.is_zero(), "a series that starts with {} has no exponential", first);
    let slope = times_index(f, n);
    let mut exp = vec![Modular::from(1)];
    let mut inverse = exp.clone();
    while exp.len() < n {
        let known = exp.len();
        if known > 1 {
            double_inverse(&exp, &mut inverse);
        }
        // The low half of exp * x f' is x exp', so the high half is the rest of the wrapped
        // product.
        let mut high = cyclic_convolution(&exp, &slope[..known], known);
        high.iter_mut().zip(times_index(&exp, known)).for_each(|(sum, low)| *sum -= low);
        // The next terms of f - log exp.
        let mut error = cyclic_convolution(&high, &inverse, 2 * known);
        error.truncate(known.min(n - known));
        error.iter_mut().zip(&slope[known..]).for_each(|(sum, term)| *sum += term);
        divide_by_index(&mut error, known);
        exp.extend(&cyclic_convolution(&exp, &error, 2 * known)[..error.len()]);
    }
    exp.truncate(n);
    exp
}

/// The first `n` terms of `f` to the power `exponent`, in O(n log n). The modulus must be a prime
/// of at least `n`.
///
/// ```
/// # use goishi::contest::*;
/// let f = [0, 2, 1].map(ModInt998244353::new);
/// assert_eq!(series_pow(&f, 2, 6), [0, 0, 4, 4, 1, 0].map(ModInt998244353::new));
/// ```
#[track_caller]
pub fn series_pow<M: Modulus>(
    f: &[Modular<M>],
    exponent: impl Integer,
    n: usize,
) -> Vec<Modular<M>> {
    let exponent = to_word("exponent", exponent, 0, 64);
    if exponent == 0 {
        return series_exp(&[], n);
    }
    let mut power = vec![Modular::ZERO; n];
    let lowest = f.iter().position(|term| !term.is_zero()).unwrap_or(n);
    let shift = (lowest as u64).saturating_mul(exponent).min(n as u64) as usize;
    if shift < n {
        let monic = scaled(&f[lowest..], f[lowest].inv());
        let log = scaled(&series_log(&monic, n - shift), Modular::from(exponent));
        let exp = series_exp(&log, n - shift);
        power[shift..].copy_from_slice(&scaled(&exp, f[lowest].pow(exponent)));
    }
    power
}

/// The quotient and the remainder of two polynomials, both without zeros at the end, in
/// O(n log n). Panics if `divisor` is zero, or its leading coefficient has no inverse.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let (quotient, rest) = divide_polynomials(&[1, 0, 1].map(Mint::new), &[1, 1].map(Mint::new));
/// assert_eq!(quotient, [-1, 1].map(Mint::new));
/// assert_eq!(rest, [Mint::new(2)]);
/// ```
#[track_caller]
pub fn divide_polynomials<M: Modulus>(
    dividend: &[Modular<M>],
    divisor: &[Modular<M>],
) -> (Vec<Modular<M>>, Vec<Modular<M>>) {
    let (dividend, divisor) = (trimmed(dividend), trimmed(divisor));
    assert!(!divisor.is_empty(), "cannot divide by the zero polynomial");
    // Read from the top, the quotient is one of series.
    let len = (dividend.len() + 1).saturating_sub(divisor.len());
    let from_top = |f: &[Modular<M>]| f.iter().rev().take(len.max(1)).copied().collect::<Vec<_>>();
    let mut quotient = convolution(&from_top(dividend), &series_inverse(&from_top(divisor), len));
    quotient.truncate(len);
    quotient.reverse();
    let mut rest = prefix(dividend, divisor.len() - 1).to_vec();
    let product = convolution(prefix(&quotient, rest.len()), divisor);
    rest.iter_mut().zip(product).for_each(|(term, part)| *term -= part);
    rest.truncate(trimmed(&rest).len());
    (quotient, rest)
}

fn double_inverse<M: Modulus>(f: &[Modular<M>], inverse: &mut Vec<Modular<M>>) {
    let known = inverse.len();
    let product = cyclic_convolution(prefix(f, 2 * known), inverse, 2 * known);
    let excess = cyclic_convolution(&product[known..], inverse, 2 * known);
    inverse.extend(excess[..known].iter().map(|&term| -term));
}

// The first `n` terms of x f'.
fn times_index<M: Modulus>(f: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    (0..n).map(|i| f.get(i).map_or(Modular::ZERO, |term| term * i)).collect()
}

// Divides the terms by `first`, `first + 1` and so on, with one inversion.
#[track_caller]
fn divide_by_index<M: Modulus>(terms: &mut [Modular<M>], first: usize) {
    let mut product = Modular::<M>::from(1);
    for (i, term) in terms.iter_mut().enumerate() {
        *term *= product;
        product *= first + i;
    }
    let mut inverse = product.inv();
    for (i, term) in terms.iter_mut().enumerate().rev() {
        *term *= inverse;
        inverse *= first + i;
    }
}

fn constant_term<M: Modulus>(f: &[Modular<M>]) -> Modular<M> {
    f.first().copied().unwrap_or_default()
}

fn scaled<M: Modulus>(f: &[Modular<M>], factor: Modular<M>) -> Vec<Modular<M>> {
    f.iter().map(|term| term * factor).collect()
}

pub(super) fn prefix<T>(f: &[T], len: usize) -> &[T] {
    &f[..len.min(f.len())]
}

fn trimmed<M: Modulus>(f: &[Modular<M>]) -> &[Modular<M>] {
    &f[..f.iter().rposition(|term| !term.is_zero()).map_or(0, |last| last + 1)]
}
