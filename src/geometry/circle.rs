use std::f64::consts::PI;

use super::line::Line;
use super::point::{Point, orientation};
use super::polygon::Containment;
use super::scalar::{Scalar, cmp_lengths};
use super::segment::Segment;

/// A circle, perhaps of radius 0. Where shapes touch, they share one point. Everything is O(1).
///
/// ```
/// # use goishi::contest::*;
/// let circle = Circle::new(Point::new(0, 0), 5);
/// let level = Line::new(Point::new(0, 3), Point::new(1, 3));
/// assert_eq!(circle.intersect_line(level), [Point::new(-4.0, 3.0), Point::new(4.0, 3.0)]);
/// let touching = Circle::new(Point::new(7, 0), 2);
/// assert_eq!(circle.intersect_circle(touching), Some(vec![Point::new(5.0, 0.0)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle<T = i64> {
    /// The centre.
    pub centre: Point<T>,
    /// The radius, which is not negative.
    pub radius: T,
}

/// The circle through three points, unless they are collinear.
pub fn circumcircle<T: Scalar>(a: Point<T>, b: Point<T>, c: Point<T>) -> Option<Circle<f64>> {
    let [u, v] = [b - a, c - a];
    let norm2 = |w: Point<T>| T::approximate(w.wide_dot(w));
    let sum = v.to_f64() * norm2(u) - u.to_f64() * norm2(v);
    let offset = -sum.perp() / (2.0 * T::approximate(u.wide_cross(v)));
    (orientation(a, b, c) != 0)
        .then(|| Circle { centre: a.to_f64() + offset, radius: offset.norm() })
}

fn square<T: Scalar>(length: T) -> T::Wide {
    length.widen() * length.widen()
}

// The points `middle ± step`: both if `sign` is positive, one if it is zero, else none.
fn either_side(middle: Point<f64>, step: Point<f64>, sign: i32) -> Vec<Point<f64>> {
    match sign {
        1 => vec![middle - step, middle + step],
        0 => vec![middle],
        _ => Vec::new(),
    }
}

impl<T: Scalar> Circle<T> {
    /// The circle around `centre`. Panics if `radius` is negative.
    #[track_caller]
    pub fn new(centre: Point<T>, radius: T) -> Self {
        assert!(radius >= T::default(), "the radius {:?} is not 0 or more", radius);
        Circle { centre, radius }
    }

    /// Where `point` lies.
    pub fn locate(self, point: Point<T>) -> Containment {
        match self.cmp_distance(point, self.radius) {
            1 => Containment::Outside,
            0 => Containment::Boundary,
            _ => Containment::Inside,
        }
    }

    /// The points on both the circle and `line`, in the line's direction.
    pub fn intersect_line(self, line: Line<T>) -> Vec<Point<f64>> {
        // The radius and the line's distance, both times the length of its direction.
        let direction = line.direction();
        let length2 = direction.wide_dot(direction);
        let reach2 = square(self.radius) * length2;
        let distance = direction.wide_cross(self.centre - line.a);
        let half_chord = T::approximate(reach2 - distance * distance).sqrt();
        let step = direction.to_f64() * half_chord / T::approximate(length2);
        let sign = cmp_lengths::<T>(reach2, distance * distance, direction.norm());
        either_side(line.projection(self.centre), step, sign)
    }

    /// The points on both the circle and `segment`, from its `a` to its `b`.
    pub fn intersect_segment(self, segment: Segment<T>) -> Vec<Point<f64>> {
        let Segment { a, b } = segment;
        let [at_a, at_b] = [a, b].map(|end| self.cmp_distance(end, self.radius));
        if a == b {
            return if at_a == 0 { vec![a.to_f64()] } else { Vec::new() };
        }
        // Whether the middle of the chord is no earlier than `a`, and no later than `b`.
        let is_after_a = (b - a).heading(self.centre - a) >= 0;
        let is_before_b = (a - b).heading(self.centre - b) >= 0;
        let has_entry = at_a >= 0 && is_after_a && (at_b <= 0 || is_before_b);
        let has_exit = at_b >= 0 && is_before_b && (at_a <= 0 || is_after_a);
        let points = self.intersect_line(Line { a, b }).into_iter().zip([has_entry, has_exit]);
        points.filter(|&(_, is_on)| is_on).map(|(point, _)| point).collect()
    }

    /// The points on both circles, or `None` if the circles are the same. Seen from this centre
    /// towards the other, the right one comes first.
    pub fn intersect_circle(self, other: Self) -> Option<Vec<Point<f64>>> {
        let apart = self.cmp_distance(other.centre, self.radius + other.radius);
        let unnested = self.cmp_distance(other.centre, self.radius - other.radius);
        if self.cmp_distance(other.centre, T::default()) == 0 {
            return (unnested != 0).then(Vec::new);
        }
        let gap = other.centre - self.centre;
        let (along, across) = self.chord(other);
        let unit = gap.to_f64() / (2.0 * T::approximate(gap.wide_dot(gap)));
        Some(either_side(
            self.centre.to_f64() + unit * along,
            unit.perp() * across,
            unnested.min(-apart),
        ))
    }

    /// The area that the two discs share.
    pub fn shared_area(self, other: Self) -> f64 {
        let radius2 = |circle: Self| T::approximate(square(circle.radius));
        if self.cmp_distance(other.centre, self.radius - other.radius) <= 0 {
            return PI * radius2(self).min(radius2(other));
        }
        let cap = |circle: Self, cutter: Self| {
            let (along, across) = circle.chord(cutter);
            let angle = 2.0 * across.atan2(along);
            radius2(circle) * (angle - angle.sin()) / 2.0
        };
        cap(self, other) + cap(other, self)
    }

    /// The points at which lines through `point` touch the circle: two from outside, the right one
    /// first as seen from the centre, and one from the boundary.
    pub fn tangent_points(self, point: Point<T>) -> Vec<Point<f64>> {
        let sign = self.cmp_distance(point, self.radius);
        if sign == 0 {
            return vec![point.to_f64()];
        }
        let gap = point - self.centre;
        let radius = T::approximate(self.radius.widen());
        let tangent = T::approximate(gap.wide_dot(gap) - square(self.radius)).sqrt();
        let unit = gap.to_f64() * radius / T::approximate(gap.wide_dot(gap));
        either_side(self.centre.to_f64() + unit * radius, unit.perp() * tangent, sign)
    }

    // How far the common chord is towards the other centre, and half its length, both times twice
    // the distance of the centres. Heron's product keeps the length accurate where they touch.
    fn chord(self, other: Self) -> (f64, f64) {
        let gap = other.centre - self.centre;
        let gap2 = gap.wide_dot(gap);
        let outer = T::approximate(square(self.radius + other.radius) - gap2);
        let inner = T::approximate(gap2 - square(self.radius - other.radius));
        let along = T::approximate(gap2 + square(self.radius) - square(other.radius));
        (along, (outer * inner).max(0.0).sqrt())
    }

    // The sign of the distance to `point` less the size of `length`.
    fn cmp_distance(self, point: Point<T>, length: T) -> i32 {
        let gap = point - self.centre;
        cmp_lengths::<T>(gap.wide_dot(gap), square(length), 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{LARGE, any_point, assert_near, blurred};
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    fn cases() -> impl Iterator<Item = (Circle, Circle, Point)> {
        let mut rng = Rng::new(1);
        (0..3000).map(move |_| {
            let [a, b] = [(); 2].map(|_| Circle::new(any_point(&mut rng, 3), rng.range(0..=3)));
            (a, b, any_point(&mut rng, 3))
        })
    }

    fn large(circle: Circle) -> Circle {
        Circle::new(circle.centre * LARGE, circle.radius * LARGE)
    }

    fn rounded(circle: Circle) -> Circle<f64> {
        Circle::new(blurred(circle.centre), circle.radius as f64)
    }

    fn assert_on(circle: Circle, points: &[Point<f64>]) {
        points
            .iter()
            .for_each(|p| assert_near(p.dist(circle.centre.to_f64()), circle.radius as f64));
    }

    #[test]
    fn lines_and_segments_match_the_roots_of_a_quadratic() {
        for (circle, Circle { centre: a, .. }, b) in cases() {
            let found = circle.intersect_segment(Segment::new(a, b));
            if a == b {
                assert_eq!(found.len() == 1, circle.locate(a) == Containment::Boundary);
                continue;
            }
            let lead = a.dist2(b);
            let half = (b - a).dot(a - circle.centre);
            let discriminant = half * half - lead * (a.dist2(circle.centre) - circle.radius.pow(2));
            let signs = [-1.0, 1.0].iter().take((discriminant.signum() + 1) as usize);
            let roots =
                signs.map(|s| (s * (discriminant as f64).sqrt() - half as f64) / lead as f64);
            let within = Vec::from_iter(roots.clone().filter(|t| (0.0..=1.0).contains(t)));
            let huge = large(circle).intersect_segment(Segment::new(a * LARGE, b * LARGE));
            let floats = rounded(circle).intersect_segment(Segment::new(blurred(a), blurred(b)));
            assert_eq!([huge.len(), floats.len()], [within.len(); 2]);
            let on_line = circle.intersect_line(Line::new(a, b));
            for (points, roots) in [(found, within), (on_line, roots.collect())] {
                assert_eq!(points.len(), roots.len());
                for (point, t) in points.iter().zip(roots) {
                    assert_near(point.dist(a.to_f64() + (b - a).to_f64() * t), 0.0);
                }
            }
        }
    }

    #[test]
    fn circles_meet_as_their_distance_says() {
        for (a, b, _) in cases() {
            let gap = a.centre.dist(b.centre);
            let limits = [(a.radius - b.radius).abs() as f64, (a.radius + b.radius) as f64];
            let count = if limits.contains(&gap) {
                1
            } else {
                2 * usize::from(limits[0] < gap && gap < limits[1])
            };
            let expected = (a != b).then_some(count);
            assert_eq!(large(a).intersect_circle(large(b)).map(|found| found.len()), expected);
            assert_eq!(rounded(a).intersect_circle(rounded(b)).map(|found| found.len()), expected);
            let found = a.intersect_circle(b).unwrap_or_default();
            assert_on(a, &found);
            assert_on(b, &found);
            if let [right, left] = found[..] {
                assert_eq!(orientation(a.centre.to_f64(), b.centre.to_f64(), right), -1);
                assert_eq!(orientation(a.centre.to_f64(), b.centre.to_f64(), left), 1);
            }
        }
    }

    #[test]
    fn shared_area_matches_summing_thin_slices() {
        for (a, b, _) in cases().take(200) {
            let slice = |i: i32| {
                let x = (f64::from(i) + 0.5) / 100.0;
                let [first, second] = [a, b].map(|Circle { centre, radius }| {
                    let half2 = (radius as f64).powi(2) - (x - centre.x as f64).powi(2);
                    [-1.0, 1.0].map(|sign| centre.y as f64 + sign * half2.max(0.0).sqrt())
                });
                (first[1].min(second[1]) - first[0].max(second[0])).max(0.0) / 100.0
            };
            assert!((a.shared_area(b) - (-600..600).map(slice).sum::<f64>()).abs() < 0.005);
        }
    }

    #[test]
    fn tangents_and_circumcircles_meet_their_definitions() {
        for (circle, Circle { centre: b, .. }, c) in cases() {
            let a = circle.centre;
            let touching = circle.tangent_points(c);
            assert_eq!(touching.len() as i64, (a.dist2(c) - circle.radius.pow(2)).signum() + 1);
            assert_on(circle, &touching);
            touching.iter().for_each(|&p| assert_near((p - a.to_f64()).dot(p - c.to_f64()), 0.0));
            assert_eq!(circumcircle(a, b, c).is_some(), (b - a).cross(c - a) != 0);
            let Some(through) = circumcircle(a, b, c) else { continue };
            assert_eq!([a, b, c].map(|p| through.locate(p.to_f64())), [Containment::Boundary; 3]);
        }
        assert_panics("the radius -1 is not 0 or more", || Circle::new(Point::new(0, 0), -1));
    }
}
