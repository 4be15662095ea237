use super::line::Line;
use super::point::{Point, orientation};
use super::scalar::Scalar;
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

// Each corner with the next.
fn sides<T: Scalar>(polygon: &[Point<T>]) -> impl Iterator<Item = (Point<T>, Point<T>)> + '_ {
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
pub fn doubled_area<T: Scalar>(polygon: &[Point<T>]) -> T::Wide {
    // Measuring from a corner keeps a small polygon far from the origin accurate in floats.
    let triangles = sides(polygon).map(|(a, b)| (a - polygon[0]).wide_cross(b - polygon[0]));
    triangles.fold(T::Wide::default(), |sum, triangle| sum + triangle)
}

/// The area of a simple polygon, whichever way its corners run. O(n).
pub fn polygon_area<T: Scalar>(polygon: &[Point<T>]) -> f64 {
    T::approximate(doubled_area(polygon)).abs() / 2.0
}

/// Where `point` lies in a simple polygon, whichever way its corners run. O(n).
///
/// ```
/// # use goishi::contest::*;
/// let triangle = [(0, 0), (4, 0), (0, 4)].map(Point::from);
/// assert_eq!(locate_in_polygon(&triangle, Point::new(2, 2)), Containment::Boundary);
/// assert_eq!(locate_in_convex(&triangle, Point::new(1, 2)), Containment::Inside);
/// ```
pub fn locate_in_polygon<T: Scalar>(polygon: &[Point<T>], point: Point<T>) -> Containment {
    // A ray to the right, just above the point, crosses the outline an odd number of times.
    let mut is_inside = false;
    for (a, b) in sides(polygon) {
        if Segment::new(a, b).contains(point) {
            return Containment::Boundary;
        }
        let is_rising = b.y > point.y;
        let is_to_the_left = (a - point).wide_cross(b - point) > T::Wide::default();
        is_inside ^= (a.y > point.y) != is_rising && is_to_the_left == is_rising;
    }
    if is_inside { Containment::Inside } else { Containment::Outside }
}

/// [`locate_in_polygon`] in O(log n), for corners as [`convex_hull`](super::convex_hull) gives
/// them: counterclockwise, and no three collinear.
pub fn locate_in_convex<T: Scalar>(hull: &[Point<T>], point: Point<T>) -> Containment {
    if hull.len() < 3 {
        return locate_in_polygon(hull, point);
    }
    // The diagonals from the first corner cut the hull into triangles, and only one can hold it.
    let apex = hull[0];
    let last = hull.len() - 1;
    let i = 1 + hull[2..last].partition_point(|&corner| orientation(apex, corner, point) > 0);
    let bounds = [(apex, hull[1]), (hull[i], hull[i + 1]), (hull[last], apex)];
    match bounds.iter().map(|&(a, b)| orientation(a, b, point)).min() {
        Some(1) => Containment::Inside,
        Some(0) => Containment::Boundary,
        _ => Containment::Outside,
    }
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
    fn convex_containment_matches_winding() {
        for hull in clouds(12).take(300).map(|points| convex_hull(&points)) {
            let floats = Vec::from_iter(hull.iter().copied().map(blurred));
            for point in grid(3) {
                assert_eq!(locate_in_convex(&hull, point), by_winding(&hull, point));
                assert_eq!(locate_in_convex(&floats, blurred(point)), by_winding(&hull, point));
            }
        }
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
