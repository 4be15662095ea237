use super::convolution::convolution;
use super::series::series_divide;
use super::terms::{prefix, reversed};
use crate::numbers::{Modular, Modulus};

/// The product of any number of polynomials, in O(n log^2 n) for n coefficients in all.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let product = multiply_polynomials((1..=3).map(|c| [Mint::new(c), Mint::ONE]));
/// assert_eq!(product, [6, 11, 6, 1].map(Mint::new));
/// ```
#[track_caller]
pub fn multiply_polynomials<M: Modulus, F: AsRef<[Modular<M>]>>(
    factors: impl IntoIterator<Item = F>,
) -> Vec<Modular<M>> {
    let mut factors: Vec<F> = factors.into_iter().collect();
    factors.sort_by_key(|factor| std::cmp::Reverse(factor.as_ref().len()));
    // As in counting in binary, each part has at least twice the degree of the next.
    let mut parts: Vec<Vec<Modular<M>>> = Vec::new();
    for factor in &factors {
        let mut product = factor.as_ref().to_vec();
        while let Some(last) = parts.last().filter(|last| last.len() < 2 * product.len().max(2) - 1)
        {
            product = convolution(last, &product);
            parts.pop();
        }
        parts.push(product);
    }
    let mut product = parts.pop().unwrap_or_else(|| vec![1.into()]);
    while let Some(part) = parts.pop() {
        product = convolution(&part, &product);
    }
    product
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
    let mut quotient = series_divide(&reversed(dividend), &reversed(divisor), len);
    quotient.reverse();
    let mut rest = prefix(dividend, divisor.len() - 1).to_vec();
    let product = convolution(prefix(&quotient, rest.len()), divisor);
    rest.iter_mut().zip(product).for_each(|(term, part)| *term -= part);
    rest.truncate(trimmed(&rest).len());
    (quotient, rest)
}

fn trimmed<M: Modulus>(f: &[Modular<M>]) -> &[Modular<M>] {
    &f[..f.iter().rposition(|term| !term.is_zero()).map_or(0, |last| last + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::ModInt998244353;
    use crate::numbers::polynomials::testing::product;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::random::Rng;

    #[test]
    fn many_factors_match_one_at_a_time() {
        let mut rng = Rng::new(1);
        for (count, longest) in [(0, 1), (1, 5), (9, 1), (40, 2), (12, 14)] {
            let mut factor = |_| {
                let len = 1 + rng.below(longest);
                residues::<998_244_353>(&mut rng, len)
            };
            let mut factors = Vec::from_iter((0..count).map(&mut factor));
            let times = |f: Vec<_>, g: &Vec<_>| product(&f, g, f.len() + g.len() - 1);
            assert_eq!(
                multiply_polynomials(&factors),
                factors.iter().fold(vec![Modular::ONE], times)
            );
            factors.push(Vec::new());
            assert_eq!(multiply_polynomials(factors), []);
        }
    }

    #[test]
    fn division_undoes_a_product() {
        let mut rng = Rng::new(3);
        for _ in 0..200 {
            let longest = if rng.below(20) == 0 { 100 } else { 6 };
            let lengths = [(); 2].map(|_| rng.below(longest));
            let [dividend, divisor] = lengths.map(|len| residues::<3>(&mut rng, len));
            if !trimmed(&divisor).is_empty() {
                let (quotient, rest) = divide_polynomials(&dividend, &divisor);
                assert_eq!((trimmed(&quotient), trimmed(&rest)), (&quotient[..], &rest[..]));
                assert!(rest.len() < trimmed(&divisor).len());
                let mut sum = product(&quotient, &divisor, 2 * longest);
                sum.iter_mut().zip(rest).for_each(|(term, part)| *term += part);
                assert_eq!(trimmed(&sum), trimmed(&dividend));
            }
        }
        let [zero, one] = [0, 1].map(ModInt998244353::new);
        assert_panics("zero polynomial", || divide_polynomials(&[one], &[zero]));
    }
}
