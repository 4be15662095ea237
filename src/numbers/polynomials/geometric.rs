//! Between coefficients and values at the points a, a r, a r^2 and so on: the chirp-z transform.
//!
//! With t(k) = k (k - 1) / 2, the exponent i j is t(i + j) - t(i) - t(j), which makes the sums
//! over j one correlation.

use super::convolution::{convolution, correlation};
use super::terms::{divide_each, multiply_by_powers, term};
use crate::numbers::{Modular, Modulus};

/// The values of `f` at `first * ratio^i` for `i` in `0..count`, in O(n log n). Panics unless
/// `ratio` is 0 or has an inverse.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let f = [1, 0, 1].map(Mint::new);
/// let values = evaluate_geometric(&f, 3, 2, 3);
/// assert_eq!(values, [10, 37, 145].map(Mint::new));
/// assert_eq!(interpolate_geometric(&values, 3, 2), f);
/// ```
#[track_caller]
pub fn evaluate_geometric<M: Modulus>(
    f: &[Modular<M>],
    first: impl Into<Modular<M>>,
    ratio: impl Into<Modular<M>>,
    count: usize,
) -> Vec<Modular<M>> {
    let (first, ratio) = (first.into(), ratio.into());
    if ratio.is_zero() || f.is_empty() {
        let at_first = f.iter().rfold(Modular::ZERO, |sum, term| sum * first + term);
        return (0..count).map(|i| if i == 0 { at_first } else { term(f, 0) }).collect();
    }
    let inverse = ratio.inv();
    let weights: Vec<_> = f.iter().zip(chirp(first, inverse)).map(|(term, w)| term * w).collect();
    let rising: Vec<_> = chirp(1.into(), ratio).take(f.len() - 1 + count).collect();
    let mut values = correlation(&rising, &weights);
    values.iter_mut().zip(chirp(1.into(), inverse)).for_each(|(value, weight)| *value *= weight);
    values
}

/// The n coefficients of the polynomial that has n `values` at `first * ratio^i`, in O(n log n).
/// The modulus must be prime. Panics if two of those points are the same.
#[track_caller]
pub fn interpolate_geometric<M: Modulus>(
    values: &[Modular<M>],
    first: impl Into<Modular<M>>,
    ratio: impl Into<Modular<M>>,
) -> Vec<Modular<M>> {
    let (first, ratio) = (first.into(), ratio.into());
    let n = values.len();
    if n < 2 {
        return values.to_vec();
    }
    // Products of the 1 - r^k take the place that factorials have for evenly spaced points.
    let one = Modular::<M>::from(1);
    let mut factorials = vec![one; n + 1];
    let mut power = one;
    for k in 1..=n {
        power *= ratio;
        factorials[k] = factorials[k - 1] * (one - power);
    }
    let repeats = first.is_zero() || factorials[n - 1].is_zero() || ratio.is_zero() && n > 2;
    assert!(!repeats, "{} points from {} by the ratio {} are not distinct", n, first, ratio);
    if ratio.is_zero() {
        return vec![values[1], (values[0] - values[1]) / first];
    }
    let mut inverses = vec![one; n];
    divide_each(&mut inverses, |k| factorials[k]);
    // Reversed, the polynomial is the sum of all weight / (1 - r^i x), times all the 1 - r^i x.
    let powers = chirp(-ratio.inv().pow(n - 2), ratio);
    let weight = |(i, power)| values[i] * power * inverses[i] * inverses[n - 1 - i];
    let weights: Vec<_> = (0..n).zip(powers).map(weight).collect();
    let mut product: Vec<_> = chirp(-one, ratio).take(n).collect();
    for k in 1..n {
        product[k] *= factorials[n] * inverses[k] * inverses[n - k];
    }
    let mut f = convolution(&evaluate_geometric(&weights, one, ratio, n), &product);
    f.truncate(n);
    f.reverse();
    multiply_by_powers(&mut f, first.inv());
    f
}

/// a^k r^t(k) for k from 0 on.
fn chirp<M: Modulus>(a: Modular<M>, r: Modular<M>) -> impl Iterator<Item = Modular<M>> {
    let next = move |&(value, step): &(Modular<M>, Modular<M>)| Some((value * step, step * r));
    std::iter::successors(Some((1.into(), a)), next).map(|(value, _)| value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use crate::numbers::polynomials::testing::value_at;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::random::Rng;

    #[test]
    fn all_sequences_modulo_a_small_prime() {
        type Mint = StaticModInt<7>;
        let mut rng = Rng::new(1);
        for code in 0..7 * 7 * 8 {
            let (first, ratio, n) = (Mint::new(code), Mint::new(code / 7), code / 49);
            let f = residues::<7>(&mut rng, n);
            let points = Vec::from_iter((0..20).map(|i| first * ratio.pow(i)));
            let values = Vec::from_iter(points.iter().map(|&x| value_at(&f, x)));
            let count = rng.below(21);
            assert_eq!(evaluate_geometric(&f, first, ratio, count), values[..count]);
            if (0..n).all(|i| !points[..i].contains(&points[i])) {
                assert_eq!(interpolate_geometric(&values[..n], first, ratio), f);
            } else {
                assert_panics("not distinct", || interpolate_geometric(&values[..n], first, ratio));
            }
        }
    }
}
