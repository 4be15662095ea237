//! Convolution over the integers: modulo three primes, joined by Garner's method.

use super::integer::Integer;
use super::kernels::Ntt;
use super::modular::StaticModInt;

// The largest primes below 2^30 that allow a transform of length 2^25.
const P: u32 = (225 << 22) + 1;
const Q: u32 = (235 << 22) + 1;
const R: u32 = (238 << 22) + 1;

// The number `high * UNIT + low`. In parts, it can be reduced without dividing in 128 bits.
pub(super) struct Split {
    pub(super) high: i32,
    pub(super) low: u64,
}

impl Split {
    pub(super) const UNIT: u64 = P as u64 * Q as u64;
}

// The cyclic convolution of a length from 16 to 2^25, right for entries within 2^88 of zero.
pub(super) fn exact_convolution<T: Copy, N: Integer>(
    a: &[T],
    b: &[T],
    len: usize,
    value: impl Fn(T) -> N,
) -> impl Iterator<Item = Split> {
    let ntt = |prime| Ntt::new(prime, len).expect("a convolution is longer than 2^25");
    let by_p = ntt(P).convolve(a, b, |x| StaticModInt::<P>::new(value(x)).val());
    let by_q = ntt(Q).convolve(a, b, |x| StaticModInt::<Q>::new(value(x)).val());
    let by_r = ntt(R).convolve(a, b, |x| StaticModInt::<R>::new(value(x)).val());
    let over_p = StaticModInt::<Q>::new(P).inv();
    let over_pq = StaticModInt::<R>::new(Split::UNIT).inv();
    by_p.into_iter().zip(by_q).zip(by_r).map(move |((p, q), r)| {
        let middle = (StaticModInt::<Q>::reduced(q) - StaticModInt::reduced(p)) * over_p;
        let low = u64::from(p) + u64::from(middle.val()) * u64::from(P);
        let high = ((StaticModInt::<R>::reduced(r) - low) * over_pq).val();
        Split { high: if high > R / 2 { high as i32 - R as i32 } else { high as i32 }, low }
    })
}
