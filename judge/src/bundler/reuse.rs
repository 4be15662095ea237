//! Caches a solution's bundle on its inputs, so that a test with nothing changed does not make it.

use std::env;
use std::path::{Path, PathBuf};

use super::text::Text;
use super::{Bundle, Plan, Project};
use crate::base::cache::{hash, stamp_of_file, this_build};

/// The bundle of `file` as it was last made, if nothing has changed, or else the one that `make` gives.
pub fn reuse_or<E>(
    project: &Project,
    file: &Path,
    plan: &Plan,
    make: impl FnOnce() -> Result<Bundle, E>,
) -> Result<Bundle, E> {
    let key = format!("bundle-{}", hash((file, format!("{plan:?}"), env::current_exe().ok())));
    // It spares a check of every input after the usual change, a save of the solution.
    let version = hash((this_build(), stamp_of_file(file)));
    if let Some(bundle) = read(project, &key, &version) {
        return Ok(bundle);
    }
    let bundle = make()?;
    if !bundle.volatile {
        write(project, &key, &version, &bundle);
    }
    Ok(bundle)
}

fn write(project: &Project, key: &str, version: &str, bundle: &Bundle) {
    let parts = bundle.parts.iter().map(|(name, size)| format!("{name} {size}"));
    let own_files = bundle.own_files.iter().map(|file| file.to_string_lossy());
    let fields = [
        version,
        &bundle.origins.saved(),
        &bundle.edition.to_string(),
        &joined(parts),
        &joined(&bundle.warnings),
        &joined(&bundle.externs),
        &joined(own_files),
    ];
    project.cache().put(key, &bundle.stamps, &fields);
}

fn read(project: &Project, key: &str, version: &str) -> Option<Bundle> {
    let entry = project.cache().read(key)?;
    let [made_from, origins, edition, parts, warnings, externs, own_files] = &entry.fields[..]
    else {
        return None;
    };
    if made_from != version || !entry.inputs.are_current() {
        return None;
    }
    let origins = Text::from_saved(origins)?;
    let part = |part: &str| {
        let (name, size) = part.rsplit_once(' ')?;
        Some((name.to_owned(), size.parse().ok()?))
    };
    Some(Bundle {
        text: origins.to_string(),
        edition: edition.parse().ok()?,
        inputs: entry.inputs.found().cloned().collect(),
        parts: split(parts).map(part).collect::<Option<_>>()?,
        warnings: split(warnings).map(str::to_owned).collect(),
        externs: split(externs).map(str::to_owned).collect(),
        own_files: split(own_files).map(PathBuf::from).collect(),
        stamps: entry.inputs,
        full_size: None,
        volatile: false,
        origins,
    })
}

fn joined(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    items.into_iter().map(|item| format!("{}\0", item.as_ref())).collect()
}

fn split(joined: &str) -> impl Iterator<Item = &str> {
    joined.split_terminator('\0')
}
