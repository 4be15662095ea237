//! Moving problems into the archive and back, with all that they need.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::belongings::Belongings;
use super::journal::{Rename, rename_all};
use super::links::Link;
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files;
use crate::bundler::{Problem, Project};
use crate::project::contest::last_verdict;
use crate::project::layout::{SAMPLES, Shelf, original, samples_folder, source, stem};
use crate::project::scaffold;
use crate::project::submit::Submissions;

/// Cargo refuses a package without a target, and could then not tell us where the archive is.
const EMPTY_LIBRARY: &str = "//! Keeps this a package while all its problems are archived.\n";

/// `problems` and the other solutions to each, which share its samples and so move with it.
pub fn with_all_solutions(project: &Project, problems: &[Problem]) -> Result<Vec<Problem>> {
    let first_file = |one: &Problem| original(project, &one.path).unwrap_or(one.clone()).path;
    let wanted: HashSet<_> = problems.iter().map(first_file).collect();
    let mut others = neighbours(project, problems)?;
    others.retain(|other| wanted.contains(&first_file(other)));
    Ok([problems, &others].concat())
}

/// Moves each problem to its shelf, and gives them as they then are. All move, or none does.
pub fn transfer(project: &Project, moves: &[(Problem, Shelf)]) -> Result<Vec<Problem>> {
    let leaving: Vec<_> = moves.iter().map(|(problem, _)| problem.clone()).collect();
    let staying = neighbours(project, &leaving)?;
    let (renames, moved) = plan(project, moves)?;
    let before = belongings(project, &[&leaving[..], &staying].concat());

    // A shared file is copied first and removed last, so that no problem is ever without it.
    let copies = copies(project, moves, &before, &staying)?;
    let links = Link::among(&renames);
    let mut made = Vec::new();
    let mut after = Vec::new();
    let mut attempt = || {
        for (from, to) in &copies {
            copy(from, to, &mut made)?;
        }
        if !project.problems.is_empty() && project.problems.iter().all(|one| leaving.contains(one))
        {
            keep_a_target(project, &mut made)?;
        }
        // Without a samples folder, a problem could pass for a solution to a new neighbour.
        for samples in leaving.iter().map(|problem| samples_folder(project, problem)) {
            fs::create_dir_all(&samples).at(&samples)?;
        }
        links.iter().try_for_each(Link::make_absolute)?;
        rename_all(project, &renames, || {
            after = check(project, &[&moved[..], &staying].concat(), &before)?;
            Ok(())
        })
    };
    let result = attempt();
    links.iter().for_each(Link::make_relative);
    if let Err(error) = result {
        made.iter().for_each(|file| remove(project, file));
        return Err(error);
    }

    for (from, _) in &copies {
        let is_read = after.iter().any(|belongings| belongings.files.contains_key(from));
        // What a link leads to may serve other projects.
        let mut way = from.ancestors().take_while(|path| *path != project.root);
        if !is_read && !way.any(Path::is_symlink) {
            remove(project, from);
        }
    }
    for (old, new) in leaving.iter().zip(&moved) {
        last_verdict::follow(project, old, new);
        let submissions = Submissions::of(project);
        submissions.withdraw(&old.name).at(&submissions.path(&old.name))?;
    }
    Ok(moved)
}

/// The renames that make `moves`, and the problems as they then are.
fn plan(project: &Project, moves: &[(Problem, Shelf)]) -> Result<(Vec<Rename>, Vec<Problem>)> {
    let firsts: Vec<_> = moves
        .iter()
        .map(|(problem, _)| original(project, &problem.path).unwrap_or(problem.clone()))
        .collect();
    let mut renames = Vec::new();
    let mut moved: Vec<_> = moves.iter().map(|(problem, _)| problem.clone()).collect();
    for ((problem, shelf), first) in moves.iter().zip(&firsts) {
        if problem.path != first.path {
            continue;
        }
        // Each solution keeps what its name adds to the first one's.
        let first_stem = stem(project, problem);
        let solutions = (0..moves.len()).filter(|&at| firsts[at].path == problem.path);
        let suffix = |at: usize| stem(project, &moves[at].0).strip_prefix(first_stem).unwrap_or("");
        let name = scaffold::first_free(first_stem, |name| {
            solutions
                .clone()
                .all(|at| is_free(project, shelf, &format!("{name}{}", suffix(at)), &renames))
        });
        for at in solutions {
            moved[at] =
                rename(project, &moves[at].0, shelf, name.clone() + suffix(at), &mut renames)?;
        }
        renames.push((samples_folder(project, problem), shelf.samples.join(name)));
    }
    Ok((renames, moved))
}

fn is_free(project: &Project, shelf: &Shelf, name: &str, renames: &[Rename]) -> bool {
    let file = shelf.sources.join(format!("{name}.rs"));
    let paths = [file, shelf.sources.join(name), shelf.samples.join(name)];
    let is_claimed = |path: &PathBuf| renames.iter().any(|(_, to)| to == path);
    let is_reserved = match *shelf == Shelf::in_hand(project) {
        true => scaffold::namesake(project, name).is_some(),
        false => [SAMPLES, "main", "mod"].contains(&name),
    };
    !is_reserved && !paths.iter().any(|path| files::is_taken(path) || is_claimed(path))
}

/// Adds the rename that takes the source of `problem` to `shelf`, as `name`.
fn rename(
    project: &Project,
    problem: &Problem,
    shelf: &Shelf,
    name: String,
    renames: &mut Vec<Rename>,
) -> Result<Problem> {
    let from = source(problem);
    if from.with_extension("") != Shelf::of(project, problem).sources.join(stem(project, problem)) {
        fail!("{} is not in src/bin under its own name, so it cannot be moved", Shown(from));
    }
    let is_folder = from != problem.path;
    let to = shelf.sources.join(if is_folder { name.clone() } else { format!("{name}.rs") });
    let path = if is_folder { to.join("main.rs") } else { to.clone() };
    renames.push((from.to_owned(), to));
    Ok(Problem { name, path })
}

/// The other problems on the shelves of `problems`.
fn neighbours(project: &Project, problems: &[Problem]) -> Result<Vec<Problem>> {
    let shelves: Vec<_> = problems.iter().map(|problem| Shelf::of(project, problem)).collect();
    let mut all = [project.problems.clone(), super::problems(project)?].concat();
    all.retain(|other| shelves.contains(&Shelf::of(project, other)) && !problems.contains(other));
    Ok(all)
}

/// The belongings of each of `problems`, and last those of the rest of the package.
fn belongings(project: &Project, problems: &[Problem]) -> Vec<Belongings> {
    let of_problems = problems.iter().map(|problem| Belongings::of(project, problem));
    of_problems.chain([Belongings::of_package(project)]).collect()
}

/// The files that `moves` need on their new shelves, besides the problems and their samples.
fn copies(
    project: &Project,
    moves: &[(Problem, Shelf)],
    belongings: &[Belongings],
    staying: &[Problem],
) -> Result<BTreeSet<(PathBuf, PathBuf)>> {
    let leaving = moves.iter().map(|(problem, _)| problem);
    let mut owned: HashSet<_> = leaving.clone().map(|problem| source(problem).to_owned()).collect();
    owned.extend(leaving.chain(staying).map(|problem| samples_folder(project, problem)));
    let mut copies = BTreeSet::new();
    for ((problem, new), belongings) in moves.iter().zip(belongings) {
        let old = Shelf::of(project, problem);
        for (from, _) in belongings.files.iter().filter(|(_, moves)| **moves) {
            if from.ancestors().any(|path| owned.contains(path)) {
                continue;
            }
            if let Some(other) = staying.iter().find(|other| other.path == *from) {
                fail!("{} needs the problem {}; name them both", problem.name, other.name);
            }
            // In the archive the samples are among the sources, so they are tried first.
            let folders = [(&old.samples, &new.samples), (&old.sources, &new.sources)];
            let to =
                folders.iter().find_map(|(old, new)| Some(new.join(from.strip_prefix(old).ok()?)));
            copies.extend(to.map(|to| (from.clone(), to)));
        }
    }
    Ok(copies)
}

/// The belongings of `problems` after the move. Fails if it broke the manifest or any code, as a
/// `[[bin]]` table or a `../` path can.
fn check(
    project: &Project,
    problems: &[Problem],
    before: &[Belongings],
) -> Result<Vec<Belongings>> {
    let after = belongings(&Project::open(&project.root)?, problems);
    let names = problems.iter().map(|problem| &*problem.name).chain(["the package"]);
    for (name, (now, before)) in names.zip(after.iter().zip(before)) {
        if let Some(loss) = now.lost_since(before) {
            fail!("that would break {name}, since {loss}");
        }
    }
    Ok(after)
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
    } else if fs::read(to).at(to)? != contents {
        fail!("nothing was moved: {} differs from {}", Shown(from), Shown(to));
    }
    // A checker may be a script that runs by itself.
    fs::set_permissions(to, fs::metadata(from).at(from)?.permissions()).at(to)
}

/// A copy that cannot be removed does no harm.
fn remove(project: &Project, file: &Path) {
    fs::remove_file(file).ok();
    files::remove_empty_folders(file, &project.root.join("src"));
    files::remove_empty_folders(file, &project.root.join(SAMPLES));
}
