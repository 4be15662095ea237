use super::point3::{Point3, length_of};
use super::scalar::{Scalar, precise, sign};
use crate::algebra::precise::Precise;

/// The plane through three points. Its front is the side from which they run counterclockwise.
/// Everything is O(1).
///
/// ```
/// # use goishi::contest::*;
/// let [a, b, c] = [(0, 0, 1), (1, 0, 1), (0, 1, 1)].map(Point3::from);
/// let (level, point) = (Plane::new(a, b, c), Point3::new(4, 4, 4));
/// assert_eq!((level.side(point), level.dist(point)), (1, 3.0));
/// assert_eq!(level.intersect_line(point * 0, point), Some(Point3::new(1.0, 1.0, 1.0)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Plane<T: Scalar = i64> {
    point: Point3<T>,
    normal: [T::Exact; 3],
}

impl<T: Scalar> Plane<T> {
    /// The plane through `a`, `b` and `c`. Panics if they are collinear.
    #[track_caller]
    pub fn new(a: Point3<T>, b: Point3<T>, c: Point3<T>) -> Self {
        let plane = Self::spanned(a.checked(), b.checked(), c.checked());
        let longest_side = a.dist(b).max(b.dist(c)).max(c.dist(a));
        let is_flat = plane.normal_length() <= T::TOLERANCE * longest_side;
        assert!(!is_flat, "{:?}, {:?} and {:?} are collinear", a, b, c);
        plane
    }

    /// The plane through `point` whose front `normal` points to. Panics if that is the zero vector.
    #[track_caller]
    pub fn with_normal(point: Point3<T>, normal: Point3<T>) -> Self {
        assert!(normal.checked() != Point3::default(), "the normal is the zero vector");
        Plane { point: point.checked(), normal: normal.coordinates().map(T::Exact::from) }
    }

    /// The vector of length 1 that points to the front.
    pub fn unit_normal(self) -> Point3<f64> {
        let [x, y, z] = self.normal.map(|part| part.into().rounded());
        Point3::new(x, y, z).unit()
    }

    /// 1 if `point` is in front, -1 if it is behind, and 0 if it is on the plane.
    #[track_caller]
    pub fn side(self, point: Point3<T>) -> i32 {
        self.sign_of_rise(self.height_of(point.checked()))
    }

    /// The distance to `point`.
    #[track_caller]
    pub fn dist(self, point: Point3<T>) -> f64 {
        self.height_of(point.checked()).rounded().abs() / self.normal_length()
    }

    /// The point on the plane that is nearest to `point`.
    #[track_caller]
    pub fn projection(self, point: Point3<T>) -> Point3<f64> {
        let length2 = T::sum_of_products(&self.normal.map(|part| (part, part)));
        moved(point, self.normal.map(Into::into), -self.height_of(point.checked()), length2)
    }

    /// The one point shared with the line through `a` and `b`, unless that is parallel.
    #[track_caller]
    pub fn intersect_line(self, a: Point3<T>, b: Point3<T>) -> Option<Point3<f64>> {
        let step = b.checked() - a.checked();
        let rise = self.rise_along(step);
        (self.sign_of_rise(rise) != 0)
            .then(|| moved(a, step.coordinates().map(precise), -self.height_of(a), rise))
    }

    // `new`, unchecked.
    pub(super) fn spanned(a: Point3<T>, b: Point3<T>, c: Point3<T>) -> Self {
        Plane { point: a, normal: (b - a).exact_cross(c - a) }
    }

    pub(super) fn normal_length(&self) -> f64 {
        length_of::<T>(self.normal)
    }

    // How far `point` is in front, times the length of the normal.
    pub(super) fn height_of(&self, point: Point3<T>) -> Precise {
        self.rise_along(point - self.point)
    }

    fn rise_along(&self, step: Point3<T>) -> Precise {
        let [x, y, z] = self.normal;
        T::sum_of_products(&[(x, step.x.into()), (y, step.y.into()), (z, step.z.into())])
    }

    fn sign_of_rise(&self, rise: Precise) -> i32 {
        if rise.rounded().abs() <= T::TOLERANCE * self.normal_length() { 0 } else { sign(rise) }
    }
}

// `start + step * part / whole`, with digits to spare.
fn moved<T: Scalar>(
    start: Point3<T>,
    step: [Precise; 3],
    part: Precise,
    whole: Precise,
) -> Point3<f64> {
    let along =
        |from: T, by: Precise| ((precise(from) * whole + by * part) / whole).rounded() + 0.0;
    Point3::new(along(start.x, step[0]), along(start.y, step[1]), along(start.z, step[2]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{HUGE, any_point3, assert_near};
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn constructions_meet_their_definitions() {
        let mut rng = Rng::new(1);
        let decimal = |point: Point3| point.to_f64() / 10.0 + Point3::new(0.3, 100.7, -5.1);
        for _ in 0..500 {
            let [a, b, c, from, to] = [(); 5].map(|_| any_point3(&mut rng, 2));
            let normal = (b - a).cross(c - a);
            if normal.norm2() == 0 {
                continue;
            }
            let plane = Plane::new(a, b, c);
            let huge = Plane::new(a * HUGE, b * HUGE, c * HUGE);
            let decimals = Plane::new(decimal(a), decimal(b), decimal(c));
            let floats = Plane::with_normal(a.to_f64(), normal.to_f64());
            let sides =
                [huge.side(from * HUGE), decimals.side(decimal(from)), floats.side(from.to_f64())];
            assert_eq!(sides, [normal.dot(from - a).signum() as i32; 3]);
            let lift = plane.unit_normal() * plane.dist(from) * f64::from(sides[0]);
            assert_near((plane.projection(from) + lift).dist(from.to_f64()), 0.0);
            assert_eq!(floats.side(plane.projection(from)), 0);
            let found = plane.intersect_line(from, to);
            let rounded = decimals.intersect_line(decimal(from), decimal(to));
            assert_eq!([found.is_some(), rounded.is_some()], [normal.dot(to - from) != 0; 2]);
            let Some(point) = found else { continue };
            assert_eq!(floats.side(point), 0);
            assert_near((point - from.to_f64()).cross((to - from).to_f64()).norm(), 0.0);
        }
        let point = Point3::new(1, 2, 3);
        assert_panics("are collinear", || Plane::new(point, point * 2, point * 3));
    }
}
