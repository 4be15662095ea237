//! One type for the kinds of item that `syn` keeps apart.

use std::mem;
use std::ops::Range;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, ForeignItem, ImplItem, Item, TraitItem};

pub enum Syntax {
    Item(Item),
    ImplItem(ImplItem),
    TraitItem(TraitItem),
    ForeignItem(ForeignItem),
}

/// `$field` of whichever of the listed variants `$value` is.
macro_rules! field {
    ($value:expr, $field:ident, $enum:ident: $($variant:ident)*) => {
        match $value {
            $($enum::$variant(item) => Some(&item.$field),)*
            _ => None,
        }
    };
}

impl Syntax {
    /// Parses any number of one kind of item.
    pub fn parse<T: Parse>(tokens: TokenStream, wrap: fn(T) -> Syntax) -> Option<Vec<Syntax>> {
        let parser = |input: ParseStream| {
            std::iter::from_fn(|| (!input.is_empty()).then(|| input.parse().map(wrap))).collect()
        };
        parser.parse2(tokens).ok()
    }

    pub fn attributes(&self) -> &[Attribute] {
        let attributes = match self {
            Syntax::Item(item) => field!(item, attrs, Item: Const Enum ExternCrate Fn ForeignMod
                Impl Macro Mod Static Struct Trait Type Union Use),
            Syntax::ImplItem(item) => field!(item, attrs, ImplItem: Const Fn Type Macro),
            Syntax::TraitItem(item) => field!(item, attrs, TraitItem: Const Fn Type Macro),
            Syntax::ForeignItem(item) => field!(item, attrs, ForeignItem: Fn Static Type Macro),
        };
        attributes.map_or(&[], Vec::as_slice)
    }

    /// The attributes and body of a function.
    pub fn function(&mut self) -> Option<(&mut Vec<Attribute>, &mut syn::Block)> {
        match self {
            Syntax::Item(Item::Fn(function)) => Some((&mut function.attrs, &mut function.block)),
            Syntax::ImplItem(ImplItem::Fn(function)) => {
                Some((&mut function.attrs, &mut function.block))
            }
            Syntax::TraitItem(TraitItem::Fn(function)) => {
                Some((&mut function.attrs, function.default.as_mut()?))
            }
            _ => None,
        }
    }

    /// The macro call that it is, if it is one.
    pub fn call(&self) -> Option<&syn::Macro> {
        match self {
            Syntax::Item(item) => field!(item, mac, Item: Macro),
            Syntax::ImplItem(item) => field!(item, mac, ImplItem: Macro),
            Syntax::TraitItem(item) => field!(item, mac, TraitItem: Macro),
            Syntax::ForeignItem(item) => field!(item, mac, ForeignItem: Macro),
        }
    }

    pub fn member_visibility(&self) -> Option<&syn::Visibility> {
        let Syntax::ImplItem(item) = self else { return None };
        field!(item, vis, ImplItem: Const Fn)
    }

    pub fn generics(&self) -> Option<&syn::Generics> {
        match self {
            Syntax::Item(Item::Fn(syn::ItemFn { sig, .. }))
            | Syntax::ImplItem(ImplItem::Fn(syn::ImplItemFn { sig, .. }))
            | Syntax::TraitItem(TraitItem::Fn(syn::TraitItemFn { sig, .. })) => Some(&sig.generics),
            Syntax::Item(item) => field!(item, generics, Item: Enum Impl Struct Trait Type Union),
            Syntax::ImplItem(item) => field!(item, generics, ImplItem: Type),
            Syntax::TraitItem(item) => field!(item, generics, TraitItem: Type),
            Syntax::ForeignItem(_) => None,
        }
    }

    /// Takes the items out of a module, impl, trait or `extern` block, and says where they stood.
    pub fn take_members(&mut self) -> (Vec<Syntax>, Option<Range<Span>>) {
        fn take<T>(items: &mut Vec<T>, wrap: fn(T) -> Syntax) -> Vec<Syntax> {
            mem::take(items).into_iter().map(wrap).collect()
        }
        let (members, braces) = match self {
            Syntax::Item(Item::Mod(syn::ItemMod { content: Some((braces, items)), .. })) => {
                (take(items, Syntax::Item), braces.span)
            }
            Syntax::Item(Item::Impl(syn::ItemImpl { items, brace_token, .. })) => {
                (take(items, Syntax::ImplItem), brace_token.span)
            }
            Syntax::Item(Item::Trait(syn::ItemTrait { items, brace_token, .. })) => {
                (take(items, Syntax::TraitItem), brace_token.span)
            }
            Syntax::Item(Item::ForeignMod(syn::ItemForeignMod { items, brace_token, .. })) => {
                (take(items, Syntax::ForeignItem), brace_token.span)
            }
            _ => return (Vec::new(), None),
        };
        let inner =
            self.attributes().last().filter(|last| !matches!(last.style, syn::AttrStyle::Outer));
        let start = inner.map_or(braces.open(), |last| last.bracket_token.span.close());
        (members, Some(start..braces.close()))
    }
}

impl ToTokens for Syntax {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Syntax::Item(item) => item.to_tokens(tokens),
            Syntax::ImplItem(item) => item.to_tokens(tokens),
            Syntax::TraitItem(item) => item.to_tokens(tokens),
            Syntax::ForeignItem(item) => item.to_tokens(tokens),
        }
    }
}
