//! The promise on integers, against exact arithmetic: shapes from far away that nearly touch, or
//! are nearly parallel, close to the origin, where a result has the fewest digits to lose.

use super::testing::any_point;
use super::*;
use crate::numbers::BigInt;
use crate::numbers::testing::assert_panics;
use crate::random::Rng;

type Big = Point<BigInt>;

fn big(point: Point) -> Big {
    Point { x: point.x.into(), y: point.y.into() }
}

// `[a, b, c]` of `a * x + b * y = c`, which the left side of the line exceeds.
fn equation(line: Line) -> [BigInt; 3] {
    let Point { x, y } = big(line.direction());
    [-&y, x.clone(), x * line.a.y - y * line.a.x]
}

// `[x, y, divisor]`, by Cramer's rule.
fn cramer([a, b, c]: &[BigInt; 3], [d, e, f]: &[BigInt; 3]) -> [BigInt; 3] {
    [c * e - b * f, a * f - c * d, a * e - b * d]
}

fn float(value: &BigInt) -> f64 {
    value.to_string().parse().unwrap()
}

// The root times `SCALE`, by Newton's method.
const SCALE: i64 = 1 << 50;
fn scaled_root(value: &BigInt) -> BigInt {
    let square = value * SCALE * SCALE;
    let guess: BigInt = format!("{:.0}", float(&square).sqrt() + 1.0).parse().unwrap();
    (0..3).fold(guess, |root, _| (&square / &root + root + 1) / 2)
}

#[track_caller]
fn assert_good(found: f64, exact: f64) {
    assert!((found - exact).abs() <= 1e-9 * exact.abs().max(1.0), "{found} is not {exact}");
}

#[track_caller]
fn assert_at(found: Point<f64>, [x, y, divisor]: &[BigInt; 3]) {
    assert_good(found.x, float(x) / float(divisor));
    assert_good(found.y, float(y) / float(divisor));
}

// Each with a vector of up to 10^5, 10^9 or 10^18.
fn trials(count: usize) -> impl Iterator<Item = (Rng, Point)> {
    (0..count).map(|i| {
        let mut rng = Rng::new(i as u64);
        let far = any_point(&mut rng, 10i64.pow([5, 9, 18][i % 3]));
        (rng, far)
    })
}

fn line_along(rng: &mut Rng, far: Point) -> Line {
    Line::new(any_point(rng, 5) - far, any_point(rng, 5) + far)
}

#[test]
fn lines_meet_where_cramers_rule_says() {
    for (mut rng, far) in trials(90) {
        let line = line_along(&mut rng, far);
        for other in [line_along(&mut rng, far), line_along(&mut rng, far.perp())] {
            let exact = cramer(&equation(line), &equation(other));
            assert_eq!(line.is_parallel(other), exact[2].is_zero());
            line.intersection(other).into_iter().for_each(|found| assert_at(found, &exact));
        }
        let point = far.perp() + any_point(&mut rng, 5);
        let upright = Line::new(point, point + line.direction().perp());
        let [x, y, divisor] = cramer(&equation(line), &equation(upright));
        let image = [&x * 2 - &divisor * point.x, &y * 2 - &divisor * point.y, divisor.clone()];
        assert_at(line.reflection(point), &image);
        assert_at(line.projection(point), &[x, y, divisor]);
    }
}

#[test]
fn circles_that_nearly_touch_meet_where_the_quadratic_says() {
    for (mut rng, far) in trials(45) {
        let reach = (scaled_root(&far.wide_dot(far).into()) / SCALE).to_integer::<i64>().unwrap();
        let circle = Circle::new(far, reach + rng.range(-1..=3));
        let other = Circle::new(any_point(&mut rng, 2) - far, reach + rng.range(-1..=3));
        let power =
            |c: Circle| BigInt::new(c.centre.wide_dot(c.centre)) - BigInt::new(c.radius).pow(2);
        let gap = big((circle.centre - other.centre) * 2);
        let radical_axis = [gap.x, gap.y, power(circle) - power(other)];
        let [grazing, piercing] = [far.perp(), far].map(|along| line_along(&mut rng, along));
        for (found, [a, b, c]) in [
            (circle.intersect_line(grazing), equation(grazing)),
            (circle.intersect_line(piercing), equation(piercing)),
            (circle.intersect_circle(other).unwrap(), radical_axis),
        ] {
            let length2 = a.pow(2) + b.pow(2);
            let height = c - &a * far.x - &b * far.y;
            let discriminant = &length2 * circle.radius * circle.radius - height.pow(2);
            assert_eq!(found.len() as i32, discriminant.cmp(&BigInt::new(0)) as i32 + 1);
            for (&point, sign) in found.iter().zip([-1, 1]) {
                let root = scaled_root(&discriminant) * sign;
                let x = (&length2 * far.x + &a * &height) * SCALE + &b * &root;
                let y = (&length2 * far.y + &b * &height) * SCALE - &a * &root;
                assert_at(point, &[x, y, &length2 * SCALE]);
            }
        }
    }
}

#[test]
fn circumcentres_and_centroids_of_far_triangles_are_good() {
    for (mut rng, far) in trials(60) {
        for third in [far.perp(), Point::default()] {
            let [a, b, c] = [far, -far, third].map(|corner| corner + any_point(&mut rng, 5));
            let bisector = |to: Point| {
                let Point { x, y } = big((to - a) * 2);
                [x, y, (to.wide_dot(to) - a.wide_dot(a)).into()]
            };
            let Some(circle) = circumcircle(a, b, c) else { continue };
            assert_at(circle.centre, &cramer(&bisector(b), &bisector(c)));
            let sum = big(a + b + c);
            assert_at(polygon_centroid(&[a, b, c]).unwrap(), &[sum.x, sum.y, 3.into()]);
        }
    }
}

#[test]
fn half_planes_leave_the_crossings_that_none_cuts_off() {
    for (mut rng, far) in trials(24) {
        let bound = 10i64.pow(*rng.choose(&[9, 12, 18]));
        let lines = [far, -far, far, far.perp()].map(|along| line_along(&mut rng, along));
        let corners = [(1, 1), (-1, 1), (-1, -1), (1, -1)].map(|p| Point::from(p) * bound);
        let square = corners.map(|corner| Line::new(corner, corner.perp()));
        let all = Vec::from_iter(lines.into_iter().chain(square).map(equation));
        let mut exact =
            Vec::from_iter(all.iter().flat_map(|a| all.iter().map(move |b| cramer(a, b))));
        exact.retain(|[x, y, d]| {
            *d > 0.into() && all.iter().all(|[a, b, c]| a * x + b * y >= c * d)
        });
        let found = half_plane_intersection(&lines, bound);
        let floats =
            Vec::from_iter(exact.iter().map(|[x, y, d]| Point::new(float(x), float(y)) / float(d)));
        let is_near = |a: f64, b: f64| (a - b).abs() <= 1e-9 * a.abs().max(1.0);
        let is_among = |p: &Point<f64>, all: &[Point<f64>]| {
            all.iter().any(|q| is_near(p.x, q.x) && is_near(p.y, q.y))
        };
        assert!(
            found.iter().all(|p| is_among(p, &floats))
                && floats.iter().all(|p| is_among(p, &found))
        );
    }
}

// The areas were found with 100 digits, by the mpmath library.
#[test]
fn slight_overlaps_of_large_shapes_have_their_areas() {
    let first = Circle::new(Point::new(-900_000_000, 0), 900_000_000);
    let second = Circle::new(Point::new(899_999_999, 59_986), 900_000_000);
    let floats = |circle: Circle| Circle::new(circle.centre.to_f64(), circle.radius as f64);
    assert_good(first.shared_area(second), 0.403_175_161_9);
    assert_good(floats(first).shared_area(floats(second)), 0.403_175_161_9);
    let speck = Circle::new(Point::new(4 * 10i64.pow(18) - 1, 2_000_000_000), 1);
    let origin = Point::default();
    assert_good(Circle::new(origin, 4 * 10i64.pow(18)).shared_area(speck), 2.527_407_804_285);
    let far = 1_000_000_000;
    for (triangle, area) in [
        ([(-far, 1 - far), (far - 1, far - 1), (far, far)], 0.318_198_051_693),
        ([(899_999_999, 42_000), (far, 0), (far, far)], 0.001_999_067_052),
        ([(899_999_999, 42_000), (900_000_001, -90_000), (far, 0)], 18_043.384_494_571),
    ] {
        let disc = Circle::new(origin, 900_000_000);
        assert_good(disc.shared_area_with_polygon(&triangle.map(Point::from)), area);
    }
}

#[test]
fn floats_agree_on_what_touches() {
    let short = Line::new(Point::new(0.0, 0.0), Point::new(1e-3, 0.0));
    assert_eq!(short.side(Point::new(1e5, 0.05)), 1);
    assert!(!short.is_parallel(Line::new(short.a, Point::new(1e-7, 1e-10))));
    assert!(!Segment::new(short.a, short.a).contains(Point::new(1e-8, 0.0)));
    let circle = Circle::new(Point::new(0.0, 0.0), 1.0);
    let leaving = Segment::new(Point::new(1e-5, 1.0), Point::new(1.0, 1.0));
    assert_eq!(circle.locate(leaving.a), Containment::Boundary);
    assert_eq!(circle.intersect_segment(leaving), [leaving.a]);
    let thin = [(0.0, 0.0), (1e9, 1e9 - 1.0), (1e9 - 1.0, 1e9 - 2.0)].map(Point::from);
    assert_eq!(polygon_area(&thin), 0.5);
}

#[test]
fn a_box_of_any_size_leaves_a_region_of_decimals_alone() {
    for (mut rng, _) in trials(60) {
        let [start, u, v] = [(); 3].map(|_| any_point(&mut rng, 30).to_f64() / 10.0);
        let hull = convex_hull(&[start, start + u, start + v, start + u + v]);
        let lines = Vec::from_iter(polygon::sides(&hull).map(|(a, b)| Line { a, b }));
        for bound in [1e2, 1e9, 1e18] {
            assert_good(polygon_area(&half_plane_intersection(&lines, bound)), u.cross(v).abs());
        }
    }
}

#[test]
fn what_is_out_of_range_panics_at_the_caller() {
    let [a, b, far] = [(0, 0), (1, 0), (5, 1 << 62)].map(Point::from);
    let (line, segment, circle) = (Line::new(a, b), Segment::new(a, b), Circle::new(a, 1));
    let cause = "sizes below 4611686018427387904";
    assert_panics(cause, || orientation(a, b, far));
    assert_panics(cause, || line.intersection(Line::new(a, far)));
    assert_panics(cause, || line.projection(far));
    assert_panics(cause, || segment.intersects(Segment::new(far, a)));
    assert_panics(cause, || segment.dist(far));
    assert_panics(cause, || circle.intersect_line(Line::new(a, far)));
    assert_panics(cause, || circle.shared_area(Circle { centre: a, radius: far.y }));
    assert_panics(cause, || convex_hull(&[a, far]));
    assert_panics(cause, || closest_pair(&[a, far]));
    assert_panics(cause, || polygon_area(&[a, b, far]));
    assert_panics(cause, || locate_in_convex(&[a, b, b.perp()], far));
    assert_panics(cause, || cut_polygon(&[a, b, far], line));
    assert_panics(cause, || half_plane_intersection(&[Line::new(a, far)], 9));
    assert_panics("not below 2^62", || half_plane_intersection(&[], 1e20));
    assert_panics("not NaN", || convex_hull(&[Point::new(f64::NAN, 0.0)]));
    assert_panics("overflows", || far.norm2());
    assert_panics("overflows", || far.cross(b * 3));
    assert_panics("overflows", || far + far);
    assert_panics("overflows", || far * 2);
}
