//! How long a contestant waits, against an earlier commit: `waiting COMMIT`.
//!
//! It works in fresh clones of that commit and of `HEAD`, so it sees only what is committed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};

use goishi_judge::base::terms::Limits;
use goishi_judge::judging::{Scratch, capture};

use crate::measure;

const ROUNDS: usize = 9;
const PROBLEM: &str = "src/bin/many_aplusb.rs";
const TEST: &[&str] = &["judge", "test", "many_aplusb"];

const FAULTS: [(&str, &str); 3] = [
    ("a type error", "let _ = 1u64 + 1usize;"),
    ("an unknown variable", "let _ = unknown;"),
    ("an unknown function", "unknown();"),
];

/// How many problems the editor has to check.
const HEAP: usize = 150;

struct Checkout {
    root: PathBuf,
    solution: String,
    scratch: Scratch,
}

pub fn run(arguments: &[String]) {
    let [commit] = arguments else { panic!("name the commit to compare with") };
    let both = [Checkout::of(commit), Checkout::of("HEAD")];
    println!("{:44} {commit:>10} {:>10}  ratio", "CPU time", "HEAD");
    let row = |title: &str, rounds: usize, measure: &dyn Fn(&Checkout) -> Duration| {
        let mut least = [Duration::MAX; 2];
        for _ in 0..rounds {
            for (least, checkout) in least.iter_mut().zip(&both) {
                *least = measure(checkout).min(*least);
            }
        }
        let [then, now] = least.map(|time| time.as_secs_f64());
        println!("{title:44} {then:8.3} s {now:8.3} s  {:5.2}", now / then);
    };
    row("a fresh clone's first verdict", 1, &|one| one.cargo(&["judge", "test", "poj2697"], true));
    row("from a save to its verdict", ROUNDS, &|one| {
        one.save("");
        one.cargo(TEST, true)
    });
    row("the same with nothing changed", ROUNDS, &|one| one.cargo(TEST, true));
    for (fault, code) in FAULTS {
        row(&format!("from a save to {fault}"), ROUNDS, &|one| {
            one.save(&format!("fn fault() {{ {code} }}"));
            one.cargo(TEST, false)
        });
    }
    row("the first `cargo build`", 1, &|one| {
        one.save("");
        one.cargo(&["build"], true)
    });
    row(&format!("a verdict beside a check of {HEAP} (wall)"), 1, &Checkout::beside_an_editor);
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
        Checkout { solution: fs::read_to_string(root.join(PROBLEM)).unwrap(), root, scratch }
    }

    /// Writes the solution with `ending`, and unlike any before.
    fn save(&self, ending: &str) {
        let text = format!("{}{ending}\n// {:?}\n", self.solution, SystemTime::now());
        fs::write(self.root.join(PROBLEM), text).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args(arguments).current_dir(&self.root).env_remove("CARGO_TARGET_DIR");
        cargo
    }

    /// The CPU time of Cargo and all that it starts.
    fn cargo(&self, arguments: &[&str], succeeds: bool) -> Duration {
        let hour = Duration::from_secs(3600);
        let limits = Limits { time: hour, idle: hour, ..Limits::GENEROUS };
        let run = capture(self.command(arguments), None, &limits, &self.scratch, "cargo").unwrap();
        let log = fs::read_to_string(&run.stderr).unwrap();
        assert_eq!(run.outcome.fault(&limits).is_none(), succeeds, "{arguments:?}: {log}");
        run.outcome.cpu
    }

    /// The wall time from a save to its verdict, while an editor checks every problem.
    fn beside_an_editor(&self) -> Duration {
        for number in 0..HEAP {
            fs::write(self.root.join(format!("src/bin/p{number}.rs")), &self.solution).unwrap();
        }
        self.cargo(&["check", "--all-targets"], true);
        self.save("");
        let mut check = self.command(&["check", "--all-targets"]);
        let mut editor = check.stderr(Stdio::null()).spawn().unwrap();
        // Time for it to take its lock.
        std::thread::sleep(Duration::from_millis(300));
        let start = Instant::now();
        self.cargo(TEST, true);
        let waited = start.elapsed();
        editor.wait().unwrap();
        waited
    }
}
