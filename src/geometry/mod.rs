//! Geometry in the plane and in space, on `i64` or `f64`.
//!
//! With `i64`, every decision is exact: which side, whether things touch, how many points they
//! share. Each length, area and constructed coordinate is an `f64` that is good to 10^-9, relative
//! or absolute. Coordinates and radii must be below 2^62 in size, unless a function names a lower
//! limit. Past it, whatever could go wrong panics, in optimised builds too.
//!
//! With `f64`, things within 10^-9 of touching count as touching, which covers the rounding of
//! coordinates up to about 10^5. Orders and the closest pair have no such tolerance. The limit
//! on sizes is 10^60, and NaN is past it.

#[cfg(test)]
mod accuracy;
mod angle;
mod areas;
mod circle;
mod closest_pair;
mod convex;
mod delaunay;
mod enclosing_circle;
mod furthest_pair;
mod half_planes;
mod hull;
mod hull3;
mod line;
mod minkowski;
mod plane;
mod point;
mod point3;
mod polygon;
mod scalar;
mod segment;
#[cfg(test)]
mod testing;

pub use self::angle::sort_by_angle;
pub use self::areas::polygon_union_area;
pub use self::circle::{Circle, circumcircle};
pub use self::closest_pair::closest_pair;
pub use self::convex::{extreme_corner, intersect_convex, locate_in_convex, tangent_corners};
pub use self::delaunay::{Delaunay, euclidean_spanning_tree};
pub use self::enclosing_circle::{EnclosingCircle, enclosing_circle};
pub use self::furthest_pair::furthest_pair;
pub use self::half_planes::half_plane_intersection;
pub use self::hull::{convex_hull, convex_hull_with_collinear};
pub use self::hull3::{convex_hull3, polyhedron_volume};
pub use self::line::Line;
pub use self::minkowski::minkowski_sum;
pub use self::plane::Plane;
pub use self::point::{Point, orientation};
pub use self::point3::{Point3, sphere_distance};
pub use self::polygon::{
    Containment, cut_polygon, doubled_area, locate_in_polygon, polygon_area, polygon_centroid,
};
pub use self::scalar::Scalar;
pub use self::segment::{Overlap, Segment};
