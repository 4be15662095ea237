use std::iter::FromIterator;

/// The span of some numbers: every `^` of a subset of them, 0 included. An operation takes O(rank),
/// which is at most 64.
///
/// ```
/// # use goishi::contest::*;
/// let mut span: XorBasis = [0b110, 0b011].into_iter().collect();
/// assert!(!span.insert(0b101));
/// assert_eq!((span.rank(), span.max_xor(1), span.kth(1)), (2, 0b111, Some(0b011)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct XorBasis {
    vectors: Vec<u64>,
}

impl XorBasis {
    /// The span of no numbers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `x`. Returns whether the span grew.
    pub fn insert(&mut self, x: u64) -> bool {
        let new = self.min_xor(x);
        if new != 0 {
            self.vectors.iter_mut().for_each(|vector| *vector = (*vector ^ new).min(*vector));
            self.vectors.insert(self.vectors.partition_point(|&vector| vector < new), new);
        }
        new != 0
    }

    /// Whether `x` is in the span.
    pub fn contains(&self, x: u64) -> bool {
        self.min_xor(x) == 0
    }

    /// The dimension: the span has 2 to this power members. O(1).
    pub fn rank(&self) -> usize {
        self.vectors.len()
    }

    /// The basis, ascending. The highest bit of each vector is in no other. O(1).
    pub fn vectors(&self) -> &[u64] {
        &self.vectors
    }

    /// The least `member ^ x`.
    pub fn min_xor(&self, x: u64) -> u64 {
        self.vectors.iter().fold(x, |x, vector| x.min(x ^ vector))
    }

    /// The greatest `member ^ x`.
    pub fn max_xor(&self, x: u64) -> u64 {
        !self.min_xor(!x)
    }

    /// The member at the index `k` in ascending order.
    pub fn kth(&self, mut k: u64) -> Option<u64> {
        let mut member = 0;
        for vector in &self.vectors {
            member ^= vector * (k % 2);
            k /= 2;
        }
        (k == 0).then(|| member)
    }
}

impl FromIterator<u64> for XorBasis {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Self {
        let mut span = Self::new();
        for x in numbers {
            span.insert(x);
        }
        span
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use std::collections::BTreeSet;

    #[test]
    fn agrees_with_listing_the_span() {
        let mut rng = Rng::new(1);
        for mask in [0b1111, 0b1111_1111, 7 << 61 | 7, u64::MAX].repeat(10) {
            let mut span = XorBasis::new();
            let mut members = BTreeSet::from([0]);
            for _ in 0..7 {
                let x = rng.next_u64() & mask;
                let xors: BTreeSet<_> = members.iter().map(|member| member ^ x).collect();
                assert_eq!(Some(&span.min_xor(x)), xors.first());
                assert_eq!(Some(&span.max_xor(x)), xors.last());
                assert_eq!(span.contains(x), members.contains(&x));
                assert_eq!(span.insert(x), !members.contains(&x));
                members.extend(xors);
                assert_eq!(1 << span.rank(), members.len());
                assert!((0..).map_while(|k| span.kth(k)).eq(members.iter().copied()));
            }
        }
        let everything: XorBasis = (0..64).map(|shift| u64::MAX >> shift).collect();
        assert_eq!(everything.kth(u64::MAX - 5), Some(u64::MAX - 5));
    }
}
