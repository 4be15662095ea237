//! Starts a contest project: the library, this tool and a first problem.
//!
//! The tool's source is part of the project, since `build.rs` calls it. The project thus needs no
//! installed tool, and no later version changes its bundles.

mod sources;

use std::path::Path;
use std::{env, fs};

use crate::error::{Context, Result, Shown, fail};
use crate::scaffold::template::{BUILT_IN, OWN_FOLDER};

const PACKED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The name of the problem that a new project has.
pub const FIRST_PROBLEM: &str = "a_plus_b";

const OWN_FILES: [(&str, &str); 5] = [
    (".gitignore", "/target\n"),
    ("README.md", include_str!("README.md")),
    ("samples/a_plus_b/1.in", "1234 5678\n"),
    ("samples/a_plus_b/1.out", "6912\n"),
    ("src/bin/a_plus_b.rs", include_str!("a_plus_b.rs")),
];

/// Writes a project in `dir`, or nothing if that would replace a file.
pub fn init(dir: &Path) -> Result<()> {
    let mut files = shared()?;
    for (name, text) in &mut files {
        if name.ends_with("Cargo.toml") {
            *text = without_examples(text);
        }
    }
    files.push((format!("{OWN_FOLDER}/problem.rs"), BUILT_IN[0].1.to_owned()));
    files.extend(OWN_FILES.map(|(name, text)| (name.to_owned(), text.to_owned())));
    for (name, _) in &files {
        let path = dir.join(name);
        let in_the_way =
            |other: &&Path| other.symlink_metadata().is_ok() && (*other == path || !other.is_dir());
        if let Some(other) = path.ancestors().find(in_the_way) {
            fail!("{} exists, so nothing was written; name a new folder", Shown(other));
        }
    }
    files.iter().try_for_each(|(name, text)| {
        let path = dir.join(name);
        fs::create_dir_all(path.parent().unwrap_or(dir))
            .and_then(|()| fs::write(&path, text))
            .at(&path)
    })
}

/// The shared files: under `cargo judge` as they are now, and otherwise as they were packed.
fn shared() -> Result<Vec<(String, String)>> {
    let tool = Path::new(env!("CARGO_MANIFEST_DIR"));
    if env::var_os("CARGO_MANIFEST_DIR").is_some_and(|running| tool == running) {
        return sources::read(tool).at(tool);
    }
    Ok(PACKED.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect())
}

/// `manifest` without the targets whose files a new project lacks.
fn without_examples(manifest: &str) -> String {
    let manifest = manifest.replace("\r\n", "\n");
    let is_ours = |table: &&str| table.starts_with("[[") && !table.contains("problems/samples.rs");
    let lines = manifest
        .split("\n\n")
        .filter(|table| !is_ours(table))
        .flat_map(|table| table.lines().chain([""]));
    let lines =
        lines.filter(|line| !line.starts_with("exclude") && !line.starts_with("# `project`"));
    lines.collect::<Vec<_>>().join("\n")
}
