//! title: Set Xor-Min
//! url: https://judge.yosupo.jp/problem/set_xor_min
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let mut trie = BinaryTrie::new();
    for _ in 0..io.read::<usize>() {
        let (kind, x): (u8, u64) = io.read();
        match kind {
            0 if trie.contains(x) => {}
            0 => trie.insert(x),
            1 => {
                trie.remove(x);
            }
            _ => io.println(trie.min_xor(x).unwrap()),
        }
    }
}
