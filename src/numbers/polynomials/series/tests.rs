use super::*;
use crate::numbers::StaticModInt;
use crate::numbers::testing::{assert_panics, residues};
use crate::random::Rng;

// The number of terms given, and of terms wanted.
const LENGTHS: [(usize, usize); 8] =
    [(1, 0), (1, 1), (2, 2), (1, 9), (9, 3), (5, 64), (67, 67), (150, 131)];

fn product<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    let term = |k: usize, i: usize| Some(a.get(i)? * b.get(k - i)?);
    (0..n).map(|k| (0..=k).filter_map(|i| term(k, i)).sum()).collect()
}

fn check_identities<const M: u32>() {
    let mut rng = Rng::new(1);
    let one = [StaticModInt::<M>::ONE];
    for (given, n) in LENGTHS {
        let mut f = residues::<M>(&mut rng, given);
        f[0] = Modular::new(3);
        let inverse = series_inverse(&f, n);
        assert_eq!((inverse.len(), product(&f, &inverse, n)), (n, product(&one, &one, n)));
        f[0] = Modular::ZERO;
        // The exponential is the solution of g' = f' g that starts with one.
        let exp = series_exp(&f, n);
        assert_eq!((exp.len(), prefix(&exp, 1)), (n, prefix(&one, n)));
        assert_eq!(times_index(&exp, n), product(&times_index(&f, n), &exp, n));
        assert_eq!(series_log(&[&one, &exp[n.min(1)..]].concat(), n), product(&f, &one, n));
    }
}

#[test]
fn inverse_exp_and_log_meet_their_equations() {
    check_identities::<998_244_353>();
    check_identities::<1_000_000_007>();
    check_identities::<131>();
}

#[test]
fn powers_match_repeated_products() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let [given, n, exponent] = [5, 8, 10].map(|bound| rng.below(bound));
        let f = residues::<7>(&mut rng, given);
        let one = product(&[Modular::ONE], &[Modular::ONE], n);
        let expected = (0..exponent).fold(one, |power, _| product(&power, &f, n));
        assert_eq!(series_pow(&f, exponent, n), expected);
    }
    let square = [0, 0, 1].map(StaticModInt::<7>::new);
    assert_eq!(series_pow(&square, 1u64 << 63, 3), [Modular::ZERO; 3]);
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
}

#[test]
fn misuse_is_named() {
    let [zero, one, two] = [0, 1, 2].map(StaticModInt::<7>::new);
    assert_panics("0 has no inverse", || series_inverse(&[zero, one], 3));
    assert_panics("starts with 2 has no logarithm", || series_log(&[two], 3));
    assert_panics("starts with 1 has no exponential", || series_exp(&[one], 3));
    assert_panics("no inverse modulo 7", || series_exp(&[zero, one], 8));
    assert_panics("no inverse modulo 7", || series_pow(&[one, one], 2, 8));
    assert_panics("zero polynomial", || divide_polynomials(&[one], &[zero]));
}
