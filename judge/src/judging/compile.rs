//! Compiling one file with bare rustc, and not compiling it twice.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{BuildError, SOURCE_NAME, cached_build, run_compiler};
use crate::base::cache::hash;
use crate::base::error::{Context, Result, fail};
use crate::base::os;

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
pub struct CompileJob<'a> {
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

    /// All that tells it from another.
    pub(crate) fn identity(&self) -> &str {
        &self.identity
    }

    /// The target that it builds for.
    pub(crate) fn host(&self) -> &str {
        self.identity.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default()
    }

    /// Its version, such as `1.56.1`.
    pub fn version(&self) -> &str {
        self.identity.split_whitespace().nth(1).unwrap_or_default()
    }

    /// The 56 of `1.56.1`.
    pub fn minor_version(&self) -> u32 {
        self.version().split('.').nth(1).and_then(|minor| minor.parse().ok()).unwrap_or(u32::MAX)
    }

    /// The executable, kept under `cache`.
    pub fn compile(&self, job: &CompileJob, cache: &Path) -> Result<PathBuf, BuildError> {
        let stack_flag = os::stack_flag(job.stack, self.host());
        let build = hash((&self.identity, job.text, job.flags, &stack_flag));
        let file = format!("{build}{EXE_SUFFIX}");
        cached_build(cache, job.name, &file, |scratch| {
            let source = scratch.path().join(SOURCE_NAME);
            let built = scratch.path().join(format!("program{EXE_SUFFIX}"));
            fs::write(&source, job.text).at(&source)?;
            let mut command = Command::new(&self.path);
            command.args([SOURCE_NAME, "--color=never", "-Awarnings"]);
            let wants_lines = |flag: &String| flag == "-g" || flag.contains("debuginfo");
            if self.minor_version() >= STRIPS_SINCE && !job.flags.iter().any(wants_lines) {
                // std's own debug information is nine tenths of a program, to link and to check.
                command.arg("-Cstrip=debuginfo");
            }
            command.args(job.flags).args(stack_flag).arg("-o").arg(&built);
            run_compiler(command, job.time, scratch).map(|()| built)
        })
    }
}
