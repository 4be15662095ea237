//! Questions about a convex polygon, by binary search over its corners.

use super::line::Line;
use super::point::{Point, orientation};
use super::polygon::{Containment, locate_in_polygon};
use super::scalar::{Scalar, sign};
use super::segment::Segment;
use crate::everyday::first_true;

/// [`locate_in_polygon`] for a convex polygon. O(log n) if the corners are as [`convex_hull`](super::convex_hull) gives
/// them, and O(n) if they run clockwise or collinear ones are next to the first.
///
/// ```
/// # use goishi::contest::*;
/// let triangle = [(0, 0), (4, 0), (0, 4)].map(Point::from);
/// assert_eq!(locate_in_convex(&triangle, Point::new(1, 2)), Containment::Inside);
/// ```
#[track_caller]
pub fn locate_in_convex<T: Scalar>(hull: &[Point<T>], point: Point<T>) -> Containment {
    if !is_fan(hull) {
        return locate_in_polygon(hull, point);
    }
    let bounds = [0, wedge_of(hull, point), hull.len() - 1];
    if side_near(hull, point, bounds[1]).is_some() {
        Containment::Boundary
    } else if bounds.iter().all(|&i| is_left_of(side_of(hull, i), point)) {
        Containment::Inside
    } else {
        Containment::Outside
    }
}

/// The index of a corner of [`convex_hull`](super::convex_hull)'s result that is furthest in `direction`. O(log n).
/// Panics if there are no corners, or they do not turn left at the first.
///
/// ```
/// # use goishi::contest::*;
/// let hull = convex_hull(&[(0, 0), (4, 0), (0, 3)].map(Point::from));
/// assert_eq!(extreme_corner(&hull, Point::new(1, 2)), 2);
/// ```
#[track_caller]
pub fn extreme_corner<T: Scalar>(hull: &[Point<T>], direction: Point<T>) -> usize {
    greatest_corner(hull, |a, b| sign(direction.wide_dot(b.vector_to(a))))
}

/// The indices of the corners at which lines through `point` touch a hull, if `point` is outside.
/// It sees the sides from the first of them on to the second. Costs and panics as
/// [`extreme_corner`] does.
///
/// ```
/// # use goishi::contest::*;
/// let square = convex_hull(&[(0, 0), (2, 0), (2, 2), (0, 2)].map(Point::from));
/// assert_eq!(tangent_corners(&square, Point::new(5, 1)), Some((1, 2)));
/// ```
#[track_caller]
pub fn tangent_corners<T: Scalar>(hull: &[Point<T>], point: Point<T>) -> Option<(usize, usize)> {
    if locate_in_convex(hull, point) != Containment::Outside {
        return None;
    }
    let leftward = |a, b| sign(point.vector_to(b).wide_cross(point.vector_to(a)));
    Some((greatest_corner(hull, leftward), greatest_corner(hull, |a, b| leftward(b, a))))
}

/// Where `line` enters a hull and where it leaves: two points, one if it touches a corner, or none.
/// Each comes with an `i` such that it is corner `i`, or is between that and the next. Costs and
/// panics as [`extreme_corner`] does.
///
/// ```
/// # use goishi::contest::*;
/// let square = convex_hull(&[(0, 0), (2, 0), (2, 2), (0, 2)].map(Point::from));
/// let level = Line::new(Point::new(0, 1), Point::new(1, 1));
/// let ends = [(3, Point::new(0.0, 1.0)), (1, Point::new(2.0, 1.0))];
/// assert_eq!(intersect_convex(&square, level), ends);
/// ```
#[track_caller]
pub fn intersect_convex<T: Scalar>(hull: &[Point<T>], line: Line<T>) -> Vec<(usize, Point<f64>)> {
    let n = hull.len();
    let ahead = line.direction();
    let left = extreme_corner(hull, ahead.perp());
    let right = extreme_corner(hull, -ahead.perp());
    let corner = |i: usize| (i % n, hull[i % n].to_f64());
    // Where the line meets the corners from `from` on to `to`, along which `height` falls.
    let meeting = |from: usize, to: usize, upward: i32| {
        let height = |i: usize| line.side(hull[i % n]) * upward;
        let end = from + (to + n - from) % n;
        let lower = first_true(from + 1..end, |i| height(i) < height(from)).unwrap_or(end);
        match (height(from), height(lower)) {
            (0, _) => corner(lower - 1),
            (_, 0) => corner(lower),
            _ => ((lower - 1) % n, side_of(hull, lower - 1).line().crossing(line)),
        }
    };
    let mut found = match (line.side(hull[left]), line.side(hull[right])) {
        (-1, _) | (_, 1) => Vec::new(),
        (0, 0) => vec![corner(extreme_corner(hull, -ahead)), corner(extreme_corner(hull, ahead))],
        _ if n == 2 => vec![meeting(left, right, 1)],
        _ => vec![meeting(left, right, 1), meeting(right, left, -1)],
    };
    found.dedup();
    found
}

// The index of a side that `point` is on.
pub(super) fn side_through<T: Scalar>(hull: &[Point<T>], point: Point<T>) -> Option<usize> {
    if is_fan(hull) {
        return side_near(hull, point, wedge_of(hull, point));
    }
    (0..hull.len()).find(|&i| side_of(hull, i).contains(point))
}

pub(super) fn side_of<T: Scalar>(hull: &[Point<T>], i: usize) -> Segment<T> {
    let corner = |i: usize| hull[if i < hull.len() { i } else { i % hull.len() }];
    Segment::new(corner(i), corner(i + 1))
}

fn is_left_of<T: Scalar>(side: Segment<T>, point: Point<T>) -> bool {
    sign(side.line().direction().wide_cross(side.a.vector_to(point))) > 0
}

// Whether the diagonals from the first corner cut the hull into true triangles, counterclockwise.
#[track_caller]
fn is_fan<T: Scalar>(hull: &[Point<T>]) -> bool {
    let n = hull.len();
    n > 2
        && orientation(hull[0], hull[1], hull[2]) > 0
        && orientation(hull[n - 2], hull[n - 1], hull[0]) > 0
}

// The outer side of the only such triangle that can hold `point`.
#[track_caller]
fn wedge_of<T: Scalar>(hull: &[Point<T>], point: Point<T>) -> usize {
    let gap = hull[0].vector_to(point);
    let is_passed = |&corner: &Point<T>| sign(hull[0].vector_to(corner).wide_cross(gap)) > 0;
    1 + hull[2..hull.len() - 1].partition_point(is_passed)
}

// Within the tolerance, a point can be on a side of the next wedge.
fn side_near<T: Scalar>(hull: &[Point<T>], point: Point<T>, wedge: usize) -> Option<usize> {
    let sides = [wedge, 0, hull.len() - 1, wedge - 1, wedge + 1];
    let count = if T::TOLERANCE > 0.0 { 5 } else { 3 };
    sides[..count].iter().copied().find(|&i| side_of(hull, i).contains(point))
}

// The greatest corner by `compare`, which rises once and falls once on the way round.
#[track_caller]
fn greatest_corner<T: Scalar>(
    hull: &[Point<T>],
    compare: impl Fn(Point<T>, Point<T>) -> i32,
) -> usize {
    let last = hull.len().checked_sub(1).expect("the hull has no corners");
    let turns_left =
        last < 2 || sign(hull[last].vector_to(hull[0]).wide_cross(hull[0].vector_to(hull[1]))) > 0;
    assert!(turns_left, "the hull does not turn left at its first corner: use convex_hull");
    let rises = |i: usize| i < last && compare(hull[i + 1], hull[i]) > 0;
    let height = |i: usize| compare(hull[i], hull[0]);
    if rises(0) {
        first_true(1..last, |i| !rises(i) || height(i) < 0).unwrap_or(last)
    } else if height(last) > 0 {
        first_true(1..last, |i| !rises(i) && height(i) > 0).unwrap_or(last)
    } else {
        0
    }
}

#[cfg(test)]
mod tests;
