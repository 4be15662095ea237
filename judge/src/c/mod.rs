//! WebAssembly to C, for judges that have no Rust.
//!
//! ```text
//! Rust → rustc, against the `std` of host/ → WebAssembly → translate → C, with host/host.c
//! ```
//!
//! It runs no program, and knows nothing of bundles.

mod preface;
mod translate;

pub use preface::comment;
use translate::Host;
pub use translate::{Error, LINKER_FLAGS};

/// What C89's library computes in fewer bytes, and as the native build does.
const FROM_LIBRARY: [&str; 15] = [
    "acos", "asin", "atan", "atan2", "cos", "cosh", "exp", "fmod", "log", "log10", "pow", "sin",
    "sinh", "tan", "tanh",
];
/// Where a panic or a failed allocation begins, as in the names of symbols.
const PANICKING: [&str; 3] = ["4core9panicking", "3std9panicking", "18handle_alloc_error"];
/// Allocating and `format!`, which are mostly done for a panic's message if one follows.
const SKIPPABLE: [&str; 2] = ["extend_memory", "5alloc3fmt6format"];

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

/// The C for `wasm`, shortened if it is over `room` bytes. A panic prints its message only if the
/// module `has_messages`.
pub fn translate(wasm: &[u8], has_messages: bool, room: usize) -> Result<String, Error> {
    let host = Host {
        source: include_str!("host/host.c"),
        from_library: &FROM_LIBRARY,
        aborting: if has_messages { &[] } else { &PANICKING },
        skippable: &SKIPPABLE,
    };
    translate::translate(wasm, &host, room)
}
