//! `io`: many_aplusb against the usual fast I/O from std, on a million pairs up to 1e18.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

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

pub fn run(arguments: &[String]) {
    if let [theirs, ours, input] = arguments {
        return report([Program::at("std", theirs), Program::at("ours", ours)], Path::new(input));
    }
    let count = measure::write("pairs.txt", PAIRS.to_string());
    let input = Program::source("pairs", GENERATOR).run(&count).output;
    let (theirs, ours) = (Program::source("std", BASELINE), Program::problem("many_aplusb"));
    // A child's peak memory starts at its parent's heap, so a process that has not bundled measures.
    let mut fresh = Command::new(std::env::current_exe().unwrap());
    assert!(fresh.arg("io").args([theirs.path(), ours.path(), &input]).status().unwrap().success());
}

fn report(programs: [Program; 2], input: &Path) {
    println!("| Output to | std ms | Our ms | std ÷ ours | std MiB | Our MiB |");
    println!("|---|--:|--:|--:|--:|--:|");
    let [theirs, ours] = compare("a file", &programs, input);
    // The kernel's work to store the output is the same for both, and a large part of our time.
    if cfg!(unix) {
        let discarding = |program: Program| {
            let shell = Program::at(&format!("discarding {}", program.name), "/bin/sh");
            shell.arg("-c").arg(r#"exec "$0" >/dev/null"#).arg(program.path())
        };
        compare("/dev/null", &programs.map(discarding), input);
    }
    assert!(fs::read(theirs).unwrap() == fs::read(ours).unwrap(), "the sums differ");
}

/// Prints one row, and gives the files with the two outputs.
fn compare(sink: &str, programs: &[Program; 2], input: &Path) -> [PathBuf; 2] {
    let measures = measure::interleave(&programs.each_ref(), input, ROUNDS);
    let [theirs, ours] = [0, 1].map(|i| measures[i].milliseconds());
    let memory = [0, 1].map(|i| format!("{:.1}", measures[i].mebibytes())).join(" | ");
    println!("| {sink} | {theirs:.1} | {ours:.1} | {:.2} | {memory} |", theirs / ours);
    [0, 1].map(|i| measures[i].output.clone())
}
