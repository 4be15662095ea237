//! Settles what only Cargo's build knows: features, the environment, files and source positions.
//!
//! This is done where a macro is expanded, as the compiler does it, and not where it is written.

use std::ops::Range;
use std::path::{Component, Path};

use proc_macro2::{Literal, Span, TokenTree};
use quote::ToTokens;

use super::calls::Call;
use super::declare::{At, Indexer};
use super::{Kind, Rewrite, Use};
use crate::bundle::cfg::{self, Attributes, Decide, Truth};
use crate::bundle::error::{Error, Result};
use crate::bundle::tokens::{self, literal};

/// Variables by which a program may ask whether it runs on a judge.
const JUDGES_VARIABLES: [&str; 2] = ["ONLINE_JUDGE", "ATCODER"];

/// The compiler's macros whose arguments [`Indexer::builtin`] reads.
pub const SETTLED: [&str; 7] =
    ["cfg", "env", "include", "include_bytes", "include_str", "option_env", "stringify"];

impl Indexer<'_, '_> {
    pub fn rewrite(&mut self, at: At, span: Range<Span>, with: Option<String>, optional: bool) {
        self.node(at.node).uses.push(Use::Rewrite(Rewrite { span, with, optional }));
    }

    /// Whether `span` is one stretch of text, with nothing filled in by a macro.
    fn is_verbatim(&self, span: &Range<Span>) -> bool {
        let (range, author) = (
            span.start.byte_range().start..span.end.byte_range().end,
            self.index.author(span.start),
        );
        let text = author.and_then(|author| self.index.crates[author].source.text.get(range));
        let holds_variable = |text: &str| {
            text.contains('$')
                && text.parse().ok().is_none_or(|stream| {
                    let mut found = false;
                    tokens::each_position(stream, &mut |all, at| {
                        found |= tokens::is_punct(all.get(at), '$')
                    });
                    found
                })
        };
        author == self.index.author(span.end) && text.is_some_and(|text| !holds_variable(text))
    }

    /// Runs `evaluate` on this crate's options, and writes each decision into the text.
    pub fn deciding<T>(
        &mut self,
        at: At,
        span: Span,
        evaluate: impl FnOnce(&mut Decide) -> Result<T>,
    ) -> Option<T> {
        let (context, mut decided) = (&self.index.crates[self.krate].context, Vec::new());
        let result = evaluate(&mut |name, value, written: &[TokenTree]| {
            let known = context.option(name, value)?;
            let span = written[0].span()..written[written.len() - 1].span();
            let author = self.index.author(span.start).map(|author| &self.index.crates[author]);
            let text = author.and_then(|author| author.source.text.get(tokens::range(written)));
            let whole = text.is_some_and(|text| {
                text.parse().is_ok_and(|stream| tokens::list(stream).len() == written.len())
            });
            match known {
                Some(known) if whole && self.is_verbatim(&span) => decided.push((span, known)),
                // The judge sets no such option, so one that is off needs no rewriting.
                Some(true) => {
                    let option = tokens::stream(written);
                    let cause =
                        format!("a macro assembles `{option}`: pass it whole, as `$name:meta`");
                    return Err(Error::of_shared_rule(cause));
                }
                _ => {}
            }
            Ok(known)
        });
        for (span, known) in decided {
            self.rewrite(at, span, Some(Truth::Known(known).predicate().to_owned()), false);
        }
        result.map_err(|error| self.fault(at, error, span)).ok()
    }

    /// Reads `attributes`, settling their conditions.
    pub fn attributes(&mut self, attributes: &[syn::Attribute], at: At) -> Attributes {
        let mut all = Attributes::NONE;
        for attribute in attributes {
            let contents = attribute.meta.to_token_stream();
            self.deciding(at, attribute.pound_token.span, |decide| all.read(contents, decide));
        }
        all
    }

    /// Replaces a call of the compiler's own macro `name` by its value. Tells whether it is one.
    pub fn builtin(&mut self, name: &str, call: &Call, at: At) -> bool {
        let span = call.start()..call.end;
        let (value, optional) = match name {
            "cfg" => (self.cfg(call, at).map(Ok), false),
            "stringify" => {
                // Its paths and calls are text, so no other expansion may replace them.
                tokens::each_position(call.arguments.clone(), &mut |tokens, position| {
                    if tokens::is_word(tokens.get(position), "crate") {
                        let span = tokens[position].span();
                        self.rewrite(at, span..span, None, false);
                    } else if let Some((name, arguments)) = tokens::call(&tokens[position..]) {
                        self.rewrite(at, name.span()..arguments.span_close(), None, false);
                    }
                });
                (None, false)
            }
            "line" | "column" | "file" | "module_path" => {
                (self.position(name, call, at).map(Ok), true)
            }
            "env" | "option_env" => (self.variable(name, call).transpose(), false),
            "include" | "include_str" | "include_bytes" => (Some(self.file(name, call, at)), false),
            _ => return false,
        };
        match value {
            Some(Ok(value)) if self.is_verbatim(&span) => {
                self.rewrite(at, span, Some(value), optional)
            }
            Some(Ok(_)) => {
                let cause = format!("a macro assembles this `{name}!`: pass the whole call to it");
                self.fault(at, Error::of_shared_rule(cause), span.start);
            }
            Some(Err(error)) => self.fault(at, error, span.start),
            None => {}
        }
        true
    }

    fn cfg(&mut self, call: &Call, at: At) -> Option<String> {
        let predicate = tokens::flat(call.arguments.clone());
        match self.deciding(at, call.start(), |decide| cfg::evaluate(&predicate, decide))? {
            Truth::Known(value) if at.call.is_none() => Some(value.to_string()),
            _ => None,
        }
    }

    fn position(&self, name: &str, call: &Call, at: At) -> Option<String> {
        let context = &self.index.crates[self.krate].context;
        let place = self.index.place(at.call.map_or(call.start(), |(outermost, _)| outermost))?;
        Some(match name {
            "line" => format!("{}u32", place.line),
            "column" => format!("{}u32", place.column),
            "file" => literal(&context.show(&place.file)),
            _ => {
                let nodes = self.index.ancestors(at.node).map(|node| &self.index.nodes[node]);
                let modules =
                    nodes.filter(|node| matches!(node.kind, Kind::Module) && node.parent.is_some());
                let mut names: Vec<_> = modules.map(|node| node.name.clone()).collect();
                names.push(context.name.replace('-', "_"));
                names.reverse();
                literal(&names.join("::"))
            }
        })
    }

    fn variable(&self, macro_name: &str, call: &Call) -> Result<Option<String>> {
        let context = &self.index.crates[self.krate].context;
        let name = context.string(call.arguments.clone())?;
        if JUDGES_VARIABLES.contains(&name.as_str()) {
            return Ok(None);
        }
        let value = match macro_name {
            "env" => Some(context.required_variable(call.arguments.clone())?),
            _ => context.variable(&name)?,
        };
        let is_local = |value: &String| {
            let rooted = Path::new(value).components().any(|part| part == Component::RootDir);
            rooted && Path::new(value).parent().is_some() && Path::new(value).exists()
        };
        if value.as_ref().is_some_and(is_local) {
            let way_out = "use it only to name a file for `include_str!` and its kin";
            return Err(Error::new(format!("`{name}` is a path of this computer: {way_out}")));
        }
        Ok(Some(match value {
            Some(value) if macro_name == "env" => literal(&value),
            Some(value) => format!("::std::option::Option::Some({})", literal(&value)),
            None => "::std::option::Option::None::<&str>".to_owned(),
        }))
    }

    fn file(&self, macro_name: &str, call: &Call, at: At) -> Result<String> {
        let context = &self.index.crates[self.krate].context;
        let place = self.index.place(at.call.map_or(call.start(), |(outermost, _)| outermost));
        let dir = place.as_ref().and_then(|place| place.file.parent()).unwrap_or(Path::new(""));
        let path = dir.join(context.string(call.arguments.clone())?);
        let bytes = context.read(&path)?;
        match macro_name {
            "include_bytes" => Ok(Literal::byte_string(&bytes).to_string()),
            "include_str" => String::from_utf8(bytes).map(|text| literal(&text)).map_err(|error| {
                Error::new(format!("{} is not UTF-8: {}", context.show(&path), error.utf8_error()))
            }),
            _ => Err(Error::of_shared_rule(
                "cannot inline an `include!` in a macro's rule: pass the call to the macro",
            )),
        }
    }
}
