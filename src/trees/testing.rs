//! Random trees, and slow answers to compare with.

use std::sync::OnceLock;

use super::RootedTree;
use crate::graphs::Graph;
use crate::graphs::testing::{LONG, long_path};
use crate::random::Rng;

/// A tree with what it was made from.
pub(super) struct Sample {
    pub(super) n: usize,
    pub(super) edges: Vec<(usize, usize)>,
    pub(super) root: usize,
    pub(super) tree: RootedTree,
    // The vertices from each vertex to each other, by breadth-first search.
    paths: Vec<Vec<Vec<usize>>>,
}

impl Sample {
    pub(super) fn path(&self, u: usize, v: usize) -> &[usize] {
        &self.paths[u][v]
    }

    /// The vertex nearest the root on the path between `u` and `v`.
    pub(super) fn top(&self, u: usize, v: usize) -> usize {
        *self.path(u, v).iter().min_by_key(|&&w| self.path(self.root, w).len()).unwrap()
    }

    pub(super) fn edge(&self, u: usize, v: usize) -> usize {
        self.edges.iter().position(|&edge| edge == (u, v) || edge == (v, u)).unwrap()
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.n).flat_map(|u| (0..self.n).map(move |v| (u, v)))
    }
}

/// Seeded trees of 1 to 24 vertices, from paths to bushes, with shuffled names and edges.
pub(super) fn samples() -> &'static [Sample] {
    static SAMPLES: OnceLock<Vec<Sample>> = OnceLock::new();
    let mut rng = Rng::new(1);
    SAMPLES.get_or_init(|| (0..72).map(|round| sample(&mut rng, 1 + round / 3)).collect())
}

fn sample(rng: &mut Rng, n: usize) -> Sample {
    let reach = *rng.choose(&[1, 2, 4, n]);
    let names = rng.permutation(n);
    let mut edges = Vec::from_iter((1..n).map(|v| {
        let mut ends = [names[v], names[v.saturating_sub(1 + rng.below(reach))]];
        rng.shuffle(&mut ends);
        (ends[0], ends[1])
    }));
    rng.shuffle(&mut edges);
    let root = rng.below(n);
    let graph = Graph::undirected(n, &edges);
    let searches = (0..n).map(|u| graph.bfs(u));
    let paths = searches.map(|from| (0..n).map(|v| from.path(v).unwrap()).collect()).collect();
    Sample { n, tree: RootedTree::new(n, &edges, root), edges, root, paths }
}

/// A path of [`LONG`] vertices, hung from its end 0.
pub(super) fn long_tree() -> &'static RootedTree {
    static TREE: OnceLock<RootedTree> = OnceLock::new();
    TREE.get_or_init(|| RootedTree::new(LONG, long_path(), 0))
}
