//! What a result was made from, and whether that is still so.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A hash of some contents, or `None` where there were none.
pub type Stamp = Option<u64>;

/// The stamp of `contents`.
pub fn stamp(contents: Option<&[u8]>) -> Stamp {
    let mut hasher = DefaultHasher::new();
    hasher.write(contents?);
    Some(hasher.finish())
}

/// The stamp of a file as it is now.
pub fn stamp_of_file(path: &Path) -> Stamp {
    stamp(fs::read(path).ok().as_deref())
}

/// The variable `name` as the compiler would see it: Cargo sets some for build scripts alone.
fn variable(name: &str) -> Option<String> {
    const FOR_SCRIPTS: [&str; 8] =
        ["DEBUG", "HOST", "NUM_JOBS", "OPT_LEVEL", "PROFILE", "RUSTC", "RUSTDOC", "TARGET"];
    let in_script = env::var_os("CARGO_CFG_TARGET_ARCH").is_some();
    let is_for_scripts = FOR_SCRIPTS.contains(&name)
        || ["CARGO_CFG_", "CARGO_FEATURE_"].iter().any(|prefix| name.starts_with(prefix));
    env::var(name).ok().filter(|_| !(in_script && is_for_scripts))
}

fn stamp_of_variable(name: &str) -> Stamp {
    stamp(variable(name).as_ref().map(String::as_bytes))
}

/// Files and environment variables, each as it was when it was read. One that was read twice and
/// differed is here twice, and so can never be current.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    files: BTreeSet<(PathBuf, Stamp)>,
    variables: BTreeSet<(String, Stamp)>,
}

impl Inputs {
    /// `files` as they are now, the missing ones too.
    pub fn of(files: impl IntoIterator<Item = PathBuf>) -> Inputs {
        let stamped = |file: PathBuf| (file.clone(), stamp_of_file(&file));
        Inputs { files: files.into_iter().map(stamped).collect(), ..Inputs::default() }
    }

    /// Reads a file, which becomes an input even if it cannot be read.
    pub fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let contents = fs::read(path);
        self.files.insert((path.to_owned(), stamp(contents.as_deref().ok())));
        contents
    }

    /// Whether `path` is a file. If not, its absence becomes an input.
    pub fn exists(&mut self, path: &Path) -> bool {
        let exists = path.is_file();
        if !exists {
            self.files.insert((path.to_owned(), None));
        }
        exists
    }

    /// Reads an environment variable, which becomes an input.
    pub fn variable(&mut self, name: &str) -> Option<String> {
        self.variables.insert((name.to_owned(), stamp_of_variable(name)));
        variable(name)
    }

    pub fn extend(&mut self, other: &Inputs) {
        self.files.extend(other.files.iter().cloned());
        self.variables.extend(other.variables.iter().cloned());
    }

    /// Moves `file` and the variables into a set of their own.
    pub fn split_off(&mut self, file: &Path) -> Inputs {
        let own = self.files.range((file.to_owned(), None)..=(file.to_owned(), Some(u64::MAX)));
        let files: BTreeSet<_> = own.cloned().collect();
        for file in &files {
            self.files.remove(file);
        }
        Inputs { files, variables: std::mem::take(&mut self.variables) }
    }

    /// Every file that was asked for.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().map(|(path, _)| path)
    }

    /// The files that were there.
    pub fn found(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().filter(|(_, stamp)| stamp.is_some()).map(|(path, _)| path)
    }

    /// The same without the files that were missing.
    pub fn without_missing(mut self) -> Inputs {
        self.files.retain(|(_, stamp)| stamp.is_some());
        self
    }

    pub fn variables(&self) -> impl Iterator<Item = &String> {
        self.variables.iter().map(|(name, _)| name)
    }

    /// The stamps that those variables have now which are not what they were.
    pub fn changed_variables(&self) -> impl Iterator<Item = Stamp> {
        let stamps = self.variables.iter().map(|(name, was)| (stamp_of_variable(name), *was));
        stamps.filter(|(now, was)| now != was).map(|(now, _)| now)
    }

    pub fn files_are_current(&self) -> bool {
        self.files.iter().all(|(path, was)| stamp_of_file(path) == *was)
    }

    pub fn are_current(&self) -> bool {
        self.changed_variables().next().is_none() && self.files_are_current()
    }

    /// `KIND STAMP NAME` for each, ended by a NUL, which no name can hold.
    pub fn encode(&self) -> String {
        let line = |kind: &str, stamp: &Stamp, name: &str| {
            format!("{kind} {} {name}\0", stamp.map(|hash| hash.to_string()).unwrap_or_default())
        };
        let files = self.files.iter().map(|(path, was)| line("file", was, &path.to_string_lossy()));
        files.chain(self.variables.iter().map(|(name, was)| line("variable", was, name))).collect()
    }

    /// The inverse of [`Self::encode`].
    pub fn decode(text: &str) -> Option<Inputs> {
        let mut inputs = Inputs::default();
        for line in text.split_terminator('\0') {
            let (kind, rest) = line.split_once(' ')?;
            let (stamp, name) = rest.split_once(' ')?;
            match kind {
                "file" => inputs.files.insert((name.into(), stamp.parse().ok())),
                _ => inputs.variables.insert((name.into(), stamp.parse().ok())),
            };
        }
        Some(inputs)
    }
}
