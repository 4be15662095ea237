//! What the procedural attributes of an item ask for, and what stays of the item.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenTree};

use super::Job;
use super::run::Request;
use crate::bundler::cfg::{Attribute, Attributes, TRUE};
use crate::bundler::error::{Error, Result};
use crate::bundler::names::{Kind, NodeId, Path, Tree};
use crate::bundler::text::{Edit, Place, Text};
use crate::bundler::tokens::{self, is_punct, is_word};

/// An item that stands in the node `node`.
pub struct Item<'i, 'a> {
    pub tree: &'i Tree<'a>,
    pub node: NodeId,
    pub text: Text,
    pub place: Place,
}

/// An outer attribute, and the whole `#[...]` that it stands in.
type Marker = (Range<usize>, Attribute);

impl Item<'_, '_> {
    /// Fills in `job` for the first procedural attribute, or for the derives up to it, as the
    /// compiler takes them in order. An item that has neither is a call.
    pub fn plan(&self, job: &mut Job) -> Result<()> {
        let tokens = tokens::list(tokens::lex(&self.text)?);
        let context = &self.tree.crate_of(self.node).context;
        let mut markers = Vec::new();
        let mut rest = &tokens[..];
        while let Some(brackets) = outer_attribute(rest) {
            let mut one = Attributes::NONE;
            one.read(brackets.stream(), &mut |name, value, _| context.option(name, value))?;
            job.condition = job.condition.and(&one.condition);
            markers.extend(one.others.into_iter().map(|other| (tokens::range(&rest[..2]), other)));
            rest = &rest[2..];
        }
        let is_procedural = |(_, attribute): &Marker| !self.macros(attribute).is_empty();
        match markers.iter().position(is_procedural) {
            Some(first) if markers[first].1.name == "derive" => {
                self.derives(&markers[first..], &tokens, rest, job)
            }
            Some(first) => {
                self.attribute(&markers[first], job);
                Ok(())
            }
            None => {
                self.call(rest, job);
                Ok(())
            }
        }
    }

    fn macros(&self, attribute: &Attribute) -> Vec<NodeId> {
        let paths = Path::named_by(attribute).0;
        paths.iter().filter_map(|path| self.tree.procedural(path, self.node)).collect()
    }

    fn request(&self, definition: NodeId, arguments: Text, item: Text) -> (NodeId, Request) {
        let name = self.tree.nodes[definition].name.clone();
        (definition, Request { name, arguments, item, place: self.place.clone() })
    }

    /// What stands between the brackets of the last group among `tokens`.
    fn arguments(&self, tokens: &[TokenTree]) -> Text {
        let group = tokens.iter().rfind(|token| matches!(token, TokenTree::Group(_)));
        let range = group.map(|group| group.span().byte_range());
        range.map(|range| self.text.slice(range.start + 1..range.end - 1)).unwrap_or_default()
    }

    fn call(&self, tokens: &[TokenTree], job: &mut Job) {
        let path = tokens.split(|token| is_punct(Some(token), '!')).next().unwrap_or_default();
        let path = syn::parse2(tokens::stream(path)).ok();
        let definition = path.and_then(|path| self.tree.procedural(&Path::of(&path), self.node));
        let request =
            |definition| self.request(definition, self.arguments(tokens), Text::default());
        job.runs.extend(definition.map(|definition| (request(definition), TRUE)));
    }

    fn attribute(&self, (range, attribute): &Marker, job: &mut Job) {
        let item = self.text.apply(vec![self.text.erase(range.clone())]);
        let arguments = self.arguments(&attribute.tokens);
        let request = self.request(self.macros(attribute)[0], arguments, item.clone());
        job.runs.push((request, attribute.when.clone()));
        job.remainder = Some((item, attribute.when.not()));
    }

    /// `tokens` are the whole item, and `body` what follows its attributes.
    fn derives(
        &self,
        markers: &[Marker],
        tokens: &[TokenTree],
        body: &[TokenTree],
        job: &mut Job,
    ) -> Result<()> {
        if let Some(condition) = attributes_named(body, &["cfg", "cfg_attr"]).first() {
            let cause = "a derive cannot be expanded around a `cfg` that the judge decides: \
                         write the type once under each";
            return Err(Error::new(cause).at(self.text.place(condition.start)));
        }
        let is_due = |(_, one): &&Marker| one.name == "derive" || self.macros(one).is_empty();
        let derives = markers.iter().take_while(is_due).filter(|(_, one)| one.name == "derive");
        let mut edits = Vec::new();
        let mut helpers = Vec::new();
        for (range, attribute) in derives {
            let input = self.text.apply(vec![self.text.erase(range.clone())]);
            let arguments = attribute.arguments();
            let mut others = Vec::new();
            for path in tokens::arguments(&arguments) {
                let parsed = syn::parse2(tokens::stream(path)).ok();
                match parsed.and_then(|path| self.tree.procedural(&Path::of(&path), self.node)) {
                    Some(definition) => {
                        if let Kind::Procedural(export) = &self.tree.nodes[definition].kind {
                            helpers.extend(export.helpers.iter().map(String::as_str));
                        }
                        let request = self.request(definition, Text::default(), input.clone());
                        job.runs.push((request, attribute.when.clone()));
                    }
                    None => others.push(&self.text[tokens::range(path)]),
                }
            }
            edits.push(match others[..] {
                [] => self.text.erase(range.clone()),
                _ => Edit::new(tokens::range(&arguments), others.join(", ")),
            });
        }
        // Only the derives made the compiler accept these.
        edits.extend(attributes_named(tokens, &helpers).into_iter().map(|at| self.text.erase(at)));
        job.remainder = Some((self.text.apply(edits), TRUE));
        Ok(())
    }
}

/// The brackets of the `#[...]` that `tokens` start with.
fn outer_attribute(tokens: &[TokenTree]) -> Option<&proc_macro2::Group> {
    tokens::group(tokens.get(1), Delimiter::Bracket).filter(|_| is_punct(tokens.first(), '#'))
}

/// The text of each attribute at any depth of `tokens` that has one of `names`.
fn attributes_named(tokens: &[TokenTree], names: &[&str]) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    tokens::each_position(tokens::stream(tokens), &mut |tokens, at| {
        let first = outer_attribute(&tokens[at..]).and_then(|all| all.stream().into_iter().next());
        if names.iter().any(|name| is_word(first.as_ref(), name)) {
            found.push(tokens::range(&tokens[at..at + 2]));
        }
    });
    found
}
