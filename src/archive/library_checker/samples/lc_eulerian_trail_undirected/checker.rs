//! Accepts any trail that takes each edge once.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        for _ in 0..input.read::<usize>() {
            let n: usize = input.read();
            let m: usize = input.read();
            let mut unused: Vec<_> = (0..m).map(|_| Some((input.read(), input.read()))).collect();
            let verdict: String = answer.read();
            let found: String = output.read();
            output.require(found == verdict, format_args!("expected {}", verdict));
            if verdict == "No" {
                continue;
            }
            answer.read_vec::<usize>(2 * m + 1);
            let vertices: Vec<_> = (0..=m).map(|_| output.read_in(0..n)).collect();
            for (&u, &v) in vertices.iter().zip(&vertices[1..]) {
                let edge = unused[output.read_in(0..m)].take();
                let fits = edge == Some((u, v)) || edge == Some((v, u));
                output.require(fits, format_args!("that is no unused edge from {} to {}", u, v));
            }
        }
    });
}
