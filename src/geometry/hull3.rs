//! The hull grows by one point at a time, in random order. Each point that is still outside knows
//! one face that it sees. From there a search finds all that it sees, and a cone replaces them.

use super::plane::Plane;
use super::point3::Point3;
use super::scalar::{Scalar, sign};
use crate::random::Rng;

/// The convex hull in space, as triangles of indices that run counterclockwise from outside. Empty
/// if the points lie in one plane. A flat face is cut into triangles, perhaps at points within it.
/// O(n log n), expected.
///
/// ```
/// # use goishi::contest::*;
/// let points = [(0, 0, 0), (6, 0, 0), (0, 6, 0), (0, 0, 6), (1, 1, 1)].map(Point3::from);
/// let faces = convex_hull3(&points);
/// assert_eq!((faces.len(), polyhedron_volume(&points, &faces)), (4, 36.0));
/// ```
#[track_caller]
pub fn convex_hull3<T: Scalar>(points: &[Point3<T>]) -> Vec<[usize; 3]> {
    let mut largest = 0f64;
    for &point in points {
        largest = largest.max(point.checked().norm());
    }
    // A tolerance could contradict itself, so floats go to the finest lattice that holds them.
    let scale = 2f64.powi(60 - largest.max(T::TOLERANCE).log2().ceil().max(-60.0) as i32);
    let integer = |value: T| {
        if T::TOLERANCE > 0.0 { (T::float_of(value) * scale) as i64 } else { T::sort_key(value) }
    };
    let lattice: Vec<_> =
        points.iter().map(|p| Point3::new(integer(p.x), integer(p.y), integer(p.z))).collect();
    // Whether floats are flat is for the tolerance to say.
    let [a, b, c, d] = match first_tetrahedron(points).and_then(|_| first_tetrahedron(&lattice)) {
        Some(corners) => corners,
        None => return Vec::new(),
    };
    let mut hull = Hull {
        points: &lattice,
        faces: Vec::new(),
        seen: vec![None; points.len()],
        leaving: vec![0; points.len()],
    };
    // It starts as a triangle with two faces.
    let front = hull.add_face([a, b, c], [1; 3]);
    let back = hull.add_face([a, c, b], [0; 3]);
    hull.seen[d] = Some(front);
    hull.insert(d);
    let order = Rng::new(1).permutation(points.len());
    hull.assign(&order, back);
    order.iter().for_each(|&point| hull.insert(point));
    hull.faces.iter().filter(|face| !face.is_removed).map(|face| face.corners).collect()
}

/// The volume within a closed surface of triangles that all run one way, such as
/// [`convex_hull3`] gives. O(n).
#[track_caller]
pub fn polyhedron_volume<T: Scalar>(points: &[Point3<T>], faces: &[[usize; 3]]) -> f64 {
    let mut products = Vec::new();
    for face in faces {
        let apex = points[faces[0][0]].checked();
        let [a, b, c] = [
            points[face[0]].checked() - apex,
            points[face[1]].checked() - apex,
            points[face[2]].checked() - apex,
        ];
        products.extend(a.exact_cross(b).iter().copied().zip(c.coordinates().map(T::Exact::from)));
    }
    T::sum_of_products(&products).rounded().abs() / 6.0
}

// Four points far apart, with the last in front of the others.
fn first_tetrahedron<T: Scalar>(points: &[Point3<T>]) -> Option<[usize; 4]> {
    let furthest = |measure: &dyn Fn(Point3<T>) -> f64, unit: f64| {
        let best = (0..points.len()).max_by_key(|&i| f64::sort_key(measure(points[i])))?;
        Some(best).filter(|_| measure(points[best]) > T::TOLERANCE * unit)
    };
    let a = *points.first()?;
    let b = furthest(&|point| a.dist(point), 1.0)?;
    let c =
        furthest(&|point| Plane::spanned(a, points[b], point).normal_length(), a.dist(points[b]))?;
    let base = Plane::spanned(a, points[b], points[c]);
    let d = furthest(&|point| base.height_of(point).rounded().abs(), base.normal_length())?;
    Some(if sign(base.height_of(points[d])) > 0 { [0, b, c, d] } else { [0, c, b, d] })
}

struct Face {
    corners: [usize; 3],
    // Across the side from each corner to the next.
    neighbours: [usize; 3],
    plane: Plane,
    // The points that know this face.
    outside: Vec<usize>,
    is_removed: bool,
}

struct Hull<'a> {
    points: &'a [Point3],
    faces: Vec<Face>,
    // A face that each point sees, if it is outside.
    seen: Vec<Option<usize>>,
    // For each corner of the horizon, the new face whose base starts there.
    leaving: Vec<usize>,
}

impl Hull<'_> {
    fn add_face(&mut self, corners: [usize; 3], neighbours: [usize; 3]) -> usize {
        let [a, b, c] = corners.map(|i| self.points[i]);
        let plane = Plane::spanned(a, b, c);
        self.faces.push(Face {
            corners,
            neighbours,
            plane,
            outside: Vec::new(),
            is_removed: false,
        });
        self.faces.len() - 1
    }

    fn sees(&self, point: usize, face: usize) -> bool {
        sign(self.faces[face].plane.height_of(self.points[point])) > 0
    }

    // Gives each point a face that it sees, of those from `first` on.
    fn assign(&mut self, points: &[usize], first: usize) {
        for &point in points {
            self.seen[point] = (first..self.faces.len()).find(|&face| self.sees(point, face));
            if let Some(face) = self.seen[point] {
                self.faces[face].outside.push(point);
            }
        }
    }

    fn insert(&mut self, apex: usize) {
        let first_new = self.faces.len();
        let mut orphans = Vec::new();
        let mut stack: Vec<usize> = self.seen[apex].into_iter().collect();
        while let Some(face) = stack.pop() {
            if std::mem::replace(&mut self.faces[face].is_removed, true) {
                continue;
            }
            orphans.extend(std::mem::take(&mut self.faces[face].outside));
            let Face { corners, neighbours, .. } = self.faces[face];
            for (i, &neighbour) in neighbours.iter().enumerate() {
                if self.sees(apex, neighbour) {
                    stack.push(neighbour);
                } else {
                    self.raise(corners[i], corners[(i + 1) % 3], apex, neighbour);
                }
            }
        }
        for face in first_new..self.faces.len() {
            let next = self.leaving[self.faces[face].corners[1]];
            self.faces[face].neighbours[1] = next;
            self.faces[next].neighbours[2] = face;
        }
        self.assign(&orphans, first_new);
    }

    // Joins a side of the horizon, beyond which `neighbour` lies, to `apex`.
    fn raise(&mut self, from: usize, to: usize, apex: usize, neighbour: usize) {
        let face = self.add_face([from, to, apex], [neighbour; 3]);
        self.leaving[from] = face;
        let Face { corners, neighbours, .. } = &mut self.faces[neighbour];
        neighbours[corners.iter().position(|&corner| corner == to).unwrap()] = face;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::geometry::testing::{HUGE, any_point3, assert_near};

    #[test]
    fn the_surface_is_closed_and_has_no_point_in_front() {
        let mut rng = Rng::new(1);
        for round in 0..120 {
            let mut points =
                Vec::from_iter((0..round / 5).map(|_| any_point3(&mut rng, 1 + round % 3)));
            if round % 7 == 0 {
                points.iter_mut().for_each(|point| point.z = point.x);
            }
            let huge = Vec::from_iter(points.iter().map(|&point| point * HUGE));
            let faces = convex_hull3(&huge);
            let normal =
                |[a, b, c]: [usize; 3]| (points[b] - points[a]).cross(points[c] - points[a]);
            let heights = |face: [usize; 3]| {
                Vec::from_iter(points.iter().map(|&p| normal(face).dot(p - points[face[0]])))
            };
            let is_flat = |b| (0..b).all(|c| heights([0, b, c]).iter().all(|&height| height == 0));
            assert_eq!(faces.is_empty(), (0..points.len()).all(is_flat));
            assert!(faces.iter().all(|&face| heights(face).iter().all(|&height| height <= 0)));
            assert!(faces.iter().all(|&face| normal(face).norm2() > 0));
            let sides =
                BTreeSet::from_iter(faces.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]));
            assert!(
                sides.len() == 3 * faces.len()
                    && sides.iter().all(|&(a, b)| sides.contains(&(b, a)))
            );
            let volume = faces.iter().map(|&face| normal(face).dot(points[face[0]])).sum::<i64>()
                as f64
                / 6.0;
            assert_near(polyhedron_volume(&huge, &faces) / (HUGE as f64).powi(3), volume);
            let decimals = Vec::from_iter(
                points.iter().map(|p| p.to_f64() / 10.0 + Point3::new(0.1, 0.7, 5.3)),
            );
            assert_near(polyhedron_volume(&decimals, &convex_hull3(&decimals)) * 1000.0, volume);
        }
    }
}
