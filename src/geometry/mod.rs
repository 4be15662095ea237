//! Geometry in the plane.
