//! Reads the files that a new project shares with this one. The build script uses this too.

use std::path::Path;
use std::{fs, io};

/// Each file or folder, by its place in a project and in a package of the tool.
const SHARED: &[(&str, &str)] = &[
    (".cargo/config.toml", "shipped/config.toml"),
    (".goishi/record", "shipped/record"),
    ("Cargo.lock", "shipped/Cargo.lock.link"),
    ("Cargo.toml", "shipped/Cargo.toml.link"),
    ("build.rs", "shipped/build.rs"),
    ("clippy.toml", "shipped/clippy.toml"),
    ("docs", "shipped/docs"),
    ("judge/Cargo.toml", "Cargo.toml.orig"),
    ("judge/build.rs", "build.rs"),
    ("judge/clippy.toml", "clippy.toml"),
    ("judge/editor/Cargo.toml", "shipped/editor/Cargo.toml.link"),
    ("judge/editor/watcher.rs", "shipped/editor/watcher.rs"),
    ("judge/editor/lib.rs", "shipped/editor/lib.rs"),
    ("judge/tests/problems/samples.rs", "shipped/samples.rs"),
    ("judge/src", "src"),
    ("rustfmt.toml", "shipped/rustfmt.toml"),
    ("src", "shipped/src"),
];

/// Whether `tool`, the folder of the tool's own manifest, is a package that Cargo made.
pub fn is_packaged(tool: &Path) -> bool {
    tool.join("Cargo.toml.orig").exists()
}

/// The path and text of each shared file, given the folder of the tool's own manifest.
pub fn read(tool: &Path) -> io::Result<Vec<(String, String)>> {
    let is_packaged = is_packaged(tool);
    // Where git makes no symbolic links, each is a small file that holds its target's path.
    if is_packaged && !tool.join("shipped/src").is_dir() {
        return Err(io::Error::other(
            "this package lacks the library, so its `init` would not work: it was made from a clone \
             without symbolic links. Clone with `git -c core.symlinks=true`, or install with `--path`",
        ));
    }
    let mut files = Vec::new();
    for (name, packaged) in SHARED {
        let path = if is_packaged { tool.join(packaged) } else { tool.join("..").join(name) };
        collect(name, &path, &mut files)?;
    }
    files.sort();
    Ok(files)
}

/// What is missing or is no text is left out: a user's project need not keep all of it.
fn collect(name: &str, path: &Path, files: &mut Vec<(String, String)>) -> io::Result<()> {
    if !path.is_dir() {
        files.extend(fs::read_to_string(path).map(|text| (name.to_owned(), text)));
    } else if !["src/bin", "src/archive"].contains(&name) {
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            collect(&format!("{name}/{}", entry.file_name().display()), &entry.path(), files)?;
        }
    }
    Ok(())
}
