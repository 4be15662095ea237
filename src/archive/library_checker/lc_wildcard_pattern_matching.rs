//! title: Wildcard Pattern Matching
//! url: https://judge.yosupo.jp/problem/wildcard_pattern_matching
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    input!(io, text: Bytes, pattern: Bytes);
    // The sum of (t - p)^2 over the pairs of letters, which stays below the modulus.
    let powers = |word: &[u8], exponent| -> Vec<Mint> {
        let power = |&letter: &u8| if letter == b'*' { 0 } else { u32::from(letter).pow(exponent) };
        word.iter().map(power).map(Mint::new).collect()
    };
    let [left, mixed, right] =
        [0, 1, 2].map(|e| correlation(&powers(&text, e), &powers(&pattern, 2 - e)));
    let digit = |i: usize| b'0' + u8::from(left[i] + right[i] == mixed[i] * 2);
    io.println_bytes(&(0..mixed.len()).map(digit).collect::<Vec<_>>());
}
