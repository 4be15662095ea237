use super::euclid::gcd;
use crate::numbers::integer::{Integer, to_word};
use crate::numbers::isqrt;
use crate::numbers::power::{pow_mod, residue};

/// The least `k >= 0` with `base^k = target` modulo `modulus`, if there is one. The modulus need
/// not be prime, and 0^0 is 1. O(sqrt(modulus)) time and memory.
///
/// Panics unless the modulus is positive and below 2^56.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(discrete_log(2, 8, 12), Some(3));
/// assert_eq!(discrete_log(2, 3, 7), None);
/// ```
#[track_caller]
pub fn discrete_log<T: Integer>(base: T, target: T, modulus: T) -> Option<T> {
    let modulus = to_word("modulus", modulus, 1, 56);
    let target = residue(target, modulus);
    let base = residue(base, modulus);
    // After so many steps the powers hold all of what the base shares with the modulus, and from
    // there on they cycle modulo the rest.
    let tail = 64 - u64::from(modulus.leading_zeros());
    let times_base = multiplier(base, modulus);
    let mut power = 1 % modulus;
    for k in 0..tail {
        if power == target {
            return T::from_magnitude(k.into());
        }
        power = times_base(power);
    }
    let shared = gcd(power, modulus);
    if target % shared != 0 {
        return None;
    }
    let rest = modulus / shared;
    let steps = baby_step_giant_step(power % rest, base % rest, target % rest, rest)?;
    T::from_magnitude((tail + steps).into())
}

/// The least k with `start * base^k = target`, for a base that is coprime to the modulus.
fn baby_step_giant_step(start: u64, base: u64, target: u64, modulus: u64) -> Option<u64> {
    if start == target {
        return Some(0);
    }
    let stride = isqrt(modulus) + 1;
    // An open-addressed table from `target * base^j` to the greatest such j below `stride`.
    const EMPTY: u64 = u64::MAX;
    let capacity = (4 * stride as usize).next_power_of_two();
    let mut keys = vec![EMPTY; capacity];
    let mut exponents = vec![0u32; capacity];
    let find = |keys: &[u64], key: u64| {
        let mut at = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & (capacity - 1);
        while keys[at] != EMPTY && keys[at] != key {
            at = (at + 1) & (capacity - 1);
        }
        at
    };
    let baby_step = multiplier(base, modulus);
    let mut baby = target;
    for j in 0..stride as u32 {
        let at = find(&keys, baby);
        keys[at] = baby;
        exponents[at] = j;
        baby = baby_step(baby);
    }
    let giant_step = multiplier(pow_mod(base, stride, modulus), modulus);
    let mut giant = start;
    (1..=stride).find_map(|i| {
        giant = giant_step(giant);
        let at = find(&keys, giant);
        (keys[at] == giant).then(|| i * stride - u64::from(exponents[at]))
    })
}

/// Multiplies by a fixed residue without dividing: the estimated quotient is at most one too small.
fn multiplier(factor: u64, modulus: u64) -> impl Fn(u64) -> u64 {
    let ratio = (u128::from(factor) << 64) / u128::from(modulus);
    let ratio = u128::from(ratio as u64);
    move |x| {
        let quotient = ((u128::from(x) * ratio) >> 64) as u64;
        let rest = x.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(modulus));
        rest.min(rest.wrapping_sub(modulus))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn all_small_cases_match_a_search() {
        for modulus in (1..30).chain([64, 92]) {
            for base in 0..modulus {
                let powers = Vec::from_iter((0..modulus).map(|k| pow_mod(base, k, modulus)));
                for target in 0..modulus {
                    let least = powers.iter().position(|&power| power == target);
                    assert_eq!(discrete_log(base, target, modulus), least);
                }
            }
        }
    }

    #[test]
    fn large_and_negative_numbers() {
        // 7 generates the units modulo this prime.
        let prime = (1i64 << 31) - 1;
        let target = pow_mod(7, prime - 2, 7 * prime);
        assert_eq!(discrete_log(7, target - 7 * prime, 7 * prime), Some(prime - 2));
        assert_panics("the modulus 0 is not in", || discrete_log(1, 1, 0));
    }
}
