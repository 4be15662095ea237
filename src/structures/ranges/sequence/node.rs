//! A B-tree with the elements in its leaves, which are all at one depth. A change pushes what is
//! pending down its path, edits the lists there, and settles them on its way back: a child that is
//! too wide is halved, and one that is too narrow joins a neighbour. An only child has none, so it
//! waits until its parent has joined one. Everything recurses on the height alone.

use crate::structures::Action;
use std::mem::{replace, take};

// A node but the root has from a quarter of this many items to all of them.
const MAX_VALUES: usize = if cfg!(test) { 5 } else { 64 };
const MAX_CHILDREN: usize = if cfg!(test) { 5 } else { 12 };

// If its last field has an associated type, rustc 1.95 crashes on some actions with debug info on.
pub(super) struct Node<A: Action> {
    pub items: Items<A>,
    len: u32,
    // The products from left to right, and from right to left.
    pub products: [A::Value; 2],
    // What the products have had and the items have not.
    pub pending: A::Pending,
    has_pending: bool,
    pub flipped: bool,
}

pub(super) enum Items<A: Action> {
    Values(Vec<A::Value>),
    Children(Vec<Node<A>>),
}

use self::Items::{Children, Values};

impl<A: Action> Node<A> {
    /// A root over `values`.
    pub fn build(action: &A::Captured, values: Vec<A::Value>) -> Self {
        let leaves = groups(values, MAX_VALUES).map(|values| Node::new(action, Values(values)));
        let mut nodes: Vec<_> = leaves.collect();
        while nodes.len() > 1 {
            let parents = groups(nodes, MAX_CHILDREN);
            nodes = parents.map(|children| Node::new(action, Children(children))).collect();
        }
        let mut root = nodes.pop().unwrap_or_else(|| Node::empty(action));
        root.settle_root(action);
        root
    }

    pub fn empty(action: &A::Captured) -> Self {
        Node::new(action, Values(Vec::new()))
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// Adds the elements of `other` at the end. Both must be roots that have some.
    pub fn append(&mut self, action: &A::Captured, mut other: Self) {
        (self.height()..other.height()).for_each(|_| self.lift(action));
        (other.height()..self.height()).for_each(|_| other.lift(action));
        let this = replace(self, Node::empty(action));
        *self = Node::new(action, Children(vec![this, other]));
    }

    /// Follows a change of the whole tree, which may have to grow or shrink by levels.
    pub fn settle_root(&mut self, action: &A::Captured) {
        if self.width() > self.max_width() {
            self.lift(action);
        }
        while matches!(&self.items, Children(children) if children.len() == 1) {
            if let Children(children) = self.push(action) {
                *self = children.remove(0);
            }
        }
    }

    pub fn new(action: &A::Captured, items: Items<A>) -> Self {
        let products = [A::neutral(action), A::neutral(action)];
        let pending = A::idle();
        let mut node =
            Node { items, len: 0, products, pending, has_pending: false, flipped: false };
        node.settle(action);
        node
    }

    /// Puts a parent above this node, in its place.
    fn lift(&mut self, action: &A::Captured) {
        let this = replace(self, Node::empty(action));
        *self = Node::new(action, Children(vec![this]));
    }

    fn height(&self) -> usize {
        match &self.items {
            Values(_) => 0,
            Children(children) => children[0].height() + 1,
        }
    }

    fn width(&self) -> usize {
        match &self.items {
            Values(values) => values.len(),
            Children(children) => children.len(),
        }
    }

    fn max_width(&self) -> usize {
        if let Values(_) = self.items { MAX_VALUES } else { MAX_CHILDREN }
    }

    /// Brings the widths of the children within bounds, and this node up to date with them.
    pub fn settle(&mut self, action: &A::Captured) {
        if let Children(children) = &mut self.items {
            let max_width = children[0].max_width();
            let mut index = 0;
            while let Some(width) = children.get(index).map(Node::width) {
                if width > max_width {
                    let half = children[index].halve(action);
                    children.insert(index + 1, half);
                } else if 4 * width < max_width && children.len() > 1 {
                    index = index.saturating_sub(1);
                    let next = children.remove(index + 1);
                    children[index].absorb(action, next);
                } else {
                    index += 1;
                }
            }
        }
        self.pull(action);
    }

    fn halve(&mut self, action: &A::Captured) -> Self {
        let half = match self.push(action) {
            Values(values) => Values(values.split_off(values.len() / 2)),
            Children(children) => Children(children.split_off(children.len() / 2)),
        };
        self.pull(action);
        Node::new(action, half)
    }

    fn absorb(&mut self, action: &A::Captured, mut next: Self) {
        match (self.push(action), next.push(action)) {
            (Values(ours), Values(theirs)) => ours.append(theirs),
            (Children(ours), Children(theirs)) => ours.append(theirs),
            _ => unreachable!(),
        }
        self.settle(action);
    }

    pub fn flip(&mut self) {
        self.products.swap(0, 1);
        self.flipped ^= true;
    }

    pub fn receive(&mut self, action: &A::Captured, map: &A::Pending) {
        let [forward, backward] = &self.products;
        let len = self.len();
        self.products = [A::act(action, map, forward, len), A::act(action, map, backward, len)];
        self.pending = A::compose(action, map, &self.pending);
        self.has_pending = true;
    }

    /// Brings the items up to date, and returns them.
    pub fn push(&mut self, action: &A::Captured) -> &mut Items<A> {
        if take(&mut self.flipped) {
            match &mut self.items {
                Values(values) => values.reverse(),
                Children(children) => {
                    children.reverse();
                    children.iter_mut().for_each(Node::flip);
                }
            }
        }
        if take(&mut self.has_pending) {
            let map = replace(&mut self.pending, A::idle());
            match &mut self.items {
                Values(values) => values.iter_mut().for_each(|x| *x = A::act(action, &map, x, 1)),
                Children(children) => children.iter_mut().for_each(|x| x.receive(action, &map)),
            }
        }
        &mut self.items
    }

    pub fn pull(&mut self, action: &A::Captured) {
        let mut forward = A::neutral(action);
        let mut backward = A::neutral(action);
        let mut len = 0;
        let mut extend = |ahead: &A::Value, back: &A::Value, count: u32| {
            forward = A::combine(action, &forward, ahead);
            backward = A::combine(action, back, &backward);
            len += count;
        };
        match &self.items {
            Values(values) => values.iter().for_each(|x| extend(x, x, 1)),
            Children(children) => {
                children.iter().for_each(|x| extend(&x.products[0], &x.products[1], x.len));
            }
        }
        self.products = [forward, backward];
        self.len = len;
    }

    #[cfg(test)]
    pub fn is_balanced(&self) -> bool {
        let Children(children) = &self.items else { return self.width() <= MAX_VALUES };
        let fits = |child: &Self| 4 * child.width() >= child.max_width() && child.is_balanced();
        (2..=MAX_CHILDREN).contains(&children.len())
            && children.iter().all(|child| fits(child) && child.height() + 1 == self.height())
    }
}

/// `items` in lists that leave room to grow to `max_width`.
fn groups<T>(items: Vec<T>, max_width: usize) -> impl Iterator<Item = Vec<T>> {
    let mut items = items.into_iter();
    let next = move || Some(items.by_ref().take(max_width * 3 / 4).collect::<Vec<_>>());
    std::iter::from_fn(next).take_while(|group| !group.is_empty())
}

impl<A: Action> Clone for Node<A> {
    fn clone(&self) -> Self {
        let items = match &self.items {
            Values(values) => Values(values.clone()),
            Children(children) => Children(children.clone()),
        };
        Node { items, products: self.products.clone(), pending: self.pending.clone(), ..*self }
    }
}
