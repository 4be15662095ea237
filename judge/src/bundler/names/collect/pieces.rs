//! Ties the nodes that macros make to the text that could be cut if they are pruned.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

use super::{At, Call, Collector};
use crate::bundler::names::macros::Rounds;
use crate::bundler::names::{Kind, NodeId, Piece, Syntax};
use crate::bundler::tokens;

impl Collector<'_, '_> {
    /// The item of a macro's rule that `item` is an expansion of.
    pub(super) fn rule_item(&self, item: &Syntax) -> Option<Piece> {
        let tokens = tokens::list(item.to_token_stream());
        let is_outer =
            |attribute: &&syn::Attribute| matches!(attribute.style, syn::AttrStyle::Outer);
        let keyword = tokens.get(2 * item.attributes().iter().filter(is_outer).count())?.span();
        let last = tokens.last()?.span();
        let author = self.tree.author(last)?;
        let key = last.byte_range().start;
        let written = self.tree.crates[author].rule_items.get(&key)?;
        (keyword.join(last).is_some() && written.keyword == keyword.byte_range().start)
            .then_some(Piece::RuleItem(author, key))
    }

    /// Whether the items in `parent` are pruned, as those of a solution or a function are not.
    pub(super) fn is_pruned(&self, parent: NodeId) -> bool {
        let mut kinds = self.tree.ancestors(parent).map(|node| &self.tree.nodes[node].kind);
        !self.tree.crates[self.krate].context.is_solution
            && kinds
                .all(|kind| matches!(kind, Kind::Module | Kind::Impl(_) | Kind::Trait | Kind::Call))
    }

    /// Splits the call at `at` into rounds, if each has text of its own in the call. Gives that
    /// text and the expansion of each.
    pub(super) fn rounds(&mut self, call: &Call, at: At) -> Option<Vec<(Piece, TokenStream)>> {
        let node = &self.tree.nodes[at.node];
        // Among another call's arguments, its text might decide which rule of that one matches.
        if node.extent.is_none() && node.piece.is_none() {
            return None;
        }
        let [(_, definition)] = self.definitions(call, at)[..] else { return None };
        let input = tokens::list(call.arguments.clone());
        let (rounds, expansions) = Rounds::of(definition.rules.as_ref()?, input)?;
        let whole = call.start().join(call.end)?;
        let author = self.tree.author(whole)?;
        let mut pieces = Vec::new();
        let mut done = 0;
        for round in rounds.tokens() {
            let is_here = |token: &TokenTree| tokens::encloses(whole, token.span());
            let text = tokens::range(round);
            if !is_here(round.first()?) || !is_here(round.last()?) || text.start < done {
                return None;
            }
            pieces.push(Piece::Round(author, text.start));
            done = text.end;
        }
        let repeats = self.tree.crates[author].source.text[whole.byte_range()].contains("$(");
        if pieces.len() < 2 || repeats {
            return None;
        }
        self.node(at.node).rounds = Some(Box::new(rounds));
        Some(pieces.into_iter().zip(expansions).collect())
    }
}
