// Yields vertices by least distance. With four children a node it has half the levels of a binary
// heap, and so half the cache misses, and it takes floats too.
pub(super) struct Heap<W> {
    entries: Vec<(W, usize)>,
}

impl<W: Copy + PartialOrd> Heap<W> {
    pub(super) fn new() -> Self {
        Heap { entries: Vec::new() }
    }

    pub(super) fn push(&mut self, dist: W, vertex: usize) {
        self.entries.push((dist, vertex));
        self.raise(self.entries.len() - 1, (dist, vertex));
    }

    pub(super) fn pop(&mut self) -> Option<(W, usize)> {
        let least = *self.entries.first()?;
        let entries = &mut self.entries[..];
        let mut hole = 0;
        while let Some(children) = entries.get(4 * hole + 1..4 * hole + 5) {
            let left = usize::from(children[1].0 < children[0].0);
            let right = usize::from(children[3].0 < children[2].0) + 2;
            let child =
                4 * hole + 1 + if children[right].0 < children[left].0 { right } else { left };
            entries[hole] = entries[child];
            hole = child;
        }
        // At most one node has some children but not four.
        let mut rest = 4 * hole + 1..entries.len();
        if let Some(first) = rest.next() {
            let child = rest.fold(first, |a, b| if entries[b].0 < entries[a].0 { b } else { a });
            entries[hole] = entries[child];
            hole = child;
        }
        let last = self.entries.pop()?;
        if hole < self.entries.len() {
            self.raise(hole, last);
        }
        Some(least)
    }

    fn raise(&mut self, mut hole: usize, entry: (W, usize)) {
        while hole > 0 && entry.0 < self.entries[(hole - 1) / 4].0 {
            self.entries[hole] = self.entries[(hole - 1) / 4];
            hole = (hole - 1) / 4;
        }
        self.entries[hole] = entry;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn matches_a_search_for_the_least() {
        let (mut rng, mut heap, mut plain) = (Rng::new(1), Heap::new(), Vec::new());
        for step in 0..4000 {
            if rng.below(2000) > step % 2000 {
                let dist = rng.below(500);
                heap.push(dist, step);
                plain.push((dist, step));
            } else {
                let (least, popped) = (plain.iter().map(|entry| entry.0).min(), heap.pop());
                assert_eq!(popped.map(|entry| entry.0), least);
                assert!(popped.iter().all(|entry| plain.contains(entry)));
                plain.retain(|&entry| Some(entry) != popped);
            }
        }
    }
}
