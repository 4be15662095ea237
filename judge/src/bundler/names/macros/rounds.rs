//! Splits a call such as `forward! { a; b; c; }` into the rounds of its repetition, so that each
//! can be pruned with the items that it makes.

use std::ops::Range;
use std::rc::Rc;

use proc_macro2::{TokenStream, TokenTree};

use super::{Rule, RulePart, Rules, matcher, transcribe};

/// A call whose rule does nothing but repeat something for each round of its arguments.
pub struct Rounds {
    rules: Rc<Rules>,
    rule: usize,
    input: Vec<TokenTree>,
    /// Which of the input's tokens each round takes, without the separators.
    rounds: Vec<Range<usize>>,
}

impl Rounds {
    /// The rounds of `input`, and what each expands to.
    pub fn of(rules: &Rc<Rules>, input: Vec<TokenTree>) -> Option<(Rounds, Vec<TokenStream>)> {
        if !rules.rules.iter().any(|rule| repeated(&rule.right).is_some()) {
            return None;
        }
        let (rule, captures) = rules.pick(&input)?;
        let Rule { left, right, .. } = &rules.rules[rule];
        let body = repeated(right)?;
        let rounds = matcher::rounds(left, &input)?;
        let expand = |round| transcribe::round(body, &captures, round);
        let expansions = (0..rounds.len()).map(expand).collect::<Option<_>>()?;
        Some((Rounds { rules: rules.clone(), rule, input, rounds }, expansions))
    }

    /// The tokens of each round.
    pub fn tokens(&self) -> impl Iterator<Item = &[TokenTree]> {
        self.rounds.iter().map(|round| &self.input[round.clone()])
    }

    pub fn has_separators(&self) -> bool {
        self.rounds.windows(2).any(|two| two[0].end < two[1].start)
    }

    /// Whether a call with only the rounds that are `kept` is read as those rounds, by the same rule.
    pub fn can_shrink_to(&self, kept: &[bool]) -> bool {
        let [first, second, ..] = &self.rounds[..] else { return false };
        let separator = &self.input[first.end..second.start];
        let rounds: Vec<_> =
            self.tokens().zip(kept).filter_map(|(round, kept)| kept.then_some(round)).collect();
        let mut input = self.input[..first.start].to_vec();
        for (nth, round) in rounds.iter().enumerate() {
            input.extend_from_slice(if nth > 0 { separator } else { &[] });
            input.extend_from_slice(round);
        }
        input.extend_from_slice(&self.input[self.rounds[self.rounds.len() - 1].end..]);
        let lengths = rounds.iter().map(|round| round.len());
        self.rules.pick(&input).is_some_and(|(rule, _)| rule == self.rule)
            && matcher::rounds(&self.rules.rules[self.rule].left, &input)
                .is_some_and(|found| found.iter().map(Range::len).eq(lengths))
    }
}

/// What the right side of a rule repeats, if that is all it does.
fn repeated(right: &[RulePart]) -> Option<&[RulePart]> {
    match right {
        [RulePart::Repeat { pieces, separator, .. }] if separator.is_empty() => Some(pieces),
        _ => None,
    }
}
