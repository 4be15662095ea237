//! Accepts any permutation of the least cost.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let n: usize = input.read();
        let least: i64 = answer.read();
        output.read_in(least..=least);
        let mut taken = FastSet::default();
        let mut total = 0;
        for _ in 0..n {
            let column = output.read_in(0..n);
            output.require(taken.insert(column), format_args!("{} is taken twice", column));
            total += input.read_vec::<i64>(n)[column];
        }
        output.require(total == least, format_args!("that costs {}, not {}", total, least));
    });
}
