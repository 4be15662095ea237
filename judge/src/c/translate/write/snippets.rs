//! C that is sent only as far as it is used.
//!
//! A snippet begins after an empty line, with a comment `// NAME NAME: what they are`. It is needed
//! if one of those names occurs in the code, or in another snippet that is needed. The last snippet is `main`, and has none.

use std::collections::HashSet;

use super::tokens;

/// The words in small letters that snippets use and do not call, and that are C's own.
const RESERVED: &str = "break case char const continue default do double else float goto int long \
    noreturn may_alias return short signed size_t static stderr stdin stdout typedef unsigned void \
    volatile";

struct Snippet<'a> {
    names: Vec<&'a str>,
    /// Without its comments.
    text: String,
}

pub struct Snippets<'a>(Vec<Snippet<'a>>);

impl<'a> Snippets<'a> {
    pub fn split(sources: &[&'a str]) -> Self {
        let mut snippets: Vec<Snippet> = Vec::new();
        for source in sources {
            let mut follows_gap = true;
            for line in source.lines().map(str::trim) {
                match (line.strip_prefix("//"), snippets.last_mut()) {
                    (Some(comment), _) if follows_gap => {
                        let names = comment.split_once(':').map_or("", |(names, _)| names);
                        let names = names.split_whitespace().collect();
                        snippets.push(Snippet { names, text: String::new() });
                    }
                    (None, Some(snippet)) => snippet.text.extend([line, "\n"]),
                    _ => {}
                }
                follows_gap = line.is_empty();
            }
        }
        Snippets(snippets)
    }

    /// The names that may be shortened: those of the snippets, and of their variables.
    pub fn names(&self) -> HashSet<&str> {
        let mut names = HashSet::new();
        for snippet in &self.0 {
            names.extend(&snippet.names);
            for line in snippet.text.lines().filter(|line| !line.starts_with('#')) {
                let tokens = tokens::split(line);
                let uncalled = tokens.windows(2).filter(|pair| pair[1] != "(").map(|pair| pair[0]);
                names.extend(uncalled.filter(|word| word.starts_with(char::is_lowercase)));
            }
        }
        RESERVED.split(' ').for_each(|word| _ = names.remove(word));
        names
    }

    pub fn defines(&self, name: &str) -> bool {
        self.0.iter().any(|snippet| snippet.names.contains(&name))
    }

    /// The snippets to put before `code`, and `main`.
    pub fn needed_by(&self, code: &str) -> (String, String) {
        let Some((main, snippets)) = self.0.split_last() else { return Default::default() };
        let mut used: HashSet<&str> =
            [code, &main.text].into_iter().flat_map(tokens::split).collect();
        let is_needed = |snippet: &Snippet, used: &HashSet<&str>| {
            snippet.names.iter().any(|name| used.contains(name))
        };
        // A snippet uses only those above it.
        let mut needed = Vec::new();
        for snippet in snippets.iter().rev() {
            if is_needed(snippet, &used) {
                used.extend(tokens::split(&snippet.text));
                needed.push(snippet.text.as_str());
            }
        }
        (needed.into_iter().rev().collect(), main.text.clone())
    }
}
