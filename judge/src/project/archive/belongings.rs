//! The files that a problem reads, so that a move takes them along and breaks none of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{entries, references};
use crate::bundler::{Problem, Project};
use crate::project::layout::{Shelf, archive_folder, header_lines, samples_folder};

/// The header keys that name helpers.
const ROLES: [&str; 4] = ["checker", "interactor", "generator", "brute"];

/// What one problem, or the rest of the package, reads as the project stands.
#[derive(Default)]
pub struct Belongings {
    /// Every file, and whether it is found from the problem's own place and so has to move with it.
    pub files: BTreeMap<PathBuf, bool>,
    /// The size of each, by the part of the problem that reads it and the way from there.
    sizes: BTreeMap<(String, PathBuf), u64>,
}

/// The search for all that one part of a problem reads.
struct Search<'a> {
    root: &'a Path,
    /// What a message calls the part.
    part: String,
    visited: BTreeSet<PathBuf>,
    found: &'a mut Belongings,
}

impl Belongings {
    pub fn of(project: &Project, problem: &Problem) -> Belongings {
        let mut found = Belongings::default();
        found.search(project, "its solution".into(), &problem.path, true);
        let samples = samples_folder(project, problem);
        for (name, path) in entries(&samples).unwrap_or_default() {
            let kind = if references::source_text(&path).is_some() { "helper" } else { "file" };
            found.search(project, format!("its {kind} `{name}`"), &path, true);
        }
        let folders = [&*samples, &project.root, problem.path.parent().unwrap_or(&project.root)];
        let lines = header_lines(&problem.path);
        for (_, line) in lines.iter().filter(|(key, _)| ROLES.contains(&&**key)) {
            // A file's name is the whole line, a word of it, or what stands between quotes.
            for name in line.split_whitespace().chain(line.split(['"', '\''])) {
                if let Some(folder) = folders.iter().find(|folder| folder.join(name).is_file()) {
                    let part = format!("its helper `{name}`");
                    found.search(project, part, &folder.join(name), *folder != project.root);
                }
            }
        }
        found
    }

    /// What the library and the package's other code read among the problems' files.
    pub fn of_package(project: &Project) -> Belongings {
        let shelves = [Shelf::in_hand(project).sources, archive_folder(project)];
        let mut found = Belongings::default();
        let mut due = ["build.rs", "src", "tests", "examples", "benches"]
            .map(|name| project.root.join(name))
            .to_vec();
        while let Some(path) = due.pop() {
            let names_a_shelf = |text: String| text.contains("bin/") || text.contains("archive/");
            if shelves.contains(&path) {
                continue;
            } else if path.is_symlink() || references::source_text(&path).is_some_and(names_a_shelf)
            {
                let part = path.strip_prefix(&project.root).unwrap_or(&path).display().to_string();
                found.search(project, part, &path, false);
            } else {
                due.extend(entries(&path).unwrap_or_default().into_iter().map(|(_, path)| path));
            }
        }
        found
    }

    /// What was read `before`, and is missing or is another file here.
    pub fn lost_since(&self, before: &Belongings) -> Option<String> {
        let mut lost = before.sizes.iter().filter(|(key, size)| self.sizes.get(key) != Some(size));
        let ((part, way), _) = lost.next()?;
        Some(match way.as_os_str().is_empty() {
            true => format!("{part} would not be found"),
            false => format!("{part} would fail: it needs {}", way.display()),
        })
    }

    fn search(&mut self, project: &Project, part: String, path: &Path, moves: bool) {
        let mut search =
            Search { root: &project.root, part, visited: BTreeSet::new(), found: self };
        search.follow(path, PathBuf::new(), moves);
    }
}

impl Search<'_> {
    fn follow(&mut self, path: &Path, way: PathBuf, moves: bool) {
        let Ok(metadata) = path.metadata() else { return };
        let path = without_dots(path);
        if !self.visited.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
            return;
        }
        let size = if metadata.is_file() { metadata.len() } else { 0 };
        self.found.sizes.insert((self.part.clone(), way.clone()), size);
        if metadata.is_dir() {
            // A folder elsewhere may hold anything, and only has to stay within reach.
            if path.starts_with(self.root) && !path.join("Cargo.toml").exists() {
                for (name, inside) in entries(&path).unwrap_or_default() {
                    self.follow(&inside, way.join(name), moves);
                }
            }
            return;
        }
        *self.found.files.entry(path.clone()).or_default() |= moves;
        self.found.files.extend(self.behind_links(&path).map(|real| (real, false)));

        let Some(text) = references::source_text(&path) else { return };
        let folder = path.parent().unwrap_or(&path);
        for reference in references::in_text(&path, &text) {
            let way = way.with_file_name(&reference);
            if let Some(from_root) = reference.strip_prefix('/') {
                if text.contains("CARGO_MANIFEST_DIR") {
                    self.follow(&self.root.join(from_root), way, false);
                }
            } else if !path.starts_with(without_dots(&folder.join(&reference))) {
                self.follow(&folder.join(reference), way, moves);
            }
        }
    }

    /// The other file of the project that `path` leads to through links.
    fn behind_links(&self, path: &Path) -> Option<PathBuf> {
        let real = fs::canonicalize(path).ok()?;
        let real = self.root.join(real.strip_prefix(self.root.canonicalize().ok()?).ok()?);
        (!self.found.files.contains_key(&real)).then_some(real)
    }
}

/// `path` without `.` and `..`.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(plain.pop()),
            part => plain.push(part),
        }
    }
    plain
}
