//! Moving problems into the archive and back, with all that they need.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::journal::{Rename, rename_all};
use super::needs::Needs;
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files;
use crate::bundler::{Problem, Project};
use crate::project::contest::last_verdict;
use crate::project::layout::{SAMPLES, Shelf, samples_folder, source, stem};
use crate::project::scaffold;
use crate::project::submit::Submissions;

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
    let needs = Needs::of(project, &[&leaving[..], &staying].concat());
    let (of_leaving, of_staying) = needs.split_at(leaving.len());

    // A shared file is copied first and removed last, so that no problem is ever without it.
    let copies = copies(project, moves, of_leaving, &staying)?;
    let mut made = Vec::new();
    let mut attempt = || {
        for (from, to) in &copies {
            copy(from, to, &mut made)?;
        }
        if !project.problems.is_empty() && project.problems.iter().all(|one| leaving.contains(one))
        {
            keep_a_target(project, &mut made)?;
        }
        rename_all(project, &renames, || check(project, &[&moved[..], &staying].concat(), &needs))
    };
    if let Err(error) = attempt() {
        made.iter().for_each(|file| remove(project, file));
        return Err(error);
    }

    let mut still_needed = BTreeSet::new();
    for (problem, needs) in staying.iter().zip(of_staying) {
        let sources = Shelf::of(project, problem).sources;
        still_needed.extend(needs.side_files.iter().map(|file| sources.join(file)));
    }
    for (from, _) in copies.iter().filter(|(from, _)| !still_needed.contains(from)) {
        remove(project, from);
    }
    for (old, new) in leaving.iter().zip(&moved) {
        last_verdict::follow(project, old, new);
        let submissions = Submissions::of(project);
        submissions.withdraw(&old.name).at(&submissions.path(&old.name))?;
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
    let is_folder = from != problem.path;
    let to = shelf.sources.join(if is_folder { name.clone() } else { format!("{name}.rs") });
    let path = if is_folder { to.join("main.rs") } else { to.clone() };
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

/// The files that `moves` need on their new shelves, besides the problems themselves.
fn copies(
    project: &Project,
    moves: &[(Problem, Shelf)],
    needs: &[Needs],
    staying: &[Problem],
) -> Result<BTreeSet<(PathBuf, PathBuf)>> {
    let leaving: HashSet<_> = moves.iter().map(|(problem, _)| source(problem)).collect();
    let mut copies = BTreeSet::new();
    for ((problem, shelf), needs) in moves.iter().zip(needs) {
        let sources = Shelf::of(project, problem).sources;
        for file in &needs.side_files {
            let from = sources.join(file);
            if from.ancestors().any(|path| leaving.contains(path)) {
                continue;
            }
            if let Some(other) = staying.iter().find(|other| other.path == from) {
                fail!("{} needs the problem {}; name them both", problem.name, other.name);
            }
            copies.insert((from, shelf.sources.join(file)));
        }
    }
    Ok(copies)
}

/// Fails if the move broke the manifest or a problem, as a `[[bin]]` table or a `../` path can.
fn check(project: &Project, problems: &[Problem], before: &[Needs]) -> Result<()> {
    let project = Project::open(&project.root)?;
    for ((problem, now), before) in problems.iter().zip(Needs::of(&project, problems)).zip(before) {
        if let Some(loss) = now.lost_since(before) {
            fail!("that would break {}, since {loss}", problem.name);
        }
    }
    Ok(())
}

fn keep_a_target(project: &Project, made: &mut Vec<PathBuf>) -> Result<()> {
    let library = project.root.join("src").join("lib.rs");
    let is_library = |kind: &str| kind.ends_with("lib") || kind == "proc-macro";
    let has_library = project.package["targets"].elements().iter().any(|target| {
        target["kind"].elements().iter().any(|kind| kind.as_str().is_some_and(is_library))
    });
    if !has_library && files::create(&library, EMPTY_LIBRARY.as_bytes())? {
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
