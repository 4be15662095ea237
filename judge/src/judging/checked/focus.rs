//! Narrowing the evidence of a failure to the test or the query that fails.

use std::fs;
use std::ops::Range;
use std::path::Path;

use super::part::{Part, Trace};
use crate::judging::compare::Difference;
use crate::judging::ruling::{EXPECTED, INPUT, OUTPUT};
use crate::judging::{Case, Excerpt, Mend, Ruling, tidy_bytes};

/// The part of a case on which a run went wrong.
pub struct Focus {
    /// What to call its input, such as `input of test 4 of 7`.
    title: String,
    input: Excerpt,
    /// The numbers of the lines of the output that answer it, unless the fault is outside them.
    answered_on: Option<Range<u64>>,
    /// The bytes of standard error that were written meanwhile.
    pub errors: Range<u64>,
    /// If it is one test of several, an input with that test alone.
    pub alone: Option<Vec<u8>>,
}

impl Focus {
    /// For a run that has left `STEM.out` and `STEM.trace`, and is wrong at `difference`, or else
    /// has died. `None` where the trace tells nothing.
    pub fn find(case: &Case, stem: &Path, difference: Option<&Difference>) -> Option<Focus> {
        let trace = Trace::parse(&fs::read_to_string(stem.with_extension("trace")).ok()?)?;
        let read = |path: &Path| tidy_bytes(&fs::read(path).ok()?, Mend::SAVED).ok();
        let output = fs::read(stem.with_extension("out")).ok()?;
        let answer = case.answer.as_deref().and_then(read).unwrap_or_default();
        let input = read(&case.input)?;
        let lines: Vec<_> = input.split_inclusive(|&byte| byte == b'\n').collect();
        let stated = str::from_utf8(lines.first()?).ok().and_then(|line| line.trim().parse().ok());

        let size = output.len() as u64;
        let (part, count) = match difference {
            Some(difference) => {
                let count = Some(trace.answers(size)).filter(|&count| count > 1)?;
                (trace.part_at(blamed(difference, &output, &answer)), Some(count))
            }
            None => {
                let part = Some(trace.part_at(size)).filter(|part| part.number > 1)?;
                let count = stated.filter(|&count| keeps_pace(&part, count, &output, &answer));
                (part, count)
            }
        };
        let is_test = count.is_some() && count == stated;
        let own_lines = part.lines.start.max(usize::from(is_test))..part.lines.end;
        let own_input = lines.get(own_lines.clone())?;
        let title = match count {
            Some(count) if is_test => format!("input of test {} of {count}", part.number),
            Some(count) => format!("input for answer {} of {count}", part.number),
            None => "input since the last answer".to_owned(),
        };
        let is_inside = difference.is_none_or(|found| part.output.contains(&found.output));
        let line_of = |offset: u64| 1 + line_ends(&output[..offset.min(size) as usize]) as u64;
        let last_line = match part.output.end < size {
            true => line_of(part.output.end - 1),
            // The answer may go on where the output ends.
            false => u64::from(u32::MAX),
        };
        Some(Focus {
            title,
            input: Excerpt::of_lines(own_lines.start as u64 + 1, own_input),
            answered_on: is_inside.then(|| line_of(part.output.start)..last_line + 1),
            errors: part.errors,
            alone: is_test.then(|| [b"1\n", &own_input.concat()[..]].concat()),
        })
    }

    /// Puts this part's input in the place of the whole, in the ruling on another run.
    pub fn add_to(&self, ruling: &mut Ruling) {
        for (title, excerpt) in ruling.evidence.iter_mut().filter(|(title, _)| title == INPUT) {
            title.clone_from(&self.title);
            excerpt.clone_from(&self.input);
        }
    }

    /// Puts this part in the place of the whole case.
    pub fn narrow(&self, ruling: &mut Ruling) {
        let marked_line = |wanted: &str| {
            let found = ruling.evidence.iter().find(|(title, _)| title == wanted);
            found.and_then(|(_, excerpt)| Some(excerpt.mark?.0))
        };
        // The same tokens may stand on other lines in the answer.
        let is_aligned = marked_line(OUTPUT) == marked_line(EXPECTED);
        self.add_to(ruling);
        let Some(lines) = self.answered_on.as_ref().filter(|_| is_aligned) else { return };
        for (_, excerpt) in ruling.evidence.iter_mut().filter(|(_, excerpt)| excerpt.mark.is_some())
        {
            excerpt.lines.retain(|(number, _)| lines.contains(number));
            excerpt.cut_from = None;
        }
    }
}

/// The byte of the output that is to blame. If the first wrong token starts a line but should not,
/// or is missing, the fault is that the line before is too short.
fn blamed(difference: &Difference, output: &[u8], answer: &[u8]) -> u64 {
    let starts_line = |text: &[u8], offset: u64| {
        text.get(..offset as usize).is_some_and(|before| before.ends_with(b"\n"))
    };
    let is_short =
        starts_line(output, difference.output) && !starts_line(answer, difference.answer);
    difference.output - u64::from(is_short)
}

/// Whether a run that died in `part` had printed what the parts before it should, if the answer
/// consists of `count` equal ones.
fn keeps_pace(part: &Part, count: usize, output: &[u8], answer: &[u8]) -> bool {
    let printed = line_ends(&output[..output.len().min(part.output.start as usize)]);
    part.number <= count
        && printed.checked_mul(count) == Some(line_ends(answer) * (part.number - 1))
}

fn line_ends(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}
