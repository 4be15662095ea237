//! Towers of powers. A large exponent matters only modulo the totient, and repeated totients reach
//! 1 in O(log modulus) steps.

use std::convert::TryFrom;

use crate::numbers::integer::{Integer, from_word, to_word};
use crate::numbers::{pow_mod, totient};

/// `base^(base^(...))`, with `height` bases, modulo `modulus`. No bases give 1, as does 0^0. It
/// costs O(log modulus) calls of [`factorize`](crate::numbers::factorize).
///
/// Panics unless the base and the height are in `0..2^64`, and the modulus in `1..2^64`.
///
/// ```
/// # use goishi::contest::*;
/// // The last digits of Graham's number.
/// assert_eq!(tetration_mod(3, 100, 1_000_000), 195387);
/// ```
#[track_caller]
pub fn tetration_mod<T: Integer>(base: T, height: impl Integer, modulus: T) -> T {
    let base = to_word("base", base, 0, 64);
    let mut height = to_word("height", height, 0, 64);
    let modulus = to_word("modulus", modulus, 1, 64);
    let mut moduli = Vec::new();
    let mut inner = modulus;
    while inner > 1 && small_tower(base, height).is_none() {
        moduli.push(inner);
        inner = totient(inner);
        height -= 1;
    }
    // A large tower is kept at 64 or more, which no prime's exponent in a modulus reaches.
    let mut tower = u128::from(small_tower(base, height).unwrap_or(64));
    for &modulus in moduli.iter().rev() {
        tower = u128::from(pow_mod(base, tower, modulus)) + 64 * u128::from(modulus);
    }
    from_word((tower % u128::from(modulus)) as u64)
}

/// The tower, if it is below 2^64.
fn small_tower(base: u64, height: u64) -> Option<u64> {
    // Towers of 0 and 1 repeat.
    let height = if base < 2 { height % 2 } else { height };
    (0..height).try_fold(1, |tower, _| base.checked_pow(u32::try_from(tower).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_powers_with_exact_exponents() {
        // A base, a height, and the tower one lower.
        let towers = [(0, 1, 1), (0, 2, 0), (0, 9, 1), (1, 9, 1), (2, 3, 4), (2, 5, 65536u128)];
        let large = [
            (3, 4, 3u128.pow(27)),
            (6, 3, 46656),
            (18, 3, 18u128.pow(18)),
            (20, 3, 20u128.pow(20)),
        ];
        for (base, height, exponent) in towers.into_iter().chain(large) {
            for modulus in (1..100).chain([1 << 63, u64::MAX]) {
                assert_eq!(tetration_mod(base, height, modulus), pow_mod(base, exponent, modulus));
                assert_eq!(tetration_mod(base, 0, modulus), 1 % modulus);
            }
        }
        // OEIS A133613.
        assert_eq!(tetration_mod(3, u64::MAX, 10u64.pow(10)), 2_464_195_387);
        assert_panics("the modulus 0", || tetration_mod(1, 1, 0));
    }
}
