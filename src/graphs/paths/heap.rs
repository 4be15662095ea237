use crate::graphs::weight::Weight;

// A radix heap: it yields vertices by least distance, and takes no distance below the last one
// yielded. Unlike a binary heap it reads memory in order, which pays once it outgrows the cache.
pub(super) struct Heap<W> {
    last: u128,
    // The entries whose key is `last`. The others go by the highest bit in which they differ.
    ready: Vec<(W, u32)>,
    buckets: Vec<Vec<(W, u32)>>,
    filled: u128,
}

impl<W: Weight> Heap<W> {
    pub(super) fn new() -> Self {
        let buckets = (0..128).map(|_| Vec::new()).collect();
        Heap { last: 0, ready: Vec::new(), buckets, filled: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, dist: W, vertex: usize) {
        match 127u32.checked_sub((dist.key() ^ self.last).leading_zeros()) {
            Some(bit) => {
                self.filled |= 1 << bit;
                self.buckets[bit as usize].push((dist, vertex as u32));
            }
            None => self.ready.push((dist, vertex as u32)),
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(W, usize)> {
        if self.ready.is_empty() {
            let bit = self.filled.trailing_zeros() as usize;
            let nearest = self.buckets.get_mut(bit)?;
            self.filled &= self.filled - 1;
            if let [(dist, _)] = nearest[..] {
                self.last = dist.key();
                return nearest.pop().map(|(dist, vertex)| (dist, vertex as usize));
            }
            let mut bucket = std::mem::take(nearest);
            self.last = bucket.iter().map(|entry| entry.0.key()).min()?;
            bucket.drain(..).for_each(|(dist, vertex)| self.push(dist, vertex as usize));
            self.buckets[bit] = bucket;
        }
        self.ready.pop().map(|(dist, vertex)| (dist, vertex as usize))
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
                let (least, popped) = (plain.iter().map(|entry| entry.0).min(), heap.pop());
                assert_eq!(popped.map(|entry| entry.0), least);
                assert!(popped.iter().all(|entry| plain.contains(entry)));
                plain.retain(|&entry| Some(entry) != popped);
                last = least.unwrap_or(last);
            }
        }
    }
}
