//! Pointing messages about a bundle at the files that it came from.

use crate::base::error::Shown;
use crate::bundler::Bundle;
use crate::judging::{SOURCE_NAME, clip, printable};

/// Splits off the number that `text` starts with.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// Replaces each `BUNDLE:LINE` in `text` with the source's file and line.
pub fn places(text: &str, bundle: &Bundle) -> String {
    let mut pieces = text.split(SOURCE_NAME);
    let mut located = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let place = piece.strip_prefix(':').and_then(leading_number);
        match place.and_then(|(line, rest)| Some((bundle.origin(line)?, rest))) {
            Some(((file, line), rest)) => {
                // A backtrace puts the folder of the build before the name.
                let folder = located
                    .rfind(" at ")
                    .map(|at| at + 4)
                    .filter(|_| located.ends_with(['/', '\\']));
                located.truncate(folder.unwrap_or(located.len()));
                located += &format!("{}:{line}{rest}", Shown(file));
            }
            None => located += &format!("bundle{piece}"),
        }
    }
    located
}

/// The bundler's `FILE:LINE: cause` as an error that shows the line.
pub fn quoted(message: &str) -> String {
    let quote = || {
        let (file, number) = message.split_once(": ")?.0.rsplit_once(':')?;
        let text = std::fs::read_to_string(file).ok()?;
        let line = text.lines().nth(number.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some(format!("\n{number:>3} | {}", clip(&printable(line.as_bytes()), 120)))
    };
    format!("error: {message}{}", quote().unwrap_or_default())
}

/// As [`places`], and renumbers the lines that rustc quotes.
pub fn diagnostics(text: &str, bundle: &Bundle) -> String {
    let (mut quotes_bundle, mut named) = (false, None);
    let lines = text.lines().map(|line| {
        let trimmed = line.trim_start();
        if trimmed.starts_with("--> ") || trimmed.starts_with("::: ") {
            let place = line.split_once(SOURCE_NAME).map(|(_, rest)| rest.trim_start_matches(':'));
            quotes_bundle = place.is_some();
            named =
                place.and_then(leading_number).and_then(|(line, _)| Some(bundle.origin(line)?.0));
        } else if line.starts_with("help") {
            quotes_bundle = true;
        }
        let is_gutter =
            |rest: &str| [" |", " +", " -", " ~"].iter().any(|bar| rest.starts_with(bar));
        let quoted = leading_number(trimmed).filter(|(_, rest)| quotes_bundle && is_gutter(rest));
        let Some(((file, number), rest)) =
            quoted.and_then(|(number, rest)| Some((bundle.origin(number)?, rest)))
        else {
            return places(line, bundle);
        };
        let width = line.len() - rest.len();
        // One quotation from the bundle may run through several files.
        let heading = match named.replace(file) == Some(file) {
            true => String::new(),
            false => format!("{:width$}::: {}:{number}\n", "", Shown(file)),
        };
        format!("{heading}{number:>width$}{rest}")
    });
    lines.collect::<Vec<_>>().join("\n")
}
