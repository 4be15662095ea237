//! Finds the items that procedural macros are to replace.

use proc_macro2::Delimiter;
use quote::ToTokens;
use syn::Item;

use super::reader::NameReader;
use super::{Invocation, Site, Slot};
use crate::bundler::cfg::Attributes;
use crate::bundler::names::{At, Call, Path, Syntax};
use crate::bundler::tokens::{self, is_punct};

impl NameReader<'_, '_> {
    /// Notes a call in the place of an expression, a type or a pattern.
    pub fn procedural_call(&mut self, call: &Call, at: At) {
        let invocation = Invocation { span: call.start()..call.end, slot: Slot::Expression };
        self.note(Site::Procedural(invocation), at);
    }

    /// Notes `item` if it calls a procedural macro, stands under one, or imports one and cannot be
    /// pruned. It goes by tokens, as `syn` does not take apart all that a macro accepts.
    pub fn procedural(&mut self, item: &Syntax, at: At) {
        let tree = &*self.collector.tree;
        if !tree.crates.iter().any(|krate| krate.context.is_procedural()) {
            return;
        }
        let node = &tree.nodes[at.node];
        if let Syntax::Item(Item::Use(declaration)) = item {
            if node.extent.is_none()
                && node.children.iter().any(|&one| tree.imports_procedural(one))
            {
                self.note(Site::ProceduralImport(declaration.to_token_stream()), at);
            }
            return;
        }
        let tokens = tokens::flat(item.to_token_stream());
        let mut attributes = Attributes::NONE;
        let mut rest = &tokens[..];
        while is_punct(rest.first(), '#')
            && let Some(brackets) = tokens::group(rest.get(1), Delimiter::Bracket)
        {
            let contents = brackets.stream();
            self.collector
                .deciding(at, brackets.span(), |decide| attributes.read(contents, decide));
            rest = &rest[2..];
        }
        let named = attributes.others.iter().flat_map(|attribute| Path::named_by(attribute).0);
        let mut paths = named.chain(item.call().map(|call| at.locate(Path::of(&call.path))));
        if paths.any(|path| self.collector.tree.procedural(&path, at.node).is_some()) {
            let words = tokens::words(&item.to_token_stream().to_string());
            self.collector.leave_to_macro(at.node, words);
            let invocation = Invocation { span: tokens::ends(item), slot: Slot::Item };
            self.note(Site::Procedural(invocation), at);
        }
    }
}
