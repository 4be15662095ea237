use super::point::{Point, check_points};
use super::scalar::Scalar;

// Up to this many points, a sweep along x is faster than dividing.
const FEW: usize = 16;

/// The indices `i < j` of two points that are nearest each other, unless there are fewer than two.
/// O(n log n) as a rule, and O(n log² n) at worst.
///
/// ```
/// # use goishi::contest::*;
/// let points = [(0, 0), (5, 1), (2, 2)].map(Point::from);
/// assert_eq!(closest_pair(&points), Some((0, 2)));
/// ```
#[track_caller]
pub fn closest_pair<T: Scalar>(points: &[Point<T>]) -> Option<(usize, usize)> {
    check_points(points);
    let gap = *points.get(1)? - points[0];
    let mut best = Best { dist2: gap.wide_dot(gap), pair: [points[0], points[1]] };
    let mut sorted = points.to_vec();
    sorted.sort_unstable_by_key(Point::sort_key);
    best.divide(&sorted, &mut Vec::new());
    let mut found = (0..points.len()).filter(|&i| best.pair.contains(&points[i]));
    found.next().zip(found.next())
}

struct Best<T: Scalar> {
    dist2: T::Wide,
    pair: [Point<T>; 2],
}

impl<T: Scalar> Best<T> {
    // Once both halves are done, a better pair lies in a strip around the line between them. Each
    // half's points are then too far apart for more than a few to be near any one.
    fn divide(&mut self, sorted: &[Point<T>], strip: &mut Vec<Point<T>>) {
        if sorted.len() <= FEW {
            return self.sweep(sorted, |point| point.x);
        }
        let (left, right) = sorted.split_at(sorted.len() / 2);
        self.divide(left, strip);
        self.divide(right, strip);
        let is_near = |point: &&Point<T>| self.is_within(point.x - right[0].x);
        let start = left.len() - left.iter().rev().take_while(is_near).count();
        let end = left.len() + right.iter().take_while(is_near).count();
        strip.clear();
        strip.extend_from_slice(&sorted[start..end]);
        strip.sort_unstable_by_key(|point| T::sort_key(point.y));
        self.sweep(strip, |point| point.y);
    }

    // Tries each point with those shortly before it along the axis that `points` are sorted by.
    fn sweep(&mut self, points: &[Point<T>], along: impl Fn(Point<T>) -> T) {
        for (i, &point) in points.iter().enumerate() {
            for &earlier in points[..i].iter().rev() {
                let gap = point.less(earlier);
                if !self.is_within(along(gap)) {
                    break;
                }
                if gap.wide_dot(gap) < self.dist2 {
                    *self = Best { dist2: gap.wide_dot(gap), pair: [earlier, point] };
                }
            }
        }
    }

    fn is_within(&self, gap: T) -> bool {
        T::Wide::from(gap) * gap.into() < self.dist2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::testing::{HUGE, any_point, blurred, clouds, scaled};
    use crate::random::Rng;

    fn check(points: &[Point], factor: i64) {
        let dist2 = |(i, j): (usize, usize)| points[i].dist2(points[j]);
        let least = (0..points.len()).flat_map(|j| (0..j).map(move |i| (i, j))).map(dist2).min();
        let floats = Vec::from_iter(points.iter().copied().map(blurred));
        for found in [closest_pair(&scaled(points, factor)), closest_pair(&floats)] {
            assert_eq!(found.filter(|(i, j)| i < j).map(dist2), least);
        }
    }

    #[test]
    fn matches_trying_every_pair() {
        clouds(8).for_each(|points| check(&points, HUGE));
        let mut rng = Rng::new(1);
        for round in 0..150 {
            // From one vertical line, over narrow bands, to a square.
            let width = [0, 1, 9, 99, 999][round % 5];
            let point = |_| Point::new(rng.range(0..=width), any_point(&mut rng, 999).y);
            check(&Vec::from_iter((0..round / 2).map(point)), 1);
        }
    }
}
