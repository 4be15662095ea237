//! The Stern-Brocot tree: a binary search tree of all positive fractions. A node is the mediant of
//! its bounds, so a run of turns to one side adds a multiple of one bound to the other.

use std::cmp::Ordering;

use crate::numbers::integer::{Integer, from_word};

/// A node of the Stern-Brocot tree, whose root is 1/1. A fraction is a pair, and a path is runs of
/// `'L'` or `'R'`, each with its length.
///
/// A fraction's path has O(log) runs, which is what each method costs. They panic unless both parts
/// of a fraction are positive.
///
/// ```
/// # use goishi::contest::*;
/// assert!(SternBrocot::path((7, 3)).eq([('R', 2), ('L', 2)]));
/// let node = SternBrocot::from_path([('R', 2), ('L', 2)]);
/// assert_eq!((node.fraction(), node.bounds()), ((7, 3), [(2, 1), (5, 2)]));
/// assert_eq!(SternBrocot::lca((7, 3), (8, 3)).fraction(), (5, 2));
/// assert_eq!(SternBrocot::ancestor((7, 3), 1).unwrap().fraction(), (2, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SternBrocot<T> {
    low: (T, T),
    high: (T, T),
}

impl<T: Integer> SternBrocot<T> {
    /// The node of a fraction.
    #[track_caller]
    pub fn new(fraction: (T, T)) -> Self {
        Self::from_path(Self::path(fraction))
    }

    /// The path from the root to a fraction.
    #[track_caller]
    pub fn path((mut a, mut b): (T, T)) -> impl Iterator<Item = (char, T)> {
        assert!(a > T::ZERO && b > T::ZERO, "{}/{} is not in the Stern-Brocot tree", a, b);
        std::iter::from_fn(move || {
            let (turn, greater, lesser) = match a.cmp(&b) {
                Ordering::Less => ('L', &mut b, a),
                Ordering::Equal => return None,
                Ordering::Greater => ('R', &mut a, b),
            };
            let steps = (*greater - from_word(1)) / lesser;
            *greater -= steps * lesser;
            Some((turn, steps))
        })
    }

    /// The node at the end of a path. Panics on any other turn or a negative length, and if a
    /// fraction overflows.
    #[track_caller]
    pub fn from_path(path: impl IntoIterator<Item = (char, T)>) -> Self {
        let one = from_word(1);
        let mut node = SternBrocot { low: (T::ZERO, one), high: (one, T::ZERO) };
        for (turn, steps) in path {
            let is_run = matches!(turn, 'L' | 'R') && steps >= T::ZERO;
            assert!(is_run, "{:?} {} times is no run of 'L' or 'R'", turn, steps);
            let (bound, other) = node.sides(turn);
            *bound = advance(*bound, other, steps);
        }
        node
    }

    /// The ancestor of a fraction at `depth`, unless the fraction is less deep.
    #[track_caller]
    pub fn ancestor(fraction: (T, T), mut depth: T) -> Option<Self> {
        let mut shorten = |(turn, steps): (char, T)| {
            let taken = steps.min(depth);
            depth -= taken;
            Some((turn, taken)).filter(|_| taken > T::ZERO)
        };
        let node = Self::from_path(Self::path(fraction).scan((), |_, run| shorten(run)));
        Some(node).filter(|_| depth == T::ZERO)
    }

    /// The lowest common ancestor, which is the simplest fraction from `a` to `b`.
    #[track_caller]
    pub fn lca(a: (T, T), b: (T, T)) -> Self {
        let common = Self::path(a).zip(Self::path(b)).scan(true, |is_together, (a, b)| {
            let goes_on = std::mem::replace(is_together, a == b) && a.0 == b.0;
            Some(a.min(b)).filter(|_| goes_on)
        });
        Self::from_path(common)
    }

    /// The fraction, in lowest terms.
    #[track_caller]
    pub fn fraction(&self) -> (T, T) {
        advance(self.low, self.high, from_word(1))
    }

    /// The two fractions between which its subtree lies: for the root, 0/1 and 1/0.
    pub fn bounds(&self) -> [(T, T); 2] {
        [self.low, self.high]
    }

    /// The bound that a turn moves, and the other.
    fn sides(&mut self, turn: char) -> (&mut (T, T), (T, T)) {
        if turn == 'R' { (&mut self.low, self.high) } else { (&mut self.high, self.low) }
    }
}

/// Binary search over the fractions whose parts are both in `1..=limit`: the greatest for which
/// `is_low(a, b)` is true, or 0/1, and the least for which it is false, or 1/0. Once false, it must
/// stay false for greater ones. It is called O(log limit) times. Panics unless `limit` is positive.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(search_fractions(100, |a, b| a * a < 2 * b * b), [(41, 29), (99, 70)]);
/// ```
#[track_caller]
pub fn search_fractions<T: Integer>(limit: T, mut is_low: impl FnMut(T, T) -> bool) -> [(T, T); 2] {
    assert!(limit > T::ZERO, "the limit {} is not positive", limit);
    let mut node = SternBrocot::from_path(None);
    let mut turn = 'R';
    loop {
        let (bound, other) = node.sides(turn);
        let mut left = room(*bound, other, limit);
        if left == T::ZERO {
            return node.bounds();
        }
        // The stride doubles until it fails, and then halves.
        let mut stride: T = from_word(1);
        let mut has_failed = false;
        while stride > T::ZERO {
            let next = advance(*bound, other, stride);
            if is_low(next.0, next.1) == (turn == 'R') {
                *bound = next;
                left -= stride;
            } else {
                left = stride - from_word(1);
                has_failed = true;
            }
            stride = if has_failed {
                left - left / from_word(2)
            } else {
                stride.try_add(stride).map_or(left, |twice| twice.min(left))
            };
        }
        turn = if turn == 'R' { 'L' } else { 'R' };
    }
}

/// Of the fractions whose parts are both in `1..=limit`, the greatest up to `fraction`, or 0/1, and
/// the least from it on, or 1/0. O(log limit). Panics unless all three numbers are positive.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(nearest_fractions((314159, 100000), 100), [(91, 29), (22, 7)]);
/// ```
#[track_caller]
pub fn nearest_fractions<T: Integer>(fraction: (T, T), limit: T) -> [(T, T); 2] {
    assert!(limit > T::ZERO, "the limit {} is not positive", limit);
    let fits = |(a, b): (T, T)| a.max(b) <= limit;
    let mut node = SternBrocot::from_path(None);
    for (turn, steps) in SternBrocot::path(fraction) {
        let (bound, other) = node.sides(turn);
        let next = advance(*bound, other, steps);
        if !fits(next) {
            *bound = advance(*bound, other, room(*bound, other, limit));
            return node.bounds();
        }
        *bound = next;
    }
    if fits(node.fraction()) { [node.fraction(); 2] } else { node.bounds() }
}

#[track_caller]
fn advance<T: Integer>(bound: (T, T), other: (T, T), steps: T) -> (T, T) {
    let part = |start: T, step: T| {
        start.try_add(T::from_magnitude(step.magnitude().checked_mul(steps.magnitude())?)?)
    };
    part(bound.0, other.0).zip(part(bound.1, other.1)).expect("the fraction overflows")
}

/// How many times `other` can be added within the limit.
fn room<T: Integer>(bound: (T, T), other: (T, T), limit: T) -> T {
    let part = |start: T, step: T| if step > T::ZERO { (limit - start) / step } else { T::MAX };
    part(bound.0, other.0).min(part(bound.1, other.1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::numbers::{Fraction, gcd};

    fn pairs(limit: i64) -> impl Iterator<Item = (i64, i64)> + Clone {
        (1..=limit).flat_map(move |a| (1..=limit).map(move |b| (a, b)))
    }

    // The nodes from the root to a fraction, a step at a time.
    fn walk((a, b): (i64, i64)) -> Vec<SternBrocot<i64>> {
        let step = |&SternBrocot { low, high }: &SternBrocot<i64>| {
            let middle = (low.0 + high.0, low.1 + high.1);
            match (a * middle.1).cmp(&(b * middle.0)) {
                Ordering::Less => Some(SternBrocot { low, high: middle }),
                Ordering::Equal => None,
                Ordering::Greater => Some(SternBrocot { low: middle, high }),
            }
        };
        std::iter::successors(Some(SternBrocot { low: (0, 1), high: (1, 0) }), step).collect()
    }

    #[test]
    fn nodes_match_a_walk() {
        for x in pairs(8) {
            let nodes = walk(x);
            assert_eq!(Some(&SternBrocot::new(x)), nodes.last());
            assert!((0..9).all(|k| SternBrocot::ancestor(x, k) == nodes.get(k as usize).copied()));
            for y in pairs(8) {
                let common = walk(y).into_iter().rfind(|node| nodes.contains(node));
                assert_eq!(Some(SternBrocot::lca(x, y)), common);
            }
        }
    }

    #[test]
    fn searches_match_a_list() {
        let value = |&(a, b): &(i64, i64)| Fraction::new(a, b);
        for limit in [1, 2, 5, 11] {
            let mut all = Vec::from_iter(pairs(limit).filter(|&(a, b)| gcd(a, b) == 1));
            all.sort_by_key(value);
            let list = [&[(0, 1)], &all[..], &[(1, 0)]].concat();
            for x in pairs(14) {
                let below = all.partition_point(|y| value(y) < value(&x));
                let up_to = all.partition_point(|y| value(y) <= value(&x));
                assert_eq!(search_fractions(limit, |a, b| a * x.1 < b * x.0), list[below..][..2]);
                assert_eq!(nearest_fractions(x, limit), [list[up_to], list[below + 1]]);
            }
        }
        assert_eq!(search_fractions(u64::MAX, |_, _| true), [(u64::MAX, 1), (1, 0)]);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("0/1 is not in", || SternBrocot::new((0, 1)));
        assert_panics("'l' 1 times is no run", || SternBrocot::from_path([('l', 1)]));
        assert_panics("overflows", || SternBrocot::from_path([('L', 99u8), ('R', 99)]));
        assert_panics("the limit 0", || nearest_fractions((1, 1), 0));
    }
}
