//! Roots a tree by removing leaves until only the root is left. That needs no lists of neighbours:
//! each vertex keeps the xor of its neighbours and of its edges, and a leaf has just one of each.

use crate::graphs::graph::check_vertex;

// How a vertex hangs in the tree.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) parent: u32,
    pub(crate) edge: u32,
    pub(crate) size: u32,
    // The size of its largest child's subtree.
    pub(crate) heaviest: u32,
}

pub(crate) struct Peeled {
    pub(crate) links: Vec<Link>,
    // The vertices but the root, each before its parent.
    pub(crate) upward: Vec<u32>,
}

#[track_caller]
pub(crate) fn peel<W>(
    n: usize,
    edges: impl ExactSizeIterator<Item = (usize, usize, W)>,
    root: usize,
) -> Peeled {
    check_vertex(root, n);
    assert!(edges.len() + 1 == n, "not a tree: {} vertices have {} edges", n, edges.len());
    let mut links = vec![Link { parent: 0, edge: 0, size: 1, heaviest: 0 }; n];
    let mut degrees = vec![0u32; n];
    // A loop that is never removed keeps the root from becoming a leaf.
    degrees[root] = 2;
    for (i, (u, v, _)) in edges.enumerate() {
        for (from, to) in [(u, v), (v, u)] {
            degrees[from] += 1;
            links[from].parent ^= to as u32;
            links[from].edge ^= i as u32;
        }
    }
    let mut upward: Vec<_> = (0..n as u32).filter(|&v| degrees[v as usize] == 1).collect();
    for done in 0..n - 1 {
        let leaf = upward.get(done).filter(|&&leaf| degrees[leaf as usize] == 1);
        let leaf = *leaf.expect("not a tree: the edges close a cycle");
        let Link { parent, edge, size, .. } = links[leaf as usize];
        let above = &mut links[parent as usize];
        above.parent ^= leaf;
        above.edge ^= edge;
        above.size += size;
        above.heaviest = above.heaviest.max(size);
        degrees[parent as usize] -= 1;
        if degrees[parent as usize] == 1 {
            upward.push(parent);
        }
    }
    Peeled { links, upward }
}

// `peel` for root 0, where `parents[i]` is the parent of `i + 1` and at most `i`.
pub(crate) fn peel_downward(parents: &[usize]) -> Peeled {
    let link = |parent: usize, edge| Link { parent: parent as u32, edge, size: 1, heaviest: 0 };
    let below = parents.iter().zip(0..).map(|(&parent, edge)| link(parent, edge));
    let mut links: Vec<_> = std::iter::once(link(0, 0)).chain(below).collect();
    for (i, &parent) in parents.iter().enumerate().rev() {
        let size = links[i + 1].size;
        links[parent].size += size;
        links[parent].heaviest = links[parent].heaviest.max(size);
    }
    Peeled { upward: (1..links.len() as u32).rev().collect(), links }
}

#[cfg(test)]
mod tests {
    use crate::graphs::Graph;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn only_a_tree_is_peeled_whole() {
        let mut rng = Rng::new(1);
        for n in (0..500).map(|round| 2 + round % 6) {
            let edges = Vec::from_iter((1..n).map(|_| (rng.below(n), rng.below(n))));
            let graph = Graph::undirected(n, &edges);
            let root = rng.below(n);
            if graph.bfs(0).order().len() == n {
                assert_eq!(graph.rooted(root).size(root), n);
            } else {
                assert_panics("the edges close a cycle", || graph.rooted(root));
            }
        }
    }
}
