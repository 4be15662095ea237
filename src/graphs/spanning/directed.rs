//! Edmonds's method as Tarjan arranged it. Every vertex takes its lightest entering edge. Where
//! those close a cycle it becomes one new vertex, entered at the cost of the edge that is replaced.

use super::kruskal::SpanningTree;
use crate::graphs::graph::{Graph, check_vertex};
use crate::numbers::Integer;

const NONE: u32 = u32::MAX;

impl<W: Integer> Graph<W> {
    /// A lightest set of edges along which `root` reaches every vertex, if it can. They enter the
    /// other vertices in increasing order. Weights may be negative. O(n + m log m).
    ///
    /// Panics if the graph is undirected, `root` is no vertex, or the total or a difference of two
    /// weights overflows.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::directed(3, &[(0, 1, 9), (0, 2, 5), (2, 1, 2), (1, 2, 1)]);
    /// let tree = graph.directed_spanning_tree(0).unwrap();
    /// assert_eq!((tree.weight, tree.edges), (7, vec![2, 1]));
    /// ```
    #[track_caller]
    pub fn directed_spanning_tree(&self, root: usize) -> Option<SpanningTree<W>> {
        assert!(self.is_directed(), "the graph is undirected: use `minimum_spanning_tree`");
        check_vertex(root, self.len());
        let weights = self.all_edges().map(|edge| edge.2);
        let range = weights.clone().max().zip(weights.min());
        let fits = range.map_or(true, |(most, least)| most.try_sub(least).is_some());
        assert!(fits, "a difference of two weights overflows");
        let parts = self.contract(root)?;
        // From the outside in, a part's edge replaces those of the parts within it that it enters.
        let mut entries = vec![0; self.len()];
        let mut is_entered = vec![false; parts.len()];
        is_entered[root] = true;
        for (part, edge) in parts.iter().map(|part| part.heap as usize).enumerate().rev() {
            if !is_entered[part] {
                let mut inner = self.get_edge(edge).1;
                entries[inner] = edge;
                while inner != part {
                    is_entered[inner] = true;
                    inner = parts[inner].outer as usize;
                }
            }
        }
        entries.remove(root);
        Some(self.forest_of(entries.into_iter()))
    }

    // The vertices and then the cycles, each with the edge that it took on top of its heap.
    fn contract(&self, root: usize) -> Option<Vec<Part>> {
        let mut parts: Vec<_> = (0..self.len()).map(|v| Part::new(v, NONE)).collect();
        let alone = |(from, _, key)| Entry { key, from: from as u32, child: NONE, sibling: NONE };
        let mut heaps = Heaps(self.all_edges().map(alone).collect());
        for (edge, (_, to, _)) in self.all_edges().enumerate() {
            parts[to].heap = heaps.meld(parts[to].heap, edge as u32);
        }
        parts[root].walk = self.len() as u32;
        let mut path = Vec::new();
        for start in 0..self.len() {
            // Walks against the chosen edges until it meets the root or an earlier walk.
            let mut part = leader(&mut parts, start);
            path.clear();
            while parts[part].walk == NONE || parts[part].walk == start as u32 {
                if parts[part].walk != NONE {
                    let cycle = parts.len();
                    let mut heap = NONE;
                    while parts[part].outer == NONE {
                        let member: &mut Part = &mut parts[path.pop().unwrap_or(part)];
                        member.outer = cycle as u32;
                        member.link = cycle as u32;
                        let rest = heaps.pop(member.heap);
                        heap = heaps.meld(heap, rest);
                    }
                    parts.push(Part::new(cycle, heap));
                    part = cycle;
                }
                parts[part].walk = start as u32;
                path.push(part);
                part = loop {
                    let from = heaps.0.get(parts[part].heap as usize)?.from;
                    match leader(&mut parts, from as usize) {
                        source if source != part => break source,
                        _ => parts[part].heap = heaps.pop(parts[part].heap),
                    }
                };
            }
        }
        Some(parts)
    }
}

// A vertex, or a cycle of parts.
struct Part {
    heap: u32,
    // The cycle that it lies on, and a shortcut towards the outermost.
    outer: u32,
    link: u32,
    // The start of the walk that reached it.
    walk: u32,
}

impl Part {
    fn new(index: usize, heap: u32) -> Self {
        Part { heap, outer: NONE, link: index as u32, walk: NONE }
    }
}

fn leader(parts: &mut [Part], mut part: usize) -> usize {
    while parts[part].link as usize != part {
        parts[part].link = parts[parts[part].link as usize].link;
        part = parts[part].link as usize;
    }
    part
}

// Pairing heaps of edges. A key counts from its parent's, so removing the top also subtracts its
// weight from all the others.
struct Heaps<W>(Vec<Entry<W>>);

struct Entry<W> {
    key: W,
    from: u32,
    child: u32,
    sibling: u32,
}

impl<W: Integer> Heaps<W> {
    fn meld(&mut self, a: u32, b: u32) -> u32 {
        if a == NONE || b == NONE {
            return a.min(b);
        }
        let entries = &mut self.0;
        let (top, below) =
            if entries[b as usize].key < entries[a as usize].key { (b, a) } else { (a, b) };
        let key = entries[top as usize].key;
        entries[below as usize].key -= key;
        entries[below as usize].sibling =
            std::mem::replace(&mut entries[top as usize].child, below);
        top
    }

    // Melds the children of `top` in pairs, and then the pairs from last to first.
    fn pop(&mut self, top: u32) -> u32 {
        let after = |heaps: &Self, i: u32| heaps.0.get(i as usize).map_or(NONE, |e| e.sibling);
        let mut first = self.0[top as usize].child;
        let mut pairs = NONE;
        while first != NONE {
            let second = after(self, first);
            let next = after(self, second);
            let pair = self.meld(first, second);
            self.0[pair as usize].sibling = std::mem::replace(&mut pairs, pair);
            first = next;
        }
        let mut heap = NONE;
        while pairs != NONE {
            let next = after(self, pairs);
            heap = self.meld(heap, pairs);
            pairs = next;
        }
        heap
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{LONG, long_path, random_graphs};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_growing_every_set_of_vertices() {
        for (n, mut edges) in random_graphs(300, 7, 28) {
            edges.iter_mut().zip(0..).for_each(|(edge, i)| edge.2 += i % 3 * 5 - 7);
            let root = n / 2;
            let mut least = vec![None; 1 << n];
            least[1 << root] = Some(0);
            for set in 0..1 << n {
                let Some(total) = least[set] else { continue };
                for &(_, v, w) in edges.iter().filter(|e| set >> e.0 & !set >> e.1 & 1 == 1) {
                    let best = least[set | 1 << v].get_or_insert(i64::MAX);
                    *best = (total + w).min(*best);
                }
            }
            let tree = Graph::directed(n, &edges).directed_spanning_tree(root);
            assert_eq!(tree.as_ref().map(|tree| tree.weight), least[(1 << n) - 1]);
            let Some(tree) = tree else { continue };
            let chosen = Vec::from_iter(tree.edges.iter().map(|&i| edges[i]));
            assert!(chosen.iter().map(|edge| edge.1).eq((0..n).filter(|&v| v != root)));
            assert_eq!(Graph::directed(n, &chosen).bfs(root).order().len(), n);
        }
        let wide = Graph::directed(2, &[(0, 1, 100i8), (1, 0, -100)]);
        assert_panics("difference of two weights", || wide.directed_spanning_tree(0));
    }

    #[test]
    fn deeply_nested_cycles() {
        let edges = Vec::from_iter(long_path().iter().flat_map(|&(u, v)| [(u, v, 1), (v, u, 0)]));
        let tree = Graph::directed(LONG, &edges).directed_spanning_tree(0);
        assert_eq!(tree.unwrap().weight, LONG - 1);
    }
}
