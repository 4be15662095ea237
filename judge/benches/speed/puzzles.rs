//! `puzzles [board|swap|cube|check]...`: the two stone puzzles and the search library.

mod check;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{self, Measure, Program, interleave};

const PARTS: [(&str, fn()); 4] =
    [("board", board_game), ("swap", stone_swap), ("cube", cube), ("check", check::run)];

pub fn run(arguments: &[String]) {
    for argument in arguments {
        let names = PARTS.map(|(name, _)| name);
        assert!(names.contains(&argument.as_str()), "{argument:?} is none of {names:?}");
    }
    for (name, part) in PARTS {
        if arguments.is_empty() || arguments.iter().any(|argument| argument == name) {
            part();
        }
    }
}

fn file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn assert_prints(measure: &Measure, answers: &Path) {
    let same = fs::read(&measure.output).unwrap() == fs::read(answers).unwrap();
    assert!(same, "{} differs from {}", measure.output.display(), answers.display());
}

/// Times `program` on one of the samples, and checks its answers.
fn time(program: &Program, case: &str, rounds: usize) -> Measure {
    let measure = interleave(&[program], &file(&format!("samples/{case}.in")), rounds).remove(0);
    assert_prints(&measure, &file(&format!("samples/{case}.out")));
    measure
}

fn baseline() -> Program {
    let compiler = std::env::var_os("CXX").unwrap_or("g++".into());
    let source = file("judge/benches/speed/puzzles/baseline.cc");
    let program = measure::folder().join("baseline");
    let status = Command::new(compiler).args(["-O2", "-o"]).args([&program, &source]).status();
    assert!(status.expect("baseline.cc needs g++, or a compiler named by CXX").success());
    Program::at("baseline.cc", program)
}

fn board_game() {
    let (ours, baseline) = (Program::problem("poj2697"), baseline());
    println!("poj2697: bundle of {} bytes", measure::bundle_problem("poj2697").len());
    for case in ["poj2697/random", "poj2697/slowest"] {
        let round = |_| [time(&ours, case, 30), time(&baseline, case, 1)];
        let rounds = [1, 2].map(round);
        let best = |i: usize| rounds.iter().map(|round| &round[i]).min_by_key(|m| m.cpu).unwrap();
        let (ours, theirs) = (best(0).milliseconds(), best(1).milliseconds());
        println!(
            "  {case}: {ours:.1} ms, {:.1} MiB; baseline.cc {theirs:.0} ms; {:.0} times as fast",
            best(0).mebibytes(),
            theirs / ours
        );
    }
}

fn stone_swap() {
    let measure = time(&Program::problem("stone_swap"), "stone_swap/magazine", 50);
    println!("stone_swap: {:.1} ms, {:.1} MiB", measure.milliseconds(), measure.mebibytes());
}

fn cube() {
    let (searches, rules) =
        (include_str!("puzzles/cube.rs"), file("judge/tests/problems/pocket_cube.rs"));
    let program =
        Program::source("cube", &format!("{searches}\n#[path = {rules:?}]\nmod pocket_cube;"));
    let counts = "[1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644]\n";
    let answers = measure::write("cube.out", counts);
    let time = |search: &str| {
        let measure = program.run(&measure::write("cube.in", search));
        assert_prints(&measure, &answers);
        measure.milliseconds()
    };
    let (mut library, mut by_hand, mut hash_map) = (f64::MAX, f64::MAX, f64::MAX);
    for round in 0..20 {
        library = library.min(time("library"));
        by_hand = by_hand.min(time("by hand"));
        if round % 10 == 0 {
            hash_map = hash_map.min(time("hash map"));
        }
    }
    println!("cube: Bfs {library:.0} ms");
    println!("  by hand: {by_hand:.0} ms; Bfs takes {:.2} times as long", library / by_hand);
    println!(
        "  HashMap + VecDeque: {hash_map:.0} ms; Bfs is {:.1} times as fast",
        hash_map / library
    );
}
