//! Accepts any spanning tree whose edges are as long as those of the answer.

use goishi::contest::*;

fn main() {
    run_checker(|input, output, answer| {
        let n: usize = input.read();
        let points: Vec<Point> = (0..n).map(|_| Point::new(input.read(), input.read())).collect();
        let mut groups = Dsu::new(n);
        let mut found = Vec::new();
        let mut expected = Vec::new();
        for _ in 1..n {
            let u: usize = output.read_in(0..n);
            let v: usize = output.read_in(0..n);
            output.require(groups.try_merge(u, v), "an edge closes a cycle");
            found.push(points[u].dist2(points[v]));
            expected.push(points[answer.read::<usize>()].dist2(points[answer.read::<usize>()]));
        }
        found.sort_unstable();
        expected.sort_unstable();
        output.require(found == expected, "the tree is not a shortest one");
    });
}
