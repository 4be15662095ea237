use super::{Ranking, times};

/// Pairs of a state from each of two spaces; the first is the more significant. Nest it for more.
///
/// ```
/// # use goishi::contest::*;
/// let board_and_turn = Product::new(Subsets::new(4, 2), 0..2);
/// assert_eq!((board_and_turn.count(), board_and_turn.rank(&(0b0110, 1))), (12, 5));
/// ```
#[derive(Clone)]
pub struct Product<A, B>(A, B);

impl<A: Ranking, B: Ranking> Product<A, B> {
    /// Panics unless the count fits a `usize`.
    #[track_caller]
    pub fn new(first: A, second: B) -> Self {
        times(first.count(), second.count() as u64);
        Product(first, second)
    }
}

impl<A: Ranking, B: Ranking> Ranking for Product<A, B> {
    type State = (A::State, B::State);

    fn count(&self) -> usize {
        self.0.count() * self.1.count()
    }

    fn rank(&self, state: &Self::State) -> usize {
        self.0.rank(&state.0) * self.1.count() + self.1.rank(&state.1)
    }

    fn unrank(&self, rank: usize) -> Self::State {
        (self.0.unrank(rank / self.1.count()), self.1.unrank(rank % self.1.count()))
    }
}

/// A range is the space of its numbers.
impl Ranking for std::ops::Range<usize> {
    type State = usize;

    fn count(&self) -> usize {
        self.len()
    }

    fn rank(&self, number: &usize) -> usize {
        #[cfg(not(submission))]
        debug_assert!(self.contains(number), "{} is outside {:?}", number, self);
        number - self.start
    }

    fn unrank(&self, rank: usize) -> usize {
        rank + self.start
    }
}
