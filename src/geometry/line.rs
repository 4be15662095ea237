use super::point::{Point, check_points};
use super::scalar::Scalar;
use crate::algebra::precise::Precise;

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
    #[track_caller]
    pub fn direction(self) -> Point<T> {
        self.a.vector_to(self.b)
    }

    /// 1 if `point` is to the left, -1 if it is to the right, and 0 if it is on the line.
    #[track_caller]
    pub fn side(self, point: Point<T>) -> i32 {
        let direction = self.direction();
        let gap = self.a.vector_to(point);
        T::tolerant_sign(direction.wide_cross(gap), || direction.norm() + self.blur() * gap.norm())
    }

    /// Whether `point` is on the line.
    #[track_caller]
    pub fn contains(self, point: Point<T>) -> bool {
        self.side(point) == 0
    }

    /// Whether the lines are parallel or the same, in either direction.
    #[track_caller]
    pub fn is_parallel(self, other: Self) -> bool {
        self.is_within_play(other, self.direction().wide_cross(other.direction()))
    }

    /// Whether the lines meet at a right angle.
    #[track_caller]
    pub fn is_perpendicular(self, other: Self) -> bool {
        self.is_within_play(other, self.direction().wide_dot(other.direction()))
    }

    /// The one point that the lines share, unless they are parallel.
    #[track_caller]
    pub fn intersection(self, other: Self) -> Option<Point<f64>> {
        (!self.is_parallel(other)).then(|| self.crossing(other))
    }

    /// The point on the line that is nearest to `point`.
    #[track_caller]
    pub fn projection(self, point: Point<T>) -> Point<f64> {
        self.across(point, 1.0)
    }

    /// The mirror image of `point`.
    #[track_caller]
    pub fn reflection(self, point: Point<T>) -> Point<f64> {
        self.across(point, 2.0)
    }

    /// The distance to `point`.
    #[track_caller]
    pub fn dist(self, point: Point<T>) -> f64 {
        self.height_of(point).into().rounded().abs() / self.direction().norm()
    }

    // How far `point` is to the left, times the length of the direction. Subtracting last keeps
    // the digits of a float point that is far from `a`.
    #[track_caller]
    pub(super) fn height_of(self, point: Point<T>) -> T::Exact {
        check_points(&[point]);
        self.direction().exact_cross(point) - self.direction().exact_cross(self.a)
    }

    // A line that is not parallel crosses `part / whole` of the way from `a` to `b`.
    pub(super) fn way_to(self, other: Self) -> (T::Exact, T::Exact) {
        (other.height_of(self.a), self.direction().exact_cross(other.direction()))
    }

    // Where lines that are not parallel meet.
    pub(super) fn crossing(self, other: Self) -> Point<f64> {
        let (part, whole) = self.way_to(other);
        self.a.moved(self.direction(), [part.into(), Precise::default()], whole.into())
    }

    // `point`, moved towards the line by `factor` times its distance.
    #[track_caller]
    fn across(self, point: Point<T>, factor: f64) -> Point<f64> {
        let direction = self.direction();
        let left = self.height_of(point).into() * Precise::from(-factor);
        point.moved(direction, [Precise::default(), left], direction.exact_dot(direction).into())
    }

    // Whether a product of the two directions is zero once either line is tilted: by moving `b`
    // within the tolerance, or for a short line, by an angle of that size.
    fn is_within_play(self, other: Self, product: T::Wide) -> bool {
        let play = |line: Self, by: Self| {
            (line.direction().norm() + line.blur()).min(1.0) * by.direction().norm()
        };
        T::tolerant_sign(product, || play(self, other).max(play(other, self))) == 0
    }

    // How far rounding may have moved `b` from `a`, in tolerances, up to one. It tilts the line.
    fn blur(self) -> f64 {
        (self.a.norm() * 4.0 * f64::EPSILON / T::TOLERANCE).min(1.0)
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
