//! A program and how to start it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, LazyLock};

use super::CommandLine;
use crate::base::os;

/// The loader's path without the folders that `cargo run` adds, which every start would search.
static LIBRARY_PATH: LazyLock<Option<OsString>> = LazyLock::new(|| {
    let path = env::var_os("LD_LIBRARY_PATH")?;
    let tool = env::current_exe().ok()?;
    let added = [tool.parent()?.to_owned(), env::var_os("RUSTUP_HOME")?.into()];
    let is_cargos = |dir: &PathBuf| added.iter().any(|added| dir.starts_with(added));
    env::join_paths(env::split_paths(&path).filter(|dir| !is_cargos(dir))).ok()
});

/// A program with its first arguments.
#[derive(Clone)]
pub struct Program {
    start: Start,
    folder: Option<PathBuf>,
    variables: Vec<(String, OsString)>,
    locator: Option<Locator>,
}

#[derive(Clone)]
enum Start {
    Direct(PathBuf, Vec<String>),
    Shell(String),
}

type Locator = Arc<dyn Fn(&str) -> String + Send + Sync>;

impl Program {
    /// The executable file at `path`.
    pub fn at(path: PathBuf) -> Program {
        Program::with_arguments(path, Vec::new())
    }

    /// The program `path` with its first `arguments`.
    pub fn with_arguments(path: PathBuf, arguments: Vec<String>) -> Program {
        Program {
            start: Start::Direct(path, arguments),
            folder: None,
            variables: Vec::new(),
            locator: None,
        }
    }

    /// Gives it an environment variable.
    pub fn set_variable(&mut self, name: &str, value: &OsStr) {
        self.variables.push((name.to_owned(), value.to_owned()));
    }

    /// The same, with a function that points its messages at its sources.
    pub fn located_by(self, locator: impl Fn(&str) -> String + Send + Sync + 'static) -> Program {
        Program { locator: Some(Arc::new(locator)), ..self }
    }

    /// What it wrote to standard error, in terms of its sources.
    pub fn locate(&self, text: &str) -> String {
        self.locator.as_ref().map_or_else(|| text.into(), |locator| locator(text))
    }

    /// What `line` starts: in the folder where a file that it names was found, or else in the
    /// working folder; and through the shell only if it needs one.
    pub fn of(line: &CommandLine) -> Program {
        let start = match line.direct() {
            Some((program, arguments)) => Start::Direct(program, arguments),
            None => Start::Shell(line.text.into()),
        };
        Program { start, folder: line.folder().cloned(), variables: Vec::new(), locator: None }
    }

    /// A command that starts it.
    pub fn command(&self) -> Command {
        self.command_with(&[])
    }

    /// A command that starts it with `more` arguments. A shell takes none after these.
    pub fn command_with(&self, more: &[&OsStr]) -> Command {
        let mut command = match &self.start {
            Start::Direct(program, arguments) => {
                let mut command = Command::new(program);
                command.args(arguments).args(more);
                command
            }
            Start::Shell(line) => os::shell(line, more),
        };
        if let Some(path) = &*LIBRARY_PATH {
            command.env("LD_LIBRARY_PATH", path);
        }
        command.envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
