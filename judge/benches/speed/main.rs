//! The benchmarks: `cargo bench -p goishi-judge --bench speed -- NAME [ARGUMENT...]`.
//!
//! Each prints ratios to a peer or a baseline measured in the same run.

mod archive;
mod bundler;
mod c;
mod heuristic;
mod io;
mod judge;
mod library;
mod macros;
mod measure;
mod puzzles;
mod waiting;

use std::process::ExitCode;

type Benchmark = fn(arguments: &[String]);

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("io", io::run),
    ("macros", macros::run),
    ("puzzles", puzzles::run),
    ("heuristic", heuristic::run),
    ("bundler", bundler::run),
    ("judge", judge::run),
    ("waiting", waiting::run),
    ("library", library::run),
    ("archive", archive::run),
    ("c", c::run),
];

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match BENCHMARKS.iter().find(|(name, _)| arguments.first().is_some_and(|word| word == name)) {
        Some((_, run)) => run(&arguments[1..]),
        None => {
            let names: Vec<_> = BENCHMARKS.iter().map(|(name, _)| *name).collect();
            eprintln!("name a benchmark: {}", names.join(", "));
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
