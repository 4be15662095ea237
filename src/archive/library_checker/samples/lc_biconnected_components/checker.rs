//! Accepts the components, and the vertices of each, in any order.

use goishi::contest::*;

fn main() {
    run_checker(|_input, output, answer| {
        let found = components(output);
        output.require(found == components(answer), "these are not the components");
    });
}

fn components(tokens: &mut Tokens) -> Vec<Vec<usize>> {
    let mut components = Vec::new();
    for _ in 0..tokens.read::<usize>() {
        let size: usize = tokens.read();
        let mut vertices: Vec<usize> = tokens.read_vec(size);
        vertices.sort();
        components.push(vertices);
    }
    components.sort();
    components
}
