//! Accepts any root.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, _| {
        for _ in 0..input.read::<usize>() {
            let prime: u64 = input.read();
            let root = output.read_in(1..prime);
            let is_right = divisors(prime - 1)
                .into_iter()
                .all(|order| order == prime - 1 || pow_mod(root, order, prime) != 1);
            output.require(is_right, format_args!("{} is no primitive root of {}", root, prime));
        }
    });
}
