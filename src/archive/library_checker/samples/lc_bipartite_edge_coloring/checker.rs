//! Accepts any proper colouring with the fewest colours.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        input!(input, left: usize, _right: usize, m: usize, edges: [(usize, usize); m]);
        let best: usize = answer.read();
        output.read_in(best..=best);
        let mut used = BTreeSet::new();
        for (u, v) in edges {
            let colour = output.read_in(0..best);
            let is_new = used.insert((u, colour)) && used.insert((left + v, colour));
            output.require(is_new, "a vertex has a colour twice");
        }
    });
}
