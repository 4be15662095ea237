use super::Space;

/// Which states each of `SIDES` searches has reached, at a bit apiece.
pub struct Seen<S, const SIDES: usize> {
    pub space: S,
    words: Vec<u64>,
    touched: Vec<usize>,
}

impl<S: Space, const SIDES: usize> Seen<S, SIDES> {
    pub fn new(space: S) -> Self {
        Seen { words: vec![0; space.slots() / (64 / SIDES) + 1], touched: Vec::new(), space }
    }

    /// Marks `state` for `side`, and gives its earlier marks: a bit a side.
    #[inline]
    pub fn mark(&mut self, state: &S::State, side: usize) -> u64 {
        let slot = self.space.slot(state);
        let (index, shift) = (slot / (64 / SIDES), slot * SIDES % 64);
        if index >= self.words.len() {
            self.words.resize(index + 1, 0);
        }
        let word = self.words[index];
        if word == 0 {
            self.touched.push(index);
        }
        self.words[index] = word | 1 << (shift + side);
        word >> shift & ((1 << SIDES) - 1)
    }

    pub fn clear(&mut self) {
        self.space.reset();
        for index in self.touched.drain(..) {
            self.words[index] = 0;
        }
    }
}
