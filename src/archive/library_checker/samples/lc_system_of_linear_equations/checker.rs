//! Accepts any solution, with any basis of the kernel.

use goishi::contest::*;

type Mint = ModInt998244353;

fn main() {
    run_checker(|input, output, answer| {
        let n: usize = input.read();
        let m: usize = input.read();
        let matrix: Matrix<Mint> = (0..n).map(|_| input.read_vec(m)).collect();
        let right: Vec<Mint> = input.read_vec(n);
        let expected: i32 = answer.read();
        let dimension: i32 = output.read();
        output.require(dimension == expected, format_args!("{}, not {}", dimension, expected));
        if dimension == -1 {
            return;
        }
        let mut read_vector = || -> Vec<Mint> {
            (0..m).map(|_| Mint::raw(output.read_in(0..Mint::modulus()))).collect()
        };
        let particular = read_vector();
        let kernel: Matrix<Mint> = (0..dimension).map(|_| read_vector()).collect();
        output.require(matrix.apply(&particular) == right, "the first vector is no solution");
        for vector in kernel.rows() {
            let vanishes = matrix.apply(vector).iter().all(Mint::is_zero);
            output.require(vanishes, "a vector of the basis is not in the kernel");
        }
        output.require(kernel.rank() == dimension as usize, "the basis is dependent");
    });
}
