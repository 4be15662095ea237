use crate::structures::bounds::check_index;
use crate::structures::{FnOperation, Monoid, Operation};
use std::iter::FromIterator;

/// Long walks in a graph in which each vertex has one edge out, and the product of the values on
/// the way, under a [`Monoid`] or a closure. A walk of k steps takes O(log k), once tables of
/// O(n log k) have been built, which happens as they are needed. The product of k steps from any
/// vertex must fit. It holds under 2³² vertices, and panics on one out of range.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(Doubling::new(&[1, 2, 1]).jump(0, 1_000_000_000_000), 2);
///
/// let mut tolls = Doubling::<Additive<u64>>::from(vec![(1, 5), (2, 10), (1, 20)]);
/// assert_eq!(tolls.prod(0, 4), 45);
/// assert_eq!(tolls.max_steps(0, 1000, |_, &paid| paid < 100), 7);
/// ```
pub struct Doubling<M: Operation> {
    // At `[k][v]`, where 2ᵏ steps from `v` end, and their product.
    levels: Vec<Vec<(u32, M::Value)>>,
    captured: M::Captured,
}

impl Doubling<FnOperation<(), fn((), ())>> {
    /// The graph with an edge from each `v` to `next[v]`, without values. O(n).
    #[track_caller]
    pub fn new(next: &[usize]) -> Self {
        Self::with(next.iter().map(|&target| (target, ())).collect(), (), |_, _| ())
    }
}

impl<S: Clone, C: Fn(S, S) -> S> Doubling<FnOperation<S, C>> {
    /// The graph with each vertex's edge, as its target and its value, under `combine`, which must
    /// be associative and have `identity`. O(n).
    #[track_caller]
    pub fn with(edges: Vec<(usize, S)>, identity: S, combine: C) -> Self {
        Doubling::build(edges, FnOperation { identity, combine })
    }
}

impl<M: Operation> Doubling<M> {
    #[track_caller]
    fn build(edges: Vec<(usize, M::Value)>, captured: M::Captured) -> Self {
        for edge in &edges {
            check_index(edge.0, edges.len());
        }
        let steps = edges.into_iter().map(|(target, value)| (target as u32, value)).collect();
        Doubling { levels: vec![steps], captured }
    }

    /// The number of vertices. O(1).
    pub fn len(&self) -> usize {
        self.levels[0].len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The vertex `steps` edges after `start`.
    #[track_caller]
    pub fn jump(&mut self, start: usize, steps: u64) -> usize {
        self.walk(start, steps, |_, _| true).1
    }

    /// The product of the values of the first `steps` edges from `start`, in their order.
    #[track_caller]
    pub fn prod(&mut self, start: usize, steps: u64) -> M::Value {
        self.walk(start, steps, |_, _| true).2
    }

    /// The most steps from `start`, up to `limit`, after which `accept(vertex, &product)` holds.
    /// Once false, it must stay false for longer walks. It is not asked about no steps.
    #[track_caller]
    pub fn max_steps(
        &mut self,
        start: usize,
        limit: u64,
        accept: impl FnMut(usize, &M::Value) -> bool,
    ) -> u64 {
        self.walk(start, limit, accept).0
    }

    /// The steps, the end and the product of the longest accepted walk.
    #[track_caller]
    fn walk(
        &mut self,
        mut vertex: usize,
        limit: u64,
        mut accept: impl FnMut(usize, &M::Value) -> bool,
    ) -> (u64, usize, M::Value) {
        check_index(vertex, self.len());
        let height = (u64::BITS - limit.leading_zeros()) as usize;
        while self.levels.len() < height {
            self.double();
        }
        let mut steps = 0;
        let mut product = M::neutral(&self.captured);
        for level in (0..height).rev() {
            if limit - steps >= 1 << level {
                let (target, value) = &self.levels[level][vertex];
                let longer = M::combine(&self.captured, &product, value);
                if accept(*target as usize, &longer) {
                    steps += 1 << level;
                    vertex = *target as usize;
                    product = longer;
                }
            }
        }
        (steps, vertex, product)
    }

    fn double(&mut self) {
        let halves = &self.levels[self.levels.len() - 1];
        let doubled = halves.iter().map(|(middle, first)| {
            let (target, second) = &halves[*middle as usize];
            (*target, M::combine(&self.captured, first, second))
        });
        let doubled = doubled.collect();
        self.levels.push(doubled);
    }
}

/// Takes each vertex's edge, as its target and its value, in O(n).
impl<M: Monoid> From<Vec<(usize, M::S)>> for Doubling<M> {
    #[track_caller]
    fn from(edges: Vec<(usize, M::S)>) -> Self {
        Doubling::build(edges, ())
    }
}

impl<M: Monoid> FromIterator<(usize, M::S)> for Doubling<M> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = (usize, M::S)>>(edges: I) -> Self {
        Self::from(Vec::from_iter(edges))
    }
}

/// Shows each vertex's edge.
impl<M: Operation> std::fmt::Debug for Doubling<M>
where
    M::Value: std::fmt::Debug,
{
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.levels[0].fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::monoid::Concat;

    #[test]
    fn agrees_with_single_steps() {
        let mut rng = Rng::new(1);
        for len in 1..25 {
            let next: Vec<_> = (0..len).map(|_| rng.below(len)).collect();
            let mut walks: Doubling<Concat> = (0..len).map(|v| (next[v], vec![v as u8])).collect();
            let start = rng.below(len);
            let mut vertex = start;
            let mut passed = Vec::new();
            for steps in 0..40 {
                assert_eq!(
                    (walks.jump(start, steps), &walks.prod(start, steps)),
                    (vertex, &passed)
                );
                let limit = rng.below(50) as u64;
                let most = walks.max_steps(start, limit, |_, walk| passed.starts_with(walk));
                assert_eq!(most, steps.min(limit));
                passed.push(vertex as u8);
                vertex = next[vertex];
            }
        }
        assert_eq!(Doubling::new(&[1, 2, 3, 4, 5, 6, 0]).jump(0, u64::MAX) as u64, u64::MAX % 7);
    }

    #[test]
    fn refuses_a_vertex_out_of_range() {
        assert_panics("index 2 is outside 0..2", || Doubling::new(&[0, 2]));
        assert_panics("index 1 is outside 0..1", || Doubling::new(&[0]).jump(1, 0));
    }
}
