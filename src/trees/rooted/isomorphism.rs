use super::tree::RootedTree;
use crate::structures::FastMap;

impl RootedTree {
    /// The number of shapes among the subtrees, and each vertex's own: two are equal exactly if the
    /// subtrees are isomorphic. To compare two trees, hang both from one new root. O(n log n).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let (count, shapes) = RootedTree::from_parents(&[0, 0, 1, 2]).subtree_shapes();
    /// assert_eq!((count, shapes), (3, vec![2, 1, 1, 0, 0]));
    /// ```
    pub fn subtree_shapes(&self) -> (usize, Vec<usize>) {
        // A shape is the sorted list of its children's shapes, and so a node of a trie of those. One
        // step takes all the children that are alike.
        let mut trie = Trie { nodes: vec![Node::default()], later_steps: FastMap::default() };
        let mut count = 0;
        let mut numbers = Vec::with_capacity(self.len());
        // The vertices whose parents are still to come, as (depth, shape).
        let mut waiting: Vec<(u32, u32)> = Vec::new();
        // Vertices are looked up in loops of their own, where the waits for memory overlap.
        let depths: Vec<_> = self.preorder.iter().map(|&v| self.places[v].depth).collect();
        for &depth in depths.iter().rev() {
            let first = waiting.iter().rposition(|child| child.0 <= depth).map_or(0, |i| i + 1);
            waiting[first..].sort_unstable_by_key(|child| child.1);
            let mut node = 0;
            while let Some(&(_, shape)) = waiting[first..].last() {
                let alike =
                    waiting[first..].iter().rev().take_while(|child| child.1 == shape).count();
                node = trie.step((node, alike as u32), shape);
                waiting.truncate(waiting.len() - alike);
            }
            let number = *trie.nodes[node as usize].number.get_or_insert(count);
            count += u32::from(number == count);
            numbers.push(number);
            waiting.push((depth, node));
        }
        let mut shapes = vec![0; self.len()];
        self.preorder
            .iter()
            .rev()
            .zip(numbers)
            .for_each(|(&v, number)| shapes[v] = number as usize);
        (count as usize, shapes)
    }
}

// The node that a step leaves, and the number of children that it takes.
type Start = (u32, u32);

#[derive(Clone, Copy, Default)]
struct Node {
    // Its number, if a subtree has this shape.
    number: Option<u32>,
    // The first step that had this shape for its letter, as (from, to). Large shapes seldom have a
    // second, so they stay out of the hash table.
    first_step: (Start, u32),
}

struct Trie {
    nodes: Vec<Node>,
    later_steps: FastMap<(Start, u32), u32>,
}

impl Trie {
    fn step(&mut self, from: Start, letter: u32) -> u32 {
        let fresh = self.nodes.len() as u32;
        let first = &mut self.nodes[letter as usize].first_step;
        if first.1 == 0 {
            *first = (from, fresh);
        }
        let to = if first.0 == from {
            first.1
        } else {
            *self.later_steps.entry((from, letter)).or_insert(fresh)
        };
        if to == fresh {
            self.nodes.push(Node::default());
        }
        to
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::trees::testing::samples;

    fn brackets(tree: &RootedTree, v: usize) -> String {
        let mut children = Vec::from_iter(tree.children(v).map(|child| brackets(tree, child)));
        children.sort();
        format!("({})", children.concat())
    }

    #[test]
    fn matches_comparing_sorted_brackets() {
        for sample in samples() {
            let (count, shapes) = sample.tree.subtree_shapes();
            let words = Vec::from_iter((0..sample.n).map(|v| brackets(&sample.tree, v)));
            assert!(
                sample.pairs().all(|(u, v)| (shapes[u] == shapes[v]) == (words[u] == words[v]))
            );
            assert!(BTreeSet::from_iter(shapes).into_iter().eq(0..count));
        }
    }
}
