//! Expands `macro_rules!` macros, to see what a call defines and uses.
//!
//! Wherever it can, the bundle keeps the macro and the call. The tokens of an expansion keep their
//! spans, so an edit to one lands in the macro or in the call, wherever it was written.

mod fragment;
mod items;
mod matcher;
mod rounds;
mod transcribe;

use std::collections::HashMap;
use std::ops::Range;

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};

use crate::base::edition::Edition;
use crate::bundler::tokens::{self, is_punct, list};
use fragment::Fragment;
pub use fragment::binds_tightly;
pub use items::{RuleItem, rule_items};
pub use rounds::Rounds;

/// How `$crate` starts in an expansion. The number of the macro's crate follows.
pub const DOLLAR_CRATE: &str = "__dollar_crate_";

/// The rules of one macro.
pub struct Rules {
    rules: Vec<Rule>,
}

struct Rule {
    left: Vec<RulePart>,
    right: Vec<RulePart>,
    /// Its first and its last token.
    span: Range<Span>,
}

/// A part of either side of a rule.
enum RulePart {
    /// One token of the language, which may be several of `proc_macro2`.
    Token(Vec<TokenTree>),
    Group(Group, Vec<RulePart>),
    /// `$name:fragment`, on the left.
    Capture(String, Fragment),
    /// `$name`, on the right, with its two tokens in case nothing binds it.
    Variable(String, [TokenTree; 2]),
    Repeat {
        pieces: Vec<RulePart>,
        separator: Vec<TokenTree>,
        operator: char,
    },
}

/// What a `$name` stands for.
enum Captured {
    One(Vec<TokenTree>),
    Many(Vec<Captured>),
}

type Captures<'a> = HashMap<&'a str, Captured>;

impl Rules {
    /// Reads the body of a `macro_rules!` of crate number `krate`.
    pub fn parse(body: TokenStream, krate: usize, edition: Edition) -> Option<Rules> {
        let side = |group: &Group, left| Side { krate, edition, left }.pieces(group);
        let tokens = tokens::flat(body);
        let rules = tokens.split_inclusive(|token| is_punct(Some(token), ';'));
        let rules = rules.map(|rule| match rule {
            [TokenTree::Group(left), _, _, TokenTree::Group(right), ..] if rule.len() <= 5 => {
                let span = left.span()..rule.last()?.span();
                Some(Rule { left: side(left, true)?, right: side(right, false)?, span })
            }
            _ => None,
        });
        Some(Rules { rules: rules.collect::<Option<_>>()? })
    }

    /// The first and the last token of each rule.
    pub fn spans(&self) -> impl Iterator<Item = &Range<Span>> {
        self.rules.iter().map(|rule| &rule.span)
    }

    /// The first token of the first rule that matches `input`, and what that rule makes of it.
    pub fn expand(&self, input: TokenStream) -> Option<(Span, TokenStream)> {
        let (position, captures) = self.pick(&list(input))?;
        let rule = &self.rules[position];
        Some((rule.span.start, transcribe::transcribe(&rule.right, &captures)?))
    }

    /// The position of the first rule that matches `input`, and what it captures.
    fn pick(&self, input: &[TokenTree]) -> Option<(usize, Captures<'_>)> {
        let mut rules = self.rules.iter().enumerate();
        rules.find_map(|(position, rule)| Some((position, matcher::all(&rule.left, input)?)))
    }

    /// Whether the macro takes any tokens and gives nothing or `()`, so that a call can go.
    pub fn swallows_everything(&self) -> bool {
        let Some(Rule { left, right, .. }) = self.rules.first() else { return false };
        let takes_all = matches!(&left[..], [RulePart::Repeat { pieces, separator, operator: '*' }]
            if separator.is_empty() && matches!(pieces[..], [RulePart::Capture(_, Fragment::Tt)]));
        let gives_unit = matches!(&right[..], [RulePart::Group(group, inside)]
            if inside.is_empty() && group.delimiter() != Delimiter::Bracket);
        takes_all && (right.is_empty() || gives_unit)
    }
}

struct Side {
    krate: usize,
    edition: Edition,
    left: bool,
}

impl Side {
    fn pieces(&self, group: &Group) -> Option<Vec<RulePart>> {
        let tokens = list(group.stream());
        let mut pieces = Vec::new();
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            let (piece, count) = self.piece(rest)?;
            pieces.push(piece);
            rest = &rest[count..];
        }
        Some(pieces)
    }

    /// The piece that `tokens` start with, and how many it takes.
    fn piece(&self, tokens: &[TokenTree]) -> Option<(RulePart, usize)> {
        let dollar = is_punct(tokens.first(), '$');
        Some(match tokens {
            [_, TokenTree::Ident(name), ..] if dollar && name == "crate" => {
                let ident = Ident::new(&format!("{DOLLAR_CRATE}{}", self.krate), name.span());
                (RulePart::Token(vec![ident.into()]), 2)
            }
            [_, TokenTree::Ident(name), rest @ ..] if dollar && self.left => {
                let fragment = Fragment::named(&rest.get(1)?.to_string(), self.edition)?;
                (RulePart::Capture(tokens::name(name), fragment), 4)
            }
            [first, second @ TokenTree::Ident(name), ..] if dollar => {
                (RulePart::Variable(tokens::name(name), [first.clone(), second.clone()]), 2)
            }
            [_, TokenTree::Group(group), rest @ ..] if dollar => {
                let operator = |at| "*+?".chars().find(|&sign| is_punct(rest.get(at), sign));
                let width = token_width(rest);
                let width = if width == 1 && operator(0).is_some() { 0 } else { width };
                let pieces = self.pieces(group)?;
                let separator = rest[..width].to_vec();
                (RulePart::Repeat { pieces, separator, operator: operator(width)? }, width + 3)
            }
            [TokenTree::Group(group), ..] if group.delimiter() != Delimiter::None => {
                (RulePart::Group(group.clone(), self.pieces(group)?), 1)
            }
            _ => (RulePart::Token(tokens[..token_width(tokens)].to_vec()), token_width(tokens)),
        })
    }
}

/// How many of `tokens` make up the first token of the language: `=>` and `'a` are one each.
fn token_width(tokens: &[TokenTree]) -> usize {
    const OPERATORS: [&str; 25] = [
        "<<=", ">>=", "...", "..=", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "+=",
        "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<", ">>", "..", "<-",
    ];
    match tokens {
        [TokenTree::Punct(quote), _, ..] if quote.as_char() == '\'' => 2,
        [TokenTree::Punct(_), TokenTree::Punct(_), ..] => {
            let operator = OPERATORS.iter().find(|operator| tokens::starts_with(tokens, operator));
            operator.map_or(1, |operator| operator.len())
        }
        _ => tokens.len().min(1),
    }
}
