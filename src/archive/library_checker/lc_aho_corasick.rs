//! title: Aho Corasick
//! url: https://judge.yosupo.jp/problem/aho_corasick
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let n: usize = io.read();
    let automaton: AhoCorasick = (0..n).map(|_| io.read::<String>()).collect();
    let trie = automaton.trie();
    io.println(trie.node_count());
    for node in 1..trie.node_count() {
        io.println((trie.parent(node).unwrap(), automaton.link(node)));
    }
    io.println_iter((0..n).map(|pattern| automaton.node_of(pattern)));
}
