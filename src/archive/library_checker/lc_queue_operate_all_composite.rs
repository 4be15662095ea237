//! title: Queue Operate All Composite
//! url: https://judge.yosupo.jp/problem/queue_operate_all_composite
//! time-limit: 5s

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    let mut io = Io::new();
    let identity = (Mint::new(1), Mint::new(0));
    let mut maps = FoldQueue::with(vec![], identity, |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 0..io.read::<usize>() {
        match io.read::<u8>() {
            0 => maps.push(io.read()),
            1 => {
                maps.pop();
            }
            _ => {
                let (a, b) = maps.all_prod();
                output!(io, a * io.read::<Mint>() + b);
            }
        }
    }
}
