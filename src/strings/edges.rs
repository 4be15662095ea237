//! The edges of an automaton over bytes, without a table of the whole alphabet in each node.
//!
//! A node's edges sit in a table whose size is the least power of two at which their letters differ
//! in the low bits. So a look-up is one probe, and lowercase letters need at most 32 slots. Most
//! nodes have one edge, and hold it themselves.

/// An edge keeps its target in 24 bits.
const MAX_NODES: usize = 1 << 24;

/// The target above the letter, or 0 for no edge: none leads to the root.
type Slot = u32;

/// The edges out of one node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edges {
    // The table's size, less one.
    mask: u8,
    // Where the table starts in the pool; or, if it has one slot, that slot.
    word: u32,
}

/// The tables of all nodes.
#[derive(Clone, Debug, Default)]
pub(super) struct EdgePool {
    slots: Vec<Slot>,
}

impl EdgePool {
    #[inline]
    pub fn get(&self, edges: Edges, letter: u8) -> Option<usize> {
        let slot = self.slot(edges, letter);
        (slot != 0 && slot as u8 == letter).then(|| (slot >> 8) as usize)
    }

    /// Adds the edge for `letter`, or redirects it.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, edges: &mut Edges, letter: u8, target: usize) {
        assert!(target < MAX_NODES, "an automaton cannot have over {} nodes", MAX_NODES);
        let old = self.slot(*edges, letter);
        if old != 0 && old as u8 != letter {
            // The least mask that holds the lowest bit in which the two letters differ.
            let difference = old as u8 ^ letter;
            *edges = self.rehash(*edges, difference ^ (difference - 1));
        }
        let slot = (target as u32) << 8 | u32::from(letter);
        match edges.mask {
            0 => edges.word = slot,
            mask => self.slots[edges.word as usize + usize::from(letter & mask)] = slot,
        }
    }

    /// The same edges, for another node.
    pub fn duplicate(&mut self, edges: Edges) -> Edges {
        if edges.mask == 0 { edges } else { self.rehash(edges, edges.mask) }
    }

    /// The letters and their targets, ascending.
    pub fn list(&self, edges: Edges) -> Vec<(u8, usize)> {
        let slots = (0..=edges.mask).map(|low| self.slot(edges, low)).filter(|&slot| slot != 0);
        let mut list: Vec<_> = slots.map(|slot| (slot as u8, (slot >> 8) as usize)).collect();
        list.sort_unstable();
        list
    }

    #[inline]
    fn slot(&self, edges: Edges, letter: u8) -> Slot {
        match edges.mask {
            0 => edges.word,
            mask => self.slots[edges.word as usize + usize::from(letter & mask)],
        }
    }

    /// Copies `edges` to a new table, which is no smaller.
    fn rehash(&mut self, edges: Edges, mask: u8) -> Edges {
        let start = self.slots.len();
        assert!(start <= u32::MAX as usize, "an automaton has too many edges");
        self.slots.resize(start + usize::from(mask) + 1, 0);
        for low in 0..usize::from(edges.mask) + 1 {
            let slot = self.slot(edges, low as u8);
            // An empty slot changes nothing, which spares a branch.
            self.slots[start + usize::from(slot as u8 & mask)] |= slot;
        }
        Edges { mask, word: start as u32 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use std::collections::BTreeMap;

    #[test]
    fn agrees_with_a_map_for_each_node() {
        let mut rng = Rng::new(1);
        let mut pool = EdgePool::default();
        let mut nodes = vec![(Edges::default(), BTreeMap::new()); 20];
        for _ in 0..1000 {
            let letter = rng.below(256) as u8 & rng.choose(&[0x81, 7, 255]);
            let target = 1 + rng.below(MAX_NODES - 1);
            let (edges, map) = &mut nodes[rng.below(20)];
            assert_eq!(pool.get(*edges, letter), map.insert(letter, target));
            pool.set(edges, letter, target);
            assert_eq!(pool.list(*edges), Vec::from_iter(map.clone()));
            let copy = (pool.duplicate(*edges), map.clone());
            nodes[rng.below(20)] = if rng.below(4) == 0 { Default::default() } else { copy };
        }
    }

    #[test]
    fn refuses_too_many_nodes() {
        let mut pool = EdgePool::default();
        assert_panics("cannot have over", || pool.set(&mut Edges::default(), 0, MAX_NODES));
    }
}
