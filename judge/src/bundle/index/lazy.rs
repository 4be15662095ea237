//! Puts off reading a library's function bodies, most of which no bundle needs.
//!
//! A local crate that has changed is read at once, so that its syntax errors are reported wherever they are.

use std::collections::HashMap;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{ImplItem, Item, TraitItem};

use super::declare::{At, Indexer};
use super::syntax::Syntax;
use super::{Index, NodeId, ON_EXPRESSIONS, Use};
use crate::bundle::tokens::{self, is_punct, is_word};

/// The parts of one crate that have not been read.
#[derive(Default)]
pub struct Unread {
    /// Bodies, by the offset of their opening brace.
    bodies: HashMap<usize, Group>,
    functions: HashMap<NodeId, (Syntax, At)>,
}

impl Unread {
    /// Empties the bodies of the functions among the items `stream`, which are part of `text`.
    pub fn set_aside(&mut self, stream: TokenStream, text: &str) -> TokenStream {
        let (mut tokens, mut start) = (tokens::list(stream), 0);
        for at in 0..tokens.len() {
            let Some(braces) = tokens::group(tokens.get(at), Delimiter::Brace) else {
                start = if is_punct(tokens.get(at), ';') { at + 1 } else { start };
                continue;
            };
            let (head, span) = (&tokens[start..at], braces.span());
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
                self.bodies.insert(span.byte_range().start, braces.clone());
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

impl Syntax {
    fn function(&mut self) -> Option<(&mut Vec<syn::Attribute>, &mut syn::Block)> {
        match self {
            Syntax::Item(Item::Fn(function)) => Some((&mut function.attrs, &mut function.block)),
            Syntax::ImplItem(ImplItem::Fn(function)) => {
                Some((&mut function.attrs, &mut function.block))
            }
            Syntax::TraitItem(TraitItem::Fn(function)) => {
                Some((&mut function.attrs, function.default.as_mut()?))
            }
            _ => None,
        }
    }
}

impl Indexer<'_, '_> {
    /// Walks `syntax`, unless it is a function whose body was set aside.
    pub fn walk_or_put_off(&mut self, mut syntax: Syntax, at: At) {
        let bodies = &self.index.crates[self.krate].unread.bodies;
        let is_aside = |block: &syn::Block| {
            bodies.contains_key(&block.brace_token.span.open().byte_range().start)
        };
        match syntax.function().filter(|(_, block)| at.call.is_none() && is_aside(block)) {
            Some((attributes, _)) => {
                self.walk_attributes(&std::mem::take(attributes), at);
                self.index.crates[self.krate].unread.functions.insert(at.node, (syntax, at));
            }
            None => self.walk(syntax, at),
        }
    }
}

impl Index<'_> {
    /// Records what `node` uses, if that was put off.
    pub fn read(&mut self, node: NodeId) {
        let krate = self.nodes[node].krate;
        let unread = &mut self.crates[krate].unread;
        let Some((mut syntax, at)) = unread.functions.remove(&node) else { return };
        let Some((_, block)) = syntax.function() else { return };
        let body = unread.bodies.remove(&block.brace_token.span.open().byte_range().start);
        match syn::parse2(body.to_token_stream()) {
            Ok(body) => *block = body,
            Err(error) => {
                let error = tokens::syntax_error(&self.crates[krate].source.text, &error);
                self.nodes[node].uses.push(Use::Fault(error));
            }
        }
        Indexer::new(self, krate).walk(syntax, at);
    }
}
