//! Finds how far the syntax reaches that a false `cfg` removes.

use std::collections::HashMap;

use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::visit::{self, Visit};

use crate::bundle::tokens;

/// The pieces of syntax with a `cfg` attribute that can be deleted along with their comma.
/// An element of a tuple is none: `(a, b)` without `a` would be no tuple.
#[derive(Default)]
pub struct Removable<'ast> {
    enclosing: Vec<&'ast dyn ToTokens>,
    /// The innermost piece around each `cfg` attribute, by the offset of its `#`.
    around: HashMap<usize, &'ast dyn ToTokens>,
}

impl Removable<'_> {
    /// The end of the piece whose attributes are `attributes`, if it can be deleted.
    pub fn end(&self, attributes: &[TokenTree]) -> Option<usize> {
        let mut offsets = attributes.iter().map(|token| token.span().byte_range().start);
        let piece = tokens::extent(*offsets.find_map(|offset| self.around.get(&offset))?);
        (piece.start == tokens::range(attributes).start).then_some(piece.end)
    }
}

macro_rules! removable {
    ($($visit:ident: $syntax:ident),*) => {$(
        fn $visit(&mut self, piece: &'ast syn::$syntax) {
            self.enclosing.push(piece);
            visit::$visit(self, piece);
            self.enclosing.pop();
        }
    )*};
}

impl<'ast> Visit<'ast> for Removable<'ast> {
    removable! {
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_foreign_item: ForeignItem, visit_stmt: Stmt, visit_field: Field,
        visit_variant: Variant, visit_arm: Arm, visit_field_value: FieldValue, visit_fn_arg: FnArg
    }

    fn visit_attribute(&mut self, attribute: &'ast syn::Attribute) {
        if ["cfg", "cfg_attr", "test"].iter().any(|name| attribute.path().is_ident(name))
            && let Some(&piece) = self.enclosing.last()
        {
            self.around.insert(attribute.pound_token.span.byte_range().start, piece);
        }
    }
}
