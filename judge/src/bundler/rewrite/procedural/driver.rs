//! Runs inside rustc, linked into a copy of a procedural macro's crate. It is no module of the
//! bundler, which compiles this file when it is first needed.

extern crate proc_macro;

use std::fmt::Write as _;
use std::io::Write as _;

pub use proc_macro::TokenStream;
use proc_macro::{Delimiter, Spacing, Span, TokenTree};

/// Takes calls as `NAME { ARGUMENTS } { ITEM }`, and appends what `call` makes of each to the file
/// that `GOISHI_EXPANSIONS` names. So if one panics, the number of answers tells which.
pub fn run(calls: TokenStream, call: fn(&str, TokenStream, TokenStream) -> TokenStream) {
    let path = std::env::var_os("GOISHI_EXPANSIONS").expect("the bundler names a file");
    let mut file = std::fs::File::create(path).expect("the answers can be written");
    let calls: Vec<_> = calls.into_iter().collect();
    for three in calls.chunks(3) {
        let [name, TokenTree::Group(arguments), TokenTree::Group(item)] = three else { continue };
        let mut answer = String::new();
        describe(call(&name.to_string(), arguments.stream(), item.stream()), &mut answer);
        writeln!(file, "{answer}end").expect("the answers can be written");
    }
}

/// For each token and bracket: `LINE COLUMN JOINT HYGIENIC LENGTH`, a newline, and its text.
fn describe(stream: TokenStream, answer: &mut String) {
    for token in stream {
        let TokenTree::Group(group) = &token else {
            let is_joint =
                matches!(&token, TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
            describe_one(&token.to_string(), token.span(), 0, is_joint, answer);
            continue;
        };
        let (open, close) = match group.delimiter() {
            Delimiter::Parenthesis => ("(", ")"),
            Delimiter::Brace => ("{", "}"),
            Delimiter::Bracket => ("[", "]"),
            // rustc too looks through the invisible brackets that a procedural macro makes.
            Delimiter::None => {
                describe(group.stream(), answer);
                continue;
            }
        };
        describe_one(open, group.span(), 0, false, answer);
        describe(group.stream(), answer);
        // A group that was taken apart and made again has one span for both brackets.
        describe_one(close, group.span().end(), 1, false, answer);
    }
}

/// The token starts so many columns `before` its `span` does.
fn describe_one(text: &str, span: Span, before: usize, is_joint: bool, answer: &mut String) {
    // Spans cannot be compared, but they print their hygiene. If a compiler stops printing it,
    // every token counts as hygienic, which errs on the safe side.
    let hygiene = |span: Span| format!("{:?}", span.located_at(Span::call_site()));
    let is_hygienic = hygiene(span) == hygiene(Span::mixed_site());
    let line = span.line();
    let column = span.column().saturating_sub(before);
    write!(answer, "{line} {column} {is_joint} {is_hygienic} {}\n{text}", text.len()).ok();
}
