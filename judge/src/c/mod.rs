//! WebAssembly to C, for judges that have no Rust.
//!
//! ```text
//! Rust → rustc, against the `std` of host/ → WebAssembly → translate → C, with host/host.c
//! ```
//!
//! It starts no program: `judging/through_c` drives the compilers.

mod detours;
mod preface;
mod translate;

pub use detours::{DETOURS, copy_with_detours};
pub use preface::comment;
use translate::Host;
pub use translate::{LINKER_FLAGS, Untranslatable, size_as_sent};

/// What C89's library computes in fewer bytes, and as the native build does.
const FROM_LIBRARY: [&str; 15] = [
    "acos", "asin", "atan", "atan2", "cos", "cosh", "exp", "fmod", "log", "log10", "pow", "sin",
    "sinh", "tan", "tanh",
];
/// Where a panic or a failed allocation begins, as in the names of symbols.
const PANICKING: [&str; 3] = ["4core9panicking", "3std9panicking", "18handle_alloc_error"];
/// What only computes, and `format!`, which is mostly done for a panic's message if one follows.
const SKIPPABLE: [&str; 3] = ["extend_memory", "host_float_", "5alloc3fmt6format"];

macro_rules! sources {
    ($($file:literal)*) => { &[$(($file, include_str!(concat!("host/std/", $file)))),*] };
}

/// The files of the crate that stands in for `std`.
pub const HOSTED_STD: &[(&str, &str)] = sources!(
    "fs.rs" "heap.rs" "host.rs" "io.rs" "lib.rs" "local_key.rs" "macros.rs" "path.rs" "process.rs"
    "thread.rs" "time.rs"
);

/// Follows the program, so that its lines keep their numbers.
pub const EXPORT: &str = "\n::std::export_main!(main);\n";

/// The C for `wasm`, shortened if it is over `room` bytes.
pub fn translate(wasm: &[u8], room: usize) -> Result<String, Untranslatable> {
    let host = Host {
        source: concat!(include_str!("host/floats.c"), "\n", include_str!("host/host.c")),
        from_library: &FROM_LIBRARY,
        aborting: &PANICKING,
        skippable: &SKIPPABLE,
    };
    translate::translate(wasm, &host, room)
}
