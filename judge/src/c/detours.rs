//! What is changed in the source of Rust's `core` before it is built for C.
//!
//! Three functions get a first line that returns the answer of `host/core.rs`. That is the answer
//! that they would give, so where a compiler's source has no such function, the C is only longer.

use std::fs;
use std::io;
use std::path::Path;

const HOSTED_CORE: &str = include_str!("host/core.rs");

/// The end of a file's path, a part of a function's head there, and the function's new first line.
const FIRST_LINES: [(&str, &str, &str); 3] = [
    (
        "flt2dec/strategy/grisu.rs",
        "pub fn format_exact<'a>(\n    d: &Decoded,\n    buf:",
        "return crate::hosted::exact(d.mant, d.exp, buf, limit);",
    ),
    (
        "flt2dec/strategy/grisu.rs",
        "pub fn format_shortest<'a>(\n    d: &Decoded,\n    buf:",
        "return crate::hosted::shortest(d.mant, d.exp, buf, [d.minus, d.plus], d.inclusive);",
    ),
    (
        "dec2flt/mod.rs",
        "(s: &str) -> Result<F, ParseFloatError>",
        "let error = if s.is_empty() { pfe_empty() } else { pfe_invalid() };
         return crate::hosted::parse(s).ok_or(error);",
    ),
];

/// All that decides what [`copy_with_detours`] changes.
pub const DETOURS: (&str, &[(&str, &str, &str)]) = (HOSTED_CORE, &FIRST_LINES);

/// Copies the source of Rust's library, or a file or folder of it, to the new place `to`.
pub fn copy_with_detours(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir(to)?;
        return fs::read_dir(from)?.try_for_each(|entry| {
            let name = entry?.file_name();
            copy_with_detours(&from.join(&name), &to.join(&name))
        });
    }
    let mut contents = fs::read(from)?;
    if from.ends_with("core/src/lib.rs") {
        contents.extend(format!("\nmod hosted {{\n{HOSTED_CORE}}}\n").bytes());
    }
    for (_, head, line) in FIRST_LINES.iter().filter(|(file, ..)| from.ends_with(file)) {
        let text = str::from_utf8(&contents).map_err(io::Error::other)?;
        if let Some(body) = text.find(head).and_then(|at| Some(at + text[at..].find('{')? + 1)) {
            contents.splice(body..body, line.bytes());
        }
    }
    fs::write(to, contents)
}
