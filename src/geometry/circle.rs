use std::f64::consts::PI;

use super::line::Line;
use super::point::{Point, orientation};
use super::polygon::Containment;
use super::scalar::{Scalar, check_range, precise, sign};
use super::segment::Segment;
use crate::algebra::precise::Precise;

/// A circle, perhaps of radius 0. Where shapes touch, they share one point. Everything is O(1).
///
/// ```
/// # use goishi::contest::*;
/// let circle = Circle::new(Point::new(0, 0), 5);
/// let level = Line::new(Point::new(0, 3), Point::new(1, 3));
/// assert_eq!(circle.intersect_line(level), [Point::new(-4.0, 3.0), Point::new(4.0, 3.0)]);
/// let touching = Circle::new(Point::new(7, 0), 2);
/// assert_eq!(circle.intersect_circle(touching), Some(vec![Point::new(5.0, 0.0)]));
/// assert_eq!(circle.common_tangents(touching).unwrap().len(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle<T = i64> {
    /// The centre.
    pub centre: Point<T>,
    /// The radius, which is not negative.
    pub radius: T,
}

/// The circle through three points, unless they are collinear.
#[track_caller]
pub fn circumcircle<T: Scalar>(a: Point<T>, b: Point<T>, c: Point<T>) -> Option<Circle<f64>> {
    (orientation(a, b, c) != 0).then(|| {
        let centre = circumcentre(a, b - a, c - a);
        Circle { centre, radius: circumcentre(Point::default(), b - a, c - a).norm() }
    })
}

// The centre of the circle through `a`, `a + u` and `a + v`.
pub(super) fn circumcentre<T: Scalar>(a: Point<T>, u: Point<T>, v: Point<T>) -> Point<f64> {
    let area = u.exact_cross(v).into();
    a.moved(u, [area, v.exact_dot(v - u).into()], area + area)
}

// Positive if `point` is inside the circle through `a`, `b` and `c`, which run counterclockwise,
// and zero if it is on it.
#[inline]
pub(super) fn circle_depth<T: Scalar>([a, b, c]: [Point<T>; 3], point: Point<T>) -> f64 {
    // A determinant in floats decides all but the closest cases.
    let gap = |to: Point<T>| to.less(point).to_f64();
    let [u, v, w] = [gap(a), gap(b), gap(c)];
    let lifted = |p: Point<f64>| p.x * p.x + p.y * p.y;
    let term = |p, q: Point<f64>, r: Point<f64>| lifted(p) * (q.x * r.y - q.y * r.x);
    let depth = term(u, v, w) + term(v, w, u) + term(w, u, v);
    let size = lifted(u) * (lifted(v) + lifted(w)) + lifted(v) * lifted(w);
    if depth.abs() > size * 1e-14 {
        return depth;
    }
    // Exactly, by the angles at which `c` and `point` see the other two.
    let angle = |at: Point<T>| ((a - at).exact_dot(b - at), (a - at).exact_cross(b - at));
    let (cos, sin) = angle(c);
    let (point_cos, point_sin) = angle(point);
    T::sum_of_products(&[(cos, point_sin), (-sin, point_cos)]).rounded()
}

fn square<T: Scalar>(length: T) -> T::Exact {
    T::exact_product(length, length)
}

// The root of `square` with either sign if `sign` is positive, zero if that is zero, else nothing.
fn roots(square: Precise, sign: i32) -> std::vec::IntoIter<Precise> {
    let roots = match sign {
        1 => vec![-square.root(), square.root()],
        0 => vec![Precise::default()],
        _ => Vec::new(),
    };
    roots.into_iter()
}

// The angle less its sine. For a small angle they cancel, and the series is used.
fn cap_of(angle: f64) -> f64 {
    let square = angle * angle;
    if angle < 0.05 {
        return angle * square / 6.0 * (1.0 - square / 20.0 * (1.0 - square / 42.0));
    }
    angle - angle.sin()
}

impl<T: Scalar> Circle<T> {
    /// The circle around `centre`. Panics if `radius` is negative.
    #[track_caller]
    pub fn new(centre: Point<T>, radius: T) -> Self {
        Circle { centre, radius }.checked()
    }

    /// Where `point` lies.
    #[track_caller]
    pub fn locate(self, point: Point<T>) -> Containment {
        Containment::from_sign(self.checked().cmp_distance(point, self.radius))
    }

    /// The points on both the circle and `line`, in the line's direction.
    #[track_caller]
    pub fn intersect_line(self, line: Line<T>) -> Vec<Point<f64>> {
        let direction = line.direction();
        let length2 = direction.exact_dot(direction).into();
        let height = line.height_of(self.centre).into();
        let chord2 = self.checked().half_chord2(line);
        // The difference of two lengths is that of their squares over their sum.
        let length = length2.rounded().sqrt();
        let sum = T::float_of(self.radius) * length + height.rounded().abs();
        let touches = chord2.rounded().abs() <= T::TOLERANCE * length * sum;
        let ends = roots(chord2, if touches { 0 } else { sign(chord2) });
        ends.map(|ahead| self.centre.moved(direction, [ahead, -height], length2)).collect()
    }

    /// The points on both the circle and `segment`, from its `a` to its `b`.
    #[track_caller]
    pub fn intersect_segment(self, segment: Segment<T>) -> Vec<Point<f64>> {
        let Segment { a, b } = segment;
        let at_a = self.checked().cmp_distance(a, self.radius);
        let at_b = self.cmp_distance(b, self.radius);
        let chord = if a.touches(b) { Vec::new() } else { self.intersect_line(segment.line()) };
        // Whether the middle of the chord is no earlier than `a`, and no later than `b`.
        let is_after_a = sign((b - a).wide_dot(self.centre - a)) >= 0;
        let is_before_b = sign((a - b).wide_dot(self.centre - b)) >= 0;
        // An end on the circle stands for itself, as `locate` would have it.
        let end = |end: Point<T>, at: i32| (at == 0).then(|| end.to_f64());
        let found = match chord[..] {
            [entry, exit] => [
                (at_a > 0 && is_after_a && (at_b < 0 || is_before_b)).then(|| entry),
                (at_b > 0 && is_before_b && (at_a < 0 || is_after_a)).then(|| exit),
            ],
            [touch] if at_a * at_b != 0 => [(is_after_a && is_before_b).then(|| touch), None],
            _ => return end(a, at_a).or_else(|| end(b, at_b)).into_iter().collect(),
        };
        [end(a, at_a), found[0], found[1], end(b, at_b)].iter().flatten().copied().collect()
    }

    /// The points on both circles, or `None` if the circles are the same. Seen from this centre
    /// towards the other, the right one comes first.
    #[track_caller]
    pub fn intersect_circle(self, other: Self) -> Option<Vec<Point<f64>>> {
        let (apart, unnested) = self.separation(other);
        if self.centre.touches(other.centre) {
            return (unnested != 0).then(Vec::new);
        }
        let gap = other.centre - self.centre;
        let gap2 = gap.exact_dot(gap).into();
        let (along, across2) = self.chord(other);
        if unnested == 0 || apart == 0 {
            let reach = if sign(along) < 0 { -self.radius } else { self.radius };
            return Some(vec![self.centre.moved(
                gap,
                [precise(reach), Precise::default()],
                gap2.root(),
            )]);
        }
        let ends = roots(across2, unnested.min(-apart));
        Some(ends.map(|left| self.centre.moved(gap, [along, left], gap2 + gap2)).collect())
    }

    /// The area that the two discs share.
    #[track_caller]
    pub fn shared_area(self, other: Self) -> f64 {
        let radius2 = |circle: Self| T::float_of(circle.radius).powi(2);
        if self.separation(other).1 <= 0 {
            return PI * radius2(self).min(radius2(other));
        }
        let cap = |circle: Self, cutter: Self| {
            let (along, across2) = circle.chord(cutter);
            radius2(circle) * cap_of(2.0 * across2.root().rounded().atan2(along.rounded())) / 2.0
        };
        cap(self, other) + cap(other, self)
    }

    /// The points at which lines through `point` touch the circle: two from outside, the right one
    /// first as seen from the centre, and one from the boundary.
    #[track_caller]
    pub fn tangent_points(self, point: Point<T>) -> Vec<Point<f64>> {
        if self.locate(point) == Containment::Boundary {
            return vec![point.to_f64()];
        }
        self.tangents(point, T::default()).map(|(touch, _)| touch).collect()
    }

    /// The lines that touch both circles, each as its point on this one and its point on `other`,
    /// or `None` if the circles are the same. Those with both circles on one side come first. Where
    /// the circles touch, the two points are one, and the line is at a right angle to the radius.
    #[track_caller]
    pub fn common_tangents(self, other: Self) -> Option<Vec<(Point<f64>, Point<f64>)>> {
        let (_, unnested) = self.separation(other);
        if self.centre.touches(other.centre) {
            return (unnested != 0).then(Vec::new);
        }
        let mut found: Vec<_> = self.tangents(other.centre, other.radius).collect();
        if sign(self.radius) == 0 && sign(other.radius) == 0 {
            found.truncate(1);
        }
        // A circle of radius 0 is on both sides of its tangents, so they are all there.
        if sign(self.radius) * sign(other.radius) != 0 {
            found.extend(self.tangents(other.centre, -other.radius));
        }
        Some(found)
    }

    // The tangents shared with a circle, which lies across them if its `radius` is negative.
    fn tangents(
        self,
        centre: Point<T>,
        radius: T,
    ) -> impl Iterator<Item = (Point<f64>, Point<f64>)> {
        let gap = centre - self.centre;
        let gap2 = gap.exact_dot(gap);
        let excess = self.radius - radius;
        roots((gap2 - square(excess)).into(), self.cmp_distance(centre, excess)).map(move |left| {
            let touch = |centre: Point<T>, radius: T| {
                centre.moved(
                    gap,
                    [precise(excess) * precise(radius), left * precise(radius)],
                    gap2.into(),
                )
            };
            (touch(self.centre, self.radius), touch(centre, radius))
        })
    }

    // The square of half the chord on `line`, times that of the line's direction.
    pub(super) fn half_chord2(self, line: Line<T>) -> Precise {
        let length2 = line.direction().exact_dot(line.direction());
        let height = line.height_of(self.centre);
        T::sum_of_products(&[(square(self.radius), length2), (-height, height)])
    }

    // How far the common chord is towards the other centre, and the square of half its length, with
    // lengths times twice the distance of the centres. Heron's product does not cancel.
    fn chord(self, other: Self) -> (Precise, Precise) {
        let gap = other.centre - self.centre;
        let gap2 = gap.exact_dot(gap);
        let outer = square(self.radius + other.radius) - gap2;
        let inner = gap2 - square(self.radius - other.radius);
        let along = gap2.into() + (square(self.radius) - square(other.radius)).into();
        (along, outer.into() * inner.into())
    }

    // The distance of the centres, compared with the sum of the radii and with their difference.
    #[track_caller]
    fn separation(self, other: Self) -> (i32, i32) {
        let apart = self.cmp_distance(other.centre, self.checked().radius + other.checked().radius);
        (apart, self.cmp_distance(other.centre, self.radius - other.radius))
    }

    // The sign of the distance to `point` less the size of `length`.
    #[track_caller]
    fn cmp_distance(self, point: Point<T>, length: T) -> i32 {
        let gap = self.centre.vector_to(point);
        let excess = T::total_of([gap.exact_dot(gap), -square(length)]);
        T::tolerant_sign(excess, || gap.norm() + T::float_of(length).abs())
    }

    #[track_caller]
    pub(super) fn checked(self) -> Self {
        assert!(self.radius >= T::default(), "the radius {:?} is not 0 or more", self.radius);
        check_range(self.radius);
        self
    }
}

#[cfg(test)]
mod tests;
