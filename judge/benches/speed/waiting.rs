//! How long a contestant waits, against an earlier commit: `waiting COMMIT [ROUNDS]`.
//!
//! It works in fresh clones of that commit and of `HEAD`, so it sees only what is committed. Each
//! time is that of a whole `cargo judge` command, and the least of its rounds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};

use goishi_judge::base::terms::Limits;
use goishi_judge::judging::{Scratch, capture};

use crate::measure;

const ROUNDS: usize = 5;

/// The README's example, with a sample.
const DIJKSTRA: [(&str, &str); 3] = [
    (
        "src/bin/dijkstra.rs",
        "use goishi::contest::*;

fn main() {
    let mut io = Io::new();
    input!(io, n: usize, m: usize, edges: [(Usize1, Usize1, u64); m]);
    match Graph::undirected(n, &edges).dijkstra(0).path(n - 1) {
        Some(path) => output!(io, path.iter().map(|v| v + 1)),
        None => output!(io, -1),
    }
}
",
    ),
    ("samples/dijkstra/1.in", "3 3\n1 2 1\n2 3 1\n1 3 5\n"),
    ("samples/dijkstra/1.out", "1 2 3\n"),
];

/// The problems to save. All but the first are restored from the archive.
const PROBLEMS: [&str; 3] = ["dijkstra", "path_queries_2", "lc_range_affine_range_sum"];

/// What is saved: its title, the statement that opens `main`, and the target for the wall time.
const EDITS: [(&str, &str, f64); 6] = [
    ("a wrong answer", r#"println!("wrong");"#, 0.35),
    ("a panic", "let _ = vec![0][std::env::args().count()];", 0.35),
    ("a type error", "let _ = 1u64 + 1usize;", 0.5),
    ("a misspelt function", "gdc(4, 6);", 0.1),
    ("a misspelt method", "vec![1].lower_buond(&1);", 0.1),
    ("a pass", "", 0.85),
];

const UNCHANGED_TARGET: f64 = 0.3;

/// How many problems the editor has to check.
const HEAP: usize = 150;

struct Checkout {
    root: PathBuf,
    scratch: Scratch,
}

/// The CPU time of a command and all that it starts, and the wall time.
type Times = [Duration; 2];

pub fn run(arguments: &[String]) {
    let commit = arguments.first().expect("name the commit to compare with");
    let rounds = arguments.get(1).map_or(ROUNDS, |text| text.parse().expect("a number of rounds"));
    let both = [Checkout::of(commit), Checkout::of("HEAD")];
    println!("{:42}{:^26}{:^26}", "", "CPU seconds", "wall seconds");
    println!("{:42}{}  target", "", format!("{commit:>10.7}{:>8}{:>8}", "HEAD", "ratio").repeat(2));
    let row = |title: &str, rounds, target: Option<f64>, measure: &dyn Fn(&Checkout) -> Times| {
        let mut least = [[f64::MAX; 2]; 2];
        for _ in 0..rounds {
            for (side, checkout) in both.iter().enumerate() {
                for (least, time) in least.iter_mut().zip(measure(checkout)) {
                    least[side] = least[side].min(time.as_secs_f64());
                }
            }
        }
        let columns = least.map(|[then, now]| format!("{then:10.3}{now:8.3}{:8.2}", now / then));
        let target = target.map(|ratio| format!("{ratio:8.2}")).unwrap_or_default();
        println!("{title:42}{}{target}", columns.concat());
    };

    row("a fresh clone's first verdict", 1, Some(1.0), &|one| one.test("poj2697", true));
    for checkout in &both {
        checkout.take_problems_in_hand();
    }
    for problem in PROBLEMS {
        for (edit, statement, target) in EDITS {
            row(&format!("{problem}: {edit}"), rounds, Some(target), &|one| {
                one.save(problem, statement);
                one.test(problem, statement.is_empty())
            });
        }
        let title = format!("{problem}: nothing changed");
        row(&title, rounds, Some(UNCHANGED_TARGET), &|one| one.test(problem, true));
    }
    row("the first `cargo build`", 1, None, &|one| one.cargo(&["build"], true));
    row(&format!("a verdict beside a check of {HEAP}"), 1, None, &Checkout::beside_an_editor);
}

impl Checkout {
    fn of(commit: &str) -> Checkout {
        let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
        let root = scratch.path().join("goishi");
        let git = |dir: &Path, arguments: &[&str]| {
            let mut git = Command::new("git");
            assert!(git.args(arguments).current_dir(dir).status().unwrap().success());
        };
        let source = measure::project().root;
        git(&source, &["clone", "--quiet", ".", root.to_str().unwrap()]);
        git(&root, &["checkout", "--quiet", "--detach", commit]);
        Checkout { root, scratch }
    }

    fn take_problems_in_hand(&self) {
        self.cargo(&[&["judge", "restore"], &PROBLEMS[1..]].concat(), true);
        for (name, text) in DIJKSTRA {
            let path = self.root.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        // The first test starts this in the background, where the measuring would end it.
        if self.root.join("judge/src/cli/prepare.rs").exists() {
            self.cargo(&["judge", "prepare"], true);
        }
    }

    /// Writes the solution with `statement` at the start of `main`, and unlike any before.
    fn save(&self, problem: &str, statement: &str) {
        let path = self.root.join(format!("src/bin/{problem}.rs"));
        let opening = format!("fn main() {{ {statement} // {:?}", SystemTime::now());
        let text = fs::read_to_string(&path).unwrap();
        let old = text.lines().find(|line| line.starts_with("fn main() {")).unwrap();
        fs::write(path, text.replace(old, &opening.replace("SystemTime", ""))).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args(arguments).current_dir(&self.root).env_remove("CARGO_TARGET_DIR");
        cargo
    }

    fn test(&self, problem: &str, passes: bool) -> Times {
        self.cargo(&["judge", "test", problem], passes)
    }

    fn cargo(&self, arguments: &[&str], succeeds: bool) -> Times {
        let hour = Duration::from_secs(3600);
        let limits = Limits { time: hour, idle: hour, ..Limits::GENEROUS };
        let start = Instant::now();
        let run = capture(self.command(arguments), None, &limits, &self.scratch, "cargo").unwrap();
        let wall = start.elapsed();
        let log = [&run.stdout, &run.stderr].map(|path| fs::read_to_string(path).unwrap()).concat();
        let wanted = (!succeeds).then(|| "exit status 1".to_owned());
        assert_eq!(run.outcome.fault(&limits), wanted, "{arguments:?}: {log}");
        [run.outcome.cpu, wall]
    }

    /// From a save to its verdict, while an editor checks every problem.
    fn beside_an_editor(&self) -> Times {
        for number in 0..HEAP {
            fs::write(self.root.join(format!("src/bin/p{number}.rs")), DIJKSTRA[0].1).unwrap();
        }
        self.cargo(&["check", "--all-targets"], true);
        self.save("dijkstra", "");
        let mut check = self.command(&["check", "--all-targets"]);
        let mut editor = check.stderr(Stdio::null()).spawn().unwrap();
        // Time for it to take its lock.
        std::thread::sleep(Duration::from_millis(300));
        let times = self.test("dijkstra", true);
        editor.wait().unwrap();
        times
    }
}
