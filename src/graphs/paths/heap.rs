use crate::graphs::weight::Weight;

const DIGIT_BITS: u32 = 4;
const RADIX: usize = 1 << DIGIT_BITS;
const FEW: usize = 48;

// A radix heap: it yields items by least distance, and takes no distance below the last one
// yielded. Unlike a binary heap it reads memory in order, which pays once it outgrows the cache.
pub(super) struct Heap<W, T> {
    // All entries, farthest first, until there are more than a few: buckets are dear to set up.
    few: Vec<(W, T)>,
    last: u128,
    // Entries go by the highest place in which their key differs from `last`, and their digit
    // there.
    places: Vec<Place<(W, T)>>,
    filled: u32,
}

struct Place<E> {
    buckets: [Vec<E>; RADIX],
    filled: u32,
}

impl<W: Weight, T: Copy> Heap<W, T> {
    pub(super) fn new() -> Self {
        Heap { few: Vec::with_capacity(FEW), last: 0, places: Vec::new(), filled: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, dist: W, item: T) {
        if !self.places.is_empty() {
            return self.file(dist, item);
        }
        let mut place = self.few.len();
        self.few.push((dist, item));
        while place > 0 && self.few[place - 1].0 < dist {
            self.few[place] = self.few[place - 1];
            place -= 1;
        }
        self.few[place] = (dist, item);
        if self.few.len() == FEW {
            std::mem::take(&mut self.few)
                .into_iter()
                .for_each(|(dist, item)| self.file(dist, item));
        }
    }

    #[inline]
    fn file(&mut self, dist: W, item: T) {
        let place = (127 - ((dist.key() ^ self.last) | 1).leading_zeros()) / DIGIT_BITS;
        let digit = (dist.key() >> (place * DIGIT_BITS)) as usize % RADIX;
        while self.places.len() <= place as usize {
            self.places.push(Place { buckets: Default::default(), filled: 0 });
        }
        self.filled |= 1 << place;
        self.places[place as usize].filled |= 1 << digit;
        self.places[place as usize].buckets[digit].push((dist, item));
    }

    // Now and then it shows `preview` some dozens of entries whose turn is about to come.
    #[inline]
    pub(super) fn pop(&mut self, preview: impl FnOnce(&[(W, T)])) -> Option<(W, T)> {
        if self.places.is_empty() {
            return self.few.pop();
        }
        let lowest = self.filled.trailing_zeros() as usize;
        let place = self.places.get_mut(lowest)?;
        let digit = place.filled.trailing_zeros() as usize % RADIX;
        let bucket = &mut place.buckets[digit];
        let mut least = bucket.pop()?;
        // In the last place, all keys in a bucket are equal.
        if lowest > 0 || bucket.is_empty() {
            place.filled ^= 1 << digit;
            self.filled ^= u32::from(place.filled == 0) << lowest;
        }
        if lowest == 0 || bucket.is_empty() {
            self.last = least.0.key();
            return Some(least);
        }
        let mut rest = std::mem::take(bucket);
        if (RADIX / 2..RADIX * RADIX / 2).contains(&rest.len()) {
            preview(&rest);
        }
        for entry in &mut rest {
            if entry.0 < least.0 {
                std::mem::swap(entry, &mut least);
            }
        }
        self.last = least.0.key();
        rest.drain(..).for_each(|(dist, item)| self.file(dist, item));
        self.places[lowest].buckets[digit] = rest;
        Some(least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn matches_a_search_for_the_least() {
        let (mut rng, mut heap, mut plain, mut last) =
            (Rng::new(1), Heap::new(), Vec::new(), 0u128);
        for step in 0..4000 {
            if rng.below(2000) > step % 2000 {
                let dist = last.saturating_add(u128::from(rng.next_u64()) << 64 >> rng.below(128));
                heap.push(dist, step);
                plain.push((dist, step));
            } else {
                let (least, popped) = (plain.iter().map(|entry| entry.0).min(), heap.pop(|_| ()));
                assert_eq!(popped.map(|entry| entry.0), least);
                assert!(popped.iter().all(|entry| plain.contains(entry)));
                plain.retain(|&entry| Some(entry) != popped);
                last = least.unwrap_or(last);
            }
        }
    }
}
