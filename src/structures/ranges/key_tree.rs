//! A binary trie of keys without the nodes that would have one child, so n keys take n − 1 inner
//! nodes. Its shape depends on the keys alone, which lets two trees merge node by node: a merge
//! takes as many steps as the full tries have nodes in common, and only a split or an insertion
//! makes such nodes, at most 64. Everything recurses on the bits of a key.

use crate::structures::Operation;
use std::mem::{replace, swap};
use std::ops::Range;

/// A tree of one key or more, each with a value.
pub(super) struct KeyTree<M: Operation> {
    children: Option<Box<[KeyTree<M>; 2]>>,
    // Not last: with debug info on, rustc 1.95 can crash on a node that ends in an associated type.
    pub product: M::Value,
    // The keys differ from this in their lowest `level` bits alone.
    key: u64,
    level: u32,
    len: u32,
}

impl<M: Operation> KeyTree<M> {
    pub fn leaf(key: u64, value: M::Value) -> Self {
        KeyTree { children: None, product: value, key, level: 0, len: 1 }
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// The key at `index` in ascending order, and its value.
    pub fn entry(&self, index: usize) -> (u64, &M::Value) {
        match self.children.as_deref() {
            None => (self.key, &self.product),
            Some([left, _]) if index < left.len() => left.entry(index),
            Some([left, right]) => right.entry(index - left.len()),
        }
    }

    /// The number of keys below `key`, or else up to it.
    pub fn rank(&self, key: u64, counts_equal: bool) -> usize {
        match self.children.as_deref() {
            Some([left, right]) if self.spread(key) <= self.level => match self.side(key) {
                0 => left.rank(key, counts_equal),
                _ => left.len() + right.rank(key, counts_equal),
            },
            _ if self.key < key || counts_equal && self.key == key => self.len(),
            _ => 0,
        }
    }

    /// The product of the values at the indices `range`, which is not empty.
    pub fn prod(&self, operation: &M::Captured, range: Range<usize>) -> M::Value {
        let [left, right] = match self.children.as_deref() {
            Some(children) if range.len() < self.len() => children,
            _ => return self.product.clone(),
        };
        let middle = left.len();
        if range.end <= middle {
            left.prod(operation, range)
        } else if middle <= range.start {
            right.prod(operation, range.start - middle..range.end - middle)
        } else {
            let first = left.prod(operation, range.start..middle);
            M::combine(operation, &first, &right.prod(operation, 0..range.end - middle))
        }
    }

    /// Takes in `other`. A key of both gets `resolve(ours, theirs)`.
    pub fn merge(
        &mut self,
        operation: &M::Captured,
        mut other: Self,
        resolve: &impl Fn(&M::Value, M::Value) -> M::Value,
    ) {
        let spread = self.spread(other.key);
        if spread > self.level.max(other.level) {
            let parent =
                KeyTree { level: spread, ..KeyTree::leaf(self.key, M::neutral(operation)) };
            let this = replace(self, parent);
            let pair = if this.key < other.key { [this, other] } else { [other, this] };
            self.children = Some(Box::new(pair));
        } else if self.level < other.level {
            // The higher node stays, and ours must remain the first of each conflict.
            swap(self, &mut other);
            let child = self.child_for(other.key);
            let theirs = replace(child, other);
            child.merge(operation, theirs, resolve);
        } else if self.level > other.level {
            self.child_for(other.key).merge(operation, other, resolve);
        } else if let (Some(ours), Some(theirs)) = (&mut self.children, other.children) {
            let [left, right] = *theirs;
            ours[0].merge(operation, left, resolve);
            ours[1].merge(operation, right, resolve);
        } else {
            self.product = resolve(&self.product, other.product);
        }
        self.pull(operation);
    }

    /// Takes out the keys from `index` on. There must be some on each side.
    pub fn split_off(&mut self, operation: &M::Captured, index: usize) -> Self {
        let mut children = self.children.take().unwrap();
        let middle = children[0].len();
        if index == middle {
            let [left, right] = *children;
            *self = left;
            return right;
        }
        // The side that still has keys of both children keeps this node.
        let mut part = if index < middle {
            let rest = children[0].split_off(operation, index);
            replace(&mut children[0], rest)
        } else {
            children[1].split_off(operation, index - middle)
        };
        self.children = Some(children);
        self.pull(operation);
        if index < middle {
            swap(self, &mut part);
        }
        part
    }

    /// The number of low bits that hold all differences between `key` and this node's.
    fn spread(&self, key: u64) -> u32 {
        u64::BITS - (self.key ^ key).leading_zeros()
    }

    fn side(&self, key: u64) -> usize {
        (key >> (self.level - 1) & 1) as usize
    }

    fn child_for(&mut self, key: u64) -> &mut Self {
        let side = self.side(key);
        &mut self.children.as_mut().unwrap()[side]
    }

    fn pull(&mut self, operation: &M::Captured) {
        if let Some([left, right]) = self.children.as_deref() {
            self.len = left.len + right.len;
            self.product = M::combine(operation, &left.product, &right.product);
        }
    }
}

impl<M: Operation> Clone for KeyTree<M> {
    fn clone(&self) -> Self {
        KeyTree { children: self.children.clone(), product: self.product.clone(), ..*self }
    }
}
