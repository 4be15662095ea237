//! Series with few nonzero terms, for which a recurrence beats the transform.

use super::terms::{divide_each, prefix};
use crate::numbers::modular::{Modular, Modulus, dot};

const MOST_TERMS: usize = 16;

/// The places and values of the nonzero terms of a series, from x on.
pub(super) struct Sparse<M>(Vec<(usize, Modular<M>)>);

impl<M: Modulus> Sparse<M> {
    /// `None` if the first `n` terms are too dense.
    pub(super) fn new(f: &[Modular<M>], n: usize) -> Option<Self> {
        let terms = prefix(f, n).iter().copied().enumerate().skip(1);
        let nonzero = terms.filter(|(_, value)| !value.is_zero());
        Some(Sparse(nonzero.take(MOST_TERMS + 1).collect())).filter(|f| f.0.len() <= MOST_TERMS)
    }

    /// The next term of the product with a series of which so much is known.
    fn times(&self, known: &[Modular<M>]) -> Modular<M> {
        let reached = self.0.iter().take_while(|&&(place, _)| place <= known.len());
        dot(reached.map(|(place, value)| (value, &known[known.len() - place])))
    }

    /// `n` terms of f / (c + self), given the inverse of c.
    pub(super) fn divide(
        &self,
        f: &[Modular<M>],
        inverse: Modular<M>,
        n: usize,
    ) -> Vec<Modular<M>> {
        let rest = Sparse(self.0.iter().map(|&(place, value)| (place, -value * inverse)).collect());
        let mut quotient = Vec::with_capacity(n);
        for i in 0..n {
            let sum = rest.times(&quotient);
            quotient.push(f.get(i).map_or(sum, |term| term * inverse + sum));
        }
        quotient
    }

    /// `n` terms of the g that starts with 1 and has (1 + self) x g' = factor * x f' g.
    #[track_caller]
    pub(super) fn solve(&self, factor: Modular<M>, f: &Self, n: usize) -> Vec<Modular<M>> {
        let rate =
            Sparse(f.0.iter().map(|&(place, value)| (place, value * place * factor)).collect());
        // Each term starts as the inverse of its place.
        let mut g = vec![Modular::from(1); n];
        divide_each(&mut g, |i| i.max(1).into());
        let mut slope = vec![Modular::ZERO; n];
        for i in 1..n {
            slope[i] = rate.times(&g[..i]) - self.times(&slope[..i]);
            g[i] *= slope[i];
        }
        g
    }
}
