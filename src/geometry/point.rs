use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::scalar::{Scalar, check_range, minus, negated, plus, precise, times};
use crate::algebra::precise::Precise;
use crate::io::{Io, Printable, Printer, Readable};

/// A point or a vector, read and printed as `x y` and ordered by `x`, then `y`. The products of
/// two points, and of their differences, fit an `i64` for coordinates below 2^30. A result that
/// does not fit panics, in optimised builds too.
///
/// ```
/// # use goishi::contest::*;
/// let [a, b, c] = [Point::new(0, 0), Point::new(3, 4), Point::new(0, 2)];
/// assert_eq!(((b - a).cross(c - a), a.dist2(b), a.dist(b)), (6, 25, 5.0));
/// assert_eq!(orientation(a, b, c), 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point<T = i64> {
    /// Grows to the right.
    pub x: T,
    /// Grows upward.
    pub y: T,
}

/// 1 if going from `a` to `b` to `c` turns left, -1 if it turns right, and 0 if they are collinear:
/// if one of them is on the line through the others.
#[track_caller]
pub fn orientation<T: Scalar>(a: Point<T>, b: Point<T>, c: Point<T>) -> i32 {
    let longest_side = || a.dist(b).max(b.dist(c)).max(c.dist(a));
    T::tolerant_sign(a.vector_to(b).wide_cross(a.vector_to(c)), longest_side)
}

#[track_caller]
pub(super) fn check_points<T: Scalar>(points: &[Point<T>]) {
    for point in points {
        check_range(point.x);
        check_range(point.y);
    }
}

impl<T: Scalar> Point<T> {
    /// The point `(x, y)`.
    pub fn new(x: T, y: T) -> Self {
        Point { x, y }
    }

    /// The dot product.
    #[track_caller]
    pub fn dot(self, other: Self) -> T {
        T::narrowed(self.wide_dot(other))
    }

    /// The cross product: positive if `other` points to the left of `self`.
    #[track_caller]
    pub fn cross(self, other: Self) -> T {
        T::narrowed(self.wide_cross(other))
    }

    /// [`dot`](Self::dot) as an `i128` for integers.
    #[track_caller]
    pub fn wide_dot(self, other: Self) -> T::Wide {
        T::dot_of((self.x, self.y), (other.x, other.y))
    }

    /// [`cross`](Self::cross) as an `i128` for integers.
    #[track_caller]
    pub fn wide_cross(self, other: Self) -> T::Wide {
        T::dot_of((self.x, self.y), (other.y, negated(other.x)))
    }

    /// The square of the length.
    #[track_caller]
    pub fn norm2(self) -> T {
        self.dot(self)
    }

    /// The length.
    pub fn norm(self) -> f64 {
        T::approximate(self.wide_dot(self)).sqrt()
    }

    /// The square of the distance.
    #[track_caller]
    pub fn dist2(self, other: Self) -> T {
        (self - other).norm2()
    }

    /// The distance.
    #[track_caller]
    pub fn dist(self, other: Self) -> f64 {
        self.vector_to(other).norm()
    }

    /// The vector turned left by a right angle.
    #[track_caller]
    pub fn perp(self) -> Self {
        Point::new(negated(self.y), self.x)
    }

    /// The nearest point in floats.
    pub fn to_f64(self) -> Point<f64> {
        Point::new(T::float_of(self.x), T::float_of(self.y))
    }

    /// The vector of length 1 in the same direction; NaN for the zero vector.
    pub fn unit(self) -> Point<f64> {
        self.to_f64() / self.norm()
    }

    /// The vector turned left by `radians`, good to 15 digits of its length.
    pub fn rotated(self, radians: f64) -> Point<f64> {
        let (sin, cos) = radians.sin_cos();
        self.to_f64() * cos + self.to_f64().perp() * sin
    }

    // `other - self`. Panics unless both are in range, as every algorithm needs.
    #[inline]
    #[track_caller]
    pub(super) fn vector_to(self, other: Self) -> Self {
        check_points(&[self, other]);
        other.less(self)
    }

    // `self - other` without its check, for the inner loops over points that are in range.
    #[inline]
    pub(super) fn less(self, other: Self) -> Self {
        Point::new(self.x - other.x, self.y - other.y)
    }

    #[track_caller]
    pub(super) fn touches(self, other: Self) -> bool {
        let gap = self.vector_to(other);
        T::tolerant_sign(gap.wide_dot(gap), || T::TOLERANCE) == 0
    }

    pub(super) fn exact_dot(self, other: Self) -> T::Exact {
        T::exact_product(self.x, other.x) + T::exact_product(self.y, other.y)
    }

    pub(super) fn exact_cross(self, other: Self) -> T::Exact {
        T::exact_product(self.x, other.y) - T::exact_product(self.y, other.x)
    }

    // `self + (step * ahead + step.perp() * left) / whole`. Every constructed point is made here,
    // with digits to spare, since it may be near the origin though `self` is far from it.
    pub(super) fn moved(
        self,
        step: Self,
        [ahead, left]: [Precise; 2],
        whole: Precise,
    ) -> Point<f64> {
        let x = precise(self.x) * whole + precise(step.x) * ahead - precise(step.y) * left;
        let y = precise(self.y) * whole + precise(step.y) * ahead + precise(step.x) * left;
        // Adding zero turns -0.0 into 0.0.
        Point::new((x / whole).rounded() + 0.0, (y / whole).rounded() + 0.0)
    }

    // An integer that orders points by x, then y, and compares without a branch.
    pub(super) fn sort_key(&self) -> i128 {
        (i128::from(T::sort_key(self.x)) << 64) + i128::from(T::sort_key(self.y))
    }
}

impl<T: Scalar> From<(T, T)> for Point<T> {
    fn from((x, y): (T, T)) -> Self {
        Point { x, y }
    }
}

impl<T: Scalar> Add for Point<T> {
    type Output = Self;
    #[track_caller]
    fn add(self, other: Self) -> Self {
        Point::new(plus(self.x, other.x), plus(self.y, other.y))
    }
}

impl<T: Scalar> Sub for Point<T> {
    type Output = Self;
    #[track_caller]
    fn sub(self, other: Self) -> Self {
        Point::new(minus(self.x, other.x), minus(self.y, other.y))
    }
}

impl<T: Scalar> AddAssign for Point<T> {
    #[track_caller]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<T: Scalar> SubAssign for Point<T> {
    #[track_caller]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<T: Scalar> Neg for Point<T> {
    type Output = Self;
    #[track_caller]
    fn neg(self) -> Self {
        Point::new(negated(self.x), negated(self.y))
    }
}

impl<T: Scalar> Mul<T> for Point<T> {
    type Output = Self;
    #[track_caller]
    fn mul(self, factor: T) -> Self {
        Point::new(times(self.x, factor), times(self.y, factor))
    }
}

impl<T: Scalar> Div<T> for Point<T> {
    type Output = Self;
    #[track_caller]
    fn div(self, divisor: T) -> Self {
        Point::new(self.x / divisor, self.y / divisor)
    }
}

impl<T: Readable> Readable for Point<T> {
    #[inline]
    fn read_from(io: &mut Io) -> Self {
        Point { x: io.read(), y: io.read() }
    }
}

impl<T: Printable> Printable for Point<T> {
    fn print_to(&self, out: &mut Printer) {
        (&self.x, &self.y).print_to(out);
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use super::*;
    use crate::geometry::testing::{HUGE, assert_near, blurred, grid};

    #[test]
    fn products_match_trigonometry() {
        for (&a, &b) in grid(2).iter().flat_map(|a| [a; 25]).zip(grid(2).iter().cycle()) {
            let between = b.angle() - a.angle();
            assert_near(a.dot(b) as f64, a.norm() * b.norm() * between.cos());
            assert_near(a.cross(b) as f64, a.norm() * b.norm() * between.sin());
            assert_eq!([a.wide_dot(b), a.wide_cross(b)], [a.dot(b), a.cross(b)].map(i128::from));
            assert_near(a.rotated(FRAC_PI_2).dist(a.perp().to_f64()), 0.0);
            assert_eq!(a.sort_key().cmp(&b.sort_key()), a.cmp(&b));
            assert_eq!((-a.to_f64()).sort_key().cmp(&(-b).to_f64().sort_key()), b.cmp(&a));
            let origin = Point::default();
            let turn = a.cross(b).signum() as i32;
            assert_eq!(orientation(blurred(origin), blurred(a), blurred(b)), turn);
        }
    }

    #[test]
    fn one_unit_counts_at_the_edge_of_the_range() {
        let far = Point::new(3, 3) * HUGE;
        let turns = [-1, 0, 1].map(|y| orientation(-far, far, Point::new(0, y)));
        assert_eq!(turns, [-1, 0, 1]);
        let corner = Point::new((1 << 30) - 1, (1 << 30) - 1);
        assert_eq!(i128::from(corner.dist2(-corner)), (corner * 2).wide_dot(corner * 2));
    }
}
