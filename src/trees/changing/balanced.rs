//! Binary trees over weighted lists, in which an item of weight w out of W is O(1 + log(W / w))
//! deep. A node holds the products of both its halves, so a change reads one node a level.

// A slot is twice a node's index, plus one for its later half. `TOP` is a tree's whole product.
pub(super) const TOP: u32 = u32::MAX;

pub(super) struct Balanced<T> {
    nodes: Vec<Node<T>>,
}

struct Node<T> {
    slot: u32,
    halves: [T; 2],
}

impl<T: Clone> Balanced<T> {
    pub(super) fn with_capacity(items: usize) -> Self {
        Balanced { nodes: Vec::with_capacity(items) }
    }

    // Adds a tree over one or more `items`, each with the sum of the weights up to and including
    // its own. Sets `slots` to theirs, and returns their product.
    pub(super) fn build(
        &mut self,
        items: &[(u32, T)],
        slots: &mut Vec<u32>,
        join: &impl Fn(&T, &T) -> T,
    ) -> T {
        slots.clear();
        self.build_at(TOP, 0, items, slots, join)
    }

    fn build_at(
        &mut self,
        slot: u32,
        before: u32,
        items: &[(u32, T)],
        slots: &mut Vec<u32>,
        join: &impl Fn(&T, &T) -> T,
    ) -> T {
        let (end, last) = &items[items.len() - 1];
        if items.len() == 1 {
            slots.push(slot);
            return last.clone();
        }
        // The item across the middle goes to the side that has more of it.
        let middle = (before + end) / 2;
        let across = items.partition_point(|item| item.0 <= middle);
        let start = across.checked_sub(1).map_or(before, |i| items[i].0);
        let split = across + usize::from(items[across].0 - middle < middle - start);
        let (early, late) = items.split_at(split.clamp(1, items.len() - 1));
        let node = self.nodes.len();
        self.nodes.push(Node { slot, halves: [last.clone(), last.clone()] });
        let first = self.build_at(2 * node as u32, before, early, slots, join);
        let second =
            self.build_at(2 * node as u32 + 1, early[early.len() - 1].0, late, slots, join);
        let product = join(&first, &second);
        self.nodes[node].halves = [first, second];
        product
    }

    // Replaces what is in `slot`, and returns the product of its tree.
    #[inline]
    pub(super) fn set(&mut self, mut slot: u32, mut value: T, join: impl Fn(&T, &T) -> T) -> T {
        while let Some(node) = self.nodes.get_mut(slot as usize / 2) {
            node.halves[slot as usize % 2] = value;
            value = join(&node.halves[0], &node.halves[1]);
            slot = node.slot;
        }
        value
    }

    // The products that make up the rest of the tree of `slot`, nearest first, each with 0 if it
    // comes earlier in the list and 1 if later.
    pub(super) fn siblings(&self, mut slot: u32) -> impl Iterator<Item = (usize, &T)> {
        std::iter::from_fn(move || {
            let node = self.nodes.get(slot as usize / 2)?;
            let other = 1 - std::mem::replace(&mut slot, node.slot) as usize % 2;
            Some((other, &node.halves[other]))
        })
    }
}
