use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// A small seeded generator (SplitMix64): one seed gives one sequence on every platform.
///
/// ```
/// # use goishi::contest::*;
/// assert!(Rng::new(7).below(6) < 6);
/// ```
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
}

impl Rng {
    /// The generator for `seed`. For one that no test can be built against, see
    /// [`unpredictable`](Self::unpredictable).
    pub fn new(seed: u64) -> Self {
        Rng { state: seed }
    }

    /// A generator that the system seeds anew on every run, so that a hack cannot know its draws.
    pub fn unpredictable() -> Self {
        Rng::new(RandomState::new().build_hasher().finish())
    }

    /// The generator and the size for the arguments `SEED SIZE`, which `cargo judge stress` passes.
    /// Panics without them.
    #[track_caller]
    pub fn from_args() -> (Self, usize) {
        let mut words = std::env::args().skip(1);
        let seed = words.next().and_then(|word| word.parse().ok());
        let size = words.next().and_then(|word| word.parse().ok());
        let (seed, size) = seed.zip(size).expect("a generator takes two numbers, SEED and SIZE");
        (Rng::new(seed), size)
    }

    /// The next 64 random bits.
    pub fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    /// A number in `0..n`. Panics if `n` is zero.
    #[track_caller]
    pub fn below(&mut self, n: usize) -> usize {
        assert!(n > 0, "no number is below 0");
        ((u128::from(self.next_u64()) * n as u128) >> 64) as usize
    }
}
