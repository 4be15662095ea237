/// Lowers a place to a value if that is less, and says whether it did. Each argument is evaluated
/// once, the value first, so it may read the vector that it changes. Floats work; a NaN changes
/// nothing.
///
/// ```
/// # use goishi::contest::*;
/// let mut cost = vec![0, 9];
/// assert!(chmin!(cost[1], cost[0] + 4));
/// assert_eq!(cost, [0, 4]);
/// ```
#[macro_export]
macro_rules! chmin {
    ($place:expr, $value:expr $(,)?) => {{
        let (value, place) = ($value, &mut $place);
        let improves = value < *place;
        if improves {
            *place = value;
        }
        improves
    }};
}

/// Raises a place to a value if that is greater, on the terms of [`chmin!`].
///
/// ```
/// # use goishi::contest::*;
/// let mut best = 1.5;
/// chmax!(best, 2.5);
/// assert_eq!(best, 2.5);
/// ```
#[macro_export]
macro_rules! chmax {
    ($place:expr, $value:expr $(,)?) => {{
        let (value, place) = ($value, &mut $place);
        let improves = value > *place;
        if improves {
            *place = value;
        }
        improves
    }};
}

#[cfg(test)]
mod tests {
    use crate::random::Rng;

    #[test]
    fn agree_with_min_and_max() {
        let mut rng = Rng::new(1);
        for _ in 0..100 {
            let (old, new) = (rng.below(4), rng.below(4));
            let (mut values, mut index) = (Vec::from([old, old, new]), 0..);
            chmin!(values[0], usize::MAX);
            assert_eq!(chmin!(values[index.next().unwrap()], values[2]), new < old);
            assert_eq!(chmax!(values[index.next().unwrap()], values[2]), new > old);
            assert_eq!(values, [old.min(new), old.max(new), new]);
        }
    }
}
