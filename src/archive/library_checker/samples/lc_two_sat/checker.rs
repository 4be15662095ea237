//! Accepts any assignment that satisfies every clause.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input.read_vec::<String>(2);
        let (n, m): (i64, usize) = (input.read(), input.read());
        let verdict = answer.read_vec::<String>(2).join(" ");
        let claim = output.read_vec::<String>(2).join(" ");
        output.require(claim == verdict, format_args!("expected {}", verdict));
        if verdict == "s UNSATISFIABLE" {
            return;
        }
        let mark: String = output.read();
        output.require(mark == "v", "expected v");
        let terms: Vec<i64> = (0..n).map(|_| output.read_in(-n..n + 1)).collect();
        output
            .require(terms.iter().map(|term| term.abs()).eq(1..=n), "expected 1 to n, with signs");
        output.read_in(0..1);
        let holds = |term: i64| terms[term.unsigned_abs() as usize - 1] == term;
        for _ in 0..m {
            let (a, b, _zero): (i64, i64, i64) = (input.read(), input.read(), input.read());
            output.require(holds(a) || holds(b), format_args!("the clause {} {} fails", a, b));
        }
    });
}
