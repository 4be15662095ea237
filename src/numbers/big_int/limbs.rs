//! Arithmetic on sizes: limbs from the least, with no zeros at the end.

use std::cmp::Ordering;

use crate::numbers::kernels::{Split, exact_convolution};

pub(super) const BASE: u32 = 1_000_000_000;
pub(super) const WIDE_BASE: u64 = BASE as u64;
/// Up to so many limbs on the shorter side, long multiplication is faster than the transforms.
const SHORT: usize = 96;
/// So many products of limbs, and a carry, fit a `u64`.
const RUN: usize = 16;

pub(super) fn trimmed(mut limbs: Vec<u32>) -> Vec<u32> {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
    limbs
}

pub(super) fn compare(a: &[u32], b: &[u32]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

/// `sum` must be at least as long as `term`.
pub(super) fn add(sum: &mut Vec<u32>, term: &[u32]) {
    let mut carry = false;
    for (i, limb) in sum.iter_mut().enumerate() {
        if i >= term.len() && !carry {
            break;
        }
        *limb += term.get(i).unwrap_or(&0) + u32::from(carry);
        carry = *limb >= BASE;
        *limb -= if carry { BASE } else { 0 };
    }
    if carry {
        sum.push(1);
    }
}

/// `rest` must be at least `term`. It may be left with zeros at the end.
pub(super) fn subtract(rest: &mut [u32], term: &[u32]) {
    let mut borrow = false;
    for (i, limb) in rest.iter_mut().enumerate() {
        if i >= term.len() && !borrow {
            break;
        }
        let taken = term.get(i).unwrap_or(&0) + u32::from(borrow);
        borrow = *limb < taken;
        *limb = *limb + if borrow { BASE } else { 0 } - taken;
    }
}

pub(super) fn multiply(a: &[u32], b: &[u32]) -> Vec<u32> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    trimmed(if long.len() <= 2 {
        of_words(a, b)
    } else if short.len() <= SHORT {
        by_rows(short, long)
    } else {
        by_transforms(a, b)
    })
}

/// For two limbs a side at most, where loops would cost more than the products.
fn of_words(a: &[u32], b: &[u32]) -> Vec<u32> {
    let limb = |side: &[u32], i: usize| u64::from(*side.get(i).unwrap_or(&0));
    let low = limb(a, 0) * limb(b, 0);
    let middle = limb(a, 0) * limb(b, 1) + limb(a, 1) * limb(b, 0) + low / WIDE_BASE;
    let high = limb(a, 1) * limb(b, 1) + middle / WIDE_BASE;
    [low, middle, high, high / WIDE_BASE].map(|sum| (sum % WIDE_BASE) as u32).to_vec()
}

fn by_rows(short: &[u32], long: &[u32]) -> Vec<u32> {
    let mut product = vec![0; short.len() + long.len()];
    let mut sums = vec![0; short.len().min(RUN) + long.len()];
    for (run, factors) in short.chunks(RUN).enumerate() {
        for (i, &factor) in factors.iter().enumerate() {
            for (sum, &limb) in sums[i..].iter_mut().zip(long) {
                *sum += u64::from(factor) * u64::from(limb);
            }
        }
        let mut carry = 0;
        for (limb, sum) in product[run * RUN..].iter_mut().zip(&mut sums) {
            carry += u64::from(*limb) + std::mem::take(sum);
            *limb = (carry % WIDE_BASE) as u32;
            carry /= WIDE_BASE;
        }
    }
    product
}

fn by_transforms(a: &[u32], b: &[u32]) -> Vec<u32> {
    let len = a.len() + b.len();
    let mut carry = 0;
    let settle = |sum: Split| {
        // The part of `high * UNIT` that is a multiple of the base goes straight into the carry.
        let high = sum.high as u64;
        let total = carry + sum.low + high * (Split::UNIT % WIDE_BASE);
        carry = total / WIDE_BASE + high * (Split::UNIT / WIDE_BASE);
        (total % WIDE_BASE) as u32
    };
    exact_convolution(a, b, len.next_power_of_two(), |limb, _| limb).take(len).map(settle).collect()
}
