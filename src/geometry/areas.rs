//! Areas as sums over an outline. The terms may be 10^18 times the result, so all is `Precise`.

use super::circle::Circle;
use super::line::Line;
use super::point::Point;
use super::polygon::{doubled_area, sides};
use super::scalar::{Scalar, precise, sign};
use crate::algebra::precise::Precise;

// Up to here, the digits of `Precise` leave an area good to 1e-9.
#[track_caller]
fn check_area_range<T: Scalar>(points: &[Point<T>]) {
    for &point in points {
        let Point { x, y } = point.to_f64();
        let is_within = x.abs().max(y.abs()) < f64::from(1 << 30);
        assert!(is_within, "this area needs sizes below 2^30, not {:?}", point);
    }
}

/// The area that at least one of the simple `polygons` covers, whichever way each runs.
/// O(n² log n) for n corners in all. Panics unless the coordinates are below 2^30 in size.
///
/// ```
/// # use goishi::contest::*;
/// let square = |x| [(x, 0), (x + 2, 0), (x + 2, 2), (x, 2)].map(Point::from);
/// assert_eq!(polygon_union_area(&[square(0), square(1)]), 6.0);
/// ```
#[track_caller]
pub fn polygon_union_area<T: Scalar>(polygons: &[impl AsRef<[Point<T>]>]) -> f64 {
    // Every side, with its polygon to the left.
    let mut lines = Vec::new();
    for polygon in polygons {
        let polygon = polygon.as_ref();
        check_area_range(polygon);
        let is_clockwise = sign(doubled_area(polygon)) < 0;
        let directed = |(a, b)| if is_clockwise { Line { a: b, b: a } } else { Line { a, b } };
        lines.extend(sides(polygon).filter(|(a, b)| a != b).map(directed));
    }
    let term = |i: usize| bare_part(&lines, i) * lines[i].height_of(lines[0].a).into();
    (0..lines.len()).map(term).sum::<Precise>().rounded().abs() / 2.0
}

// The part of side `i` that is on the outline of the union: just to its right there is no polygon.
// Of sides that run together, only the first counts.
fn bare_part<T: Scalar>(lines: &[Line<T>], i: usize) -> Precise {
    let line = lines[i];
    let direction = line.direction();
    let length2 = direction.exact_dot(direction).into();
    let along = |point: Point<T>| direction.exact_dot(point - line.a).into() / length2;
    // Where the number of covering polygons changes, and by how much.
    let mut changes = Vec::new();
    for (j, &other) in lines.iter().enumerate() {
        match (line.side(other.a), line.side(other.b)) {
            (0, 0) if j < i && sign(direction.wide_dot(other.direction())) > 0 => {
                changes.extend([(along(other.a), 1), (along(other.b), -1)]);
            }
            (0, -1) => changes.push((along(other.a), 1)),
            (-1, 0) => changes.push((along(other.b), -1)),
            (from, to) if from * to < 0 => {
                let (part, whole) = line.way_to(other);
                changes.push((part.into() / whole.into(), from));
            }
            _ => {}
        }
    }
    changes.sort_unstable_by(|a, b| a.0.partial_cmp(&b.0).unwrap());
    let mut bare = Precise::from(1.0);
    let mut cover = 0;
    for pair in changes.windows(2) {
        cover += pair[0].1;
        if cover > 0 {
            bare = bare - (clamped(pair[1].0) - clamped(pair[0].0));
        }
    }
    bare
}

// The nearest number from 0 to 1.
fn clamped(way: Precise) -> Precise {
    let one = Precise::from(1.0);
    if way > one {
        one
    } else if sign(way) < 0 {
        Precise::default()
    } else {
        way
    }
}

impl<T: Scalar> Circle<T> {
    /// The area that the disc shares with a simple polygon, whichever way its corners run. O(n).
    /// Panics unless the coordinates and the radius are below 2^30 in size.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let corner = [(0, 0), (9, 0), (0, 9)].map(Point::from);
    /// let quarter = Circle::new(Point::new(0, 0), 2).shared_area_with_polygon(&corner);
    /// assert!((quarter - std::f64::consts::PI).abs() < 1e-9);
    /// ```
    #[track_caller]
    pub fn shared_area_with_polygon(self, polygon: &[Point<T>]) -> f64 {
        check_area_range(polygon);
        check_area_range(&[self.centre, Point::new(self.checked().radius, T::default())]);
        if T::float_of(self.radius) <= T::TOLERANCE {
            return 0.0;
        }
        // From the centre, a side's part within the disc spans a triangle, and the rest sectors.
        let mut triangles = Precise::default();
        let mut sectors = Angle { rough: 0.0, direction: [1.0.into(), 0.0.into()] };
        for line in sides(polygon).filter(|(a, b)| a != b).map(|(a, b)| Line { a, b }) {
            let start = line.a - self.centre;
            let step = line.direction();
            let length2 = step.exact_dot(step).into();
            let middle = -start.exact_dot(step).into();
            let half = self.half_chord2(line).root();
            let [entry, exit] = [middle - half, middle + half].map(|way| clamped(way / length2));
            triangles = triangles + (exit - entry) * start.exact_cross(step).into();
            let at = |way| {
                [(start.x, step.x), (start.y, step.y)]
                    .map(|(from, by)| precise(from) + precise(by) * way)
            };
            for &(from, to) in &[(Precise::default(), entry), (exit, Precise::from(1.0))] {
                if from < to {
                    sectors.sweep(at(from), at(to));
                }
            }
        }
        let radius = precise(self.radius);
        (triangles + sectors.radians() * radius * radius).rounded().abs() / 2.0
    }
}

// A sum of angles. Floats count its whole turns, and a product of complex numbers has its digits.
struct Angle {
    rough: f64,
    direction: [Precise; 2],
}

// `to` over `from`, as complex numbers, but for a positive factor.
fn turn_between(from: [Precise; 2], to: [Precise; 2]) -> [Precise; 2] {
    [from[0] * to[0] + from[1] * to[1], from[0] * to[1] - from[1] * to[0]]
}

fn rough_angle([x, y]: [Precise; 2]) -> f64 {
    y.rounded().atan2(x.rounded())
}

impl Angle {
    fn sweep(&mut self, from: [Precise; 2], to: [Precise; 2]) {
        let [cos, sin] = turn_between(from, to);
        self.rough += rough_angle([cos, sin]);
        let [x, y] = turn_between([cos, -sin], self.direction);
        let shrink = Precise::from(1.0 / (x.rounded().abs() + y.rounded().abs()));
        self.direction = [x * shrink, y * shrink];
    }

    fn radians(&self) -> Precise {
        // The series of e^(i * rough), for up to one turn. What `rough` lacks is small.
        let rough = Precise::from(self.rough);
        let mut term = [Precise::from(1.0), Precise::default()];
        let mut sum = term;
        for k in 1..70 {
            let factor = rough / Precise::from(f64::from(k));
            term = [-term[1] * factor, term[0] * factor];
            sum = [sum[0] + term[0], sum[1] + term[1]];
        }
        rough + rough_angle(turn_between(sum, self.direction)).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{LARGE, any_point, assert_near, blurred, clouds, scaled};
    use crate::geometry::{convex_hull, cut_polygon, polygon_area};
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    fn floats(polygon: &[Point]) -> Vec<Point<f64>> {
        polygon.iter().copied().map(blurred).collect()
    }

    fn clipped(polygon: Vec<Point<f64>>, hull: &[Point<f64>]) -> Vec<Point<f64>> {
        sides(hull).fold(polygon, |rest, (a, b)| cut_polygon(&rest, Line::new(a, b)))
    }

    fn hulls() -> Vec<Vec<Point>> {
        clouds(6)
            .map(|points| convex_hull(&points))
            .filter(|hull| hull.len() > 2)
            .take(120)
            .collect()
    }

    #[test]
    fn unions_match_inclusion_and_exclusion() {
        for three in hulls().windows(3) {
            let rounded = Vec::from_iter(three.iter().map(|hull| floats(hull)));
            let term = |set: u32| {
                let mut members = (0..3).filter(|i| set >> i & 1 == 1).map(|i| &rounded[i]);
                let first = members.next().unwrap().clone();
                let shared = polygon_area(&members.fold(first, |rest, hull| clipped(rest, hull)));
                if set.count_ones() == 2 { -shared } else { shared }
            };
            let expected: f64 = (1..8).map(term).sum();
            let mut large = Vec::from_iter(three.iter().map(|hull| scaled(hull, LARGE)));
            large.push(large[0].iter().rev().copied().collect());
            assert_near(polygon_union_area(&large) / (LARGE as f64).powi(2), expected);
            assert_near(polygon_union_area(&rounded), expected);
        }
    }

    #[test]
    fn long_slivers_keep_their_area() {
        let far = 1_000_000_000;
        let sliver = [(-far, 1 - far), (far - 1, far - 1), (far, far)].map(Point::from);
        let crossing = sliver.map(Point::perp);
        // Each has half a unit, and they cross where they are 10^-9 wide.
        assert_near(polygon_union_area(&[sliver, crossing]), 1.0);
        assert_panics("below 2^30", || polygon_union_area(&[[Point::new(1 << 30, 0)]]));
    }

    #[test]
    fn a_disc_shares_what_thin_slices_do() {
        let mut rng = Rng::new(1);
        for hull in hulls().into_iter().take(40) {
            let circle = Circle::new(any_point(&mut rng, 2), rng.range(0..=3));
            let slice = |i: i32| {
                let x = (f64::from(i) + 0.5) / 100.0;
                let half2 = (circle.radius as f64).powi(2) - (x - circle.centre.x as f64).powi(2);
                let [low, high] =
                    [-1.0, 1.0].map(|s| circle.centre.y as f64 + s * half2.max(0.0).sqrt());
                let spanning =
                    sides(&hull).filter(|(a, b)| ((a.x as f64) < x) != ((b.x as f64) < x));
                let height = |(a, b): (Point, Point)| {
                    let y = a.y as f64 + (x - a.x as f64) * (b.y - a.y) as f64 / (b.x - a.x) as f64;
                    y.clamp(low, high) * (a.x - b.x).signum() as f64
                };
                spanning.map(height).sum::<f64>() / 100.0
            };
            let found = circle.shared_area_with_polygon(&hull);
            assert!((found - (-300..300).map(slice).sum::<f64>()).abs() < 0.005);
            let rounded = Circle::new(blurred(circle.centre), circle.radius as f64);
            assert_near(rounded.shared_area_with_polygon(&floats(&hull)), found);
        }
    }
}
