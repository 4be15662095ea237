//! Geometry in the plane, on `i64` or `f64`.
//!
//! With `i64`, every decision is exact: which side, whether things touch, how many points they
//! share. That holds for coordinates and radii below 2^30 in size, which covers 10^9. Whatever
//! involves no circle, no half-planes and no result of type `i64` is exact below 2^62. Points that
//! are constructed, such as intersections, are `Point<f64>`.
//!
//! With `f64`, things within 10^-9 of touching count as touching, which suits coordinates up to
//! about 10^5. Sorting, hulls and the closest and furthest pairs have no such tolerance.

mod angle;
mod circle;
mod closest_pair;
mod furthest_pair;
mod half_planes;
mod hull;
mod line;
mod point;
mod polygon;
mod scalar;
mod segment;
#[cfg(test)]
mod testing;

pub use self::angle::sort_by_angle;
pub use self::circle::{Circle, circumcircle};
pub use self::closest_pair::closest_pair;
pub use self::furthest_pair::furthest_pair;
pub use self::half_planes::half_plane_intersection;
pub use self::hull::{convex_hull, convex_hull_with_collinear};
pub use self::line::Line;
pub use self::point::{Point, orientation};
pub use self::polygon::{
    Containment, cut_polygon, doubled_area, locate_in_convex, locate_in_polygon, polygon_area,
};
pub use self::scalar::Scalar;
pub use self::segment::{Overlap, Segment};
