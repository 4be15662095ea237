//! Accepts any recurrence that fits the terms and is as short as the answer's.

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    run_checker(|input, output, answer| {
        let n = input.read();
        let terms: Vec<Mint> = input.read_vec(n);
        let shortest: usize = answer.read();
        let order: usize = output.read();
        output.require(order == shortest, format_args!("length {}, not {}", order, shortest));
        let recurrence: Vec<u32> = (0..order).map(|_| output.read_in(0..Mint::modulus())).collect();
        for i in order..n {
            let next: Mint = terms[..i].iter().rev().zip(&recurrence).map(|(x, &c)| x * c).sum();
            output.require(next == terms[i], format_args!("term {} does not follow", i));
        }
    });
}
