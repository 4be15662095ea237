use super::*;
use crate::numbers::StaticModInt;
use crate::numbers::polynomials::testing::product;
use crate::numbers::testing::{assert_panics, residues};
use crate::random::Rng;

// The number of terms given, and of terms wanted.
const LENGTHS: [(usize, usize); 8] =
    [(1, 0), (1, 1), (2, 2), (1, 9), (9, 3), (5, 64), (67, 67), (150, 131)];

fn check_identities<const M: u32>() {
    let mut rng = Rng::new(1);
    let one = [StaticModInt::<M>::ONE];
    for (given, n) in LENGTHS {
        let mut f = residues::<M>(&mut rng, given);
        f[0] = Modular::new(3);
        let inverse = series_inverse(&f, n);
        assert_eq!((inverse.len(), product(&f, &inverse, n)), (n, product(&one, &one, n)));
        let dividend = residues::<M>(&mut rng, 1 + n / 3);
        assert_eq!(series_divide(&dividend, &f, n), product(&dividend, &inverse, n));
        assert_eq!(series_pow(&f, 2, n), product(&f, &f, n));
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
fn squares_give_a_root_back() {
    fn check<const M: u32>() {
        let mut rng = Rng::new(3);
        for (given, n) in LENGTHS {
            let zeros = vec![Modular::ZERO; rng.below(3)];
            let root = [zeros, residues::<M>(&mut rng, given)].concat();
            let square = product(&root, &root, n);
            let found = series_sqrt(&square, n).unwrap();
            assert_eq!((found.len(), product(&found, &found, n)), (n, square));
        }
    }
    check::<998_244_353>();
    check::<7>();
    for f in [[3, 1], [0, 1]] {
        assert_eq!(series_sqrt(&f.map(StaticModInt::<7>::new), 2), None);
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
}
