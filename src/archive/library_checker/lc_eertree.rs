//! title: Eertree
//! url: https://judge.yosupo.jp/problem/eertree
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let mut tree = PalindromicTree::new("");
    let ends: Vec<_> = io.read::<Vec<u8>>().iter().map(|&letter| tree.push(letter)).collect();
    output!(io, tree.node_count() - 1);
    for node in 1..tree.node_count() {
        output!(io, tree.parent(node), tree.link(node));
    }
    output!(io, ends);
}
