use crate::numbers::Integer;
use std::ops::{Bound, RangeBounds};

/// The least integer in `range` for which `holds` is true, if there is one. Once true, `holds` must
/// stay true for greater ones. It is called O(log n) times, and only within `range`, which may span
/// the whole type.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(first_true(0..1000i64, |x| x * x >= 50), Some(8));
/// assert_eq!(first_true(0..5, |x| x > 9), None);
/// ```
pub fn first_true<T: Integer>(
    range: impl RangeBounds<T>,
    holds: impl FnMut(T) -> bool,
) -> Option<T> {
    narrow(range, true, holds)
}

/// The greatest integer in `range` for which `holds` is true, if there is one. Once false, `holds`
/// must stay false for greater ones. Otherwise as [`first_true`].
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(last_true(0..=1000u64, |x| x * x <= 50), Some(7));
/// ```
pub fn last_true<T: Integer>(
    range: impl RangeBounds<T>,
    holds: impl FnMut(T) -> bool,
) -> Option<T> {
    narrow(range, false, holds)
}

fn narrow<T: Integer>(
    range: impl RangeBounds<T>,
    least: bool,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let one = T::from_magnitude(1)?;
    let mut low = match range.start_bound() {
        Bound::Included(&low) => low,
        Bound::Excluded(&before) => before.try_add(one)?,
        Bound::Unbounded => T::MIN,
    };
    let mut high = match range.end_bound() {
        Bound::Included(&high) => high,
        Bound::Excluded(&end) => (end > T::MIN).then(|| end - one)?,
        Bound::Unbounded => T::MAX,
    };
    let mut found = None;
    while low <= high {
        // Neither form can overflow where it is used.
        let straddles = low < T::ZERO && T::ZERO <= high;
        let middle =
            if straddles { (low + high) / (one + one) } else { low + (high - low) / (one + one) };
        let is_true = holds(middle);
        if is_true {
            found = Some(middle);
        }
        match is_true == least {
            true if low < middle => high = middle - one,
            false if middle < high => low = middle + one,
            _ => break,
        }
    }
    found
}

/// The float nearest to `bad` for which `holds` is true, where it is true from `good` up to some
/// point and false from there to `bad`; either end may be the greater. It never asks about the
/// ends, and panics unless they are finite. It takes about 55 calls when the answer is of the ends'
/// own size, and never over 164.
///
/// ```
/// # use goishi::contest::*;
/// let root = bisect(0.0, 2.0, |x| x * x <= 2.0);
/// assert!((root - 2f64.sqrt()).abs() < 1e-15);
/// ```
#[track_caller]
pub fn bisect(mut good: f64, mut bad: f64, mut holds: impl FnMut(f64) -> bool) -> f64 {
    assert!(good.is_finite() && bad.is_finite(), "cannot bisect from {} to {}", good, bad);
    // Halving the distance comes first, since it spares `holds` absurdly small numbers. It can
    // take 2,000 steps, though, where halving the count of floats between the ends takes 64.
    const PLAIN_STEPS: u32 = 100;
    let mut steps = 0;
    loop {
        let low = float_rank(good).min(float_rank(bad));
        let high = float_rank(good).max(float_rank(bad));
        if low + 1 >= high {
            return good;
        }
        let mut middle = good / 2.0 + bad / 2.0;
        if steps >= PLAIN_STEPS || middle == good || middle == bad {
            middle = float_of_rank((low + high) / 2);
        }
        *(if holds(middle) { &mut good } else { &mut bad }) = middle;
        steps += 1;
    }
}

/// Numbers the floats in order, with both zeros as 0.
fn float_rank(x: f64) -> i128 {
    let magnitude = i128::from(x.abs().to_bits());
    if x < 0.0 { -magnitude } else { magnitude }
}

fn float_of_rank(rank: i128) -> f64 {
    f64::from_bits(rank.unsigned_abs() as u64).copysign(rank as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn agrees_with_a_scan_up_to_the_limits_of_the_type() {
        let mut rng = Rng::new(1);
        for _ in 0..3000 {
            let [low, high, edge] =
                [0; 3].map(|_| [i8::MIN, i8::MAX, rng.next_u64() as i8][rng.below(6).min(2)]);
            let mut calls = 0;
            let from_edge = |x| {
                calls += 1;
                assert!((low..high).contains(&x) && calls <= 8);
                x >= edge
            };
            assert_eq!(first_true(low..high, from_edge), (low..high).find(|&x| x >= edge));
            assert_eq!(last_true(low..=high, |x| x < edge), (low..=high).rfind(|&x| x < edge));
            let (after, edge) = ((Bound::Excluded(low as u8), Bound::Unbounded), edge as u8);
            let least = (0..=255).find(|&x| x > low as u8 && x >= edge);
            assert_eq!(first_true(after, |x| x >= edge), least);
        }
        assert_eq!(last_true(.., |_| true), Some(u128::MAX));
        assert_eq!(first_true(.., |_| true), Some(i128::MIN));
    }

    #[test]
    fn bisects_to_the_last_bit_in_either_direction() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let edge = rng.next_u64() as i32 as f64 / 7.0;
            assert_eq!(bisect(-1e9, 1e9, |x| x <= edge), edge);
            assert_eq!(bisect(1e9, -1e9, |x| x >= edge), edge);
        }
        assert_panics("from 0 to inf", || bisect(0.0, f64::INFINITY, |_| true));
    }

    #[test]
    fn bisects_between_ends_of_any_size() {
        let mut rng = Rng::new(1);
        let mut any = || f64::from_bits(rng.next_u64());
        let extremes = [[f64::MIN, 0.0, f64::MAX], [0.0, 2f64.sqrt(), 1e30], [0.0, 5e-324, 1e-322]];
        for mut points in (0..500).map(|_| [any(), any(), any()]).chain(extremes) {
            points.sort_by(f64::total_cmp);
            let [low, edge, high] = points;
            if !(low.is_finite() && high.is_finite()) {
                continue;
            }
            let mut calls = 0;
            let up_to_edge = |x| {
                calls += 1;
                assert!(low < x && x < high && calls <= 164);
                x <= edge
            };
            assert_eq!(bisect(low, high, up_to_edge), edge);
            assert_eq!(bisect(high, low, |x| x >= edge), edge);
        }
    }
}
