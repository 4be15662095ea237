//! Several renames that happen all or not at all.
//!
//! They are written down before the first is made. Each is one step, so after an interruption every
//! file is whole at one of its two places, and the next command makes the renames that are left.

use std::fs;
use std::path::{Path, PathBuf};

use crate::bundle::Project;
use crate::error::{Context, Result, Shown, fail};
use crate::files::{self, stays_inside};
use crate::layout::{STATE, archive_folder};

/// Where a file or a folder is, and where it goes.
pub type Rename = (PathBuf, PathBuf);

/// A line for each rename under way: the two paths from the project's root, with a tab between.
fn journal(project: &Project) -> PathBuf {
    project.root.join(STATE).join("moving")
}

/// Makes every rename. If one fails, or `check` does afterwards, all are taken back.
pub fn rename_all(
    project: &Project,
    renames: &[Rename],
    check: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let relative = |path: &Path| path.strip_prefix(&project.root).unwrap_or(path).to_owned();
    let line =
        |(from, to): &Rename| format!("{}\t{}\n", relative(from).display(), relative(to).display());
    let journal = journal(project);
    files::replace(&journal, renames.iter().map(line).collect::<String>().as_bytes())?;
    let done = renames.iter().try_for_each(|(from, to)| rename(project, from, to));
    let done = done.and_then(|()| check());
    if done.is_err() {
        renames.iter().try_for_each(|(from, to)| rename(project, to, from))?;
    }
    // Another command may have found the journal meanwhile, and finished it.
    fs::remove_file(journal).ok();
    done.context("nothing was moved")
}

/// Finishes a move that was interrupted, and tells whether there was one.
pub fn resume(project: &Project) -> Result<bool> {
    let journal = journal(project);
    let Some(text) = files::read_if_present(&journal)? else { return Ok(false) };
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
    rename_all(project, &renames, || Ok(())).map(|()| true)
}

/// Renames `from`, unless that has happened or would replace something.
fn rename(project: &Project, from: &Path, to: &Path) -> Result<()> {
    let exists = |path: &Path| path.symlink_metadata().is_ok();
    if !exists(from) || files::is_taken(to) {
        return Ok(());
    }
    files::make_room(to)?;
    // Windows does not rename onto an empty folder.
    fs::remove_dir(to).ok();
    match fs::rename(from, to) {
        Err(error) if exists(from) => {
            Err(error).context(format_args!("cannot move {}", Shown(from)))
        }
        _ => {
            files::remove_empty_folders(from, &archive_folder(project));
            Ok(())
        }
    }
}
