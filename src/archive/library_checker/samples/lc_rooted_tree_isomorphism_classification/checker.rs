//! Accepts any numbering of the same classes.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, n: usize);
        input!(answer, count: usize, expected: [usize; n]);
        output.read_in(count..=count);
        let pairs: BTreeSet<_> =
            expected.iter().map(|&class| (output.read_in(0..count), class)).collect();
        output.require(pairs.iter().map(|pair| pair.0).eq(0..count), "the classes differ");
    });
}
