//! What a command is asked to do.

use std::path::PathBuf;
use std::sync::OnceLock;

use crate::base::error::Result;
use crate::judging::Compiler;
use crate::project::facts::Flags;

/// What the user asked for, over what the problem's header says.
#[derive(Default)]
pub struct Options {
    /// Header keys and their values.
    pub flags: Flags,
    /// Whether to build with checks and local-only code.
    pub debug: bool,
    /// Whether to run the checked build while the bundle compiles, and to take its word for a failure.
    pub fails_fast: bool,
    /// Whether all that the result depends on must be known, even if it does not compile.
    pub is_watched: bool,
    /// Whether to wait for the checked build on large cases.
    pub is_patient: bool,
    /// Whether to show the evidence of accepted runs too.
    pub verbose: bool,
    pub rustc: Option<PathBuf>,
    /// A program to judge instead of the bundle.
    pub command: Option<String>,
    /// A folder to take the cases from instead of the samples.
    pub cases: Option<PathBuf>,
    /// The cases to run; all, if none is named.
    pub chosen_cases: Vec<String>,
    /// How many cases to run at a time.
    pub jobs: Option<usize>,
    /// Whether to drop the best scores so far.
    pub forgets_best: bool,
    /// What to note of a scored run.
    pub comment: String,
    /// Values for the solution's parameters, each as `NAME=VALUE`.
    pub parameters: Vec<String>,
    /// Whether the results are wanted as a run, even if none has a score.
    pub wants_run: bool,
    pub filing: Filing,
    pub to_c: ToC,
    /// What `rustc` has proved to be.
    pub found_compiler: OnceLock<Result<Compiler>>,
}

/// What a command does to the file to paste.
#[derive(Clone, Copy, Default)]
pub enum Filing {
    #[default]
    None,
    /// Keeps it current, with the choices of the last test unless flags make others.
    KeepChoices,
    /// Puts its own bundle there.
    Replace,
}

/// When a command takes the solution on to C.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ToC {
    #[default]
    Never,
    /// If `language` says so.
    IfStated,
    /// Also if it says nothing, and the judge has no Rust.
    IfNeeded,
}

impl Options {
    pub fn compiler(&self) -> Result<&Compiler> {
        let found = self.found_compiler.get_or_init(|| Compiler::find(self.rustc.as_deref()));
        found.as_ref().map_err(Clone::clone)
    }

    /// Does `work` while the compiler is asked for its version, and waits for both.
    pub fn while_finding_compiler<T>(&self, work: impl FnOnce() -> T) -> T {
        std::thread::scope(|scope| {
            if self.command.is_none() {
                scope.spawn(|| drop(self.compiler()));
            }
            work()
        })
    }
}
