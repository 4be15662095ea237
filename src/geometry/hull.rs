use super::point::Point;
use super::scalar::Scalar;

/// The corners of the convex hull, counterclockwise from the least point, none twice. Collinear
/// points give their two ends. O(n log n).
///
/// ```
/// # use goishi::contest::*;
/// let points = [(2, 0), (0, 2), (1, 1), (0, 0), (2, 0)].map(Point::from);
/// assert_eq!(convex_hull(&points), [(0, 0), (2, 0), (0, 2)].map(Point::from));
/// assert_eq!(convex_hull_with_collinear(&points).len(), 4);
/// ```
pub fn convex_hull<T: Scalar>(points: &[Point<T>]) -> Vec<Point<T>> {
    hull(points, |turn| turn > T::Wide::default())
}

/// [`convex_hull`] with the points that lie on its edges.
pub fn convex_hull_with_collinear<T: Scalar>(points: &[Point<T>]) -> Vec<Point<T>> {
    hull(points, |turn| turn >= T::Wide::default())
}

// Andrew's monotone chains. `keeps` says whether a point at such a turn belongs to the result.
fn hull<T: Scalar>(points: &[Point<T>], keeps: impl Fn(T::Wide) -> bool) -> Vec<Point<T>> {
    let extremes = points.iter().copied().min_by_key(Point::sort_key);
    let (least, greatest) = match extremes.zip(points.iter().copied().max_by_key(Point::sort_key)) {
        Some((least, greatest)) if least != greatest => (least, greatest),
        _ => return points.iter().copied().take(1).collect(),
    };
    // A point can only belong to the chain on its side of the line between those two.
    let mut sides = [Vec::with_capacity(points.len()), Vec::with_capacity(points.len())];
    let mut on_line = Vec::new();
    for &point in points {
        let turn = (greatest - least).wide_cross(point - least);
        if turn != T::Wide::default() {
            sides[usize::from(turn > T::Wide::default())].push(point);
        } else if keeps(turn) && point != least && point != greatest {
            on_line.push(point);
        }
    }
    let [mut lower, mut upper] = sides;
    if lower.is_empty() { &mut lower } else { &mut upper }.append(&mut on_line);
    lower.extend([least, greatest]);
    upper.extend([least, greatest]);
    lower.sort_unstable_by_key(Point::sort_key);
    upper.sort_unstable_by_key(|point| -point.sort_key());
    keep_convex(&mut lower, &keeps);
    keep_convex(&mut upper, &keeps);
    lower.extend_from_slice(&upper[1..upper.len() - 1]);
    lower
}

// Leaves of a sorted `chain` its two ends, and between them the turns to keep.
fn keep_convex<T: Scalar>(chain: &mut Vec<Point<T>>, keeps: impl Fn(T::Wide) -> bool) {
    chain.dedup();
    let mut len = 0;
    for i in 0..chain.len() {
        let next = chain[i];
        while let [.., before, last] = chain[..len] {
            if keeps((last - before).wide_cross(next - last)) {
                break;
            }
            len -= 1;
        }
        chain[len] = next;
        len += 1;
    }
    chain.truncate(len);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{HUGE, clouds, grid, scaled};

    #[test]
    fn matches_trying_every_direction() {
        // Every edge is across a direction within 6, and every corner is extreme in one within 12.
        let directions = Vec::from_iter(grid(12).into_iter().filter(|d| d.norm2() > 0));
        for mut points in clouds(12).take(150) {
            let corners = convex_hull(&points);
            let boundary = convex_hull_with_collinear(&points);
            assert_eq!(convex_hull(&scaled(&points, HUGE)), scaled(&corners, HUGE));
            let floats = Vec::from_iter(points.iter().map(|p| p.to_f64()));
            assert!(convex_hull(&floats).into_iter().eq(corners.iter().map(|p| p.to_f64())));
            points.sort();
            points.dedup();
            let mut alone: Vec<Point> = Vec::new();
            let mut outermost: Vec<Point> = Vec::new();
            for &direction in &directions {
                let most = points.iter().map(|p| p.dot(direction)).max();
                let best = Vec::from_iter(points.iter().filter(|p| Some(p.dot(direction)) == most));
                alone.extend(best.first().filter(|_| best.len() == 1).copied());
                outermost.extend(best);
            }
            for (found, mut expected) in [(corners, alone), (boundary, outermost)] {
                expected.sort();
                expected.dedup();
                assert!(
                    found.len() == expected.len() && expected.iter().all(|p| found.contains(p))
                );
                assert_eq!(found.first(), points.first());
                for (&a, &b) in found.iter().zip(found.iter().cycle().skip(1)) {
                    assert!(points.iter().all(|&p| (b - a).cross(p - a) >= 0));
                }
            }
        }
    }
}
