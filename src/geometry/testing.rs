//! Points on a small grid, where collinear, repeated and touching cases are common.

use super::{Point, Point3};
use crate::random::Rng;

/// Takes coordinates in `-3..=3` close to the greatest that geometry allows.
pub(super) const HUGE: i64 = (1 << 62) / 3;
/// The same for the areas that have a narrower range.
pub(super) const LARGE: i64 = (1 << 30) / 3;

/// All points with coordinates in `-reach..=reach`.
pub(super) fn grid(reach: i64) -> Vec<Point> {
    (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| Point::new(x, y))).collect()
}

pub(super) fn any_point(rng: &mut Rng, reach: i64) -> Point {
    Point::new(rng.range(-reach..=reach), rng.range(-reach..=reach))
}

/// Seeded lists of up to `most` points, with coordinates in `-3..=3`.
pub(super) fn clouds(most: usize) -> impl Iterator<Item = Vec<Point>> {
    let mut rng = Rng::new(1);
    (0..600).map(move |round| {
        (0..rng.below(most + 1)).map(|_| any_point(&mut rng, 1 + round % 3)).collect()
    })
}

pub(super) fn scaled(points: &[Point], factor: i64) -> Vec<Point> {
    points.iter().map(|&point| point * factor).collect()
}

/// The point turned and moved, so that what was exact is now off by rounding.
pub(super) fn blurred(point: Point) -> Point<f64> {
    point.to_f64().rotated(0.7) + Point::new(100.1, -0.3)
}

#[track_caller]
pub(super) fn assert_near(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-7, "{a} is not {b}");
}

pub(super) fn any_point3(rng: &mut Rng, reach: i64) -> Point3 {
    let Point { x, y } = any_point(rng, reach);
    Point3::new(x, y, rng.range(-reach..=reach))
}
