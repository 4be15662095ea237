//! Moving problems into the archive and back, with all that they need.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::journal::{Rename, rename_all};
use crate::bundle::{self, Options, Problem, Project};
use crate::contest::{header_lines, last_verdict};
use crate::error::{Context, Result, Shown, fail};
use crate::layout::{SAMPLES, Shelf, samples_folder, source, stem};
use crate::{files, scaffold};

/// Cargo refuses a package without a target, and could then not tell us where the archive is.
const EMPTY_LIBRARY: &str = "//! Keeps this a package while all its problems are archived.\n";

/// Moves each problem to its shelf, and gives them as they then are. All move, or none does.
pub fn transfer(project: &Project, moves: &[(Problem, Shelf)]) -> Result<Vec<Problem>> {
    let mut renames = Vec::new();
    let mut moved = Vec::new();
    for (problem, shelf) in moves {
        moved.push(plan(project, problem, shelf, &mut renames)?);
    }
    let leaving: Vec<_> = moves.iter().map(|(problem, _)| problem.clone()).collect();
    let staying = neighbours(project, &leaving)?;
    let faults_before = bundling_faults(project, &leaving);

    // A shared file is copied first and removed last, so that no problem is ever without it.
    let mut copies = BTreeSet::new();
    for ((problem, shelf), needed) in moves.iter().zip(side_files(project, &leaving)) {
        let sources = Shelf::of(project, problem).sources;
        for file in needed {
            let (from, to) = (sources.join(&file), shelf.sources.join(&file));
            if let Some(other) = staying.iter().find(|other| other.path == from) {
                fail!("{} needs the problem {}; name them both", problem.name, other.name);
            } else if !leaving.iter().any(|other| from.starts_with(source(other))) {
                copies.insert((from, to));
            }
        }
    }
    let mut made = Vec::new();
    let done = copies.iter().try_for_each(|(from, to)| copy(from, to, &mut made)).and_then(|()| {
        if project.problems.iter().all(|problem| leaving.contains(problem)) {
            keep_a_target(project, &mut made)?;
        }
        rename_all(project, &renames, || check(project, &moved, &faults_before))
    });
    if let Err(error) = done {
        made.iter().for_each(|file| remove(project, file));
        return Err(error);
    }

    if !copies.is_empty() {
        let mut needed = BTreeSet::new();
        for (problem, files) in staying.iter().zip(side_files(project, &staying)) {
            needed.extend(files.iter().map(|file| Shelf::of(project, problem).sources.join(file)));
        }
        let unneeded = copies.iter().filter(|(from, _)| !needed.contains(from));
        unneeded.for_each(|(from, _)| remove(project, from));
    }
    for (old, new) in leaving.iter().zip(&moved) {
        last_verdict::follow(project, old, new);
        project.withdraw(&old.name).at(&project.submission(&old.name))?;
    }
    Ok(moved)
}

/// Adds the renames that take `problem` to `shelf`, under the first name that is free there.
fn plan(
    project: &Project,
    problem: &Problem,
    shelf: &Shelf,
    renames: &mut Vec<Rename>,
) -> Result<Problem> {
    let stem = stem(project, problem);
    let from = source(problem);
    if from.with_extension("") != Shelf::of(project, problem).sources.join(stem) {
        fail!("{} is not in src/bin under its own name, so it cannot be moved", Shown(from));
    }
    let is_in_hand = *shelf == Shelf::in_hand(project);
    let is_free = |name: &String| {
        let file = shelf.sources.join(format!("{name}.rs"));
        let paths = [file, shelf.sources.join(name), shelf.samples.join(name)];
        let is_claimed = |path: &PathBuf| renames.iter().any(|(_, to)| to == path);
        let is_reserved = match is_in_hand {
            true => scaffold::namesake(project, name).is_some(),
            false => [SAMPLES, "main", "mod"].contains(&&**name),
        };
        !is_reserved && !paths.iter().any(|path| files::is_taken(path) || is_claimed(path))
    };
    let name = scaffold::first_free(stem, is_free);
    let (to, path) = match from == problem.path {
        true => {
            (shelf.sources.join(format!("{name}.rs")), shelf.sources.join(format!("{name}.rs")))
        }
        false => (shelf.sources.join(&name), shelf.sources.join(&name).join("main.rs")),
    };
    renames.push((from.to_owned(), to));
    renames.push((samples_folder(project, problem), shelf.samples.join(&name)));
    Ok(Problem { name, path })
}

/// The other problems on the shelves of `problems`.
fn neighbours(project: &Project, problems: &[Problem]) -> Result<Vec<Problem>> {
    let shelves: Vec<_> = problems.iter().map(|problem| Shelf::of(project, problem)).collect();
    let mut all = [project.problems.clone(), super::problems(project)?].concat();
    all.retain(|other| shelves.contains(&Shelf::of(project, other)) && !problems.contains(other));
    Ok(all)
}

/// For each problem, the files on its shelf that it reads or that its header names as a helper, by
/// their path from there.
fn side_files(project: &Project, problems: &[Problem]) -> Vec<BTreeSet<PathBuf>> {
    let paths: Vec<_> = problems.iter().map(|problem| problem.path.as_path()).collect();
    let mut read = vec![Vec::new(); problems.len()];
    for local in [false, true] {
        let results = bundle::bundle_all(project, &paths, &Options { local, ..Options::default() });
        for (files, result) in read.iter_mut().zip(results) {
            files.extend(result.map_or_else(|error| error.inputs, |bundle| bundle.inputs));
        }
    }
    let on_shelf = |(problem, mut files): (&Problem, Vec<PathBuf>)| {
        for (_, value) in header_lines(&problem.path) {
            let words = value.split_whitespace();
            files.extend(words.filter_map(|word| Some(problem.path.parent()?.join(word))));
        }
        let sources = Shelf::of(project, problem).sources.canonicalize().ok();
        let relative = |file: &PathBuf| {
            Some(file.canonicalize().ok()?.strip_prefix(sources.as_ref()?).ok()?.to_owned())
        };
        files.iter().filter(|file| file.is_file()).filter_map(relative).collect()
    };
    problems.iter().zip(read).map(on_shelf).collect()
}

/// Why each problem cannot be bundled, if it cannot.
fn bundling_faults(project: &Project, problems: &[Problem]) -> Vec<Option<bundle::Error>> {
    let paths: Vec<_> = problems.iter().map(|problem| problem.path.as_path()).collect();
    bundle::bundle_all(project, &paths, &Options::default()).into_iter().map(Result::err).collect()
}

/// Fails if the move broke the manifest or a problem, as a `[[bin]]` table or a `../` path can.
fn check(project: &Project, moved: &[Problem], before: &[Option<bundle::Error>]) -> Result<()> {
    let project = Project::open(&project.root)?;
    for ((problem, before), after) in moved.iter().zip(before).zip(bundling_faults(&project, moved))
    {
        if let (None, Some(fault)) = (before, after) {
            fail!("{} would not work in its new place: {fault}", problem.name);
        }
    }
    Ok(())
}

fn keep_a_target(project: &Project, made: &mut Vec<PathBuf>) -> Result<()> {
    let library = project.root.join("src").join("lib.rs");
    let manifest = project.root.join("Cargo.toml");
    let has_table = fs::read_to_string(&manifest).at(&manifest)?.contains("[lib]");
    if !project.problems.is_empty()
        && !has_table
        && files::create(&library, EMPTY_LIBRARY.as_bytes())?
    {
        made.push(library);
    }
    Ok(())
}

/// Copies a file, unless its twin is there, and notes a new one in `made`.
fn copy(from: &Path, to: &Path, made: &mut Vec<PathBuf>) -> Result<()> {
    let contents = fs::read(from).at(from)?;
    if files::create(to, &contents)? {
        made.push(to.to_owned());
        // A checker may be a script that runs by itself.
        fs::set_permissions(to, fs::metadata(from).at(from)?.permissions()).at(to)?;
    } else if fs::read(to).at(to)? != contents {
        fail!("nothing was moved: {} differs from {}", Shown(from), Shown(to));
    }
    Ok(())
}

/// A copy that cannot be removed does no harm.
fn remove(project: &Project, file: &Path) {
    fs::remove_file(file).ok();
    files::remove_empty_folders(file, &project.root.join("src"));
}
