use super::Rng;

impl Rng {
    /// A number from 0 up to but not including 1. `rng.fraction() < p` has probability `p`.
    pub fn fraction(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of `items`. Panics if there is none.
    #[track_caller]
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        assert!(!items.is_empty(), "there is nothing to choose from");
        &items[self.below(items.len())]
    }

    /// Puts `items` in a random order, in O(n).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// `0..n` in a random order.
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..n).collect();
        self.shuffle(&mut order);
        order
    }

    /// `length` characters of `alphabet`. Panics if it needs one and there is none.
    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..length).map(|_| *self.choose(&letters)).collect()
    }

    /// The edges of a tree on the vertices `0..n`, in O(n). Deep and shallow trees both come up.
    pub fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        let label = self.permutation(n);
        let reach = *self.choose(&[2, n, n]);
        let mut edges = Vec::new();
        for child in 1..n {
            let (a, b) = (label[child], label[child - 1 - self.below(child.min(reach))]);
            edges.push(if self.below(2) == 0 { (a, b) } else { (b, a) });
        }
        self.shuffle(&mut edges);
        edges
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::Rng;

    #[test]
    fn starts_as_splitmix64_does() {
        assert_eq!(Rng::new(0).next_u64(), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn orders_letters_and_fractions_are_even() {
        let (mut rng, mut counts) = (Rng::new(2), BTreeMap::new());
        for _ in 0..24_000 {
            let draw = (rng.permutation(3), rng.string(1, "a碁"), rng.fraction() < 0.5);
            *counts.entry(draw).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{:?}", counts);
    }

    #[test]
    fn every_tree_comes_up_and_nothing_else() {
        let (mut rng, mut trees) = (Rng::new(3), BTreeSet::new());
        for _ in 0..4000 {
            let edges: BTreeSet<_> =
                rng.tree(5).into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
            let mut part: Vec<usize> = (0..5).collect();
            for &(a, b) in &edges {
                let (from, to) = (part[a], part[b]);
                part.iter_mut().filter(|label| **label == from).for_each(|label| *label = to);
            }
            assert!(edges.len() == 4 && part.iter().all(|&label| label == part[0]));
            trees.insert(edges);
        }
        assert_eq!(trees.len(), 125, "Cayley's formula");
        assert!(rng.tree(0).is_empty() && rng.tree(1).is_empty());
    }
}
