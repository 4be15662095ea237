use super::Trie;
use super::by_depth::sort_by_depth;
use crate::structures::bounds::check_index;
use std::iter::FromIterator;
use std::ops::Range;

/// Finds many patterns in one pass over a text. Building takes O(their total length). Patterns are
/// numbered as given, and may repeat or be empty. The states are the nodes of their [`Trie`]: each
/// stands for the longest suffix of the text so far that starts a pattern. A call panics on a node
/// or a pattern out of range.
///
/// ```
/// # use goishi::contest::*;
/// let automaton = AhoCorasick::new(["he", "she", "e"]);
/// assert_eq!(automaton.count_each("shehe"), [2, 1, 2]);
/// assert_eq!(automaton.find_all("she"), [(1, 0..3), (0, 1..3), (2, 2..3)]);
/// ```
#[derive(Clone, Debug)]
pub struct AhoCorasick {
    trie: Trie,
    states: Vec<State>,
    patterns: Vec<Pattern>,
    by_depth: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct State {
    link: u32,
    // The patterns that end here form a chain, longest first.
    first_match: u32,
    match_count: u32,
}

#[derive(Clone, Copy, Debug)]
struct Pattern {
    node: u32,
    len: u32,
    next_match: u32,
}

const NONE: u32 = u32::MAX;

impl AhoCorasick {
    /// The automaton of `words`.
    #[track_caller]
    pub fn new<W: AsRef<[u8]>>(words: impl IntoIterator<Item = W>) -> Self {
        let mut trie = Trie::new();
        let mut patterns = Vec::new();
        for word in words {
            let len = word.as_ref().len() as u32;
            patterns.push(Pattern { node: trie.insert(word) as u32, len, next_match: NONE });
        }
        let mut depths = vec![0; trie.node_count()];
        for node in 1..depths.len() {
            depths[node] = trie.parent(node).map_or(0, |parent| depths[parent] + 1);
        }
        let by_depth = sort_by_depth(&depths);
        let mut states = vec![State { link: 0, first_match: NONE, match_count: 0 }; depths.len()];
        for (index, pattern) in patterns.iter_mut().enumerate().rev() {
            let state = &mut states[pattern.node as usize];
            pattern.next_match = std::mem::replace(&mut state.first_match, index as u32);
            state.match_count += 1;
        }
        let mut automaton = AhoCorasick { trie, states, patterns, by_depth: Vec::new() };
        by_depth[1..].iter().for_each(|&node| automaton.connect(node as usize));
        AhoCorasick { by_depth, ..automaton }
    }

    /// Finds the link of `node` and inherits its matches. Shallower nodes must be done.
    fn connect(&mut self, node: usize) {
        let link = match (self.trie.parent(node), self.trie.letter(node)) {
            (Some(parent), Some(letter)) if parent > 0 => self.next(self.link(parent), letter),
            _ => 0,
        };
        let inherited = self.states[link];
        let last_own = self.matches(node).last();
        let state = &mut self.states[node];
        match last_own {
            Some(pattern) => self.patterns[pattern].next_match = inherited.first_match,
            None => state.first_match = inherited.first_match,
        }
        state.link = link as u32;
        state.match_count += inherited.match_count;
    }

    /// For each pattern, the number of places where it occurs in `text`.
    /// O(text + nodes + patterns).
    pub fn count_each(&self, text: impl AsRef<[u8]>) -> Vec<usize> {
        let mut visits = vec![0; self.states.len()];
        self.walk(text.as_ref()).for_each(|node| visits[node] += 1);
        for &node in self.by_depth[1..].iter().rev() {
            visits[self.link(node as usize)] += visits[node as usize];
        }
        self.patterns.iter().map(|pattern| visits[pattern.node as usize]).collect()
    }

    /// Every occurrence in `text`, as a pattern and its place, by their ends and then longest
    /// first. O(text + occurrences).
    pub fn find_all(&self, text: impl AsRef<[u8]>) -> Vec<(usize, Range<usize>)> {
        let mut found = Vec::new();
        for (end, node) in self.walk(text.as_ref()).enumerate() {
            let place = |pattern: usize| end - self.patterns[pattern].len as usize..end;
            found.extend(self.matches(node).map(|pattern| (pattern, place(pattern))));
        }
        found
    }

    /// The state after `letter`. Amortised O(1) along a text; to try each letter from each state,
    /// use [`table`](Self::table).
    #[inline]
    #[track_caller]
    pub fn next(&self, mut node: usize, letter: u8) -> usize {
        loop {
            match self.trie.child(node, letter) {
                Some(child) => return child,
                None if node == 0 => return 0,
                None => node = self.link(node),
            }
        }
    }

    /// `next(node, alphabet[i])` at `[node][i]`. O(nodes × alphabet).
    pub fn table(&self, alphabet: impl AsRef<[u8]>) -> Vec<Vec<usize>> {
        let alphabet = alphabet.as_ref();
        let mut table = vec![vec![0; alphabet.len()]; self.states.len()];
        for node in self.by_depth() {
            for (i, &letter) in alphabet.iter().enumerate() {
                table[node][i] = self.trie.child(node, letter).unwrap_or(table[self.link(node)][i]);
            }
        }
        table
    }

    /// The patterns that end in the state `node`, longest first. O(1) for each.
    #[track_caller]
    pub fn matches(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let mut next = self.state(node).first_match as usize;
        std::iter::from_fn(move || {
            let following = self.patterns.get(next)?.next_match as usize;
            Some(std::mem::replace(&mut next, following))
        })
    }

    /// The number of [`matches`](Self::matches). O(1).
    #[track_caller]
    pub fn match_count(&self, node: usize) -> usize {
        self.state(node).match_count as usize
    }

    /// The node of the longest proper suffix of `node` that has one; for the root, the root. O(1).
    #[inline]
    #[track_caller]
    pub fn link(&self, node: usize) -> usize {
        self.state(node).link as usize
    }

    /// The node that spells `pattern`. O(1).
    #[track_caller]
    pub fn node_of(&self, pattern: usize) -> usize {
        check_index(pattern, self.patterns.len());
        self.patterns[pattern].node as usize
    }

    /// The nodes, shallow ones first, so that each follows its parent and its link.
    pub fn by_depth(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        self.by_depth.iter().map(|&node| node as usize)
    }

    /// The trie of the patterns.
    pub fn trie(&self) -> &Trie {
        &self.trie
    }

    /// The state after each prefix of `text`, the empty one too.
    fn walk<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
        let mut letters = text.iter();
        std::iter::successors(Some(0), move |&node| Some(self.next(node, *letters.next()?)))
    }

    #[inline]
    #[track_caller]
    fn state(&self, node: usize) -> &State {
        check_index(node, self.states.len());
        &self.states[node]
    }
}

impl<W: AsRef<[u8]>> FromIterator<W> for AhoCorasick {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        Self::new(words)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn agrees_with_trying_every_place() {
        let mut rng = Rng::new(1);
        for round in 0..200 {
            let alphabet = &"abc"[..1 + round % 3];
            let lens: Vec<_> = (0..rng.below(9)).map(|_| rng.below(6)).collect();
            let words: Vec<_> = lens.iter().map(|&len| rng.string(len, alphabet)).collect();
            let text = rng.string(round % 30, alphabet);
            let automaton: AhoCorasick = words.iter().collect();

            let mut found = Vec::new();
            for end in 0..=text.len() {
                let mut here = Vec::from_iter(0..words.len());
                here.retain(|&i| text[..end].ends_with(&words[i]));
                here.sort_by_key(|&i| end - lens[i]);
                let node = text[..end].bytes().fold(0, |node, letter| automaton.next(node, letter));
                assert_eq!(automaton.match_count(node), here.len());
                found.extend(here.iter().map(|&i| (i, end - lens[i]..end)));
            }
            assert_eq!(automaton.find_all(&text), found);
            let count = |i| found.iter().filter(|occurrence| occurrence.0 == i).count();
            assert_eq!(automaton.count_each(&text), Vec::from_iter((0..words.len()).map(count)));
            for (node, row) in automaton.table("cab").iter().enumerate() {
                assert_eq!(row[..], b"cab".map(|letter| automaton.next(node, letter)));
            }
        }
    }

    #[test]
    fn refuses_numbers_out_of_range() {
        let automaton = AhoCorasick::new(["ab"]);
        assert_panics("index 3 is outside 0..3", || automaton.next(3, b'a'));
        assert_panics("index 1 is outside 0..1", || automaton.node_of(1));
    }
}
