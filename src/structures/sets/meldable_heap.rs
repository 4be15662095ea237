//! A pairing heap. Melding hangs the lesser root below the greater. Removing the root melds its
//! children in pairs from the left, and then those pairs from the right.

use std::fmt::{self, Debug};
use std::iter::FromIterator;

/// A `BinaryHeap`, greatest first, whose `append` takes O(1). So does `push`, and `pop` takes
/// amortised O(log n).
///
/// ```
/// # use goishi::contest::*;
/// let mut heap = MeldableHeap::from(vec![3, 1]);
/// heap.append(&mut MeldableHeap::from(vec![4, 2]));
/// assert_eq!((heap.pop(), heap.peek(), heap.len()), (Some(4), Some(&3), 3));
/// ```
pub struct MeldableHeap<T> {
    root: Link<T>,
    len: usize,
}

type Link<T> = Option<Box<Node<T>>>;

struct Node<T> {
    value: T,
    first_child: Link<T>,
    next_sibling: Link<T>,
}

/// One tree of two, which have no siblings.
fn meld<T: Ord>(mut root: Box<Node<T>>, other: Link<T>) -> Box<Node<T>> {
    if let Some(mut other) = other {
        if root.value < other.value {
            std::mem::swap(&mut root, &mut other);
        }
        other.next_sibling = root.first_child.take();
        root.first_child = Some(other);
    }
    root
}

fn take_first<T>(siblings: &mut Link<T>) -> Link<T> {
    let mut first = siblings.take()?;
    *siblings = first.next_sibling.take();
    Some(first)
}

impl<T> MeldableHeap<T> {
    /// No values.
    pub fn new() -> Self {
        MeldableHeap { root: None, len: 0 }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The greatest value.
    pub fn peek(&self) -> Option<&T> {
        self.root.as_ref().map(|root| &root.value)
    }

    /// The values, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        let mut waiting: Vec<_> = self.root.iter().collect();
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.first_child.iter().chain(&node.next_sibling));
            Some(&node.value)
        })
    }
}

impl<T: Ord> MeldableHeap<T> {
    /// Adds `value`.
    pub fn push(&mut self, value: T) {
        let node = Box::new(Node { value, first_child: None, next_sibling: None });
        self.root = Some(meld(node, self.root.take()));
        self.len += 1;
    }

    /// Removes the greatest value.
    pub fn pop(&mut self) -> Option<T> {
        let Node { value, first_child: mut children, .. } = *self.root.take()?;
        let mut pairs = None;
        while let Some(first) = take_first(&mut children) {
            let mut pair = meld(first, take_first(&mut children));
            pair.next_sibling = pairs;
            pairs = Some(pair);
        }
        while let Some(pair) = take_first(&mut pairs) {
            self.root = Some(meld(pair, self.root.take()));
        }
        self.len -= 1;
        Some(value)
    }

    /// Moves all values of `other` here.
    pub fn append(&mut self, other: &mut Self) {
        if let Some(root) = other.root.take() {
            self.root = Some(meld(root, self.root.take()));
            self.len += std::mem::take(&mut other.len);
        }
    }
}

/// Takes the tree apart in a loop, as it may be as deep as it is large.
impl<T> Drop for MeldableHeap<T> {
    fn drop(&mut self) {
        let mut waiting: Vec<_> = self.root.take().into_iter().collect();
        while let Some(mut node) = waiting.pop() {
            waiting.extend(node.first_child.take());
            waiting.extend(node.next_sibling.take());
        }
    }
}

impl<T> Default for MeldableHeap<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> From<Vec<T>> for MeldableHeap<T> {
    fn from(values: Vec<T>) -> Self {
        values.into_iter().collect()
    }
}

impl<T: Ord> FromIterator<T> for MeldableHeap<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut heap = Self::new();
        values.into_iter().for_each(|value| heap.push(value));
        heap
    }
}

impl<T: Ord + Clone> Clone for MeldableHeap<T> {
    fn clone(&self) -> Self {
        self.iter().cloned().collect()
    }
}

impl<T: Debug> Debug for MeldableHeap<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use std::collections::BinaryHeap;

    #[test]
    fn agrees_with_binary_heaps() {
        let mut rng = Rng::new(1);
        let mut heaps = vec![(MeldableHeap::new(), BinaryHeap::new()); 6];
        for step in 0..4000 {
            rng.shuffle(&mut heaps);
            let [(heap, plain), (other, other_plain), ..] = &mut heaps[..] else { unreachable!() };
            match rng.below(20) {
                0 => {
                    heap.append(other);
                    plain.append(other_plain);
                }
                1 => *heap = heap.clone(),
                kind if kind < 7 + step / 400 => assert_eq!(heap.pop(), plain.pop()),
                _ => {
                    let value = rng.below(50);
                    heap.push(value);
                    plain.push(value);
                }
            }
            assert_eq!((heap.peek(), heap.len()), (plain.peek(), plain.len()));
        }
    }

    #[test]
    fn a_deep_heap_needs_no_deep_stack() {
        let heap: MeldableHeap<_> = (0..50_000).collect();
        assert_eq!(heap.iter().count(), 50_000);
    }
}
