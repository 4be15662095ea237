use super::convex::side_of;
use super::hull::convex_hull;
use super::point::Point;
use super::scalar::{Scalar, sign};

/// The [`convex_hull`] of all sums of a point of `first` and one of `second`. O(n log n).
///
/// ```
/// # use goishi::contest::*;
/// let [across, up] = [(2, 0), (0, 1)].map(|end| [(0, 0), end].map(Point::from));
/// assert_eq!(minkowski_sum(&across, &up), [(0, 0), (2, 0), (2, 1), (0, 1)].map(Point::from));
/// ```
#[track_caller]
pub fn minkowski_sum<T: Scalar>(first: &[Point<T>], second: &[Point<T>]) -> Vec<Point<T>> {
    let first = convex_hull(first);
    let second = convex_hull(second);
    if first.is_empty() || second.is_empty() {
        return Vec::new();
    }
    // The sides of both, merged by angle.
    let mut corners = Vec::new();
    let mut i = 0;
    let mut j = 0;
    while i < first.len() || j < second.len() {
        let [a, b] = [side_of(&first, i), side_of(&second, j)];
        corners.push(a.a + b.a);
        let turn = sign(a.line().direction().wide_cross(b.line().direction()));
        let takes_first = i < first.len() && (turn >= 0 || j == second.len());
        let takes_second = j < second.len() && (turn <= 0 || i == first.len());
        i += usize::from(takes_first);
        j += usize::from(takes_second);
    }
    convex_hull(&corners)
}
