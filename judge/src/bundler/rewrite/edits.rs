//! Gathers the edits to a bundle's crates, and finds where expansions of one macro disagree.
//!
//! A token of an expansion has the span of where it was written, so an edit lands in the macro's
//! rule or in the call's arguments. A rule has one text for all its calls.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem;
use std::ops::Range;

use proc_macro2::Span;

use crate::bundler::cfg::{FALSE, Truth};
use crate::bundler::error::Error;
use crate::bundler::names::{CrateId, NodeId, Tree};
use crate::bundler::text::{Edit, Edits};
use crate::bundler::tokens;

pub struct Editor<'e, 'a> {
    pub tree: &'e Tree<'a>,
    replacements: BTreeMap<(CrateId, usize, usize), Replacement>,
    insertions: BTreeMap<(CrateId, usize), Vec<String>>,
    /// The declarations that each module is to get, and when.
    declarations: BTreeMap<(NodeId, String), Truth>,
    erasures: Vec<(CrateId, Range<usize>)>,
    hoisted: BTreeSet<String>,
    conflicts: Vec<Error>,
}

/// The changes to the text of the crates.
pub struct Changes {
    pub edits: HashMap<CrateId, Edits>,
    /// Declarations to add at the end of crates' roots, and of modules that are printed in parts.
    pub additions: HashMap<NodeId, Vec<String>>,
    /// Attributes and `extern crate` items for the root of the bundle.
    pub hoisted: BTreeSet<String>,
}

/// The texts that expansions ask for in the place of some tokens; `None` is the old text.
#[derive(Default)]
struct Replacement {
    texts: BTreeSet<Option<String>>,
    /// Whether it is a conflict if they differ. Otherwise the old text stays.
    required: bool,
}

impl<'e, 'a> Editor<'e, 'a> {
    pub fn new(tree: &'e Tree<'a>) -> Self {
        Editor {
            tree,
            replacements: BTreeMap::new(),
            insertions: BTreeMap::new(),
            declarations: BTreeMap::new(),
            erasures: Vec::new(),
            hoisted: BTreeSet::new(),
            conflicts: Vec::new(),
        }
    }

    /// Makes the tokens read as `text`, or with `None` as they do, in every expansion.
    pub fn require(&mut self, span: &Range<Span>, text: Option<String>) {
        self.ask(span, text, true);
    }

    /// Like [`Self::require`], but leaves the tokens alone if expansions disagree.
    pub fn prefer(&mut self, span: &Range<Span>, text: Option<String>) {
        self.ask(span, text, false);
    }

    /// Like [`Self::require`], in the place of all that has been asked for these tokens.
    pub fn overrule(&mut self, span: &Range<Span>, text: String) {
        if let Some(replacement) = self.replacement(span) {
            replacement.texts = [Some(text)].into();
        }
    }

    fn ask(&mut self, span: &Range<Span>, text: Option<String>, required: bool) {
        if let Some(replacement) = self.replacement(span) {
            replacement.texts.insert(text);
            replacement.required |= required;
        }
    }

    fn replacement(&mut self, span: &Range<Span>) -> Option<&mut Replacement> {
        let author = self.tree.author(span.start)?;
        let key = (author, span.start.byte_range().start, span.end.byte_range().end);
        Some(self.replacements.entry(key).or_default())
    }

    /// Deletes `range` of a crate's text, with the lines that it has to itself.
    pub fn erase(&mut self, krate: CrateId, range: Range<usize>) {
        self.erasures.push((krate, range));
    }

    /// Puts `text` before the token, once however many expansions ask for it.
    pub fn prefix(&mut self, token: Span, text: &str) {
        if let Some(author) = self.tree.author(token) {
            self.insert_at(author, token.byte_range().start, text);
        }
    }

    /// Puts `text` after the token, once however many expansions ask for it.
    pub fn suffix(&mut self, token: Span, text: &str) {
        if let Some(author) = self.tree.author(token) {
            self.insert_at(author, token.byte_range().end, text);
        }
    }

    pub fn insert_at(&mut self, krate: CrateId, offset: usize, text: &str) {
        let insertions = self.insertions.entry((krate, offset)).or_default();
        if !insertions.iter().any(|other| other == text) {
            insertions.push(text.to_owned());
        }
    }

    /// Adds `declaration` to `module`, for at least the targets on which `condition` holds.
    pub fn declare(&mut self, module: NodeId, declaration: String, condition: &Truth) {
        let when = self.declarations.entry((module, declaration)).or_insert(FALSE);
        *when = when.or(condition);
    }

    /// Adds an item or attribute to the root of the bundle.
    pub fn hoist(&mut self, line: String) {
        self.hoisted.insert(line);
    }

    /// Notes that no edit of the macro's rule at `token` can serve.
    pub fn conflict(&mut self, cause: impl Into<String>, token: Span) {
        self.conflicts.push(Error::new(cause).at(self.tree.place(token)));
    }

    /// Whether `span` is one stretch of text, with nothing filled in by a macro.
    pub fn is_verbatim(&self, span: &Range<Span>) -> bool {
        let range = span.start.byte_range().start..span.end.byte_range().end;
        let author = self.tree.author(span.start);
        let text = author.and_then(|author| self.tree.crates[author].source.text.get(range));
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
        author == self.tree.author(span.end) && text.is_some_and(|text| !holds_variable(text))
    }

    /// The changes, or the places where a macro's rule has no one spelling.
    pub fn finish(mut self) -> Result<Changes, Vec<Error>> {
        let tree = self.tree;
        let mut additions = HashMap::<_, Vec<_>>::new();
        for ((module, declaration), when) in mem::take(&mut self.declarations) {
            let node = &tree.nodes[module];
            let declaration = when.guard() + &declaration;
            match &node.body {
                Some(body) if node.parent.is_some() && node.extent.is_none() => {
                    self.prefix(body.end, &(declaration + "\n"));
                }
                _ => additions.entry(module).or_default().push(declaration),
            }
        }
        let mut edits = HashMap::<_, Vec<_>>::new();
        self.erasures.sort_by_key(|(krate, range)| (*krate, range.start));
        // Neighbours go as one, so that no blank line is left where they stood.
        self.erasures.dedup_by(|(krate, next), (same, range)| {
            let text = &tree.crates[*krate].source.text;
            let adjoins = krate == same
                && (next.start < range.end || text[range.end..next.start].trim().is_empty());
            if adjoins {
                range.end = range.end.max(next.end);
            }
            adjoins
        });
        for (krate, range) in self.erasures {
            edits.entry(krate).or_default().push(tree.crates[krate].source.text.erase(range));
        }
        for ((krate, at), texts) in self.insertions {
            edits.entry(krate).or_default().push(Edit::insert(at, texts.concat()));
        }
        for ((krate, start, end), Replacement { texts, required }) in self.replacements {
            let text = &tree.crates[krate].source.text;
            match &Vec::from_iter(texts)[..] {
                [Some(with)] => {
                    let erases = with.is_empty() && !text[start..end].starts_with("::");
                    let edit = if erases {
                        text.erase(start..end)
                    } else {
                        Edit::new(start..end, with.as_str())
                    };
                    edits.entry(krate).or_default().push(edit);
                }
                [_, _, ..] if required => {
                    let cause = format!(
                        "`{}` has to read differently for different uses of one macro: \
                         write it outside the macro, or use `$crate`",
                        &text[start..end]
                    );
                    self.conflicts.push(Error::new(cause).at(text.place(start)));
                }
                _ => {}
            }
        }
        if !self.conflicts.is_empty() {
            return Err(self.conflicts);
        }
        let edits = edits.into_iter().map(|(krate, edits)| (krate, edits.into())).collect();
        Ok(Changes { edits, additions, hoisted: self.hoisted })
    }
}
