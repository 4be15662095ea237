//! Paths, reduced to their names.

use std::ops::Range;

use proc_macro2::{Ident, Span, TokenTree};
use syn::visit::{self, Visit};

use super::Rib;
use crate::bundler::cfg::Attribute;
use crate::bundler::names::macros::DOLLAR_CRATE;
use crate::bundler::tokens::{self, is_punct};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Namespace {
    Type,
    Value,
    Macro,
}

/// What a path stands in the place of.
#[derive(Clone, Copy, PartialEq)]
pub enum PathRole {
    Only(Namespace),
    /// A lone name in a pattern: a constant, or else a new variable.
    Pattern,
    Derive,
    Attribute,
    Any,
}

#[derive(Clone)]
pub struct Path {
    /// Its leading `::`.
    pub colons: Option<Range<Span>>,
    /// Never empty.
    pub segments: Vec<String>,
    /// The span of the first segment.
    pub head: Span,
    pub rib: Rib,
    /// Whether it comes out of a macro.
    pub expanded: bool,
    /// Whether it is in a `use`, where edition 2015 starts from the crate's root.
    pub imports: bool,
}

impl Namespace {
    pub const ALL: [Namespace; 3] = [Namespace::Type, Namespace::Value, Namespace::Macro];
}

impl PathRole {
    pub fn namespaces(&self) -> &[Namespace] {
        match self {
            PathRole::Only(namespace) => std::slice::from_ref(namespace),
            PathRole::Pattern => &[Namespace::Value],
            PathRole::Derive | PathRole::Attribute => &[Namespace::Macro],
            PathRole::Any => &Namespace::ALL,
        }
    }
}

impl Path {
    pub fn of(path: &syn::Path) -> Path {
        let mut names = path.segments.iter().map(|segment| &segment.ident);
        let head = names.next().map_or_else(|| Path::named("", Span::call_site()), Path::single);
        let colons = path.leading_colon.as_ref().map(|colons| colons.spans[0]..colons.spans[1]);
        names.fold(Path { colons, ..head }, Path::then)
    }

    /// The macros that `attribute` names: its own path, or those that it derives.
    pub fn named_by(attribute: &Attribute) -> (Vec<Path>, PathRole) {
        let arguments = attribute.arguments();
        let in_path =
            |token: &&_| is_punct(Some(token), ':') || matches!(token, TokenTree::Ident(_));
        let length = attribute.tokens.iter().take_while(in_path).count();
        let (paths, role) = match attribute.name.as_str() {
            "derive" => (tokens::arguments(&arguments).collect(), PathRole::Derive),
            _ => (vec![&attribute.tokens[..length]], PathRole::Attribute),
        };
        let paths = paths.into_iter().flat_map(|path| syn::parse2(tokens::stream(path)));
        (paths.map(|path| Path::of(&path)).collect(), role)
    }

    pub fn single(name: &Ident) -> Path {
        Path::named(&tokens::name(name), name.span())
    }

    pub fn named(name: &str, head: Span) -> Path {
        let segments = vec![name.to_owned()];
        Path { colons: None, segments, head, rib: None, expanded: false, imports: false }
    }

    pub fn then(mut self, name: &Ident) -> Path {
        self.segments.push(tokens::name(name));
        self
    }

    /// Whether `segment` says where a path starts and is no name.
    pub fn is_keyword(segment: &str) -> bool {
        matches!(segment, "crate" | "self" | "super") || segment.starts_with(DOLLAR_CRATE)
    }

    pub fn last(&self) -> &str {
        self.segments.last().map_or("", String::as_str)
    }

    /// The path of the outermost type or trait object in `ty`, behind any references.
    pub fn head_of(ty: &syn::Type) -> Option<Path> {
        match ty {
            syn::Type::Path(syn::TypePath { qself: None, path }) => Some(Path::of(path)),
            syn::Type::Reference(syn::TypeReference { elem, .. })
            | syn::Type::Paren(syn::TypeParen { elem, .. })
            | syn::Type::Group(syn::TypeGroup { elem, .. }) => Path::head_of(elem),
            syn::Type::TraitObject(object) => object.bounds.iter().find_map(|bound| match bound {
                syn::TypeParamBound::Trait(bound) => Some(Path::of(&bound.path)),
                _ => None,
            }),
            _ => None,
        }
    }

    /// The types that make up the header of `item`, leaving out those that only compute another.
    pub fn mentioned_by(item: &syn::ItemImpl) -> Vec<Path> {
        struct Types(Vec<Path>);
        impl Visit<'_> for Types {
            fn visit_expr(&mut self, _: &syn::Expr) {}
            fn visit_type_path(&mut self, ty: &syn::TypePath) {
                if ty.qself.is_none() {
                    self.0.push(Path::of(&ty.path));
                    visit::visit_type_path(self, ty);
                }
            }
        }
        let mut types = Types(Vec::new());
        types.visit_type(&item.self_ty);
        item.trait_.iter().for_each(|(_, path, _)| types.visit_path(path));
        types.0
    }
}
