//! String algorithms. They take a string, as its bytes, or a slice or vector of anything else.

mod aho_corasick;
mod by_depth;
mod common_substring;
mod edges;
mod induced_sort;
mod lyndon;
mod palindromes;
mod palindromic_tree;
mod prefixes;
mod rolling_hash;
mod rotation;
mod runs;
mod suffix_automaton;
mod suffixes;
mod trie;

pub use self::aho_corasick::AhoCorasick;
pub use self::common_substring::longest_common_substring;
pub use self::lyndon::lyndon_factorization;
pub use self::palindromes::Palindromes;
pub use self::palindromic_tree::PalindromicTree;
pub use self::prefixes::{prefix_function, z_algorithm};
pub use self::rolling_hash::{RollingHash, StringHash};
pub use self::rotation::least_rotation;
pub use self::runs::maximal_runs;
pub use self::suffix_automaton::SuffixAutomaton;
pub use self::suffixes::{distinct_substrings, lcp_array, suffix_array, suffix_array_arbitrary};
pub use self::trie::Trie;

/// Every text of up to nine letters out of two, then longer ones, random and repetitive.
#[cfg(test)]
fn sample_texts() -> Vec<Vec<u8>> {
    let mut rng = crate::random::Rng::new(1);
    let bits = |n: u32| (0..n.ilog2()).map(|i| (n >> i & 1) as u8).collect();
    let mut texts: Vec<Vec<u8>> = (1..1 << 10).map(bits).collect();
    for letters in [2, 3, 256].repeat(40) {
        let unit: Vec<_> = (0..=rng.below(40)).map(|_| 255 - rng.below(letters) as u8).collect();
        texts.push(unit.repeat(1 + rng.below(4)));
    }
    let grow =
        |text: Vec<u8>, _| text.iter().flat_map(|&c| &[0, 1][..2 - c as usize]).copied().collect();
    texts.push((0..12).fold(vec![0], grow)); // A Fibonacci word.
    texts
}
