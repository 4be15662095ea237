//! The definitions that the tests compare with.

use crate::numbers::{Modular, Modulus};

pub(super) fn product<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    let term = |k: usize, i: usize| Some(a.get(i)? * b.get(k - i)?);
    (0..n).map(|k| (0..=k).filter_map(|i| term(k, i)).sum()).collect()
}

pub(super) fn value_at<M: Modulus>(f: &[Modular<M>], x: Modular<M>) -> Modular<M> {
    f.iter().rfold(Modular::ZERO, |sum, term| sum * x + term)
}
