//! Rewrites attributes: what Cargo decides is decided, and a library loses its docs and lints.

use proc_macro2::{Delimiter, TokenTree};

use super::Surroundings;
use super::file::Scan;
use crate::base::edition::Edition;
use crate::bundler::cfg::{Attribute, Attributes, TRUE, Truth};
use crate::bundler::error::Result;
use crate::bundler::text::Edit;
use crate::bundler::tokens::{self, is_punct, is_word};

/// They affect a whole crate, so the bundle needs them at its top.
const HOISTED: [&str; 3] = ["feature", "recursion_limit", "type_length_limit"];
/// Edition 2024 wants these inside `unsafe(...)`.
const UNSAFE: [&str; 3] = ["no_mangle", "export_name", "link_section"];

impl Scan<'_, '_> {
    /// Reads and rewrites the inner or outer attributes that `tokens` start with, and counts
    /// their tokens. A function with `#[test]` counts as one under `cfg(test)`.
    pub fn attributes(
        &mut self,
        tokens: &[TokenTree],
        inner: bool,
        position: &Surroundings,
    ) -> Result<(usize, Attributes)> {
        let (context, width) = (self.loader.context, if inner { 3 } else { 2 });
        let (mut count, mut all) = (0, Attributes::NONE);
        while is_punct(tokens.get(count), '#')
            && is_punct(tokens.get(count + 1), '!') == inner
            && let Some(brackets) = tokens::group(tokens.get(count + width - 1), Delimiter::Bracket)
        {
            let mut one = Attributes::NONE;
            one.read(brackets.stream(), &mut |name, value, _| context.option(name, value))
                .map_err(|error| self.locate(error, &tokens[count]))?;
            if !position.in_macro {
                self.rewrite(&tokens[count..count + width], &one, inner && position.at_root);
            }
            let is_test = one.find("test").is_some_and(|test| test.when == TRUE);
            all.condition = all.condition.and(&one.condition).and(&Truth::Known(!is_test));
            all.others.extend(one.others);
            count += width;
        }
        Ok((count, all))
    }

    fn rewrite(&mut self, written: &[TokenTree], read: &Attributes, of_crate: bool) {
        let (context, range) = (self.loader.context, tokens::range(written));
        let opening = if written.len() == 3 { "#![" } else { "#[" };
        let mut kept = Vec::new();
        if read.condition != TRUE {
            kept.push(format!("{opening}cfg({})]", read.condition.predicate()));
        }
        for attribute in &read.others {
            let name = attribute.name.as_str();
            if context.is_solution && self.text[range.clone()].starts_with('/') {
                return;
            } else if name == "path" || !context.is_solution && is_idle(attribute) {
                continue;
            }
            let mut contents = self.contents(attribute);
            if of_crate && context.is_solution && ["warn", "deny", "forbid"].contains(&name) {
                // They are not meant for the libraries, which have to be able to turn them off.
                let arguments = attribute.arguments();
                let lints =
                    tokens::arguments(&arguments).filter(|lint| !is_punct(lint.get(1), '='));
                self.loader
                    .source
                    .lints
                    .extend(lints.map(|lint| self.text[tokens::range(lint)].to_owned()));
                contents = contents.replacen("forbid", "deny", 1);
            }
            let text = match (&attribute.when, contents) {
                (Truth::Open(when), contents) => format!("{opening}cfg_attr({when}, {contents})]"),
                (_, contents) => format!("{opening}{contents}]"),
            };
            if !of_crate || context.is_solution || name == "allow" {
                kept.push(text);
            } else if HOISTED.contains(&name) {
                self.loader.source.hoisted.push(text);
            }
        }
        if kept.is_empty() {
            self.edits.push(self.text.erase(range));
        } else if kept.join(" ") != self.text[range.clone()] {
            self.edits.push(Edit::new(range, kept.join(" ")));
        }
    }

    /// What goes between the brackets.
    fn contents(&self, attribute: &Attribute) -> String {
        let (context, name) = (self.loader.context, attribute.name.as_str());
        let written = &self.text[tokens::range(&attribute.tokens)];
        if name == "macro_export" {
            name.to_owned()
        } else if UNSAFE.contains(&name)
            && context.bundle_edition >= Edition::E2024
            && !written.starts_with("unsafe")
        {
            format!("unsafe({written})")
        } else {
            written.to_owned()
        }
    }
}

/// Whether `attribute` does nothing in a library that has become part of a program.
fn is_idle(attribute: &Attribute) -> bool {
    let is_off =
        |lint: &[TokenTree]| ["clippy", "dead_code"].iter().any(|off| is_word(lint.first(), off));
    match attribute.name.as_str() {
        "doc" | "warn" | "deny" | "forbid" => true,
        "allow" => tokens::arguments(&attribute.arguments()).all(is_off),
        _ => false,
    }
}
