//! `macros`: `input!`, `output!`, `recursive!` and `memoized!` against the same work by hand.

use std::fs;

use crate::measure::{self, Program};

const ROUNDS: usize = 15;
const EDGES: usize = 2_000_000;
const TASKS: [&str; 5] = ["read", "print", "tree", "queens", "memo"];

pub fn run(_: &[String]) {
    let by_hand = Program::source("by hand", include_str!("by_hand.rs"));
    let by_macros = Program::source("by macros", include_str!("by_macros.rs"));
    let edge = |i: usize| format!("{} {} {}\n", i + 1, i * 7 % EDGES + 1, i * i % 1_000_000_007);
    let edges: String = (0..EDGES).map(edge).collect();
    let input = measure::write("edges.txt", format!("{EDGES}\n{edges}"));

    println!("| Task | By hand, ms | By macros, ms | Macros ÷ hand |");
    println!("|---|--:|--:|--:|");
    for task in TASKS {
        let programs = [&by_hand, &by_macros].map(|program| program.clone().arg(task));
        let measures = measure::interleave(&programs.each_ref(), &input, ROUNDS);
        let [expected, found] = [0, 1].map(|i| fs::read(&measures[i].output).unwrap());
        assert!(expected == found, "{task}: the answers differ");
        let [hand, macros] = [0, 1].map(|i| measures[i].milliseconds());
        println!("| {task} | {hand:.1} | {macros:.1} | {:.2} |", macros / hand);
    }
}
