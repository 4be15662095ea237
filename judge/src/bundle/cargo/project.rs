//! The user's package and the folder of its submissions.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::cache::Entry;
use super::{SCRATCH, cargo, parse, stdout, targets, text};
use crate::bundle::edition::Edition;
use crate::bundle::error::{Error, Result};
use crate::json::Json;

/// A Cargo package whose binaries are problems.
#[derive(Clone, Debug)]
pub struct Project {
    /// The folder of its `Cargo.toml`.
    pub root: PathBuf,
    /// Where Cargo puts what it builds.
    pub target_dir: PathBuf,
    /// The package's edition.
    pub edition: Edition,
    /// Its binaries, by name.
    pub problems: Vec<Problem>,
    /// The features to turn on in place of the default ones.
    pub(crate) features: Option<Vec<String>>,
    /// Where Cargo keeps intermediate files: the target directory, unless configured otherwise.
    pub(crate) build_dir: PathBuf,
    pub(super) workspace: PathBuf,
    pub(super) package: Json,
}

/// A binary of the project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The name that `cargo run --bin` takes.
    pub name: String,
    /// The file with its `main`.
    pub path: PathBuf,
}

impl Project {
    /// Asks Cargo about the package in `dir` or the nearest folder above it.
    pub fn open(dir: &Path) -> Result<Project> {
        let dir = std::path::absolute(dir).unwrap_or_else(|_| dir.to_owned());
        let mut manifests = dir.ancestors().map(|folder| folder.join("Cargo.toml"));
        let manifest = manifests.find(|manifest| manifest.is_file()).ok_or_else(|| {
            Error::new(format!("no Cargo.toml in {} or a folder above it", dir.display()))
        })?;
        let entry = Entry::of(&manifest);
        if let Some(Ok(project)) = entry.read().map(|kept| Project::read(&manifest, &kept)) {
            return Ok(project);
        }
        let arguments = ["metadata", "--format-version", "1", "--no-deps"];
        let description = stdout(&mut cargo(&manifest, &arguments))?;
        let project = Project::read(&manifest, &description)?;
        if project.target_dir.is_dir() {
            // A read-only one only costs time.
            project.write(&entry.path(&project.target_dir), &entry.with(&description), None).ok();
        }
        Ok(project)
    }

    fn read(manifest: &Path, description: &str) -> Result<Project> {
        let metadata = parse(description)?;
        let real = |path: &Path| path.canonicalize().ok();
        let path = |object: &Json, key: &str| PathBuf::from(text(object, key));
        let package = match metadata["packages"].elements() {
            [only] => Some(only),
            all => all.iter().find(|one| real(&path(one, "manifest_path")) == real(manifest)),
        };
        let package = package.ok_or_else(|| {
            let place = manifest.display();
            Error::new(format!("{place} is a workspace: run this in the folder of one package"))
        })?;
        let problem =
            |bin| Problem { name: text(bin, "name").to_owned(), path: path(bin, "src_path") };
        let mut problems: Vec<_> = targets(package, &["bin"]).map(problem).collect();
        problems.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Project {
            root: path(package, "manifest_path").parent().unwrap_or(manifest).to_owned(),
            target_dir: path(&metadata, "target_directory"),
            edition: text(package, "edition").parse().map_err(Error::new)?,
            problems,
            features: None,
            build_dir: path(&metadata, "build_directory"),
            workspace: path(&metadata, "workspace_root"),
            package: package.clone(),
        })
    }

    /// The file to paste for the problem `name`.
    pub fn submission(&self, name: &str) -> PathBuf {
        self.target_dir.join("submit").join(format!("{name}.rs"))
    }

    /// Makes `text` the submission for `name`, in one step, and returns its path.
    pub fn submit(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.submission(name);
        if fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
            self.write(&path, text, None)?;
        }
        Ok(path)
    }

    /// Removes the submission for `name`, if there is one.
    pub fn withdraw(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.submission(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// The folder for the bundler's own files.
    pub(in crate::bundle) fn scratch(&self) -> PathBuf {
        self.target_dir.join(SCRATCH)
    }

    /// Writes a file under the target directory so that no reader sees it half-written.
    pub(crate) fn write(
        &self,
        path: &Path,
        text: &str,
        date: Option<SystemTime>,
    ) -> io::Result<()> {
        let writer = format!("{}-{:?}", std::process::id(), std::thread::current().id());
        let draft = self.scratch().join(writer);
        fs::create_dir_all(self.scratch())?;
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::write(&draft, text)?;
        if let Some(date) = date {
            fs::File::options().write(true).open(&draft)?.set_modified(date)?;
        }
        fs::rename(draft, path)
    }

    pub(super) fn manifest(&self) -> PathBuf {
        self.root.join("Cargo.toml")
    }

    /// The flags that make Cargo see the features in use.
    pub(super) fn feature_flags(&self) -> Vec<String> {
        let flags = |features: &Vec<String>| {
            vec!["--no-default-features".to_owned(), format!("--features={}", features.join(","))]
        };
        self.features.as_ref().map(flags).unwrap_or_default()
    }
}
