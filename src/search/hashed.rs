use super::Space;
use crate::structures::FastMap;
use std::hash::Hash;

/// The space for states without a rank, or too many to give each a slot: a hash table numbers
/// them as a query meets them.
///
/// ```
/// # use goishi::contest::*;
/// let mut search = Bfs::new(Hashed::new(), |&n: &i64, next| next.extend([n * 1000, n - 1]));
/// assert_eq!(search.distance(&[1], |&n| n == 998_999_999_999), Some(6));
/// ```
pub struct Hashed<T>(FastMap<T, usize>);

impl<T> Hashed<T> {
    /// An empty table.
    pub fn new() -> Self {
        Hashed(FastMap::default())
    }
}

impl<T> Default for Hashed<T> {
    fn default() -> Self {
        Hashed::new()
    }
}

impl<T: Clone + Eq + Hash> Space for Hashed<T> {
    type State = T;

    #[inline]
    fn slot(&mut self, state: &T) -> usize {
        let count = self.0.len();
        *self.0.entry(state.clone()).or_insert(count)
    }

    // Clearing costs the capacity, so one large query must not leave it to every small one.
    fn reset(&mut self) {
        let used = self.0.len();
        self.0.clear();
        self.0.shrink_to(64 * used);
    }
}
