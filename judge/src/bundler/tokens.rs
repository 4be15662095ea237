//! Lexing within a nesting limit, and small questions about tokens.

use std::collections::HashSet;
use std::ops::Range;

use proc_macro2::{Delimiter, Group, Ident, Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;

use super::error::{Error, Result};
use super::text::Text;

/// Brackets, modules and includes may each nest this deep.
pub const MAX_NESTING: usize = 256;
/// One expression or type may chain this many operators, since `syn` may recurse on each.
const MAX_CHAIN: usize = 8192;

/// The tokens of `text`, which are shallow enough to parse.
pub fn lex(text: &Text) -> Result<TokenStream> {
    let stream = lex_again(text)?;
    let too_deep =
        |(span, cause): (Span, String)| Error::new(cause).at(text.place(span.byte_range().start));
    check_depth(stream.clone(), 0, 0).map_err(too_deep)?;
    Ok(stream)
}

/// The tokens of a `text` that has been parsed before, and so needs no check of its depth.
pub fn lex_again(text: &Text) -> Result<TokenStream> {
    text.parse().map_err(|error: proc_macro2::LexError| {
        let rest = text.get(error.span().byte_range().start..).unwrap_or_default();
        let cause = match rest.chars().next() {
            Some(open @ ('(' | '[' | '{')) => format!("this `{open}` is never closed"),
            Some(close @ (')' | ']' | '}')) => format!("this `{close}` matches no open bracket"),
            Some('"' | '\'') => "this literal is unfinished or has a bad escape".to_owned(),
            Some('/') if rest.starts_with("//") => {
                "a lone CR in a doc comment: save the file with LF or CRLF line ends".to_owned()
            }
            Some('/') => "this comment is never closed".to_owned(),
            other => format!("no token starts at {:?}", other.unwrap_or(' ')),
        };
        Error::new(format!("syntax error: {cause}")).at(text.place(error.span().byte_range().start))
    })
}

/// Turns a complaint of `syn` about `text` into an error.
pub fn syntax_error(text: &Text, error: &syn::Error) -> Error {
    let range = error.span().byte_range();
    let offset = if range.is_empty() { text.trim_end().len() } else { range.start };
    if error.to_string().ends_with("expected `;`")
        && let Some(end) = end_of_token_before(text, offset)
    {
        return Error::new("syntax error: expected `;`").at(text.place(end));
    }
    Error::new(format!("syntax error: {error}")).at(text.place(offset))
}

/// Where a `;` belongs that is missed at `offset`, perhaps many lines further down.
fn end_of_token_before(text: &Text, offset: usize) -> Option<usize> {
    let mut ranges = Vec::new();
    token_ranges(lex_again(text).ok()?, &mut ranges);
    ranges.iter().map(|token| token.end).take_while(|&end| end <= offset).last()
}

/// Bounds the depth of the syntax tree from above, without building it.
fn check_depth(stream: TokenStream, depth: usize, outer: usize) -> Result<(), (Span, String)> {
    const NESTING_WORDS: [&str; 7] = ["as", "break", "else", "impl", "match", "return", "yield"];
    let tokens = list(stream);
    let (mut chain, mut open_angles, mut in_parameters) = (outer, 0_usize, false);
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (at.checked_sub(1).map(|at| &tokens[at]), tokens.get(at + 1));
        let ends_statement = match token {
            TokenTree::Group(group) if depth == MAX_NESTING => {
                return Err((group.span(), format!("brackets nest deeper than {MAX_NESTING}")));
            }
            TokenTree::Group(group) => {
                chain += usize::from(!is_punct(before, '#') && !is_punct(before, '!'));
                check_depth(group.stream(), depth + 1, chain)?;
                let goes_on = is_word(after, "else") || is_word(after, "as");
                let starts = matches!(after, Some(TokenTree::Ident(_))) || is_punct(after, '#');
                group.delimiter() == Delimiter::Brace && starts && !goes_on
            }
            TokenTree::Punct(punct) => {
                let prefix = matches!(before, None | Some(TokenTree::Punct(_)));
                match punct.as_char() {
                    '<' if !is_punct(after, '<') && !is_punct(before, '<') => open_angles += 1,
                    '>' => open_angles = open_angles.saturating_sub(1),
                    '|' => in_parameters = !in_parameters && (prefix || is_word(before, "move")),
                    _ => {}
                }
                let attribute = punct.as_char() == '#' || is_punct(before, '#');
                chain += usize::from(!attribute);
                let list_goes_on = punct.as_char() == ',' && open_angles == 0 && !in_parameters;
                list_goes_on || punct.as_char() == ';' || starts_with(&tokens[at..], "=>")
            }
            TokenTree::Ident(word) => {
                chain += usize::from(NESTING_WORDS.iter().any(|nesting| word == nesting));
                false
            }
            TokenTree::Literal(_) => false,
        };
        if chain > MAX_CHAIN {
            let cause = format!("more than {MAX_CHAIN} operators nest in one expression");
            return Err((token.span(), cause));
        } else if ends_statement {
            (chain, open_angles, in_parameters) = (outer, 0, false);
        }
    }
    Ok(())
}

pub fn list(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

/// The tokens of `stream`, without the invisible groups that macro expansion leaves.
pub fn flat(stream: TokenStream) -> Vec<TokenTree> {
    let mut tokens = Vec::new();
    for token in stream {
        match group(Some(&token), Delimiter::None) {
            Some(invisible) => tokens.extend(flat(invisible.stream())),
            None => tokens.push(token),
        }
    }
    tokens
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    tokens.iter().cloned().collect()
}

pub fn is_punct(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == wanted)
}

pub fn is_word(token: Option<&TokenTree>, wanted: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(word)) if word == wanted)
}

pub fn group(token: Option<&TokenTree>, wanted: Delimiter) -> Option<&Group> {
    match token {
        Some(TokenTree::Group(group)) if group.delimiter() == wanted => Some(group),
        _ => None,
    }
}

/// Whether `tokens` start with the characters of `operator`, unspaced.
pub fn starts_with(tokens: &[TokenTree], operator: &str) -> bool {
    operator.chars().enumerate().all(|(at, wanted)| {
        matches!(tokens.get(at), Some(TokenTree::Punct(punct)) if punct.as_char() == wanted
            && (at + 1 == operator.len() || punct.spacing() == Spacing::Joint))
    })
}

/// The parts of `tokens` between commas.
pub fn arguments(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    tokens.split(|token| is_punct(Some(token), ',')).filter(|part| !part.is_empty())
}

/// The name and arguments of the `name!(...)` that `tokens` start with.
pub fn call(tokens: &[TokenTree]) -> Option<(&Ident, &Group)> {
    const KEYWORDS: [&str; 7] = ["break", "if", "in", "match", "mut", "return", "while"];
    match tokens {
        [TokenTree::Ident(name), bang, TokenTree::Group(arguments), ..]
            if is_punct(Some(bang), '!') && !KEYWORDS.iter().any(|keyword| name == keyword) =>
        {
            Some((name, arguments))
        }
        _ => None,
    }
}

/// The rules of the `macro_rules! name {...}` that `tokens` start with.
pub fn macro_rules(tokens: &[TokenTree]) -> Option<&Group> {
    match tokens {
        [TokenTree::Ident(word), _, TokenTree::Ident(_), TokenTree::Group(rules), ..] => {
            (word == "macro_rules").then_some(rules)
        }
        _ => None,
    }
}

/// The value of a string literal.
pub fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    if let syn::Lit::Str(text) = syn::Lit::new(literal.clone()) { Some(text.value()) } else { None }
}

/// An identifier without its `r#`.
pub fn name(ident: &Ident) -> String {
    let name = ident.to_string();
    name.strip_prefix("r#").map(str::to_owned).unwrap_or(name)
}

/// The bytes from the first of `tokens` to the last.
pub fn range(tokens: &[TokenTree]) -> Range<usize> {
    let start = tokens.first().map_or(0, |token| token.span().byte_range().start);
    start..tokens.last().map_or(0, |token| token.span().byte_range().end)
}

/// Whether `inner` lies in `outer`. Spans of two texts do not join.
pub fn encloses(outer: Span, inner: Span) -> bool {
    outer.join(inner).is_some() && outer.byte_range().contains(&inner.byte_range().start)
}

/// Whether the expression `stream` is neither a single token nor a single macro call.
pub fn needs_brackets(stream: &TokenStream) -> bool {
    list(stream.clone()).len() > 1 && syn::parse2::<syn::Macro>(stream.clone()).is_err()
}

/// Everything in `text` that may be an identifier.
pub fn words(text: &str) -> HashSet<String> {
    each_word(text).collect::<HashSet<_>>().into_iter().map(str::to_owned).collect()
}

/// The same in order, repeats included.
pub fn each_word(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The bytes of a piece of syntax.
pub fn extent(syntax: &dyn ToTokens) -> Range<usize> {
    range(&list(syntax.to_token_stream()))
}

/// The first and last token of a piece of syntax, which may come from different texts.
pub fn ends(syntax: &dyn ToTokens) -> Range<Span> {
    let tokens = flat(syntax.to_token_stream());
    let span = |token: Option<&TokenTree>| token.map_or_else(Span::call_site, TokenTree::span);
    span(tokens.first())..span(tokens.last())
}

/// Calls `visit` on the tokens from each position on, in `stream` and in all its groups.
pub fn each_position(stream: TokenStream, visit: &mut impl FnMut(&[TokenTree], usize)) {
    let tokens = list(stream);
    for (at, token) in tokens.iter().enumerate() {
        visit(&tokens, at);
        if let TokenTree::Group(group) = token {
            each_position(group.stream(), visit);
        }
    }
}

/// Appends the place of each token and bracket.
pub fn token_ranges(stream: TokenStream, ranges: &mut Vec<Range<usize>>) {
    for token in stream {
        let range = token.span().byte_range();
        match token {
            // A doc comment is several tokens, all with its span.
            _ if ranges.last().is_some_and(|last| range.start < last.end) => {}
            TokenTree::Group(group) => {
                ranges.push(range.start..range.start + 1);
                token_ranges(group.stream(), ranges);
                ranges.push(range.end - 1..range.end);
            }
            _ => ranges.push(range),
        }
    }
}

/// A string literal with the value `text`.
pub fn literal(text: &str) -> String {
    format!("{text:?}")
}
