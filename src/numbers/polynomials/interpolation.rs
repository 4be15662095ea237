use crate::numbers::kernels::add_multiple;
use crate::numbers::{Binomials, Modular, Modulus};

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
    let last = values.len().saturating_sub(1);
    let table = Binomials::<Modular<M>>::new(last);
    // Lagrange's formula, in which each term has the factors x - j for all j but its own.
    let mut sum = Modular::ZERO;
    let mut earlier_factors = Modular::<M>::from(1);
    for (i, value) in values.iter().enumerate() {
        let weight = value * table.inverse_factorial(i) * table.inverse_factorial(last - i);
        let signed = if (last - i) % 2 == 0 { weight } else { -weight };
        sum = sum * (x - i) + signed * earlier_factors;
        earlier_factors *= x - i;
    }
    sum
}

/// The n coefficients, from the constant term up, of the polynomial through n points `(x, y)`, in
/// O(n^2). The modulus must be prime. Panics if two points have the same `x`.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let points = [(1, 2), (3, 10), (-2, 5)].map(|(x, y)| (Mint::new(x), Mint::new(y)));
/// assert_eq!(interpolate(&points), [1, 0, 1].map(Mint::new));
/// ```
#[track_caller]
pub fn interpolate<M: Modulus>(points: &[(Modular<M>, Modular<M>)]) -> Vec<Modular<M>> {
    // Newton's form: each point adds a multiple of what vanishes at all the points before it.
    let mut polynomial = Vec::new();
    let mut vanishing = vec![Modular::from(1)];
    for &(x, y) in points {
        let at_x = |f: &[Modular<M>]| f.iter().rfold(Modular::ZERO, |sum, c| sum * x + c);
        let scale = at_x(&vanishing);
        assert!(!scale.is_zero(), "two points have x = {}", x);
        let factor = (y - at_x(&polynomial)) / scale;
        polynomial.push(Modular::ZERO);
        add_multiple(&mut polynomial, &vanishing, factor);
        let mut shifted = [&[Modular::ZERO], &vanishing[..]].concat();
        add_multiple(&mut shifted, &vanishing, -x);
        vanishing = shifted;
    }
    polynomial
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::random::Rng;

    type Mint = StaticModInt<23>;

    #[test]
    fn polynomials_are_recovered_from_their_values() {
        let mut rng = Rng::new(1);
        for n in 0..=23 {
            let f = residues(&mut rng, n);
            let at = |x: usize| (0..n).map(|i| Mint::new(x).pow(i) * f[i]).sum::<Mint>();
            let values = Vec::from_iter((0..n).map(at));
            assert!((0..30).all(|x| extrapolate(&values, x) == at(x)));
            let places = rng.permutation(23).into_iter().take(n);
            assert_eq!(interpolate(&Vec::from_iter(places.map(|x| (x.into(), at(x))))), f);
        }
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("23! has no inverse", || extrapolate(&[Mint::ONE; 24], 5));
        assert_panics("two points have x = 1", || interpolate(&[(Mint::ONE, Mint::ZERO); 2]));
    }
}
