//! Edmonds's method. From each single vertex it grows a tree whose edges alternate between free and
//! matched, until it meets another single one. An odd cycle, a blossom, shrinks into its base.

use crate::graphs::graph::Graph;
use crate::graphs::groups::Groups;

const NONE: usize = usize::MAX;

impl<W: Copy> Graph<W> {
    /// As many edges as can be of which no two share an end, as increasing pairs `(u, v)` with
    /// `u < v`. O(n³ + nm) at worst, and far less on most graphs. Panics if the graph is directed.
    /// For two known sides, [`bipartite_matching`](crate::graphs::bipartite_matching) is faster.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (1, 3)]);
    /// assert_eq!(graph.maximum_matching(), [(0, 2), (1, 3)]);
    /// ```
    #[track_caller]
    pub fn maximum_matching(&self) -> Vec<(usize, usize)> {
        self.check_undirected();
        let n = self.len();
        let mut mates = vec![NONE; n];
        for (u, v, _) in self.all_edges() {
            if u != v && mates[u] == NONE && mates[v] == NONE {
                mates[u] = v;
                mates[v] = u;
            }
        }
        let lists = self.lists(|to, _, _| to);
        let nodes = (0..n).map(Node::unseen).collect();
        let mut search = Search { mates, nodes, outer: Vec::new(), inner: Vec::new(), clock: 0 };
        for root in 0..n {
            if search.mates[root] == NONE {
                search.grow(root, &lists);
            }
        }
        search.mates.into_iter().enumerate().filter(|&(u, v)| u < v && v != NONE).collect()
    }
}

// Outer vertices are an even number of edges from the root, or in a blossom.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Unseen,
    Inner,
    Outer,
}

struct Node {
    side: Side,
    // The other end of the free edge on its way to the root.
    via: usize,
    // Leads towards the base of its blossom.
    link: usize,
    // When `fork` last passed it.
    stamp: u64,
}

impl Node {
    fn unseen(v: usize) -> Self {
        Node { side: Side::Unseen, via: NONE, link: v, stamp: 0 }
    }
}

struct Search {
    mates: Vec<usize>,
    nodes: Vec<Node>,
    outer: Vec<usize>,
    inner: Vec<usize>,
    clock: u64,
}

impl Search {
    // A tree that finds nothing keeps its marks, as no later path can pass through it.
    fn grow(&mut self, root: usize, lists: &Groups<u32>) {
        self.inner.clear();
        self.outer.clear();
        self.make_outer(root);
        let mut done = 0;
        while let Some(&v) = self.outer.get(done) {
            done += 1;
            for to in lists[v].iter().map(|&to| to as usize) {
                let side = self.nodes[to].side;
                if side == Side::Unseen {
                    self.nodes[to].side = Side::Inner;
                    self.nodes[to].via = v;
                    self.inner.push(to);
                    match self.mates[to] {
                        NONE => return self.flip(to),
                        mate => self.make_outer(mate),
                    }
                } else if side == Side::Outer && self.base(v) != self.base(to) {
                    let base = self.fork(v, to);
                    self.shrink(v, to, base);
                    self.shrink(to, v, base);
                }
            }
        }
    }

    fn make_outer(&mut self, v: usize) {
        self.nodes[v].side = Side::Outer;
        self.outer.push(v);
    }

    fn base(&mut self, mut v: usize) -> usize {
        while self.nodes[v].link != v {
            self.nodes[v].link = self.nodes[self.nodes[v].link].link;
            v = self.nodes[v].link;
        }
        v
    }

    // The base at which the ways from two outer vertices to the root meet. They climb by turns.
    fn fork(&mut self, mut u: usize, mut v: usize) -> usize {
        self.clock += 1;
        loop {
            if u != NONE {
                u = self.base(u);
                if std::mem::replace(&mut self.nodes[u].stamp, self.clock) == self.clock {
                    return u;
                }
                u = self.nodes.get(self.mates[u]).map_or(NONE, |mate| mate.via);
            }
            std::mem::swap(&mut u, &mut v);
        }
    }

    // Adds the way from `v` up to `base` to the blossom, and shows it the way round by `across`.
    fn shrink(&mut self, mut v: usize, mut across: usize, base: usize) {
        while self.base(v) != base {
            let mate = self.mates[v];
            self.nodes[v].via = across;
            if self.nodes[mate].side == Side::Inner {
                self.make_outer(mate);
            }
            for member in [v, mate] {
                if self.nodes[member].link == member {
                    self.nodes[member].link = base;
                }
            }
            across = mate;
            v = self.nodes[mate].via;
        }
    }

    // Exchanges free and matched edges from `single` to the root, and forgets the tree.
    fn flip(&mut self, mut single: usize) {
        while single != NONE {
            let via = self.nodes[single].via;
            self.mates[single] = via;
            single = std::mem::replace(&mut self.mates[via], single);
        }
        for &v in self.inner.iter().chain(&self.outer) {
            self.nodes[v] = Node::unseen(v);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::graphs::testing::{LONG, long_path, random_graphs};

    fn most(graph: &Graph<i64>, left: u32, known: &mut HashMap<u32, usize>) -> usize {
        if let Some(&count) = known.get(&left) {
            return count;
        }
        let rest = left & (left - 1);
        let mut best = most(graph, rest, known);
        for to in graph.neighbours(left.trailing_zeros() as usize) {
            if rest >> to & 1 == 1 {
                best = best.max(1 + most(graph, rest ^ 1 << to, known));
            }
        }
        known.insert(left, best);
        best
    }

    #[test]
    fn matches_trying_every_partner() {
        for (n, edges) in random_graphs(500, 16, 28) {
            let graph = Graph::undirected(n, &edges);
            let pairs = graph.maximum_matching();
            assert_eq!(pairs.len(), most(&graph, (1 << n) - 1, &mut HashMap::from([(0, 0)])));
            assert!(pairs.iter().all(|&(u, v)| graph.neighbours(u).any(|to| to == v)));
            let ends = pairs.iter().fold(0u32, |ends, (u, v)| ends | 1 << u | 1 << v);
            assert_eq!(ends.count_ones() as usize, 2 * pairs.len());
        }
    }

    #[test]
    fn a_long_path_to_flip() {
        let edges = [&long_path()[1..], &[(0, 1)]].concat();
        assert_eq!(Graph::undirected(LONG, &edges).maximum_matching().len(), LONG / 2);
    }
}
