//! `c [PROBLEMS] [NAME...]`: each problem's C against its native build. It needs `rust-src` and gcc.
//!
//! The C is made for POJ's limit if it can fit, and timed on the largest sample. Given PROBLEMS, as
//! for `library`, an `lc_` problem must pass every official test, and is timed on the slowest.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use goishi_judge::bundler::Problem;

use crate::library;
use crate::measure::{self, Program};

const ROUNDS: usize = 2;
/// A run that is over sooner gets more rounds.
const SHORT_MILLISECONDS: f64 = 100.0;
const MORE_ROUNDS: usize = 10;

pub fn run(arguments: &[String]) {
    let checkout = arguments.first().map(Path::new).filter(|path| path.is_absolute());
    let names = &arguments[usize::from(checkout.is_some())..];
    let project = measure::project();
    let mut problems = project.problems.clone();
    problems.extend(goishi_judge::project::archive::problems(&project).unwrap());
    for name in names {
        assert!(problems.iter().any(|problem| problem.name == *name), "no problem {name}");
    }
    problems.retain(|problem| names.is_empty() || names.contains(&problem.name));

    println!("| Problem | KiB | Official tests | Native ms | -O2 | -O0 | Native MiB | C MiB |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for problem in &problems {
        let name = &problem.name;
        let (text, remark) = translation(name);
        let source = measure::write("program.c", &text);
        let [optimised, plain] = ["-O2", "-O0"].map(|level| gcc(level, &source));
        let official = checkout.zip(name.strip_prefix("lc_"));
        let official = official.map(|(folder, name)| library::Problem::find(folder, name.into()));
        let (passed, input) = match &official {
            Some(official) => (official.tests().len(), pass_all(official, &optimised)),
            None => (0, largest_sample(problem)),
        };
        let timing = |input: PathBuf| timing([&Program::problem(name), &optimised, &plain], &input);
        let timing = input.map_or("| | | |".into(), timing);
        println!("| {name} | {:.1}{remark} | {passed} | {timing} |", text.len() as f64 / 1024.0);
    }
}

/// The C, and how it fares against POJ's limit.
fn translation(name: &str) -> (Vec<u8>, &'static str) {
    let bundle = |judge| {
        let mut tool = Command::new(env!("CARGO_BIN_EXE_goishi-judge"));
        tool.args(["bundle", name, "--language=c", "--judge", judge]);
        tool.current_dir(measure::project().root).output().unwrap()
    };
    let fitted = bundle("poj");
    if fitted.status.success() {
        let is_slower = String::from_utf8_lossy(&fitted.stderr).contains("optimised for size");
        return (fitted.stdout, if is_slower { " (optimised for size)" } else { "" });
    }
    let whole = bundle("none");
    assert!(whole.status.success(), "{}", String::from_utf8_lossy(&whole.stderr));
    (whole.stdout, " (too large)")
}

fn gcc(level: &str, source: &Path) -> Program {
    let program = measure::folder().join(format!("program{level}"));
    let mut gcc = Command::new("gcc");
    gcc.arg(level).arg(source).args(["-lm", "-o"]).arg(&program);
    assert!(gcc.status().expect("gcc").success());
    Program::at(level, program)
}

/// Has the official checker accept `program` on every test, and gives the input that took longest.
fn pass_all(official: &library::Problem, program: &Program) -> Option<PathBuf> {
    let pass = |test: String| {
        let measure = program.run(&official.input(&test));
        official.check(&test, &measure).unwrap();
        (measure.cpu, official.input(&test))
    };
    official.tests().into_iter().map(pass).max().map(|(_, input)| input)
}

/// None for an interactive problem.
fn largest_sample(problem: &Problem) -> Option<PathBuf> {
    let mut places =
        problem.path.ancestors().map(|above| above.join("samples").join(&problem.name));
    let samples = places.find(|folder| folder.is_dir()).expect("samples");
    if samples.join("interactor.rs").exists() {
        return None;
    }
    let files = fs::read_dir(samples).unwrap().map(|entry| entry.unwrap().path());
    let inputs = files.filter(|file| file.extension().is_some_and(|end| end == "in"));
    inputs.max_by_key(|file| (file.metadata().unwrap().len(), file.clone()))
}

/// The table's cells for the native program, the optimised C and the plain C.
fn timing(programs: [&Program; 3], input: &Path) -> String {
    let mut measures = measure::interleave(&programs, input, ROUNDS);
    if measures[0].milliseconds() < SHORT_MILLISECONDS {
        measures = measure::interleave(&programs, input, MORE_ROUNDS);
    }
    let [native, optimised, plain] = &measures[..] else { unreachable!() };
    format!(
        "{:.0} | {:.2} | {:.2} | {:.1} | {:.1}",
        native.milliseconds(),
        optimised.milliseconds() / native.milliseconds(),
        plain.milliseconds() / native.milliseconds(),
        native.mebibytes(),
        optimised.mebibytes(),
    )
}
