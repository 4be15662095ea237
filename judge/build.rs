//! Packs what `init` copies into the tool, so that an installed tool needs no checkout.

#[path = "src/init/sources.rs"]
mod sources;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() {
    if let Err(error) = pack() {
        println!("cargo::error={error}");
    }
}

fn pack() -> io::Result<()> {
    // The library is not watched: editing it must not rebuild the tool in the middle of a contest.
    println!("cargo::rerun-if-changed=src");
    let files =
        sources::read(Path::new(&env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it")))?;
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out_dir.join("sources.rs"), format!("&{files:?}"))
}
