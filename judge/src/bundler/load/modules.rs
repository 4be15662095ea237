//! Inlines the text that a `mod name;`, an `include!` or a call to be written out stands for.

use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenTree};

use super::file::{ItemHead, Scan, inline};
use super::{Contents, FileRole, Surroundings, missing};
use crate::bundler::cfg::{FALSE, TRUE, Truth};
use crate::bundler::context::WrittenOut;
use crate::bundler::error::{Error, Result};
use crate::bundler::text::{Edit, Text};
use crate::bundler::tokens::{self, group, is_punct, is_word};

impl<'l> Scan<'_, 'l> {
    /// Scans the module that `head` starts, if it starts one, and counts its tokens.
    pub fn module(&mut self, head: &ItemHead, position: &Surroundings) -> Result<Option<usize>> {
        let mut at = head.skip;
        if is_word(head.tokens.get(at), "pub") {
            at += 1 + usize::from(group(head.tokens.get(at + 1), Delimiter::Parenthesis).is_some());
        }
        let [keyword, TokenTree::Ident(name), body, ..] = &head.tokens[at..] else {
            return Ok(None);
        };
        // Procedural macros are all in their crate's root.
        if !is_word(Some(keyword), "mod") || self.loader.context.is_procedural() {
            return Ok(None);
        }
        let (name, choices) = (tokens::name(name), paths(head, position));
        if let Some(body) = group(Some(body), Delimiter::Brace) {
            let dir = choices[0].1.clone().unwrap_or_else(|| position.module_dir.join(name));
            let (module_dir, path_dir) = (dir.clone(), dir);
            self.group(body, &Surroundings { module_dir, path_dir, at_root: false, ..*position })?;
        } else if is_punct(Some(body), ';') && head.attributes.condition != FALSE {
            self.module_file(&head.tokens[..at + 3], &name, choices, position)
                .map_err(|error| self.locate(error, keyword))?;
        }
        Ok(Some(at + 3))
    }

    /// Replaces the `;` of `declaration` by a body. If the target picks the file, the module is
    /// written once for each.
    fn module_file(
        &mut self,
        declaration: &[TokenTree],
        name: &str,
        choices: Vec<(Truth, Option<PathBuf>)>,
        position: &Surroundings,
    ) -> Result<()> {
        let range = tokens::range(declaration);
        let semicolon = range.end - 1..range.end;
        let (start, mut result) = (self.text.indent_start(range.start), Text::default());
        for (nth, (when, path)) in choices.into_iter().enumerate() {
            if nth > 0 {
                let edits = self.edits.iter().filter(|edit| edit.range.end > start).cloned();
                let edits = edits.collect::<Vec<_>>().into();
                result.push_str("\n");
                result.push(&self.text.edited(start..semicolon.start, &edits));
            }
            let optional = position.optional || when != TRUE;
            result.push_str(" {\n");
            if when != TRUE {
                result.push_str(&format!("#![cfg({})]\n", when.predicate()));
            }
            match self.find(name, path, &Surroundings { optional, ..position.clone() }) {
                Ok((file, inside)) => {
                    result.push(&self.loader.file(&file, &inside, FileRole::Module)?.0)
                }
                Err(error) if optional => result.push_str(&(missing(&error) + "\n")),
                Err(error) => return Err(error),
            }
            result.push_str("}");
        }
        self.edits.push(Edit::new(semicolon, result));
        Ok(())
    }

    /// The file of the module `name`, and the position at its top.
    fn find(
        &mut self,
        name: &str,
        path: Option<PathBuf>,
        position: &Surroundings,
    ) -> Result<(PathBuf, Surroundings)> {
        let context = self.loader.context;
        let show = |file: &Path| context.show(file);
        let dir = position.module_dir.join(name);
        let beside = |file: PathBuf| (file.clone(), Surroundings::beside(&file, position.optional));
        let (flat, nested) = (dir.with_extension("rs"), dir.join("mod.rs"));
        let named = path.map(|file| (self.loader.exists(&file), file));
        let cause = match (named, self.loader.exists(&flat), self.loader.exists(&nested)) {
            (Some((true, file)), ..) => return Ok(beside(file)),
            (Some((false, file)), ..) => format!("has no file: {} does not exist", show(&file)),
            (None, false, true) => return Ok(beside(nested)),
            (None, true, false) => {
                let (file, inside) = beside(flat);
                return Ok((file, Surroundings { module_dir: dir, ..inside }));
            }
            (None, true, true) => {
                format!("is ambiguous: delete {} or {}", show(&flat), show(&nested))
            }
            (None, ..) => format!("has no file: create {} or {}", show(&flat), show(&nested)),
        };
        Err(Error::new(format!("module `{name}` {cause}")))
    }

    /// Inlines the `include!` that `head` starts, if it starts one, and counts its tokens.
    pub fn include(
        &mut self,
        head: &ItemHead,
        before: &[TokenTree],
        position: &Surroundings,
    ) -> Result<Option<usize>> {
        let mut at = head.skip;
        for prefix in [0, 2] {
            let rest = head.tokens.get(head.skip + prefix..).unwrap_or_default();
            if (is_word(rest.first(), "std") || is_word(rest.first(), "core"))
                && (prefix == 0 || tokens::starts_with(&head.tokens[head.skip..], "::"))
                && tokens::starts_with(&rest[1..], "::")
            {
                at = head.skip + prefix + 3;
            }
        }
        let call = tokens::call(&head.tokens[at..]).filter(|(name, _)| *name == "include");
        let in_path = before.len() >= 2 && tokens::starts_with(&before[before.len() - 2..], "::");
        let Some((_, arguments)) = call.filter(|_| !in_path) else { return Ok(None) };

        let name = &head.tokens[at];
        let here = self.text.place(name.span().byte_range().start);
        let dir = here.as_ref().and_then(|place| place.file.parent()).unwrap_or(Path::new(""));
        let file = self.loader.context.string(arguments.stream()).map(|file| dir.join(file));
        let exists = file.as_ref().is_ok_and(|file| self.loader.exists(file));
        let (text, contents) = match file {
            Ok(file) if exists || !position.optional => {
                let inside = Surroundings::beside(&file, position.optional);
                let role = FileRole::Included(&head.attributes.condition);
                self.loader.file(&file, &inside, role).map_err(|error| self.locate(error, name))?
            }
            Err(error) if !position.optional => return Err(self.locate(error, name)),
            // A later step refuses it if it turns out to be needed.
            _ => return Ok(Some(at + 3)),
        };
        Ok(Some(self.replace_call(head, at + 3, before, (text, contents))))
    }

    /// Replaces the call that `head` starts by its expansion, if that is asked for, and counts
    /// its tokens.
    pub fn written_out(
        &mut self,
        head: &ItemHead,
        before: &[TokenTree],
        position: &Surroundings,
    ) -> Result<Option<usize>> {
        let Some((written, count)) = self.asked_for(&head.tokens[head.skip..]) else {
            return Ok(None);
        };
        let text = Text::standing_at(written.call.start(), &written.text);
        let role = FileRole::Included(&head.attributes.condition);
        let inlined = inline(self.loader, &text, tokens::lex(&text)?, position, role)?;
        Ok(Some(self.replace_call(head, head.skip + count, before, inlined)))
    }

    /// The call to write out that `tokens` start with, and how many of them it takes.
    fn asked_for(&self, tokens: &[TokenTree]) -> Option<(&'l WrittenOut, usize)> {
        let calls =
            Some(&self.loader.context.replacements.written).filter(|calls| !calls.is_empty())?;
        let count = 1 + tokens.iter().position(|token| matches!(token, TokenTree::Group(_)))?;
        let range = tokens::range(&tokens[..count]);
        let places = self.text.place(range.start)?..=self.text.place(range.end - 1)?;
        Some((calls.iter().find(|written| written.call == places)?, count))
    }

    /// Puts `text` in the place of the call that takes `count` tokens of `head`, and counts the
    /// tokens that go.
    fn replace_call(
        &mut self,
        head: &ItemHead,
        count: usize,
        before: &[TokenTree],
        (text, contents): (Text, Contents),
    ) -> usize {
        let last = before.last();
        let ends_item = is_punct(last, ';') || matches!(last, None | Some(TokenTree::Group(_)));
        let (start, end) = match contents {
            Contents::Items if ends_item && is_punct(head.tokens.get(count), ';') => (0, count + 1),
            Contents::Items => (0, count),
            Contents::Expression => (head.skip, count),
        };
        let range = tokens::range(&head.tokens[start..end]);
        self.edits.retain(|edit| edit.range.end <= range.start);
        self.edits.push(Edit::new(range, text));
        end
    }
}

/// The `#[path]` of a module under each condition; `None` stands for the default place.
fn paths(head: &ItemHead, position: &Surroundings) -> Vec<(Truth, Option<PathBuf>)> {
    let (mut choices, mut otherwise) = (Vec::new(), TRUE);
    for attribute in head.attributes.others.iter().filter(|attribute| attribute.name == "path") {
        let path = attribute.tokens.last().and_then(tokens::string);
        let path = path.map(|path| position.path_dir.join(path));
        choices.push((otherwise.and(&attribute.when), path));
        otherwise = otherwise.and(&attribute.when.not());
    }
    choices.push((otherwise, None));
    choices.retain(|(when, _)| *when != FALSE);
    choices
}
