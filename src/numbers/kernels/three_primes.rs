//! Convolution over the integers: modulo three primes, joined by Garner's method.

use super::blocks::Blocks;
use crate::numbers::inv_mod;

/// The largest primes below 2^30 that allow a transform of length 2^25.
const P: u64 = (225 << 22) + 1;
const Q: u64 = (235 << 22) + 1;
const R: u64 = (238 << 22) + 1;

/// The number `high * UNIT + low`. In parts, it can be reduced without dividing in 128 bits.
pub(crate) struct Split {
    pub(crate) high: i64,
    pub(crate) low: u64,
}

impl Split {
    pub(crate) const UNIT: u64 = P * Q;
}

/// The cyclic convolution of a length from 16 to 2^25, right for entries within 2^88 of zero.
/// `residue` takes an entry and a prime, and need only get below four times the prime.
pub(crate) fn exact_convolution<T: Copy>(
    a: &[T],
    b: &[T],
    len: usize,
    residue: impl Fn(T, u32) -> u32,
) -> impl Iterator<Item = Split> {
    let modulo = |prime: u64| {
        let split = |side: &[T]| {
            let terms = side.iter().map(|&x| residue(x, prime as u32));
            Blocks::new(prime as u32, len, terms).expect("a convolution is longer than 2^25")
        };
        split(a).times(&split(b), 0..len)
    };
    let [by_p, by_q, by_r] = [P, Q, R].map(modulo);
    let over_p = inv_mod(P, Q);
    let over_pq = inv_mod(Split::UNIT, R);
    let over_q = over_pq * P % R;
    by_p.into_iter().zip(by_q).zip(by_r).map(move |((p, q), r)| {
        // The number is p + P * (middle + Q * high).
        let (p, q, r) = (u64::from(p), u64::from(q), u64::from(r));
        let middle = (q + Q - p) * over_p % Q;
        let high = (((r + R - p) * over_pq + (R - middle) * over_q) % R) as i64;
        Split {
            high: if high > R as i64 / 2 { high - R as i64 } else { high },
            low: p + middle * P,
        }
    })
}
