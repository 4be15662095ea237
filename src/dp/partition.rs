//! Cutting `0..len` into ranges at the least total cost, where the cost obeys the quadrangle
//! inequality, so that the best last cut never moves left as the end moves right.

use super::monotone::{first_least, narrow_rows};
use std::ops::{Add, Range};

/// For each number of parts from 1 to `parts`, the least total `cost` of cutting `0..len` into that
/// many ranges, none empty. O(parts × n log n). Panics if `parts` is above `len`.
///
/// For `a ≤ b < c ≤ d`, `cost(a..c) + cost(b..d)` must be at most `cost(a..d) + cost(b..c)`.
///
/// ```
/// # use goishi::contest::*;
/// let sums = [1, 2, 3, 4].prefix_sums();
/// let square = |part: std::ops::Range<usize>| i64::pow(sums[part.end] - sums[part.start], 2);
/// assert_eq!(partition_costs(4, 3, square), [100, 52, 34]);
/// ```
#[track_caller]
pub fn partition_costs<T: Copy + PartialOrd + Add<Output = T>>(
    len: usize,
    parts: usize,
    mut cost: impl FnMut(Range<usize>) -> T,
) -> Vec<T> {
    assert!(parts <= len, "cannot cut {} elements into {} parts", len, parts);
    // At `i`, the least cost of `0..count + i` in `count` parts.
    let mut least: Vec<_> = (1..=len).map(|end| cost(0..end)).collect();
    let mut totals = Vec::with_capacity(parts);
    for count in 1..=parts {
        totals.push(least[len - count]);
        if count < parts {
            let before = least.clone();
            narrow_rows(len - count, len - count, |i, cuts| {
                let total = |j: usize| before[j] + cost(count + j..count + i + 1);
                let (cut, best) = first_least(cuts.start..cuts.end.min(i + 1), total);
                least[i] = best;
                cut
            });
        }
    }
    totals
}

/// The least total `cost` of cutting `0..len` into any number of ranges, none empty, and those
/// ranges. O(n log n). The cost must be as for [`partition_costs`].
///
/// ```
/// # use goishi::contest::*;
/// let (total, parts) = cheapest_partition(6, |part| part.len().pow(2) + 9);
/// assert_eq!((total, parts), (36, vec![0..3, 3..6]));
/// ```
pub fn cheapest_partition<T: Copy + Default + PartialOrd + Add<Output = T>>(
    len: usize,
    mut cost: impl FnMut(Range<usize>) -> T,
) -> (T, Vec<Range<usize>>) {
    // For each end, the best last cut so far, and its total.
    let mut best = vec![(0, T::default())];
    best.extend((1..=len).map(|end| (0, cost(0..end))));
    complete(&mut best, 0, len, &mut cost);
    let mut parts = Vec::new();
    let mut end = len;
    while end > 0 {
        parts.push(best[end].0..end);
        end = best[end].0;
    }
    parts.reverse();
    (best[len].1, parts)
}

/// Finishes the ends up to `high`. Those up to `low` are finished, and `high` has the best of the
/// cuts up to `low`.
fn complete<T: Copy + PartialOrd + Add<Output = T>>(
    best: &mut [(usize, T)],
    low: usize,
    high: usize,
    cost: &mut impl FnMut(Range<usize>) -> T,
) {
    if high - low > 1 {
        let middle = (low + high) / 2;
        offer(best, best[low].0..best[high].0 + 1, middle, cost);
        complete(best, low, middle, cost);
        offer(best, low + 1..middle + 1, high, cost);
        complete(best, middle, high, cost);
    }
}

fn offer<T: Copy + PartialOrd + Add<Output = T>>(
    best: &mut [(usize, T)],
    cuts: Range<usize>,
    end: usize,
    cost: &mut impl FnMut(Range<usize>) -> T,
) {
    let offered = first_least(cuts, |cut| best[cut].1 + cost(cut..end));
    if offered.1 < best[end].1 {
        best[end] = offered;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dp::lagrangian_relaxation;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn agree_with_trying_every_cut() {
        let mut rng = Rng::new(1);
        for round in 0..100 {
            let len = round % 20;
            let mut places: Vec<_> = (0..=len).map(|_| rng.below(1 + round) as i64).collect();
            places.sort();
            let fees: Vec<_> = (0..len).map(|_| rng.below(1 + round % 3 * 20) as i64).collect();
            let cost = |part: Range<usize>| {
                (places[part.end] - places[part.start] - 3).pow(2) + fees[part.start]
            };
            let mut table = vec![vec![1 << 40; len + 1]; len + 1];
            table[0][0] = 0;
            for (parts, end) in (1..=len).flat_map(|parts| (1..=len).map(move |end| (parts, end))) {
                table[parts][end] =
                    (0..end).map(|cut| table[parts - 1][cut] + cost(cut..end)).min().unwrap();
            }
            let totals: Vec<_> = table.iter().map(|row| row[len]).collect();
            assert_eq!(partition_costs(len, len, cost), totals[1..]);

            let (total, parts) = cheapest_partition(len, cost);
            assert_eq!(Some(&total), totals.iter().min());
            assert!(parts.iter().cloned().flatten().eq(0..len));
            assert_eq!(parts.into_iter().map(cost).sum::<i64>(), total);

            let count = len.min(1 + rng.below(len + 1));
            let charged = |penalty| cheapest_partition(len, |part| cost(part) + penalty).0;
            assert_eq!(lagrangian_relaxation(count, -20_000..=20_000, charged), totals[count]);
        }
        assert_panics("2 elements into 3 parts", || partition_costs(2, 3, |_| 0));
    }
}
