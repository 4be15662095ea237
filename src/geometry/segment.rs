use super::line::Line;
use super::point::Point;
use super::scalar::{Scalar, sign};

/// The points from `a` to `b`, both included. They may be equal. Everything is O(1).
///
/// ```
/// # use goishi::contest::*;
/// let [a, b, c, d] = [(0, 0), (4, 0), (2, 0), (2, 3)].map(Point::from);
/// assert!(Segment::new(a, b).intersects(Segment::new(c, d)));
/// let shared = Segment::new(a, b).intersection(Segment::new(c, b * 2));
/// assert_eq!(shared, Some(Overlap::Segment(Segment::new(c, b))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment<T = i64> {
    /// One end.
    pub a: Point<T>,
    /// The other end.
    pub b: Point<T>,
}

/// What two segments share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlap<T = i64> {
    /// They cross or touch in one point.
    Point(Point<f64>),
    /// They run together for some length.
    Segment(Segment<T>),
}

impl<T: Scalar> Segment<T> {
    /// The segment between `a` and `b`.
    pub fn new(a: Point<T>, b: Point<T>) -> Self {
        Segment { a, b }
    }

    /// Whether `point` is on the segment.
    #[track_caller]
    pub fn contains(self, point: Point<T>) -> bool {
        self.line().contains(point)
            && self.nearest_end(point).map_or(true, |end| end.touches(point))
    }

    /// Whether the segments cross in one point that is an end of neither.
    #[track_caller]
    pub fn crosses(self, other: Self) -> bool {
        self.separates(other) && other.separates(self)
    }

    /// Whether the segments share a point.
    #[track_caller]
    pub fn intersects(self, other: Self) -> bool {
        self.crosses(other) || self.shared_ends(other).next().is_some()
    }

    /// What the segments share, if anything. A shared segment is directed as `self` is.
    #[track_caller]
    pub fn intersection(self, other: Self) -> Option<Overlap<T>> {
        if self.crosses(other) {
            return Some(Overlap::Point(self.line().crossing(other.line())));
        }
        let mut ends = self.shared_ends(other);
        let first = ends.next()?;
        Some(match ends.find(|&end| !end.touches(first)) {
            None => Overlap::Point(first.to_f64()),
            Some(end) if sign((self.b - self.a).wide_dot(end - first)) > 0 => {
                Overlap::Segment(Segment::new(first, end))
            }
            Some(end) => Overlap::Segment(Segment::new(end, first)),
        })
    }

    /// The point of the segment that is nearest to `point`.
    #[track_caller]
    pub fn nearest(self, point: Point<T>) -> Point<f64> {
        self.nearest_end(point).map_or_else(|| self.line().projection(point), Point::to_f64)
    }

    /// The distance to `point`.
    #[track_caller]
    pub fn dist(self, point: Point<T>) -> f64 {
        self.nearest_end(point).map_or_else(|| self.line().dist(point), |end| end.dist(point))
    }

    /// The least distance between a point of each.
    #[track_caller]
    pub fn dist_to_segment(self, other: Self) -> f64 {
        if self.crosses(other) {
            return 0.0;
        }
        self.dist(other.a).min(self.dist(other.b)).min(other.dist(self.a)).min(other.dist(self.b))
    }

    // The end that is nearest to `point`, unless a point between the ends is nearer.
    #[track_caller]
    fn nearest_end(self, point: Point<T>) -> Option<Point<T>> {
        let direction = self.line().direction();
        if sign(direction.wide_dot(self.a.vector_to(point))) <= 0 {
            return Some(self.a);
        }
        (sign(direction.wide_dot(self.b.vector_to(point))) >= 0).then(|| self.b)
    }

    #[track_caller]
    fn separates(self, other: Self) -> bool {
        self.line().side(other.a) * self.line().side(other.b) < 0
    }

    // The ends of either segment that are on the other.
    fn shared_ends(self, other: Self) -> impl Iterator<Item = Point<T>> {
        let ends = [(self.a, other), (self.b, other), (other.a, self), (other.b, self)];
        IntoIterator::into_iter(ends).filter(|&(end, on)| on.contains(end)).map(|(end, _)| end)
    }

    pub(super) fn line(self) -> Line<T> {
        Line { a: self.a, b: self.b }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{HUGE, assert_near, blurred, grid};

    // Segments within the 3 by 3 grid meet at multiples of 1/STEPS of their length.
    const STEPS: i64 = 120;

    fn points_along(segment: Segment) -> Vec<Point> {
        let mut points =
            Vec::from_iter((0..=STEPS).map(|i| segment.a * (STEPS - i) + segment.b * i));
        points.dedup();
        points
    }

    fn segments() -> Vec<Segment> {
        grid(1)
            .into_iter()
            .flat_map(|a| grid(1).into_iter().map(move |b| Segment::new(a, b)))
            .collect()
    }

    #[test]
    fn intersections_match_walking_along_one() {
        let finer = |s: Segment| Segment::new(s.a * STEPS, s.b * STEPS);
        let huge = |s: Segment| Segment::new(s.a * 3 * HUGE, s.b * 3 * HUGE);
        let rounded = |s: Segment| Segment::new(blurred(s.a), blurred(s.b));
        for first in segments() {
            let along = points_along(first);
            for second in segments().into_iter().filter(|s| s.a <= s.b) {
                let Segment { a, b } = finer(second);
                let is_on = |p: &Point| (a..=b).contains(p) && (b - a).cross(*p - a) == 0;
                let shared = Vec::from_iter(along.iter().copied().filter(is_on));
                match (finer(first).intersection(finer(second)), &shared[..]) {
                    (None, []) => {}
                    (Some(Overlap::Point(found)), [only]) => assert_eq!(found, only.to_f64()),
                    (Some(Overlap::Segment(found)), &[a, .., b]) => {
                        assert_eq!(found, Segment { a, b })
                    }
                    mismatch => panic!("{first:?} {second:?} {mismatch:?}"),
                }
                assert_eq!(huge(first).intersects(huge(second)), !shared.is_empty());
                assert_eq!(first.dist_to_segment(second) == 0.0, !shared.is_empty());
                let count = rounded(first)
                    .intersection(rounded(second))
                    .map_or(0, |overlap| if let Overlap::Point(_) = overlap { 1 } else { 2 });
                assert_eq!(count, shared.len().min(2));
                let ends = [a, b, first.a * STEPS, first.b * STEPS];
                assert_eq!(first.crosses(second), count == 1 && !ends.contains(&shared[0]));
            }
        }
    }

    #[test]
    fn distances_match_walking_along() {
        for segment in segments() {
            let along = points_along(segment);
            for point in grid(2) {
                let best = along.iter().min_by_key(|p| p.dist2(point * STEPS)).unwrap();
                let best = best.to_f64() / STEPS as f64;
                assert_near(segment.nearest(point).dist(best), 0.0);
                assert_near(segment.dist(point), best.dist(point.to_f64()));
                assert_near(
                    segment.dist_to_segment(Segment::new(point, point)),
                    segment.dist(point),
                );
            }
        }
    }
}
