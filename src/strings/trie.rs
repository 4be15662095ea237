use super::edges::{EdgePool, Edges};
use crate::structures::bounds::check_index;
use std::fmt::{self, Debug};
use std::iter::FromIterator;

/// A multiset of words of any bytes, as the tree of their prefixes. The nodes, at most 2²⁴, are
/// numbered as they are made, from 0 for the empty prefix, so data of your own fits in a vector.
/// A call takes O(1) for each letter, and panics on a node out of range.
///
/// ```
/// # use goishi::contest::*;
/// let mut trie: Trie = ["tea", "ten"].into_iter().collect();
/// let te = trie.insert("te");
/// assert_eq!((trie.count("te"), trie.count_with_prefix("te")), (1, 3));
/// assert_eq!(trie.child(te, b'n'), trie.find("ten"));
/// ```
#[derive(Clone)]
pub struct Trie {
    nodes: Vec<Node>,
    pool: EdgePool,
}

#[derive(Clone, Copy, Default)]
struct Node {
    edges: Edges,
    parent: u32,
    letter: u8,
    words_at: u32,
    words_below: u32,
}

impl Trie {
    /// No words.
    pub fn new() -> Self {
        Trie { nodes: vec![Node::default()], pool: EdgePool::default() }
    }

    /// The number of words. O(1).
    pub fn len(&self) -> usize {
        self.words_below(0)
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a copy of `word`, and returns its node.
    #[track_caller]
    pub fn insert(&mut self, word: impl AsRef<[u8]>) -> usize {
        let mut node = 0;
        self.nodes[0].words_below += 1;
        for &letter in word.as_ref() {
            node = match self.child(node, letter) {
                Some(child) => child,
                None => {
                    let child = self.nodes.len();
                    self.pool.set(&mut self.nodes[node].edges, letter, child);
                    self.nodes.push(Node { parent: node as u32, letter, ..Node::default() });
                    child
                }
            };
            self.nodes[node].words_below += 1;
        }
        self.nodes[node].words_at += 1;
        node
    }

    /// Removes a copy of `word`, but no node. Returns whether there was one.
    pub fn remove(&mut self, word: impl AsRef<[u8]>) -> bool {
        let end = match self.find(word) {
            Some(node) if self.words_at(node) > 0 => node,
            _ => return false,
        };
        self.nodes[end].words_at -= 1;
        let mut next = Some(end);
        while let Some(node) = next {
            self.nodes[node].words_below -= 1;
            next = self.parent(node);
        }
        true
    }

    /// The node of `prefix`.
    pub fn find(&self, prefix: impl AsRef<[u8]>) -> Option<usize> {
        prefix.as_ref().iter().try_fold(0, |node, &letter| self.child(node, letter))
    }

    /// The number of copies of `word`.
    pub fn count(&self, word: impl AsRef<[u8]>) -> usize {
        self.find(word).map_or(0, |node| self.words_at(node))
    }

    /// The number of words that start with `prefix`.
    pub fn count_with_prefix(&self, prefix: impl AsRef<[u8]>) -> usize {
        self.find(prefix).map_or(0, |node| self.words_below(node))
    }

    /// The node that `letter` leads to from `node`.
    #[inline]
    #[track_caller]
    pub fn child(&self, node: usize, letter: u8) -> Option<usize> {
        self.pool.get(self.node(node).edges, letter)
    }

    /// The letters out of `node`, ascending, with their nodes.
    #[track_caller]
    pub fn children(&self, node: usize) -> Vec<(u8, usize)> {
        self.pool.list(self.node(node).edges)
    }

    /// The node with one letter less, unless `node` is the root.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        Some(self.node(node).parent as usize).filter(|_| node > 0)
    }

    /// The last letter of `node`, unless it is the root.
    #[track_caller]
    pub fn letter(&self, node: usize) -> Option<u8> {
        Some(self.node(node).letter).filter(|_| node > 0)
    }

    /// The number of words that end at `node`.
    #[track_caller]
    pub fn words_at(&self, node: usize) -> usize {
        self.node(node).words_at as usize
    }

    /// The number of words that end at `node` or below it.
    #[track_caller]
    pub fn words_below(&self, node: usize) -> usize {
        self.node(node).words_below as usize
    }

    /// The letters from the root to `node`.
    #[track_caller]
    pub fn spell(&self, mut node: usize) -> Vec<u8> {
        let mut letters = Vec::new();
        while let Some(parent) = self.parent(node) {
            letters.push(self.nodes[node].letter);
            node = parent;
        }
        letters.reverse();
        letters
    }

    #[inline]
    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        check_index(node, self.nodes.len());
        &self.nodes[node]
    }
}

impl Default for Trie {
    fn default() -> Self {
        Self::new()
    }
}

impl<W: AsRef<[u8]>> FromIterator<W> for Trie {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        let mut trie = Self::new();
        for word in words {
            trie.insert(word);
        }
        trie
    }
}

/// Shows each word with its count, in the order of their nodes.
impl Debug for Trie {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut map = out.debug_map();
        for node in (0..self.node_count()).filter(|&node| self.words_at(node) > 0) {
            map.entry(&String::from_utf8_lossy(&self.spell(node)), &self.words_at(node));
        }
        map.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn agrees_with_a_list_of_words() {
        let mut rng = Rng::new(1);
        let mut trie = Trie::new();
        let mut words = Vec::new();
        let mut prefixes = vec![vec![]];
        for _ in 0..600 {
            let word: Vec<u8> = (0..rng.below(5)).map(|_| *rng.choose(&[0, 97, 128])).collect();
            let longer = words.iter().filter(|other: &&Vec<u8>| other.starts_with(&word));
            assert_eq!(trie.count_with_prefix(&word), longer.clone().count());
            assert_eq!(trie.count(&word), longer.filter(|other| **other == word).count());
            if rng.below(2) == 0 {
                let index = words.iter().position(|other| *other == word);
                assert_eq!(trie.remove(&word), index.map(|index| words.remove(index)).is_some());
                continue;
            }
            for len in 1..=word.len() {
                if !prefixes.contains(&word[..len].to_vec()) {
                    prefixes.push(word[..len].to_vec());
                }
            }
            assert_eq!(prefixes[trie.insert(&word)], word);
            words.push(word);
        }
        assert_eq!(trie.node_count(), prefixes.len());
        for (node, prefix) in prefixes.iter().enumerate() {
            assert_eq!(trie.spell(node), *prefix);
            assert_eq!(trie.letter(node), prefix.last().copied());
            assert_eq!(
                trie.parent(node),
                prefix.split_last().and_then(|(_, rest)| trie.find(rest))
            );
            let children = (0..=255).filter_map(|letter| Some((letter, trie.child(node, letter)?)));
            assert_eq!(trie.children(node), Vec::from_iter(children));
        }
    }

    #[test]
    fn shows_its_words() {
        assert_eq!(format!("{:?}", Trie::from_iter(["ab", "b", "ab"])), r#"{"ab": 2, "b": 1}"#);
    }

    #[test]
    fn refuses_a_node_out_of_range() {
        assert_panics("index 1 is outside 0..1", || Trie::new().child(1, b'a'));
    }
}
