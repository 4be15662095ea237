//! Examples as problems, as a library keeps those that verify it.
//!
//! Any example can be named. One counts among the project's problems only if it says that it is one:
//! it has samples, or cargo-compete lists it, or a comment at its top names its judge.

use std::fs;
use std::path::Path;

use super::{Problem, Project, strings, targets, text};
use crate::base::json::Json;

/// The examples that are programs.
fn all(package: &Json) -> impl Iterator<Item = Problem> {
    let is_program = |target: &&Json| strings(&target["crate_types"]).any(|kind| kind == "bin");
    targets(package, &["example"]).filter(is_program).map(Problem::of)
}

/// Those of them that are problems.
pub(super) fn problems(package: &Json, root: &Path) -> impl Iterator<Item = Problem> {
    all(package).filter(move |example| {
        root.join("samples").join(&example.name).is_dir()
            || package["metadata"]["cargo-compete"]["example"][example.name.as_str()] != Json::Null
            || fs::read(&example.path)
                .is_ok_and(|source| names_judge(&String::from_utf8_lossy(&source)))
    })
}

/// Whether the comments before any code have our header's `url` or `judge`, or the `PROBLEM` line of
/// verification-helper and its kin.
fn names_judge(source: &str) -> bool {
    let lines = source.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
    let comments = lines.filter(|line| !line.is_empty() && !line.starts_with("#!["));
    comments.map_while(|line| line.strip_prefix("//")).any(|comment| {
        let Some((key, value)) = comment.split_once(':') else { return false };
        let is_header = |key: &str| ["url", "judge"].contains(&&*key.trim().to_lowercase());
        key.strip_prefix('!').is_some_and(is_header)
            || value.trim_start().starts_with("PROBLEM http")
    })
}

impl Project {
    /// The example that `word` is the name or the file of.
    pub(super) fn example(&self, word: &str) -> Option<Problem> {
        let file = Path::new(word).canonicalize().ok();
        let is_in_file =
            |example: &Problem| file.is_some() && example.path.canonicalize().ok() == file;
        all(&self.package).find(|example| example.name == word || is_in_file(example))
    }

    /// Whether `file` is an example, or a helper among the samples of one.
    pub(crate) fn is_example(&self, file: &Path) -> bool {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
        let samples = self.root.join("samples");
        all(&self.package).any(|one| one.path == file || file.starts_with(samples.join(one.name)))
    }

    /// The same with its dev-dependencies.
    pub(in crate::bundler) fn for_examples(self) -> Project {
        Project { is_for_examples: true, ..self }
    }

    /// Whether the programs at hand can use a dependency, as Cargo describes that or its kind.
    pub(super) fn links(&self, dependency: &Json) -> bool {
        dependency["kind"] == Json::Null
            || self.is_for_examples && text(dependency, "kind") == "dev"
    }

    /// The flag that has Cargo build one of those programs, and so all that they depend on.
    pub(super) fn some_program(&self) -> Option<String> {
        let kind = if self.is_for_examples { "example" } else { "bin" };
        let kinds = [kind];
        let target =
            targets(&self.package, &kinds).find(|one| one["required-features"] == Json::Null)?;
        Some(format!("--{kind}={}", text(target, "name")))
    }
}
