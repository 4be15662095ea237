//! The part of an input that a piece of the output answers.
//!
//! A checked build notes how much it had printed before it took each line of its input. Where that
//! has grown, one part ends and the next begins. If the first line is the number of parts, they are
//! tests; otherwise they are queries, or the like.

use std::ops::Range;

/// How many bytes had gone to standard output and to standard error before a line was read.
#[derive(Clone, Copy)]
struct Note {
    output: u64,
    errors: u64,
}

/// What a run has read and printed.
pub struct Trace {
    /// For each line that was read.
    notes: Vec<Note>,
    /// The line on which each part begins.
    starts: Vec<usize>,
}

/// Some lines of the input, and what was printed from reading them to reading on.
#[derive(Debug, PartialEq)]
pub struct Part {
    /// Counted from one.
    pub number: usize,
    /// Counted from zero.
    pub lines: Range<usize>,
    pub output: Range<u64>,
    pub errors: Range<u64>,
}

impl Trace {
    /// `text` has the two lengths for each line.
    pub fn parse(text: &str) -> Option<Trace> {
        let note = |line: &str| {
            let (output, errors) = line.split_once(' ')?;
            Some(Note { output: output.parse().ok()?, errors: errors.parse().ok()? })
        };
        let notes: Vec<_> = text.lines().map(note).collect::<Option<_>>()?;
        // What follows the first line alone, such as `Case #1:`, answers nothing.
        let later = (2..notes.len()).filter(|&line| notes[line].output > notes[line - 1].output);
        Some(Trace { starts: [0].into_iter().chain(later).collect(), notes })
    }

    /// How many parts have printed something, in a run that printed `size` bytes.
    pub fn answers(&self, size: u64) -> usize {
        self.starts.iter().filter(|&&line| line == 0 || self.notes[line].output < size).count()
    }

    /// The part that printed the byte at `offset`; for the end of the output, the last.
    pub fn part_at(&self, offset: u64) -> Part {
        let number =
            1 + self.starts[1..].partition_point(|&line| self.notes[line].output <= offset);
        let first = self.starts[number - 1];
        let next = self.starts.get(number).copied();
        let start = if first == 0 { Note { output: 0, errors: 0 } } else { self.notes[first] };
        let end = next.map_or(Note { output: u64::MAX, errors: u64::MAX }, |line| self.notes[line]);
        Part {
            number,
            lines: first..next.unwrap_or(self.notes.len()),
            output: start.output..end.output,
            errors: start.errors..end.errors,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_runs_from_one_answer_to_the_next() {
        // A count, three tests of two lines, and a blank line that is read after the last answer.
        let trace = Trace::parse("0 0\n0 0\n0 0\n2 5\n2 5\n6 9\n6 9\n8 9\n").unwrap();
        assert_eq!(trace.answers(8), 3);
        assert_eq!(trace.part_at(1), Part { number: 1, lines: 0..3, output: 0..2, errors: 0..5 });
        for offset in 2..6 {
            let second = Part { number: 2, lines: 3..5, output: 2..6, errors: 5..9 };
            assert_eq!(trace.part_at(offset), second);
        }
        assert_eq!(Trace::parse("0 0\n0 0\n0 0\n").unwrap().answers(8), 1);
    }
}
