//! What a problem needs outside its own file, so that a move takes it along and breaks none of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::bundler::{self, Plan, Problem, Project};
use crate::judging::Cases;
use crate::project::contest::header_lines;
use crate::project::layout::{Shelf, samples_folder};

/// The header keys that name helpers. Without one, the helper is `ROLE.rs` among the samples.
const ROLES: [&str; 4] = ["checker", "interactor", "generator", "brute"];

/// What one problem needs, as the project stands.
#[derive(Default)]
pub struct Needs {
    /// The files beside it that it or its helpers read, by their path from its shelf.
    pub side_files: BTreeSet<PathBuf>,
    /// Its solution, helpers and cases, by what a message calls them, with what keeps each from
    /// being bundled.
    parts: BTreeMap<String, Vec<Option<String>>>,
}

impl Needs {
    /// The needs of each of `problems`.
    pub fn of(project: &Project, problems: &[Problem]) -> Vec<Needs> {
        let mut all = Vec::new();
        let mut programs = Vec::new();
        for (index, problem) in problems.iter().enumerate() {
            let mut needs = Needs::default();
            let found = Cases::find(&samples_folder(project, problem));
            for case in found.into_iter().flat_map(|found| found.cases) {
                needs.parts.insert(format!("its case {}", case.name), Vec::new());
            }
            let solution = ("its solution".to_owned(), problem.path.clone());
            for (part, file) in helpers(project, problem).into_iter().chain([solution]) {
                needs.parts.insert(part.clone(), Vec::new());
                needs.note_file(project, problem, &file);
                if may_read_other_files(&file) {
                    programs.push((index, part, file));
                }
            }
            all.push(needs);
        }
        if programs.is_empty() {
            return all;
        }

        let files: Vec<_> = programs.iter().map(|(_, _, file)| file.as_path()).collect();
        // Some modules are only in a submission, and some only outside it.
        for local in [false, true] {
            let options = Plan { local, ..Plan::default() };
            let results = bundler::bundle_all(project, &files, &options);
            for ((index, part, _), result) in programs.iter().zip(results) {
                let needs = &mut all[*index];
                let fault = result.as_ref().err().map(ToString::to_string);
                needs.parts.entry(part.clone()).or_default().push(fault);
                for file in result.map_or_else(|error| error.inputs, |bundle| bundle.inputs) {
                    needs.note_file(project, &problems[*index], &file);
                }
            }
        }
        all
    }

    /// What worked `before` and now does not.
    pub fn lost_since(&self, before: &Needs) -> Option<String> {
        before.parts.iter().find_map(|(part, earlier)| {
            let Some(faults) = self.parts.get(part) else {
                return Some(format!("{part} would not be found"));
            };
            let new = earlier.iter().zip(faults).filter(|(earlier, _)| earlier.is_none());
            let fault = new.filter_map(|(_, fault)| fault.as_ref()).next()?;
            Some(format!("{part} would fail: {fault}"))
        })
    }

    fn note_file(&mut self, project: &Project, problem: &Problem, file: &Path) {
        let shelf = Shelf::of(project, problem);
        let inside = |folder: &Path| {
            let file = file.canonicalize().ok()?;
            Some(file.strip_prefix(folder.canonicalize().ok()?).ok()?.to_owned())
        };
        // In the archive, the samples are on the shelf too.
        if file.is_file() && inside(&shelf.samples).is_none() {
            self.side_files.extend(inside(&shelf.sources));
        }
    }
}

/// The files that a problem's helpers name, each with what a message calls it.
fn helpers(project: &Project, problem: &Problem) -> Vec<(String, PathBuf)> {
    let samples = samples_folder(project, problem);
    let folders = [&*samples, &project.root, problem.path.parent().unwrap_or(&project.root)];
    let mut names = ROLES.map(|role| format!("{role}.rs")).to_vec();
    names.retain(|name| samples.join(name).is_file());
    for (key, line) in header_lines(&problem.path) {
        if ROLES.contains(&&*key) {
            // A file's name is the whole line, a word of it, or what stands between quotes.
            let pieces = line.split_whitespace().chain(line.split(['"', '\'']));
            names.extend(pieces.map(String::from));
        }
    }
    let found = |name: String| {
        let file = folders.iter().map(|folder| folder.join(&name)).find(|file| file.is_file())?;
        Some((format!("its helper `{name}`"), file))
    };
    names.into_iter().filter_map(found).collect()
}

/// Few programs have a `mod` or an `include!`, and bundling hundreds to find out takes a minute.
fn may_read_other_files(file: &Path) -> bool {
    let reads = |text: String| {
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        words.any(|word| word == "mod" || word == "include")
    };
    file.extension().is_some_and(|kind| kind == "rs") && fs::read_to_string(file).is_ok_and(reads)
}
