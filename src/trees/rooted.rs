use std::fmt;
use std::iter::successors;
use std::ops::Range;

use crate::graphs::graph::{check_edges, check_vertex};
use crate::graphs::{Edge, Graph};

/// A tree hung from a root, and laid out in heavy-light order: a subtree is one range of
/// positions, and a path is O(log n) of them. O(n) to build. A method takes O(1) unless it says
/// otherwise, and panics on a vertex that the tree lacks.
///
/// ```
/// # use goishi::contest::*;
/// let tree = RootedTree::new(4, &[(0, 1), (1, 2), (3, 1)], 0);
/// assert_eq!((tree.parent(3), tree.depth(3), tree.size(1)), (Some(1), 2, 3));
/// let mut leaves = vec![0; 4];
/// for &v in tree.preorder().iter().rev() {
///     leaves[v] = tree.children(v).map(|child| leaves[child]).sum::<u32>().max(1);
/// }
/// assert_eq!(leaves, [2, 2, 1, 1]);
/// ```
#[derive(Clone)]
pub struct RootedTree {
    pub(super) links: Vec<Link>,
    pub(super) places: Vec<Place>,
    pub(super) preorder: Vec<usize>,
}

// How a vertex hangs in the tree.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) parent: u32,
    pub(super) edge: u32,
    pub(super) size: u32,
    // The size of its largest child's subtree, until that child is placed.
    heaviest: u32,
}

// Where a vertex lies. Its largest child comes right after it and continues its chain.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) position: u32,
    pub(super) depth: u32,
    // The position of the chain's first vertex, and that vertex's parent.
    pub(super) head: u32,
    pub(super) exit: u32,
}

impl RootedTree {
    /// Hangs the undirected `edges` on `0..n` from `root`; weights are ignored. Panics unless they
    /// form a tree.
    #[track_caller]
    pub fn new<E: Edge>(n: usize, edges: &[E], root: usize) -> Self {
        check_edges(n, edges);
        check_vertex(root, n);
        assert!(edges.len() + 1 == n, "not a tree: {} vertices have {} edges", n, edges.len());
        let (mut links, upward) = peel(edges, root);
        assert!(upward.len() + 1 == n, "not a tree: the edges close a cycle");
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

    /// The tree with root 0 in which `parents[i]` is the parent of `i + 1`, by the edge `i`.
    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        let edges: Vec<(usize, usize)> = parents.iter().copied().zip(1..).collect();
        Self::new(parents.len() + 1, &edges, 0)
    }

    /// [`new`](Self::new) for the edges of `graph`, numbered in the order of its lists.
    #[track_caller]
    pub fn from_graph<W: Copy>(graph: &Graph<W>, root: usize) -> Self {
        let arcs = (0..graph.len()).flat_map(|v| graph.neighbours(v).map(move |to| (v, to)));
        let edges: Vec<_> = arcs.filter(|&(v, to)| graph.is_directed || v <= to).collect();
        Self::new(graph.len(), &edges, root)
    }

    /// The number of vertices, which is never 0.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.preorder.len()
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
    pub(super) fn place(&self, v: usize) -> Place {
        check_vertex(v, self.places.len());
        self.places[v]
    }
}

// Removes leaves until only the root is left, and lists them. It needs no lists of neighbours:
// each vertex keeps the xor of its neighbours and of its edges, and a leaf has just one of each.
fn peel<E: Edge>(edges: &[E], root: usize) -> (Vec<Link>, Vec<u32>) {
    let n = edges.len() + 1;
    let mut links = vec![Link { parent: 0, edge: 0, size: 1, heaviest: 0 }; n];
    let mut degrees = vec![0u32; n];
    // A loop that is never removed keeps the root from becoming a leaf.
    degrees[root] = 2;
    for (i, edge) in edges.iter().enumerate() {
        let (u, v, _) = edge.parts();
        for (from, to) in [(u, v), (v, u)] {
            degrees[from] += 1;
            links[from].parent ^= to as u32;
            links[from].edge ^= i as u32;
        }
    }
    let mut leaves: Vec<_> = (0..n as u32).filter(|&v| degrees[v as usize] == 1).collect();
    let mut done = 0;
    while let Some(&leaf) = leaves.get(done).filter(|&&leaf| degrees[leaf as usize] == 1) {
        done += 1;
        let Link { parent, edge, size, .. } = links[leaf as usize];
        let above = &mut links[parent as usize];
        above.parent ^= leaf;
        above.edge ^= edge;
        above.size += size;
        above.heaviest = above.heaviest.max(size);
        degrees[parent as usize] -= 1;
        if degrees[parent as usize] == 1 {
            leaves.push(parent);
        }
    }
    leaves.truncate(done);
    (links, leaves)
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
    use crate::random::Rng;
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
            let twin =
                RootedTree::from_graph(&Graph::undirected(sample.n, &sample.edges), tree.root());
            for v in 0..sample.n {
                let path = sample.path(v, sample.root);
                assert_eq!([tree.parent(v), twin.parent(v)], [path.get(1).copied(); 2]);
                assert_eq!(tree.parent_edge(v), path.get(1).map(|&up| sample.edge(v, up)));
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
        let tree = RootedTree::from_parents(&[2, 0]);
        assert_eq!(format!("{tree:?}"), "root 0, edges [(0, 2), (2, 1)]");
    }

    #[test]
    fn only_a_tree_is_peeled_whole() {
        let mut rng = Rng::new(1);
        for n in (0..2000).map(|round| 2 + round % 6) {
            let edges = Vec::from_iter((1..n).map(|_| (rng.below(n), rng.below(n))));
            let is_tree = Graph::undirected(n, &edges).bfs(0).order().len() == n;
            assert_eq!(peel(&edges, rng.below(n)).1.len() == n - 1, is_tree);
        }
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
