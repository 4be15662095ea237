//! Finds the items that can be cut out of a macro's rules, so that pruning reaches inside calls.
//!
//! Such an item is written whole in the rule, from its attributes to its `;` or `}`, and in no
//! other call's arguments, where it might decide which rule matches.

use std::collections::HashMap;
use std::ops::Range;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::bundler::tokens::{self, group, is_punct, is_word, list};

/// An item in the right side of a rule.
pub struct RuleItem {
    /// The offset of its first token after the attributes.
    pub keyword: usize,
    pub text: Range<usize>,
    /// The `$(...)*` that it stands directly in, and how many items that has. It cannot be empty.
    pub repetition: Option<(Range<usize>, usize)>,
}

/// The items in the rules `body`, by the offset of their last token.
pub fn rule_items(body: TokenStream) -> HashMap<usize, RuleItem> {
    let mut found = HashMap::new();
    for rule in list(body).split(|token| is_punct(Some(token), ';')) {
        if let [TokenTree::Group(left), _, _, TokenTree::Group(right)] = rule {
            let mut search = ItemSearch { depths: HashMap::new(), found: &mut found };
            search.note_depths(left, 0);
            search.items(&list(right.stream()), 0, None);
        }
    }
    found
}

struct ItemSearch<'f> {
    /// How many repetitions of the left side are around each variable.
    depths: HashMap<String, usize>,
    found: &'f mut HashMap<usize, RuleItem>,
}

impl ItemSearch<'_> {
    fn note_depths(&mut self, pattern: &Group, depth: usize) {
        let tokens = list(pattern.stream());
        for (at, token) in tokens.iter().enumerate() {
            let after_dollar = at > 0 && is_punct(tokens.get(at - 1), '$');
            match token {
                TokenTree::Group(inner) => {
                    self.note_depths(inner, depth + usize::from(after_dollar))
                }
                TokenTree::Ident(name) if after_dollar => {
                    self.depths.insert(name.to_string(), depth);
                }
                _ => {}
            }
        }
    }

    /// Searches `tokens`, which are inside `depth` repetitions.
    fn items(&mut self, tokens: &[TokenTree], depth: usize, repetition: Option<Range<usize>>) {
        let pieces = pieces(tokens);
        // Whatever is left of a repetition needs a variable that says how often it repeats.
        if repetition.is_some() && !pieces.iter().all(|piece| self.repeats(piece, depth)) {
            return;
        }
        for piece in &pieces {
            if let Some(repeated) = repeated_items(piece) {
                self.items(&repeated, depth + 1, Some(tokens::range(piece)));
                continue;
            }
            let Some(keyword) = piece.get(attribute_count(piece)) else { continue };
            let item = RuleItem {
                keyword: keyword.span().byte_range().start,
                text: tokens::range(piece),
                repetition: repetition.clone().map(|text| (text, pieces.len())),
            };
            self.found.insert(piece[piece.len() - 1].span().byte_range().start, item);
            if let Some(members) = members(piece) {
                self.items(&list(members.stream()), depth, None);
            }
        }
    }

    /// Whether `piece`, however it is pruned, has a variable that repeats at `depth`.
    fn repeats(&self, piece: &[TokenTree], depth: usize) -> bool {
        let lasting = &piece[..piece.len() - usize::from(members(piece).is_some())];
        let mut repeats = false;
        tokens::each_position(tokens::stream(lasting), &mut |tokens, at| {
            if let [dollar, TokenTree::Ident(name), ..] = &tokens[at..]
                && is_punct(Some(dollar), '$')
            {
                repeats |= self.depths.get(&name.to_string()).is_some_and(|&own| own >= depth);
            }
        });
        repeats && repeated_items(piece).is_none()
    }
}

/// Cuts `tokens` wherever an item may end. What is no item never matches a node of the tree.
fn pieces(mut tokens: &[TokenTree]) -> Vec<&[TokenTree]> {
    let mut pieces = Vec::new();
    while !tokens.is_empty() {
        let is_last = |&at: &usize| ends_item(&tokens[at]) && !is_punct(tokens.get(at + 1), ';');
        let length = match repeated_items(tokens) {
            Some(_) => 3,
            None => (0..tokens.len()).find(is_last).map_or(tokens.len(), |last| last + 1),
        };
        let (piece, rest) = tokens.split_at(length);
        pieces.push(piece);
        tokens = rest;
    }
    pieces
}

fn ends_item(token: &TokenTree) -> bool {
    is_punct(Some(token), ';') || group(Some(token), Delimiter::Brace).is_some()
}

/// The contents of the repetition without a separator that `tokens` start with.
fn repetition(tokens: &[TokenTree]) -> Option<Vec<TokenTree>> {
    let is_repeated =
        is_punct(tokens.first(), '$') && "*+?".chars().any(|sign| is_punct(tokens.get(2), sign));
    group(tokens.get(1), Delimiter::Parenthesis)
        .filter(|_| is_repeated)
        .map(|inside| list(inside.stream()))
}

fn repeated_items(tokens: &[TokenTree]) -> Option<Vec<TokenTree>> {
    repetition(tokens).filter(|inside| inside.last().is_some_and(ends_item))
}

/// How many of `tokens` are the attributes at their start, repeated ones included.
fn attribute_count(tokens: &[TokenTree]) -> usize {
    let mut count = 0;
    loop {
        let rest = &tokens[count..];
        if is_punct(rest.first(), '#') && group(rest.get(1), Delimiter::Bracket).is_some() {
            count += 2;
        } else if repetition(rest).is_some_and(|inside| attribute_count(&inside) == inside.len()) {
            count += 3;
        } else {
            return count;
        }
    }
}

/// The body of an impl, trait or module.
fn members(item: &[TokenTree]) -> Option<&Group> {
    let has = |word| item.iter().any(|token| is_word(Some(token), word));
    let is_call = item.iter().any(|token| is_punct(Some(token), '!'));
    let has_members = (has("impl") || has("trait") || has("mod")) && !has("fn") && !is_call;
    group(item.last(), Delimiter::Brace).filter(|_| has_members)
}
