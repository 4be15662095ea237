//! `library PROBLEMS [PEERS]`: each `lc_` problem against Library Checker's reference solution.
//!
//! PROBLEMS is a checkout of library-checker-problems in which `generate.py -p NAME` has made each
//! problem's tests, checker and reference solution. PEERS holds executables named after the
//! problems, without `lc_`. Each problem is timed on the test that takes our solution longest.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use crate::measure::{self, Measure, Program};

/// About how long the repeated runs on one problem's slowest test may take.
const BUDGET: Duration = Duration::from_millis(1500);

struct Row {
    test: String,
    ours: f64,
    /// The times of the reference and, if there is one, of the peer, as multiples of ours.
    ratios: [Option<f64>; 2],
}

pub fn run(arguments: &[String]) {
    if !(1..=2).contains(&arguments.len()) {
        eprintln!("usage: library PROBLEMS [PEERS], both absolute paths of folders");
        std::process::exit(2);
    }
    let (problems, peers) = (Path::new(&arguments[0]), arguments.get(1).map(Path::new));
    if let Some(peers) = peers {
        assert!(peers.is_dir(), "{} is not a folder", peers.display());
    }
    let archived = goishi_judge::archive::problems(&measure::project()).unwrap();
    let names = archived.iter().filter_map(|problem| problem.name.strip_prefix("lc_"));
    let folders: Vec<_> = names.map(|name| (name, find_folder(problems, name))).collect();
    let entrants = prepare(&folders);

    println!("| Problem | Slowest test | Our ms | Reference ÷ ours | Peer ÷ ours | Bundle KB |");
    println!("|---|---|--:|--:|--:|--:|");
    let mut rows = Vec::new();
    for ((name, folder), entrant) in folders.iter().zip(entrants) {
        let row = compare(name, folder, entrant, peers);
        let [reference, peer] = row.ratios.map(cell);
        let size = measure::bundle_problem(&format!("lc_{name}")).len() as f64 / 1e3;
        println!("| {name} | {} | {:.0} | {reference} | {peer} | {size:.1} |", row.test, row.ours);
        rows.push(row);
    }
    let [reference, peer] =
        [0, 1].map(|i| cell(geometric_mean(rows.iter().filter_map(|row| row.ratios[i]))));
    println!("| Geometric mean | | | {reference} | {peer} | |");
}

/// The generated problem, directly in `problems` or in one of its categories.
fn find_folder(problems: &Path, name: &str) -> PathBuf {
    let parents = entries(problems).into_iter().chain([problems.to_owned()]);
    let found = parents.map(|parent| parent.join(name)).find(|folder| folder.join("in").is_dir());
    found.unwrap_or_else(|| panic!("{} has no generated problem {name}", problems.display()))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    listing.map(|entry| entry.unwrap().path()).collect()
}

/// Our program for each problem and its slowest test. No time taken here is reported, so this
/// uses every core.
fn prepare(folders: &[(&str, PathBuf)]) -> Vec<(Program, PathBuf)> {
    let entrants: Vec<_> = folders.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < folders.len()) {
            let (name, folder) = &folders[index];
            let program = Program::problem(&format!("lc_{name}"));
            let input = slowest_test(&program, folder);
            entrants[index].get_or_init(|| (program, input));
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    entrants.into_iter().map(|entrant| entrant.into_inner().unwrap()).collect()
}

fn compare(name: &str, folder: &Path, entrant: (Program, PathBuf), peers: Option<&Path>) -> Row {
    let (ours, input) = entrant;
    let reference = Program::at("reference", folder.join(format!("sol/correct{EXE_SUFFIX}")));
    let peer = peers.map(|peers| peers.join(format!("{name}{EXE_SUFFIX}")));
    let peer = peer.filter(|path| path.is_file()).map(|path| Program::at("peer", path));
    let programs: Vec<_> = [&ours, &reference].into_iter().chain(&peer).collect();

    let mut measures = measure::interleave(&programs, &input, 1);
    let round: Duration = measures.iter().map(|measure| measure.cpu).sum();
    let rounds = (BUDGET.div_duration_f64(round) as usize).min(10);
    if rounds > 0 {
        for (best, next) in measures.iter_mut().zip(measure::interleave(&programs, &input, rounds))
        {
            best.cpu = best.cpu.min(next.cpu);
        }
    }
    let test = input.file_stem().unwrap().to_string_lossy().into_owned();
    measures.iter().for_each(|measure| check(folder, &test, measure));
    let ours = measures[0].milliseconds();
    Row { test, ours, ratios: [1, 2].map(|i| Some(measures.get(i)?.milliseconds() / ours)) }
}

fn slowest_test(program: &Program, folder: &Path) -> PathBuf {
    let inputs = entries(&folder.join("in")).into_iter();
    let inputs = inputs.filter(|path| path.extension().is_some_and(|ending| ending == "in"));
    let slowest = inputs.max_by_key(|input| program.run(input).cpu);
    slowest.unwrap_or_else(|| panic!("{} has no tests", folder.display()))
}

/// A wrong answer must not be timed as if it were right.
fn check(folder: &Path, test: &str, measure: &Measure) {
    let checker = folder.join(format!("checker{EXE_SUFFIX}"));
    let verdict = Command::new(&checker)
        .arg(folder.join(format!("in/{test}.in")))
        .arg(&measure.output)
        .arg(folder.join(format!("out/{test}.out")))
        .output()
        .unwrap_or_else(|error| panic!("{}: {error}", checker.display()));
    let message = String::from_utf8_lossy(&verdict.stderr);
    assert!(verdict.status.success(), "{} on {test}: {message}", measure.output.display());
}

fn geometric_mean(ratios: impl Iterator<Item = f64>) -> Option<f64> {
    let logs: Vec<_> = ratios.map(f64::ln).collect();
    (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp())
}

fn cell(ratio: Option<f64>) -> String {
    ratio.map_or("–".into(), |ratio| format!("{ratio:.1}"))
}
