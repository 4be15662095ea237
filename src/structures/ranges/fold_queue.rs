use crate::structures::{FnOperation, Monoid, Operation};
use std::collections::VecDeque;
use std::fmt::{self, Debug};
use std::iter::FromIterator;

/// A queue that knows the product of its elements, under a [`Monoid`] or a closure, which need not
/// commute: a sliding window. Each call takes amortised O(1).
///
/// ```
/// # use goishi::contest::*;
/// let mut window = FoldQueue::<Gcd<u32>>::from(vec![5, 12]);
/// window.push(18);
/// assert_eq!(window.pop(), Some(5));
/// assert_eq!(window.all_prod(), 6);
/// ```
pub struct FoldQueue<M: Operation> {
    values: VecDeque<M::Value>,
    // The oldest elements form a group. These are the products from each to the end of it, the
    // oldest's last.
    older: Vec<M::Value>,
    // The product of the other elements.
    newer: M::Value,
    captured: M::Captured,
}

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
        let newer = M::neutral(&captured);
        let mut queue = FoldQueue { values: values.into(), older: Vec::new(), newer, captured };
        queue.regroup();
        queue
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Adds `value` at the back.
    pub fn push(&mut self, value: M::Value) {
        self.newer = M::combine(&self.captured, &self.newer, &value);
        self.values.push_back(value);
    }

    /// Removes the oldest element.
    pub fn pop(&mut self) -> Option<M::Value> {
        if self.older.is_empty() {
            self.regroup();
        }
        self.older.pop();
        self.values.pop_front()
    }

    /// The product of all elements, with the oldest on the left.
    pub fn all_prod(&self) -> M::Value {
        match self.older.last() {
            Some(older) => M::combine(&self.captured, older, &self.newer),
            None => self.newer.clone(),
        }
    }

    /// Makes all elements the older group, which must be empty.
    fn regroup(&mut self) {
        self.newer = M::neutral(&self.captured);
        let mut product = self.newer.clone();
        for value in self.values.iter().rev() {
            product = M::combine(&self.captured, value, &product);
            self.older.push(product.clone());
        }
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
        FoldQueue::build(self.values.iter().cloned().collect(), self.captured.clone())
    }
}

impl<M: Operation> Debug for FoldQueue<M>
where
    M::Value: Debug,
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.values.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::structures::monoid::Concat;

    fn check<M: Operation<Value = Vec<u8>>>(mut queue: FoldQueue<M>) {
        let mut rng = Rng::new(1);
        let mut values = VecDeque::from([vec![1], vec![2]]);
        for step in 0..1000 {
            assert_eq!(queue.all_prod(), values.make_contiguous().concat());
            assert_eq!(queue.len(), values.len());
            if rng.below(2) == 0 {
                assert_eq!(queue.pop(), values.pop_front());
            } else {
                queue.push(vec![step as u8]);
                values.push_back(vec![step as u8]);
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
