//! Counting the lines in which an output differs from its answer, in bounded memory.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use super::compare::{TokenPair, is_space};
use super::cursor::{Cursor, PIECE};
use crate::base::terms::Compare;
use crate::base::units::{count, grouped};

/// How far two files are apart, when each line is held against the line of the same number.
#[derive(Debug, Default, PartialEq)]
pub struct LineCount {
    differing: u64,
    in_output: u64,
    in_answer: u64,
}

impl LineCount {
    pub fn of(compare: Compare, output: &Path, answer: &Path) -> io::Result<LineCount> {
        count_lines(compare, Cursor::new(File::open(output)?), Cursor::new(File::open(answer)?))
    }
}

impl fmt::Display for LineCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let all = count(self.in_output.max(self.in_answer), "line");
        let verb = if self.differing == 1 { "differs" } else { "differ" };
        write!(f, "{} of {all} {verb}", grouped(self.differing))?;
        if self.in_output != self.in_answer {
            let shorter = if self.in_output < self.in_answer { "output" } else { "answer" };
            write!(f, " (the {shorter} has {})", grouped(self.in_output.min(self.in_answer)))?;
        }
        Ok(())
    }
}

fn count_lines<R: Read>(
    compare: Compare,
    mut output: Cursor<R>,
    mut answer: Cursor<R>,
) -> io::Result<LineCount> {
    let mut lines = LineCount::default();
    let mut pieces = TokenPair::default();
    loop {
        let shared = skip_shared_lines(&mut output, &mut answer)?;
        let output_goes_on = !output.ended()?;
        let answer_goes_on = !answer.ended()?;
        lines.in_output += shared + u64::from(output_goes_on);
        lines.in_answer += shared + u64::from(answer_goes_on);
        let differs = match compare {
            _ if !output_goes_on && !answer_goes_on => return Ok(lines),
            Compare::Exact if output_goes_on != answer_goes_on => true,
            Compare::Exact | Compare::Lines => bytes_differ(&mut pieces, &mut output, &mut answer)?,
            Compare::Tokens { .. } => {
                let is_gap = |byte| byte != b'\n' && is_space(byte);
                pieces.tokens(compare, &mut output, &mut answer, is_gap)?.is_some()
            }
        };
        lines.differing += u64::from(differs);
        output.skip_line()?;
        answer.skip_line()?;
    }
}

/// Passes some of the next lines that are the same in both, and counts them. Most lines are.
fn skip_shared_lines<R: Read>(a: &mut Cursor<R>, b: &mut Cursor<R>) -> io::Result<u64> {
    let (left, right) = (a.buffer()?, b.buffer()?);
    let mut lines = 0;
    let mut shared = 0;
    loop {
        let end = shared + (&left[shared..]).skip_until(b'\n')?;
        let line = &left[shared..end];
        if line.last() != Some(&b'\n') || right.get(shared..end) != Some(line) {
            a.advance(shared);
            b.advance(shared);
            return Ok(lines);
        }
        lines += 1;
        shared = end;
    }
}

/// Compares bytes up to the end of the line.
fn bytes_differ<R: Read>(
    TokenPair { found, wanted }: &mut TokenPair,
    output: &mut Cursor<R>,
    answer: &mut Cursor<R>,
) -> io::Result<bool> {
    loop {
        output.piece(found, |byte| byte == b'\n')?;
        answer.piece(wanted, |byte| byte == b'\n')?;
        if found != wanted || found.len() < PIECE {
            return Ok(found != wanted);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Against a version on whole strings.
    fn assert_counts(a: &str, b: &str) {
        let [in_output, in_answer] = [a, b].map(|text| text.lines().count() as u64);
        let mut wanted = [0; 3];
        for number in 0..in_output.max(in_answer) {
            let [a, b] = [a, b].map(|text| text.lines().nth(number as usize));
            let [a_or_empty, b_or_empty] = [a, b].map(Option::unwrap_or_default);
            wanted[0] += u64::from(a_or_empty.split_whitespace().ne(b_or_empty.split_whitespace()));
            wanted[1] += u64::from(a_or_empty != b_or_empty);
            wanted[2] += u64::from(a != b);
        }
        let ways = [Compare::default(), Compare::Lines, Compare::Exact];
        for (compare, differing) in ways.into_iter().zip(wanted) {
            // Each text comes in two reads, so that the edge of a buffer falls inside it.
            let [output, answer] = [(a, 2), (b, 3)].map(|(text, part)| {
                let (head, tail) = text.as_bytes().split_at(text.len() / part);
                Cursor::new(head.chain(tail))
            });
            let found = count_lines(compare, output, answer).unwrap();
            assert_eq!(found, LineCount { differing, in_output, in_answer }, "{a:?} {b:?}");
        }
    }

    #[test]
    fn agrees_with_whole_strings_on_every_short_pair() {
        let codes = (0..=4).flat_map(|length| (0..3usize.pow(length)).map(move |n| (length, n)));
        let letter = |code: usize, at| ['a', ' ', '\n'][code / 3usize.pow(at) % 3];
        let texts: Vec<String> =
            codes.map(|(length, code)| (0..length).map(|at| letter(code, at)).collect()).collect();
        for a in &texts {
            texts.iter().for_each(|b| assert_counts(a, b));
        }
    }

    #[test]
    fn a_line_may_be_longer_than_a_piece() {
        for length in [PIECE - 1, PIECE, PIECE + 1, 2 * PIECE] {
            let long = "7".repeat(length);
            assert_counts(&format!("{long}1\n{long}\n1"), &format!("{long}2\n{long}\n1"));
        }
    }
}
