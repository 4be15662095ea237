use crate::graphs::graph::{Graph, check_size, check_vertex};

/// Lowest common ancestors in a rooted tree: O(n) to build, O(1) a query. Whatever takes a
/// vertex panics unless the tree has it.
///
/// ```
/// # use goishi::contest::*;
/// let tree = Graph::undirected(4, &[(0, 1), (1, 2), (1, 3)]).lca(0);
/// assert_eq!(tree.lca(2, 3), 1);
/// assert_eq!(Lca::from_parents(&[0, 1, 1]).lca(2, 3), 1);
/// assert_eq!((tree.depth(3), tree.dist(2, 3)), (2, 2));
/// ```
#[derive(Clone, Debug)]
pub struct Lca {
    nodes: Vec<Node>,
    // For each label, the depth and the name of the vertex just above its chain.
    exits: Vec<(u32, u32)>,
}

// Schieber and Vishkin's method. Of the preorder numbers in its subtree, a vertex's label is the
// one with the most trailing zeros. Equal labels form a chain, and the labels of a vertex's
// ancestors are ancestors of its own in the complete binary tree numbered in order.
#[derive(Clone, Copy, Debug)]
struct Node {
    depth: u32,
    label: u32,
    // The lowest bits of the labels from here to the root.
    trail: u32,
}

fn lowest_bit(x: u32) -> u32 {
    x & x.wrapping_neg()
}

fn highest_bit(x: u32) -> u32 {
    1 << 31 >> x.leading_zeros()
}

impl<W: Copy> Graph<W> {
    /// [`Lca::new`]: the lowest common ancestors of this tree, hung from `root`.
    #[track_caller]
    pub fn lca(&self, root: usize) -> Lca {
        Lca::new(self, root)
    }
}

impl Lca {
    /// Hangs `tree` from `root`. Its edges are undirected, or lead away from the root; weights are
    /// ignored, and so are repeated edges. Panics if a vertex is out of reach or an edge closes a
    /// cycle.
    #[track_caller]
    pub fn new<W: Copy>(tree: &Graph<W>, root: usize) -> Self {
        let paths = tree.bfs(root);
        let parent = |v: usize| paths.parent(v).unwrap_or(v);
        for v in 0..tree.len() {
            assert!(paths.dist(v).is_some(), "not a tree: no path leads from {} to {}", root, v);
            if let Some(to) = tree.neighbours(v).find(|&to| parent(v) != to && parent(to) != v) {
                panic!("not a tree: the edge from {} to {} closes a cycle", v, to);
            }
        }
        Self::build(paths.order()[1..].iter().map(|&v| (v, parent(v))), root)
    }

    /// The tree with root 0 in which `parents[i]` is the parent of `i + 1`. Faster than
    /// [`new`](Self::new), but panics unless every parent is a smaller number than its child.
    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        check_size(parents.len() + 1);
        let links = parents.iter().enumerate().map(|(i, &parent)| (i + 1, parent));
        if let Some((child, parent)) = links.clone().find(|&(child, parent)| parent >= child) {
            panic!("the parent {} does not come before its child {}", parent, child);
        }
        Self::build(links, 0)
    }

    // `links` gives each vertex but the root with its parent, from the top down.
    fn build(links: impl DoubleEndedIterator<Item = (usize, usize)> + Clone, root: usize) -> Self {
        let n = links.clone().count() + 1;
        // At first the size of each subtree; on the way down, the last number given out in it.
        let mut counts = vec![1; n];
        links.clone().rev().for_each(|(v, parent)| counts[parent] += counts[v]);
        counts[root] = 1;
        let label = highest_bit(n as u32);
        let mut nodes = vec![Node { depth: 0, label, trail: label }; n];
        let mut exits = vec![(0, 0); n + 1];
        for (v, parent) in links {
            let above = nodes[parent];
            let before = counts[parent];
            let last = before + std::mem::replace(&mut counts[v], before + 1);
            counts[parent] = last;
            let label = last & highest_bit(before ^ last).wrapping_neg();
            nodes[v] =
                Node { depth: above.depth + 1, label, trail: above.trail | lowest_bit(label) };
            if label != above.label {
                exits[label as usize] = (above.depth, parent as u32);
            }
        }
        Lca { nodes, exits }
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// False: a tree has its root.
    pub fn is_empty(&self) -> bool {
        false
    }

    /// The deepest vertex that is an ancestor of both `u` and `v`. A vertex is its own ancestor.
    #[track_caller]
    pub fn lca(&self, u: usize, v: usize) -> usize {
        check_vertex(u.max(v), self.nodes.len());
        let (a, b) = (self.nodes[u], self.nodes[v]);
        let fork = highest_bit((a.label ^ b.label) | 1);
        let shared = lowest_bit(a.trail & b.trail & fork.wrapping_neg());
        // Where the way up from a vertex joins the lowest chain that both reach.
        let entry = |vertex: usize, node: Node| match node.trail & (shared - 1) {
            0 => (node.depth, vertex as u32),
            below => {
                let bit = highest_bit(below);
                self.exits[(node.label & bit.wrapping_neg() | bit) as usize]
            }
        };
        entry(u, a).min(entry(v, b)).1 as usize
    }

    /// The number of edges between the root and `v`. O(1).
    #[track_caller]
    pub fn depth(&self, v: usize) -> usize {
        check_vertex(v, self.nodes.len());
        self.nodes[v].depth as usize
    }

    /// The number of edges between `u` and `v`.
    #[track_caller]
    pub fn dist(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.depth(self.lca(u, v))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::LONG;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn matches_climbing_a_step_at_a_time() {
        let mut rng = Rng::new(1);
        for n in 1..60 {
            let (reach, root) = (1 + rng.below(n), rng.below(n));
            let parents = Vec::from_iter((0..n).map(|v| v.saturating_sub(1 + rng.below(reach))));
            let name = |v: usize| (v + root) % n;
            let edges = Vec::from_iter((1..n).map(|v| (name(parents[v]), name(v))));
            let build = if n % 2 == 0 { Graph::directed } else { Graph::undirected };
            let tree = build(n, &edges).lca(root);
            let plain = Lca::from_parents(&parents[1..]);
            for (u, v) in (0..n * n).map(|i| (i / n, i % n)) {
                let (mut a, mut b, mut steps) = (u, v, 0);
                while a != b {
                    (a, b, steps) = (a.min(b), parents[a.max(b)], steps + 1);
                }
                assert_eq!(tree.lca(name(u), name(v)), name(a));
                assert_eq!(plain.lca(u, v), a);
                assert_eq!(tree.dist(name(u), name(v)), steps);
            }
        }
    }

    #[test]
    fn a_long_path() {
        let graph = Graph::directed(LONG, &Vec::from_iter((1..LONG).map(|v| (v - 1, v))));
        let tree = Lca::new(&graph, 0);
        assert_eq!((tree.lca(LONG - 1, 7), tree.depth(LONG - 1)), (7, LONG - 1));
    }

    #[test]
    fn misuse_is_named() {
        let path = Graph::directed(2, &[(0, 1)]);
        assert_panics("no path leads from 1 to 0", || Lca::new(&path, 1));
        assert_panics("vertex 2 is not in 0..2", || Lca::new(&path, 2));
        assert_panics("vertex 2 is not in 0..2", || Lca::new(&path, 0).lca(0, 2));
        let triangle = Graph::undirected(3, &[(0, 1), (1, 2), (2, 0)]);
        assert_panics("from 1 to 2 closes a cycle", || Lca::new(&triangle, 0));
        assert_panics("the parent 2 does not come before its child 2", || {
            Lca::from_parents(&[0, 2])
        });
    }
}
