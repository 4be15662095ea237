//! Attributes, and their arguments.

use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{Attribute, Meta};

use super::Novelties;
use crate::bundler::tokens;

/// An attribute, a word among its arguments if that is what is new, and the version.
const TABLE: [(&str, &str, u32); 27] = [
    ("cfg", "panic", 60),
    ("cfg", "target_has_atomic", 60),
    ("link", "modifiers", 61),
    ("link_ordinal", "", 65),
    ("repr", "Rust", 74),
    ("cfg", "target_abi", 78),
    ("diagnostic", "", 78),
    ("collapse_debuginfo", "", 79),
    ("expect", "", 81),
    ("allow", "reason", 81),
    ("warn", "reason", 81),
    ("deny", "reason", 81),
    ("forbid", "reason", 81),
    ("unsafe", "", 82),
    ("unsafe", "naked", 88),
    ("cfg", "true", 88),
    ("cfg", "false", 88),
    ("repr", "u128", 89),
    ("repr", "i128", 89),
    ("target_feature", "\"cmpxchg16b", 69),
    ("target_feature", "\"avx512", 89),
    ("target_feature", "\"avxvnni", 89),
    ("target_feature", "\"gfni", 89),
    ("target_feature", "\"vpclmulqdq", 89),
    ("target_feature", "\"vaes", 89),
    ("target_feature", "\"sse4a", 91),
    ("target_feature", "\"tbm", 91),
];

pub fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

pub fn survey(attribute: &Attribute, found: &mut Novelties) {
    let Some(name) = attribute.path().segments.first().map(|segment| &segment.ident) else {
        return;
    };
    let mut words = Vec::new();
    if let Meta::List(list) = &attribute.meta {
        collect_words(list.tokens.clone(), &mut words);
    }
    for (_, word, since) in TABLE.into_iter().filter(|(known, ..)| name == known) {
        // Features come in families, such as `avx512f` and `avx512bw`.
        let is_it = |own: &String| own == word || word.starts_with('"') && own.starts_with(word);
        if word.is_empty() {
            found.add(attribute.span(), since, format!("`#[{name}]`"));
        } else if let Some(word) = words.iter().find(|own| is_it(own)) {
            let word = word.trim_start_matches('"');
            found.add(attribute.span(), since, format!("`{word}` in `#[{name}]`"));
        }
    }
}

/// The identifiers, and each part of a string between commas, which is marked by a quote.
fn collect_words(stream: TokenStream, words: &mut Vec<String>) {
    for token in stream {
        match &token {
            TokenTree::Group(group) => collect_words(group.stream(), words),
            TokenTree::Ident(word) => words.push(word.to_string()),
            _ => {
                let text = tokens::string(&token).unwrap_or_default();
                words.extend(text.split(',').map(|part| format!("\"{part}")));
            }
        }
    }
}
