//! Ways to lose or reorder output that samples may not show.

use std::path::Path;

use crate::base::error::Shown;
use crate::bundler::Bundle;

/// The library's buffer, which a bundle holds only if something may print through it.
const BUFFER: &str = "struct Printer";

/// What shows that a solution prints through that buffer.
const BUFFERED: [&str; 4] = [".print", "output!", "write!", "writeln!"];

/// Each call that does not know of the buffer, and what comes of that.
const PITFALLS: [(&[&str], &str); 2] = [
    (
        &["println!", "print!", "stdout()"],
        "this overtakes what `Io` has buffered; print through `Io` alone, or call its `flush` first",
    ),
    (
        &["exit("],
        "`exit` may lose what `Io` has buffered; return from `main`, or call its `flush` first",
    ),
];

/// How many lines before a call a `flush` counts as meant for it.
const FLUSH_DISTANCE: usize = 2;

/// A warning for the first call of each kind that `file` makes in the readable `bundle`.
pub fn warnings(bundle: &Bundle, file: &Path) -> Vec<String> {
    if !bundle.text.contains(BUFFER) {
        return Vec::new();
    }
    let lines: Vec<_> = bundle.text.lines().map(code).collect();
    let own_line = |at: usize| bundle.origin(at + 1).filter(|(origin, _)| *origin == file);
    let is_buffered = |at: usize| BUFFERED.iter().any(|sign| lines[at].contains(sign));
    if !(0..lines.len()).any(|at| is_buffered(at) && own_line(at).is_some()) {
        return Vec::new();
    }
    let is_flushed = |at: usize| {
        lines[at.saturating_sub(FLUSH_DISTANCE)..=at].iter().any(|line| line.contains(".flush()"))
    };
    let warning = |(names, cause): &(&[&str], &str)| {
        let is_risky =
            |&at: &usize| names.iter().any(|name| calls(lines[at], name)) && !is_flushed(at);
        let (_, line) = (0..lines.len()).filter(is_risky).find_map(own_line)?;
        Some(format!("{}:{line}: {cause}", Shown(file)))
    };
    PITFALLS.iter().filter_map(warning).collect()
}

/// `line` without its comment.
fn code(line: &str) -> &str {
    line.split("//").next().unwrap_or(line)
}

/// Whether `line` has `name` as a whole word, and not as a method or a definition.
fn calls(line: &str, name: &str) -> bool {
    line.match_indices(name).any(|(at, _)| {
        let before = &line[..at];
        !before.ends_with(|letter: char| letter.is_alphanumeric() || "_.".contains(letter))
            && !before.ends_with("fn ")
    })
}
