//! Division of sizes: long division if the divisor or the quotient is short, and otherwise by a
//! reciprocal from Newton's method.

use std::cmp::Ordering;

use super::BigInt;
use super::limbs::{BASE, WIDE_BASE, compare, multiply, trimmed};

/// Up to so many limbs in the divisor or the quotient, long division is faster.
const SHORT: usize = 40;

/// The quotient and the rest, perhaps with zeros at the end. The divisor is not zero.
pub(super) fn divide(dividend: &[u32], divisor: &[u32]) -> (Vec<u32>, Vec<u32>) {
    if compare(dividend, divisor) == Ordering::Less {
        (Vec::new(), dividend.to_vec())
    } else if let [limb] = *divisor {
        short_division(dividend, limb.into())
    } else if divisor.len().min(dividend.len() - divisor.len()) <= SHORT {
        long_division(dividend, divisor)
    } else {
        by_reciprocal(dividend, divisor)
    }
}

fn short_division(dividend: &[u32], divisor: u64) -> (Vec<u32>, Vec<u32>) {
    let mut quotient = dividend.to_vec();
    let mut rest = 0;
    for limb in quotient.iter_mut().rev() {
        rest = rest * WIDE_BASE + u64::from(*limb);
        *limb = (rest / divisor) as u32;
        rest %= divisor;
    }
    (quotient, vec![rest as u32])
}

fn long_division(dividend: &[u32], divisor: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let len = divisor.len();
    let mut rest = [dividend, &[0]].concat();
    let mut quotient = vec![0; rest.len() - len];
    let leading = |limbs: &[u32], count: usize| {
        let top = limbs.iter().rev().take(count);
        top.fold(0.0, |value, &limb| value * f64::from(BASE) + f64::from(limb))
    };
    // The leading limbs give each digit to within 1e-6. Aiming lower, a guess is right or one less.
    let scale = 1.0 / leading(divisor, 3);
    for (at, digit) in quotient.iter_mut().enumerate().rev() {
        let window = &mut rest[at..=at + len];
        *digit = (leading(window, 4) * scale - 1e-4) as u32;
        subtract_multiple(window, divisor, *digit);
        if window[len] > 0 || compare(&window[..len], divisor) != Ordering::Less {
            subtract_multiple(window, divisor, 1);
            *digit += 1;
        }
    }
    rest.truncate(len);
    (quotient, rest)
}

/// `window` has one limb more than `divisor`, and is at least the product.
fn subtract_multiple(window: &mut [u32], divisor: &[u32], factor: u32) {
    // The product's own carries do not wait for one another, and the borrow is at most 2.
    let mut owed = 0;
    for (limb, &part) in window.iter_mut().zip(divisor) {
        let product = u64::from(part) * u64::from(factor);
        let taken = (product % WIDE_BASE) as u32 + owed;
        let borrow = u32::from(*limb < taken) + u32::from(*limb + BASE < taken);
        *limb = *limb + borrow * BASE - taken;
        owed = (product / WIDE_BASE) as u32 + borrow;
    }
    window[divisor.len()] -= owed;
}

/// Long division whose digits have `stride` limbs, each guessed by one product with the reciprocal.
fn by_reciprocal(dividend: &[u32], divisor: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let len = divisor.len();
    let mut quotient = vec![0; dividend.len() - len + 1];
    let stride = len.min(quotient.len() / 2 + 1);
    let precision = stride + 2;
    let reciprocal = reciprocal(&shifted_to(divisor, precision));
    let divisor = size(divisor);
    let mut rest = size(&dividend[quotient.len()..]);
    for (i, digits) in quotient.chunks_mut(stride).enumerate().rev() {
        rest = size(&[&dividend[i * stride..][..digits.len()], &rest.limbs].concat());
        let estimate = multiply(above(&rest.limbs, len - 2), &reciprocal.limbs);
        let mut guess = size(above(&estimate, precision + 2));
        rest -= guess.times(&divisor);
        while rest.is_negative {
            rest += &divisor;
            guess -= 1;
        }
        while rest >= divisor {
            rest -= &divisor;
            guess += 1;
        }
        digits[..guess.limbs.len()].copy_from_slice(&guess.limbs);
    }
    (quotient, rest.limbs)
}

/// BASE^2n / divisor, for a divisor of n limbs, to within a few units.
fn reciprocal(divisor: &[u32]) -> BigInt {
    let len = divisor.len();
    if len <= SHORT {
        return size(&long_division(&shifted_to(&[1], 2 * len + 1), divisor).0);
    }
    // The leading limb may be as small as 1, so a few more than half of them are needed.
    let half = len / 2 + 3;
    let rough = reciprocal(&divisor[len - half..]);
    let error = size(&shifted_to(&[1], len + half + 1)) - rough.times(&size(divisor));
    let correction = multiply(above(&error.limbs, half - 2), &rough.limbs);
    let correction = BigInt::signed(error.is_negative, above(&correction, half + 2).to_vec());
    size(&shifted_to(&rough.limbs, rough.limbs.len() + len - half)) + correction
}

fn size(limbs: &[u32]) -> BigInt {
    BigInt { is_negative: false, limbs: trimmed(limbs.to_vec()) }
}

/// Divides by BASE^count.
fn above(limbs: &[u32], count: usize) -> &[u32] {
    limbs.get(count..).unwrap_or(&[])
}

/// The leading `len` limbs, with zeros below them if there are too few.
fn shifted_to(limbs: &[u32], len: usize) -> Vec<u32> {
    let mut shifted = vec![0; len.saturating_sub(limbs.len())];
    shifted.extend(above(limbs, limbs.len().saturating_sub(len)));
    shifted
}
