use super::point::{Point, orientation};
use super::scalar::Scalar;

/// The endless line through two different points, directed from `a` to `b`. Everything is O(1).
///
/// ```
/// # use goishi::contest::*;
/// let diagonal = Line::new(Point::new(0, 0), Point::new(1, 1));
/// let other = Line::new(Point::new(0, 3), Point::new(3, 0));
/// assert_eq!(diagonal.intersection(other), Some(Point::new(1.5, 1.5)));
/// assert_eq!(diagonal.side(Point::new(0, 3)), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line<T = i64> {
    /// A point on it.
    pub a: Point<T>,
    /// A later point on it.
    pub b: Point<T>,
}

impl<T: Scalar> Line<T> {
    /// The line from `a` through `b`. Panics if they are equal.
    #[track_caller]
    pub fn new(a: Point<T>, b: Point<T>) -> Self {
        assert!(a != b, "a line needs two points, not {:?} twice", a);
        Line { a, b }
    }

    /// The vector from `a` to `b`.
    pub fn direction(self) -> Point<T> {
        self.b - self.a
    }

    /// 1 if `point` is to the left, -1 if it is to the right, and 0 if it is on the line.
    pub fn side(self, point: Point<T>) -> i32 {
        orientation(self.a, self.b, point)
    }

    /// Whether `point` is on the line.
    pub fn contains(self, point: Point<T>) -> bool {
        self.side(point) == 0
    }

    /// Whether the lines are parallel or the same, in either direction.
    pub fn is_parallel(self, other: Self) -> bool {
        self.direction().turn_to(other.direction()) == 0
    }

    /// Whether the lines meet at a right angle.
    pub fn is_perpendicular(self, other: Self) -> bool {
        self.direction().heading(other.direction()) == 0
    }

    /// The one point that the lines share, unless they are parallel.
    pub fn intersection(self, other: Self) -> Option<Point<f64>> {
        (!self.is_parallel(other)).then(|| self.crossing(other))
    }

    /// The point on the line that is nearest to `point`.
    pub fn projection(self, point: Point<T>) -> Point<f64> {
        let direction = self.direction();
        self.at(direction.wide_dot(point - self.a), direction.wide_dot(direction))
    }

    /// The mirror image of `point`.
    pub fn reflection(self, point: Point<T>) -> Point<f64> {
        self.projection(point) * 2.0 - point.to_f64()
    }

    /// The distance to `point`.
    pub fn dist(self, point: Point<T>) -> f64 {
        T::approximate(self.direction().wide_cross(point - self.a)).abs() / self.direction().norm()
    }

    // Where lines that are not parallel meet.
    pub(super) fn crossing(self, other: Self) -> Point<f64> {
        let across = other.direction();
        self.at((other.a - self.a).wide_cross(across), self.direction().wide_cross(across))
    }

    // The point that is `part / whole` of the way from `a` to `b`.
    fn at(self, part: T::Wide, whole: T::Wide) -> Point<f64> {
        self.a.to_f64() + self.direction().to_f64() * T::approximate(part) / T::approximate(whole)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{any_point, assert_near, blurred};
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn constructions_meet_their_definitions() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let [a, b, c, d] = [(); 4].map(|_| any_point(&mut rng, 2));
            if a == b || c == d {
                continue;
            }
            let [line, other] = [Line::new(a, b), Line::new(c, d)];
            let floats = Line::new(a.to_f64(), b.to_f64());
            let foot = line.projection(c);
            assert!(floats.contains(foot) && line.contains(c) == (line.dist(c) == 0.0));
            assert_near((foot - c.to_f64()).dot(floats.direction()), 0.0);
            assert_near(foot.dist(c.to_f64()), line.dist(c));
            assert_eq!(floats.side(line.reflection(c)), -line.side(c));
            assert_near(line.reflection(c).dist(a.to_f64()), c.dist(a));
            assert_eq!(line.is_perpendicular(other), (b - a).dot(d - c) == 0);
            let rounded = Line::new(blurred(a), blurred(b));
            let meets = rounded.intersection(Line::new(blurred(c), blurred(d))).is_some();
            assert_eq!([meets, line.intersection(other).is_some()], [(b - a).cross(d - c) != 0; 2]);
            let Some(point) = line.intersection(other) else { continue };
            assert!(floats.contains(point) && Line::new(c.to_f64(), d.to_f64()).contains(point));
        }
        assert_panics("a line needs two points", || Line::new(Point::new(1, 2), Point::new(1, 2)));
    }
}
