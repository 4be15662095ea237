//! Between coefficients and values at any points, on a tree of the products of the 1 - p x.
//!
//! f(p) is the last term of reversed f over 1 - p x. So reversed f is divided by the whole product
//! once, and on the way down each half multiplies the other half's factors back in.

use super::convolution::convolution;
use super::series::series_divide;
use super::spectrum::Spectrum;
use super::terms::{divide_each, reversed, times_index};
use crate::numbers::modular::{Modular, Modulus, dot};

/// So many points are handled by plain loops.
const LEAF: usize = 16;

/// The values of `f` at all of `points`, in O(n log^2 n).
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let values = evaluate_polynomial(&[1, 0, 1].map(Mint::new), &[1, 3, -2].map(Mint::new));
/// assert_eq!(values, [2, 10, 5].map(Mint::new));
/// ```
pub fn evaluate_polynomial<M: Modulus>(f: &[Modular<M>], points: &[Modular<M>]) -> Vec<Modular<M>> {
    // More points than terms gain nothing from sharing a tree.
    let batch = f.len().max(LEAF).next_power_of_two();
    points.chunks(batch).flat_map(|points| ProductTree::new(points).evaluate(f)).collect()
}

/// The n coefficients, from the constant term up, of the polynomial through n points `(x, y)`, in
/// O(n log^2 n). The modulus must be prime. Panics if two points have the same `x`.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let points = [(1, 2), (3, 10), (-2, 5)].map(|(x, y)| (Mint::new(x), Mint::new(y)));
/// assert_eq!(interpolate(&points), [1, 0, 1].map(Mint::new));
/// ```
#[track_caller]
pub fn interpolate<M: Modulus>(points: &[(Modular<M>, Modular<M>)]) -> Vec<Modular<M>> {
    if points.is_empty() {
        return Vec::new();
    }
    // Lagrange's formula: each y is divided by the slope of what vanishes at all the points.
    let (places, mut weights): (Vec<_>, Vec<_>) = points.iter().copied().unzip();
    let tree = ProductTree::new(&places);
    let slopes = tree.evaluate(&times_index(&reversed(tree.whole()), points.len() + 1)[1..]);
    if let Some(i) = slopes.iter().position(Modular::is_zero) {
        panic!("two points have x = {}", places[i]);
    }
    divide_each(&mut weights, |i| slopes[i]);
    reversed(&tree.numerator(&weights))
}

struct ProductTree<'a, M> {
    /// At least one.
    points: &'a [Modular<M>],
    /// From the leaves up. Each level joins pairs, and passes a last odd one on.
    levels: Vec<Vec<Vec<Modular<M>>>>,
}

impl<'a, M: Modulus> ProductTree<'a, M> {
    fn new(points: &'a [Modular<M>]) -> Self {
        let mut levels = vec![points.chunks(LEAF).map(leaf_product).collect::<Vec<_>>()];
        while let Some(level) = levels.last().filter(|level| level.len() > 1) {
            let join = |pair: &[Vec<_>]| match pair {
                [left, right] => convolution(left, right),
                _ => pair[0].clone(),
            };
            let joined = level.chunks(2).map(join).collect();
            levels.push(joined);
        }
        ProductTree { points, levels }
    }

    fn whole(&self) -> &[Modular<M>] {
        &self.levels[self.levels.len() - 1][0]
    }

    fn evaluate(&self, f: &[Modular<M>]) -> Vec<Modular<M>> {
        // A node with m points keeps the last m terms of reversed f over its product.
        let mut tails = vec![Modular::ZERO; self.points.len().saturating_sub(f.len())];
        tails.extend(series_divide(&reversed(f), self.whole(), f.len()));
        tails.drain(..tails.len() - self.points.len());
        for (height, level) in self.levels.iter().enumerate().rev() {
            let half = LEAF << height;
            for (tail, pair) in tails.chunks_mut(2 * half).zip(level.chunks_exact(2)) {
                let len = tail.len();
                let spectrum = Spectrum::new(tail, 2 * half);
                let times = |other: &[Modular<M>]| {
                    Spectrum::new(other, 2 * half).times(&spectrum, other.len() - 1..len)
                };
                tail[..half].copy_from_slice(&times(&pair[1]));
                tail[half..].copy_from_slice(&times(&pair[0]));
            }
        }
        let leaves = self.points.chunks(LEAF).zip(&self.levels[0]);
        for (tail, (points, product)) in tails.chunks_mut(LEAF).zip(leaves) {
            // Times the product, the tail is the rest of f, from the top: Horner's rule applies.
            let mut values = [Modular::ZERO; LEAF];
            for known in 1..=tail.len() {
                let term = dot(tail[..known].iter().rev().zip(product));
                values.iter_mut().zip(points).for_each(|(value, p)| *value = *value * p + term);
            }
            tail.copy_from_slice(&values[..points.len()]);
        }
        tails
    }

    /// The sum of all weight / (1 - p x), times the whole product.
    fn numerator(&self, weights: &[Modular<M>]) -> Vec<Modular<M>> {
        let mut sums = Vec::new();
        let leaves = self.points.chunks(LEAF).zip(&self.levels[0]);
        for (weights, (points, product)) in weights.chunks(LEAF).zip(leaves) {
            // One term at a time of each quotient of the product by 1 - p x.
            let mut terms = [Modular::ZERO; LEAF];
            for next in &product[..points.len()] {
                terms.iter_mut().zip(points).for_each(|(term, p)| *term = *term * p + next);
                sums.push(dot(terms.iter().zip(weights)));
            }
        }
        for (height, level) in self.levels.iter().enumerate() {
            let half = LEAF << height;
            for (sum, pair) in sums.chunks_mut(2 * half).zip(level.chunks_exact(2)) {
                let left = convolution(&sum[..half], &pair[1]);
                let right = convolution(&sum[half..], &pair[0]);
                for (term, (left, right)) in sum.iter_mut().zip(left.iter().zip(right)) {
                    *term = left + right;
                }
            }
        }
        sums
    }
}

fn leaf_product<M: Modulus>(points: &[Modular<M>]) -> Vec<Modular<M>> {
    let mut product = vec![Modular::ZERO; points.len() + 1];
    product[0] = 1.into();
    for (degree, p) in points.iter().enumerate() {
        for i in (0..=degree).rev() {
            product[i + 1] = product[i + 1] - product[i] * p;
        }
    }
    product
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use crate::numbers::polynomials::testing::value_at;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::random::Rng;

    fn check<const M: u32>() {
        let mut rng = Rng::new(1);
        for (n, count) in [(0, 3), (1, 0), (2, 40), (16, 16), (17, 33), (50, 49), (83, 5), (83, 83)]
        {
            let f = residues::<M>(&mut rng, n);
            let points = residues::<M>(&mut rng, count);
            let values = Vec::from_iter(points.iter().map(|&x| value_at(&f, x)));
            assert_eq!(evaluate_polynomial(&f, &points), values);
            let places = rng.permutation(83).into_iter().take(n).map(Modular::from);
            assert_eq!(interpolate(&Vec::from_iter(places.map(|x| (x, value_at(&f, x))))), f);
        }
    }

    #[test]
    fn values_match_horners_rule_and_give_the_polynomial_back() {
        check::<998_244_353>();
        check::<83>();
        let point = (StaticModInt::<7>::ONE, Modular::ZERO);
        assert_panics("two points have x = 1", || interpolate(&[point; 2]));
    }
}
