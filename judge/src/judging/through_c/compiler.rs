//! From C to a program, with the local C compiler.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::Missing;
use crate::base::cache::hash;
use crate::base::error::{Context, Result};
use crate::base::words;
use crate::judging::{BuildError, cached_build, run_compiler};

const USUAL_NAME: &str = if cfg!(windows) { "gcc" } else { "cc" };

const INSTALLATION: &str = if cfg!(windows) {
    "winget install BrechtSanders.WinLibs.POSIX.UCRT"
} else if cfg!(target_os = "macos") {
    "xcode-select --install"
} else {
    "sudo apt install gcc"
};

/// A compiler that takes GCC's flags.
pub struct CCompiler {
    program: PathBuf,
    arguments: Vec<String>,
    /// What `--version` prints.
    identity: Vec<u8>,
}

impl CCompiler {
    /// The command line in `$CC`, or else the system's compiler.
    pub fn find() -> Result<CCompiler, Missing> {
        let line = env::var("CC").unwrap_or_default();
        let missing = |name: &str| Missing {
            what: format!("a C compiler (`{name}` does not run; CC names another)"),
            remedy: INSTALLATION.to_owned(),
        };
        let mut words = words::split(&line).map_err(|_| missing(&line))?.into_iter();
        let name = words.next().unwrap_or_else(|| USUAL_NAME.to_owned());
        let mut program = PathBuf::from(&name);
        if program.components().count() > 1 {
            program = std::path::absolute(&program).map_err(|_| missing(&name))?;
        }
        match Command::new(&program).arg("--version").output() {
            Ok(answer) if answer.status.success() => {
                Ok(CCompiler { program, arguments: words.collect(), identity: answer.stdout })
            }
            _ => Err(missing(&name)),
        }
    }

    /// The executable for `text`, kept under `cache`; or why it took too much to compile.
    pub fn compile(
        &self,
        name: &str,
        text: &str,
        flags: &[String],
        time: Duration,
        cache: &Path,
    ) -> Result<PathBuf, BuildError> {
        let build = hash((&self.identity, &self.program, &self.arguments, flags, text));
        let file = format!("{build}{EXE_SUFFIX}");
        cached_build(cache, &format!("{name}.c"), &file, |scratch| {
            let source = scratch.path().join("program.c");
            fs::write(&source, text).at(&source)?;
            let mut command = Command::new(&self.program);
            command.args(&self.arguments).args(flags).args(["program.c", "-lm", "-o", &file]);
            run_compiler(command, time, scratch).map(|()| scratch.path().join(&file))
        })
    }
}
