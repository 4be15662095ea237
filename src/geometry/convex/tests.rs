use super::*;
use crate::geometry::polygon::sides;
use crate::geometry::testing::{HUGE, any_point, assert_near, blurred, clouds, grid, scaled};
use crate::geometry::{Overlap, convex_hull_with_collinear};
use crate::geometry::{convex_hull, minkowski_sum};
use crate::numbers::testing::assert_panics;
use crate::random::Rng;

fn hulls() -> impl Iterator<Item = Vec<Point>> {
    clouds(12).take(100).map(|points| convex_hull(&points)).filter(|hull| !hull.is_empty())
}

fn tenths(point: Point) -> Point<f64> {
    point.to_f64() / 10.0
}

#[test]
fn containment_matches_that_in_any_polygon() {
    for points in clouds(12).take(60) {
        let hull = convex_hull(&points);
        let mut outline = convex_hull_with_collinear(&points);
        outline.rotate_left(points.len() / 4 % hull.len().max(1));
        let clockwise = Vec::from_iter(hull.iter().rev().copied());
        let decimals = convex_hull(&Vec::from_iter(points.iter().copied().map(tenths)));
        let turned = convex_hull(&Vec::from_iter(points.iter().copied().map(blurred)));
        for point in grid(3) {
            let expected = locate_in_polygon(&hull, point);
            assert_eq!(
                [&hull, &outline, &clockwise].map(|h| locate_in_convex(h, point)),
                [expected; 3]
            );
            assert_eq!(locate_in_convex(&decimals, tenths(point)), expected);
            assert_eq!(locate_in_convex(&turned, blurred(point)), expected);
        }
    }
}

#[test]
fn a_point_in_line_with_a_side_of_decimals_is_outside() {
    let points = [(-0.1, 0.3), (0.2, 0.5), (0.5, -0.6), (-0.3, 0.6)].map(Point::from);
    assert_eq!(
        locate_in_convex(&convex_hull(&points), Point::new(0.7, -0.9)),
        Containment::Outside
    );
}

#[test]
fn extremes_and_tangents_match_trying_every_corner() {
    for hull in hulls() {
        let huge = scaled(&hull, HUGE);
        for point in grid(3) {
            let most = hull.iter().map(|corner| corner.dot(point)).max();
            assert_eq!(Some(hull[extreme_corner(&huge, point * HUGE)].dot(point)), most);
            let found = tangent_corners(&huge, point * HUGE);
            assert_eq!(found.is_some(), locate_in_polygon(&hull, point) == Containment::Outside);
            for (&corner, (first, second)) in hull.iter().zip(found.into_iter().cycle()) {
                assert!(orientation(point, hull[first], corner) <= 0);
                assert!(orientation(point, hull[second], corner) >= 0);
            }
        }
    }
    let clockwise = [(0, 0), (0, 1), (1, 0)].map(Point::from);
    assert_panics("does not turn left", || extreme_corner(&clockwise, Point::new(1, 0)));
    assert_panics("no corners", || extreme_corner(&[], Point::new(1, 0)));
}

#[test]
fn a_line_meets_the_sides_that_a_long_segment_does() {
    let mut rng = Rng::new(1);
    for hull in hulls() {
        let floats = convex_hull(&Vec::from_iter(hull.iter().copied().map(blurred)));
        for step in grid(1).into_iter().filter(|step| step.norm2() > 0) {
            let start = any_point(&mut rng, 2);
            let long = Segment::new(start - step * 9, start + step * 9);
            let ends = |(a, b)| match long.intersection(Segment::new(a, b)) {
                Some(Overlap::Point(point)) => vec![point],
                Some(Overlap::Segment(shared)) => vec![shared.a.to_f64(), shared.b.to_f64()],
                None => vec![],
            };
            let mut expected = Vec::from_iter(sides(&hull).flat_map(ends));
            expected.sort_by_key(|point| (point.dot(step.to_f64()) * 1e6).round() as i64);
            expected.dedup();
            let found = intersect_convex(&hull, long.line());
            let rounded = intersect_convex(&floats, Line::new(blurred(long.a), blurred(long.b)));
            assert_eq!([found.len(), rounded.len()], [expected.len(); 2]);
            for ((i, point), expected) in found.into_iter().zip(expected) {
                assert_eq!(point, expected);
                let Segment { a, b } = side_of(&hull, i);
                assert_near(Segment::new(a.to_f64(), b.to_f64()).dist(point), 0.0);
                assert!(point != b.to_f64() || a == b);
            }
        }
    }
}

#[test]
fn a_minkowski_sum_is_the_hull_of_all_sums() {
    for (first, second) in clouds(6).zip(clouds(7).skip(1)).take(200) {
        let sums = first.iter().flat_map(|&a| second.iter().map(move |&b| a + b));
        let expected = convex_hull(&Vec::from_iter(sums));
        assert_eq!(minkowski_sum(&first, &second), expected);
        let [first, second] =
            [first, second].map(|set| Vec::from_iter(set.into_iter().map(blurred)));
        assert_eq!(minkowski_sum(&first, &second).len(), expected.len());
    }
}
