use super::convolution::convolution;
use super::terms::prefix;
use crate::numbers::integer::{Integer, to_word};
use crate::numbers::kernels::add_multiple;
use crate::numbers::modular::{Modular, Modulus, dot};

/// The shortest `c` such that `terms[i]` is `c[0] * terms[i - 1] + c[1] * terms[i - 2] + ...` for
/// every `i` from `c.len()` on. It is the true recurrence if there are twice as many terms.
/// Berlekamp and Massey's method, in O(n^2). The modulus must be prime.
///
/// ```
/// # use goishi::contest::*;
/// let terms = [1, 2, 5, 12, 29].map(ModInt998244353::new);
/// assert_eq!(find_recurrence(&terms), [2, 1].map(ModInt998244353::new));
/// ```
#[track_caller]
pub fn find_recurrence<M: Modulus>(terms: &[Modular<M>]) -> Vec<Modular<M>> {
    // A polynomial whose product with the terms has only zeros, from its degree on.
    let mut current = vec![Modular::from(1)];
    // The same before it last grew, the inverse of its error then, and the terms since.
    let mut previous = current.clone();
    let mut over_error = Modular::<M>::from(1);
    let mut gap = 0;
    for known in 1..=terms.len() {
        gap += 1;
        let error = dot(current.iter().zip(terms[..known].iter().rev()));
        if error.is_zero() {
            continue;
        }
        let len = current.len().max(gap + previous.len());
        let outgrown = if len > current.len() { Some(current.clone()) } else { None };
        current.resize(len, Modular::ZERO);
        add_multiple(&mut current[gap..], &previous, -error * over_error);
        if let Some(outgrown) = outgrown {
            previous = outgrown;
            over_error = error.inv();
            gap = 0;
        }
    }
    current[1..].iter().map(|&c| -c).collect()
}

/// Term `k`, from zero, of the sequence that starts with `terms` and goes on by `recurrence`, in
/// the form of [`find_recurrence`]. Bostan and Mori's method, in O(d log d log k) for a recurrence
/// of length d. Panics if there are fewer than d terms, or `k` is not in `0..2^64`.
///
/// ```
/// # use goishi::contest::*;
/// let [zero, one] = [0, 1].map(ModInt1000000007::new);
/// assert_eq!(kth_term(&[zero, one], &[one, one], 10).val(), 55);
/// ```
#[track_caller]
pub fn kth_term<M: Modulus>(
    terms: &[Modular<M>],
    recurrence: &[Modular<M>],
    k: impl Integer,
) -> Modular<M> {
    let k = to_word("index", k, 0, 64);
    let given = terms.len();
    let order = recurrence.len();
    assert!(given >= order, "{} terms for a recurrence of length {}", given, order);
    if k < given as u64 {
        return terms[k as usize];
    }
    // The sequence from the last `order` terms on is the series numerator / denominator.
    let mut k = k - (given - order) as u64;
    let mut denominator = vec![Modular::from(1)];
    denominator.extend(recurrence.iter().map(|&c| -c));
    let mut numerator = convolution(&terms[given - order..], &denominator);
    numerator.truncate(order);
    while k > 0 {
        // Times denominator(-x), the denominator is even, and half of the numerator's terms matter.
        let needed = k.min(order as u64) as usize + 1;
        let mut mirrored = prefix(&denominator, needed).to_vec();
        mirrored.iter_mut().skip(1).step_by(2).for_each(|c| *c = -*c);
        let halve = |f: &[Modular<M>], parity: usize| -> Vec<_> {
            convolution(prefix(f, needed), &mirrored).into_iter().skip(parity).step_by(2).collect()
        };
        numerator = halve(&numerator, k as usize % 2);
        denominator = halve(&denominator, 0);
        k /= 2;
    }
    numerator.first().copied().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::Matrix;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::numbers::{ModInt998244353, StaticModInt};
    use crate::random::Rng;

    fn next<M: Modulus>(terms: &[Modular<M>], recurrence: &[Modular<M>]) -> Modular<M> {
        terms.iter().rev().zip(recurrence).map(|(term, c)| term * c).sum()
    }

    #[test]
    fn recurrences_are_the_shortest_for_all_short_sequences_of_bits() {
        let bits = |code: usize, len| Vec::from_iter((0..len).map(|i| (code >> i).into()));
        for len in 0..8 {
            for code in 0..1 << len {
                let terms: Vec<StaticModInt<2>> = bits(code, len);
                let fits = |c: &[_]| (c.len()..len).all(|i| next(&terms[..i], c) == terms[i]);
                let shortest = (0..).find(|&d| (0..1 << d).any(|code| fits(&bits(code, d))));
                let found = find_recurrence(&terms);
                assert!(fits(&found));
                assert_eq!(Some(found.len()), shortest);
            }
        }
    }

    #[test]
    fn sequences_are_continued_and_recovered() {
        let mut rng = Rng::new(1);
        for order in [0, 1, 2, 3, 8, 50] {
            let recurrence = residues::<998_244_353>(&mut rng, order);
            let mut terms = residues(&mut rng, order + 2);
            (0..300).for_each(|_| terms.push(next(&terms, &recurrence)));
            assert_eq!(find_recurrence(&terms[2..]), recurrence);
            for k in (0..5).chain([order + 2, 127, 128, rng.below(300)]) {
                assert_eq!(kth_term(&terms[..order + 2], &recurrence, k), terms[k]);
            }
        }
    }

    #[test]
    fn far_terms_match_a_matrix_power() {
        let [zero, one] = [0, 1].map(ModInt998244353::new);
        let power = Matrix::from_rows(&[[one, one], [one, zero]]).pow(u64::MAX);
        assert_eq!(kth_term(&[zero, one], &[one, one], u64::MAX), power[0][1]);
        assert_panics("1 terms for a recurrence of length 2", || kth_term(&[one], &[one, one], 0));
    }
}
