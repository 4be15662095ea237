//! The user's package.

use std::path::{Path, PathBuf};

use super::description::Description;
use super::{examples, parse, targets, text};
use crate::base::cache::{Cache, Inputs, hash};
use crate::base::edition::Edition;
use crate::base::json::Json;
use crate::bundler::error::{Error, Result};

/// A Cargo package whose binaries are problems, as some of its examples may be.
#[derive(Clone, Debug)]
pub struct Project {
    /// The folder of its `Cargo.toml`.
    pub root: PathBuf,
    /// Where Cargo puts what it builds.
    pub target_dir: PathBuf,
    /// The package's edition.
    pub edition: Edition,
    /// Its binaries, and the examples that say that they are problems, by name.
    pub problems: Vec<Problem>,
    /// The features to turn on in place of the default ones.
    pub(crate) features: Option<Vec<String>>,
    /// Whether the dev-dependencies count.
    pub(super) is_for_examples: bool,
    /// Where Cargo keeps intermediate files: the target directory, unless configured otherwise.
    pub(crate) build_dir: PathBuf,
    pub(super) workspace: PathBuf,
    /// The package, as `cargo metadata` describes it.
    pub(crate) package: Json,
    /// The manifests and configurations that all this came from.
    pub(crate) inputs: Inputs,
}

/// A binary or an example of the project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The name that `cargo run` takes.
    pub name: String,
    /// The file with its `main`.
    pub path: PathBuf,
}

impl Problem {
    pub(super) fn of(target: &Json) -> Problem {
        Problem { name: text(target, "name").to_owned(), path: text(target, "src_path").into() }
    }
}

impl Project {
    /// Asks Cargo about the package in `dir` or the nearest folder above it.
    pub fn open(dir: &Path) -> Result<Project> {
        let dir = std::path::absolute(dir).unwrap_or_else(|_| dir.to_owned());
        let mut manifests = dir.ancestors().map(|folder| folder.join("Cargo.toml"));
        let manifest = manifests.find(|manifest| manifest.is_file()).ok_or_else(|| {
            Error::new(format!("no Cargo.toml in {} or a folder above it", dir.display()))
        })?;
        let description = Description::of(&manifest)?;
        let project = Project::read(&manifest, &description)?;
        description.cache(&manifest, &project.target_dir);
        Ok(project)
    }

    fn read(manifest: &Path, description: &Description) -> Result<Project> {
        let metadata = parse(&description.text)?;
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
        let root = path(package, "manifest_path").parent().unwrap_or(manifest).to_owned();
        let mut problems: Vec<_> = targets(package, &["bin"]).map(Problem::of).collect();
        let is_new = |example: &Problem| problems.iter().all(|bin| bin.name != example.name);
        let examples = examples::problems(package, &root).filter(is_new).collect::<Vec<_>>();
        problems.extend(examples);
        let target_dir = path(&metadata, "target_directory");
        problems.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Project {
            root,
            edition: text(package, "edition").parse().map_err(Error::new)?,
            problems,
            features: None,
            is_for_examples: false,
            build_dir: metadata["build_directory"].as_str().map_or(target_dir.clone(), Into::into),
            target_dir,
            workspace: path(&metadata, "workspace_root"),
            package: package.clone(),
            inputs: description.inputs.clone().without_missing(),
        })
    }

    /// The program that `word` means, other than a problem by its name or file: one whose alias it
    /// is to cargo-compete, or any example.
    pub fn also_named(&self, word: &str) -> Option<Problem> {
        let tables = &self.package["metadata"]["cargo-compete"];
        let has_alias = |problem: &&Problem| {
            ["bin", "example"].into_iter().any(|kind| {
                // Its older versions have the alias as the key, and the name within.
                text(&tables[kind][problem.name.as_str()], "alias").eq_ignore_ascii_case(word)
                    || text(&tables[kind][word], "name") == problem.name
            })
        };
        let aliased = self.problems.iter().find(has_alias).filter(|_| !word.is_empty());
        aliased.cloned().or_else(|| self.example(word))
    }

    /// The edition of the crate rooted at `file`: a binary may have one of its own.
    pub(crate) fn edition_of(&self, file: &Path) -> Edition {
        let is_it = |bin: &&Json| Path::new(text(bin, "src_path")) == file;
        let own = targets(&self.package, &["bin", "example"]).find(is_it);
        own.and_then(|bin| text(bin, "edition").parse().ok()).unwrap_or(self.edition)
    }

    /// The folder for the builds that the bundler starts.
    pub(in crate::bundler) fn scratch(&self) -> PathBuf {
        self.target_dir.join("bundler")
    }

    /// A folder that no other thread or process uses, as an editor's build may be at the same work.
    pub(in crate::bundler) fn private_scratch(&self) -> PathBuf {
        self.scratch().join(hash((std::process::id(), std::thread::current().id())))
    }

    /// The same with these features in place of the default ones.
    pub(crate) fn with_features(&self, features: Option<Vec<String>>) -> Project {
        Project { features, ..self.clone() }
    }

    pub(crate) fn cache(&self) -> Cache {
        Cache::of(&self.target_dir)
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
