//! The inside of a link-cut tree. The forest is split into paths, each kept in a splay tree from
//! its upper end to its lower. The root of a splay tree points to the vertex above its path, which
//! does not point back.

use crate::structures::Operation;

pub(super) const NIL: u32 = u32::MAX;
pub(super) const UPPER: usize = 0;
pub(super) const LOWER: usize = 1;

pub(super) struct Node<S> {
    pub(super) parent: u32,
    pub(super) children: [u32; 2],
    // Whether the children have yet to be reversed. This node is up to date.
    is_reversed: bool,
    pub(super) value: S,
    // The product of the splay subtree, read from its upper end and from its lower.
    pub(super) products: [S; 2],
}

pub(super) struct SplayForest<M: Operation> {
    pub(super) nodes: Vec<Node<M::Value>>,
    captured: M::Captured,
}

impl<M: Operation> SplayForest<M> {
    pub(super) fn new(values: Vec<M::Value>, captured: M::Captured) -> Self {
        let alone = |value: M::Value| {
            let products = [value.clone(), value.clone()];
            Node { parent: NIL, children: [NIL; 2], is_reversed: false, value, products }
        };
        SplayForest { nodes: values.into_iter().map(alone).collect(), captured }
    }

    // Makes the way from the tree's root to `v` one path, with `v` at the root of its splay tree.
    // Returns the vertex at which that way left the root's former path.
    pub(super) fn expose(&mut self, v: usize) -> usize {
        let mut below = NIL;
        let mut current = v as u32;
        while current != NIL {
            self.splay(current as usize);
            self.nodes[current as usize].children[LOWER] = below;
            below = current;
            current = self.nodes[current as usize].parent;
        }
        // The vertices of the loop are now the way down to `v`, so splaying it pulls them all.
        self.splay(v);
        self.pull(v);
        below as usize
    }

    pub(super) fn make_root(&mut self, v: usize) {
        self.expose(v);
        self.reverse(v as u32);
    }

    // The vertex at one end of the splay subtree of `v`, moved to the root of its splay tree.
    pub(super) fn end(&mut self, mut v: usize, side: usize) -> usize {
        self.push(v);
        while self.nodes[v].children[side] != NIL {
            v = self.nodes[v].children[side] as usize;
            self.push(v);
        }
        self.splay(v);
        self.pull(v);
        v
    }

    // Moves `v` to the root of its splay tree, and pulls every node on the way but `v`.
    pub(super) fn splay(&mut self, v: usize) {
        self.push(v);
        while let Some(parent) = self.splay_parent(v) {
            let grandparent = self.splay_parent(parent);
            if let Some(grandparent) = grandparent {
                self.push(grandparent);
            }
            self.push(parent);
            self.push(v);
            let side = self.side(v, parent);
            match grandparent {
                None => self.rotate(v, parent, side),
                Some(grandparent) if self.side(parent, grandparent) == side => {
                    self.rotate(parent, grandparent, side);
                    self.rotate(v, parent, side);
                }
                Some(grandparent) => {
                    self.rotate(v, parent, side);
                    self.rotate(v, grandparent, 1 - side);
                }
            }
        }
    }

    // Lifts `v` above its `parent`, on whose `side` it hangs.
    fn rotate(&mut self, v: usize, parent: usize, side: usize) {
        let above = std::mem::replace(&mut self.nodes[parent].parent, v as u32);
        self.nodes[v].parent = above;
        if let Some(node) = self.nodes.get_mut(above as usize) {
            for child in &mut node.children {
                *child = if *child == parent as u32 { v as u32 } else { *child };
            }
        }
        let inner = std::mem::replace(&mut self.nodes[v].children[1 - side], parent as u32);
        self.nodes[parent].children[side] = inner;
        if let Some(node) = self.nodes.get_mut(inner as usize) {
            node.parent = parent as u32;
        }
        self.pull(parent);
    }

    fn splay_parent(&self, v: usize) -> Option<usize> {
        let parent = self.nodes[v].parent as usize;
        let [upper, lower] = self.nodes.get(parent)?.children;
        ((upper == v as u32) | (lower == v as u32)).then(|| parent)
    }

    fn side(&self, v: usize, parent: usize) -> usize {
        usize::from(self.nodes[parent].children[LOWER] == v as u32)
    }

    fn reverse(&mut self, v: u32) {
        if let Some(node) = self.nodes.get_mut(v as usize) {
            node.children.swap(UPPER, LOWER);
            node.products.swap(UPPER, LOWER);
            node.is_reversed ^= true;
        }
    }

    fn push(&mut self, v: usize) {
        if std::mem::take(&mut self.nodes[v].is_reversed) {
            let [upper, lower] = self.nodes[v].children;
            self.reverse(upper);
            self.reverse(lower);
        }
    }

    pub(super) fn pull(&mut self, v: usize) {
        let combine = |a: &M::Value, b: &M::Value| M::combine(&self.captured, a, b);
        let node = &self.nodes[v];
        let mut down = node.value.clone();
        let mut up = node.value.clone();
        if let Some(upper) = self.nodes.get(node.children[UPPER] as usize) {
            down = combine(&upper.products[UPPER], &down);
            up = combine(&up, &upper.products[LOWER]);
        }
        if let Some(lower) = self.nodes.get(node.children[LOWER] as usize) {
            down = combine(&down, &lower.products[UPPER]);
            up = combine(&lower.products[LOWER], &up);
        }
        self.nodes[v].products = [down, up];
    }
}
