use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::point::Point;
use super::scalar::{Scalar, check_range, minus, negated, plus, times};
use crate::algebra::precise::Precise;
use crate::io::{Io, Printable, Printer, Readable};

/// A point or a vector in space, read and printed as `x y z`. As with [`Point`], a result that does
/// not fit panics.
///
/// ```
/// # use goishi::contest::*;
/// let [a, b] = [Point3::new(1, 2, 2), Point3::new(0, 0, 1)];
/// assert_eq!((a.dot(b), a.cross(b), a.norm()), (2, Point3::new(2, -1, 0), 3.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point3<T = i64> {
    /// The first coordinate.
    pub x: T,
    /// The second coordinate.
    pub y: T,
    /// The third coordinate, by the right hand.
    pub z: T,
}

/// The shortest way over a sphere between two places `(latitude, longitude)`, in degrees. Panics
/// unless the latitudes are from -90 to 90.
///
/// ```
/// # use goishi::contest::*;
/// let way = sphere_distance(2.0, (90.0, 0.0), (0.0, 35.0));
/// assert!((way - std::f64::consts::PI).abs() < 1e-9);
/// ```
#[track_caller]
pub fn sphere_distance(radius: f64, from: (f64, f64), to: (f64, f64)) -> f64 {
    for &(latitude, _) in &[from, to] {
        assert!(latitude.abs() <= 90.0, "the latitude {} is not from -90 to 90", latitude);
    }
    // The haversines of the ways to `to` and to its antipode are sums that do not cancel.
    let sin = |degrees: f64| degrees.to_radians().sin();
    let haversine = |degrees: f64| sin(degrees / 2.0).powi(2);
    let around = (from.1 - to.1).abs() % 360.0;
    let around = around.min(360.0 - around);
    let girth = sin(90.0 - from.0.abs()) * sin(90.0 - to.0.abs());
    let near = haversine(from.0 - to.0) + girth * haversine(around);
    let far = haversine(from.0 + to.0) + girth * haversine(180.0 - around);
    2.0 * radius * near.sqrt().atan2(far.sqrt())
}

impl<T: Scalar> Point3<T> {
    /// The point `(x, y, z)`.
    pub fn new(x: T, y: T, z: T) -> Self {
        Point3 { x, y, z }
    }

    /// The dot product.
    #[track_caller]
    pub fn dot(self, other: Self) -> T {
        self.checked();
        other.checked();
        T::narrowed(T::total_of([self.exact_dot(other)]))
    }

    /// The cross product.
    #[track_caller]
    pub fn cross(self, other: Self) -> Self {
        let [a, b] = [self.shadows(), other.shadows()];
        Point3::new(a[0].cross(b[0]), a[1].cross(b[1]), a[2].cross(b[2]))
    }

    /// The square of the length.
    #[track_caller]
    pub fn norm2(self) -> T {
        self.dot(self)
    }

    /// The length.
    pub fn norm(self) -> f64 {
        let Point3 { x, y, z } = self.to_f64();
        (x * x + y * y + z * z).sqrt()
    }

    /// The square of the distance.
    #[track_caller]
    pub fn dist2(self, other: Self) -> T {
        (self - other).norm2()
    }

    /// The distance.
    #[track_caller]
    pub fn dist(self, other: Self) -> f64 {
        (self - other).norm()
    }

    /// The angle between the vectors, in radians from 0 to π; 0 if one is the zero vector. On a
    /// sphere around the origin, it is the distance over the radius.
    #[track_caller]
    pub fn angle_to(self, other: Self) -> f64 {
        let dot = self.checked().exact_dot(other.checked()).into().rounded();
        length_of::<T>(self.exact_cross(other)).atan2(dot + 0.0)
    }

    /// The nearest point in floats.
    pub fn to_f64(self) -> Point3<f64> {
        Point3::new(T::float_of(self.x), T::float_of(self.y), T::float_of(self.z))
    }

    /// The vector of length 1 in the same direction; NaN for the zero vector.
    pub fn unit(self) -> Point3<f64> {
        self.to_f64() / self.norm()
    }

    pub(super) fn coordinates(self) -> [T; 3] {
        [self.x, self.y, self.z]
    }

    #[track_caller]
    pub(super) fn checked(self) -> Self {
        for &coordinate in &self.coordinates() {
            check_range(coordinate);
        }
        self
    }

    pub(super) fn exact_cross(self, other: Self) -> [T::Exact; 3] {
        let [a, b] = [self.shadows(), other.shadows()];
        [a[0].exact_cross(b[0]), a[1].exact_cross(b[1]), a[2].exact_cross(b[2])]
    }

    // It fits for vectors that are in range.
    fn exact_dot(self, other: Self) -> T::Exact {
        self.shadows()[2].exact_dot(other.shadows()[2]) + T::exact_product(self.z, other.z)
    }

    // The point as seen along each axis.
    fn shadows(self) -> [Point<T>; 3] {
        [Point::new(self.y, self.z), Point::new(self.z, self.x), Point::new(self.x, self.y)]
    }
}

pub(super) fn length_of<T: Scalar>(vector: [T::Exact; 3]) -> f64 {
    vector.iter().map(|&part| Precise::rounded(part.into()).powi(2)).sum::<f64>().sqrt()
}

impl<T: Scalar> From<(T, T, T)> for Point3<T> {
    fn from((x, y, z): (T, T, T)) -> Self {
        Point3 { x, y, z }
    }
}

impl<T: Scalar> Add for Point3<T> {
    type Output = Self;
    #[track_caller]
    fn add(self, other: Self) -> Self {
        Point3::new(plus(self.x, other.x), plus(self.y, other.y), plus(self.z, other.z))
    }
}

impl<T: Scalar> Sub for Point3<T> {
    type Output = Self;
    #[track_caller]
    fn sub(self, other: Self) -> Self {
        Point3::new(minus(self.x, other.x), minus(self.y, other.y), minus(self.z, other.z))
    }
}

impl<T: Scalar> AddAssign for Point3<T> {
    #[track_caller]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<T: Scalar> SubAssign for Point3<T> {
    #[track_caller]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<T: Scalar> Neg for Point3<T> {
    type Output = Self;
    #[track_caller]
    fn neg(self) -> Self {
        Point3::new(negated(self.x), negated(self.y), negated(self.z))
    }
}

impl<T: Scalar> Mul<T> for Point3<T> {
    type Output = Self;
    #[track_caller]
    fn mul(self, factor: T) -> Self {
        Point3::new(times(self.x, factor), times(self.y, factor), times(self.z, factor))
    }
}

impl<T: Scalar> Div<T> for Point3<T> {
    type Output = Self;
    #[track_caller]
    fn div(self, divisor: T) -> Self {
        Point3::new(self.x / divisor, self.y / divisor, self.z / divisor)
    }
}

impl<T: Readable> Readable for Point3<T> {
    #[inline]
    fn read_from(io: &mut Io) -> Self {
        Point3 { x: io.read(), y: io.read(), z: io.read() }
    }
}

impl<T: Printable> Printable for Point3<T> {
    fn print_to(&self, out: &mut Printer) {
        (&self.x, &self.y, &self.z).print_to(out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{any_point3, assert_near};
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn products_match_trigonometry() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let [a, b] = [(); 2].map(|_| any_point3(&mut rng, 3));
            let (sin, cos) = a.angle_to(b).sin_cos();
            assert_near(a.cross(b).norm(), a.norm() * b.norm() * sin);
            assert_near(
                a.dist2(b) as f64,
                (a.norm2() + b.norm2()) as f64 - 2.0 * a.norm() * b.norm() * cos,
            );
            assert_eq!([a.cross(b).dot(a), a.cross(b).dot(b)], [0, 0]);
            assert_eq!((a * 2 + -b).cross(b) / 2, a.cross(b));
        }
        let far = Point3::new(1 << 31, 1 << 31, 1);
        assert_panics("overflows", || far.norm2());
    }

    #[test]
    fn ways_over_a_sphere_match_the_angles_between_vectors() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let [from, to] = [(); 2]
                .map(|_| (rng.range(-6..=6) as f64 * 15.0, rng.range(-40..=40) as f64 * 15.0));
            let [a, b] = [from, to].map(|(latitude, longitude)| {
                let (z, girth) = latitude.to_radians().sin_cos();
                let (y, x) = longitude.to_radians().sin_cos();
                Point3::new(x * girth, y * girth, z)
            });
            assert_near(sphere_distance(3.0, from, to), 3.0 * a.angle_to(b));
        }
        assert_eq!(sphere_distance(1e18, (90.0, 0.0), (90.0, 70.0)), 0.0);
        assert_eq!(sphere_distance(1e18, (10.0, -180.0), (10.0, 180.0)), 0.0);
        assert_panics("the latitude 91", || sphere_distance(1.0, (91.0, 0.0), (0.0, 0.0)));
    }
}
