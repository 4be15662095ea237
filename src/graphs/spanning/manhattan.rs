//! In each eighth of the plane around a point, only the nearest other point can be its neighbour in
//! the tree. An eighth is bounded by two of x, y, x + y and x - y, and a third measures distance in
//! it, so a sweep along one with a Fenwick tree over the other finds the nearest.

use crate::geometry::Point;
use crate::structures::Dsu;

const NONE: u32 = u32::MAX;

/// A lightest tree on `points` where an edge weighs |dx| + |dy|, as `(u, v, weight)`, lightest
/// first. Points may repeat. O(n log n). Panics if a coordinate is beyond ±2^60.
///
/// ```
/// # use goishi::contest::*;
/// let points = [Point::new(0, 0), Point::new(5, 5), Point::new(1, 2)];
/// assert_eq!(manhattan_spanning_tree(&points), [(0, 2, 3), (1, 2, 7)]);
/// ```
#[track_caller]
pub fn manhattan_spanning_tree(points: &[Point]) -> Vec<(usize, usize, i64)> {
    let is_far = |p: &Point| p.x.unsigned_abs().max(p.y.unsigned_abs()) > 1 << 60;
    if let Some(i) = points.iter().position(is_far) {
        panic!("point {} has a coordinate beyond ±2^60", i);
    }
    let xs = Axis::new(points.iter().map(|p| p.x));
    let ys = Axis::new(points.iter().map(|p| p.y));
    let sums = Axis::new(points.iter().map(|p| p.x + p.y));
    let differences = Axis::new(points.iter().map(|p| p.x - p.y));
    // The four eighths to the right of a point, from the top down.
    let mut pairs = Vec::with_capacity(4 * points.len());
    sweep(xs.order.iter().rev(), &differences, &sums, &mut pairs);
    sweep(ys.order.iter().rev(), &differences.reversed(), &sums, &mut pairs);
    sweep(ys.order.iter(), &sums.reversed(), &differences, &mut pairs);
    sweep(xs.order.iter().rev(), &sums, &differences, &mut pairs);
    let weigh = |(u, v): (u32, u32)| {
        let step = points[u as usize] - points[v as usize];
        (step.x.abs() + step.y.abs(), u.min(v), u.max(v))
    };
    let mut candidates: Vec<_> = pairs.into_iter().map(weigh).collect();
    candidates.sort_unstable_by_key(|candidate| candidate.0);
    let mut joined = Dsu::new(points.len());
    let edges = candidates.iter().map(|&(weight, u, v)| (u as usize, v as usize, weight));
    edges.filter(|&(u, v, _)| joined.try_merge(u, v)).collect()
}

// The points in order of a key, and each one's place in it. Ties go by index on every axis, as if
// point i had moved by (2iε, iε).
struct Axis {
    order: Vec<u32>,
    ranks: Vec<u32>,
}

impl Axis {
    fn new(keys: impl Iterator<Item = i64>) -> Self {
        let mut sorted: Vec<(i64, u32)> = keys.zip(0..).collect();
        sorted.sort_by_key(|entry| entry.0);
        Self::along(sorted.iter().map(|entry| entry.1).collect())
    }

    fn along(order: Vec<u32>) -> Self {
        let mut ranks = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&point, rank)| ranks[point as usize] = rank);
        Axis { order, ranks }
    }

    fn reversed(&self) -> Self {
        Self::along(self.order.iter().rev().copied().collect())
    }
}

// Pairs each point with the first on `goal` of those before it both in `order` and on `bound`.
fn sweep<'a>(
    order: impl Iterator<Item = &'a u32>,
    bound: &Axis,
    goal: &Axis,
    pairs: &mut Vec<(u32, u32)>,
) {
    // Ranks are looked up and undone in loops of their own, where the waits for memory overlap.
    let ranks = order.map(|&point| (bound.ranks[point as usize], goal.ranks[point as usize]));
    let start = pairs.len();
    let mut firsts = vec![NONE; bound.order.len()];
    for (slot, rank) in ranks.collect::<Vec<_>>() {
        let mut slot = slot as usize;
        let mut first = NONE;
        let mut end = slot;
        while end > 0 {
            first = first.min(firsts[end - 1]);
            end &= end - 1;
        }
        if first != NONE {
            pairs.push((rank, first));
        }
        while slot < firsts.len() && rank < firsts[slot] {
            firsts[slot] = rank;
            slot |= slot + 1;
        }
    }
    for pair in &mut pairs[start..] {
        *pair = (goal.order[pair.0 as usize], goal.order[pair.1 as usize]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::minimum_spanning_tree;
    use crate::graphs::testing::pieces;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn matches_the_tree_of_all_pairs() {
        let mut rng = Rng::new(1);
        for (n, reach) in (0..200).map(|round| (round % 20, [1, 3, 9, 1 << 50][round / 50])) {
            let mut any = || rng.range(-reach..=reach);
            let points = Vec::from_iter((0..n).map(|_| Point::<i64>::new(any(), any())));
            let edge = |u: usize, v: usize| {
                (u, v, (points[u].x - points[v].x).abs() + (points[u].y - points[v].y).abs())
            };
            let all = Vec::from_iter((0..n).flat_map(|v| (0..v).map(move |u| edge(u, v))));
            let tree = manhattan_spanning_tree(&points);
            assert!(pieces(n, &tree) <= 1 && tree.iter().all(|edge| all.contains(edge)));
            let best = minimum_spanning_tree(n, &all).edges;
            assert!(tree.iter().map(|edge| edge.2).eq(best.iter().map(|&i| all[i].2)));
        }
        assert_panics("point 0 has", || manhattan_spanning_tree(&[Point::new(0, i64::MIN)]));
    }
}
