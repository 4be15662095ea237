//! Accepts any root.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, f: [ModInt998244353]);
        if answer.read::<i64>() == -1 {
            let said: i64 = output.read();
            return output.require(said == -1, "there is no root");
        }
        let root: Vec<_> =
            f.iter().map(|_| ModInt998244353::new(output.read_in(0..998_244_353))).collect();
        output.require(convolution(&root, &root).starts_with(&f), "the square differs");
    });
}
