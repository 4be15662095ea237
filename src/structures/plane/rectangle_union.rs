//! The heights at which rectangles start or end cut the plane into strips. A sweep along `x` would
//! keep a segment tree of how often each strip is covered. Here each node of that tree lists all
//! its states at once, by merging its children's lists, so memory is read in order.

use std::ops::Range;

/// Some neighbouring strips between heights at which rectangles start or end.
#[derive(Clone, Copy)]
struct Strips {
    // How many more rectangles cover what follows them than what precedes them.
    rise: i32,
    // The least such rise up to one of the strips, and the height of those that have it.
    least: i32,
    height: i64,
}

fn join(lower: Strips, upper: Strips) -> Strips {
    let upper_least = lower.rise + upper.least;
    let least = lower.least.min(upper_least);
    let in_lower = i64::from(lower.least == least) * lower.height;
    let in_upper = i64::from(upper_least == least) * upper.height;
    Strips { rise: lower.rise + upper.rise, least, height: in_lower + in_upper }
}

/// Each state of some strips, with the `x` from which it holds.
type History = Vec<(i64, Strips)>;

/// The lower side of a rectangle, with a `rise` of 1, or its upper side, with −1.
struct Side {
    y: i64,
    xs: Range<i64>,
    rise: i32,
}

/// The area that rectangles cover, each given as its ranges of `x` and of `y`. O(n log n). A
/// reversed range is empty. The area of their bounding box must fit in an `i64`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(rectangle_union_area(&[(0..2, 0..2), (1..3, -1..1)]), 7);
/// ```
pub fn rectangle_union_area(rectangles: &[(Range<i64>, Range<i64>)]) -> i64 {
    let mut sides = Vec::with_capacity(2 * rectangles.len());
    for (xs, ys) in rectangles.iter().filter(|(xs, ys)| !xs.is_empty() && !ys.is_empty()) {
        sides.push(Side { y: ys.start, xs: xs.clone(), rise: 1 });
        sides.push(Side { y: ys.end, xs: xs.clone(), rise: -1 });
    }
    if sides.is_empty() {
        return 0;
    }
    sides.sort_unstable_by_key(|side| side.y);
    let top = sides[sides.len() - 1].y;
    // Nothing covers the last strip, so the least rise is 0, and the uncovered strips have it.
    let states = history(&sides, top);
    let covered = |strips: Strips| top - sides[0].y - strips.height;
    states[1..].windows(2).map(|pair| (pair[1].0 - pair[0].0) * covered(pair[0].1)).sum()
}

/// The history of the strips above `sides`, of which the last ends at `top`.
fn history(sides: &[Side], top: i64) -> History {
    if let [side] = sides {
        let bare = Strips { rise: 0, least: 0, height: top - side.y };
        let crossed = Strips { rise: side.rise, least: side.rise, ..bare };
        return vec![(i64::MIN, bare), (side.xs.start, crossed), (side.xs.end, bare)];
    }
    let (below, above) = sides.split_at(sides.len() / 2);
    let lower = history(below, above[0].y);
    let upper = history(above, top);
    let (mut i, mut j) = (0, 0);
    let next = |_| {
        let state = (lower[i].0.max(upper[j].0), join(lower[i].1, upper[j].1));
        let is_lower_next = match (lower.get(i + 1), upper.get(j + 1)) {
            (Some(ours), Some(theirs)) => ours.0 <= theirs.0,
            (ours, _) => ours.is_some(),
        };
        i += usize::from(is_lower_next);
        j += usize::from(!is_lower_next);
        state
    };
    (1..lower.len() + upper.len()).map(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn agrees_with_counting_cells() {
        let mut rng = Rng::new(1);
        for round in 0..300 {
            let mut range = || rng.below(8) as i64 - 6..rng.below(9) as i64 - 3;
            let rectangles: Vec<_> = (0..round % 16).map(|_| (range(), range())).collect();
            let cells = (-6..6).flat_map(|x| (-6..6).map(move |y| (x, y)));
            let is_covered =
                |(x, y): &_| rectangles.iter().any(|r| r.0.contains(x) && r.1.contains(y));
            assert_eq!(rectangle_union_area(&rectangles), cells.filter(is_covered).count() as i64);
        }
    }
}
