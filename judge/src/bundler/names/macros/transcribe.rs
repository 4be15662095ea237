//! Fills in the right side of a rule.

use proc_macro2::{Group, Punct, Spacing, TokenStream, TokenTree};

use super::{Captured, Captures, RulePart};

pub(super) fn transcribe(pieces: &[RulePart], captures: &Captures) -> Option<TokenStream> {
    let mut output = Vec::new();
    Transcriber { captures, rounds: Vec::new() }.pieces(pieces, &mut output)?;
    Some(output.into_iter().collect())
}

/// Fills in the contents of an outermost repetition, for one `round` of it.
pub(super) fn round(pieces: &[RulePart], captures: &Captures, round: usize) -> Option<TokenStream> {
    let mut output = Vec::new();
    Transcriber { captures, rounds: vec![round] }.pieces(pieces, &mut output)?;
    Some(output.into_iter().collect())
}

struct Transcriber<'a> {
    captures: &'a Captures<'a>,
    /// The current round of each enclosing repetition.
    rounds: Vec<usize>,
}

impl Transcriber<'_> {
    fn pieces(&mut self, pieces: &[RulePart], output: &mut Vec<TokenTree>) -> Option<()> {
        for piece in pieces {
            match piece {
                RulePart::Token(token) => push(token, output),
                RulePart::Group(written, pieces) => {
                    let mut inside = Vec::new();
                    self.pieces(pieces, &mut inside)?;
                    let mut group = Group::new(written.delimiter(), inside.into_iter().collect());
                    group.set_span(written.span());
                    output.push(group.into());
                }
                RulePart::Variable(name, written) => match self.lookup(name) {
                    Some(Captured::One(tokens)) => push(tokens, output),
                    Some(Captured::Many(_)) => return None,
                    None => push(written, output),
                },
                RulePart::Repeat { pieces, separator, .. } => {
                    for round in 0..self.length(pieces)? {
                        push(if round > 0 { separator } else { &[] }, output);
                        self.rounds.push(round);
                        self.pieces(pieces, output)?;
                        self.rounds.pop();
                    }
                }
                RulePart::Capture(..) => return None,
            }
        }
        Some(())
    }

    fn lookup(&self, name: &str) -> Option<&Captured> {
        self.rounds.iter().try_fold(self.captures.get(name)?, |captured, &round| match captured {
            Captured::Many(each) => each.get(round),
            one => Some(one),
        })
    }

    /// How often a repetition of `pieces` repeats.
    fn length(&self, pieces: &[RulePart]) -> Option<usize> {
        pieces.iter().find_map(|piece| match piece {
            RulePart::Variable(name, _) => match self.lookup(name)? {
                Captured::Many(each) => Some(each.len()),
                Captured::One(_) => None,
            },
            RulePart::Group(_, pieces) | RulePart::Repeat { pieces, .. } => self.length(pieces),
            _ => None,
        })
    }
}

/// Appends `tokens` so that the last does not fuse with whatever comes next.
fn push(tokens: &[TokenTree], output: &mut Vec<TokenTree>) {
    output.extend_from_slice(tokens);
    if let Some(TokenTree::Punct(last)) = output.last_mut() {
        let span = last.span();
        *last = Punct::new(last.as_char(), Spacing::Alone);
        last.set_span(span);
    }
}
