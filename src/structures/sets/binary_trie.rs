use std::fmt::{self, Debug};
use std::iter::FromIterator;

/// A multiset of under 2³² keys, which answers questions on `key ^ x`. An operation takes O(bits of
/// the greatest key).
///
/// ```
/// # use goishi::contest::*;
/// let mut trie: BinaryTrie = [1, 4, 6].into_iter().collect();
/// assert_eq!((trie.min_xor(7), trie.max_xor(7)), (Some(1), Some(6)));
/// assert!(trie.remove(6));
/// assert_eq!((trie.kth_xor(7, 0), trie.count_xor_below(7, 6)), (Some(3), 1));
/// ```
#[derive(Clone)]
pub struct BinaryTrie {
    nodes: Vec<Node>,
    // For each leaf, its distinct keys with their counts. Scanning a few keys is faster than a
    // cache miss for each remaining bit.
    buckets: Vec<Vec<(u64, u32)>>,
    // Every key fits in this many.
    bits: u32,
}

#[derive(Clone, Copy, Default)]
struct Node {
    len: u32,
    // The child for a 0, which that for a 1 follows; 0 at a leaf.
    children: u32,
}

const MAX_BUCKET: usize = if cfg!(test) { 2 } else { 32 };

impl BinaryTrie {
    /// No keys.
    pub fn new() -> Self {
        BinaryTrie { nodes: vec![Node::default()], buckets: vec![Vec::new()], bits: 1 }
    }

    /// The number of keys. O(1).
    pub fn len(&self) -> usize {
        self.nodes[0].len as usize
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a copy of `key`.
    pub fn insert(&mut self, key: u64) {
        while self.beyond_root(key) != 0 {
            let root = self.nodes[0];
            let zero = self.branch(0);
            self.nodes[zero] = root;
            self.buckets.swap(0, zero);
            self.bits += 1;
        }
        let (leaf, bits) = self.recount(key, |len| len + 1);
        match self.buckets[leaf].iter_mut().find(|entry| entry.0 == key) {
            Some(entry) => entry.1 += 1,
            None => self.buckets[leaf].push((key, 1)),
        }
        self.burst(leaf, bits);
    }

    /// Removes a copy of `key`. Returns whether there was one.
    pub fn remove(&mut self, key: u64) -> bool {
        let leaf = self.nearest_leaf(key);
        let bucket = &mut self.buckets[leaf];
        match bucket.iter().position(|entry| entry.0 == key) {
            Some(index) if bucket[index].1 > 1 => bucket[index].1 -= 1,
            Some(index) => drop(bucket.swap_remove(index)),
            None => return false,
        }
        self.recount(key, |len| len - 1);
        true
    }

    /// Whether `key` is among the keys.
    pub fn contains(&self, key: u64) -> bool {
        self.min_xor(key) == Some(0)
    }

    /// The least `key ^ x`.
    pub fn min_xor(&self, x: u64) -> Option<u64> {
        self.buckets[self.nearest_leaf(x)].iter().map(|entry| entry.0 ^ x).min()
    }

    /// The greatest `key ^ x`.
    pub fn max_xor(&self, x: u64) -> Option<u64> {
        self.min_xor(!x).map(|least| !least)
    }

    /// The `key ^ x` at the index `k` in ascending order.
    pub fn kth_xor(&self, x: u64, mut k: usize) -> Option<u64> {
        let leaf = self.descend(x, |_, lesser| {
            let skips = k >= lesser;
            k -= if skips { lesser } else { 0 };
            skips
        });
        let mut entries = self.buckets[leaf].clone();
        entries.sort_unstable_by_key(|entry| entry.0 ^ x);
        for (key, count) in entries {
            if k < count as usize {
                return Some(key ^ x);
            }
            k -= count as usize;
        }
        None
    }

    /// The number of keys with `key ^ x < limit`.
    pub fn count_xor_below(&self, x: u64, limit: u64) -> usize {
        if self.beyond_root(x ^ limit) != 0 {
            return if x < limit { self.len() } else { 0 };
        }
        let mut count = 0;
        let leaf = self.descend(x, |place, lesser| {
            let skips = limit >> place & 1 == 1;
            count += if skips { lesser } else { 0 };
            skips
        });
        let below = self.buckets[leaf].iter().filter(|entry| entry.0 ^ x < limit);
        count + below.map(|entry| entry.1 as usize).sum::<usize>()
    }

    fn beyond_root(&self, x: u64) -> u64 {
        x.checked_shr(self.bits).unwrap_or(0)
    }

    fn nearest_leaf(&self, x: u64) -> usize {
        self.descend(x, |_, lesser| lesser == 0)
    }

    /// Walks to a leaf. `skips` is told the place of a bit and the number of keys that agree with
    /// `x` there, and says whether to go to the others.
    fn descend(&self, x: u64, mut skips: impl FnMut(u32, usize) -> bool) -> usize {
        let mut node = 0;
        let mut place = self.bits;
        while self.nodes[node].children != 0 {
            place -= 1;
            let children = self.nodes[node].children as usize;
            let bit = (x >> place & 1) as usize;
            let agreeing = self.nodes[children + bit].len as usize;
            node = children + (bit ^ usize::from(skips(place, agreeing)));
        }
        node
    }

    /// Changes the counts on the way to `key`. Returns its leaf, and how many bits are left there.
    fn recount(&mut self, key: u64, change: impl Fn(u32) -> u32) -> (usize, u32) {
        let mut index = 0;
        let mut bits = self.bits;
        loop {
            let node = &mut self.nodes[index];
            node.len = change(node.len);
            if node.children == 0 {
                return (index, bits);
            }
            bits -= 1;
            index = node.children as usize + (key >> bits & 1) as usize;
        }
    }

    /// Splits `leaf` if it is too full.
    fn burst(&mut self, leaf: usize, bits: u32) {
        if self.buckets[leaf].len() > MAX_BUCKET {
            let children = self.branch(leaf);
            for (key, count) in std::mem::take(&mut self.buckets[leaf]) {
                let child = children + (key >> (bits - 1) & 1) as usize;
                self.nodes[child].len += count;
                self.buckets[child].push((key, count));
            }
            (children..children + 2).for_each(|child| self.burst(child, bits - 1));
        }
    }

    /// Gives `node` two empty children, and returns the first.
    fn branch(&mut self, node: usize) -> usize {
        let children = self.nodes.len();
        self.nodes[node].children = children as u32;
        self.nodes.resize(children + 2, Node::default());
        self.buckets.resize(children + 2, Vec::new());
        children
    }
}

impl Default for BinaryTrie {
    fn default() -> Self {
        Self::new()
    }
}

impl FromIterator<u64> for BinaryTrie {
    fn from_iter<I: IntoIterator<Item = u64>>(keys: I) -> Self {
        let mut trie = Self::new();
        keys.into_iter().for_each(|key| trie.insert(key));
        trie
    }
}

/// Shows each key with its count.
impl Debug for BinaryTrie {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut entries = self.buckets.concat();
        entries.sort_unstable();
        out.debug_map().entries(entries).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn agrees_with_a_list() {
        let mut rng = Rng::new(1);
        for round in 0..60 {
            let mask = [7, 63, 1 << 63 | 1 << 20 | 3, u64::MAX][round % 4];
            let mut trie = BinaryTrie::new();
            let mut keys = Vec::new();
            for step in 0..80 {
                let [key, x, limit] = [0; 3].map(|_| rng.next_u64() >> (rng.below(2) * 60));
                let (x, limit) = (x & (mask | 64), limit & (mask | 64));
                let mut xors: Vec<_> = keys.iter().map(|key| key ^ x).collect();
                xors.sort();
                let k = rng.below(keys.len() + 2);
                assert_eq!(trie.min_xor(x), xors.first().copied());
                assert_eq!(trie.max_xor(x), xors.last().copied());
                assert_eq!(trie.kth_xor(x, k), xors.get(k).copied());
                assert_eq!(trie.count_xor_below(x, limit), xors.partition_point(|&y| y < limit));
                assert_eq!((trie.len(), trie.contains(x)), (keys.len(), keys.contains(&x)));
                if step < 40 || step % 4 == 0 {
                    trie.insert(key & mask);
                    keys.push(key & mask);
                } else if k < keys.len() {
                    assert!(trie.remove(keys.swap_remove(k)));
                } else if !keys.contains(&x) {
                    assert!(!trie.remove(x));
                }
            }
        }
        assert_eq!(format!("{:?}", BinaryTrie::from_iter([5, 2, 5, 9])), "{2: 1, 5: 2, 9: 1}");
    }
}
