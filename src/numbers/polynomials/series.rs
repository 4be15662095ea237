//! Formal power series. Each function doubles the known terms by Newton's method, on products that
//! wrap around where nothing is needed. A series with a few nonzero terms is noticed, and takes
//! O(n).

#[cfg(test)]
mod tests;

use super::convolution::cyclic_convolution;
use super::sparse::Sparse;
use super::spectrum::Spectrum;
use super::terms::{divide_each, prefix, scaled, term, times_index};
use crate::numbers::integer::{Integer, to_word};
use crate::numbers::{Modular, Modulus, sqrt_mod};

/// The first `n` terms of `1 / f`, in O(n log n), or O(n) if `f` has a few nonzero terms. Panics
/// unless `f[0]` has an inverse.
///
/// ```
/// # use goishi::contest::*;
/// let f = [1, -1, -1].map(ModInt998244353::new);
/// assert_eq!(series_inverse(&f, 6), [1, 1, 2, 3, 5, 8].map(ModInt998244353::new));
/// ```
#[track_caller]
pub fn series_inverse<M: Modulus>(f: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    let mut inverse = vec![term(f, 0).inv()];
    if let Some(sparse) = Sparse::new(f, n) {
        return sparse.divide(&[1.into()], inverse[0], n);
    }
    while inverse.len() < n {
        double_inverse(f, &mut inverse);
    }
    inverse.truncate(n);
    inverse
}

/// The first `n` terms of `f / g`, in O(n log n), or O(n) if `g` has a few nonzero terms. Panics
/// unless `g[0]` has an inverse.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let odd = series_divide(&[1, 1].map(Mint::new), &[1, -2, 1].map(Mint::new), 4);
/// assert_eq!(odd, [1, 3, 5, 7].map(Mint::new));
/// ```
#[track_caller]
pub fn series_divide<M: Modulus>(f: &[Modular<M>], g: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    if let Some(sparse) = Sparse::new(g, n) {
        return sparse.divide(f, term(g, 0).inv(), n);
    }
    // Half of the inverse gives the low half of the quotient, and then the high half from the rest.
    let len = n.next_power_of_two();
    let half = len / 2;
    let inverse = Spectrum::new(&series_inverse(g, half), len);
    let mut quotient = Spectrum::new(prefix(f, half), len).times(&inverse, 0..half);
    let mut rest = cyclic_convolution(&quotient, prefix(g, n), len, half..n);
    rest.iter_mut().zip(half..).for_each(|(part, i)| *part = term(f, i) - *part);
    quotient.extend(Spectrum::new(&rest, len).times(&inverse, 0..n - half));
    quotient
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
    let first = term(f, 0);
    assert!(first == 1.into(), "a series that starts with {} has no logarithm", first);
    let mut log = series_divide(&times_index(f, n), f, n);
    divide_each(&mut log, |i| i.max(1).into());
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
    let first = term(f, 0);
    assert!(first.is_zero(), "a series that starts with {} has no exponential", first);
    if let (Some(zero), Some(sparse)) = (Sparse::new(&[], n), Sparse::new(f, n)) {
        return zero.solve(1.into(), &sparse, n);
    }
    let slope = times_index(f, n);
    let mut exp = vec![Modular::from(1)];
    let mut inverse = exp.clone();
    while exp.len() < n {
        let known = exp.len();
        let new = known.min(n - known);
        if known > 1 {
            double_inverse(&exp, &mut inverse);
        }
        // The low half of exp * x f' is x exp', so the high half is the rest of the wrapped
        // product.
        let mut high = cyclic_convolution(&exp, &slope[..known], known, 0..known);
        high.iter_mut().enumerate().for_each(|(i, sum)| *sum -= exp[i] * i);
        // The next terms of f - log exp.
        let mut error = cyclic_convolution(&high, &inverse, 2 * known, 0..new);
        error.iter_mut().zip(&slope[known..]).for_each(|(sum, term)| *sum += term);
        divide_each(&mut error, |i| (known + i).into());
        exp.extend(cyclic_convolution(&exp, &error, 2 * known, 0..new));
    }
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
        let monic = monic_power(&f[lowest..], exponent.into(), n - shift);
        power[shift..].copy_from_slice(&scaled(&monic, f[lowest].pow(exponent)));
    }
    power
}

/// The first `n` terms of a square root of `f`, if its first `n` terms have one, in O(n log n). The
/// modulus must be an odd prime.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let root = series_sqrt(&[1, -4].map(Mint::new), 4).unwrap();
/// assert_eq!(root, [1, -2, -2, -4].map(Mint::new));
/// assert_eq!(series_sqrt(&[0, 1].map(Mint::new), 2), None);
/// ```
#[track_caller]
pub fn series_sqrt<M: Modulus>(f: &[Modular<M>], n: usize) -> Option<Vec<Modular<M>>> {
    let lowest = match prefix(f, n).iter().position(|term| !term.is_zero()) {
        Some(lowest) if lowest % 2 == 1 => return None,
        Some(lowest) => lowest,
        None => return Some(vec![Modular::ZERO; n]),
    };
    let f = &f[lowest..];
    let len = n - lowest / 2;
    let half = Modular::<M>::from(2).inv();
    let mut root = vec![Modular::from(sqrt_mod(f[0].val(), M::get())?)];
    if let Some(sparse) = Sparse::new(&scaled(prefix(f, len), f[0].inv()), len) {
        // The recurrence divides by every place.
        if len as u64 <= M::get().into() {
            root = scaled(&sparse.solve(half, &sparse, len), root[0]);
        }
    }
    let mut inverse = vec![root[0].inv()];
    while root.len() < len {
        let known = root.len();
        if known > 1 {
            double_inverse(&root, &mut inverse);
        }
        // The low half of the square is that of f, so the wrapped square gives the high half.
        let mut error = cyclic_convolution(&root, &root, known, 0..known);
        for (i, sum) in error.iter_mut().enumerate() {
            *sum = (term(f, i) + term(f, known + i) - *sum) * half;
        }
        root.extend(cyclic_convolution(&error, &inverse, 2 * known, 0..known.min(len - known)));
    }
    Some([vec![Modular::ZERO; lowest / 2], root].concat())
}

/// The first `n` terms of f / f[0], to a power that is any residue.
#[track_caller]
pub(super) fn monic_power<M: Modulus>(
    f: &[Modular<M>],
    exponent: Modular<M>,
    n: usize,
) -> Vec<Modular<M>> {
    let monic = scaled(prefix(f, n), f[0].inv());
    match Sparse::new(&monic, n) {
        Some(sparse) => sparse.solve(exponent, &sparse, n),
        None => series_exp(&scaled(&series_log(&monic, n), exponent), n),
    }
}

fn double_inverse<M: Modulus>(f: &[Modular<M>], inverse: &mut Vec<Modular<M>>) {
    let known = inverse.len();
    let len = 2 * known;
    let spectrum = Spectrum::new(inverse, len);
    let excess = Spectrum::new(prefix(f, len), len).times(&spectrum, known..len);
    inverse
        .extend(Spectrum::new(&excess, len).times(&spectrum, 0..known).iter().map(|&term| -term));
}
