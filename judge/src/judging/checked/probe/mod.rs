//! The object file that makes a checked build tell where it is. `program.rs` is its source.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::base::cache::hash;
use crate::base::error::Context;
use crate::base::terms::Limits;
use crate::judging::{Compiler, cached_build, run_compiler};

const SOURCE: &str = include_str!("program.rs");

/// The first rustc with `std::backtrace`.
const OLDEST_RUSTC: u32 = 65;

/// The status of a program that has been sampled.
pub const SAMPLED: i32 = 124;

/// The flag that links the probe, where the platform and the compiler allow one.
pub fn link_flag(compiler: &Compiler, cache: &Path) -> Option<String> {
    if !compiler.host().contains("-linux-gnu") || compiler.minor_version() < OLDEST_RUSTC {
        return None;
    }
    let file = format!("{}.o", hash((compiler.identity(), SOURCE)));
    let object = cached_build(cache, "goishi.probe", &file, |scratch| {
        let source = scratch.path().join("probe.rs");
        fs::write(&source, SOURCE).at(&source)?;
        let mut command = Command::new(compiler.path());
        command.args(["probe.rs", "--edition=2021", "--crate-type=lib", "--emit=obj"]);
        command.args(["-Ccodegen-units=1", "-o", &file]);
        run_compiler(command, Limits::GENEROUS.time, scratch).map(|()| scratch.path().join(&file))
    });
    Some(format!("-Clink-arg={}", object.ok()?.display()))
}
