//! Packs what `init` copies into the tool, so that an installed tool needs no checkout, and
//! names the tool by its sources.

#[path = "src/project/init/sources.rs"]
mod sources;

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs, io};

fn main() {
    if let Err(error) = run() {
        println!("cargo::error={error}");
    }
}

fn variable(name: &str) -> OsString {
    env::var_os(name).expect("Cargo sets it")
}

fn run() -> io::Result<()> {
    let tool = PathBuf::from(variable("CARGO_MANIFEST_DIR"));
    let files = sources::read(&tool)?;
    println!("cargo::rerun-if-changed=src");
    let mut hasher = DefaultHasher::new();
    files
        .iter()
        .filter(|(name, _)| name.starts_with("judge/src"))
        .for_each(|file| file.hash(&mut hasher));
    println!("cargo::rustc-env=GOISHI_SOURCES={:016x}", hasher.finish());
    if env::var_os("CARGO_FEATURE_JUDGING").is_none() {
        return Ok(());
    }
    // Editing the library must not rebuild the tool in the middle of a contest. But `cargo install`
    // reuses its last build, and after a `git pull` must not ship the old library. That is the one
    // build that is optimised: a build script's dependencies are not, even under `--release`.
    let is_installed = variable("PROFILE") == "release" && variable("OPT_LEVEL") != "0";
    if is_installed && !sources::is_packaged(&tool) {
        for (name, _) in &files {
            println!("cargo::rerun-if-changed=../{name}");
        }
    }
    let out_dir = PathBuf::from(variable("OUT_DIR"));
    fs::write(out_dir.join("sources.rs"), format!("&{files:?}"))
}
