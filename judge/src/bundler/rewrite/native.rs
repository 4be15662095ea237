//! Refuses functions that no text can stand for.

use crate::bundler::context::CrateContext;
use crate::bundler::error::Result;

/// Libraries that every program is linked with, or can be.
const SYSTEM_LIBRARIES: [&str; 7] = ["c", "m", "dl", "rt", "pthread", "kernel32", "msvcrt"];

/// Fails if an `extern` block, whose attributes name `linked`, needs a library that a judge lacks.
pub fn check(context: &CrateContext, linked: &[String]) -> Result<()> {
    let script = context.script()?;
    let scripted = script.iter().flat_map(|script| &script.native_libraries);
    let is_system =
        |library: &&String| SYSTEM_LIBRARIES.contains(&library.trim_start_matches("dylib="));
    match linked.iter().chain(scripted).find(|library| !is_system(library)) {
        Some(library) => Err(context.refuse(&format!("needs the native library `{library}`"))),
        None => Ok(()),
    }
}
