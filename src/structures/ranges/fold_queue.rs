use crate::structures::{FnOperation, Monoid, Operation};
use std::fmt::{self, Debug};
use std::iter::FromIterator;

/// A double-ended queue that knows the product of its elements, under a [`Monoid`] or a closure,
/// which need not commute: a sliding window. Each call takes amortised O(1).
///
/// ```
/// # use goishi::contest::*;
/// let mut window = FoldQueue::<Gcd<u32>>::from(vec![5, 12]);
/// window.push(18);
/// assert_eq!(window.pop(), Some(5));
/// assert_eq!(window.all_prod(), 6);
/// ```
pub struct FoldQueue<M: Operation> {
    // Two stacks, back to back. Each element comes with the product of its stack up to it.
    stacks: [Vec<(M::Value, M::Value)>; 2],
    captured: M::Captured,
}

const FRONT: usize = 0;
const BACK: usize = 1;

impl<M: Monoid> FoldQueue<M> {
    /// No elements.
    pub fn new() -> Self {
        FoldQueue::build(Vec::new(), ())
    }
}

impl<S: Clone, C: Fn(S, S) -> S> FoldQueue<FnOperation<S, C>> {
    /// A queue of `values` under `combine`, which must be associative and have `identity`. O(n).
    pub fn with(values: Vec<S>, identity: S, combine: C) -> Self {
        FoldQueue::build(values, FnOperation { identity, combine })
    }
}

impl<M: Operation> FoldQueue<M> {
    fn build(values: Vec<M::Value>, captured: M::Captured) -> Self {
        let mut queue = FoldQueue { stacks: [Vec::new(), Vec::new()], captured };
        values.into_iter().for_each(|value| queue.push(value));
        queue
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.stacks[FRONT].len() + self.stacks[BACK].len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds `value` at the front.
    pub fn push_front(&mut self, value: M::Value) {
        let product = M::combine(&self.captured, &value, &self.product(FRONT));
        self.stacks[FRONT].push((value, product));
    }

    /// Adds `value` at the back.
    #[doc(alias = "push_back")]
    pub fn push(&mut self, value: M::Value) {
        let product = M::combine(&self.captured, &self.product(BACK), &value);
        self.stacks[BACK].push((value, product));
    }

    /// Removes the first element.
    #[doc(alias = "pop_front")]
    pub fn pop(&mut self) -> Option<M::Value> {
        if self.stacks[FRONT].is_empty() {
            self.share(BACK, Self::push, Self::push_front);
        }
        self.stacks[FRONT].pop().map(|top| top.0)
    }

    /// Removes the last element.
    pub fn pop_back(&mut self) -> Option<M::Value> {
        if self.stacks[BACK].is_empty() {
            self.share(FRONT, Self::push_front, Self::push);
        }
        self.stacks[BACK].pop().map(|top| top.0)
    }

    /// The product of all elements, from the front to the back.
    pub fn all_prod(&self) -> M::Value {
        M::combine(&self.captured, &self.product(FRONT), &self.product(BACK))
    }

    fn product(&self, side: usize) -> M::Value {
        self.stacks[side].last().map_or_else(|| M::neutral(&self.captured), |top| top.1.clone())
    }

    /// Gives the lower half of the stack on `side` to the other, which is empty.
    fn share(
        &mut self,
        side: usize,
        keep: impl Fn(&mut Self, M::Value),
        give: impl Fn(&mut Self, M::Value),
    ) {
        let mut lower = std::mem::take(&mut self.stacks[side]);
        let half = lower.len() - lower.len() / 2;
        lower.drain(half..).for_each(|entry| keep(self, entry.0));
        lower.into_iter().rev().for_each(|entry| give(self, entry.0));
    }
}

impl<M: Monoid> Default for FoldQueue<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Monoid> From<Vec<M::S>> for FoldQueue<M> {
    fn from(values: Vec<M::S>) -> Self {
        FoldQueue::build(values, ())
    }
}

impl<M: Monoid> FromIterator<M::S> for FoldQueue<M> {
    fn from_iter<I: IntoIterator<Item = M::S>>(values: I) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<M: Operation> Clone for FoldQueue<M>
where
    M::Captured: Clone,
{
    fn clone(&self) -> Self {
        FoldQueue { stacks: self.stacks.clone(), captured: self.captured.clone() }
    }
}

impl<M: Operation> Debug for FoldQueue<M>
where
    M::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let entries = self.stacks[FRONT].iter().rev().chain(&self.stacks[BACK]);
        out.debug_list().entries(entries.map(|entry| &entry.0)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::structures::monoid::Concat;
    use std::collections::VecDeque;

    fn check<M: Operation<Value = Vec<u8>>>(mut queue: FoldQueue<M>) {
        let mut rng = Rng::new(1);
        let mut values = VecDeque::from([vec![1], vec![2]]);
        for step in 0..1000 {
            assert_eq!(queue.all_prod(), values.make_contiguous().concat());
            assert_eq!(queue.len(), values.len());
            match rng.below(4) {
                0 => assert_eq!(queue.pop(), values.pop_front()),
                1 => assert_eq!(queue.pop_back(), values.pop_back()),
                2 => {
                    queue.push_front(vec![step as u8]);
                    values.push_front(vec![step as u8]);
                }
                _ => {
                    queue.push(vec![step as u8]);
                    values.push_back(vec![step as u8]);
                }
            }
        }
        assert_eq!(format!("{queue:?}"), format!("{values:?}"));
    }

    #[test]
    fn agrees_with_a_plain_queue() {
        check(FoldQueue::<Concat>::from_iter([vec![1], vec![2]]).clone());
        check(FoldQueue::with(vec![vec![1], vec![2]], vec![], |a, b| [a, b].concat()));
    }
}
