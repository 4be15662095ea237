//! The tasks of `by_macros.rs`, with methods and plain functions.

use goishi::contest::*;
use std::hint::black_box;

fn read(io: &mut Io) {
    let m = io.read();
    let edges: Vec<(usize, usize, u64)> = io.read_vec(m);
    io.println(edges.iter().map(|&(u, v, weight)| (u + v - 2) as u64 ^ weight).sum::<u64>());
}

fn print(io: &mut Io) {
    for i in 0..io.read::<u64>() {
        io.println((i, i * i));
    }
}

fn tree(io: &mut Io) {
    fn visit(tree: &Graph, size: &mut [usize], total: &mut usize, u: usize, parent: usize) {
        size[u] = 1;
        for &v in &tree[u] {
            if v != parent {
                visit(tree, size, total, v, u);
                size[u] += size[v];
            }
        }
        *total += size[u];
    }
    let n = black_box(2000);
    let tree = Graph::undirected(n, &Rng::new(1).tree(n));
    let mut size = vec![0; n];
    let mut total: usize = 0;
    for root in (0..n).chain(0..n) {
        visit(&tree, &mut size, &mut total, root, root);
    }
    io.println(total);
}

fn queens(io: &mut Io) {
    fn place(all: u32, count: &mut u64, files: u32, left: u32, right: u32) {
        *count += u64::from(files == all);
        let mut free = all & !(files | left | right);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            place(all, count, files | queen, (left | queen) << 1, (right | queen) >> 1);
        }
    }
    let mut count = 0;
    place(black_box((1 << 13) - 1), &mut count, 0, 0, 0);
    io.println(count);
}

fn memo(io: &mut Io) {
    type Known = FastMap<(usize, usize), u32>;
    fn common(s: &[u8], t: &[u8], known: &mut Known, i: usize, j: usize) -> u32 {
        if let Some(&len) = known.get(&(i, j)) {
            return len;
        }
        let len = match (s.get(i), t.get(j)) {
            (Some(a), Some(b)) if a == b => common(s, t, known, i + 1, j + 1) + 1,
            (Some(_), Some(_)) => max(common(s, t, known, i + 1, j), common(s, t, known, i, j + 1)),
            _ => 0,
        };
        known.insert((i, j), len);
        len
    }
    let mut rng = Rng::new(1);
    let [s, t] = [(); 2].map(|_| rng.string(1000, "acgt").into_bytes());
    io.println(common(&s, &t, &mut Known::new(), 0, 0));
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
