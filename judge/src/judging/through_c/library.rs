//! Rust's own library, built for WebAssembly with a `usize` of 64 bits.
//!
//! Nobody ships that, so Cargo builds it from a copy of the compiler's `rust-src`. This takes half
//! a minute, so it is kept for all of the user's projects.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::base::cache::hash;
use crate::base::error::{Context, Result, fail};
use crate::base::files;
use crate::base::json::Json;
use crate::base::terms::Limits;
use crate::c;
use crate::judging::{Compiler, Scratch, capture};

/// Its `usize` has 64 bits, as the native build's has.
pub const TARGET: &str = "wasm64-unknown-unknown";

/// Where `rust-src` is, in a compiler's sysroot.
pub const SOURCE: &str = "lib/rustlib/src/rust/library";

/// The library's crates are hidden from programs, and need no machine code: programs take bitcode.
const FLAGS: [&str; 3] =
    ["-Zforce-unstable-if-unmarked", "--cap-lints=warn", "-Clinker-plugin-lto"];

/// For so many compilers the library is kept.
const BUILDS_KEPT: usize = 3;

const PATIENCE: Duration = Duration::from_secs(20 * 60);

/// The folder of the library's crates. `announce` is called if they have to be built.
pub fn folder(rustc: &Compiler, sysroot: &Path, announce: impl FnOnce()) -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let Some(cache) = cache.or_else(|| Some(env::home_dir()?.join(".cache"))) else {
        fail!("no home folder to keep Rust's library in; XDG_CACHE_HOME names another place");
    };
    let cache = cache.join("goishi");
    let builds = cache.join("std");
    let kept = builds.join(hash((rustc.identity(), c::DETOURS, FLAGS)));
    if kept.is_dir() {
        return Ok(kept);
    }
    announce();
    let _lock = files::lock(&cache.join("std.turn")).at(&cache)?;
    if !kept.is_dir() {
        let scratch = Scratch::new(&cache)?;
        let crates = scratch.create_folder("crates")?;
        for file in build(sysroot, &scratch)? {
            fs::rename(&file, crates.join(file.file_name().unwrap_or_default())).at(&file)?;
        }
        forget_old_builds(&builds);
        // In one step, so that a folder that is there is whole.
        fs::create_dir_all(&builds).and_then(|()| fs::rename(&crates, &kept)).at(&kept)?;
    }
    Ok(kept)
}

/// The files of `std` and of the crates that it is made from.
fn build(sysroot: &Path, scratch: &Scratch) -> Result<Vec<PathBuf>> {
    let source = scratch.path().join("library");
    c::copy_with_detours(&sysroot.join(SOURCE), &source).at(&source)?;
    let program = |name: &str| sysroot.join("bin").join(format!("{name}{EXE_SUFFIX}"));
    let target_dir = scratch.path().join("target");
    let own_cargo = Some(program("cargo")).filter(|path| path.is_file());
    let mut cargo = Command::new(own_cargo.unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--release", "--package=std", "--target", TARGET]);
    cargo.args(["--quiet", "--message-format=json-render-diagnostics"]).current_dir(&source);
    cargo.env("RUSTC", program("rustc")).env("RUSTC_BOOTSTRAP", "1");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f"));
    cargo.env("CARGO_TARGET_DIR", &target_dir).env("CARGO_BUILD_BUILD_DIR", &target_dir);
    let limits = Limits { time: PATIENCE, idle: PATIENCE, stack: u64::MAX, ..Limits::GENEROUS };
    let run = capture(cargo, None, &limits, scratch, "cargo")?;
    if let Some(fault) = run.outcome.fault(&limits) {
        let complaint = fs::read_to_string(&run.stderr).at(&run.stderr)?;
        fail!(
            "cannot build Rust's library for C ({fault}). That is done once, and downloads a few \
             crates.\n{}",
            complaint.trim_end()
        );
    }
    let mut files = Vec::new();
    for message in fs::read_to_string(&run.stdout).at(&run.stdout)?.lines().flat_map(Json::parse) {
        if message["target"]["kind"].elements() != [Json::String("custom-build".into())] {
            let names = message["filenames"].elements().iter().flat_map(Json::as_str);
            files.extend(names.map(PathBuf::from));
        }
    }
    Ok(files)
}

fn forget_old_builds(builds: &Path) {
    let entries = fs::read_dir(builds).into_iter().flatten().flatten();
    let mut dated: Vec<_> = entries
        .filter_map(|one| Some((one.metadata().ok()?.modified().ok()?, one.path())))
        .collect();
    dated.sort();
    for (_, path) in dated.iter().rev().skip(BUILDS_KEPT - 1) {
        let _ = fs::remove_dir_all(path);
    }
}
