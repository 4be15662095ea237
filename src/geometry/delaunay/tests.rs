use super::*;
use crate::geometry::testing::{HUGE, clouds, scaled};
use crate::geometry::{convex_hull, doubled_area};

#[test]
fn triangles_fill_the_hull_and_their_circles_are_empty() {
    for points in clouds(25).take(120) {
        let triangles = Delaunay::new(&scaled(&points, HUGE)).triangles();
        let mut area = 0;
        for corners in triangles.iter().map(|triangle| triangle.map(|i| points[i])) {
            assert!(doubled_area(&corners) > 0);
            area += doubled_area(&corners);
            for &point in &points {
                // The determinant of the corners, lifted to a paraboloid around the point.
                let [a, b, c] = corners.map(|corner| corner - point);
                assert!(
                    a.norm2() * b.cross(c) + b.norm2() * c.cross(a) + c.norm2() * a.cross(b) <= 0
                );
            }
        }
        assert_eq!(area, doubled_area(&convex_hull(&points)));
    }
}

#[test]
fn the_spanning_tree_has_the_lengths_of_prims() {
    for mut points in clouds(16).take(150) {
        if points.len() % 4 == 0 {
            points.iter_mut().for_each(|point| point.y = 2 * point.x);
        }
        let mut groups = Dsu::new(points.len());
        let tree = euclidean_spanning_tree(&points);
        assert!(tree.iter().all(|&(i, j)| i < j && groups.try_merge(i, j)));
        let found = Vec::from_iter(tree.iter().map(|&(i, j)| points[i].dist2(points[j])));
        let mut expected = Vec::new();
        for joined in 1..points.len() {
            let reach = |i: usize| points[..joined].iter().map(|p| p.dist2(points[i])).min();
            let (length, nearest) = (joined..points.len()).map(|i| (reach(i), i)).min().unwrap();
            expected.extend(length);
            points.swap(joined, nearest);
        }
        expected.sort();
        assert_eq!(found, expected);
    }
}
