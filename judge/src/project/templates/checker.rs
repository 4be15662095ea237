//! Accepts any right output. `answer` holds one of them.
use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let n: usize = input.read();
        let (found, best): (i64, i64) = (output.read(), answer.read());
        output.require(found == best, format_args!("{} is not {}", found, best));
        todo!("check the rest for size {}", n);
    });
}
