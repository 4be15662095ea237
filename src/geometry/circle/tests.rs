use super::*;
use crate::geometry::testing::{HUGE, any_point, assert_near, blurred};
use crate::numbers::testing::assert_panics;
use crate::random::Rng;

fn cases() -> impl Iterator<Item = (Circle, Circle, Point)> {
    let mut rng = Rng::new(1);
    (0..3000).map(move |_| {
        let [a, b] = [(); 2].map(|_| Circle::new(any_point(&mut rng, 3), rng.range(0..=3)));
        (a, b, any_point(&mut rng, 3))
    })
}

fn huge(circle: Circle) -> Circle {
    Circle::new(circle.centre * HUGE, circle.radius * HUGE)
}

fn rounded(circle: Circle) -> Circle<f64> {
    Circle::new(blurred(circle.centre), circle.radius as f64)
}

fn assert_on(circle: Circle, points: &[Point<f64>]) {
    points.iter().for_each(|p| assert_near(p.dist(circle.centre.to_f64()), circle.radius as f64));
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
        let roots = signs.map(|s| (s * (discriminant as f64).sqrt() - half as f64) / lead as f64);
        let within = Vec::from_iter(roots.clone().filter(|t| (0.0..=1.0).contains(t)));
        let far = huge(circle).intersect_segment(Segment::new(a * HUGE, b * HUGE));
        let floats = rounded(circle).intersect_segment(Segment::new(blurred(a), blurred(b)));
        assert_eq!([far.len(), floats.len()], [within.len(); 2]);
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
        assert_eq!(huge(a).intersect_circle(huge(b)).map(|found| found.len()), expected);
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

#[test]
fn common_tangents_touch_both_and_are_all_there() {
    for (a, b, _) in cases().take(600) {
        let gap2 = a.centre.dist2(b.centre);
        let count = |reach: i64| ((gap2 - reach * reach).signum() + 1) as usize;
        let across = if a.radius * b.radius == 0 { 0 } else { count(a.radius + b.radius) };
        let beside = if a.radius + b.radius == 0 { 1 } else { count(a.radius - b.radius) };
        let expected = (a != b).then_some(beside + across);
        assert_eq!(huge(a).common_tangents(huge(b)).map(|found| found.len()), expected);
        assert_eq!(rounded(a).common_tangents(rounded(b)).map(|found| found.len()), expected);
        for (on_a, on_b) in a.common_tangents(b).unwrap_or_default() {
            for (circle, touch) in [(a, on_a), (b, on_b)] {
                assert_on(circle, &[touch]);
                assert_near((touch - circle.centre.to_f64()).dot(on_b - on_a), 0.0);
            }
        }
    }
}
