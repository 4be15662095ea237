//! Work on coefficients, one at a time.

use crate::numbers::{Modular, Modulus};

pub(super) fn prefix<T>(f: &[T], len: usize) -> &[T] {
    &f[..len.min(f.len())]
}

pub(super) fn term<M: Modulus>(f: &[Modular<M>], i: usize) -> Modular<M> {
    f.get(i).copied().unwrap_or_default()
}

pub(super) fn reversed<T: Copy>(f: &[T]) -> Vec<T> {
    f.iter().rev().copied().collect()
}

pub(super) fn scaled<M: Modulus>(f: &[Modular<M>], factor: Modular<M>) -> Vec<Modular<M>> {
    f.iter().map(|term| term * factor).collect()
}

/// The first `n` terms of x f'.
pub(super) fn times_index<M: Modulus>(f: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    (0..n).map(|i| term(f, i) * i).collect()
}

/// Multiplies term i by base^i.
pub(super) fn multiply_by_powers<M: Modulus>(terms: &mut [Modular<M>], base: Modular<M>) {
    let mut power = Modular::<M>::from(1);
    for term in terms {
        *term *= power;
        power *= base;
    }
}

/// Divides term i by `divisor(i)`, with a few inversions in all.
#[track_caller]
pub(super) fn divide_each<M: Modulus>(
    terms: &mut [Modular<M>],
    divisor: impl Fn(usize) -> Modular<M>,
) {
    // Several running products, so that a multiplication need not wait for the one before.
    const CHAINS: usize = 4;
    let mut products = [Modular::<M>::from(1); CHAINS];
    for (i, term) in terms.iter_mut().enumerate() {
        *term *= products[i % CHAINS];
        products[i % CHAINS] *= divisor(i);
    }
    for product in &mut products {
        *product = product.inv();
    }
    for (i, term) in terms.iter_mut().enumerate().rev() {
        *term *= products[i % CHAINS];
        products[i % CHAINS] *= divisor(i);
    }
}
