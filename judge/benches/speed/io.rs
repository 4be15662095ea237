//! `io`: many_aplusb against the usual fast I/O from std, on a million pairs up to 1e18.

use std::fs;

use crate::measure::{self, Program};

const PAIRS: usize = 1_000_000;
const ROUNDS: usize = 20;

const BASELINE: &str = r#"
use std::io::{BufWriter, Read, Write};

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut out = BufWriter::new(std::io::stdout().lock());
    for _ in 0..numbers.next().unwrap() {
        writeln!(out, "{}", numbers.next().unwrap() + numbers.next().unwrap()).unwrap();
    }
}
"#;

const GENERATOR: &str = r#"
use goishi::prelude::*;

fn main() {
    let (mut io, mut rng) = (Io::new(), Rng::new(1));
    let pairs: usize = io.read();
    io.println(pairs);
    for _ in 0..pairs {
        io.println([0; 2].map(|_| rng.next_u64() % (10u64.pow(18) + 1)));
    }
}
"#;

pub fn run(_arguments: &[String]) {
    let count = measure::write("pairs.txt", PAIRS.to_string());
    let input = Program::source("pairs", GENERATOR).run(&count).output;
    let programs = [&Program::source("std", BASELINE), &Program::problem("many_aplusb")];
    let measures = measure::interleave(&programs, &input, ROUNDS);
    let same = fs::read(&measures[0].output).unwrap() == fs::read(&measures[1].output).unwrap();
    assert!(same, "the two programs print different sums");

    println!("| Program | CPU ms | Speed | Peak MiB |\n|---|--:|--:|--:|");
    for (program, measure) in programs.iter().zip(&measures) {
        let (time, memory) = (measure.milliseconds(), measure.mebibytes());
        let speed = measures[0].milliseconds() / time;
        println!("| {} | {time:.1} | {speed:.2} | {memory:.1} |", program.name);
    }
}
