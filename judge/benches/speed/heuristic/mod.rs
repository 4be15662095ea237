//! `heuristic`: the annealer against a hand-written loop, and the two beams against each other.

use std::fs;
use std::path::Path;

use crate::measure::{self, Program};

const ROUNDS: usize = 5;

pub fn run(_: &[String]) {
    let nothing = measure::write("nothing", "");
    let annealing = Program::source("annealing", include_str!("annealing.rs"));
    let by_hand = annealing.clone().arg("by-hand");
    let mut best = [0.0; 2];
    for _ in 0..ROUNDS {
        for (best, program) in best.iter_mut().zip([&annealing, &by_hand]) {
            *best = moves_a_second(program, &nothing).max(*best);
        }
    }
    println!(
        "annealer: {:.1} million moves a second, {:.2} times a hand-written loop's",
        best[0] / 1e6,
        best[0] / best[1]
    );

    let beam = Program::source("beam", include_str!("beam.rs"));
    for width in ["100", "1000", "10000"] {
        let [walk, search] = ["walk", "search"].map(|kind| {
            let mut program = beam.clone().arg(kind).arg(width);
            program.name = kind.into();
            program
        });
        let measures = measure::interleave(&[&walk, &search], &nothing, 3);
        assert_eq!(fs::read(&measures[0].output).unwrap(), fs::read(&measures[1].output).unwrap());
        let ratio = measures[1].milliseconds() / measures[0].milliseconds();
        println!("beam of width {width} on 4 KB: walking is {ratio:.1} times as fast as cloning");
    }
}

fn moves_a_second(program: &Program, input: &Path) -> f64 {
    let measure = program.run(input);
    let printed = fs::read_to_string(&measure.output).unwrap();
    printed.split(' ').next().unwrap().parse::<f64>().unwrap() / measure.cpu.as_secs_f64()
}
