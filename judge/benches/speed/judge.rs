//! The local judge: `judge [PYTHON]`, where PYTHON can import online-judge-tools.
//!
//! It times the build of the tool that `cargo judge` runs, in a copy of the project.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::measure::{self, Program};

/// `oj` without its check for updates, which would time the network.
const OJ: &str =
    "import onlinejudge_command.main as m; m.update_checking.run = lambda: True; m.main()";

struct Bench {
    /// The project with the problems.
    root: PathBuf,
    tool: PathBuf,
}

pub fn run(arguments: &[String]) {
    let bench = Bench::new();
    bench.tiny_cases(arguments.first());
    bench.stress();
    bench.large_case();
}

/// The wall time of a command that must succeed, in milliseconds.
fn time(command: &mut Command) -> f64 {
    let start = Instant::now();
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    start.elapsed().as_secs_f64() * 1e3
}

/// Each part's least time over interleaved rounds.
fn least<const N: usize>(rounds: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let both = |a: [f64; N], b: [f64; N]| std::array::from_fn(|part| a[part].min(b[part]));
    (0..rounds).map(|_| round()).reduce(both).unwrap()
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        fs::read_dir(from)
            .unwrap()
            .flatten()
            .for_each(|one| copy(&one.path(), &to.join(one.file_name())));
    } else if fs::read(from).ok() != fs::read(to).ok() {
        fs::copy(from, to).unwrap();
    }
}

impl Bench {
    fn new() -> Bench {
        let root = measure::folder().join("project");
        for part in [".cargo", "Cargo.toml", "Cargo.lock", "build.rs", "src", "samples", "judge"] {
            copy(&measure::project().root.join(part), &root.join(part));
        }
        let bench =
            Bench { tool: root.join(format!("target/tool/goishi-judge{EXE_SUFFIX}")), root };
        time(&mut bench.cargo_judge(&["--version"]));
        bench
    }

    fn cargo_judge(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("cargo");
        command.arg("judge").args(arguments).current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", self.root.join("target"));
        command
    }

    fn tiny_cases(&self, python: Option<&String>) {
        let folder = self.root.join("target/tiny");
        fs::create_dir_all(&folder).unwrap();
        for n in 0..1000 {
            fs::write(folder.join(format!("{n}.in")), format!("1\n{n} 1\n")).unwrap();
            fs::write(folder.join(format!("{n}.out")), format!("{}\n", n + 1)).unwrap();
        }
        let status = Command::new("rustc")
            .args(["-O", "--edition=2024", "--out-dir=target"])
            .arg(measure::write("many_aplusb.rs", measure::bundle_problem("many_aplusb")))
            .current_dir(&self.root)
            .status();
        assert!(status.unwrap().success());
        let ours =
            || time(&mut self.cargo_judge(&["test", "many_aplusb", "--cases", "target/tiny"]));
        let Some(python) = python else {
            return println!(
                "1,000 tiny cases  {:.0} ms (name a Python with oj to compare)",
                least(3, || [ours()])[0]
            );
        };
        let mut oj = Command::new(python);
        oj.args(["-c", OJ, "test", "-c", &format!("./many_aplusb{EXE_SUFFIX}"), "-d", "tiny"]);
        oj.current_dir(self.root.join("target"));
        let [ours, theirs] = least(3, || [ours(), time(&mut oj)]);
        println!(
            "1,000 tiny cases  {ours:.0} ms, {:.1} x as fast as oj test ({theirs:.0} ms)",
            theirs / ours
        );
    }

    /// The time of a single round, which is mostly building, is taken off.
    fn stress(&self) {
        let run = |rounds| time(&mut self.cargo_judge(&["stress", "two_sum", "--rounds", rounds]));
        let [start, whole] = least(3, || [run("1"), run("1001")]);
        println!("stress            {:.0} rounds a second, with a checker", 1e6 / (whole - start));
    }

    /// The output is spaced unlike the answer, so that every token is compared.
    fn large_case(&self) {
        let folder = self.root.join("target/large");
        fs::create_dir_all(&folder).unwrap();
        for (name, space) in [("1.in", ' '), ("1.out", '\n')] {
            let mut file = BufWriter::new(File::create(folder.join(name)).unwrap());
            (100_000_000..110_000_000).for_each(|number| write!(file, "{number}{space}").unwrap());
            file.into_inner().unwrap().write_all(b"end\n").unwrap();
        }
        let cat =
            "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
        let cat = Program::source("cat", cat);
        let tool = Program::at("tool", &self.tool).arg("test").arg("--cases").arg(&folder);
        let used = tool.arg("--command").arg(cat.path()).run(&folder.join("1.in"));
        println!(
            "a 100 MB case     {:.0} ms of CPU, {:.1} MiB",
            used.milliseconds(),
            used.mebibytes()
        );
        fs::remove_dir_all(folder).unwrap();
    }
}
