use super::edges::{EdgePool, Edges};
use crate::structures::bounds::check_index;
use std::iter::FromIterator;

/// The different palindromes in a text of under 2²⁴ bytes, a node for each: an eertree. Building
/// takes O(n). The nodes are numbered as they first end, from 0 for the empty palindrome, so each
/// follows its parent and its link. A call on a node takes O(1), and panics if it is out of range.
///
/// ```
/// # use goishi::contest::*;
/// let mut tree = PalindromicTree::new("abab");
/// let ababa = tree.push(b'a');
/// assert_eq!((tree.node_count() - 1, tree.length(ababa)), (5, 5));
/// assert_eq!(tree.occurrences()[tree.link(ababa).unwrap()], 2);
/// ```
#[derive(Clone, Debug)]
pub struct PalindromicTree {
    text: Vec<u8>,
    nodes: Vec<Node>,
    // The edges to the palindromes of one letter, which have no parent.
    singles: Edges,
    pool: EdgePool,
    // The node of the longest palindrome that ends the text.
    last: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    // From here by a letter on each side.
    edges: Edges,
    length: u32,
    link: u32,
    parent: u32,
    first_end: u32,
    // How many prefixes have this as their longest palindromic suffix.
    prefixes: u32,
}

impl PalindromicTree {
    /// The tree of `text`.
    #[track_caller]
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let mut tree = PalindromicTree {
            text: Vec::new(),
            nodes: vec![Node { prefixes: 1, ..Node::default() }],
            singles: Edges::default(),
            pool: EdgePool::default(),
            last: 0,
        };
        for &letter in text.as_ref() {
            tree.push(letter);
        }
        tree
    }

    /// Appends `letter` to the text, in amortised O(1). Returns the node of the longest palindrome
    /// that ends there.
    #[track_caller]
    pub fn push(&mut self, letter: u8) -> usize {
        let parent = self.longest_after(Some(self.last), letter);
        self.last = match self.pool.get(self.edges(parent), letter) {
            Some(node) => node,
            None => self.add(parent, letter),
        };
        self.nodes[self.last].prefixes += 1;
        self.text.push(letter);
        self.last
    }

    #[track_caller]
    fn add(&mut self, parent: Option<usize>, letter: u8) -> usize {
        let mut new = Node { length: 1, first_end: self.text.len() as u32 + 1, ..Node::default() };
        if let Some(parent) = parent {
            let inside_link = self.longest_after(self.link(parent), letter);
            new.link = self.pool.get(self.edges(inside_link), letter).unwrap_or(0) as u32;
            new.length = self.nodes[parent].length + 2;
            new.parent = parent as u32;
        }
        let node = self.nodes.len();
        self.nodes.push(new);
        let edges = match parent {
            Some(parent) => &mut self.nodes[parent].edges,
            None => &mut self.singles,
        };
        self.pool.set(edges, letter, node);
        node
    }

    /// Of the palindromes that end the text, from `node` on, the longest that follows `letter`.
    #[inline]
    fn longest_after(&self, node: Option<usize>, letter: u8) -> Option<usize> {
        let mut node = node?;
        while self.text[..self.text.len() - self.length(node)].last() != Some(&letter) {
            node = self.link(node)?;
        }
        Some(node)
    }

    fn edges(&self, node: Option<usize>) -> Edges {
        node.map_or(self.singles, |node| self.nodes[node].edges)
    }

    /// The number of nodes: one more than there are palindromes.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The number of letters of `node`.
    #[inline]
    #[track_caller]
    pub fn length(&self, node: usize) -> usize {
        self.node(node).length as usize
    }

    /// The node without the first and the last letter, if `node` has two or more.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        Some(self.node(node).parent as usize).filter(|_| self.length(node) > 1)
    }

    /// The node of the longest proper suffix that is a palindrome, unless `node` is the empty one.
    #[inline]
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        Some(self.node(node).link as usize).filter(|_| node > 0)
    }

    /// The excluded end of the first occurrence of `node`.
    #[track_caller]
    pub fn first_end(&self, node: usize) -> usize {
        self.node(node).first_end as usize
    }

    /// For each node, the number of places where it occurs. O(n).
    pub fn occurrences(&self) -> Vec<usize> {
        let mut counts: Vec<_> = self.nodes.iter().map(|node| node.prefixes as usize).collect();
        for node in (1..counts.len()).rev() {
            counts[self.nodes[node].link as usize] += counts[node];
        }
        counts
    }

    #[inline]
    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        check_index(node, self.nodes.len());
        &self.nodes[node]
    }
}

impl FromIterator<u8> for PalindromicTree {
    fn from_iter<I: IntoIterator<Item = u8>>(text: I) -> Self {
        Self::new(Vec::from_iter(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use std::collections::BTreeMap;

    #[test]
    fn agrees_with_trying_every_substring() {
        let is_palindrome = |part: &&[u8]| part.iter().eq(part.iter().rev());
        for text in crate::strings::sample_texts().iter().filter(|text| text.len() < 30) {
            let mut counts = BTreeMap::new();
            let parts =
                (0..=text.len()).flat_map(|end| (0..=end).map(move |start| &text[start..end]));
            parts.filter(is_palindrome).for_each(|part| *counts.entry(part).or_insert(0) += 1);
            let tree = PalindromicTree::new(text);
            let spell =
                |node| &text[tree.first_end(node) - tree.length(node)..tree.first_end(node)];
            let nodes = 0..tree.node_count();
            assert_eq!(counts.len(), nodes.len());
            assert_eq!(counts, nodes.clone().map(spell).zip(tree.occurrences()).collect());
            for node in nodes.skip(1) {
                let word = spell(node);
                let suffix = (1..=word.len()).map(|start| &word[start..]).find(is_palindrome);
                assert_eq!(tree.link(node).map(spell), suffix);
                assert_eq!(tree.parent(node).map(spell), word.get(1..word.len() - 1));
            }
        }
        assert_panics("index 2 is outside 0..2", || PalindromicTree::new("a").link(2));
    }
}
