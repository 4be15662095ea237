//! C that is sent only as far as it is used.
//!
//! A piece begins after an empty line, with a comment `// NAME NAME: what they are`. It is needed
//! if one of those names occurs in the code, or in another piece that is needed. The names are also
//! those that may be shortened. The last piece is `main`, and has none.

use std::collections::HashSet;

use super::tokens;

struct Piece<'a> {
    names: Vec<&'a str>,
    /// Without its comments.
    text: String,
}

pub struct Pieces<'a>(Vec<Piece<'a>>);

impl<'a> Pieces<'a> {
    pub fn split(sources: &[&'a str]) -> Self {
        let mut pieces: Vec<Piece> = Vec::new();
        for source in sources {
            let mut follows_gap = true;
            for line in source.lines().map(str::trim) {
                match (line.strip_prefix("//"), pieces.last_mut()) {
                    (Some(comment), _) if follows_gap => {
                        let names = comment.split_once(':').map_or("", |(names, _)| names);
                        let names = names.split_whitespace().collect();
                        pieces.push(Piece { names, text: String::new() });
                    }
                    (None, Some(piece)) => piece.text.extend([line, "\n"]),
                    _ => {}
                }
                follows_gap = line.is_empty();
            }
        }
        Pieces(pieces)
    }

    pub fn names(&self) -> HashSet<&'a str> {
        self.0.iter().flat_map(|piece| piece.names.iter().copied()).collect()
    }

    pub fn defines(&self, name: &str) -> bool {
        self.0.iter().any(|piece| piece.names.contains(&name))
    }

    /// The pieces to put before `code`, and `main`.
    pub fn needed_by(&self, code: &str) -> (String, String) {
        let Some((main, pieces)) = self.0.split_last() else { return Default::default() };
        let mut used: HashSet<&str> =
            [code, &main.text].into_iter().flat_map(tokens::split).collect();
        let is_needed = |piece: &Piece, used: &HashSet<&str>| {
            piece.names.iter().any(|name| used.contains(name))
        };
        // A piece uses only those above it.
        let mut needed = Vec::new();
        for piece in pieces.iter().rev() {
            if is_needed(piece, &used) {
                used.extend(tokens::split(&piece.text));
                needed.push(piece.text.as_str());
            }
        }
        (needed.into_iter().rev().collect(), main.text.clone())
    }
}
