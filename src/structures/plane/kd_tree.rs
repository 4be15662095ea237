//! The points are halved by `x` and by `y` in turn, down to a few in a leaf. Each node knows the
//! bounding box of its points, and a rectangle's edge crosses O(√n) of those. The boxes are in
//! ranks, which no two points share, so the bound holds however many lie on one line.

use crate::structures::bounds::{check_index, positions};
use crate::structures::{Action, FnAction, MapMonoid, Monoid};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{Range, RangeBounds};

/// A [`LazySegtree`](crate::structures::LazySegtree) over fixed points `(x, y)` of any ordered
/// type, fewer than 2³²: products of rectangles, while maps change rectangles. The operation must
/// commute. Points keep the indices that they were given in, and may coincide. Building takes
/// O(n log n), a call on a rectangle O(√n), and one on an index O(log n).
///
/// ```
/// # use goishi::contest::*;
/// let points = vec![(0, 0, 5), (9, -3, 7), (4, 4, 1)];
/// let mut tree = KdTree::<_, RangeAdd<Min<i64>>>::from(points);
/// tree.apply_range(1.., 0.., 10);
/// assert_eq!((tree.prod(1.., ..), tree.get(2)), (7, 11));
/// ```
pub struct KdTree<C, A: Action> {
    // For `x` and for `y`, ascending.
    sorted: [Vec<C>; 2],
    ranks: Vec<[u32; 2]>,
    // The ranks and the value of each point, in the order of the leaves.
    points: Vec<([u32; 2], A::Value)>,
    // Node `i` has the children `2 * i` and `2 * i + 1`, which halve its span of `points`.
    nodes: Vec<Node<A::Value, A::Pending>>,
    captured: A::Captured,
}

#[derive(Clone)]
struct Node<V, P> {
    bounds: Bounds,
    product: V,
    // The map that the product has had and the children or points have not.
    pending: P,
}

/// A box of ranks, without `end`.
#[derive(Clone, Copy, Default)]
struct Bounds {
    start: [u32; 2],
    end: [u32; 2],
}

// A scan of this many points is faster than the levels that it saves.
const LEAF: usize = if cfg!(test) { 2 } else { 8 };

// These use `&` as each comparison is hard to predict.
impl Bounds {
    fn around([x, y]: [u32; 2]) -> Self {
        Bounds { start: [x, y], end: [x + 1, y + 1] }
    }

    fn covers(&self, other: &Self) -> bool {
        let along = |i: usize| (self.start[i] <= other.start[i]) & (other.end[i] <= self.end[i]);
        along(0) & along(1)
    }

    fn meets(&self, other: &Self) -> bool {
        let along = |i: usize| (self.start[i] < other.end[i]) & (other.start[i] < self.end[i]);
        along(0) & along(1)
    }

    fn join(self, other: Self) -> Self {
        let start = [0, 1].map(|i| self.start[i].min(other.start[i]));
        Bounds { start, end: [0, 1].map(|i| self.end[i].max(other.end[i])) }
    }
}

fn halves(span: &Range<usize>) -> [Range<usize>; 2] {
    let middle = (span.start + span.end) / 2;
    [span.start..middle, middle..span.end]
}

impl<X: Ord + Copy, S: Clone, F: Clone, C, A, P> KdTree<X, FnAction<S, F, C, A, P>>
where
    C: Fn(S, S) -> S,
    A: Fn(F, S, usize) -> S,
    P: Fn(F, F) -> F,
{
    /// A tree of `points`, each `(x, y, value)`, on the terms of
    /// [`LazySegtree::with`](crate::structures::LazySegtree::with).
    pub fn with(points: Vec<(X, X, S)>, identity: S, combine: C, act: A, compose: P) -> Self {
        KdTree::build(points, FnAction::new(identity, combine, act, compose))
    }
}

impl<C: Ord + Copy, A: Action> KdTree<C, A> {
    fn build(points: Vec<(C, C, A::Value)>, captured: A::Captured) -> Self {
        let len = points.len();
        let mut ranks = vec![[0; 2]; len];
        let sorted = [0, 1].map(|axis| {
            let mut order: Vec<_> = points.iter().map(|p| [p.0, p.1][axis]).zip(0..len).collect();
            order.sort_unstable_by_key(|entry| entry.0);
            order.iter().zip(0..).for_each(|(entry, rank)| ranks[entry.1][axis] = rank);
            order.iter().map(|entry| entry.0).collect()
        });
        let points = ranks.iter().zip(points).map(|(&ranks, point)| (ranks, point.2)).collect();
        let blank =
            Node { bounds: Bounds::default(), product: A::neutral(&captured), pending: A::idle() };
        let nodes = vec![blank; 2 * (len / LEAF + 1).next_power_of_two()];
        let mut tree = KdTree { sorted, ranks, points, nodes, captured };
        tree.arrange(1, 0..len, 0);
        tree
    }

    /// The number of points. O(1).
    pub fn len(&self) -> usize {
        self.points.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    /// The value of the point at `index`. Panics if there is none.
    #[track_caller]
    pub fn get(&self, index: usize) -> A::Value {
        check_index(index, self.len());
        self.fold(1, 0..self.len(), &Bounds::around(self.ranks[index])).0
    }

    /// Replaces the value of the point at `index`. Panics if there is none.
    #[track_caller]
    pub fn set(&mut self, index: usize, value: A::Value) {
        check_index(index, self.len());
        let target = Bounds::around(self.ranks[index]);
        self.change(1, 0..self.len(), &target, None, &|_, _| value.clone());
    }

    /// The product of the values of the points with `x` in `xs` and `y` in `ys`.
    pub fn prod(&self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>) -> A::Value {
        self.fold(1, 0..self.len(), &self.bounds(xs, ys)).0
    }

    /// Applies `map` to the value of each point with `x` in `xs` and `y` in `ys`.
    pub fn apply_range(&mut self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>, map: A::Map) {
        let map = A::pending(map);
        let of_point = |captured: &A::Captured, value: &A::Value| A::act(captured, &map, value, 1);
        self.change(1, 0..self.len(), &self.bounds(xs, ys), Some(&map), &of_point);
    }

    fn bounds(&self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>) -> Bounds {
        let (left, right) = positions(&self.sorted[0], xs);
        let (bottom, top) = positions(&self.sorted[1], ys);
        Bounds { start: [left as u32, bottom as u32], end: [right as u32, top as u32] }
    }

    fn arrange(&mut self, node: usize, span: Range<usize>, axis: usize) {
        let points = &mut self.points[span.clone()];
        self.nodes[node].bounds = if points.len() <= LEAF {
            points
                .iter()
                .map(|point| Bounds::around(point.0))
                .reduce(Bounds::join)
                .unwrap_or_default()
        } else {
            points.select_nth_unstable_by_key(span.len() / 2, |point| point.0[axis]);
            let [lower, upper] = halves(&span);
            self.arrange(2 * node, lower, 1 - axis);
            self.arrange(2 * node + 1, upper, 1 - axis);
            self.nodes[2 * node].bounds.join(self.nodes[2 * node + 1].bounds)
        };
        self.pull(node, span);
    }

    /// The product of the points of `node` in `target`, and their number.
    fn fold(&self, node: usize, span: Range<usize>, target: &Bounds) -> (A::Value, usize) {
        let mut product = A::neutral(&self.captured);
        let mut count = 0;
        if span.len() <= LEAF {
            for (ranks, value) in &self.points[span] {
                if target.covers(&Bounds::around(*ranks)) {
                    product = A::combine(&self.captured, &product, value);
                    count += 1;
                }
            }
        } else {
            for (child, half) in (2 * node..).zip(halves(&span).iter().cloned()) {
                let (part, len) = match &self.nodes[child] {
                    inside if target.covers(&inside.bounds) => (inside.product.clone(), half.len()),
                    across if target.meets(&across.bounds) => self.fold(child, half, target),
                    _ => continue,
                };
                product = A::combine(&self.captured, &product, &part);
                count += len;
            }
        }
        if count > 0 {
            product = A::act(&self.captured, &self.nodes[node].pending, &product, count);
        }
        (product, count)
    }

    /// Changes each point of `node` in `target` by `of_point`, or whole nodes by `map` if given.
    fn change(
        &mut self,
        node: usize,
        span: Range<usize>,
        target: &Bounds,
        map: Option<&A::Pending>,
        of_point: &impl Fn(&A::Captured, &A::Value) -> A::Value,
    ) {
        let pending = std::mem::replace(&mut self.nodes[node].pending, A::idle());
        if span.len() <= LEAF {
            for (ranks, value) in &mut self.points[span.clone()] {
                *value = A::act(&self.captured, &pending, value, 1);
                if target.covers(&Bounds::around(*ranks)) {
                    *value = of_point(&self.captured, value);
                }
            }
        } else {
            for (child, half) in (2 * node..).zip(halves(&span).iter().cloned()) {
                self.receive(child, half.len(), &pending);
                let bounds = &self.nodes[child].bounds;
                match map {
                    Some(map) if target.covers(bounds) => self.receive(child, half.len(), map),
                    _ if target.meets(bounds) => self.change(child, half, target, map, of_point),
                    _ => {}
                }
            }
        }
        self.pull(node, span);
    }

    #[inline]
    fn receive(&mut self, node: usize, len: usize, map: &A::Pending) {
        let node = &mut self.nodes[node];
        node.product = A::act(&self.captured, map, &node.product, len);
        node.pending = A::compose(&self.captured, map, &node.pending);
    }

    #[inline]
    fn pull(&mut self, node: usize, span: Range<usize>) {
        let captured = &self.captured;
        self.nodes[node].product = if span.len() <= LEAF {
            let values = self.points[span].iter().map(|point| &point.1);
            values.fold(A::neutral(captured), |product, x| A::combine(captured, &product, x))
        } else {
            A::combine(captured, &self.nodes[2 * node].product, &self.nodes[2 * node + 1].product)
        };
    }
}

/// Takes the points, each `(x, y, value)`.
impl<C: Ord + Copy, A: MapMonoid> From<Vec<(C, C, <A::M as Monoid>::S)>> for KdTree<C, A> {
    fn from(points: Vec<(C, C, <A::M as Monoid>::S)>) -> Self {
        KdTree::build(points, ())
    }
}

impl<C: Ord + Copy, A: MapMonoid> FromIterator<(C, C, <A::M as Monoid>::S)> for KdTree<C, A> {
    fn from_iter<I: IntoIterator<Item = (C, C, <A::M as Monoid>::S)>>(points: I) -> Self {
        Vec::from_iter(points).into()
    }
}

impl<C: Ord + Copy + Debug, A: Action> Debug for KdTree<C, A>
where
    A::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let at = |index: usize, axis: usize| self.sorted[axis][self.ranks[index][axis] as usize];
        out.debug_list()
            .entries((0..self.len()).map(|i| (at(i, 0), at(i, 1), self.get(i))))
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;

    #[test]
    fn agrees_with_looking_at_every_point() {
        let mut rng = Rng::new(1);
        let act = |(a, b), sum, len| (a * sum + b * len) % 1009;
        let compose = |(a, b), (c, d)| (a * c % 1009, (a * d + b) % 1009);
        for len in 0..40 {
            let mut points: Vec<_> = (0..len).map(|i| (rng.below(9), rng.below(9), i)).collect();
            let mut tree = KdTree::with(points.clone(), 0, |a, b| (a + b) % 1009, act, compose);
            for step in 0..40 {
                let (xs, ys) = (any_range(&mut rng, 9), any_range(&mut rng, 9));
                let inside = points.iter_mut().filter(|p| xs.contains(&p.0) && ys.contains(&p.1));
                let map = (rng.below(1009), rng.below(1009));
                match rng.below(3) {
                    0 if step < len => {
                        tree.set(step, map.0);
                        points[step].2 = map.0;
                    }
                    1 => {
                        inside.for_each(|point| point.2 = act(map, point.2, 1));
                        tree.apply_range(xs, ys, map);
                    }
                    _ => {
                        let sum: usize = inside.map(|point| point.2).sum();
                        assert_eq!(tree.prod(xs, ys), sum % 1009);
                    }
                }
            }
            assert_eq!(format!("{tree:?}"), format!("{points:?}"));
        }
    }
}
