//! A product modulo x^m - i has the first m coefficients of a real product as its real parts, and
//! the next m as its imaginary ones. A modulus x^2h - r² splits into x^h - r and x^h + r, and the
//! products modulo those two give the whole: the fast Fourier transform, depth first.

use std::f64::consts::PI;
use std::ops::{Add, Mul, Sub};

// Polynomials this short are multiplied directly: a whole factor, and what the splitting ends in.
const SHORT: usize = 32;
const LEAF: usize = 4;

/// The product of two polynomials of floats, or nothing if one is empty. O(n log n). Each
/// coefficient is off by about 10^-15 times the product of the factors' Euclidean norms, so small
/// ones beside large ones lose their digits.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(convolution_f64(&[0.5, 0.5], &[0.5, 0.5]), [0.25, 0.5, 0.25]);
/// ```
pub fn convolution_f64(a: &[f64], b: &[f64]) -> Vec<f64> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let mut product = vec![0.0; a.len() + b.len() - 1];
    if a.len().min(b.len()) <= SHORT {
        let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
        for (i, x) in short.iter().enumerate() {
            product[i..].iter_mut().zip(long).for_each(|(sum, y)| *sum += x * y);
        }
        return product;
    }
    let half = product.len().next_power_of_two() / 2;
    let [mut a, mut b] = [a, b].map(|values| {
        let at = |i: usize| values.get(i).copied().unwrap_or(0.0);
        (0..half).map(|i| Complex(at(i), at(half + i))).collect::<Vec<_>>()
    });
    multiply(&mut a, &mut b, &roots(3 * half / LEAF), 2);
    let parts = a.iter().map(|z| z.0).chain(a.iter().map(|z| z.1));
    let scale = LEAF as f64 / half as f64;
    product.iter_mut().zip(parts).for_each(|(to, part)| *to = part * scale);
    product
}

// The square roots of entry k and of its negative are entries 2k and 2k + 1. Entry 1 is i.
fn roots(len: usize) -> Vec<Complex> {
    let mut roots = vec![Complex(1.0, 0.0)];
    while roots.len() < len {
        let known = roots.len();
        let (sin, cos) = (PI / (2 * known) as f64).sin_cos();
        for k in 0..known.min(len - known) {
            roots.push(roots[k] * Complex(cos, sin));
        }
    }
    roots
}

// Leaves in `a` the product modulo x^len - roots[node]², doubled for each split. It goes log n
// deep.
fn multiply(a: &mut [Complex], b: &mut [Complex], roots: &[Complex], node: usize) {
    let root = roots[node];
    if a.len() == LEAF {
        let mut product = [Complex(0.0, 0.0); 2 * LEAF];
        for (i, &x) in a.iter().enumerate() {
            product[i..].iter_mut().zip(&b[..LEAF]).for_each(|(sum, &y)| *sum = *sum + x * y);
        }
        (0..LEAF).for_each(|i| a[i] = product[i] + product[LEAF + i] * (root * root));
        return;
    }
    let (a_low, a_high) = split(a, root);
    let (b_low, b_high) = split(b, root);
    multiply(a_low, b_low, roots, 2 * node);
    multiply(a_high, b_high, roots, 2 * node + 1);
    for (low, high) in a_low.iter_mut().zip(a_high) {
        let difference = *low - *high;
        *low = *low + *high;
        *high = difference * Complex(root.0, -root.1);
    }
}

// The remainders modulo x^half - root and x^half + root.
fn split(values: &mut [Complex], root: Complex) -> (&mut [Complex], &mut [Complex]) {
    let (lows, highs) = values.split_at_mut(values.len() / 2);
    for (low, high) in lows.iter_mut().zip(highs.iter_mut()) {
        let turned = *high * root;
        *high = *low - turned;
        *low = *low + turned;
    }
    (lows, highs)
}

#[derive(Clone, Copy)]
struct Complex(f64, f64);

impl Add for Complex {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Complex(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Complex {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Complex(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul for Complex {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Complex(self.0 * other.0 - self.1 * other.1, self.0 * other.1 + self.1 * other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn matches_the_definition_whatever_the_factors_scales() {
        let mut rng = Rng::new(1);
        for (n, m) in
            [(0, 3), (1, 1), (40, 32), (33, 33), (64, 65), (65, 65), (33, 200), (250, 263)]
        {
            let a = Vec::from_iter((0..n).map(|_| (rng.fraction() - 0.5) * 1e20));
            let b = Vec::from_iter((0..m).map(|_| rng.fraction() * 1e-20));
            let found = convolution_f64(&a, &b);
            assert_eq!(found.len(), if n == 0 { 0 } else { n + m - 1 });
            for (k, x) in found.iter().enumerate() {
                let terms = (k.saturating_sub(m - 1)..n.min(k + 1)).map(|i| a[i] * b[k - i]);
                assert!((x - terms.sum::<f64>()).abs() < 1e-13);
            }
        }
    }
}
