use super::convex::side_through;
use super::point::{Point, check_points};
use super::scalar::{Scalar, sign};
use super::segment::Segment;

/// The corners of the convex hull, counterclockwise from the least point, none twice. Collinear
/// points give their two ends. O(n log n).
///
/// ```
/// # use goishi::contest::*;
/// let points = [(2, 0), (0, 2), (1, 1), (0, 0), (2, 0)].map(Point::from);
/// assert_eq!(convex_hull(&points), [(0, 0), (2, 0), (0, 2)].map(Point::from));
/// assert_eq!(convex_hull_with_collinear(&points).len(), 4);
/// ```
#[track_caller]
pub fn convex_hull<T: Scalar>(points: &[Point<T>]) -> Vec<Point<T>> {
    check_points(points);
    let hull = monotone_chains(points);
    if T::TOLERANCE > 0.0 && hull.len() > 1 { straightened(hull) } else { hull }
}

/// [`convex_hull`] with the points that lie on its sides.
#[track_caller]
pub fn convex_hull_with_collinear<T: Scalar>(points: &[Point<T>]) -> Vec<Point<T>> {
    let hull = convex_hull(points);
    let mut sides = vec![Vec::new(); hull.len()];
    for &point in points {
        if let Some(i) = side_through(&hull, point) {
            sides[i].push(point);
        }
    }
    let mut outline = Vec::new();
    for (i, side) in sides.iter_mut().enumerate() {
        let start = hull[i];
        let end = hull[(i + 1) % hull.len()];
        side.retain(|&point| !point.touches(start) && !point.touches(end));
        let dist2 = |&point: &Point<T>| (point - start).wide_dot(point - start);
        side.sort_unstable_by(|a, b| dist2(a).partial_cmp(&dist2(b)).unwrap());
        side.dedup_by(|point, kept| point.touches(*kept));
        outline.push(start);
        outline.append(side);
    }
    outline
}

// Andrew's method, without a tolerance, which would not agree with the order of sorting.
fn monotone_chains<T: Scalar>(points: &[Point<T>]) -> Vec<Point<T>> {
    let extremes = points.iter().copied().min_by_key(Point::sort_key);
    let (least, greatest) = match extremes.zip(points.iter().copied().max_by_key(Point::sort_key)) {
        Some((least, greatest)) if least != greatest => (least, greatest),
        _ => return points.iter().copied().take(1).collect(),
    };
    // A point can only belong to the chain on its side of the line between those two.
    let mut sides = [Vec::with_capacity(points.len()), Vec::with_capacity(points.len())];
    for &point in points {
        let turn = sign(greatest.less(least).wide_cross(point.less(least)));
        if turn != 0 {
            sides[usize::from(turn > 0)].push(point);
        }
    }
    let [mut lower, mut upper] = sides;
    lower.extend([least, greatest]);
    upper.extend([least, greatest]);
    lower.sort_unstable_by_key(Point::sort_key);
    upper.sort_unstable_by_key(|point| -point.sort_key());
    keep_convex(&mut lower);
    keep_convex(&mut upper);
    lower.extend_from_slice(&upper[1..upper.len() - 1]);
    lower
}

// Leaves of a sorted `chain` its two ends, and between them the left turns.
fn keep_convex<T: Scalar>(chain: &mut Vec<Point<T>>) {
    let mut len = 0;
    for i in 0..chain.len() {
        let next = chain[i];
        while let [.., before, last] = chain[..len] {
            if last.less(before).wide_cross(next.less(last)) > T::Wide::default() {
                break;
            }
            len -= 1;
        }
        chain[len] = next;
        len += 1;
    }
    chain.truncate(len);
}

// Drops the corners that only rounding has made. Each new side is checked against all the corners
// that it replaces, so that errors do not add up along a gentle curve.
fn straightened<T: Scalar>(mut hull: Vec<Point<T>>) -> Vec<Point<T>> {
    // The corner that is furthest from another is a true one.
    let start = (0..hull.len()).max_by_key(|&i| f64::sort_key(hull[i].dist(hull[0])));
    hull.rotate_left(start.unwrap_or(0));
    hull.push(hull[0]);
    let is_straight = |run: &[Point<T>]| {
        let side = Segment::new(run[0], run[run.len() - 1]);
        run[1..run.len() - 1].iter().all(|&corner| side.contains(corner))
    };
    let mut corners = Vec::new();
    let mut from = 0;
    while from + 1 < hull.len() {
        corners.push(hull[from]);
        let mut to = from + 1;
        let mut step = 1;
        while step > 0 {
            if hull.get(from..=to + step).map_or(false, is_straight) {
                to += step;
                step *= 2;
            } else {
                step /= 2;
            }
        }
        from = to;
    }
    let least = (0..corners.len()).min_by_key(|&i| corners[i].sort_key());
    corners.rotate_left(least.unwrap_or(0));
    corners
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{HUGE, blurred, clouds, grid, scaled};
    use crate::geometry::{Containment, locate_in_convex};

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

    #[test]
    fn rounding_neither_makes_corners_nor_loses_points() {
        for points in clouds(14).take(200) {
            // The second leaves sides that are vertical but for rounding.
            let there_and_back = |point: Point| blurred(point).rotated(-0.7);
            for blur in [blurred, there_and_back] {
                let floats = Vec::from_iter(points.iter().copied().map(blur));
                let found = [convex_hull(&floats), convex_hull_with_collinear(&floats)];
                let exact = [convex_hull(&points), convex_hull_with_collinear(&points)];
                for (found, exact) in found.iter().zip(exact) {
                    let mut expected = Vec::from_iter(exact.into_iter().map(blur));
                    // Collinear points may start from either end.
                    if convex_hull(&points).len() == 2 && expected[0] != found[0] {
                        expected.reverse();
                    }
                    let start = expected.iter().position(|&corner| corner == found[0]);
                    expected.rotate_left(start.unwrap_or(0));
                    assert_eq!(*found, expected);
                }
            }
        }
    }

    #[test]
    fn a_gentle_curve_stays_within_its_hull() {
        let arc =
            Vec::from_iter((0..500).map(|i| Point::new(1.0, 0.0).rotated(f64::from(i) * 1e-6)));
        let hull = convex_hull(&arc);
        assert!(hull.len() < 20);
        assert!(arc.iter().all(|&point| locate_in_convex(&hull, point) == Containment::Boundary));
    }
}
