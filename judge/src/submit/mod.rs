//! The owner of `target/submit/`.
//!
//! A file there is the one that was judged, or is made from newer sources by the same recipe, or is
//! absent. Three things keep that true. Each file has a [`Record`] of what it was made from, and is
//! left alone while that holds. The [`Choices`] of the command that last wrote it are used to
//! remake it. And whoever cannot remake a stale file removes it.

mod choices;
mod lock;
mod record;
mod refresh;

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use crate::bundle::Problem;
use crate::cache::{Cache, Inputs, write_whole};
use crate::facts::Flags;
use choices::Choices;
pub use lock::Lock;
use record::{Checker, Record};
pub use refresh::Refreshed;

/// The maker of a file that a command has built and run.
const JUDGED: &str = "judged";

/// The files to paste of one target directory.
pub struct Submissions {
    dir: PathBuf,
    cache: Cache,
}

impl Submissions {
    pub fn of(target_dir: &Path) -> Submissions {
        Submissions { dir: target_dir.join("submit"), cache: Cache::of(target_dir) }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.join(format!("{name}.rs"))
    }

    /// The flags that the file of `problem` is made with.
    pub fn flags(&self, problem: &Problem) -> Flags {
        self.choices().of(problem).cloned().unwrap_or_default()
    }

    /// Makes `text` the file of `problem`, or removes that file if there is no text, until one of
    /// `inputs` changes. From then on it is remade with `flags`.
    pub fn publish(
        &self,
        problem: &Problem,
        flags: &Flags,
        inputs: &Inputs,
        text: Option<&str>,
    ) -> io::Result<()> {
        let _lock = self.lock()?;
        let mut choices = self.choices();
        if choices.of(problem) != Some(flags) {
            choices.set(problem, flags);
            choices.write(&self.cache, None)?;
        }
        // After a save during the work, the text is stale already, and the file may be newer.
        if !inputs.are_current() {
            return self.remove(&problem.name);
        }
        let record = Record::new(problem, inputs, text, JUDGED.to_owned());
        self.store(&problem.name, &record, text, None)
    }

    /// Removes every file whose sources have changed or are gone. The next build remakes them.
    pub fn withdraw_stale(&self) -> io::Result<()> {
        let mut checker = Checker::default();
        let mut is_stale =
            |name: &str| !Record::read(&self.cache, name).is_some_and(|one| checker.confirm(&one));
        for name in self.names()? {
            if is_stale(&name) {
                let _lock = self.lock()?;
                // A build may have remade it meanwhile.
                if is_stale(&name) {
                    self.remove(&name)?;
                }
            }
        }
        Ok(())
    }

    /// The names of the problems that have a file.
    fn names(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.dir).into_iter().flatten() {
            let file = entry?.file_name();
            names.extend(file.to_str().and_then(|file| file.strip_suffix(".rs")).map(Into::into));
        }
        Ok(names)
    }

    fn choices(&self) -> Choices {
        Choices::read(&self.cache).unwrap_or_default()
    }

    fn lock(&self) -> io::Result<Lock> {
        Lock::take(self.cache.path("submissions.lock"))
    }

    /// Writes a file with its record, or leaves no file. The same text is not written again, as
    /// Cargo would take that for a change.
    fn store(
        &self,
        name: &str,
        record: &Record,
        text: Option<&str>,
        date: Option<SystemTime>,
    ) -> io::Result<()> {
        let path = self.path(name);
        let stored = record.write(&self.cache, name).and_then(|()| match text {
            Some(_) if record.describes(&path) => Ok(()),
            Some(text) => write_whole(&path, text, date),
            None => self.remove(name),
        });
        stored.inspect_err(|_| drop(self.remove(name)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}
