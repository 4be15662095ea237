use super::by_depth::sort_by_depth;
use super::edges::{EdgePool, Edges};
use crate::structures::bounds::check_index;
use std::iter::FromIterator;

/// The least automaton of the substrings of a text, of under 2²³ bytes. Building takes O(n). A node
/// stands for the substrings that end at one set of places; there are at most 2n, and 0 is the
/// empty string's. A call on a node takes O(1), and panics if it is out of range.
///
/// ```
/// # use goishi::contest::*;
/// let automaton = SuffixAutomaton::new("banana");
/// assert_eq!(automaton.distinct_substrings(), 15);
/// assert_eq!(automaton.occurrences()[automaton.find("ana").unwrap()], 2);
/// ```
#[derive(Clone, Debug)]
pub struct SuffixAutomaton {
    nodes: Vec<Node>,
    pool: EdgePool,
    // The node of the whole text.
    last: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    edges: Edges,
    link: u32,
    longest: u32,
    first_end: u32,
}

impl SuffixAutomaton {
    /// The automaton of `text`.
    #[track_caller]
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let mut nodes = Vec::with_capacity(2 * text.as_ref().len() + 1);
        nodes.push(Node::default());
        let mut automaton = SuffixAutomaton { nodes, pool: EdgePool::default(), last: 0 };
        for &letter in text.as_ref() {
            automaton.push(letter);
        }
        automaton
    }

    /// Appends `letter` to the text, in amortised O(1). Returns the node of the whole text.
    #[track_caller]
    pub fn push(&mut self, letter: u8) -> usize {
        let whole = self.nodes.len();
        let len = self.nodes[self.last].longest + 1;
        self.nodes.push(Node { longest: len, first_end: len, ..Node::default() });
        let mut suffix = Some(std::mem::replace(&mut self.last, whole));
        while let Some(node) = suffix {
            if let Some(target) = self.next(node, letter) {
                self.nodes[whole].link = self.split(node, letter, target) as u32;
                break;
            }
            self.pool.set(&mut self.nodes[node].edges, letter, whole);
            suffix = self.link(node);
        }
        whole
    }

    /// The node whose longest string is that of `source` and then `letter`. If `target`, where that
    /// string is now, has longer ones, it gives the shorter ones to a new node.
    #[track_caller]
    fn split(&mut self, source: usize, letter: u8, target: usize) -> usize {
        let longest = self.nodes[source].longest + 1;
        let old = self.nodes[target];
        if old.longest == longest {
            return target;
        }
        let new = self.nodes.len();
        self.nodes.push(Node { edges: self.pool.duplicate(old.edges), longest, ..old });
        self.nodes[target].link = new as u32;
        let mut suffix = Some(source);
        while let Some(node) = suffix.filter(|&node| self.next(node, letter) == Some(target)) {
            self.pool.set(&mut self.nodes[node].edges, letter, new);
            suffix = self.link(node);
        }
        new
    }

    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The node that `letter` leads to from `node`.
    #[inline]
    #[track_caller]
    pub fn next(&self, node: usize, letter: u8) -> Option<usize> {
        self.pool.get(self.node(node).edges, letter)
    }

    /// The letters out of `node`, ascending, with their nodes.
    #[track_caller]
    pub fn edges(&self, node: usize) -> Vec<(u8, usize)> {
        self.pool.list(self.node(node).edges)
    }

    /// The node of the longest suffix that ends at more places, unless `node` is the root.
    #[inline]
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        Some(self.node(node).link as usize).filter(|_| node > 0)
    }

    /// The length of the longest string of `node`. Its others are the suffixes of that one which
    /// are longer than its link's.
    #[inline]
    #[track_caller]
    pub fn longest(&self, node: usize) -> usize {
        self.node(node).longest as usize
    }

    /// The excluded end of the first occurrence of the strings of `node`.
    #[track_caller]
    pub fn first_end(&self, node: usize) -> usize {
        self.node(node).first_end as usize
    }

    /// The node of `pattern`, if it is a substring. O(pattern).
    pub fn find(&self, pattern: impl AsRef<[u8]>) -> Option<usize> {
        pattern.as_ref().iter().try_fold(0, |node, &letter| self.next(node, letter))
    }

    /// The nodes by ascending [`longest`](Self::longest): edges lead forward, and links back. O(n).
    pub fn by_length(&self) -> Vec<usize> {
        let lengths: Vec<_> = self.nodes.iter().map(|node| node.longest).collect();
        sort_by_depth(&lengths).iter().map(|&node| node as usize).collect()
    }

    /// For each node, the number of places where its strings occur. O(n).
    pub fn occurrences(&self) -> Vec<usize> {
        // A place counts first for the prefix that ends there.
        let is_prefix = |node: &Node| (node.longest == node.first_end) as usize;
        let mut counts: Vec<_> = self.nodes.iter().map(is_prefix).collect();
        for &node in self.by_length()[1..].iter().rev() {
            counts[self.nodes[node].link as usize] += counts[node];
        }
        counts
    }

    /// The number of different substrings, without the empty one. O(n).
    pub fn distinct_substrings(&self) -> u64 {
        let strings = |node: &Node| node.longest - self.nodes[node.link as usize].longest;
        self.nodes.iter().map(|node| u64::from(strings(node))).sum()
    }

    #[inline]
    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        check_index(node, self.nodes.len());
        &self.nodes[node]
    }
}

impl FromIterator<u8> for SuffixAutomaton {
    fn from_iter<I: IntoIterator<Item = u8>>(text: I) -> Self {
        Self::new(Vec::from_iter(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::strings::sample_texts;
    use std::collections::{BTreeMap, BTreeSet};

    #[test]
    fn agrees_with_listing_the_substrings() {
        for text in sample_texts().into_iter().filter(|text| text.len() < 25) {
            let mut ends = BTreeMap::<_, Vec<_>>::new();
            for end in 0..=text.len() {
                (0..=end).for_each(|start| ends.entry(&text[start..end]).or_default().push(end));
            }
            let automaton: SuffixAutomaton = text.iter().copied().collect();
            assert_eq!(automaton.distinct_substrings() as usize, ends.len() - 1);
            assert_eq!(automaton.node_count(), BTreeSet::from_iter(ends.values()).len());
            let occurrences = automaton.occurrences();
            for (part, places) in &ends {
                let node = automaton.find(part).unwrap();
                assert_eq!(
                    (occurrences[node], automaton.first_end(node)),
                    (places.len(), places[0])
                );
                for (letter, _) in automaton.edges(node) {
                    assert!(ends.contains_key(&[part, &[letter][..]].concat()[..]));
                }
            }
        }
    }

    #[test]
    fn refuses_a_node_out_of_range() {
        assert_panics("index 2 is outside 0..2", || SuffixAutomaton::new("a").link(2));
    }
}
