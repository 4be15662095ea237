//! The sum over the pairs within `start..end` is that over the pairs within `..end`, less that over
//! the pairs whose first is before `start` and whose second is before `end`. Between two ranges in
//! Mo's order, the latter changes by terms that each pair one element with a whole prefix. So the
//! steps are put off, and taken during one sweep, when the prefix that they need has been inserted.

use super::mo::route;
use std::ops::RangeBounds;

/// For each of the q `ranges` of `0..len`, the sum of `weight(i, j)` over its pairs with `i < j`.
/// Where [`mo`](super::mo) would change a structure O(n √q) times, this changes it n times, and
/// only asks it that often.
///
/// `insert(&mut set, i)` is called for each index in turn. `as_first(&set, i)` is the sum of
/// `weight(i, j)` over all `j` inserted so far, whether below `i` or not, and `as_second(&set, j)`
/// is that over all inserted `i`. The sum over all n² pairs must fit in an `i64`. Panics on a range
/// out of bounds.
///
/// ```
/// # use goishi::contest::*;
/// let values = [3, 0, 2, 1];
/// let inversions = mo_pairs(
///     values.len(),
///     &[0..4, 1..3],
///     CountingTree::new(4),
///     |seen, i| seen.insert(values[i]),
///     |seen, i| seen.rank(values[i]) as i64,
///     |seen, j| (seen.len() - seen.rank(values[j] + 1)) as i64,
/// );
/// assert_eq!(inversions, [4, 0]);
/// ```
#[track_caller]
pub fn mo_pairs<R: RangeBounds<usize>, S>(
    len: usize,
    ranges: &[R],
    mut set: S,
    mut insert: impl FnMut(&mut S, usize),
    as_first: impl Fn(&S, usize) -> i64,
    as_second: impl Fn(&S, usize) -> i64,
) -> Vec<i64> {
    let stops = route(len, ranges);
    let mut moves = Vec::with_capacity(2 * stops.len());
    let mut window = &(0..0);
    for (stop, (range, _)) in stops.iter().enumerate() {
        moves.push(Move {
            prefix: window.start,
            of_start: false,
            from: window.end,
            to: range.end,
            stop,
        });
        moves.push(Move {
            prefix: range.end,
            of_start: true,
            from: window.start,
            to: range.start,
            stop,
        });
        window = range;
    }
    moves.sort_unstable_by_key(|step| step.prefix);
    let mut moves = moves.iter().peekable();

    // For each prefix, the sums over its pairs with `i < j`, and over those with `i ≥ j`.
    let mut rising = vec![0; len + 1];
    let mut falling = vec![0; len + 1];
    let mut changes = vec![0; stops.len()];
    for prefix in 0..=len {
        while let Some(step) = moves.next_if(|step| step.prefix == prefix) {
            let passed = step.from.min(step.to)..step.from.max(step.to);
            let sum: i64 = if step.of_start {
                passed.map(|i| as_first(&set, i)).sum()
            } else {
                passed.map(|j| as_second(&set, j)).sum()
            };
            changes[step.stop] += if step.from < step.to { sum } else { -sum };
        }
        if prefix < len {
            rising[prefix + 1] = rising[prefix] + as_second(&set, prefix);
            insert(&mut set, prefix);
            falling[prefix + 1] = falling[prefix] + as_first(&set, prefix);
        }
    }
    let mut sums = vec![0; stops.len()];
    // The sum over all `i` before the start and all `j` before the end, in either order.
    let mut across = 0;
    for ((range, query), change) in stops.iter().zip(changes) {
        across += change;
        sums[*query] = rising[range.end] - (across - falling[range.start]);
    }
    sums
}

/// One end of the window on its way to a stop, while the other stays at `prefix`.
struct Move {
    prefix: usize,
    of_start: bool,
    from: usize,
    to: usize,
    stop: usize,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;

    #[test]
    fn agrees_with_summing_every_pair() {
        let mut rng = Rng::new(1);
        let weight = |i: usize, j: usize| ((i * i * 31 + j * 17 + i * j) % 101) as i64 - 50;
        for len in 0..25 {
            let ranges: Vec<_> =
                (0..len * 7 % 30 + len % 2).map(|_| any_range(&mut rng, len)).collect();
            let as_first = |set: &Vec<usize>, i| set.iter().map(|&j| weight(i, j)).sum();
            let as_second = |set: &Vec<usize>, j| set.iter().map(|&i| weight(i, j)).sum();
            let sums = mo_pairs(len, &ranges, vec![], Vec::push, as_first, as_second);
            let plain = ranges.iter().map(|range| {
                range.clone().flat_map(|j| (range.start..j).map(move |i| weight(i, j))).sum::<i64>()
            });
            assert_eq!(sums, Vec::from_iter(plain));
        }
    }
}
