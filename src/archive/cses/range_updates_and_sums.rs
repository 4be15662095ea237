//! title: Range Updates and Sums
//! url: https://cses.fi/problemset/task/1735
//! time-limit: 1s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, q: usize, values: [i64; n]);
    // A map multiplies by zero or one, and then adds.
    let mut tree = LazySegtree::with(
        values,
        0,
        |x, y| x + y,
        |(keep, add), sum, len| keep * sum + add * len as i64,
        |(keep, add), (kept, added)| (keep * kept, keep * added + add),
    );
    for _ in 0..q {
        input!(io, kind: u8, a: Usize1, b: usize);
        match kind {
            1 => tree.apply_range(a..b, (1, io.read::<i64>())),
            2 => tree.apply_range(a..b, (0, io.read())),
            _ => output!(io, tree.prod(a..b)),
        }
    }
}
