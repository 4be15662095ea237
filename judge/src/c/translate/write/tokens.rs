//! C as tokens, and tokens as the shortest text.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

const LINE_LENGTH: usize = 240;
/// The operators of several characters, longest first, and what would open a comment.
const OPERATORS: [&str; 23] = [
    "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "->", "+=", "-=",
    "*=", "/=", "%=", "&=", "|=", "^=", "/*", "//",
];

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Whether it is a name or a number, two of which need a space between them.
pub fn is_word(token: &str) -> bool {
    is_word_byte(token.as_bytes()[0])
}

/// The tokens of ASCII text without comments or escaped quotes. A directive keeps its spaces, which
/// can matter there, and its line break.
pub fn split(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut is_directive = false;
    let mut rest = text;
    while let Some(&first) = rest.as_bytes().first() {
        let run = |belongs: fn(u8) -> bool| rest.bytes().take_while(|&byte| belongs(byte)).count();
        let length = match first {
            b'0'..=b'9' => run(|byte| is_word_byte(byte) || byte == b'.'),
            b'"' | b'\'' => rest[1..].find(char::from(first)).map_or(rest.len(), |end| end + 2),
            b'(' | b')' | b';' | b',' | b' ' => 1,
            _ if is_word_byte(first) => run(is_word_byte),
            _ => {
                OPERATORS.iter().find(|&operator| rest.starts_with(operator)).map_or(1, |o| o.len())
            }
        };
        is_directive |= first == b'#';
        if is_directive || !first.is_ascii_whitespace() {
            tokens.push(&rest[..length]);
        }
        is_directive &= first != b'\n';
        rest = &rest[length..];
    }
    tokens
}

/// The name of this rank among those that start with a capital, which nothing else in the file and
/// nothing in C's headers is short enough to be.
fn short_name(rank: usize) -> String {
    const SECOND: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789_";
    let first = char::from(b'A' + (rank % 26) as u8);
    match (rank / 26).checked_sub(1).map(|second| SECOND.get(second)) {
        None => first.into(),
        Some(Some(&second)) => format!("{first}{}", char::from(second)),
        Some(None) => format!("{first}_{}", rank / 26),
    }
}

/// Joins the tokens into lines. Of `own_names`, the commonest become the shortest.
pub fn join(tokens: &[&str], own_names: &HashSet<&str>) -> String {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for token in tokens.iter().filter(|token| token.len() > 1 && own_names.contains(*token)) {
        *counts.entry(token).or_default() += 1;
    }
    let mut ranking: Vec<_> = counts.into_iter().collect();
    ranking.sort_by_key(|&(name, count)| (Reverse(count), name));
    let ranking = ranking.into_iter().enumerate();
    let short: HashMap<&str, String> =
        ranking.map(|(rank, (name, _))| (name, short_name(rank))).collect();

    let mut text = String::new();
    let mut line_start = 0;
    let mut is_directive = false;
    let mut previous = "\n";
    for &token in tokens {
        let token = short.get(token).map_or(token, String::as_str);
        let is_full = !is_directive && text.len() - line_start >= LINE_LENGTH;
        if previous != "\n" && (token == "#" || is_full) {
            text.push('\n');
            line_start = text.len();
        } else if would_merge(previous, token) {
            text.push(' ');
        }
        text += token;
        is_directive = (is_directive || token == "#") && token != "\n";
        if token == "\n" {
            line_start = text.len();
        }
        previous = token;
    }
    text + "\n"
}

fn would_merge(left: &str, right: &str) -> bool {
    if is_word(left) || is_word(right) {
        return is_word(left) && is_word(right);
    }
    let longer = |operator: &&str| {
        operator.strip_prefix(left).is_some_and(|rest| rest.starts_with(&right[..1]))
    };
    OPERATORS.iter().any(longer)
}
