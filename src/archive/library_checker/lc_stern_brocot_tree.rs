//! title: Stern–Brocot Tree
//! url: https://judge.yosupo.jp/problem/stern_brocot_tree
//! time-limit: 5s

use goishi::contest::*;

type Node = SternBrocot<u32>;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        match io.read::<String>().as_str() {
            "ENCODE_PATH" => {
                let path: Vec<_> = Node::path(io.read()).collect();
                output!(io, path.len(), path);
            }
            "DECODE_PATH" => {
                input!(io, path: [(char, u32)]);
                output!(io, Node::from_path(path).fraction());
            }
            "LCA" => output!(io, Node::lca(io.read(), io.read()).fraction()),
            "ANCESTOR" => {
                input!(io, depth: u32, fraction: (u32, u32));
                output!(io, Node::ancestor(fraction, depth).map(|node| node.fraction()));
            }
            _ => output!(io, Node::new(io.read()).bounds()),
        }
    }
}
