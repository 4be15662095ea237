//! Problems that read and write files of set names, in place of the standard streams.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::process::capture_counting;
use super::{Finished, Scratch};
use crate::base::error::{Context, Result};
use crate::base::terms::Limits;

/// The names, where the problem has any.
#[derive(Clone, Default)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl NamedFiles {
    pub fn names(&self) -> Vec<&str> {
        self.input.iter().chain(&self.output).map(String::as_str).collect()
    }

    /// Moves `command` to a new folder that holds nothing but the input file, if the problem has
    /// one. Tells where the output file is to be, if it has one.
    pub fn stage(
        &self,
        command: &mut Command,
        mut input: impl Read,
        scratch: &Scratch,
        role: &str,
    ) -> Result<Option<PathBuf>> {
        if self.names().is_empty() {
            return Ok(None);
        }
        let folder = scratch.create_folder(role)?;
        if let Some(name) = &self.input {
            // A copy and not a link, since the program may write to it.
            let path = folder.join(name);
            File::create(&path).and_then(|mut file| io::copy(&mut input, &mut file)).at(&path)?;
        }
        command.current_dir(&folder);
        Ok(self.output.as_ref().map(|name| folder.join(name)))
    }

    /// Runs `command` on the case `input`, and tells where its output file is to be, if the
    /// problem has one. Standard input is `stdin`.
    pub fn capture(
        &self,
        mut command: Command,
        input: &Path,
        stdin: Option<&Path>,
        limits: &Limits,
        scratch: &Scratch,
        role: &str,
    ) -> Result<(Finished, Option<PathBuf>)> {
        let output = self.stage(&mut command, File::open(input).at(input)?, scratch, role)?;
        let run = capture_counting(command, stdin, limits, scratch, role, output.as_deref())?;
        Ok((run, output))
    }
}
