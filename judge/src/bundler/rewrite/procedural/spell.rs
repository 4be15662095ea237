//! Turns an expansion into text. What the macro has only passed on keeps its layout, its comments
//! and the lines that it came from.

use std::collections::HashSet;

use proc_macro2::TokenStream;

use super::run::Token;
use crate::bundler::names::Path;
use crate::bundler::names::standard::is_everywhere;
use crate::bundler::text::{Place, Text};
use crate::bundler::tokens;

const INDENT: &str = "    ";

/// The text of `tokens`, which the call at `place` has made of the text `asked`.
pub fn spell(tokens: &[Token], asked: &Text, place: &Place) -> Text {
    let mut text = Text::default();
    let mut open = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if [")", "]", "}"].contains(&&*token.text) {
            open.pop();
        }
        if let Some(last) = tokens[..at].last() {
            match original_gap(last, token, asked) {
                Some(gap) => text.push(&gap),
                None if starts_line(last, token, open.last().copied(), asked) => {
                    let depth = open.iter().filter(|bracket| **bracket == "{").count();
                    text.push_str(&format!("\n{}", INDENT.repeat(depth)));
                }
                None if !touches(&tokens[..at], token) => text.push_str(" "),
                None => {}
            }
        }
        match token.origin {
            Some(start) => text.push(&asked.slice(start..start + token.text.len())),
            None => {
                // A place of its own, by which a macro call in it can be found again.
                let place = Place { column: place.column + text.len(), ..place.clone() };
                text.push(&Text::standing_at(&place, &token.text));
            }
        }
        if ["(", "[", "{"].contains(&&*token.text) {
            open.push(token.text.as_str());
        }
    }
    text
}

/// What stood between two tokens, if they were neighbours already.
fn original_gap(last: &Token, next: &Token, asked: &Text) -> Option<Text> {
    let range = last.origin? + last.text.len()..next.origin?;
    let gap = asked.get(range.clone())?;
    let is_blank = gap.trim().is_empty()
        || gap.trim_start().starts_with('/')
            && gap.parse().is_ok_and(|stream: TokenStream| stream.is_empty());
    let is_operator = [last, next].iter().all(|token| is_punctuation(token));
    let is_faithful = if last.is_joint { gap.is_empty() } else { !gap.is_empty() || !is_operator };
    // `>>` may close two lists, and a parser prints it as two tokens.
    (is_blank && (is_faithful || last.text == ">")).then(|| asked.slice(range))
}

fn is_punctuation(token: &Token) -> bool {
    token.text.len() == 1 && token.text.starts_with(|sign| "!%&*+-./:<=>^|".contains(sign))
}

/// Whether `next` is to be first on its line. `open` is the innermost bracket around it.
fn starts_line(last: &Token, next: &Token, open: Option<&str>, asked: &Text) -> bool {
    let was_first = next.origin.is_some_and(|at| asked[..asked.indent_start(at)].ends_with('\n'));
    match (last.text.as_str(), next.text.as_str()) {
        _ if last.is_joint => false,
        ("{", "}") | ("}", "," | ";" | "." | ")" | "else") => false,
        ("{", _) | (_, "}") => true,
        ("}" | ";", _) => matches!(open, None | Some("{")),
        _ => was_first && is_word(next),
    }
}

fn is_word(token: &Token) -> bool {
    token.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && !token.text.contains(['"', '\''])
}

/// Whether `next` needs no space after the tokens `before` it.
fn touches(before: &[Token], next: &Token) -> bool {
    let [.., last] = before else { return true };
    let is_name = is_word(last) && (is_variable(&last.text) || Path::is_keyword(&last.text));
    match (last.text.as_str(), next.text.as_str()) {
        _ if last.is_joint => true,
        ("(" | "[", _) | (_, ")" | "]" | "," | ";") | ("#" | "!", "(" | "[") => true,
        (")" | "]", "." | "?") | ("{", "}") => true,
        (_, "(" | "[" | "." | ":") if is_name => true,
        (_, "!") if is_name => !next.is_joint,
        ("." | "&" | "$", _) => is_word(next) || next.text == "(",
        (":", _) => matches!(before, [.., first, _] if first.is_joint) && is_word(next),
        _ => false,
    }
}

/// Whether `word` is an identifier and no keyword.
fn is_variable(word: &str) -> bool {
    syn::parse_str::<syn::Ident>(word).is_ok()
}

/// A hygienic name among `tokens` that, as text, could meet another of its spelling: one in the
/// expansion, or one of the caller's `variables`.
pub fn clash<'t>(tokens: &'t [Token], variables: &HashSet<String>) -> Option<&'t str> {
    let mut hygienic = Vec::new();
    let mut plain = HashSet::new();
    for (at, token) in tokens.iter().enumerate() {
        let is = |distance: isize, wanted: &str| {
            let other = at.checked_add_signed(distance).and_then(|at| tokens.get(at));
            other.is_some_and(|other| other.text == wanted)
        };
        let is_member = is(-1, ".") && !is(-2, ".") || is(-1, ":") && is(-2, ":");
        let is_prefix = is(1, ":") && is(2, ":");
        let names = match token.text.split_once('{') {
            // It may be a format string.
            Some((_, rest)) => tokens::each_word(rest).collect(),
            None if is_word(token) && !is_member && !is_prefix => vec![token.text.as_str()],
            None => Vec::new(),
        };
        if token.is_hygienic { hygienic.extend(names) } else { plain.extend(names) }
    }
    let meets = |name: &&str| plain.contains(name) || variables.contains(*name);
    hygienic.into_iter().filter(meets).find(|name| is_variable(name) && !is_everywhere(name))
}
