//! Tasks that do little but run the macros. The argument names one.

use goishi::contest::*;
use std::hint::black_box;

fn read(io: &mut Io) {
    input!(io, edges: [(Usize1, Usize1, u64)]);
    output!(io, edges.iter().map(|&(u, v, weight)| (u + v) as u64 ^ weight).sum::<u64>());
}

fn print(io: &mut Io) {
    for i in 0..io.read::<u64>() {
        output!(io, i, i * i);
    }
}

fn tree(io: &mut Io) {
    let n = black_box(2000);
    let tree = Graph::undirected(n, &Rng::new(1).tree(n));
    let mut size = vec![0; n];
    let mut total: usize = 0;
    recursive!(visit, [size, total], |u: usize, parent: usize| {
        size[u] = 1;
        for &v in &tree[u] {
            if v != parent {
                visit!(v, u);
                size[u] += size[v];
            }
        }
        *total += size[u];
    });
    for root in (0..n).chain(0..n) {
        visit!(root, root);
    }
    output!(io, total);
}

fn queens(io: &mut Io) {
    let all = black_box((1 << 13) - 1);
    let mut count = 0;
    recursive!(place, [count], |files: u32, left: u32, right: u32| {
        *count += u64::from(files == all);
        let mut free: u32 = all & !(files | left | right);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            place!(files | queen, (left | queen) << 1, (right | queen) >> 1);
        }
    });
    place!(0, 0, 0);
    output!(io, count);
}

fn memo(io: &mut Io) {
    let mut rng = Rng::new(1);
    let [s, t] = [(); 2].map(|_| rng.string(1000, "acgt").into_bytes());
    memoized!(common, |i: usize, j: usize| -> u32 {
        match (s.get(i), t.get(j)) {
            (Some(a), Some(b)) if a == b => common!(i + 1, j + 1) + 1,
            (Some(_), Some(_)) => max(common!(i + 1, j), common!(i, j + 1)),
            _ => 0,
        }
    });
    output!(io, common!(0, 0));
}

fn main() {
    let mut io = Io::new();
    match std::env::args().nth(1).unwrap().as_str() {
        "read" => read(&mut io),
        "print" => print(&mut io),
        "tree" => tree(&mut io),
        "queens" => queens(&mut io),
        _ => memo(&mut io),
    }
}
