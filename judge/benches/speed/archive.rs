//! What a large archive costs the problems in hand: `archive [PROBLEMS]`.
//!
//! Two projects that `init` made are alike, but for the archive of one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use goishi_judge::base::terms::Limits;
use goishi_judge::judging::{Scratch, capture};

const TOOL: &str = env!("CARGO_BIN_EXE_goishi-judge");
const ARCHIVED: usize = 2000;
const LETTERS: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];
const SAMPLES: usize = 3;
const ROUNDS: usize = 9;

/// The problem that is saved: the D of the round in hand.
const PROBLEM: &str = "src/bin/cup_d.rs";

/// Each row's title, whether the problem is saved first, and Cargo's arguments.
const ROWS: [(&str, bool, &[&str]); 6] = [
    ("`cargo check` after a save", true, &["check"]),
    ("`cargo check`, nothing changed", false, &["check"]),
    ("`test NAME` after a save", true, &["judge", "test", "cup_d"]),
    ("`test NAME`, nothing changed", false, &["judge", "test", "cup_d"]),
    ("`test LETTER`, nothing changed", false, &["judge", "test", "d"]),
    ("`test PREFIX`, nothing changed", false, &["judge", "test", "a_plus"]),
];

struct Season {
    root: PathBuf,
    solution: String,
    scratch: Scratch,
}

pub fn run(arguments: &[String]) {
    let archived = arguments.first().map_or(ARCHIVED, |number| number.parse().expect("a number"));
    let both = [Season::with_archive(0), Season::with_archive(archived)];
    println!("{:36} {:>10} {archived:>10}  ratio", "CPU time, by archived problems", 0);
    for (title, saves, arguments) in ROWS {
        let mut least = [Duration::MAX; 2];
        // The least time leaves out the first round, which builds the tool.
        for _ in 0..ROUNDS {
            for (least, season) in least.iter_mut().zip(&both) {
                if saves {
                    season.save();
                }
                *least = season.cargo(arguments).min(*least);
            }
        }
        let [without, with] = least.map(|time| time.as_secs_f64());
        println!("{title:36} {without:8.3} s {with:8.3} s  {:5.2}", with / without);
    }
}

impl Season {
    fn with_archive(problems: usize) -> Season {
        let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
        let root = scratch.path().join("season");
        fs::create_dir(&root).unwrap();
        for arguments in [&["init", "."][..], &["new", "cup", "a-f"]] {
            let output = Command::new(TOOL).args(arguments).current_dir(&root).output().unwrap();
            assert!(output.status.success(), "{output:?}");
        }
        write_samples(&root.join("samples/cup_d"));
        let solution = fs::read_to_string(root.join(PROBLEM)).unwrap();
        for number in 0..problems {
            let contest = format!("round_{}", number / LETTERS.len());
            let name = format!("{contest}_{}", LETTERS[number % LETTERS.len()]);
            let folder = root.join("src/archive").join(contest);
            write_samples(&folder.join("samples").join(&name));
            fs::write(folder.join(format!("{name}.rs")), &solution).unwrap();
        }
        Season { root, solution, scratch }
    }

    /// Writes the solution, unlike any before.
    fn save(&self) {
        let text = format!("{}// {:?}\n", self.solution, SystemTime::now());
        fs::write(self.root.join(PROBLEM), text).unwrap();
    }

    /// The CPU time of Cargo and all that it starts.
    fn cargo(&self, arguments: &[&str]) -> Duration {
        let mut cargo = Command::new("cargo");
        cargo.args(arguments).current_dir(&self.root).env_remove("CARGO_TARGET_DIR");
        let hour = Duration::from_secs(3600);
        let limits = Limits { time: hour, idle: hour, ..Limits::GENEROUS };
        let run = capture(cargo, None, &limits, &self.scratch, "cargo").unwrap();
        let log = fs::read_to_string(&run.stderr).unwrap();
        assert!(run.outcome.fault(&limits).is_none(), "{arguments:?}: {log}");
        run.outcome.cpu
    }
}

/// Cases that the template passes: it prints the number that it reads.
fn write_samples(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    for number in 1..=SAMPLES {
        for side in ["in", "out"] {
            fs::write(folder.join(format!("{number}.{side}")), format!("{number}\n")).unwrap();
        }
    }
}
