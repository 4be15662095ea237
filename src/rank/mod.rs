//! Perfect numberings of finite spaces.

mod placements;
mod product;
mod subsets;
#[cfg(test)]
mod tests;

pub use self::placements::Placements;
pub use self::product::Product;
pub use self::subsets::{Subsets, members};

/// A numbering of the states of a space by `0..count()`, without gaps.
///
/// Laws: `rank(&unrank(r)) == r` for every `r < count()`, and `unrank(rank(&s)) == s` for every
/// state `s` of the space. Other arguments may panic or give any result.
pub trait Ranking {
    /// What is numbered.
    type State;
    /// The number of states.
    fn count(&self) -> usize;
    /// The number of `state`.
    fn rank(&self, state: &Self::State) -> usize;
    /// The state with the number `rank`.
    fn unrank(&self, rank: usize) -> Self::State;
}

/// The size of a space of `count` states with `choices` more for each.
#[track_caller]
fn times(count: usize, choices: u64) -> usize {
    let product = count as u128 * u128::from(choices);
    assert!(product <= usize::MAX as u128, "too many states for a usize to rank");
    product as usize
}
