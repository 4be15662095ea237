//! Checkers and interactors. They follow testlib's convention, or Kattis's when called that way.

mod tokens;

use std::io::{BufReader, stdin};
use std::path::{Path, PathBuf};

pub use self::tokens::Tokens;
pub use crate::require;

/// The exit statuses of a convention.
#[derive(Clone, Copy)]
struct Statuses {
    accepted: i32,
    rejected: i32,
}

const TESTLIB: Statuses = Statuses { accepted: 0, rejected: 1 };
const KATTIS: Statuses = Statuses { accepted: 42, rejected: 43 };

/// Under either convention, the jury's own failure.
const FAILED: i32 = 3;

/// Runs a checker: `check(input, output, answer)`. The output is accepted if `check` returns and
/// has read all of it.
///
/// ```no_run
/// # use goishi::contest::*;
/// run_checker(|input, output, _answer| {
///     let n: u32 = input.read();
///     let (a, b) = (output.read_in(1..n), output.read_in(1..n));
///     output.require(a + b == n, "the sum is wrong");
/// });
/// ```
pub fn run_checker(check: impl FnOnce(&mut Tokens, &mut Tokens, &mut Tokens)) -> ! {
    let (files, statuses) = arguments(3, "INPUT OUTPUT ANSWER");
    let (mut output, answer) = if statuses.accepted == KATTIS.accepted {
        (from_solution(statuses), &files[1])
    } else {
        (open("output", &files[1], statuses.rejected), &files[2])
    };
    check(&mut open("input", &files[0], FAILED), &mut output, &mut open("answer", answer, FAILED));
    accept(output, statuses)
}

/// Runs an interactor: `play(input, solution)`. What it prints with `println!` reaches the solution
/// at once. The solution is accepted if `play` returns and the solution says no more.
///
/// ```no_run
/// # use goishi::contest::*;
/// run_interactor(|input, solution| {
///     let n: u32 = input.read();
///     println!("{}", n);
///     let double: u32 = solution.read();
///     solution.require(double == 2 * n, "that is not the double");
/// });
/// ```
pub fn run_interactor(play: impl FnOnce(&mut Tokens, &mut Tokens)) -> ! {
    let (files, statuses) = arguments(1, "INPUT");
    let mut solution = from_solution(statuses);
    play(&mut open("input", &files[0], FAILED), &mut solution);
    accept(solution, statuses)
}

/// The arguments, and the convention that they show: Kattis's third one is a folder.
fn arguments(least: usize, usage: &str) -> (Vec<PathBuf>, Statuses) {
    let files: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if files.len() < least {
        eprintln!("the arguments are {}", usage);
        std::process::exit(FAILED);
    }
    let statuses =
        if matches!(files.get(2), Some(path) if path.is_dir()) { KATTIS } else { TESTLIB };
    (files, statuses)
}

fn open(name: &'static str, path: &Path, on_fault: i32) -> Tokens {
    match std::fs::File::open(path) {
        Ok(file) => Tokens::new(name, Box::new(BufReader::new(file)), on_fault),
        Err(error) => {
            eprintln!("{}: {}", path.display(), error);
            std::process::exit(FAILED)
        }
    }
}

fn from_solution(statuses: Statuses) -> Tokens {
    Tokens::new("output", Box::new(BufReader::new(stdin())), statuses.rejected)
}

fn accept(mut output: Tokens, statuses: Statuses) -> ! {
    if !output.at_end() {
        let extra: String = output.read();
        output.reject(format_args!("expected the end, found `{:.40}`", extra));
    }
    std::process::exit(statuses.accepted)
}
