use crate::numbers::integer::{Integer, from_sign_and_size, to_word};
use crate::numbers::power::residue;

/// The sum of `floor((a * i + b) / m)` over `i` in `0..n`, in O(log m). `a` and `b` may be
/// negative.
///
/// Panics unless `n` is in `0..2^32`, `m` is in `1..2^32`, `a` and `b` are within 2^64 of zero, and
/// the sum fits the type.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(floor_sum(4, 10, 6, 3), 0 + 0 + 1 + 2);
/// ```
#[track_caller]
pub fn floor_sum<T: Integer>(n: T, m: T, a: T, b: T) -> T {
    let count = to_word("count", n, 0, 32);
    let divisor = to_word("divisor", m, 1, 32);
    assert!((a.magnitude() | b.magnitude()) >> 64 == 0, "{} or {} is beyond 2^64", a, b);
    let split = |x: T| {
        let quotient = (x / m).magnitude() as i128;
        let rest = residue(x, divisor) as u32;
        (if x < T::ZERO { -quotient - i128::from(rest > 0) } else { quotient }, rest)
    };
    let (slope, a) = split(a);
    let (offset, b) = split(b);
    let whole =
        i128::from(count * count.saturating_sub(1) / 2) * slope + i128::from(count) * offset;
    let sum = whole.checked_add(points_below(count as u32, divisor as u32, a, b).into());
    sum.and_then(|sum| from_sign_and_size(sum < 0, sum.unsigned_abs())).expect("the sum overflows")
}

/// Needs a < m and b < m. Counts the same lattice points with the axes swapped, as Euclid would.
fn points_below(mut n: u32, mut m: u32, mut a: u32, mut b: u32) -> u64 {
    let mut points = 0;
    loop {
        let top = u64::from(a) * u64::from(n) + u64::from(b);
        if top < u64::from(m) {
            return points;
        }
        let rows = top / u64::from(m);
        let offset = (top % u64::from(m)) as u32;
        points += rows * (rows - 1) / 2 * u64::from(m / a) + rows * u64::from(offset / a);
        n = rows as u32;
        b = offset % a;
        m %= a;
        std::mem::swap(&mut a, &mut m);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::{any_i64, assert_panics};
    use crate::random::Rng;

    const LIMIT: i64 = u32::MAX as i64;

    #[test]
    fn matches_the_plain_sum() {
        let mut rng = Rng::new(1);
        for _ in 0..10_000 {
            let (n, m) =
                (rng.below(30) as i64, (any_i64(&mut rng) & LIMIT >> rng.below(32)).max(1));
            let (a, b) = (any_i64(&mut rng), any_i64(&mut rng));
            let term = |i| (i128::from(a) * i128::from(i) + i128::from(b)).div_euclid(m.into());
            if let Ok(sum) = i64::try_from((0..n).map(term).sum::<i128>()) {
                assert_eq!(floor_sum(n, m, a, b), sum);
                if a >= 0 && b >= 0 {
                    assert_eq!(floor_sum(n as u64, m as u64, a as u64, b as u64), sum as u64);
                }
            }
        }
    }

    #[test]
    fn a_whole_period_halves_the_rectangle() {
        for a in [1, 2, 2_654_435_761, LIMIT - 1] {
            let half = i128::from(a - 1) * i128::from(LIMIT - 1) / 2;
            assert_eq!(i128::from(floor_sum(LIMIT, LIMIT, a, 0)), half);
        }
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("the count -1", || floor_sum(-1, 1, 0, 0));
        assert_panics("the divisor 0", || floor_sum(1, 0, 0, 0));
        assert_panics("overflows", || floor_sum(LIMIT, 1, i64::MIN, i64::MIN));
    }
}
