//! `c [PROBLEMS] [NAME...]`: each problem's C against its native build. It needs the WebAssembly
//! target and gcc.
//!
//! Programs are timed on the largest sample; or, given the absolute path of a checkout as for
//! `library`, on the largest official test. The C is made for POJ's limit if it can fit.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use goishi_judge::bundle::Problem;

use crate::measure::{self, Program};

const ROUNDS: usize = 3;
/// A run that is over sooner gets more rounds.
const SHORT_MILLISECONDS: f64 = 100.0;
const MORE_ROUNDS: usize = 30;

pub fn run(arguments: &[String]) {
    let checkout = arguments.first().map(Path::new).filter(|path| path.is_absolute());
    let names = &arguments[usize::from(checkout.is_some())..];
    let project = measure::project();
    let mut problems = project.problems.clone();
    problems.extend(goishi_judge::archive::problems(&project).unwrap());
    for name in names {
        assert!(problems.iter().any(|problem| problem.name == *name), "no problem {name}");
    }
    problems.retain(|problem| names.is_empty() || names.contains(&problem.name));

    println!("| Problem | KiB | Native ms | -O2 ÷ native | -O0 ÷ native | Native MiB | C MiB |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for problem in &problems {
        let name = &problem.name;
        let (text, remark) = translation(name);
        let size = format!("{:.1}{remark}", text.len() as f64 / 1024.0);
        match largest_input(problem, checkout) {
            Some(input) => println!("| {name} | {size} | {} |", timing(name, &text, &input)),
            None => println!("| {name} | {size} | | | | | |"),
        }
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

/// None for an interactive problem.
fn largest_input(problem: &Problem, checkout: Option<&Path>) -> Option<PathBuf> {
    let entries = |folder: &Path| {
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
    };
    let official = checkout.zip(problem.name.strip_prefix("lc_")).and_then(|(checkout, name)| {
        entries(checkout).map(|category| category.join(name).join("in")).find(|path| path.is_dir())
    });
    let mut places =
        problem.path.ancestors().map(|folder| folder.join("samples").join(&problem.name));
    let samples = places.find(|folder| folder.is_dir()).expect("samples");
    if samples.join("interactor.rs").exists() {
        return None;
    }
    let files = entries(&official.unwrap_or(samples));
    let inputs = files.filter(|file| file.extension().is_some_and(|end| end == "in"));
    inputs.max_by_key(|file| (file.metadata().unwrap().len(), file.clone()))
}

fn timing(name: &str, text: &[u8], input: &Path) -> String {
    let source = measure::write("program.c", text);
    let [optimised, plain] = ["-O2", "-O0"].map(|level| {
        let program = measure::folder().join(format!("program{level}"));
        let mut gcc = Command::new("gcc");
        gcc.arg(level).arg(&source).args(["-lm", "-o"]).arg(&program);
        assert!(gcc.status().expect("gcc").success());
        Program::at(level, program)
    });
    let programs = [&Program::problem(name), &optimised, &plain];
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
