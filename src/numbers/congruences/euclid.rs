use crate::numbers::integer::{Integer, from_word, to_word};
use crate::numbers::power::residue;

/// The greatest common divisor, never negative; `gcd(0, 0)` is 0. O(log min(|a|, |b|)).
///
/// Panics if it does not fit the type, as for `gcd(i64::MIN, 0)`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(gcd(12, -18), 6);
/// ```
#[track_caller]
pub fn gcd<T: Integer>(a: T, b: T) -> T {
    match T::from_magnitude(gcd_of_magnitudes(a.magnitude(), b.magnitude())) {
        Some(divisor) => divisor,
        None => panic!("the gcd of {} and {} overflows", a, b),
    }
}

#[inline]
fn gcd_of_magnitudes(mut a: u128, mut b: u128) -> u128 {
    while b > 0 {
        // Division in 128 bits is a slow library call.
        a = if (a | b) >> 64 == 0 { u128::from(a as u64 % b as u64) } else { a % b };
        std::mem::swap(&mut a, &mut b);
    }
    a
}

/// The least common multiple, never negative; 0 if `a` or `b` is. O(log min(|a|, |b|)).
///
/// Panics if it does not fit the type.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(lcm(4, 6), 12);
/// ```
#[track_caller]
pub fn lcm<T: Integer>(a: T, b: T) -> T {
    let (x, y) = (a.magnitude(), b.magnitude());
    match (x / gcd_of_magnitudes(x, y).max(1)).checked_mul(y).and_then(T::from_magnitude) {
        Some(multiple) => multiple,
        None => panic!("the lcm of {} and {} overflows", a, b),
    }
}

/// The gcd of `x` and `m`, and a `y` in `0..m` with `x * y = gcd` modulo `m`. Needs x < m.
fn gcd_and_inverse(x: u64, m: u64) -> (u64, u64) {
    // Both pairs (r, y) keep x * y = r or -r modulo m, with opposite signs, and y <= m.
    let mut old = (m, 0);
    let mut new = (x, 1);
    let mut old_is_negated = true;
    while new.0 > 0 {
        let next = (old.0 % new.0, old.1 + old.0 / new.0 * new.1);
        old = std::mem::replace(&mut new, next);
        old_is_negated = !old_is_negated;
    }
    (old.0, if old_is_negated { (m - old.1) % m } else { old.1 })
}

/// The `y` in `0..m` with `x * y = 1` modulo `m`, in O(log m).
///
/// Panics unless `m` is in `1..2^64` and coprime to `x`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(inv_mod(3, 10), 7);
/// ```
#[track_caller]
pub fn inv_mod<T: Integer>(x: T, m: T) -> T {
    let modulus = to_word("modulus", m, 1, 64);
    let (divisor, inverse) = gcd_and_inverse(residue(x, modulus), modulus);
    assert!(divisor == 1, "{} has no inverse modulo {}", x, m);
    from_word(inverse)
}

/// The Chinese remainder theorem: `(x, m)` such that the numbers that leave `residues[i]` modulo
/// `moduli[i]` for every `i` are `x` modulo `m`, with `x` in `0..m`; `None` if there are none. The
/// moduli need not be coprime. O(n log m).
///
/// Panics unless the lengths are equal, every modulus is in `1..2^64` and their lcm fits the type.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(crt(&[2, 4], &[4, 6]), Some((10, 12)));
/// assert_eq!(crt(&[1, 4], &[4, 6]), None);
/// ```
#[track_caller]
pub fn crt<T: Integer>(residues: &[T], moduli: &[T]) -> Option<(T, T)> {
    let given = residues.len();
    let wanted = moduli.len();
    assert!(given == wanted, "{} residues for {} moduli", given, wanted);
    let mut x = T::ZERO;
    let mut period: T = from_word(1);
    for (&target, &m) in residues.iter().zip(moduli) {
        let modulus = to_word("modulus", m, 1, 64);
        let (divisor, inverse) = gcd_and_inverse(residue(period, modulus), modulus);
        let gap = i128::from(residue(target, modulus)) - i128::from(residue(x, modulus));
        let gap = residue(gap, modulus);
        if gap % divisor != 0 {
            return None;
        }
        let longer = lcm(period, m);
        let steps = residue(u128::from(gap / divisor) * u128::from(inverse), modulus / divisor);
        x += period * from_word(steps);
        period = longer;
    }
    Some((x, period))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::{any_i64, assert_panics};
    use crate::random::Rng;

    #[test]
    fn gcd_and_lcm_match_a_search() {
        for a in (-128..=127).step_by(3) {
            for b in -20..=20i32 {
                let divisor = (1..=128).rev().find(|d| a % d == 0 && b % d == 0).unwrap();
                assert_eq!(gcd(a, b), divisor);
                let multiple = (1..=b.abs()).map(|k| k * a.abs()).find(|m| m % b == 0);
                assert_eq!(lcm(a, b), multiple.unwrap_or(0));
            }
        }
        assert_eq!((gcd(0, 0), lcm(0, 0), gcd(i64::MIN, -1)), (0, 0, 1));
        assert_eq!(gcd(u128::MAX, u64::MAX.into()), u64::MAX.into());
        assert_eq!(lcm(u64::MAX, u64::MAX / 5), u64::MAX);
    }

    #[test]
    fn inverses_multiply_to_one() {
        let mut rng = Rng::new(1);
        for _ in 0..5000 {
            let (x, m) = (any_i64(&mut rng), any_i64(&mut rng));
            if m > 0 && gcd(x, m) == 1 {
                let y = inv_mod(x, m);
                assert!((0..m).contains(&y));
                assert_eq!((i128::from(x) * i128::from(y) - 1) % i128::from(m), 0);
            }
        }
    }

    #[test]
    fn crt_matches_a_search() {
        let mut rng = Rng::new(2);
        for _ in 0..2000 {
            let moduli: Vec<_> = (0..rng.below(4)).map(|_| 1 + rng.below(8) as i64).collect();
            let residues: Vec<_> = moduli.iter().map(|_| any_i64(&mut rng)).collect();
            let fits =
                |x: &i64| residues.iter().zip(&moduli).all(|(r, &m)| x % m == r.rem_euclid(m));
            let mut all = (0..700).filter(fits);
            assert_eq!(crt(&residues, &moduli), all.next().map(|x| (x, all.next().unwrap() - x)));
        }
        let moduli = [i64::MAX / 7, i64::MAX / 73, i64::MAX];
        assert_eq!(crt(&[-1; 3], &moduli), Some((i64::MAX - 1, i64::MAX)));
        let moduli = [u64::MAX, u64::MAX - 1].map(u128::from);
        let x = u128::MAX / 3;
        assert_eq!(crt(&moduli.map(|m| x % m), &moduli), Some((x, moduli[0] * moduli[1])));
        assert_eq!(inv_mod(2, u64::MAX), 1 << 63);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("gcd of -128 and 0 overflows", || gcd(i8::MIN, 0));
        assert_panics("lcm of 16 and 17 overflows", || lcm(16u8, 17));
        assert_panics("4 has no inverse modulo 6", || inv_mod(4, 6));
        assert_panics("the modulus 0 is not in 1..2^64", || inv_mod(4, 0));
        assert_panics("1 residues for 2 moduli", || crt(&[1], &[2, 3]));
        assert_panics("the modulus -2", || crt(&[1], &[-2]));
        assert_panics("overflows", || crt(&[0, 1], &[i64::MAX, 2]));
    }
}
