//! Finds how far the syntax reaches that a false `cfg` removes.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};

use crate::bundler::tokens::{self, is_word};

/// The pieces of a file that can be deleted along with their comma. An element of a tuple is
/// none: `(a, b)` without `a` would be no tuple.
pub struct Removable<'a> {
    file: &'a [TokenTree],
    /// Most files need no parsing, as only their test module goes.
    pieces: OnceCell<HashMap<usize, Range<usize>>>,
}

impl Removable<'_> {
    pub fn new(file: &[TokenTree]) -> Removable<'_> {
        Removable { file, pieces: OnceCell::new() }
    }

    /// The end of the piece that has `attributes` and starts `rest`, if it can be deleted.
    pub fn end(&self, attributes: &[TokenTree], rest: &[TokenTree]) -> Option<usize> {
        if is_word(rest.first(), "mod") {
            return rest.get(2).map(|body| body.span().byte_range().end);
        }
        let pieces = self.pieces.get_or_init(|| pieces(tokens::stream(self.file)));
        let piece =
            attributes.iter().find_map(|token| pieces.get(&token.span().byte_range().start))?;
        (piece.start == tokens::range(attributes).start).then_some(piece.end)
    }
}

/// The innermost piece around each condition, by the offset of its `#`. A file that does not parse
/// has none, and its fault is reported when the whole crate is parsed.
fn pieces(stream: TokenStream) -> HashMap<usize, Range<usize>> {
    let file = syn::parse2::<syn::File>(stream.clone());
    let expression = file.is_err().then(|| syn::parse2::<syn::Expr>(stream).ok()).flatten();
    let mut finder = Finder::default();
    file.iter().for_each(|file| finder.visit_file(file));
    expression.iter().for_each(|expression| finder.visit_expr(expression));
    finder.pieces
}

#[derive(Default)]
struct Finder<'ast> {
    enclosing: Vec<&'ast dyn ToTokens>,
    pieces: HashMap<usize, Range<usize>>,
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

impl<'ast> Visit<'ast> for Finder<'ast> {
    removable! {
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_foreign_item: ForeignItem, visit_stmt: Stmt, visit_field: Field,
        visit_variant: Variant, visit_arm: Arm, visit_field_value: FieldValue, visit_fn_arg: FnArg
    }

    fn visit_attribute(&mut self, attribute: &'ast syn::Attribute) {
        if ["cfg", "cfg_attr", "test"].iter().any(|name| attribute.path().is_ident(name))
            && let Some(&piece) = self.enclosing.last()
        {
            self.pieces
                .insert(attribute.pound_token.span.byte_range().start, tokens::extent(piece));
        }
    }
}
