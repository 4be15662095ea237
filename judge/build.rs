//! Packs what `init` copies into the tool, so that an installed tool needs no checkout.

#[path = "src/project/init/sources.rs"]
mod sources;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() {
    if env::var_os("CARGO_FEATURE_JUDGING").is_none() {
        return println!("cargo::rerun-if-changed=build.rs");
    }
    if let Err(error) = pack() {
        println!("cargo::error={error}");
    }
}

fn pack() -> io::Result<()> {
    let variable = |name| env::var_os(name).expect("Cargo sets it");
    let tool = PathBuf::from(variable("CARGO_MANIFEST_DIR"));
    let files = sources::read(&tool)?;
    println!("cargo::rerun-if-changed=src");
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
