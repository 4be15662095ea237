//! Keeping relative links whole while they move.
//!
//! A link that leads out of what moves is made absolute before the move, and relative again after
//! it, so it works wherever the move may be interrupted.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::belongings::without_dots;
use super::entries;
use super::journal::Rename;
use crate::base::error::{Context, Result};

pub struct Link {
    /// Its place before and after the move.
    places: [PathBuf; 2],
    target: PathBuf,
}

impl Link {
    /// The relative links that `renames` move away from their targets.
    pub fn among(renames: &[Rename]) -> Vec<Link> {
        let moving: Vec<_> = renames.iter().map(|(from, _)| in_real_folder(from)).collect();
        let mut links = Vec::new();
        let mut due = renames.to_vec();
        while let Some((from, to)) = due.pop() {
            let Ok(written) = fs::read_link(&from) else {
                let inside = entries(&from).unwrap_or_default().into_iter();
                due.extend(inside.map(|(name, path)| (path, to.join(name))));
                continue;
            };
            let target = without_dots(&in_real_folder(&from).with_file_name(&written));
            if written.is_relative() && !moving.iter().any(|path| target.starts_with(path)) {
                links.push(Link { places: [from, to], target });
            }
        }
        links
    }

    pub fn make_absolute(&self) -> Result<()> {
        point(&self.places[0], &self.target).at(&self.places[0])
    }

    /// A link that stays absolute still works, so this cannot fail.
    pub fn make_relative(&self) {
        let is_it = |place: &&PathBuf| fs::read_link(place).is_ok_and(|to| to == self.target);
        let Some(place) = self.places.iter().find(is_it) else { return };
        let real = in_real_folder(place);
        let mut ways = real.ancestors().skip(1).enumerate().filter_map(|(levels, folder)| {
            Some(PathBuf::from("../".repeat(levels)).join(self.target.strip_prefix(folder).ok()?))
        });
        ways.next().map(|way| point(place, &way));
    }
}

/// `path` with every link resolved but its last part.
fn in_real_folder(path: &Path) -> PathBuf {
    let real = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    real().unwrap_or_else(|| path.to_owned())
}

/// Makes `link` lead to `target`, in one step.
#[cfg(unix)]
fn point(link: &Path, target: &Path) -> io::Result<()> {
    let draft = link.with_file_name(format!(".link-{}", std::process::id()));
    std::os::unix::fs::symlink(target, &draft)?;
    fs::rename(draft, link)
}

#[cfg(not(unix))]
fn point(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::Error::other("it is a relative link, which a move would break"))
}
