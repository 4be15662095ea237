//! The kinds of syntax that `$name:kind` captures.

use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};

use super::token_width;
use crate::base::edition::Edition;
use crate::bundler::tokens::{self, group, is_punct, is_word, list};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fragment {
    Block,
    Expr,
    Expr2021,
    Ident,
    Item,
    Lifetime,
    Literal,
    Meta,
    Pat,
    PatParam,
    Path,
    Stmt,
    Tt,
    Ty,
    Vis,
}

use Fragment::*;

const ALL: [Fragment; 15] = [
    Block, Expr, Expr2021, Ident, Item, Lifetime, Literal, Meta, Pat, PatParam, Path, Stmt, Tt, Ty,
    Vis,
];
const NAMES: &str =
    "block expr expr_2021 ident item lifetime literal meta pat pat_param path stmt tt ty vis";

thread_local! {
    /// A captured fragment travels as an invisible group, which remembers its kind by having the
    /// span of that kind's name.
    static SPANS: Vec<Span> =
        NAMES.parse::<TokenStream>().into_iter().flatten().map(|name| name.span()).collect();
}

impl Fragment {
    pub fn named(name: &str, edition: Edition) -> Option<Fragment> {
        Some(match Fragment::spelled(name)? {
            Expr if edition < Edition::E2024 => Expr2021,
            Pat if edition < Edition::E2021 => PatParam,
            fragment => fragment,
        })
    }

    fn spelled(name: &str) -> Option<Fragment> {
        NAMES.split(' ').zip(ALL).find(|(known, _)| *known == name).map(|(_, fragment)| fragment)
    }

    fn sealed_in(group: &Group) -> Option<Fragment> {
        Fragment::spelled(&group.span().source_text()?)
    }

    /// Wraps captured tokens so that other macros cannot look inside.
    pub fn seal(self, tokens: &[TokenTree]) -> Vec<TokenTree> {
        let sealed = tokens.len() == 1 && group(tokens.first(), Delimiter::None).is_some();
        if sealed || matches!(self, Ident | Lifetime | Tt) {
            return tokens.to_vec();
        }
        let mut group = Group::new(Delimiter::None, tokens::stream(tokens));
        group.set_span(SPANS.with(|spans| spans[self as usize]));
        vec![group.into()]
    }

    /// Whether this fragment can start with one that an outer macro captured as `sealed`.
    fn starts_with(self, sealed: Fragment) -> bool {
        match self {
            Tt | Item | Stmt | Vis => true,
            Ident | Lifetime => false,
            Block => matches!(sealed, Block | Stmt | Expr | Expr2021 | Literal),
            Expr | Expr2021 => matches!(sealed, Block | Expr | Expr2021 | Literal | Path),
            Literal => matches!(sealed, Literal | Expr | Expr2021),
            Meta | Path => matches!(sealed, Meta | Path | Ty),
            Pat | PatParam => !matches!(sealed, Block | Item | Stmt | Vis),
            Ty => matches!(sealed, Ty | Path),
        }
    }

    /// How many tokens at the start of `input` are this fragment.
    pub fn width(self, input: &[TokenTree]) -> Option<usize> {
        let first = input.first()?;
        let sealed = group(Some(first), Delimiter::None).and_then(Fragment::sealed_in);
        let word = |wanted| is_word(Some(first), wanted);
        match self {
            _ if sealed.is_some_and(|sealed| !self.starts_with(sealed)) => None,
            Tt => Some(token_width(input)),
            Ident => (matches!(first, TokenTree::Ident(_)) && !word("_")).then_some(1),
            Lifetime => is_punct(Some(first), '\'').then_some(2),
            Vis if !word("pub") => Some(usize::from(sealed == Some(Vis))),
            Expr | Expr2021 if word("let") => None,
            Expr2021 if word("_") || word("const") => None,
            _ if sealed == Some(self) && matches!(self, Item | Stmt | Meta | Path | Block) => {
                Some(1)
            }
            _ => self.parse_growing(input),
        }
    }

    /// Parses up to each token that could end the fragment in turn, so that a long input is not
    /// handed to `syn` once for every fragment in it.
    fn parse_growing(self, input: &[TokenTree]) -> Option<usize> {
        for at in 0..=input.len() {
            let token = input.get(at);
            let last = token.is_none() || is_punct(token, ';');
            let closes = match self {
                Item => group(token, Delimiter::Brace).is_some(),
                _ => is_punct(token, ','),
            };
            let window = &input[..(at + usize::from(self == Item)).min(input.len())];
            if (last || closes)
                && let Some(width) = self.parse_prefix(window)
            {
                return Some(width);
            } else if last {
                break;
            }
        }
        None
    }

    fn parse_prefix(self, window: &[TokenTree]) -> Option<usize> {
        let parser = |input: ParseStream| {
            match self {
                Block => drop(input.parse::<syn::Block>()?),
                Expr | Expr2021 => drop(input.parse::<syn::Expr>()?),
                Item => drop(input.parse::<syn::Item>()?),
                Literal => drop(input.parse::<syn::Lit>()?),
                Meta => drop(input.parse::<syn::Meta>()?),
                Pat => drop(syn::Pat::parse_multi_with_leading_vert(input)?),
                PatParam => drop(syn::Pat::parse_single(input)?),
                Path => drop(input.parse::<syn::TypePath>()?),
                Stmt => statement(input)?,
                Ty => drop(input.parse::<syn::Type>()?),
                Vis => drop(input.parse::<syn::Visibility>()?),
                Ident | Lifetime | Tt => drop(input.parse::<TokenTree>()?),
            }
            Ok(list(input.parse()?).len())
        };
        window.len().checked_sub(parser.parse2(tokens::stream(window)).ok()?)
    }
}

/// Whether the invisible `group` is an expression or pattern, which acts as if in parentheses.
pub fn binds_tightly(group: &Group) -> bool {
    matches!(Fragment::sealed_in(group), Some(Expr | Expr2021 | Literal | Pat | PatParam))
}

/// A statement without its semicolon.
fn statement(input: ParseStream) -> syn::Result<()> {
    if input.peek(syn::Token![let]) {
        input.parse::<TokenStream>().map(drop)
    } else if input.fork().parse::<syn::Item>().is_ok() {
        input.parse::<syn::Item>().map(drop)
    } else {
        input.parse::<syn::Expr>().map(drop)
    }
}
