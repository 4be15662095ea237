//! Drops the libraries' comments and indentation, and leaves the solution as it is. Unlike a
//! minified bundle, the result keeps its lines, and they still know their origins.

use std::ops::Range;
use std::path::PathBuf;

use super::error::Result;
use super::text::{Edit, Text};
use super::tokens;

/// `text` with less between any two tokens of which neither comes from one of the `spared` files.
pub fn compact(text: &Text, spared: &[PathBuf]) -> Result<Text> {
    let mut ranges = Vec::new();
    tokens::token_ranges(tokens::lex(text)?, &mut ranges);
    let is_spared = |token: &Range<usize>| {
        text.line_of(token.start).is_some_and(|(file, _)| spared.iter().any(|own| own == file))
    };
    let mut edits = Vec::new();
    for pair in ranges.windows(2) {
        let gap = pair[0].end..pair[1].start;
        if gap.len() > 1 && !pair.iter().any(is_spared) {
            let space = if text[gap.clone()].contains('\n') { "\n" } else { " " };
            edits.push(Edit::new(gap, space));
        }
    }
    Ok(text.apply(edits))
}
