//! Indents the modules that were files of their own, and never a line that starts in a literal.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

use crate::bundler::error::Result;
use crate::bundler::text::{Edit, Text};
use crate::bundler::tokens::{self, is_word};

/// A tab, since four spaces would make a bundle a third larger.
const STEP: &str = "\t";

struct LayoutSearch<'t> {
    text: &'t str,
    /// The insides of the modules to indent.
    modules: Vec<Range<usize>>,
    literals: Vec<Range<usize>>,
}

pub fn indent(text: &Text) -> Result<Text> {
    let mut search = LayoutSearch { text, modules: Vec::new(), literals: Vec::new() };
    search.search(tokens::lex_again(text)?, true);
    let mut depths = vec![0; text.len()];
    for module in search.modules {
        text[module.clone()].match_indices('\n').for_each(|(at, _)| depths[module.start + at] += 1);
    }
    search.literals.into_iter().for_each(|literal| depths[literal].fill(0));
    let breaks = text.match_indices('\n').map(|(at, _)| at);
    let breaks = breaks.filter(|&at| depths[at] > 0 && !text[at + 1..].starts_with('\n'));
    Ok(text.apply(breaks.map(|at| Edit::insert(at + 1, STEP.repeat(depths[at]))).collect()))
}

impl LayoutSearch<'_> {
    /// Searches `stream`, which may be a module's items.
    fn search(&mut self, stream: TokenStream, are_items: bool) {
        let tokens = tokens::list(stream);
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Literal(literal) => self.literals.push(literal.span().byte_range()),
                TokenTree::Group(group) => {
                    let range = group.span().byte_range();
                    let text = &self.text[range.clone()];
                    let is_module = are_items && at >= 2 && is_word(tokens.get(at - 2), "mod");
                    let inside = text.strip_prefix("{\n").filter(|_| is_module);
                    if inside.is_some_and(|inside| !inside.starts_with([' ', '\t'])) {
                        self.modules.push(range.start..range.start + text.rfind('\n').unwrap_or(0));
                    }
                    if is_module || text.contains('\n') && text.contains('"') {
                        self.search(group.stream(), is_module);
                    }
                }
                _ => {}
            }
        }
    }
}
