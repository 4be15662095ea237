//! The 2x2x2 cube's whole space, searched in the way that stdin names. The benchmark appends the
//! example `pocket_cube` as a module.

use std::collections::{HashMap, VecDeque};

/// A loop over the same ranks, with a byte a state and a queue of ranks.
fn by_hand() -> Vec<usize> {
    let [orders, twists] = pocket_cube::tables();
    let (mut depths, mut queue) = (vec![u8::MAX; 5040 * 729], Vec::with_capacity(5040 * 729));
    let (mut counts, mut head) = (Vec::new(), 0);
    depths[0] = 0;
    queue.push(0u32);
    while head < queue.len() {
        let end = queue.len();
        counts.push(end - head);
        for index in head..end {
            let rank = queue[index] as usize;
            for (&order, &twist) in orders[rank / 729].iter().zip(&twists[rank % 729]) {
                let next = order as usize * 729 + twist as usize;
                if depths[next] == u8::MAX {
                    depths[next] = counts.len() as u8;
                    queue.push(next as u32);
                }
            }
        }
        head = end;
    }
    counts
}

/// The usual search without ranks, on the same move tables.
fn hash_map() -> Vec<usize> {
    let [orders, twists] = pocket_cube::tables();
    let (mut depths, mut queue) = (HashMap::from([([0, 0], 0u8)]), VecDeque::from([[0u16, 0]]));
    let mut counts = Vec::new();
    while let Some(cube) = queue.pop_front() {
        let depth = depths[&cube];
        counts.resize(depth as usize + 1, 0);
        counts[depth as usize] += 1;
        for (&order, &twist) in orders[cube[0] as usize].iter().zip(&twists[cube[1] as usize]) {
            depths.entry([order, twist]).or_insert_with(|| {
                queue.push_back([order, twist]);
                depth + 1
            });
        }
    }
    counts
}

fn main() {
    let counts = match std::io::read_to_string(std::io::stdin()).unwrap().trim() {
        "library" => pocket_cube::census::<9>(),
        "by hand" => by_hand(),
        "hash map" => hash_map(),
        other => panic!("no search is called {other:?}"),
    };
    println!("{counts:?}");
}
