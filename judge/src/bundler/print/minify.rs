//! Drops comments and spacing, and nothing else.

use proc_macro2::{TokenStream, TokenTree};

use crate::bundler::error::Result;
use crate::bundler::names::standard::ON_EXPRESSIONS;
use crate::bundler::text::Text;
use crate::bundler::tokens;

struct Minifier<'a> {
    source: &'a str,
    output: String,
    /// The end in the source of the last token written.
    done: usize,
    /// Whether a macro might print its arguments, spaces included.
    stringifies: bool,
}

pub fn minify(text: &Text) -> Result<Text> {
    let stringifies = text.contains("stringify");
    let mut minifier = Minifier { source: text, output: String::new(), done: 0, stringifies };
    minifier.tokens(tokens::lex(text)?, false);
    Ok(format!("{}\n", minifier.output.trim_end()).into())
}

impl Minifier<'_> {
    fn tokens(&mut self, stream: TokenStream, spaced: bool) {
        let tokens = tokens::list(stream);
        for (at, token) in tokens.iter().enumerate() {
            let range = token.span().byte_range();
            match token {
                // A doc comment is several tokens, all with its span.
                _ if range.start < self.done => {}
                TokenTree::Group(group) => {
                    let before =
                        |distance| at.checked_sub(distance).map_or(&[][..], |at| &tokens[at..]);
                    let called = tokens::call(before(2)).map(|(name, _)| name.to_string());
                    let in_macro = called
                        .is_some_and(|name| !ON_EXPRESSIONS.contains(&name.as_str()))
                        || tokens::macro_rules(before(3)).is_some();
                    let inside = spaced || in_macro && self.stringifies;
                    self.write(range.start, range.start + 1, spaced);
                    self.tokens(group.stream(), inside);
                    self.write(range.end - 1, range.end, inside);
                }
                _ => self.write(range.start, range.end, spaced),
            }
        }
    }

    fn write(&mut self, start: usize, end: usize, spaced: bool) {
        let token = &self.source[start..end];
        if let (Some(last), Some(first)) = (self.output.chars().last(), token.chars().next())
            && start > self.done
            && last != '\n'
            && (spaced || would_fuse(last, first))
        {
            self.output.push(' ');
        }
        self.output += token;
        if token.starts_with("//") {
            self.output.push('\n');
        }
        self.done = end;
    }
}

/// Whether tokens that end in `last` and start with `first` need a space to stay what they are.
fn would_fuse(last: char, first: char) -> bool {
    // The pairs that are, or occur in, an operator, a comment's start or a reserved token.
    const PAIRS: &str =
        ":: -> => == != <= >= && || += -= *= /= %= ^= &= |= << >> .. .= <- // /* */ ## #! $$";
    let wordy = |c: char| !c.is_ascii_punctuation() || "_\"'#".contains(c);
    let number_and_dot = last.is_ascii_digit() && first == '.' || last == '.' && wordy(first);
    wordy(last) && wordy(first)
        || number_and_dot
        || PAIRS.split(' ').any(|pair| pair.chars().eq([last, first]))
}
