use std::cmp::Ordering;

use super::point::Point;
use super::scalar::Scalar;

/// Sorts vectors in the order of [`Point::cmp_angle`]; those of one angle in any order.
/// O(n log n).
///
/// ```
/// # use goishi::contest::*;
/// let mut points = [(-1, 0), (0, 1), (1, 0), (-1, -1)].map(Point::from);
/// sort_by_angle(&mut points);
/// assert_eq!(points, [(-1, -1), (1, 0), (0, 1), (-1, 0)].map(Point::from));
/// ```
pub fn sort_by_angle<T: Scalar>(points: &mut [Point<T>]) {
    // Apart, the two open half-planes need no branch to compare.
    points.sort_unstable_by_key(|point| point.sector());
    for sector in [Sector::Below, Sector::Above] {
        let start = points.partition_point(|point| point.sector() < sector);
        let end = points.partition_point(|point| point.sector() <= sector);
        points[start..end].sort_unstable_by(|&a, &b| cmp_in_half_plane(a, b));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sector {
    Below,
    Rightward,
    Above,
    Leftward,
}

// Within either half-plane, x / y falls as the angle grows.
fn cmp_in_half_plane<T: Scalar>(a: Point<T>, b: Point<T>) -> Ordering {
    T::cmp_quotients((b.x, b.y), (a.x, a.y))
}

impl<T: Scalar> Point<T> {
    /// The angle from the positive x axis, in radians above -π and up to π; 0 for the zero vector.
    pub fn angle(self) -> f64 {
        // Adding zero turns -0.0 into 0.0, which atan2 tells apart.
        let Point { x, y } = self.to_f64();
        (y + 0.0).atan2(x + 0.0)
    }

    /// Compares by [`angle`](Self::angle), without rounding for integers.
    pub fn cmp_angle(self, other: Self) -> Ordering {
        let sector = self.sector();
        sector.cmp(&other.sector()).then_with(|| match sector {
            Sector::Below | Sector::Above => cmp_in_half_plane(self, other),
            Sector::Rightward | Sector::Leftward => Ordering::Equal,
        })
    }

    fn sector(self) -> Sector {
        let zero = T::default();
        let on_axis = if self.x < zero { Sector::Leftward } else { Sector::Rightward };
        let off_axis = if self.y < zero { Sector::Below } else { Sector::Above };
        if self.y == zero { on_axis } else { off_axis }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{HUGE, clouds, scaled};

    #[test]
    fn matches_the_arctangent() {
        for mut points in clouds(20) {
            let degrees = |angle: f64| angle.to_degrees().round() as i32;
            let mut expected = Vec::from_iter(points.iter().map(|p| degrees(p.angle())));
            for (pair, angles) in points.windows(2).zip(expected.windows(2)) {
                assert_eq!(pair[0].cmp_angle(pair[1]), angles[0].cmp(&angles[1]));
            }
            expected.sort();
            let mut floats = Vec::from_iter(points.iter().map(|&p| -(-p).to_f64()));
            sort_by_angle(&mut floats);
            assert_eq!(Vec::from_iter(floats.iter().map(|p| degrees(p.angle()))), expected);
            points = scaled(&points, HUGE);
            sort_by_angle(&mut points);
            assert_eq!(Vec::from_iter(points.iter().map(|p| degrees(p.angle()))), expected);
        }
    }

    #[test]
    fn tells_apart_what_floats_cannot() {
        let slanted = |i: i64| Point::new(HUGE + i + 1, HUGE + i);
        let mut points = [2, 0, 3, 1].map(slanted);
        sort_by_angle(&mut points);
        assert_eq!(points, [0, 1, 2, 3].map(slanted));
    }
}
