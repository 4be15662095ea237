use super::hull::convex_hull;
use super::point::Point;
use super::scalar::Scalar;

/// The indices `i < j` of two points that are furthest apart, unless there are fewer than two.
/// Their distance is the diameter of the convex hull. O(n log n).
///
/// ```
/// # use goishi::contest::*;
/// let points = [(0, 0), (5, 1), (2, 2), (-1, 3)].map(Point::from);
/// assert_eq!(furthest_pair(&points), Some((1, 3)));
/// ```
#[track_caller]
pub fn furthest_pair<T: Scalar>(points: &[Point<T>]) -> Option<(usize, usize)> {
    let mut hull = convex_hull(points);
    if hull.len() < 2 {
        return points.get(1).map(|_| (0, 1));
    }
    let middle = (0..hull.len()).max_by_key(|&i| hull[i].sort_key())?;
    hull.push(hull[0]);
    // Two parallel lines turn half way round the hull, one on each chain. Whichever meets its next
    // edge first moves on.
    let edge = |i: usize| hull[i + 1] - hull[i];
    let spread = |(i, j): (usize, usize)| (hull[i] - hull[j]).wide_dot(hull[i] - hull[j]);
    let last = hull.len() - 1;
    let mut lower = 0;
    let mut upper = middle;
    let mut best = (lower, upper);
    while lower < middle || upper < last {
        if upper == last
            || lower < middle && edge(lower).wide_cross(edge(upper)) < T::Wide::default()
        {
            lower += 1;
        } else {
            upper += 1;
        }
        if spread((lower, upper)) > spread(best) {
            best = (lower, upper);
        }
    }
    let i = points.iter().position(|&point| point == hull[best.0])?;
    let j = points.iter().position(|&point| point == hull[best.1])?;
    Some((i.min(j), i.max(j)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{HUGE, blurred, clouds, scaled};

    #[test]
    fn matches_trying_every_pair() {
        for points in clouds(14) {
            let dist2 = |(i, j): (usize, usize)| points[i].dist2(points[j]);
            let most = (0..points.len()).flat_map(|j| (0..j).map(move |i| (i, j))).map(dist2).max();
            let floats = Vec::from_iter(points.iter().copied().map(blurred));
            for found in [furthest_pair(&scaled(&points, HUGE)), furthest_pair(&floats)] {
                assert_eq!(found.filter(|(i, j)| i < j).map(dist2), most);
            }
        }
    }
}
