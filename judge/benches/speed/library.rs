//! `library PROBLEMS [PEERS] [NAME...]`: the `lc_` problems against Library Checker's references.
//!
//! PROBLEMS is a checkout of library-checker-problems in which `generate.py -p NAME` has made each
//! problem's tests, checker and reference solution. PEERS holds executables named after the
//! problems. Both are absolute paths, and names come without `lc_`; with none, all are taken.
//!
//! The official checker judges our solution on every test. Then the programs are timed, by turns,
//! on the test that took ours longest. A rejected test makes the benchmark fail, after its table.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use crate::measure::{self, Measure, Program};

/// About how long the repeated runs on one problem's slowest test may take.
const BUDGET: Duration = Duration::from_millis(2500);
const MOST_ROUNDS: usize = 15;

/// A problem as `generate.py` leaves it.
pub struct Problem {
    name: String,
    folder: PathBuf,
}

/// Our solution, after it has run on every test.
struct Judged {
    program: Program,
    tests: usize,
    /// The checker's message on each test that it rejected.
    rejections: Vec<String>,
    slowest_test: String,
}

/// Our milliseconds on a test, and the others' times as multiples of them.
struct Timing {
    ours: f64,
    reference: f64,
    peer: Option<f64>,
}

pub fn run(arguments: &[String]) {
    let path_count = arguments.iter().take_while(|word| Path::new(word).is_absolute()).count();
    let (paths, names) = arguments.split_at(path_count);
    if !(1..=2).contains(&paths.len()) {
        refuse("usage: library PROBLEMS [PEERS] [NAME...], with absolute paths of folders");
    }
    if let Some(path) = paths.iter().find(|path| !Path::new(path).is_dir()) {
        refuse(&format!("{path} is not a folder"));
    }
    let peers = paths.get(1).map(Path::new);
    let find = |name| Problem::find(Path::new(&paths[0]), name);
    let problems: Vec<_> = chosen(names).into_iter().map(find).collect();
    let solutions = judge_all(&problems);

    println!(
        "| Problem | Passed | Slowest test | Our ms | Reference ÷ ours | Peer ÷ ours | Bundle KB |"
    );
    println!("|---|--:|---|--:|--:|--:|--:|");
    let mut timings = Vec::new();
    for (problem, solution) in problems.iter().zip(&solutions) {
        let timing = problem.time(solution, peers);
        println!(
            "| {} | {}/{} | {} | {:.0} | {:.2} | {} | {:.1} |",
            problem.name,
            solution.tests - solution.rejections.len(),
            solution.tests,
            solution.slowest_test,
            timing.ours,
            timing.reference,
            cell(timing.peer),
            measure::bundle_problem(&problem.archived_name()).len() as f64 / 1e3,
        );
        timings.push(timing);
    }
    let reference = cell(geometric_mean(timings.iter().map(|timing| timing.reference)));
    let peer = cell(geometric_mean(timings.iter().filter_map(|timing| timing.peer)));
    println!("| Geometric mean of {} | | | | {reference} | {peer} | |", timings.len());

    let rejections: Vec<_> = solutions.into_iter().flat_map(|judged| judged.rejections).collect();
    if !rejections.is_empty() {
        eprintln!("{}", rejections.join("\n"));
        process::exit(1);
    }
}

fn refuse(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(2);
}

/// `names`, or if there are none, those of all `lc_` problems.
fn chosen(names: &[String]) -> Vec<String> {
    let archived = goishi_judge::project::archive::problems(&measure::project()).unwrap();
    let all = archived.iter().filter_map(|problem| problem.name.strip_prefix("lc_"));
    let all: Vec<_> = all.map(String::from).collect();
    if let Some(name) = names.iter().find(|name| !all.contains(name)) {
        refuse(&format!("the archive has no problem lc_{name}"));
    }
    if names.is_empty() { all } else { names.to_vec() }
}

/// No time taken here is reported, so this uses every core.
fn judge_all(problems: &[Problem]) -> Vec<Judged> {
    let solutions: Vec<_> = problems.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < problems.len()) {
            solutions[index].get_or_init(|| problems[index].judge());
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    solutions.into_iter().map(|solution| solution.into_inner().unwrap()).collect()
}

impl Problem {
    /// The problem directly in `checkout`, or in one of its categories.
    pub fn find(checkout: &Path, name: String) -> Problem {
        let parents = entries(checkout).into_iter().chain([checkout.to_owned()]);
        match parents.map(|parent| parent.join(&name)).find(|folder| folder.join("out").is_dir()) {
            Some(folder) => Problem { name, folder },
            None => refuse(&format!("{} has no generated problem {name}", checkout.display())),
        }
    }

    fn archived_name(&self) -> String {
        format!("lc_{}", self.name)
    }

    pub fn input(&self, test: &str) -> PathBuf {
        self.folder.join(format!("in/{test}.in"))
    }

    pub fn tests(&self) -> Vec<String> {
        let files = entries(&self.folder.join("in"));
        let names = files.iter().filter_map(|file| file.file_name()?.to_str()?.strip_suffix(".in"));
        names.map(String::from).collect()
    }

    fn judge(&self) -> Judged {
        let program = Program::problem(&self.archived_name());
        let mut rejections = Vec::new();
        let mut times = Vec::new();
        for test in self.tests() {
            let measure = program.run(&self.input(&test));
            rejections.extend(self.check(&test, &measure).err());
            times.push((measure.cpu, test));
        }
        let tests = times.len();
        let Some((_, slowest_test)) = times.into_iter().max() else {
            refuse(&format!("{} has no tests", self.folder.display()));
        };
        Judged { program, tests, rejections, slowest_test }
    }

    /// The official checker's verdict.
    pub fn check(&self, test: &str, measure: &Measure) -> Result<(), String> {
        let checker = self.folder.join(format!("checker{EXE_SUFFIX}"));
        let verdict = Command::new(&checker)
            .arg(self.input(test))
            .arg(&measure.output)
            .arg(self.folder.join(format!("out/{test}.out")))
            .output()
            .unwrap_or_else(|error| panic!("{}: {error}", checker.display()));
        if verdict.status.success() {
            return Ok(());
        }
        let message = String::from_utf8_lossy(&verdict.stderr);
        Err(format!("{} on {test}: {}", self.name, message.trim_end()))
    }

    fn time(&self, solution: &Judged, peers: Option<&Path>) -> Timing {
        let reference = self.folder.join(format!("sol/correct{EXE_SUFFIX}"));
        let reference = Program::at("reference", reference);
        let peer = peers.map(|peers| peers.join(format!("{}{EXE_SUFFIX}", self.name)));
        let peer = peer.filter(|path| path.is_file()).map(|path| Program::at("peer", path));
        let programs: Vec<_> = [&solution.program, &reference].into_iter().chain(&peer).collect();

        let input = self.input(&solution.slowest_test);
        let mut measures = measure::interleave(&programs, &input, 1);
        let round: Duration = measures.iter().map(|measure| measure.cpu).sum();
        let rounds = (BUDGET.div_duration_f64(round) as usize).clamp(1, MOST_ROUNDS);
        let repeats = measure::interleave(&programs, &input, rounds);
        for (best, repeat) in measures.iter_mut().zip(repeats) {
            best.cpu = best.cpu.min(repeat.cpu);
        }
        // A peer's wrong answer must not be timed as if it were right.
        if let Some(Err(message)) = measures.get(2).map(|m| self.check(&solution.slowest_test, m)) {
            refuse(&format!("the peer of {message}"));
        }
        let ours = measures[0].milliseconds();
        let ratio = |measure: &Measure| measure.milliseconds() / ours;
        Timing { ours, reference: ratio(&measures[1]), peer: measures.get(2).map(ratio) }
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    listing.map(|entry| entry.unwrap().path()).collect()
}

fn geometric_mean(ratios: impl Iterator<Item = f64>) -> Option<f64> {
    let logs: Vec<_> = ratios.map(f64::ln).collect();
    (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp())
}

fn cell(ratio: Option<f64>) -> String {
    ratio.map_or("–".into(), |ratio| format!("{ratio:.2}"))
}
