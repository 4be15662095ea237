use crate::structures::Segtree;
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

/// The area that rectangles cover, each given as its ranges of `x` and of `y`. O(n log n), by a
/// sweep. A reversed range is empty. The area of their bounding box must fit in an `i64`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(union_area(&[(0..2, 0..2), (1..3, -1..1)]), 7);
/// ```
pub fn union_area(rectangles: &[(Range<i64>, Range<i64>)]) -> i64 {
    // The sides of rectangle `i` have the numbers `2 * i` and `2 * i + 1`.
    let mut xs = Vec::with_capacity(2 * rectangles.len());
    let mut ys = Vec::with_capacity(2 * rectangles.len());
    for (x, y) in rectangles.iter().filter(|(x, y)| !x.is_empty() && !y.is_empty()) {
        let side = xs.len();
        xs.extend_from_slice(&[(x.start, side), (x.end, side + 1)]);
        ys.extend_from_slice(&[(y.start, side), (y.end, side + 1)]);
    }
    xs.sort_unstable_by_key(|side| side.0);
    ys.sort_unstable_by_key(|side| side.0);
    // Each level side has the strip above it. The last is never covered, and a rectangle's lower
    // side comes before its upper, so the least rise is 0, and the uncovered strips have it.
    let mut strips = vec![(0, 0); ys.len()];
    let mut leaves = Vec::with_capacity(ys.len());
    for (place, &(y, side)) in ys.iter().enumerate() {
        let height = ys.get(place + 1).map_or(0, |next| next.0 - y);
        strips[side] = (place, height);
        leaves.push(Strips { rise: 0, least: 0, height });
    }
    let mut tree = Segtree::with(leaves, Strips { rise: 0, least: 0, height: 0 }, join);
    let full_height = tree.all_prod().height;
    let mut area = 0;
    for pair in xs.windows(2) {
        let (x, side) = pair[0];
        let opens = i32::from(side % 2 == 0);
        for (&(place, height), &rise) in strips[side & !1..].iter().zip(&[opens, -opens]) {
            tree.set(place, Strips { rise, least: rise, height });
        }
        area += (pair[1].0 - x) * (full_height - tree.all_prod().height);
    }
    area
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
            assert_eq!(union_area(&rectangles), cells.filter(is_covered).count() as i64);
        }
    }
}
