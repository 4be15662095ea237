//! title: 2 Sat
//! url: https://judge.yosupo.jp/problem/two_sat
//! time-limit: 5s

use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    let (_p, _cnf, n, m): (String, String, usize, usize) = io.read();
    let mut sat = TwoSat::new(n);
    let variable = |term: isize| term.unsigned_abs() - 1;
    for _ in 0..m {
        let [a, b, _zero]: [isize; 3] = io.read();
        sat.add_clause(variable(a), a > 0, variable(b), b > 0);
    }
    if sat.satisfiable() {
        let terms = (1..).zip(sat.answer()).map(|(i, &value)| if value { i } else { -i });
        io.println("s SATISFIABLE");
        io.println(("v", terms.collect::<Vec<i32>>(), 0));
    } else {
        io.println("s UNSATISFIABLE");
    }
}
