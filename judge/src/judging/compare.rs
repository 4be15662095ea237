//! Comparing an output with its answer, in bounded memory.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::cursor::{Cursor, PIECE};
use crate::base::terms::{Compare, Tolerance};

/// A longer token is shown from its first wrong byte, not named.
const NAMED_TOKEN: usize = 40;

/// Where two files first differ, as byte offsets.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub output: u64,
    pub answer: u64,
    /// When comparing tokens, the one in the output and the one in the answer. Empty at the end.
    pub tokens: Option<[String; 2]>,
}

impl Compare {
    /// The first difference, if there is one.
    pub(crate) fn files(self, output: &Path, answer: &Path) -> io::Result<Option<Difference>> {
        self.streams(|| Ok((File::open(output)?, File::open(answer)?)))
    }

    fn streams<R: Read>(
        self,
        open: impl Fn() -> io::Result<(R, R)>,
    ) -> io::Result<Option<Difference>> {
        let cursors = || open().map(|(output, answer)| (Cursor::new(output), Cursor::new(answer)));
        let (mut output, mut answer) = cursors()?;
        let last_shared = skip_shared(&mut output, &mut answer)?;
        let difference = Difference { output: output.at, answer: answer.at, tokens: None };
        if output.ended()? && answer.ended()? {
            return Ok(None);
        }
        let newlines = output.skip(|byte| byte == b'\n')?;
        let same = match self {
            Compare::Exact => {
                last_shared != b'\n' && answer.ended()? && newlines == 1 && output.ended()?
            }
            Compare::Lines => {
                answer.skip(|byte| byte == b'\n')?;
                output.ended()? && answer.ended()?
            }
            Compare::Tokens { .. } => {
                let (mut output, mut answer) = cursors()?;
                return TokenPair::default().tokens(self, &mut output, &mut answer, is_space);
            }
        };
        Ok((!same).then_some(difference))
    }

    /// Whether two different tokens count as the same. Numbers are compared only if `whole`.
    fn allows(self, found: &[u8], wanted: &[u8], whole: bool) -> bool {
        let Compare::Tokens { ignore_case, tolerance } = self else { return false };
        (ignore_case && found.eq_ignore_ascii_case(wanted))
            || (whole && tolerance.is_some_and(|tolerance| is_close(found, wanted, tolerance)))
    }
}

/// Moves both cursors past the bytes that they share, and gives the last of those.
fn skip_shared(a: &mut Cursor<impl Read>, b: &mut Cursor<impl Read>) -> io::Result<u8> {
    let mut last = b'\n';
    loop {
        let (left, right) = (a.buffer()?, b.buffer()?);
        let mut shared = left.len().min(right.len());
        if left[..shared] != right[..shared] {
            shared = left.iter().zip(right).take_while(|(a, b)| a == b).count();
        }
        let Some(&byte) = left[..shared].last() else { return Ok(last) };
        last = byte;
        a.advance(shared);
        b.advance(shared);
    }
}

/// The pieces of the output and of the answer that are in hand.
#[derive(Default)]
pub(super) struct TokenPair {
    pub found: Vec<u8>,
    pub wanted: Vec<u8>,
}

impl TokenPair {
    /// Compares tokens up to the first space that is no gap between them, or the end.
    pub fn tokens<R: Read>(
        &mut self,
        compare: Compare,
        output: &mut Cursor<R>,
        answer: &mut Cursor<R>,
        is_gap: impl Fn(u8) -> bool,
    ) -> io::Result<Option<Difference>> {
        let TokenPair { found, wanted } = self;
        let mut within_token = false;
        loop {
            if !within_token {
                let (in_output, in_answer) =
                    same_tokens(output.buffer()?, answer.buffer()?, &is_gap);
                output.advance(in_output);
                answer.advance(in_answer);
                output.skip(&is_gap)?;
                answer.skip(&is_gap)?;
            }
            let starts = (output.at, answer.at);
            output.piece(found, is_space)?;
            answer.piece(wanted, is_space)?;
            let whole = !within_token && found.len().max(wanted.len()) < PIECE;
            if whole && found.is_empty() && wanted.is_empty() {
                return Ok(None);
            } else if found != wanted && !compare.allows(found, wanted, whole) {
                let named = whole && found.len().max(wanted.len()) <= NAMED_TOKEN;
                let pairs = found.iter().zip(&*wanted);
                let shared = pairs.take_while(|(a, b)| !named && a == b).count() as u64;
                let text = |token: &Vec<u8>| String::from_utf8_lossy(token).into_owned();
                let tokens = named.then(|| [text(found), text(wanted)]);
                let (output, answer) = (starts.0 + shared, starts.1 + shared);
                return Ok(Some(Difference { output, answer, tokens }));
            }
            within_token = wanted.len() == PIECE;
        }
    }
}

/// The lengths of starts of `left` and `right` that have the same tokens and end between two. This
/// is where a large comparison spends its time, and `cargo judge` is not optimised, so the loop
/// calls nothing for a byte of a token.
fn same_tokens(left: &[u8], right: &[u8], is_gap: &impl Fn(u8) -> bool) -> (usize, usize) {
    let mut agreed = (0, 0);
    let (mut i, mut j) = agreed;
    let ends = (left.len(), right.len());
    while i < ends.0 && j < ends.1 {
        if left[i] == right[j] && left[i] > b' ' {
            i += 1;
            j += 1;
            continue;
        }
        match (is_gap(left[i]), is_gap(right[j])) {
            (true, true) => (i, j) = (i + 1, j + 1),
            (true, false) if i == agreed.0 => i += 1,
            (false, true) if j == agreed.1 => j += 1,
            _ => break,
        }
        agreed = (i, j);
    }
    agreed
}

pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Whether both are finite numbers, and `found` is within `tolerance` of `wanted`.
pub fn is_close(found: &[u8], wanted: &[u8], tolerance: Tolerance) -> bool {
    let number = |token| str::from_utf8(token).ok()?.parse().ok().filter(|x: &f64| x.is_finite());
    number(found).zip(number(wanted)).is_some_and(|(found, wanted)| {
        // Rounding must not fail a number that is off by just the tolerance.
        (found - wanted).abs()
            <= tolerance.absolute.max(tolerance.relative * wanted.abs()) * (1.0 + 1e-9)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn difference(how: &str, output: &str, answer: &str) -> Option<Difference> {
        // Each text comes in two reads, so that the edge of a buffer falls inside it.
        let open = || {
            let [output, answer] = [(output, 2), (answer, 3)].map(|(text, part)| {
                let (head, tail) = text.as_bytes().split_at(text.len() / part);
                head.chain(tail)
            });
            Ok((output, answer))
        };
        how.parse::<Compare>().unwrap().streams(open).unwrap()
    }

    fn same(how: &str, output: &str, answer: &str) -> bool {
        difference(how, output, answer).is_none()
    }

    #[test]
    fn agrees_with_whole_strings_on_every_short_pair() {
        let codes = (0..=4).flat_map(|length| (0..3usize.pow(length)).map(move |n| (length, n)));
        let letter = |code: usize, at| ['a', ' ', '\n'][code / 3usize.pow(at) % 3];
        let texts: Vec<String> =
            codes.map(|(length, code)| (0..length).map(|at| letter(code, at)).collect()).collect();
        for (a, b) in texts.iter().flat_map(|a| texts.iter().map(move |b| (a, b))) {
            let tokens = a.split_whitespace().eq(b.split_whitespace());
            let lines = a.trim_end_matches('\n') == b.trim_end_matches('\n');
            let exact = a == b || (!b.is_empty() && !b.ends_with('\n') && *a == format!("{b}\n"));
            let found = ["tokens", "lines", "exact"].map(|how| same(how, a, b));
            assert_eq!(found, [tokens, lines, exact], "{a:?} {b:?}");
        }
    }

    #[test]
    fn a_token_may_be_longer_than_a_piece() {
        for length in [PIECE - 1, PIECE, PIECE + 1, 2 * PIECE] {
            let long = "7".repeat(length);
            assert!(same("tokens", &format!(" {long} 1"), &format!("{long}\n1\n")));
            assert!(!same("tokens", &format!("{long} 1"), &format!("{long}1")));
            assert!(!same("tokens", &format!("{long} 1"), &format!("{long} 2")));
            assert!(!same("float", &format!("{long}10000000"), &format!("{long}10000001")));
            let found = difference("tokens", &format!(" {long}1"), &format!("{long}2")).unwrap();
            assert_eq!((found.output, found.answer), (length as u64 + 1, length as u64));
        }
    }

    #[test]
    fn case_counts_unless_ignored() {
        assert!(!same("tokens", "YES", "Yes"));
        assert!(same("ignore-case float 1e-3", "YES 1.0001", "Yes 1"));
    }

    #[test]
    fn either_tolerance_passes_on_both_sides_of_zero() {
        let close =
            [("0.1000009", "0.1"), ("-1000000.5", "-1e6"), ("-0.0", "0"), ("0.500001", "0.5")];
        assert!(close.iter().all(|(output, answer)| same("float 1e-6", output, answer)));
        let far = [("0.100002", "0.1"), ("-5", "-4"), ("1", "-1"), ("-1000002", "-1e6"), ("", "0")];
        assert!(far.iter().all(|(output, answer)| !same("float 1e-6", output, answer)));
    }

    #[test]
    fn nan_and_infinity_match_no_number() {
        for odd in ["NaN", "nan", "inf", "-inf", "infinity", "1e999"] {
            assert!(!same("float 0.5", odd, "1.0") && !same("float 0.5", "1.0", odd), "{odd}");
            assert!(same("float 0.5", &format!(" {odd}"), odd));
        }
        assert!(!same("float", "inf", "-inf"));
    }

    #[test]
    fn a_tolerance_that_accepts_everything_is_refused() {
        assert!("float 1e6".parse::<Compare>().unwrap_err().contains("did you mean 1e-6?"));
        for text in ["1", "float -1e-6", "float NaN", "float inf", "flaot", "exact float"] {
            assert!(text.parse::<Compare>().is_err(), "{text}");
        }
    }
}
