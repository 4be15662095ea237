//! The operations that go down the tree by an index, or by the two ends of a range.

use super::node::Items::{Children, Values};
use super::node::Node;
use crate::structures::Action;
use std::mem::take;

impl<A: Action> Node<A> {
    /// The product of `start..end`, which is not empty, from right to left if `backward`.
    #[inline]
    pub fn prod(&self, action: &A::Captured, start: usize, end: usize, backward: bool) -> A::Value {
        if end - start == self.len() {
            return self.products[backward as usize].clone();
        }
        let mirrored = (self.len() - end, self.len() - start);
        let (start, end) = if self.flipped { mirrored } else { (start, end) };
        let product = self.prod_of_items(action, start, end, backward ^ self.flipped);
        A::act(action, &self.pending, &product, end - start)
    }

    #[inline(never)]
    fn prod_of_items(
        &self,
        action: &A::Captured,
        start: usize,
        end: usize,
        backward: bool,
    ) -> A::Value {
        let extend = |product: A::Value, next: &A::Value| {
            if backward {
                A::combine(action, next, &product)
            } else {
                A::combine(action, &product, next)
            }
        };
        let children = match &self.items {
            Values(values) => return values[start..end].iter().fold(A::neutral(action), extend),
            Children(children) => children,
        };
        let (first, mut offset) = locate(children, start);
        let mut product = A::neutral(action);
        let mut missing = end - start;
        for child in &children[first..] {
            let stop = child.len().min(offset + missing);
            product = extend(product, &child.prod(action, offset, stop, backward));
            missing -= stop - take(&mut offset);
            if missing == 0 {
                break;
            }
        }
        product
    }

    /// Applies `map` to `start..end`, which is not empty.
    pub fn apply(&mut self, action: &A::Captured, start: usize, end: usize, map: &A::Pending) {
        if end - start == self.len() {
            return self.receive(action, map);
        }
        match self.push(action) {
            Values(values) => {
                values[start..end].iter_mut().for_each(|x| *x = A::act(action, map, x, 1))
            }
            Children(children) => {
                let (first, start) = locate(children, start);
                let (last, offset) = locate(children, end - 1);
                if first == last {
                    children[first].apply(action, start, offset + 1, map);
                } else {
                    let len = children[first].len();
                    children[first].apply(action, start, len, map);
                    children[first + 1..last]
                        .iter_mut()
                        .for_each(|child| child.receive(action, map));
                    children[last].apply(action, 0, offset + 1, map);
                }
            }
        }
        self.pull(action);
    }

    /// Calls `change` with the leaf that holds `index`, or ends there, and the index within it.
    pub fn edit<R>(
        &mut self,
        action: &A::Captured,
        index: usize,
        change: impl FnOnce(&mut Vec<A::Value>, usize) -> R,
    ) -> R {
        let result = match self.push(action) {
            Values(values) => change(values, index),
            Children(children) => {
                let (child, offset) = locate(children, index);
                children[child].edit(action, offset, change)
            }
        };
        self.settle(action);
        result
    }

    /// Reverses `first..=last`.
    pub fn reverse(&mut self, action: &A::Captured, first: usize, last: usize) {
        match self.push(action) {
            Values(values) => values[first..=last].reverse(),
            Children(children) => {
                let (left, first) = locate(children, first);
                let (right, last) = locate(children, last);
                if let [left, between @ .., right] = &mut children[left..=right] {
                    left.exchange(action, first, right, last);
                    between.reverse();
                    between.iter_mut().for_each(Node::flip);
                } else {
                    children[left].reverse(action, first, last);
                }
            }
        }
        self.settle(action);
    }

    /// Trades the elements from `first` on for those of `other`, which is as high, up to `last`.
    /// Both arrive reversed.
    fn exchange(&mut self, action: &A::Captured, first: usize, other: &mut Self, last: usize) {
        match (self.push(action), other.push(action)) {
            (Values(ours), Values(theirs)) => trade(ours, first, theirs, last + 1),
            (Children(ours), Children(theirs)) => {
                let (left, first) = locate(ours, first);
                let (right, last) = locate(theirs, last);
                ours[left].exchange(action, first, &mut theirs[right], last);
                ours[left + 1..].iter_mut().for_each(Node::flip);
                theirs[..right].iter_mut().for_each(Node::flip);
                trade(ours, left + 1, theirs, right);
            }
            _ => unreachable!(),
        }
        self.settle(action);
        other.settle(action);
    }

    /// Takes out the elements from `index` on. There must be some on each side.
    pub fn split_off(&mut self, action: &A::Captured, index: usize) -> Self {
        let tail = match self.push(action) {
            Values(values) => Values(values.split_off(index)),
            Children(children) => {
                let (child, offset) = locate(children, index);
                if offset > 0 {
                    let part = children[child].split_off(action, offset);
                    children.insert(child + 1, part);
                }
                Children(children.split_off(child + usize::from(offset > 0)))
            }
        };
        self.settle(action);
        Node::new(action, tail)
    }
}

/// The child that holds `index`, or else the last, and the index within it.
fn locate<A: Action>(children: &[Node<A>], mut index: usize) -> (usize, usize) {
    let mut child = 0;
    while child + 1 < children.len() && index >= children[child].len() {
        index -= children[child].len();
        child += 1;
    }
    (child, index)
}

/// Trades `left[start..]` for `right[..end]`, and reverses both.
fn trade<T>(left: &mut Vec<T>, start: usize, right: &mut Vec<T>, end: usize) {
    let len = left.len();
    left.extend(right.drain(..end).rev());
    right.splice(..0, left.drain(start..len).rev());
}
