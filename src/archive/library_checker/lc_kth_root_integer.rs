//! title: Kth Root (Integer)
//! url: https://judge.yosupo.jp/problem/kth_root_integer
//! time-limit: 10s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<usize>() {
        input!(io, n: u64, degree: u32);
        output!(io, iroot(n, degree));
    }
}
