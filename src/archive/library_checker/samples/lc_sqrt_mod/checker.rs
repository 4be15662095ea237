//! Accepts either root.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        for _ in 0..input.read::<usize>() {
            let x: i64 = input.read();
            let prime: i64 = input.read();
            let has_root = answer.read::<i64>() != -1;
            let root = output.read_in(-1..prime);
            let is_right = if root == -1 { !has_root } else { root * root % prime == x };
            output.require(is_right, format_args!("{} is wrong for {} modulo {}", root, x, prime));
        }
    });
}
