//! A B-tree with the elements in its leaves, which are all at one depth. A change pushes what is
//! pending down its path, edits the lists there, and settles them on its way back: a child that is
//! too wide is halved, and one that is too narrow joins a neighbour. An only child has none, so it
//! waits until its parent has joined one. Everything recurses on the height alone.

use crate::structures::Action;
use std::mem::{replace, take};

// A node but the root has from a quarter of this many items to all of them.
const MAX_VALUES: usize = if cfg!(test) { 5 } else { 64 };
const MAX_CHILDREN: usize = if cfg!(test) { 5 } else { 12 };

pub(super) struct Node<A: Action> {
    items: Items<A>,
    len: u32,
    // The products from left to right, and from right to left.
    products: [A::Value; 2],
    // What the products have had and the items have not.
    flipped: bool,
    has_pending: bool,
    pending: A::Pending,
}

enum Items<A: Action> {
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

    fn new(action: &A::Captured, items: Items<A>) -> Self {
        let products = [A::neutral(action), A::neutral(action)];
        let pending = A::idle();
        let mut node =
            Node { items, len: 0, products, flipped: false, has_pending: false, pending };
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
    fn settle(&mut self, action: &A::Captured) {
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

    fn flip(&mut self) {
        self.products.swap(0, 1);
        self.flipped ^= true;
    }

    fn receive(&mut self, action: &A::Captured, map: &A::Pending) {
        let [forward, backward] = &self.products;
        let len = self.len();
        self.products = [A::act(action, map, forward, len), A::act(action, map, backward, len)];
        self.pending = A::compose(action, map, &self.pending);
        self.has_pending = true;
    }

    /// Brings the items up to date, and returns them.
    fn push(&mut self, action: &A::Captured) -> &mut Items<A> {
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

    fn pull(&mut self, action: &A::Captured) {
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
