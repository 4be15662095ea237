//! title: Point in Polygon
//! url: https://cses.fi/problemset/task/2192
//! time-limit: 1s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, polygon: [Point; n], points: [Point; m]);
    for point in points {
        let place = match locate_in_polygon(&polygon, point) {
            Containment::Inside => "INSIDE",
            Containment::Outside => "OUTSIDE",
            Containment::Boundary => "BOUNDARY",
        };
        output!(io, place);
    }
}
