//! Translates a WebAssembly module into one file of portable C.
//!
//! ```text
//! read (sections → steps) → passes (aborts, dead code, narrowing, recursion) → write (C → short C)
//! ```
//!
//! The module must be LLVM's work for `wasm64`, linked with [`LINKER_FLAGS`]. So global 0 is the
//! stack pointer, every use of an address is on record, and nothing traps but `unreachable`: the C
//! checks neither addresses nor divisors. This module stands alone, on std.

mod ir;
mod numeric;
mod passes;
mod read;
mod write;

use std::fmt;

/// The module's own stack, which comes first, is not used. It only keeps data from address 0.
pub const LINKER_FLAGS: [&str; 2] = ["--emit-relocs", "-zstack-size=16"];

/// The world around a module.
pub struct Host<'a> {
    /// C, in snippets as in `write/runtime.c`. It defines the imports, and last of all `main`, which
    /// calls `start_module()` and then the exports, each as `export_NAME`.
    pub source: &'a str,
    /// The module's functions that C's library has too, under the same name.
    pub from_library: &'a [&'a str],
    /// Parts of the names of functions that only end the program in failure.
    pub aborting: &'a [&'a str],
    /// Parts of the names of functions that need not be called if the program is about to fail.
    pub skippable: &'a [&'a str],
}

/// Why a module cannot be translated.
#[derive(Debug, PartialEq, Eq)]
pub enum Untranslatable {
    /// It imports this function, which the host lacks.
    Import(String),
    /// It holds this, which is malformed or unknown.
    Unreadable(String),
}

impl fmt::Display for Untranslatable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Untranslatable::Import(name) => {
                write!(f, "the program calls `{name}`, which is not available")
            }
            Untranslatable::Unreadable(what) => {
                write!(f, "cannot translate the WebAssembly: {what}")
            }
        }
    }
}

/// The bytes of a file of C once a browser has sent it, with two for each line break.
pub fn size_as_sent(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

/// The C for `wasm`. If it is longer than `room` bytes, macros shorten it as far as they can.
pub fn translate(wasm: &[u8], host: &Host, room: usize) -> Result<String, Untranslatable> {
    let mut module = read::module(wasm).map_err(Untranslatable::Unreadable)?;
    passes::run(&mut module, host);
    write::file(&module, host.source, room)
}
