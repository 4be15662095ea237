//! An AVL tree with the elements in its leaves. Siblings share an allocation, so a step down costs
//! one cache miss. Everything recurses on the height alone, which is below 1.45 log₂ n.

use crate::structures::Action;
use std::cmp::Ordering;

pub(super) struct Node<A: Action> {
    children: Option<Box<[Node<A>; 2]>>,
    len: u32,
    height: u8,
    // The products from left to right, and from right to left.
    products: [A::Value; 2],
    // What the products have had and the children have not.
    flipped: bool,
    has_pending: bool,
    pending: A::Pending,
}

impl<A: Action> Node<A> {
    pub fn leaf(value: A::Value) -> Self {
        let products = [value.clone(), value];
        let pending = A::idle();
        Node {
            children: None,
            len: 1,
            height: 0,
            products,
            flipped: false,
            has_pending: false,
            pending,
        }
    }

    /// A tree of the next `len` values, of which there must be some.
    pub fn build(
        action: &A::Captured,
        values: &mut std::vec::IntoIter<A::Value>,
        len: usize,
    ) -> Self {
        if len == 1 {
            return Node::leaf(values.next().unwrap());
        }
        let left = Node::build(action, values, len / 2);
        Node::parent(action, [left, Node::build(action, values, len - len / 2)])
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn flip(&mut self) {
        self.products.swap(0, 1);
        self.flipped ^= true;
    }

    /// The product of `start..end`, which is not empty, from right to left if `backward`.
    pub fn prod(&self, action: &A::Captured, start: usize, end: usize, backward: bool) -> A::Value {
        let [left, right] = match &self.children {
            Some(children) if end - start < self.len() => &**children,
            _ => return self.products[backward as usize].clone(),
        };
        let mirrored = (self.len() - end, self.len() - start);
        let (start, end) = if self.flipped { mirrored } else { (start, end) };
        let backward = backward ^ self.flipped;
        let middle = left.len();
        let product = if end <= middle {
            left.prod(action, start, end, backward)
        } else if middle <= start {
            right.prod(action, start - middle, end - middle, backward)
        } else {
            let parts = [
                left.prod(action, start, middle, backward),
                right.prod(action, 0, end - middle, backward),
            ];
            A::combine(action, &parts[backward as usize], &parts[!backward as usize])
        };
        A::act(action, &self.pending, &product, end - start)
    }

    /// Applies `map` to `start..end`, which is not empty.
    pub fn apply(&mut self, action: &A::Captured, start: usize, end: usize, map: &A::Pending) {
        if end - start == self.len() {
            return self.receive(action, map);
        }
        let [left, right] = self.push(action);
        let middle = left.len();
        if start < middle {
            left.apply(action, start, end.min(middle), map);
        }
        if middle < end {
            right.apply(action, start.saturating_sub(middle), end - middle, map);
        }
        self.pull(action);
    }

    pub fn insert(&mut self, action: &A::Captured, index: usize, value: A::Value) {
        if self.len == 1 {
            let mut leaves = [Node::leaf(value), Node::leaf(self.products[0].clone())];
            leaves.swap(0, index);
            *self = Node::parent(action, leaves);
        } else {
            let (child, index) = self.descend(action, index);
            child.insert(action, index, value);
            self.rebalance(action);
        }
    }

    /// Removes the element at `index`, which must not be the only one.
    pub fn remove(&mut self, action: &A::Captured, index: usize) -> A::Value {
        let (child, offset) = self.descend(action, index);
        if child.len > 1 {
            let value = child.remove(action, offset);
            self.rebalance(action);
            return value;
        }
        let value = child.products[0].clone();
        let [left, right] = self.open(action);
        *self = if index < left.len() { right } else { left };
        value
    }

    /// The elements before `index` and the others. There must be some of each.
    pub fn split(mut self, action: &A::Captured, index: usize) -> [Self; 2] {
        let [left, right] = self.open(action);
        match index.cmp(&left.len()) {
            Ordering::Equal => [left, right],
            Ordering::Less => {
                let [before, after] = left.split(action, index);
                [before, after.join(action, right)]
            }
            Ordering::Greater => {
                let [before, after] = right.split(action, index - left.len());
                [left.join(action, before), after]
            }
        }
    }

    /// The elements of `self`, then those of `other`, in O(difference of their heights).
    pub fn join(mut self, action: &A::Captured, mut other: Self) -> Self {
        if self.height >= other.height {
            self.attach(action, other, 1);
            self
        } else {
            other.attach(action, self, 0);
            other
        }
    }

    /// Hangs `other`, which is at most one higher, on the left (0) or right (1) edge.
    fn attach(&mut self, action: &A::Captured, other: Self, side: usize) {
        if self.height > other.height + 1 {
            self.push(action)[side].attach(action, other, side);
            self.rebalance(action);
        } else {
            let this = std::mem::replace(self, Node::leaf(A::neutral(action)));
            *self = Node::parent(action, if side == 0 { [other, this] } else { [this, other] });
        }
    }

    fn parent(action: &A::Captured, children: [Self; 2]) -> Self {
        let mut node = Node::leaf(A::neutral(action));
        node.children = Some(Box::new(children));
        node.pull(action);
        node
    }

    /// Takes the children away.
    fn open(&mut self, action: &A::Captured) -> [Self; 2] {
        self.push(action);
        *self.children.take().unwrap()
    }

    /// The child that holds `index`, and the index within it.
    fn descend(&mut self, action: &A::Captured, index: usize) -> (&mut Self, usize) {
        let children = self.push(action);
        let side = (index >= children[0].len()) as usize;
        let offset = index - side * children[0].len();
        (&mut children[side], offset)
    }

    /// Follows a change that left the heights of the children at most two apart.
    fn rebalance(&mut self, action: &A::Captured) {
        let children = self.children.as_mut().unwrap();
        let tall = (children[1].height > children[0].height) as usize;
        if children[tall].height > children[1 - tall].height + 1 {
            let below = children[tall].push(action);
            if below[1 - tall].height > below[tall].height {
                children[tall].rotate(action, 1 - tall);
                children[tall].pull(action);
            }
            self.rotate(action, tall);
        }
        self.pull(action);
    }

    /// Lifts the outer grandchild on `side`. The caller pushes `self` before, and pulls it after.
    fn rotate(&mut self, action: &A::Captured, side: usize) {
        let [left, right] = &mut **self.children.as_mut().unwrap();
        let (near, far) = if side == 0 { (left, right) } else { (right, left) };
        let below = near.push(action);
        std::mem::swap(&mut below[side], far);
        below.swap(0, 1);
        near.pull(action);
        std::mem::swap(near, far);
    }

    fn receive(&mut self, action: &A::Captured, map: &A::Pending) {
        let [forward, backward] = &self.products;
        let len = self.len();
        self.products = [A::act(action, map, forward, len), A::act(action, map, backward, len)];
        if len > 1 {
            self.pending = A::compose(action, map, &self.pending);
            self.has_pending = true;
        }
    }

    /// Brings the children up to date, and returns them.
    fn push(&mut self, action: &A::Captured) -> &mut [Self; 2] {
        let children = self.children.as_mut().unwrap();
        if std::mem::take(&mut self.flipped) {
            children.swap(0, 1);
            children.iter_mut().for_each(Node::flip);
        }
        if std::mem::take(&mut self.has_pending) {
            let map = std::mem::replace(&mut self.pending, A::idle());
            children.iter_mut().for_each(|child| child.receive(action, &map));
        }
        children
    }

    fn pull(&mut self, action: &A::Captured) {
        let [left, right] = &**self.children.as_ref().unwrap();
        self.len = left.len + right.len;
        self.height = left.height.max(right.height) + 1;
        self.products = [
            A::combine(action, &left.products[0], &right.products[0]),
            A::combine(action, &right.products[1], &left.products[1]),
        ];
    }

    #[cfg(test)]
    pub fn is_balanced(&self) -> bool {
        self.children.as_deref().is_none_or(|[a, b]| {
            let is_right =
                a.height.abs_diff(b.height) <= 1 && self.height == a.height.max(b.height) + 1;
            is_right && a.is_balanced() && b.is_balanced()
        })
    }
}

impl<A: Action> Clone for Node<A> {
    fn clone(&self) -> Self {
        Node {
            children: self.children.clone(),
            products: self.products.clone(),
            pending: self.pending.clone(),
            ..*self
        }
    }
}
