//! Matches the left side of a rule.

use std::ops::Range;

use proc_macro2::TokenTree;

use super::{Captured, Captures, RulePart, token_width};
use crate::bundler::tokens::list;

/// The captures with which `pieces` match the whole of `input`.
pub(super) fn all<'a>(pieces: &'a [RulePart], input: &[TokenTree]) -> Option<Captures<'a>> {
    let mut captures = Captures::new();
    prefix(pieces, input, true, &mut captures).map(|_| captures)
}

/// The tokens of `input` that each round takes, if `pieces` have one repetition that captures.
pub(super) fn rounds(pieces: &[RulePart], input: &[TokenTree]) -> Option<Vec<Range<usize>>> {
    let at = pieces.iter().position(|piece| captures_repeatedly(piece, false))?;
    let RulePart::Repeat { pieces: repeated, separator, operator } = &pieces[at] else {
        return None;
    };
    let later = &pieces[at + 1..];
    if later.iter().any(|piece| captures_repeatedly(piece, false)) {
        return None;
    }
    let mut rest = prefix(&pieces[..at], input, false, &mut Captures::new())?;
    let mut rounds = Vec::new();
    for (_, after) in repeat(repeated, separator, *operator, rest) {
        let skipped = if rounds.is_empty() { 0 } else { separator.len() };
        rounds.push(input.len() - rest.len() + skipped..input.len() - after.len());
        rest = after;
    }
    prefix(later, rest, true, &mut Captures::new()).map(|_| rounds)
}

fn captures_repeatedly(piece: &RulePart, in_repetition: bool) -> bool {
    match piece {
        RulePart::Capture(..) => in_repetition,
        RulePart::Group(_, pieces) => {
            pieces.iter().any(|piece| captures_repeatedly(piece, in_repetition))
        }
        RulePart::Repeat { pieces, .. } => {
            pieces.iter().any(|piece| captures_repeatedly(piece, true))
        }
        RulePart::Token(_) | RulePart::Variable(..) => false,
    }
}

/// Matches `pieces` at the start of `input`, or all of it if `whole`, and returns the rest.
fn prefix<'a, 'i>(
    pieces: &'a [RulePart],
    mut input: &'i [TokenTree],
    whole: bool,
    captures: &mut Captures<'a>,
) -> Option<&'i [TokenTree]> {
    for (at, piece) in pieces.iter().enumerate() {
        input = match (piece, input) {
            (RulePart::Token(token), _) => after(token, input)?,
            (RulePart::Group(wanted, pieces), [TokenTree::Group(group), rest @ ..])
                if wanted.delimiter() == group.delimiter() =>
            {
                prefix(pieces, &list(group.stream()), true, captures)?;
                rest
            }
            (RulePart::Capture(name, fragment), _) => {
                let (taken, rest) = input.split_at(fragment.width(input)?);
                captures.insert(name, Captured::One(fragment.seal(taken)));
                rest
            }
            (RulePart::Repeat { pieces: repeated, separator, operator }, _) => {
                let mut rounds = repeat(repeated, separator, *operator, input);
                // The compiler follows every reading at once and demands that only one succeeds.
                while rounds.len() >= usize::from(*operator == '+') {
                    let rest = rounds.last().map_or(input, |(_, rest)| rest);
                    if let Some(rest) = prefix(&pieces[at + 1..], rest, whole, captures) {
                        gather(repeated, &mut rounds, captures);
                        return Some(rest);
                    }
                    rounds.pop()?;
                }
                return None;
            }
            _ => return None,
        };
    }
    (!whole || input.is_empty()).then_some(input)
}

/// The captures of one round of a repetition, and the input after it.
type Round<'a, 'i> = (Captures<'a>, &'i [TokenTree]);

fn repeat<'a, 'i>(
    pieces: &'a [RulePart],
    separator: &[TokenTree],
    operator: char,
    mut input: &'i [TokenTree],
) -> Vec<Round<'a, 'i>> {
    let mut rounds = Vec::new();
    loop {
        let mut captures = Captures::new();
        let start = if rounds.is_empty() { Some(input) } else { after(separator, input) };
        match start.and_then(|start| prefix(pieces, start, false, &mut captures)) {
            Some(rest) if rest.len() < input.len() && (operator != '?' || rounds.is_empty()) => {
                rounds.push((captures, rest));
                input = rest;
            }
            _ => return rounds,
        }
    }
}

/// Binds each name in `pieces` to the list of what it captured in the rounds.
fn gather<'a>(pieces: &'a [RulePart], rounds: &mut [Round<'a, '_>], captures: &mut Captures<'a>) {
    for piece in pieces {
        match piece {
            RulePart::Capture(name, _) => {
                let each = rounds.iter_mut().filter_map(|(round, _)| round.remove(name.as_str()));
                captures.insert(name, Captured::Many(each.collect()));
            }
            RulePart::Group(_, pieces) | RulePart::Repeat { pieces, .. } => {
                gather(pieces, rounds, captures)
            }
            RulePart::Token(_) | RulePart::Variable(..) => {}
        }
    }
}

/// What follows `token` in `input`, if `input` starts with it.
fn after<'i>(token: &[TokenTree], input: &'i [TokenTree]) -> Option<&'i [TokenTree]> {
    let same = |pair: (&TokenTree, &TokenTree)| match pair {
        (TokenTree::Ident(a), TokenTree::Ident(b)) => a == b,
        (TokenTree::Punct(a), TokenTree::Punct(b)) => a.as_char() == b.as_char(),
        (TokenTree::Literal(a), TokenTree::Literal(b)) => a.to_string() == b.to_string(),
        _ => false,
    };
    let fits = token.is_empty() || token_width(input) == token.len();
    (fits && token.iter().zip(input).all(same)).then(|| &input[token.len()..])
}
