//! Compiling one file with bare rustc, and not compiling it twice.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{Limits, Scratch, capture};
use crate::cache::{Cache, Inputs, hash};
use crate::error::{Context, Result, fail};
use crate::os::{self, Exit};

/// What the source is called in the compiler's messages and in panics.
pub const SOURCE_NAME: &str = "goishi_bundle.rs";

/// How many builds of one program the cache keeps.
const BUILDS_KEPT: usize = 4;

/// The first rustc with `-C strip`.
const STRIPS_SINCE: u32 = 59;

/// A rustc.
#[derive(Clone)]
pub struct Compiler {
    path: PathBuf,
    /// What `rustc -vV` prints.
    identity: String,
}

/// One thing to compile.
pub struct Job<'a> {
    /// The program's name, which is also that of its folder in the cache.
    pub name: &'a str,
    /// The source.
    pub text: &'a str,
    /// The edition, optimisation and whatever else the judge passes.
    pub flags: &'a [String],
    /// The stack's size, for systems that fix it when linking.
    pub stack: u64,
    /// The CPU time allowed.
    pub time: Duration,
}

impl Compiler {
    /// The compiler at `path`; by default `$RUSTC`, or else `rustc`.
    pub fn find(path: Option<&Path>) -> Result<Compiler> {
        let named = path.map(PathBuf::from).or_else(|| std::env::var_os("RUSTC").map(Into::into));
        let mut path = named.unwrap_or_else(|| "rustc".into());
        if path.components().count() > 1 {
            path = std::path::absolute(&path).at(&path)?;
        }
        let place = format!("cannot run the compiler `{}`", path.display());
        let answer = Command::new(&path).arg("-vV").output().context(&place)?;
        let identity = String::from_utf8_lossy(&answer.stdout).into_owned();
        if !identity.starts_with("rustc ") {
            let complaint = String::from_utf8_lossy(&answer.stderr);
            fail!("{place}: it does not answer -vV as rustc does\n{}", complaint.trim_end());
        }
        Ok(Compiler { path, identity })
    }

    /// Where it is, or its name if `PATH` has it.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Its version, such as `1.56.1`.
    pub fn version(&self) -> &str {
        self.identity.split_whitespace().nth(1).unwrap_or_default()
    }

    /// The 56 of `1.56.1`.
    pub fn minor_version(&self) -> u32 {
        self.version().split('.').nth(1).and_then(|minor| minor.parse().ok()).unwrap_or(u32::MAX)
    }

    /// The executable, kept under `cache`; or the compiler's messages if it rejects the source.
    pub fn compile(&self, job: &Job, cache: &Path) -> Result<Result<PathBuf, String>> {
        let host = self.identity.lines().find_map(|line| line.strip_prefix("host: "));
        let stack_flag = os::stack_flag(job.stack, host.unwrap_or_default());
        let build = hash((&self.identity, job.text, job.flags, &stack_flag));
        let folder = cache.join("bin").join(job.name);
        let executable = folder.join(format!("{build}{EXE_SUFFIX}"));
        // The entry beside a program has that program as its input, and so vouches for it.
        let entries = Cache::at(folder.clone());
        let key = format!("{build}.entry");
        if entries.get(&key).is_some() {
            return Ok(Ok(executable));
        }

        let scratch = Scratch::new(cache)?;
        let source = scratch.path().join(SOURCE_NAME);
        let built = scratch.path().join(format!("program{EXE_SUFFIX}"));
        fs::write(&source, job.text).at(&source)?;
        let mut command = Command::new(&self.path);
        command.current_dir(scratch.path()).args([SOURCE_NAME, "--color=never", "-Awarnings"]);
        let wants_lines = |flag: &String| flag == "-g" || flag.contains("debuginfo");
        if self.minor_version() >= STRIPS_SINCE && !job.flags.iter().any(wants_lines) {
            // std's own debug information is nine tenths of a program, to link and to check.
            command.arg("-Cstrip=debuginfo");
        }
        command.args(job.flags).args(stack_flag).arg("-o").arg(&built);
        let limits = Limits { time: job.time, stack: u64::MAX, ..Limits::GENEROUS };
        let run = capture(command, None, &limits, &scratch, "rustc")?;
        if let Some(fault) = run.outcome.fault(&limits) {
            let mut messages = Vec::new();
            let read = fs::File::open(&run.stderr).map(|file| file.take(1 << 20));
            read.and_then(|mut file| file.read_to_end(&mut messages)).at(&run.stderr)?;
            let messages = String::from_utf8_lossy(&messages).into_owned();
            // Only a failure that the source causes is a verdict: not a bad flag or a lost linker.
            let rejected = messages.contains(SOURCE_NAME) || messages.contains("error[E");
            return match (run.outcome.excess, run.outcome.exit) {
                (Some(_), _) => Ok(Err(format!("error: the compiler was stopped: {fault}"))),
                (None, Exit::Code(1)) if rejected => Ok(Err(messages)),
                _ => fail!("the compiler failed ({fault}):\n{}", messages.trim_end()),
            };
        }
        fs::create_dir_all(&folder).at(&folder)?;
        forget_old_builds(&folder);
        fs::rename(&built, &executable).at(&executable)?;
        entries.put(&key, &Inputs::of([executable.clone()]), &[]);
        Ok(Ok(executable))
    }
}

fn forget_old_builds(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut builds: Vec<_> = entries
        .filter_map(|one| Some((one.metadata().ok()?.modified().ok()?, one.path())))
        .collect();
    builds.sort();
    // Each is a program and its entry.
    for (_, path) in builds.iter().rev().skip(2 * (BUILDS_KEPT - 1)) {
        let _ = fs::remove_file(path);
    }
}
