//! The nodes of a persistent tree and of all its clones. Siblings are stored as a pair, and a node
//! holds its own product and pending map, so a change writes one pair for each node that it passes.
//! A pair that is younger than the last clone has one owner, and is overwritten in place.

use super::super::segtree::extend_if;
use crate::structures::Action;
use crate::structures::bounds::log2;
use std::ops::Range;

pub(super) struct Pool<A: Action> {
    pairs: Vec<[Node<A>; 2]>,
    // The pairs before this one may have several owners.
    shared: usize,
    pub captured: A::Captured,
}

pub(super) struct Node<A: Action> {
    pub product: A::Value,
    // The map that the product has had and the children have not.
    pending: A::Pending,
    children: u32,
}

impl<A: Action> Node<A> {
    pub fn leaf(value: A::Value) -> Self {
        Node { product: value, pending: A::idle(), children: 0 }
    }
}

impl<A: Action> Clone for Node<A> {
    fn clone(&self) -> Self {
        Node { product: self.product.clone(), pending: self.pending.clone(), ..*self }
    }
}

/// How many of a node's `len` elements its left child has: a power of two.
pub(super) fn left_len(len: usize) -> usize {
    1 << log2(len - 1)
}

/// The parts of `range` in the children of a node, each counted from its child's start.
fn parts(range: &Range<usize>, middle: usize) -> [Range<usize>; 2] {
    let right = range.start.saturating_sub(middle)..range.end.saturating_sub(middle);
    [range.start.min(middle)..range.end.min(middle), right]
}

impl<A: Action> Pool<A> {
    pub fn new(captured: A::Captured) -> Self {
        Pool { pairs: Vec::new(), shared: 0, captured }
    }

    /// Keeps all nodes so far from changing.
    pub fn share(&mut self) {
        self.shared = self.pairs.len();
    }

    /// A tree of `values`.
    pub fn build(&mut self, values: &[A::Value]) -> Node<A> {
        match values {
            [] => Node::leaf(A::neutral(&self.captured)),
            [value] => Node::leaf(value.clone()),
            _ => {
                let (left, right) = values.split_at(left_len(values.len()));
                let pair = [self.build(left), self.build(right)];
                self.parent(pair, None)
            }
        }
    }

    /// A tree of `len` copies of `value`, in which equal siblings have the same children.
    pub fn fill(&mut self, len: usize, value: &A::Value) -> Node<A> {
        if len <= 1 {
            return self.build(&std::slice::from_ref(value)[..len]);
        }
        let middle = left_len(len);
        let left = self.fill(middle, value);
        let right =
            if len.is_power_of_two() { left.clone() } else { self.fill(len - middle, value) };
        self.parent([left, right], None)
    }

    /// The product of `range`, which is not empty, among the `len` elements of `node`.
    pub fn prod(&self, node: &Node<A>, len: usize, range: Range<usize>) -> A::Value {
        if range.len() == len {
            return node.product.clone();
        }
        let [left, right] = &self.pairs[node.children as usize];
        let middle = left_len(len);
        let [in_left, in_right] = parts(&range, middle);
        let product = if in_right.is_empty() {
            self.prod(left, middle, in_left)
        } else if in_left.is_empty() {
            self.prod(right, len - middle, in_right)
        } else {
            let first = self.prod(left, middle, in_left);
            A::combine(&self.captured, &first, &self.prod(right, len - middle, in_right))
        };
        A::act(&self.captured, &node.pending, &product, range.len())
    }

    /// Calls `whole` on the nodes that make up `range`, with their lengths.
    pub fn change(
        &mut self,
        node: &mut Node<A>,
        len: usize,
        range: Range<usize>,
        whole: &impl Fn(&Self, &mut Node<A>, usize),
    ) {
        if range.is_empty() {
            return;
        }
        if range.len() == len {
            return whole(self, node, len);
        }
        let [mut left, mut right] = self.children(node, len);
        let middle = left_len(len);
        let [in_left, in_right] = parts(&range, middle);
        self.change(&mut left, middle, in_left, whole);
        self.change(&mut right, len - middle, in_right, whole);
        *node = self.parent([left, right], Some(node.children));
    }

    /// Gives `node` the elements that `source`, which must be shared, has in `range`.
    pub fn copy(&mut self, node: &mut Node<A>, source: Node<A>, len: usize, range: Range<usize>) {
        if range.len() == len {
            *node = source;
        } else if !range.is_empty() {
            let [mut left, mut right] = self.children(node, len);
            let [left_source, right_source] = self.children(&source, len);
            let middle = left_len(len);
            let [in_left, in_right] = parts(&range, middle);
            self.copy(&mut left, left_source, middle, in_left);
            self.copy(&mut right, right_source, len - middle, in_right);
            *node = self.parent([left, right], Some(node.children));
        }
    }

    /// Extends `product` by the elements from `start` for as long as it is accepted, and returns
    /// where that ends.
    pub fn search(
        &self,
        node: &Node<A>,
        len: usize,
        start: usize,
        product: &mut A::Value,
        accept: &mut impl FnMut(&A::Value) -> bool,
    ) -> usize {
        if start >= len {
            return len;
        }
        if start == 0 {
            let longer = A::combine(&self.captured, product, &node.product);
            if extend_if(&mut *accept, product, longer) {
                return len;
            }
        }
        if len == 1 {
            return 0;
        }
        let [left, right] = self.children(node, len);
        let middle = left_len(len);
        let end = self.search(&left, middle, start, product, accept);
        if end < middle {
            return end;
        }
        middle + self.search(&right, len - middle, start.saturating_sub(middle), product, accept)
    }

    pub fn receive(&self, node: &mut Node<A>, len: usize, map: &A::Pending) {
        node.product = A::act(&self.captured, map, &node.product, len);
        if len > 1 {
            node.pending = A::compose(&self.captured, map, &node.pending);
        }
    }

    /// Copies of the children of `node`, after its pending map.
    #[inline]
    pub fn children(&self, node: &Node<A>, len: usize) -> [Node<A>; 2] {
        let [mut left, mut right] = self.pairs[node.children as usize].clone();
        self.receive(&mut left, left_len(len), &node.pending);
        self.receive(&mut right, len - left_len(len), &node.pending);
        [left, right]
    }

    /// A node above `pair`, which takes the place of the pair `old` if nothing else has that.
    #[inline]
    fn parent(&mut self, pair: [Node<A>; 2], old: Option<u32>) -> Node<A> {
        let product = A::combine(&self.captured, &pair[0].product, &pair[1].product);
        let children = match old {
            Some(old) if old as usize >= self.shared => {
                self.pairs[old as usize] = pair;
                old
            }
            _ => {
                self.pairs.push(pair);
                self.pairs.len() as u32 - 1
            }
        };
        Node { product, pending: A::idle(), children }
    }
}
