use super::line::Line;
use super::point::{Point, check_points};
use super::scalar::{Scalar, sign};
use super::segment::Segment;

/// Where a point lies with regard to a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Containment {
    /// Strictly within it.
    Inside,
    /// On its outline.
    Boundary,
    /// Strictly outside it.
    Outside,
}

impl Containment {
    // From the sign of a point's distance past the outline.
    pub(super) fn from_sign(sign: i32) -> Self {
        match sign {
            1 => Containment::Outside,
            0 => Containment::Boundary,
            _ => Containment::Inside,
        }
    }
}

// Each corner with the next.
pub(super) fn sides<T: Scalar>(
    polygon: &[Point<T>],
) -> impl Iterator<Item = (Point<T>, Point<T>)> + '_ {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// Twice the area of a simple polygon, negative if its corners run clockwise. For integers it is
/// an exact `i128`. O(n).
///
/// ```
/// # use goishi::contest::*;
/// let triangle = [(0, 0), (0, 3), (3, 0)].map(Point::from);
/// assert_eq!((doubled_area(&triangle), polygon_area(&triangle)), (-9, 4.5));
/// ```
#[track_caller]
pub fn doubled_area<T: Scalar>(polygon: &[Point<T>]) -> T::Wide {
    check_points(polygon);
    T::total_of(sides(polygon).map(|(a, b)| fan_area(polygon[0], a, b)))
}

// Twice the area of a triangle. Measuring from a corner keeps a small polygon far from the origin
// accurate in floats.
fn fan_area<T: Scalar>(apex: Point<T>, a: Point<T>, b: Point<T>) -> T::Exact {
    (a - apex).exact_cross(b - apex)
}

/// The area of a simple polygon, whichever way its corners run. O(n).
#[track_caller]
pub fn polygon_area<T: Scalar>(polygon: &[Point<T>]) -> f64 {
    T::approximate(doubled_area(polygon)).abs() / 2.0
}

/// The centre of mass of a simple polygon, unless it has no area. O(n).
///
/// ```
/// # use goishi::contest::*;
/// let triangle = [(0, 0), (0, 3), (6, 0)].map(Point::from);
/// assert_eq!(polygon_centroid(&triangle), Some(Point::new(2.0, 1.0)));
/// ```
#[track_caller]
pub fn polygon_centroid<T: Scalar>(polygon: &[Point<T>]) -> Option<Point<f64>> {
    let area = T::approximate(doubled_area(polygon));
    let moment = |along: fn(Point<T>) -> T| {
        let weighted = sides(polygon).map(|(a, b)| {
            let [first, second, third] = [polygon[0], a, b].map(|end| T::Exact::from(along(end)));
            (fan_area(polygon[0], a, b), first + second + third)
        });
        T::sum_of_products(&weighted.collect::<Vec<_>>()).rounded() / (3.0 * area) + 0.0
    };
    let perimeter = || sides(polygon).map(|(a, b)| a.dist(b)).sum::<f64>();
    let has_area = area.abs() > T::TOLERANCE * perimeter() / 2.0;
    has_area.then(|| Point::new(moment(|point| point.x), moment(|point| point.y)))
}

/// Where `point` lies in a simple polygon, whichever way its corners run. O(n).
///
/// ```
/// # use goishi::contest::*;
/// let triangle = [(0, 0), (4, 0), (0, 4)].map(Point::from);
/// assert_eq!(locate_in_polygon(&triangle, Point::new(2, 2)), Containment::Boundary);
/// ```
#[track_caller]
pub fn locate_in_polygon<T: Scalar>(polygon: &[Point<T>], point: Point<T>) -> Containment {
    check_points(polygon);
    check_points(&[point]);
    // A ray to the right, just above the point, crosses the outline an odd number of times.
    let mut is_inside = false;
    for (a, b) in sides(polygon) {
        if Segment::new(a, b).contains(point) {
            return Containment::Boundary;
        }
        let is_rising = b.y > point.y;
        let is_to_the_left = sign(b.less(a).wide_cross(point.less(a))) > 0;
        is_inside ^= (a.y > point.y) != is_rising && is_to_the_left == is_rising;
    }
    if is_inside { Containment::Inside } else { Containment::Outside }
}

/// The part of a polygon that is on `line` or to its left, with the corners running the same way.
/// If a concave one falls apart, edges along the line join the parts, and the area is right. O(n).
///
/// ```
/// # use goishi::contest::*;
/// let square = [(0, 0), (2, 0), (2, 2), (0, 2)].map(Point::from);
/// let upward = Line::new(Point::new(1, 0), Point::new(1, 1));
/// assert_eq!(polygon_area(&cut_polygon(&square, upward)), 2.0);
/// ```
#[track_caller]
pub fn cut_polygon<T: Scalar>(polygon: &[Point<T>], line: Line<T>) -> Vec<Point<f64>> {
    let mut corners = Vec::new();
    for (a, b) in sides(polygon) {
        if line.side(a) >= 0 {
            corners.push(a.to_f64());
        }
        if line.side(a) * line.side(b) < 0 {
            corners.push(Line { a, b }.crossing(line));
        }
    }
    corners
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use super::*;
    use crate::geometry::convex_hull;
    use crate::geometry::testing::{HUGE, assert_near, blurred, clouds, grid, scaled};
    use crate::numbers::gcd;

    // Mostly concave, with collinear corners, running either way.
    fn simple_polygons() -> impl Iterator<Item = Vec<Point>> {
        clouds(7).filter(|corners| {
            let edges = Vec::from_iter(sides(corners).map(|(a, b)| Segment::new(a, b)));
            let met =
                |edge: &Segment| edges.iter().filter(|other| edge.intersects(**other)).count();
            doubled_area(corners) != 0
                && edges.iter().all(|edge| edge.a != edge.b && met(edge) == 3)
        })
    }

    fn by_winding(polygon: &[Point], point: Point) -> Containment {
        let seen = Vec::from_iter(sides(polygon).map(|(a, b)| (a - point, b - point)));
        if seen.iter().any(|&(a, b)| a.cross(b) == 0 && a.dot(b) <= 0) {
            return Containment::Boundary;
        }
        let turn: f64 = seen.iter().map(|&(a, b)| Point::new(a.dot(b), a.cross(b)).angle()).sum();
        if turn.abs() > PI { Containment::Inside } else { Containment::Outside }
    }

    #[test]
    fn containment_matches_winding_and_area_matches_picks_theorem() {
        assert!(simple_polygons().filter(|p| convex_hull(p).len() < p.len()).count() > 10);
        for polygon in simple_polygons() {
            let floats = Vec::from_iter(polygon.iter().copied().map(blurred));
            let mut inside = 0;
            for point in grid(3) {
                let expected = by_winding(&polygon, point);
                assert_eq!(locate_in_polygon(&scaled(&polygon, HUGE), point * HUGE), expected);
                assert_eq!(locate_in_polygon(&floats, blurred(point)), expected);
                inside += i64::from(expected == Containment::Inside);
            }
            let boundary: i64 = sides(&polygon).map(|(a, b)| gcd(a.x - b.x, a.y - b.y)).sum();
            assert_eq!(doubled_area(&polygon).abs(), (2 * inside + boundary - 2).into());
        }
    }

    #[test]
    fn the_centroid_is_the_mean_of_those_of_the_parts() {
        // An L of three unit squares, whose centres have the mean (5/6, 5/6).
        let shape = [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)].map(Point::from);
        assert_eq!(polygon_centroid(&scaled(&shape, 6)), Some(Point::new(5.0, 5.0)));
        for polygon in simple_polygons() {
            // The parts of any cut, weighted by their areas, have the same centroid.
            let centroid = polygon_centroid(&polygon).unwrap();
            let [a, b] = [Point::new(0, 0), Point::new(1, 2)];
            let parts = [Line::new(a, b), Line::new(b, a)].map(|line| cut_polygon(&polygon, line));
            let [left, right] =
                parts.map(|part| polygon_centroid(&part).unwrap_or_default() * polygon_area(&part));
            assert_near(((left + right) / polygon_area(&polygon)).dist(centroid), 0.0);
        }
        assert_eq!(polygon_centroid(&[(0, 0), (1, 1), (3, 3)].map(Point::from).map(blurred)), None);
        assert_eq!(polygon_centroid::<i64>(&[]), None);
    }

    #[test]
    fn the_two_sides_of_a_cut_make_the_whole() {
        for polygon in simple_polygons() {
            for b in grid(1).into_iter().filter(|&b| b != polygon[0]) {
                let mut area = 0.0;
                for line in [Line::new(polygon[0], b), Line::new(b, polygon[0])] {
                    let part = cut_polygon(&polygon, line);
                    let floats = Line::new(line.a.to_f64(), line.b.to_f64());
                    assert!(part.iter().all(|&corner| floats.side(corner) >= 0));
                    area += polygon_area(&part);
                }
                assert_near(area, polygon_area(&polygon));
            }
        }
    }
}
