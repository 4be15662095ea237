//! The owner of `target/submit/`.
//!
//! A file there is the one that was judged, or is made from newer sources by the same recipe, or is
//! absent. Three things keep that true. Each file has a [`Provenance`] of what it was made from, and is
//! left alone while that holds. The [`Choices`] of the command that last wrote it are used to
//! remake it. And whoever cannot remake a stale file removes it.
//!
//! `NAME.c` is made from the text of `NAME.rs` and shares its record. Only a command can make it,
//! so it is removed whenever that record no longer holds.

mod choices;
mod folder;
mod provenance;
mod refresh;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use crate::base::cache::{Cache, Inputs};
use crate::base::files::{self, write_whole};
use crate::bundler::{Problem, Project};
use crate::project::facts::Flags;
use choices::Choices;
use provenance::{Audit, Maker, Provenance};
pub use refresh::Refreshed;

const SUBMIT: &str = "submit";

/// The files to paste of one package.
pub struct Submissions {
    dir: PathBuf,
    cache: Cache,
}

impl Submissions {
    pub fn of(project: &Project) -> Submissions {
        let target_dir = &project.target_dir;
        Submissions::within(target_dir, folder::of(project, &target_dir.join(SUBMIT)))
    }

    fn within(target_dir: &Path, folder: Option<PathBuf>) -> Submissions {
        let place = |top: PathBuf| folder.iter().fold(top, |top, folder| top.join(folder));
        let records = Cache::of(target_dir).path(SUBMIT);
        Submissions { dir: place(target_dir.join(SUBMIT)), cache: Cache::at(place(records)) }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.join(format!("{name}.rs"))
    }

    pub fn c_path(&self, name: &str) -> PathBuf {
        self.dir.join(format!("{name}.c"))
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
        let record = Provenance::new(problem, inputs, text, Maker::Command);
        self.store(&problem.name, record, text, None)
    }

    /// Puts `c` beside the file of `problem`, or removes the C that is there, if that file is still
    /// the `bundle` that was published with these `inputs`.
    pub fn publish_c(
        &self,
        problem: &Problem,
        inputs: &Inputs,
        bundle: &str,
        c: Option<&str>,
    ) -> io::Result<()> {
        let _lock = self.lock()?;
        let name = &problem.name;
        let record = Provenance::new(problem, inputs, Some(bundle), Maker::Command).with_c(c);
        if !Provenance::read(&self.cache, name).is_some_and(|now| now.is_of_the_same(&record)) {
            return Ok(());
        }
        if !inputs.are_current() {
            return self.remove(name);
        }
        let path = self.c_path(name);
        let stored = record.write(&self.cache, name).and_then(|()| match c {
            Some(_) if record.describes_c(&path) => Ok(()),
            Some(c) => write_whole(&path, c, None),
            None => remove_file(&path),
        });
        stored.inspect_err(|_| drop(remove_file(&path)))
    }

    /// Removes the files of the problem `name`.
    pub fn withdraw(&self, name: &str) -> io::Result<()> {
        let _lock = self.lock()?;
        self.remove(name)
    }

    /// Removes every file of any package whose sources have changed or are gone. The next build
    /// remakes them.
    pub fn withdraw_stale(target_dir: &Path) -> io::Result<()> {
        let submit = target_dir.join(SUBMIT);
        let mut folders = folder::all(&submit).map(Some).chain([None]);
        folders.try_for_each(|folder| Submissions::within(target_dir, folder).withdraw_own_stale())
    }

    fn withdraw_own_stale(&self) -> io::Result<()> {
        let mut audit = Audit::default();
        let mut is_stale = |name: &str| {
            !Provenance::read(&self.cache, name).is_some_and(|one| audit.confirm(&one))
        };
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
    fn names(&self) -> io::Result<BTreeSet<String>> {
        let mut names = BTreeSet::new();
        for entry in fs::read_dir(&self.dir).into_iter().flatten() {
            let file = entry?.file_name();
            if let Some((name, "rs" | "c")) = file.to_str().and_then(|file| file.rsplit_once('.')) {
                names.insert(name.to_owned());
            }
        }
        Ok(names)
    }

    fn choices(&self) -> Choices {
        Choices::read(&self.cache).unwrap_or_default()
    }

    fn lock(&self) -> io::Result<fs::File> {
        files::lock(&self.cache.path("lock"))
    }

    /// Writes a file with its record, or leaves no file. The same text is not written again, as
    /// Cargo would take that for a change.
    fn store(
        &self,
        name: &str,
        mut record: Provenance,
        text: Option<&str>,
        date: Option<SystemTime>,
    ) -> io::Result<()> {
        if let Some(earlier) = Provenance::read(&self.cache, name) {
            record.inherit_c(earlier);
        }
        // First, so that no interruption leaves old C under a new record.
        if !record.describes_c(&self.c_path(name)) {
            remove_file(&self.c_path(name))?;
            record = record.with_c(None);
        }
        let path = self.path(name);
        let stored = record.write(&self.cache, name).and_then(|()| match text {
            Some(_) if record.describes(&path) => Ok(()),
            Some(text) => write_whole(&path, text, date),
            None => self.remove(name),
        });
        stored.inspect_err(|_| drop(self.remove(name)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_file(&self.c_path(name)).and(remove_file(&self.path(name)))
    }
}

fn remove_file(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
