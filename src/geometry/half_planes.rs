use std::collections::VecDeque;

use super::line::Line;
use super::point::{Point, check_points};
use super::scalar::{Scalar, sign};

/// The corners, counterclockwise, of the region that is to the left of all `lines` and has both
/// coordinates within `±bound`. Empty if that region has no area. O(n log n). Panics unless
/// `bound` is positive and below 2^62.
///
/// ```
/// # use goishi::contest::*;
/// let [a, b, c] = [(0, 0), (4, 0), (0, 3)].map(Point::from);
/// let sides = [Line::new(a, b), Line::new(b, c), Line::new(c, a)];
/// assert_eq!(polygon_area(&half_plane_intersection(&sides, 100)), 6.0);
/// assert_eq!(polygon_area(&half_plane_intersection(&sides[..1], 100)), 20_000.0);
/// ```
#[track_caller]
pub fn half_plane_intersection<T: Scalar>(lines: &[Line<T>], bound: T) -> Vec<Point<f64>> {
    assert!(bound > T::default(), "the bound {:?} is not positive", bound);
    assert!(
        bound < T::RANGE && T::float_of(bound) <= 2f64.powi(62),
        "the bound {:?} is not below 2^62",
        bound
    );
    for line in lines {
        check_points(&[line.a, line.b]);
    }
    let mut outline: VecDeque<Line<T>> = VecDeque::new();
    for line in tightest_by_angle(lines, bound) {
        trim_back(&mut outline, line);
        trim_front(&mut outline, line);
        if outline.back().map_or(false, |&last| leaves_nothing(last, line)) {
            return Vec::new();
        }
        outline.push_back(line);
    }
    // The last lines may end up beyond the first.
    while let Some(n) = Some(outline.len()).filter(|&n| n > 2) {
        if cuts_corner(outline[0], outline[n - 2], outline[n - 1]) {
            outline.pop_back();
        } else if cuts_corner(outline[n - 1], outline[0], outline[1]) {
            outline.pop_front();
        } else {
            let corners = outline.iter().zip(outline.iter().cycle().skip(1));
            return corners.map(|(line, &next)| line.crossing(next)).collect();
        }
    }
    Vec::new()
}

// The lines and the sides of the box in order of angle, with the innermost of each direction.
fn tightest_by_angle<T: Scalar>(lines: &[Line<T>], bound: T) -> Vec<Line<T>> {
    let corners = std::iter::successors(Some(Point::new(bound, bound)), |a| Some(a.perp()));
    let sides = corners.take(4).map(|a| Line { a, b: a.perp() });
    let mut sorted: Vec<_> = lines.iter().copied().chain(sides).collect();
    sorted.sort_by(|a, b| a.direction().cmp_angle(b.direction()));
    let absorb = |line: &mut Line<T>, kept: &mut Line<T>| {
        let is_alike =
            kept.is_parallel(*line) && sign(kept.direction().wide_dot(line.direction())) > 0;
        if is_alike && kept.side(line.a) > 0 {
            *kept = *line;
        }
        is_alike
    };
    sorted.dedup_by(absorb);
    // Rounding can put one direction at both ends.
    if let [first, .., last] = &mut sorted[..] {
        if absorb(last, first) {
            sorted.pop();
        }
    }
    sorted
}

// Thanks to the box, a gap of half a turn can only be left by cutting everything away. Opposite
// float lines may fall short of half a turn by rounding, and then the strip between them decides.
fn leaves_nothing<T: Scalar>(last: Line<T>, next: Line<T>) -> bool {
    sign(last.direction().wide_cross(next.direction())) <= 0
        || last.is_parallel(next) && next.side(last.a) <= 0
}

fn trim_back<T: Scalar>(outline: &mut VecDeque<Line<T>>, line: Line<T>) {
    while outline.len() > 1
        && cuts_corner(line, outline[outline.len() - 2], outline[outline.len() - 1])
    {
        outline.pop_back();
    }
}

fn trim_front<T: Scalar>(outline: &mut VecDeque<Line<T>>, line: Line<T>) {
    while outline.len() > 1 && cuts_corner(line, outline[0], outline[1]) {
        outline.pop_front();
    }
}

// Whether the corner where `first` turns left into `second` is on `line` or to its right. The
// corner is `first.a + first.direction() * part / whole`, and multiplying by `whole` keeps it
// exact.
fn cuts_corner<T: Scalar>(line: Line<T>, first: Line<T>, second: Line<T>) -> bool {
    let (part, whole) = first.way_to(second);
    let slope = line.direction().exact_cross(first.direction());
    let height = T::sum_of_products(&[(line.height_of(first.a), whole), (slope, part)]);
    height.rounded() <= T::TOLERANCE * whole.into().rounded() * line.direction().to_f64().norm()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{HUGE, any_point, assert_near};
    use crate::geometry::{cut_polygon, doubled_area, orientation};
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn matches_cutting_a_square_by_each_line() {
        let mut rng = Rng::new(1);
        for round in 0..3000 {
            let bound = rng.range(1..=3);
            let ends =
                (0..rng.below(9)).map(|_| [(); 2].map(|_| any_point(&mut rng, 1 + round % 3)));
            let mut lines =
                Vec::from_iter(ends.filter(|[a, b]| a != b).map(|[a, b]| Line { a, b }));
            // Half of the rounds keep the origin, or few would leave anything.
            for line in lines.iter_mut().filter(|line| round % 2 == 0 && line.a.cross(line.b) < 0) {
                *line = Line::new(line.b, line.a);
            }
            let square =
                [(1, 1), (-1, 1), (-1, -1), (1, -1)].map(|p| (Point::from(p) * bound).to_f64());
            let cut =
                |rest: Vec<_>, l: &Line| cut_polygon(&rest, Line::new(l.a.to_f64(), l.b.to_f64()));
            let area = doubled_area(&lines.iter().fold(square.to_vec(), cut));

            let large = Vec::from_iter(lines.iter().map(|l| Line::new(l.a * HUGE, l.b * HUGE)));
            let exact = half_plane_intersection(&large, bound * HUGE);
            let exact = Vec::from_iter(exact.iter().map(|&corner| corner / HUGE as f64));
            let mut shake = |p: Point| p.to_f64() + any_point(&mut rng, 9).to_f64() * 1e-15;
            let floats = Vec::from_iter(lines.iter().map(|l| Line::new(shake(l.a), shake(l.b))));
            for corners in [exact, half_plane_intersection(&floats, bound as f64)] {
                assert_near(doubled_area(&corners), area);
                assert_eq!(corners.is_empty(), area < 1e-9, "{lines:?} {bound} {corners:?}");
                let at = |i: usize| corners[i % corners.len()];
                assert!((0..corners.len()).all(|i| orientation(at(i), at(i + 1), at(i + 2)) == 1));
            }
        }
        assert_panics("the bound 0 is not positive", || half_plane_intersection(&[], 0));
    }
}
