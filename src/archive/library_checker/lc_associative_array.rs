//! title: Associative Array
//! url: https://judge.yosupo.jp/problem/associative_array
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let mut map = FastMap::<u64, u64>::default();
    for _ in 0..io.read::<usize>() {
        let (kind, key): (u8, u64) = io.read();
        if kind == 0 {
            map.insert(key, io.read());
        } else {
            io.println(map.get(&key).unwrap_or(&0));
        }
    }
}
