//! title: Dynamic Graph Vertex Add Component Sum
//! url: https://judge.yosupo.jp/problem/dynamic_graph_vertex_add_component_sum
//! time-limit: 10s

use goishi::contest::*;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Item {
    Edge(usize, usize),
    Bonus(usize, u64),
}

fn main() {
    let mut io = Io::new();
    let (n, queries): (usize, usize) = io.read();
    let mut sums: Vec<u64> = io.read_vec(n);
    let mut timeline = Timeline::new();
    let mut asked = Vec::new();
    let edge = |u: usize, v: usize| Item::Edge(u.min(v), u.max(v));
    for _ in 0..queries {
        let (kind, u) = io.read();
        match kind {
            0u8 => timeline.insert(edge(u, io.read())),
            1 => assert!(timeline.remove(&edge(u, io.read()))),
            2 => timeline.insert(Item::Bonus(u, io.read())),
            _ => {
                timeline.ask();
                asked.push(u);
            }
        }
    }

    // A leader has the sum of its group. Each insertion raises that of one leader.
    let mut dsu = RollbackDsu::new(n);
    let mut history = Vec::new();
    timeline.run(|step| match step {
        TimelineStep::Insert(item) => {
            let before = dsu.snapshot();
            let (leader, gain) = match *item {
                Item::Bonus(u, amount) => (dsu.leader(u), amount),
                Item::Edge(u, v) => {
                    let (u, v) = (dsu.leader(u), dsu.leader(v));
                    let leader = dsu.merge(u, v);
                    (leader, if u == v { 0 } else { sums[u + v - leader] })
                }
            };
            sums[leader] += gain;
            history.push((before, leader, gain));
        }
        TimelineStep::Undo(_) => {
            let (before, leader, gain) = history.pop().unwrap();
            dsu.rollback(before);
            sums[leader] -= gain;
        }
        TimelineStep::Answer(question) => io.println(sums[dsu.leader(asked[question])]),
    });
}
