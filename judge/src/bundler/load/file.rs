//! One pass over the tokens of a file, collecting the edits that make it self-contained.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::dead::Removable;
use super::{Contents, FileRole, Loader, Surroundings};
use crate::bundler::cfg::{Attributes, FALSE, TRUE, Truth};
use crate::bundler::error::{Error, Result};
use crate::bundler::text::{Edit, Text};
use crate::bundler::tokens::{self, is_punct, is_word, list};

pub(super) struct Scan<'a, 'l> {
    pub loader: &'a mut Loader<'l>,
    pub text: &'a Text,
    pub edits: Vec<Edit>,
    removable: Removable<'a>,
}

/// A piece of syntax that is about to be scanned.
pub(super) struct ItemHead<'a> {
    /// Its tokens, from its outer attributes to the end of the enclosing group.
    pub tokens: &'a [TokenTree],
    /// How many of them are the attributes.
    pub skip: usize,
    pub attributes: Attributes,
}

/// `text` with everything inlined.
pub(super) fn inline(
    loader: &mut Loader,
    text: &Text,
    stream: TokenStream,
    position: &Surroundings,
    role: FileRole,
) -> Result<(Text, Contents)> {
    let tokens = list(stream);
    let mut scan = Scan { loader, text, edits: Vec::new(), removable: Removable::new(&tokens) };
    scan.tokens(&tokens, 0, position)?;
    let contents = match role {
        FileRole::Module => Contents::Items,
        FileRole::Included(condition) => scan.fit_in(&tokens, condition)?,
    };
    Ok((text.apply(scan.edits), contents))
}

impl Scan<'_, '_> {
    pub fn locate(&self, error: Error, token: &TokenTree) -> Error {
        error.at(self.text.place(token.span().byte_range().start))
    }

    /// Makes an included file fit where its `include!` stood: each item gets the `condition` of
    /// that call, and an expression gets parentheses.
    fn fit_in(&mut self, tokens: &[TokenTree], condition: &Truth) -> Result<Contents> {
        let text = self.text;
        match syn::parse2::<syn::File>(tokens::stream(tokens)) {
            Ok(file) => {
                for range in file.items.iter().map(|item| tokens::extent(item)) {
                    let erases =
                        |edit: &Edit| edit.with.is_empty() && edit.range.contains(&(range.end - 1));
                    if !self.edits.iter().any(erases) {
                        self.edits
                            .push(Edit::insert(text.indent_start(range.start), condition.guard()));
                    }
                }
                Ok(Contents::Items)
            }
            Err(_) if syn::parse2::<syn::Expr>(tokens::stream(tokens)).is_ok() => {
                let range = tokens::range(tokens);
                let (open, close) = if tokens::needs_brackets(&tokens::stream(tokens)) {
                    ("(", ")")
                } else {
                    ("", "")
                };
                self.edits.extend([
                    Edit::new(0..range.start, open),
                    Edit::new(range.end..text.len(), close),
                ]);
                Ok(Contents::Expression)
            }
            Err(error) => Err(tokens::syntax_error(text, &error)),
        }
    }

    /// Scans the contents of a file or group, which start at the offset `start`.
    pub fn tokens(
        &mut self,
        tokens: &[TokenTree],
        start: usize,
        position: &Surroundings,
    ) -> Result<()> {
        let (mut at, inner) = self.attributes(tokens, true, position)?;
        if inner.condition == FALSE && !position.in_macro {
            self.edits.push(Edit::new(tokens::range(tokens), "#![cfg(any())]"));
            return Ok(());
        }
        let guarded = (inner.condition != TRUE).then(|| position.under(&inner));
        let position = guarded.as_ref().unwrap_or(position);
        // Set by an open `cfg` until the next `;` or `{...}`, where its piece of syntax may end.
        let mut guarded = None;
        while at < tokens.len() {
            let undo = self.edits.len();
            let (skip, attributes) = self.attributes(&tokens[at..], false, position)?;
            let head = ItemHead { tokens: &tokens[at..], skip, attributes };
            if head.attributes.condition == FALSE
                && !position.in_macro
                && let Some(end) = self.removable.end(&head.tokens[..skip], &head.tokens[skip..])
            {
                self.edits.truncate(undo);
                let floor = if at == 0 { start } else { tokens[at - 1].span().byte_range().end };
                at += self.remove(head.tokens, floor, end);
                continue;
            } else if head.attributes.condition == FALSE
                && position.in_macro
                && tokens::group(head.tokens.get(skip), Delimiter::Brace).is_some()
            {
                // As in `cfg_if!`. Should the macro need a file named in there, a later step says so.
                at += skip + 1;
                continue;
            } else if head.attributes.condition != TRUE {
                guarded = Some(position.under(&head.attributes));
            }
            at += self.piece(&head, &tokens[..at], guarded.as_ref().unwrap_or(position))?;
            let last = tokens.get(at - 1);
            if is_punct(last, ';') || tokens::group(last, Delimiter::Brace).is_some() {
                guarded = None;
            }
        }
        Ok(())
    }

    /// Deletes the tokens up to the offset `end`, and counts them.
    fn remove(&mut self, tokens: &[TokenTree], floor: usize, end: usize) -> usize {
        let mut count =
            tokens.iter().take_while(|token| token.span().byte_range().end <= end).count();
        count += usize::from(is_punct(tokens.get(count), ','));
        let range = tokens::range(&tokens[..count]);
        let start = self.text.comments_above(floor, range.start);
        self.edits.push(self.text.erase(start..range.end));
        count
    }

    /// Scans a module, a macro or else one token, and counts the tokens that it took.
    fn piece(
        &mut self,
        head: &ItemHead,
        before: &[TokenTree],
        position: &Surroundings,
    ) -> Result<usize> {
        if let Some(count) = self.module(head, position)? {
            return Ok(count);
        } else if let Some(count) = self.include(head, before, position)? {
            return Ok(count);
        } else if let Some(count) = self.written_out(head, before, position)? {
            return Ok(count);
        }
        let rest = &head.tokens[head.skip..];
        if let Some(rules) = tokens::macro_rules(rest) {
            self.macro_rules(rules, &head.attributes);
            return Ok(head.skip + 4);
        } else if let Some((name, arguments)) = tokens::call(rest) {
            if name == "thread_local" && !position.in_macro {
                self.drop_docs(arguments);
            }
            let position = Surroundings { in_macro: true, optional: true, ..position.clone() };
            self.group(arguments, &position)?;
            return Ok(head.skip + 3);
        } else if let Some(TokenTree::Group(group)) = rest.first() {
            self.group(group, position)?;
        }
        Ok(head.skip + usize::from(!rest.is_empty()))
    }

    pub fn group(&mut self, group: &Group, position: &Surroundings) -> Result<()> {
        let start = group.span_open().byte_range().end;
        self.tokens(&list(group.stream()), start, position)
    }

    fn macro_rules(&mut self, rules: &Group, attributes: &Attributes) {
        let export = attributes.find("macro_export");
        let local = export.is_some_and(|export| !export.arguments().is_empty());
        let rules = list(rules.stream());
        for (at, token) in rules.iter().enumerate().skip(1) {
            if let (true, TokenTree::Group(body)) = (is_punct(rules.get(at - 1), '>'), token) {
                self.drop_docs(body);
                self.drop_tests(body);
                if local {
                    self.qualify_calls(body);
                }
            }
        }
    }

    /// Spells out what `local_inner_macros` means: each bare call is one of `$crate`.
    fn qualify_calls(&mut self, body: &Group) {
        tokens::each_position(body.stream(), &mut |tokens, at| {
            let before = at.checked_sub(1).map(|at| &tokens[at]);
            let in_path = at >= 2 && tokens::starts_with(&tokens[at - 2..], "::");
            if tokens::call(&tokens[at..]).is_some() && !in_path && !is_punct(before, '$') {
                self.edits.push(Edit::insert(tokens[at].span().byte_range().start, "$crate::"));
            }
        });
    }

    /// Deletes the test modules at the top of a rule's `body`, which no caller wants.
    fn drop_tests(&mut self, body: &Group) {
        let tokens = list(body.stream());
        for at in 1..tokens.len() {
            let attribute = tokens::group(tokens.get(at), Delimiter::Bracket);
            if is_word(tokens.get(at + 1), "mod")
                && attribute.is_some_and(|attribute| attribute.stream().to_string() == "cfg (test)")
                && at.checked_sub(2).is_none_or(|before| {
                    tokens::group(tokens.get(before), Delimiter::Bracket).is_none()
                })
                && let Some(end) = (at + 3..at + 5)
                    .find(|&end| tokens::group(tokens.get(end), Delimiter::Brace).is_some())
            {
                self.edits.push(self.text.erase(tokens::range(&tokens[at - 1..=end])));
            }
        }
    }

    /// Deletes a library's doc comments in `body`, but none that another macro might read.
    fn drop_docs(&mut self, body: &Group) {
        let tokens = list(body.stream());
        for (at, token) in tokens.iter().enumerate().filter(|_| !self.loader.context.is_solution) {
            let TokenTree::Group(group) = token else { continue };
            let before = |distance| at.checked_sub(distance).map(|at| &tokens[at]);
            if is_punct(before(1), '#')
                && is_word(group.stream().into_iter().next().as_ref(), "doc")
            {
                let range = tokens::range(&tokens[at - 1..=at]);
                if !self.text[range.clone()].starts_with('#') {
                    self.edits.push(self.text.erase(range));
                }
            } else if !is_punct(before(1), '!') && !is_punct(before(2), '!') {
                self.drop_docs(group);
            }
        }
    }
}

impl Surroundings {
    fn under(&self, attributes: &Attributes) -> Surroundings {
        Surroundings { optional: self.optional || attributes.condition != TRUE, ..self.clone() }
    }
}
