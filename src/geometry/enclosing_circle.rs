//! Welzl's method takes the points in random order. One that is outside the circle so far is on the
//! next, which is found in the same way with that point held on it.
//!
//! As Clarkson showed, a sample is enough for that. Whatever its circle leaves out joins it, and
//! includes one of the three points that fix the answer, so there are at most four rounds.

use super::circle::{circle_depth, circumcentre};
use super::point::{Point, check_points};
use super::polygon::Containment;
use super::scalar::{Scalar, sign};
use crate::random::Rng;

/// The result of [`enclosing_circle`]. It keeps the points that fix it, so it decides exactly.
#[derive(Clone, Copy, Debug)]
pub struct EnclosingCircle<T = i64> {
    /// The centre.
    pub centre: Point<f64>,
    /// The radius.
    pub radius: f64,
    // With a third point they run counterclockwise. Without, they are the ends of a diameter.
    pair: [Point<T>; 2],
    third: Option<Point<T>>,
    // From the first point to the centre.
    offset: Point<f64>,
}

/// The least circle that holds all `points`, unless there are none. O(n), expected.
///
/// ```
/// # use goishi::contest::*;
/// let circle = enclosing_circle(&[(0, 0), (6, 8), (1, 2)].map(Point::from)).unwrap();
/// assert_eq!((circle.centre, circle.radius), (Point::new(3.0, 4.0), 5.0));
/// assert_eq!(circle.locate(Point::new(6, 0)), Containment::Boundary);
/// ```
#[track_caller]
pub fn enclosing_circle<T: Scalar>(points: &[Point<T>]) -> Option<EnclosingCircle<T>> {
    check_points(points);
    let mut rng = Rng::new(1);
    let spacing = (points.len() as f64).sqrt() as usize / 3 + 1;
    let mut rest = points.to_vec();
    let mut sample: Vec<_> = points.iter().copied().step_by(spacing).collect();
    loop {
        rng.shuffle(&mut sample);
        let circle = welzl(&sample)?;
        let known = sample.len();
        rest.retain(|&point| {
            let is_outside = circle.excludes(point);
            sample.extend(is_outside.then(|| point));
            !is_outside
        });
        if sample.len() == known {
            return Some(circle);
        }
    }
}

fn welzl<T: Scalar>(points: &[Point<T>]) -> Option<EnclosingCircle<T>> {
    let mut circle = EnclosingCircle::across(*points.first()?, points[0]);
    for (i, &a) in points.iter().enumerate() {
        if circle.excludes(a) {
            circle = EnclosingCircle::across(a, a);
            for (j, &b) in points[..i].iter().enumerate() {
                if circle.excludes(b) {
                    circle = EnclosingCircle::holding(a, b, &points[..j]);
                }
            }
        }
    }
    Some(circle)
}

impl<T: Scalar> EnclosingCircle<T> {
    /// Where `point` lies. O(1).
    #[inline]
    #[track_caller]
    pub fn locate(&self, point: Point<T>) -> Containment {
        let [a, b] = self.pair;
        // Floats decide all but the closest cases.
        let dist2 = (a.vector_to(point).to_f64() - self.offset).norm2();
        let margin = self.radius * 1e-14 + T::TOLERANCE;
        let excess = dist2 - self.radius * self.radius;
        Containment::from_sign(match self.third {
            _ if excess.abs() > margin * (2.0 * self.radius + margin) => sign(excess),
            _ if T::TOLERANCE > 0.0 => 0,
            Some(c) => -sign(circle_depth([a, b, c], point)),
            None => sign((a - point).wide_dot(b - point)),
        })
    }

    #[inline]
    fn excludes(&self, point: Point<T>) -> bool {
        self.locate(point) == Containment::Outside
    }

    // The least circle through `a` and `b` that holds `points`.
    fn holding(a: Point<T>, b: Point<T>, points: &[Point<T>]) -> Self {
        let mut circle = Self::across(a, b);
        for &c in points {
            if circle.excludes(c) {
                let is_left = sign((b - a).wide_cross(c - a)) > 0;
                circle = if is_left { Self::through(a, b, c) } else { Self::through(b, a, c) };
            }
        }
        circle
    }

    fn across(a: Point<T>, b: Point<T>) -> Self {
        let centre = (a + b).to_f64() / 2.0;
        let offset = (b - a).to_f64() / 2.0;
        EnclosingCircle { centre, radius: offset.norm(), pair: [a, b], third: None, offset }
    }

    fn through(a: Point<T>, b: Point<T>, c: Point<T>) -> Self {
        let [centre, offset] = [a, Point::default()].map(|start| circumcentre(start, b - a, c - a));
        EnclosingCircle { centre, radius: offset.norm(), pair: [a, b], third: Some(c), offset }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{HUGE, assert_near, blurred, clouds, grid, scaled};
    use crate::geometry::{Circle, circumcircle};

    #[test]
    fn matches_trying_every_two_and_three() {
        for points in clouds(6).take(100) {
            let floats = Vec::from_iter(points.iter().copied().map(blurred));
            let mut circles = Vec::new();
            for (i, &a) in floats.iter().enumerate() {
                for (j, &b) in floats[..=i].iter().enumerate() {
                    circles.push(Circle::new((a + b) / 2.0, a.dist(b) / 2.0));
                    circles.extend(floats[..j].iter().filter_map(|&c| circumcircle(a, b, c)));
                }
            }
            circles.retain(|c| floats.iter().all(|&p| c.locate(p) != Containment::Outside));
            let Some(best) = circles.into_iter().min_by(|a, b| a.radius.total_cmp(&b.radius))
            else {
                assert!(enclosing_circle(&points).is_none());
                continue;
            };
            let rounded = enclosing_circle(&floats).unwrap();
            let huge = enclosing_circle(&scaled(&points, HUGE)).unwrap();
            assert_near(rounded.centre.dist(best.centre), 0.0);
            assert_near(huge.radius / HUGE as f64, best.radius);
            for point in grid(2) {
                let found = [huge.locate(point * HUGE), rounded.locate(blurred(point))];
                assert_eq!(found, [best.locate(blurred(point)); 2]);
            }
        }
    }

    #[test]
    fn samples_give_the_circle_of_all() {
        for points in clouds(150).take(30).filter(|points| !points.is_empty()) {
            let floats = Vec::from_iter(points.iter().map(|p| p.rotated(p.norm())));
            assert_near(enclosing_circle(&floats).unwrap().radius, welzl(&floats).unwrap().radius);
        }
    }

    #[test]
    fn one_unit_counts_at_the_edge_of_the_range() {
        let unit = HUGE / 2;
        let circle = enclosing_circle(&scaled(&[(5, 0), (-3, 4), (-3, -4)].map(Point::from), unit));
        let places = [-1, 0, 1].map(|y| circle.unwrap().locate(Point::new(0, 5 * unit + y)));
        assert_eq!(places, [Containment::Inside, Containment::Boundary, Containment::Outside]);
    }
}
