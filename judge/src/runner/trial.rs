//! One solution on one case.

use std::path::Path;

use super::excerpt::tail;
use super::interact::interact;
use super::process::{Excess, file_size};
use super::tidy::{Mend, tidy};
use super::{
    Case, Compare, Convention, Helper, Limits, Program, Ruling, Scratch, Verdict, capture,
};
use crate::error::{Context, Result};

/// A solution, and the rules that it is judged by.
#[derive(Clone)]
pub struct Trial {
    pub solution: Program,
    pub limits: Limits,
    /// Whether the limit on output grows by twice the size of each case's answer.
    pub elastic_output: bool,
    /// Used when there is no checker.
    pub compare: Compare,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
}

/// One case, tidied, on its way to a ruling.
struct Hearing<'a> {
    trial: &'a Trial,
    input: &'a Path,
    answer: Option<&'a Path>,
    limits: Limits,
    scratch: &'a Scratch,
}

impl Trial {
    /// What is mended in an input before any program reads it.
    pub fn input_mend(&self) -> Mend {
        Mend { trailing_spaces: self.compare != Compare::Exact, ..Mend::ALL }
    }

    /// Runs the solution on `case`. An error is a fault of the tool or a helper, not a verdict.
    pub fn judge(&self, case: &Case, scratch: &Scratch) -> Result<Ruling> {
        let input = &tidy(&case.input, self.input_mend(), scratch, "input")?;
        let mend = Mend { last_newline: self.compare != Compare::Exact, ..self.input_mend() };
        let answer =
            case.answer.as_ref().map(|path| tidy(path, mend, scratch, "answer")).transpose()?;
        let mut limits = self.limits;
        if self.elastic_output {
            limits.output += 2 * file_size(answer.as_ref().unwrap_or(input));
        }
        let hearing = Hearing { trial: self, input, answer: answer.as_deref(), limits, scratch };
        let mut ruling = match &self.interactor {
            Some(interactor) => hearing.converse(interactor)?,
            None => hearing.run()?,
        };
        ruling.stderr = self.solution.locate(&ruling.stderr);
        if ruling.verdict != Verdict::Accepted {
            ruling.show("input", input)?;
            ruling.evidence.rotate_right(1);
        }
        if ruling.verdict.is_failure()
            && *input != case.input
            && file_size(&tidy(&case.input, Mend::SAVED, scratch, "spaced")?) > file_size(input)
        {
            ruling.hints.push("the input lost its trailing spaces; `compare: exact` keeps them");
        }
        Ok(ruling)
    }
}

impl Hearing<'_> {
    fn run(&self) -> Result<Ruling> {
        let command = self.trial.solution.command();
        let run = capture(command, Some(self.input), &self.limits, self.scratch, "solution")?;
        let mut ruling = Ruling::on(&run.outcome, tail(&run.stderr).at(&run.stderr)?, &self.limits);
        match (ruling.verdict, self.answer, &self.trial.checker) {
            (Verdict::Accepted, Some(answer), Some(checker)) => {
                self.check(checker, &run.stdout, answer, &mut ruling)?;
            }
            (Verdict::Accepted, Some(answer), None) => {
                self.compare(&run.stdout, answer, &mut ruling)?
            }
            (Verdict::Accepted, None, _) => {
                (ruling.verdict, ruling.reason) =
                    (Verdict::Unchecked, "unchecked: no answer".into());
                ruling.show("output", &run.stdout)?;
            }
            _ if file_size(&run.stdout) > 0 => ruling.show("output", &run.stdout)?,
            _ => {}
        }
        Ok(ruling)
    }

    fn compare(&self, output: &Path, answer: &Path, ruling: &mut Ruling) -> Result<()> {
        let compare = self.trial.compare;
        let output = &match compare {
            Compare::Tokens { .. } => output.to_owned(),
            _ => {
                let mend = Mend { trailing_spaces: compare == Compare::Lines, ..Mend::LINE_ENDS };
                tidy(output, mend, self.scratch, "output")?
            }
        };
        let difference = compare.files(output, answer).at(answer)?;
        difference.map_or(Ok(()), |difference| ruling.show_difference(difference, output, answer))
    }

    fn check(
        &self,
        checker: &Helper,
        output: &Path,
        answer: &Path,
        ruling: &mut Ruling,
    ) -> Result<()> {
        let output = &*tidy(output, Mend::LINE_ENDS, self.scratch, "output")?;
        let command = checker.command([self.input, output, answer], self.scratch)?;
        let stdin = (checker.convention == Convention::Kattis).then_some(output);
        let run = capture(command, stdin, &checker.limits, self.scratch, "checker")?;
        if let Some(reason) =
            checker.objection(&run.outcome, &[&run.stdout, &run.stderr], self.scratch)?
        {
            ruling.reject(reason);
            if file_size(answer) > 0 {
                ruling.show("one answer", answer)?;
            }
            ruling.show("output", output)?;
        }
        Ok(())
    }

    fn converse(&self, interactor: &Helper) -> Result<Ruling> {
        let (notes, _) = self.scratch.create("notes")?;
        let (empty, _) = self.scratch.create("empty")?;
        let answer = self.answer.unwrap_or(&empty);
        let command = interactor.command([self.input, &notes, answer], self.scratch)?;
        let solution = (self.trial.solution.command(), &self.limits);
        let talk = interact(solution, (command, interactor), self.scratch)?;
        let mut ruling =
            Ruling::on(&talk.solution, tail(&talk.stderr).at(&talk.stderr)?, &self.limits);
        // Under testlib's convention a checker goes on from what the interactor wrote down.
        let checker =
            self.trial.checker.as_ref().filter(|_| interactor.convention == Convention::Testlib);
        if let Some(reason) = talk.objection {
            ruling.reject(reason);
        } else if let (Verdict::Accepted, Some(checker)) = (ruling.verdict, checker) {
            self.check(checker, &notes, answer, &mut ruling)?;
        } else if talk.solution.excess == Some(Excess::Idle) {
            ruling.hints.push("both sides were waiting; is each line flushed?");
        }
        if ruling.verdict.is_failure() {
            ruling.evidence.insert(0, ("transcript", talk.transcript));
        }
        Ok(ruling)
    }
}
