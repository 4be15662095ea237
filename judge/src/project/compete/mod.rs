//! Packages that cargo-compete made. Their files are only read.
//!
//! The manifest gives each binary an alias and a URL, and a file of YAML holds its cases.

mod suite;
mod yaml;

use std::path::{Path, PathBuf};

use suite::Suite;
use yaml::Fault;

use crate::base::error::{Error, Result, Shown};
use crate::base::files;
use crate::base::json::Json;
use crate::bundler::Project;
use crate::project::facts::Facts;

/// What cargo-compete knows of a problem.
pub struct Listing {
    url: Option<String>,
    /// The file of its cases, which need not exist.
    pub path: PathBuf,
    pub suite: Suite,
}

impl Listing {
    /// That of the problem in `file`, if the manifest lists it.
    pub fn of(project: &Project, file: &Path) -> Result<Option<Listing>> {
        let is_it = |target: &&Json| target["src_path"].as_str().is_some_and(|path| path == file);
        let target = project.package["targets"].elements().iter().find(is_it);
        let Some(name) = target.and_then(|target| target["name"].as_str()) else { return Ok(None) };
        let tables = &project.package["metadata"]["cargo-compete"];
        let mut entries = [&tables["bin"][name], &tables["example"][name]].into_iter();
        let Some(entry) = entries.find(|entry| **entry != Json::Null) else { return Ok(None) };

        let path = suite_path(project, name, entry["alias"].as_str().unwrap_or(name))?;
        let located = |Fault(line, cause)| Error(format!("{}:{line}: {cause}", Shown(&path)));
        let suite = files::read_if_present(&path)?.map(|text| Suite::parse(&text).map_err(located));
        let suite = suite.transpose()?.unwrap_or_default();
        Ok(Some(Listing { url: entry["problem"].as_str().map(String::from), path, suite }))
    }

    /// Lays what it states over `facts`.
    pub fn state(self, facts: &mut Facts) {
        facts.url = self.url;
        facts.time_limit = self.suite.time_limit.or(facts.time_limit);
        facts.compare = self.suite.compare;
        facts.checker = self.suite.checker;
    }
}

/// The file that `test-suite` in the nearest `compete.toml` names, or else the usual one.
fn suite_path(project: &Project, name: &str, alias: &str) -> Result<PathBuf> {
    let usual = project.root.join("testcases").join(format!("{alias}.yml"));
    let Some(top) = project.root.ancestors().find(|top| top.join("compete.toml").is_file()) else {
        return Ok(usual);
    };
    let settings = top.join("compete.toml");
    let text = files::read_if_present(&settings)?.unwrap_or_default();
    let stated = text.lines().find(|line| line.trim_start().starts_with("test-suite"));
    let Some(template) = stated.and_then(|line| line.split(['"', '\'']).nth(1)) else {
        return Ok(usual);
    };
    let root = project.root.to_string_lossy();
    let mut path = String::new();
    for (index, part) in template.split("{{").flat_map(|part| part.split("}}")).enumerate() {
        path += &match part.replace(' ', "").as_str() {
            _ if index % 2 == 0 => part.into(),
            "manifest_dir" => root.to_string(),
            "contest" => project.package["name"].as_str().unwrap_or_default().into(),
            "bin_name" => name.into(),
            "bin_alias" | "problem" => alias.into(),
            "bin_alias|kebabcase" | "problem|kebabcase" => alias.to_lowercase().replace('_', "-"),
            _ => {
                return Err(Error(format!(
                    "{}: test-suite: cannot read `{{{{{part}}}}}`",
                    Shown(&settings)
                )));
            }
        };
    }
    Ok(top.join(path))
}
