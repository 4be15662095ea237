//! Building and timing programs. Everything here panics on failure.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use goishi_judge::base::terms::Limits;
use goishi_judge::bundler::{self, Plan, Project};
use goishi_judge::judging::{CompileJob, Compiler, Scratch, capture};

/// The project that these benchmarks belong to.
pub fn project() -> Project {
    Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap()
}

/// A folder for a benchmark's files, which stays between runs.
pub fn folder() -> PathBuf {
    let folder = project().target_dir.join("speed");
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Writes a file in [`folder`].
pub fn write(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder().join(name);
    fs::write(&path, contents).unwrap();
    path
}

/// The bundle of a problem, in hand or archived.
pub fn bundle_problem(name: &str) -> String {
    let project = project();
    let all =
        [project.problems.clone(), goishi_judge::project::archive::problems(&project).unwrap()]
            .concat();
    let problem = all.iter().find(|problem| problem.name == name).expect(name);
    bundler::bundle(&project, &problem.path, &Plan::default()).unwrap().text
}

/// A program to time.
#[derive(Clone)]
pub struct Program {
    pub name: String,
    words: Vec<OsString>,
}

impl Program {
    /// A problem, bundled and compiled with `rustc -O`.
    pub fn problem(name: &str) -> Program {
        Program::compile(name, &bundle_problem(name))
    }

    /// A source text, which may use the library, bundled and compiled with `rustc -O`.
    pub fn source(name: &str, text: &str) -> Program {
        let file = write(&format!("{}.rs", file_name(name)), text);
        Program::compile(name, &bundler::bundle(&project(), &file, &Plan::default()).unwrap().text)
    }

    /// Any executable.
    pub fn at(name: &str, path: impl AsRef<Path>) -> Program {
        Program { name: name.into(), words: vec![path.as_ref().into()] }
    }

    /// Its executable.
    pub fn path(&self) -> &Path {
        self.words[0].as_ref()
    }

    /// The same with one more argument.
    pub fn arg(mut self, argument: impl Into<OsString>) -> Program {
        self.words.push(argument.into());
        self
    }

    fn compile(name: &str, text: &str) -> Program {
        let flags = &["-O".into(), "--edition=2024".into()];
        let Limits { stack, time, .. } = Limits::GENEROUS;
        let job = CompileJob { name: &file_name(name), text, flags, stack, time };
        let compiled = Compiler::find(None).unwrap().compile(&job, &folder());
        Program::at(name, compiled.unwrap_or_else(|error| panic!("{name}: {error:?}")))
    }

    /// Runs it once on the file `input`, keeping what it prints in a file.
    pub fn run(&self, input: &Path) -> Measure {
        let scratch = Scratch::new(&folder()).unwrap();
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let start = Instant::now();
        let run = capture(command, Some(input), &Limits::GENEROUS, &scratch, "run").unwrap();
        let wall = start.elapsed();
        if let Some(fault) = run.outcome.fault(&Limits::GENEROUS) {
            panic!("{}: {fault}\n{}", self.name, fs::read_to_string(run.stderr).unwrap());
        }
        let output = folder().join(format!("{}.output", file_name(&self.name)));
        fs::rename(run.stdout, &output).unwrap();
        Measure { cpu: run.outcome.cpu, wall, memory: run.outcome.memory, output }
    }
}

fn file_name(name: &str) -> String {
    name.replace(|letter: char| !letter.is_alphanumeric(), "_")
}

/// What a program used.
#[derive(Clone, Debug)]
pub struct Measure {
    /// User and system time.
    pub cpu: Duration,
    pub wall: Duration,
    /// Peak memory in bytes. On Linux it is never less than the benchmark's own live heap, so drop
    /// large buffers before timing.
    pub memory: u64,
    /// The file with its standard output, until a program of the same name runs again.
    pub output: PathBuf,
}

impl Measure {
    pub fn milliseconds(&self) -> f64 {
        self.cpu.as_secs_f64() * 1e3
    }

    pub fn mebibytes(&self) -> f64 {
        self.memory as f64 / f64::from(1 << 20)
    }
}

/// Runs the programs in turn, `rounds` times over. Gives each one's least times and most memory.
pub fn interleave(programs: &[&Program], input: &Path, rounds: usize) -> Vec<Measure> {
    let mut best: Vec<_> = programs.iter().map(|program| program.run(input)).collect();
    for _ in 1..rounds {
        for (best, program) in best.iter_mut().zip(programs) {
            let next = program.run(input);
            best.cpu = best.cpu.min(next.cpu);
            best.wall = best.wall.min(next.wall);
            best.memory = best.memory.max(next.memory);
        }
    }
    best
}
