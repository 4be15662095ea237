//! Several renames that happen all or not at all.
//!
//! They are written down before the first is made. Each is one step, so after an interruption every
//! file is whole at one of its two places, and the next command makes the renames that are left.

use std::fs;
use std::path::{Path, PathBuf};

use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files::{self, stays_inside};
use crate::bundler::Project;
use crate::project::layout::archive_folder;
use crate::project::state;

/// A line for each rename under way: the two paths from the project's root, with a tab between.
const JOURNAL: &str = "moving";

/// Where a file or a folder is, and where it goes.
pub type Rename = (PathBuf, PathBuf);

/// Makes every rename. If one fails, or `check` does afterwards, all are taken back.
pub fn rename_all(
    project: &Project,
    renames: &[Rename],
    check: impl FnOnce() -> Result<()>,
) -> Result<()> {
    journaled(project, renames).and_then(|()| check()).or_else(|cause| {
        take_back(project, renames).context(format_args!("{cause}; and on the way back"))?;
        fail!("nothing was moved: {cause}")
    })
}

/// Finishes a move that was interrupted, and tells whether there was one.
pub fn resume(project: &Project) -> Result<bool> {
    let journal = state::path(&project.root, JOURNAL);
    if !journal.exists() {
        return Ok(false);
    }
    // `test --watch` gets here as soon as the first file moves, and must leave the rest to the mover.
    let lock = lock(project)?;
    let Some(text) = state::read(&project.root, JOURNAL)? else { return Ok(false) };
    let mut renames = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        match line.split_once('\t').filter(|(from, to)| stays_inside(from) && stays_inside(to)) {
            Some((from, to)) => renames.push((project.root.join(from), project.root.join(to))),
            None => fail!(
                "{}:{number}: not two paths in the project; delete the file to drop the move",
                Shown(&journal)
            ),
        }
    }
    if let Err(cause) = finish(project, &renames) {
        drop(lock);
        take_back(project, &renames).context(format_args!("{cause}; and on the way back"))?;
        fail!("a move was interrupted, and is now taken back: {cause}");
    }
    Ok(true)
}

fn take_back(project: &Project, renames: &[Rename]) -> Result<()> {
    let back: Vec<_> = renames.iter().map(|(from, to)| (to.clone(), from.clone())).collect();
    // On a full disk there is no room for a journal, but then nothing has moved either.
    if back.iter().any(|(from, to)| is_due(from, to)) {
        return journaled(project, &back);
    }
    close(project);
    Ok(())
}

fn journaled(project: &Project, renames: &[Rename]) -> Result<()> {
    let relative = |path: &Path| path.strip_prefix(&project.root).unwrap_or(path).to_owned();
    let line =
        |(from, to): &Rename| format!("{}\t{}\n", relative(from).display(), relative(to).display());
    let _lock = lock(project)?;
    state::write(&project.root, JOURNAL, &renames.iter().map(line).collect::<String>())?;
    finish(project, renames)
}

fn lock(project: &Project) -> Result<std::fs::File> {
    let path = state::path(&project.root, "moving.turn");
    files::lock(&path).at(&path)
}

/// Makes the renames that are left of a journal.
fn finish(project: &Project, renames: &[Rename]) -> Result<()> {
    for (from, to) in renames.iter().filter(|(from, to)| is_due(from, to)) {
        files::make_room(to)?;
        // Windows does not rename onto an empty folder.
        fs::remove_dir(to).ok();
        fs::rename(from, to).context(format_args!("cannot move {}", Shown(from)))?;
        files::remove_empty_folders(from, &archive_folder(project));
    }
    close(project);
    Ok(())
}

/// Whether a rename has not happened yet, and would replace nothing.
fn is_due(from: &Path, to: &Path) -> bool {
    from.symlink_metadata().is_ok() && !files::is_taken(to)
}

/// A journal that cannot be removed has no rename left to make.
fn close(project: &Project) {
    fs::remove_file(state::path(&project.root, JOURNAL)).ok();
}
