//! Sets a library's function bodies aside before it is parsed, as most bundles need few of them.
//!
//! A local crate that has changed is parsed whole, so that all its syntax errors are reported.

use std::collections::HashMap;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::standard::ON_EXPRESSIONS;
use crate::bundler::tokens::{self, is_punct, is_word};

/// The bodies of one crate that have not been parsed, by the offset of their opening brace.
#[derive(Default)]
pub struct Bodies(HashMap<usize, Group>);

impl Bodies {
    /// What was taken out of `block`, if it was emptied.
    pub fn of(&self, block: &syn::Block) -> Option<&Group> {
        self.0.get(&block.brace_token.span.open().byte_range().start)
    }

    /// Empties the bodies of the functions among the items `stream`, which are part of `text`.
    pub(super) fn set_aside(&mut self, stream: TokenStream, text: &str) -> TokenStream {
        let mut tokens = tokens::list(stream);
        let mut start = 0;
        for at in 0..tokens.len() {
            let Some(braces) = tokens::group(tokens.get(at), Delimiter::Brace) else {
                start = if is_punct(tokens.get(at), ';') { at + 1 } else { start };
                continue;
            };
            let head = &tokens[start..at];
            let span = braces.span();
            let has = |word| {
                head.windows(2)
                    .any(|two| is_word(two.first(), word) && !matches!(two[1], TokenTree::Group(_)))
            };
            start = at + 1;
            let is_macro = head.iter().rev().take(2).any(|token| is_punct(Some(token), '!'));
            let contents = if is_macro || is_punct(head.last(), '<') {
                continue;
            } else if has("fn")
                && is_plain(&text[span.byte_range()])
                && !is_punct(tokens.get(start), '>')
                && !is_punct(tokens.get(start), ',')
            {
                self.0.insert(span.byte_range().start, braces.clone());
                TokenStream::new()
            } else if !has("fn") && (has("mod") || has("impl") || has("trait")) {
                // Taking the tokens out of the list first spares a copy of them.
                let inside = braces.stream();
                tokens[at] = Group::new(Delimiter::Brace, TokenStream::new()).into();
                self.set_aside(inside, text)
            } else {
                continue;
            };
            let mut group = Group::new(Delimiter::Brace, contents);
            group.set_span(span);
            tokens[at] = group.into();
        }
        tokens.into_iter().collect()
    }
}

/// Whether `body` surely has no effect unless its function is used: no impl, no attribute, and no
/// macro that could make one.
fn is_plain(body: &str) -> bool {
    let is_harmless = |(at, _): (usize, _)| {
        let name = body[..at]
            .trim_end()
            .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap_or_default();
        body[at..].starts_with("!=")
            || ["", "if", "while"].contains(&name)
            || ON_EXPRESSIONS.contains(&name)
    };
    !body.contains("impl") && !body.contains('#') && body.match_indices('!').all(is_harmless)
}
