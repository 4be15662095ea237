//! Guibas and Stolfi's divide and conquer, with each cut across the longer side of the box. Two
//! halves are joined by their lower tangent and then stitched upward: each new edge goes to the
//! neighbour whose circle is empty, and edges in the way are deleted.

use super::circle::circle_depth;
use super::point::{Point, check_points};
use super::scalar::{Scalar, sign};
use crate::structures::Dsu;

/// A triangulation of points in which no triangle's circle has a point inside. The points are
/// integers, since it needs exact decisions: scale decimals first.
///
/// ```
/// # use goishi::contest::*;
/// let points = [(0, 0), (4, -1), (9, 0), (4, 1)].map(Point::from);
/// let delaunay = Delaunay::new(&points);
/// assert_eq!((delaunay.triangles().len(), delaunay.edges().len()), (2, 5));
/// assert_eq!(euclidean_spanning_tree(&points)[0], (1, 3));
/// ```
#[derive(Clone, Debug)]
pub struct Delaunay {
    // The different points, each with an index in the input.
    sites: Vec<(Point, usize)>,
    // Each repeated point, with the index that stands for it.
    repeats: Vec<(usize, usize)>,
    // Arcs `e` and `e ^ 1` are the two directions of an edge.
    arcs: Vec<Arc>,
    deleted: Vec<usize>,
}

// `next` and `previous` are the arcs from the same site, counterclockwise and clockwise.
#[derive(Clone, Copy, Debug)]
struct Arc {
    site: u32,
    next: u32,
    previous: u32,
}

// The site of a deleted arc.
const NO_SITE: u32 = u32::MAX;

/// The edges `(i, j)`, with `i < j`, of a shortest tree that joins the points, the shortest first.
/// O(n log n).
#[track_caller]
pub fn euclidean_spanning_tree(points: &[Point]) -> Vec<(usize, usize)> {
    let measure = |&(i, j): &(usize, usize)| {
        let gap = points[i] - points[j];
        (gap.wide_dot(gap), i as u32, j as u32)
    };
    let mut edges: Vec<_> = Delaunay::new(points).edges().iter().map(measure).collect();
    edges.sort_unstable_by_key(|edge| edge.0);
    let mut groups = Dsu::new(points.len());
    let ends = edges.iter().map(|&(_, i, j)| (i as usize, j as usize));
    ends.filter(|&(i, j)| groups.try_merge(i, j)).collect()
}

// Orders by x, or as if turned by a right angle, by y.
fn key(point: Point, is_turned: bool) -> i128 {
    if is_turned { Point::new(point.y, -point.x) } else { point }.sort_key()
}

fn bounding_box(points: &[Point]) -> [Point; 2] {
    [i64::min, i64::max].map(|pick| {
        points.iter().fold(points[0], |a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
    })
}

fn turn(a: Point, b: Point, c: Point) -> i32 {
    sign(i64::dot_of((b.x - a.x, a.y - b.y), (c.y - a.y, c.x - a.x)))
}

impl Delaunay {
    /// Triangulates `points`, which may repeat or be collinear. O(n log n).
    #[track_caller]
    pub fn new(points: &[Point]) -> Self {
        check_points(points);
        let mut sites: Vec<_> = points.iter().copied().zip(0..).collect();
        sites.sort_unstable_by_key(|site| site.0.sort_key());
        let mut repeats = Vec::new();
        sites.dedup_by(|site, kept| {
            repeats.extend((site.0 == kept.0).then(|| (site.1, kept.1)));
            site.0 == kept.0
        });
        let n = sites.len();
        let mut mesh =
            Delaunay { sites, repeats, arcs: Vec::with_capacity(6 * n), deleted: Vec::new() };
        if n > 1 {
            mesh.triangulate(0, n, bounding_box(points));
        }
        mesh
    }

    /// The triangles, as indices that run counterclockwise. Of equal points, one is used. O(n).
    pub fn triangles(&self) -> Vec<[usize; 3]> {
        let triangle = |first: usize| {
            let second = self.previous(first ^ 1);
            let third = self.previous(second ^ 1);
            let turns_left = turn(self.tail(first), self.tail(second), self.tail(third)) > 0;
            (first < second.min(third) && turns_left)
                .then(|| [first, second, third].map(|arc| self.index_of(arc)))
        };
        self.live_arcs().filter_map(triangle).collect()
    }

    /// The edges `(i, j)`, with `i < j`: fewer than 3n, which connect all the points. A repeated
    /// point has one, to its equal. O(n).
    pub fn edges(&self) -> Vec<(usize, usize)> {
        let ends =
            self.live_arcs().step_by(2).map(|arc| (self.index_of(arc), self.index_of(arc ^ 1)));
        ends.chain(self.repeats.iter().copied()).map(|(i, j)| (i.min(j), i.max(j))).collect()
    }

    // Returns an arc of the hull, with the outside on its right.
    fn triangulate(&mut self, start: usize, end: usize, [low, high]: [Point; 2]) -> usize {
        let sites = &mut self.sites[start..end];
        if sites.len() <= 3 {
            sites.sort_unstable_by_key(|site| site.0.sort_key());
            return self.triangulate_few(start, end);
        }
        let half = sites.len() / 2;
        let is_turned = high.y - low.y > high.x - low.x;
        let median = sites.select_nth_unstable_by_key(half, |site| key(site.0, is_turned)).1.0;
        let cut = |corner: Point| {
            if is_turned {
                Point { y: median.y, ..corner }
            } else {
                Point { x: median.x, ..corner }
            }
        };
        let left = self.triangulate(start, start + half, [low, cut(high)]);
        let right = self.triangulate(start + half, end, [cut(low), high]);
        let mut left = self.least_on_hull(left, |arc| -key(self.tail(arc ^ 1), is_turned)) ^ 1;
        let mut right = self.least_on_hull(right, |arc| key(self.tail(arc), is_turned));
        // Both walk down their hulls to the lower tangent.
        loop {
            if self.side(left, self.tail(right)) > 0 {
                left = self.previous(left ^ 1);
            } else if self.side(right, self.tail(left)) < 0 {
                right = self.next(right ^ 1);
            } else {
                let tangent = self.connect(right ^ 1, left);
                self.stitch(tangent);
                return tangent ^ 1;
            }
        }
    }

    fn triangulate_few(&mut self, start: usize, end: usize) -> usize {
        let first = self.new_edge(start as u32, start as u32 + 1);
        if end - start == 2 {
            return first;
        }
        let second = self.new_edge(start as u32 + 1, start as u32 + 2);
        self.insert_after(first ^ 1, second);
        let side = self.side(first, self.tail(second ^ 1));
        if side != 0 {
            self.connect(second, first);
        }
        if side < 0 { first ^ 1 } else { first }
    }

    fn least_on_hull(&self, start: usize, key: impl Fn(usize) -> i128) -> usize {
        let onward = |&arc: &usize| Some(self.next(arc ^ 1)).filter(|&arc| arc != start);
        std::iter::successors(Some(start), onward).min_by_key(|&arc| key(arc)).unwrap_or(start)
    }

    // Fills the gap above `base`, which runs from the right half to the left.
    fn stitch(&mut self, mut base: usize) {
        loop {
            let left = self.candidate(base, self.next(base ^ 1), Self::next);
            let right = self.candidate(base, self.previous(base), Self::previous);
            base = match (left, right) {
                (Some(left), Some(right)) if !self.is_in_circle(base, left, right) => {
                    self.connect(base ^ 1, left ^ 1)
                }
                (_, Some(right)) => self.connect(right, base ^ 1),
                (Some(left), None) => self.connect(base ^ 1, left ^ 1),
                (None, None) => return,
            };
        }
    }

    // The arc from an end of `base` to the best site above it in that half. Those before it go.
    fn candidate(
        &mut self,
        base: usize,
        mut arc: usize,
        onward: impl Fn(&Self, usize) -> usize,
    ) -> Option<usize> {
        if self.side(base, self.tail(arc ^ 1)) >= 0 {
            return None;
        }
        loop {
            let later = onward(self, arc);
            if later / 2 == base / 2 || !self.is_in_circle(base, arc, later) {
                return Some(arc);
            }
            self.delete(arc);
            arc = later;
        }
    }

    // Whether the head of `other` is inside the circle through `base` and the head of `arc`.
    fn is_in_circle(&self, base: usize, arc: usize, other: usize) -> bool {
        let triangle = [self.tail(base ^ 1), self.tail(base), self.tail(arc ^ 1)];
        circle_depth(triangle, self.tail(other ^ 1)) > 0.0
    }

    fn side(&self, arc: usize, point: Point) -> i32 {
        turn(self.tail(arc), self.tail(arc ^ 1), point)
    }

    // A new arc from the head of `from` to the tail of `to`, with one face to the left of all
    // three.
    fn connect(&mut self, from: usize, to: usize) -> usize {
        let arc = self.new_edge(self.arcs[from ^ 1].site, self.arcs[to].site);
        self.insert_after(self.previous(from ^ 1), arc);
        self.insert_after(to, arc ^ 1);
        arc
    }

    fn new_edge(&mut self, from: u32, to: u32) -> usize {
        let arc = self.deleted.pop().unwrap_or(self.arcs.len());
        let lone = |site: u32, arc: usize| Arc { site, next: arc as u32, previous: arc as u32 };
        let pair = [lone(from, arc), lone(to, arc ^ 1)];
        match self.arcs.get_mut(arc..arc + 2) {
            Some(old) => old.copy_from_slice(&pair),
            None => self.arcs.extend(pair),
        }
        arc
    }

    fn insert_after(&mut self, earlier: usize, arc: usize) {
        self.link(arc, self.next(earlier));
        self.link(earlier, arc);
    }

    fn delete(&mut self, arc: usize) {
        for &arc in &[arc, arc ^ 1] {
            self.link(self.previous(arc), self.next(arc));
            self.arcs[arc].site = NO_SITE;
        }
        self.deleted.push(arc & !1);
    }

    fn link(&mut self, earlier: usize, later: usize) {
        self.arcs[earlier].next = later as u32;
        self.arcs[later].previous = earlier as u32;
    }

    fn live_arcs(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.arcs.len()).filter(move |&arc| self.arcs[arc].site != NO_SITE)
    }

    fn next(&self, arc: usize) -> usize {
        self.arcs[arc].next as usize
    }

    fn previous(&self, arc: usize) -> usize {
        self.arcs[arc].previous as usize
    }

    fn tail(&self, arc: usize) -> Point {
        self.sites[self.arcs[arc].site as usize].0
    }

    fn index_of(&self, arc: usize) -> usize {
        self.sites[self.arcs[arc].site as usize].1
    }
}

#[cfg(test)]
mod tests;
