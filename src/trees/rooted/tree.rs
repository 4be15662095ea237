use std::fmt;
use std::iter::successors;
use std::ops::Range;

use crate::graphs::graph::{check_edges, check_vertex};
use crate::graphs::{Edge, Graph};
use crate::trees::peel::{Link, Peeled, peel, peel_downward};

/// A tree hung from a root, and laid out in heavy-light order: a subtree is one range of
/// positions, and a path is O(log n) of them. O(n) to build. A method takes O(1) unless it says
/// otherwise, and panics on a vertex that the tree lacks.
///
/// ```
/// # use goishi::contest::*;
/// let tree = Graph::undirected(4, &[(0, 1), (1, 2), (3, 1)]).rooted(0);
/// assert_eq!((tree.parent(3), tree.depth(3), tree.size(1)), (Some(1), 2, 3));
/// let mut leaves = vec![0; 4];
/// for &v in tree.preorder().iter().rev() {
///     leaves[v] = tree.children(v).map(|child| leaves[child]).sum::<u32>().max(1);
/// }
/// assert_eq!(leaves, [2, 2, 1, 1]);
/// ```
#[derive(Clone)]
pub struct RootedTree {
    pub(crate) links: Vec<Link>,
    pub(crate) places: Vec<Place>,
    pub(crate) preorder: Vec<usize>,
}

// Where a vertex lies. Its largest child comes right after it and continues its chain.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    pub(crate) position: u32,
    pub(crate) depth: u32,
    // The position of the chain's first vertex, and that vertex's parent.
    pub(crate) head: u32,
    pub(crate) exit: u32,
}

impl<W: Copy> Graph<W> {
    /// The tree hung from `root`, whichever way its edges lead. O(n). Panics unless it is a tree.
    #[track_caller]
    pub fn rooted(&self, root: usize) -> RootedTree {
        RootedTree::lay_out(peel(self.len(), self.all_edges(), root), root)
    }
}

impl RootedTree {
    /// [`Graph::rooted`] for `edges` on `0..n`.
    #[track_caller]
    pub fn new<E: Edge>(/* or graph.rooted() */ n: usize, edges: &[E], root: usize) -> Self {
        check_edges(n, edges);
        Self::lay_out(peel(n, edges.iter().map(|edge| edge.parts()), root), root)
    }

    /// The tree with root 0 in which `parents[i]` is the parent of `i + 1`, by the edge `i`.
    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        if parents.iter().enumerate().all(|(i, &parent)| parent <= i) {
            return Self::lay_out(peel_downward(parents), 0);
        }
        let edges: Vec<(usize, usize)> = parents.iter().copied().zip(1..).collect();
        Self::new(parents.len() + 1, &edges, 0)
    }

    fn lay_out(Peeled { mut links, upward }: Peeled, root: usize) -> Self {
        let n = links.len();
        let mut places = vec![Place::default(); n];
        let mut preorder = vec![root; n];
        // For each vertex, the offset from it at which its next light child goes.
        let mut offsets: Vec<_> = links.iter().map(|link| 1 + link.heaviest).collect();
        for v in upward.iter().rev().map(|&v| v as usize) {
            let Link { parent, size, .. } = links[v];
            let above = parent as usize;
            let mut place = places[above];
            place.depth += 1;
            if size == links[above].heaviest {
                // No sibling of the same size may follow it.
                links[above].heaviest = 0;
                place.position += 1;
            } else {
                place.position += offsets[above];
                place.head = place.position;
                place.exit = parent;
                offsets[above] += size;
            }
            places[v] = place;
            preorder[place.position as usize] = v;
        }
        RootedTree { links, places, preorder }
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.preorder.len()
    }

    /// False: a tree has its root.
    pub fn is_empty(&self) -> bool {
        false
    }

    /// The root.
    pub fn root(&self) -> usize {
        self.preorder[0]
    }

    /// The vertex above `v`, unless `v` is the root.
    #[track_caller]
    pub fn parent(&self, v: usize) -> Option<usize> {
        (self.position(v) > 0).then(|| self.links[v].parent as usize)
    }

    /// The index of the edge above `v`, unless `v` is the root.
    #[track_caller]
    pub fn parent_edge(&self, v: usize) -> Option<usize> {
        (self.position(v) > 0).then(|| self.links[v].edge as usize)
    }

    /// The vertices right below `v`, a largest subtree first.
    #[track_caller]
    pub fn children(&self, v: usize) -> impl Iterator<Item = usize> + '_ {
        let Range { start, end } = self.subtree(v);
        let at = move |position: usize| self.preorder[..end].get(position).copied();
        successors(at(start + 1), move |&child| at(self.subtree(child).end))
    }

    /// The number of edges between the root and `v`.
    #[track_caller]
    pub fn depth(&self, v: usize) -> usize {
        self.place(v).depth as usize
    }

    /// The number of vertices in the subtree of `v`, with `v`.
    #[track_caller]
    pub fn size(&self, v: usize) -> usize {
        self.subtree(v).len()
    }

    /// The vertices by position: each comes before its subtree. Reverse it to work upward.
    pub fn preorder(&self) -> &[usize] {
        &self.preorder
    }

    /// The vertices as the same search leaves them: each comes after its subtree. O(n).
    pub fn postorder(&self) -> Vec<usize> {
        let mut order = vec![0; self.len()];
        (0..self.len()).for_each(|v| order[self.subtree(v).end - 1 - self.depth(v)] = v);
        order
    }

    /// The index of `v` in [`preorder`](Self::preorder).
    #[track_caller]
    pub fn position(&self, v: usize) -> usize {
        self.place(v).position as usize
    }

    /// The positions of the subtree of `v`, with `v` first.
    #[track_caller]
    pub fn subtree(&self, v: usize) -> Range<usize> {
        let start = self.position(v);
        start..start + self.links[v].size as usize
    }

    #[inline]
    #[track_caller]
    pub(crate) fn place(&self, v: usize) -> Place {
        check_vertex(v, self.places.len());
        self.places[v]
    }
}

impl fmt::Debug for RootedTree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let below = self.preorder[1..].iter().map(|&v| (self.links[v].parent, v));
        write!(f, "root {}, edges {:?}", self.preorder[0], below.collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::LONG;
    use crate::numbers::testing::assert_panics;
    use crate::trees::testing::{long_tree, samples};

    fn search(tree: &RootedTree, v: usize, before: &mut Vec<usize>, after: &mut Vec<usize>) {
        before.push(v);
        tree.children(v).for_each(|child| search(tree, child, before, after));
        after.push(v);
    }

    #[test]
    fn matches_the_paths_from_the_root() {
        for sample in samples() {
            let tree = &sample.tree;
            let twin = Graph::undirected(sample.n, &sample.edges).rooted(sample.root);
            for v in 0..sample.n {
                let path = sample.path(v, sample.root);
                assert_eq!([tree.parent(v), twin.parent(v)], [path.get(1).copied(); 2]);
                let edge = path.get(1).map(|&up| sample.edge(v, up));
                assert_eq!([tree.parent_edge(v), twin.parent_edge(v)], [edge; 2]);
                assert_eq!(tree.depth(v), path.len() - 1);
                let mut below = tree.preorder()[tree.subtree(v)].to_vec();
                assert_eq!((below[0], below.len()), (v, tree.size(v)));
                below.sort();
                assert_eq!(below, Vec::from_iter((0..sample.n).filter(|&u| sample.top(u, v) == v)));
                assert!(tree.children(v).all(|child| tree.parent(child) == Some(v)));
                let mut sizes = tree.children(v).map(|child| tree.size(child));
                assert!(sizes.next() >= sizes.max());
            }
            let (mut before, mut after) = (Vec::new(), Vec::new());
            search(tree, sample.root, &mut before, &mut after);
            assert_eq!((tree.preorder(), tree.postorder()), (&before[..], after));
        }
        let parents = [0, 0, 2, 1, 2, 5];
        let listed = RootedTree::new(7, &Vec::from_iter(parents.into_iter().zip(1..)), 0);
        let facts = |tree: &RootedTree| {
            Vec::from_iter((0..7).map(|v| (tree.parent(v), tree.parent_edge(v), tree.subtree(v))))
        };
        assert_eq!(facts(&RootedTree::from_parents(&parents)), facts(&listed));
        let tree = RootedTree::from_parents(&[2, 0]);
        assert_eq!(format!("{tree:?}"), "root 0, edges [(0, 2), (2, 1)]");
    }

    #[test]
    fn a_long_path() {
        assert_eq!((long_tree().depth(LONG - 1), long_tree().size(1)), (LONG - 1, LONG - 1));
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("3 vertices have 1 edges", || RootedTree::new(3, &[(0, 1)], 0));
        assert_panics("the edges close a cycle", || RootedTree::from_parents(&[2, 1]));
        assert_panics("vertex 2 is not in 0..2", || RootedTree::new(2, &[(0, 1)], 2));
        assert_panics("vertex 2 is not in 0..2", || RootedTree::from_parents(&[0]).parent(2));
    }
}
