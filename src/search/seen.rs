/// A set of numbers, at a bit apiece, that is cleared in the time it took to fill.
#[derive(Default)]
pub struct Seen {
    words: Vec<u64>,
    touched: Vec<usize>,
}

impl Seen {
    #[inline]
    pub fn has(&self, bit: usize) -> bool {
        self.words.get(bit / 64).map_or(false, |word| word >> (bit % 64) & 1 == 1)
    }

    #[inline]
    pub fn add(&mut self, bit: usize) {
        let index = bit / 64;
        if index >= self.words.len() {
            self.words.resize(index + 1, 0);
        }
        if self.words[index] == 0 {
            self.touched.push(index);
        }
        self.words[index] |= 1 << (bit % 64);
    }

    pub fn clear(&mut self) {
        for index in self.touched.drain(..) {
            self.words[index] = 0;
        }
    }
}
