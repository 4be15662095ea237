use crate::everyday::{first_true, last_true};
use crate::numbers::Integer;
use std::ops::RangeBounds;

/// The first integer in `range` at which `value` is least, unless `range` is empty. Up to there
/// `value` must strictly fall, and from there never fall, as a convex function does. It is called
/// 2 log₂ n times. For the greatest, wrap it in `Reverse`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(ternary_search(-100..100i64, |x| (x - 3).abs() + (x - 8).abs()), Some(3));
/// ```
pub fn ternary_search<T: Integer, V: PartialOrd>(
    range: impl RangeBounds<T>,
    mut value: impl FnMut(T) -> V,
) -> Option<T> {
    let range = (range.start_bound(), range.end_bound());
    let last = last_true(range, |_| true)?;
    let one = T::from_magnitude(1)?;
    first_true(range, |x| x == last || value(x) <= value(x + one))
}

/// A float from `low` to `high` at which `value` is least, where it strictly falls and then
/// strictly rises, but may be level at its least. It takes 100 steps of golden-section search,
/// each with one call, which shrink the interval by 10²⁰. Rounding makes a smooth function level
/// within about 10⁻⁸ of its least, so the value there is more exact than the place. Panics unless
/// the ends are in order and their distance is finite.
///
/// ```
/// # use goishi::contest::*;
/// let x = ternary_search_f64(0.0, 6.0, f64::cos);
/// assert!((x - std::f64::consts::PI).abs() < 1e-6);
/// ```
#[track_caller]
pub fn ternary_search_f64<V: PartialOrd>(
    low: f64,
    high: f64,
    mut value: impl FnMut(f64) -> V,
) -> f64 {
    assert!(low <= high && (high - low).is_finite(), "cannot search from {} to {}", low, high);
    const SECTION: f64 = 0.381_966_011_250_105_1;
    // The best point so far is nearer to `near`. Each probe is on its other side.
    let (mut near, mut far) = (low, high);
    let mut best = low + SECTION * (high - low);
    let mut least = value(best);
    for _ in 0..100 {
        let probe = best + SECTION * (far - best);
        let probed = value(probe);
        if probed < least {
            near = std::mem::replace(&mut best, probe);
            least = probed;
        } else {
            far = std::mem::replace(&mut near, probe);
        }
    }
    best
}

/// The least cost of a solution that picks exactly `count` things, where that cost is convex in
/// their number: the Aliens trick. `solve(penalty)` must give the least cost with any number of
/// things, each of which costs `penalty` more; it need not count them, or break ties. It is called
/// 2 log₂ n + 1 times.
///
/// `penalties` must hold what one more thing saves at `count`, or what the last one saved. Panics
/// if it is empty.
///
/// ```
/// # use goishi::contest::*;
/// let solve = |penalty| cheapest_partition(10, |part| part.len().pow(2) as i64 + penalty).0;
/// assert_eq!(lagrangian_relaxation(3, 0..=100, solve), 9 + 9 + 16);
/// ```
#[track_caller]
pub fn lagrangian_relaxation(
    count: usize,
    penalties: impl RangeBounds<i64>,
    mut solve: impl FnMut(i64) -> i64,
) -> i64 {
    // Every penalty gives a lower bound, and they form a concave function whose top is the answer.
    let mut bound = |penalty: i64| i128::from(solve(penalty)) - i128::from(penalty) * count as i128;
    let best = ternary_search(penalties, |penalty| -bound(penalty));
    bound(best.expect("there is no penalty to try")) as i64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn finds_the_first_least_integer() {
        for (start, end) in (-6..6i32).flat_map(|start| (-6..6).map(move |end| (start, end))) {
            let value = |x: i32| (x + 1).abs() + (x - 2).abs();
            assert_eq!(ternary_search(start..end, value), (start..end).min_by_key(|&x| value(x)));
        }
        assert_eq!(ternary_search(.., |x: u8| 255 - x), Some(255));
        assert_eq!(ternary_search(.., |x: i8| x), Some(-128));
    }

    #[test]
    fn finds_the_least_float_inside_or_at_an_end() {
        for target in [-1e9, -1e9 + 0.1, -0.3, 0.0, 1e-5, 7e8, 2e9f64] {
            let found = ternary_search_f64(-1e9, 1e9, |x| (x - target).abs());
            assert!((found - target.min(1e9)).abs() <= 1e-10 + 1e-15 * target.abs(), "{found}");
        }
        assert_eq!(ternary_search_f64(2.0, 2.0, |x| x), 2.0);
    }

    #[test]
    fn refuse_broken_preconditions() {
        assert_panics("from 1 to 0", || ternary_search_f64(1.0, 0.0, |x| x));
        assert_panics("to inf", || ternary_search_f64(1.0, f64::INFINITY, |x| x));
        assert_panics("no penalty", || lagrangian_relaxation(1, 0..0, |x| x));
    }
}
