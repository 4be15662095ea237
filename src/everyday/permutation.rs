/// Rearranges `items` into the next greater order and returns true; after the greatest, sorts them
/// and returns false. Equal items are not told apart. O(n).
///
/// ```
/// # use goishi::contest::*;
/// let mut items = [1, 2, 2];
/// let mut seen = vec![items];
/// while next_permutation(&mut items) {
///     seen.push(items);
/// }
/// assert_eq!(seen, [[1, 2, 2], [2, 1, 2], [2, 2, 1]]);
/// ```
pub fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    let tail = (1..items.len()).rfind(|&i| items[i - 1] < items[i]).unwrap_or(0);
    items[tail..].reverse();
    if tail > 0 {
        let greater = items[tail..].iter().take_while(|item| **item <= items[tail - 1]).count();
        items.swap(tail - 1, tail + greater);
    }
    tail > 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn visits_every_arrangement_in_order() {
        let mut rng = Rng::new(1);
        for len in (0..6).cycle().take(30) {
            let sorted = |mut word: Vec<usize>| {
                word.sort();
                word
            };
            let first = sorted((0..len).map(|_| rng.below(4)).collect());
            let word = |n: usize| Vec::from_iter((0..len).rev().map(|i| n >> (2 * i) & 3));
            let words = (0..1 << (2 * len)).map(word).filter(|word| sorted(word.clone()) == first);
            let (mut items, mut seen) = (first.clone(), vec![first.clone()]);
            while next_permutation(&mut items) {
                seen.push(items.clone());
            }
            assert_eq!((seen, &items), (words.collect(), &first));
        }
    }
}
