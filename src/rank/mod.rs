//! Perfect numberings of finite spaces.

mod mixed_radix;
mod permutations;
mod placements;
mod product;
mod sets;
mod subsets;
#[cfg(test)]
mod tests;

pub use self::mixed_radix::MixedRadix;
pub use self::permutations::Permutations;
pub use self::placements::Placements;
pub use self::product::Product;
pub use self::sets::members;
pub use self::subsets::Subsets;

/// A numbering of the states of a space by `0..count()`, without gaps.
///
/// Laws: `rank(&unrank(r)) == r` for every `r < count()`, and `unrank(rank(&s)) == s` for every
/// state `s` of the space. Other arguments may panic or give any result; ranking a state from
/// outside one of the library's spaces panics under `cargo run`.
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
    std::convert::TryFrom::try_from(count as u128 * choices as u128).expect("too many states")
}
