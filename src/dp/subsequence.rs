/// The indices of a longest subsequence whose values strictly rise. O(n log n). To allow equal
/// values, pair each with its index; for a falling one, wrap each in `Reverse`.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(longest_increasing_subsequence(&[5, 1, 3, 3, 9, 2]), [1, 3, 4]);
/// ```
pub fn longest_increasing_subsequence<T: PartialOrd + Clone>(values: &[T]) -> Vec<usize> {
    // At `i`, the least value that ends a subsequence of `i + 1` values.
    let mut tails = Vec::new();
    let mut places = Vec::with_capacity(values.len());
    for value in values {
        let place = tails.partition_point(|tail| tail < value);
        match tails.get_mut(place) {
            Some(tail) => *tail = value.clone(),
            None => tails.push(value.clone()),
        }
        places.push(place);
    }
    // What a value extends is the last one before it that took the place below its own.
    let mut indices = vec![0; tails.len()];
    let mut missing = tails.len();
    for (index, &place) in places.iter().enumerate().rev() {
        if place + 1 == missing {
            indices[place] = index;
            missing = place;
        }
    }
    indices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn agrees_with_trying_every_predecessor() {
        let mut rng = Rng::new(1);
        for round in 0..300 {
            let values: Vec<_> = (0..round % 30).map(|_| rng.below(1 + round / 10)).collect();
            let mut lengths = vec![0; values.len()];
            for i in 0..values.len() {
                let before = (0..i).filter(|&j| values[j] < values[i]).map(|j| lengths[j]).max();
                lengths[i] = 1 + before.unwrap_or(0);
            }
            let found = longest_increasing_subsequence(&values);
            assert_eq!(found.len(), lengths.into_iter().max().unwrap_or(0));
            assert!(found.is_sorted_by(|&i, &j| i < j && values[i] < values[j]));
        }
    }
}
