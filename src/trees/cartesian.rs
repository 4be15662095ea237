use std::ops::Range;

use crate::graphs::graph::check_size;
use crate::structures::bounds::check_index;

/// The binary tree over a sequence whose root is the least element, the first of equals, and whose
/// subtrees are those of the elements before and after it. Whatever takes an index panics unless
/// the sequence has it.
///
/// ```
/// # use goishi::contest::*;
/// let heights = [2, 1, 4, 5, 3];
/// let tree = CartesianTree::new(&heights);
/// assert_eq!((tree.root(), tree.parent(2), tree.span(2)), (Some(1), Some(4), 2..4));
/// let largest_rectangle = (0..5).map(|i| heights[i] * tree.span(i).len()).max();
/// assert_eq!(largest_rectangle, Some(9));
/// ```
#[derive(Clone, Debug)]
pub struct CartesianTree {
    spans: Vec<Range<u32>>,
}

impl CartesianTree {
    /// The tree of `values`, in O(n). For the greatest at the root, wrap them in `Reverse`.
    #[track_caller]
    pub fn new<T: PartialOrd>(values: &[T]) -> Self {
        check_size(values.len());
        let mut spans: Vec<Range<u32>> = Vec::with_capacity(values.len());
        for (i, value) in values.iter().enumerate() {
            // The element before a span is the next that is still open, so no stack is needed.
            let mut start = i;
            while start > 0 && *value < values[start - 1] {
                spans[start - 1].end = i as u32;
                start = spans[start - 1].start as usize;
            }
            spans.push(start as u32..values.len() as u32);
        }
        CartesianTree { spans }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// Whether there is no element.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The index of the least element, unless there is none. O(n).
    pub fn root(&self) -> Option<usize> {
        self.spans.iter().position(|span| span.len() == self.spans.len())
    }

    /// The indices in the subtree of `i`: the widest range in which it is the least. O(1).
    #[track_caller]
    pub fn span(&self, i: usize) -> Range<usize> {
        check_index(i, self.spans.len());
        self.spans[i].start as usize..self.spans[i].end as usize
    }

    /// The index above `i`, unless it is the root. O(1).
    #[track_caller]
    pub fn parent(&self, i: usize) -> Option<usize> {
        // It borders on the span, and its own span ends or starts at the same place.
        let Range { start, end } = self.span(i);
        let before = start.checked_sub(1).filter(|&before| self.span(before).end == end);
        before.or_else(|| Some(end).filter(|&end| end < self.spans.len()))
    }

    /// The left and the right child of every index. O(n).
    pub fn children(&self) -> Vec<[Option<usize>; 2]> {
        let mut children = vec![[None; 2]; self.spans.len()];
        for i in 0..self.spans.len() {
            if let Some(parent) = self.parent(i) {
                children[parent][usize::from(parent < i)] = Some(i);
            }
        }
        children
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::LONG;
    use crate::numbers::testing::assert_panics;

    fn check(tree: &CartesianTree, values: &[u32], span: Range<usize>) -> Option<usize> {
        let least = span.clone().min_by_key(|&i| values[i])?;
        let below = [span.start..least, least + 1..span.end].map(|side| check(tree, values, side));
        assert_eq!((tree.span(least), tree.children()[least]), (span, below));
        assert!(below.iter().flatten().all(|&child| tree.parent(child) == Some(least)));
        Some(least)
    }

    #[test]
    fn matches_splitting_at_the_least_of_every_short_sequence() {
        for len in 0..6 {
            for code in 0..1 << (2 * len) {
                let values = Vec::from_iter((0..len).map(|i| code >> (2 * i) & 3));
                let tree = CartesianTree::new(&values);
                assert_eq!(tree.root(), check(&tree, &values, 0..len));
                assert_eq!(tree.root().and_then(|root| tree.parent(root)), None);
            }
        }
        assert_panics("index 1 is outside 0..1", || CartesianTree::new(&[0]).parent(1));
    }

    #[test]
    fn a_long_path() {
        assert_eq!(CartesianTree::new(&Vec::from_iter(0..LONG)).span(1), 1..LONG);
    }
}
