//! One solution on one case.

use std::path::{Path, PathBuf};

use super::interact::interact;
use super::process::{Excess, file_size};
use super::replay::{dialogue, replay};
use super::ruling::{INPUT, OUTPUT};
use super::tester;
use super::tidy::{Mend, has_trailing_spaces, tidy};
use super::{
    Case, Convention, Finished, Helper, NamedFiles, Program, Ruling, Scratch, Verdict, capture,
};
use crate::base::error::{Context, Result, fail};
use crate::base::terms::{Compare, Limits};

/// Problems take two or three passes; this only ends a validator that never stops asking.
const MOST_PASSES: usize = 100;

/// A solution, and the rules that it is judged by.
#[derive(Clone)]
pub struct Trial {
    pub solution: Program,
    pub files: NamedFiles,
    /// Whether it may use the standard streams in spite of them, as a brute force may.
    pub may_use_streams: bool,
    pub limits: Limits,
    /// Whether the limit on output grows by twice the size of each case's answer.
    pub elastic_output: bool,
    /// Used when there is no checker.
    pub compare: Compare,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    /// Whether the checker needs no answer, and must give a score.
    pub scored: bool,
}

/// One run of the solution. A case has one, unless a Kattis validator asks for more.
struct SolutionRun<'a> {
    trial: &'a Trial,
    input: PathBuf,
    answer: Option<PathBuf>,
    limits: Limits,
    scratch: &'a Scratch,
}

impl Trial {
    /// Runs the solution on `case`. An error is a fault of the tool or a helper, not a verdict.
    pub fn judge(&self, case: &Case, scratch: &Scratch) -> Result<Ruling> {
        if let Some(dialogue) = dialogue(case).filter(|_| self.interactor.is_none()) {
            let mut ruling = replay(self, &case.input, &dialogue, scratch)?;
            ruling.stderr = self.solution.locate(&ruling.stderr);
            return Ok(ruling);
        }
        let input = tidy(&case.input, Mend::SAVED, scratch, "input")?;
        let tidy_answer = |path: &PathBuf| tidy(path, self.answer_mend(), scratch, "answer");
        let answer = case.answer.as_ref().map(tidy_answer).transpose()?;
        let mut limits = self.limits;
        if self.elastic_output {
            limits.output += 2 * file_size(answer.as_ref().unwrap_or(&input));
        }
        let pass = SolutionRun { trial: self, input: input.clone(), answer, limits, scratch };
        let mut ruling = self.all_passes(pass)?;
        ruling.stderr = self.solution.locate(&ruling.stderr);
        if ruling.verdict != Verdict::Accepted {
            ruling.show(INPUT, &input)?;
            ruling.evidence.rotate_right(1);
        }
        if ruling.verdict.is_failure() {
            scratch.ensure_room()?;
            if has_trailing_spaces(&input)? {
                ruling.hints.push("the input has trailing spaces, which the solution was given");
            }
        }
        Ok(ruling)
    }

    fn expects_score(&self, helper: &Helper) -> bool {
        // AtCoder's scorers exit with 0 whatever happens, even on arguments that they refuse.
        self.scored || helper.convention == Convention::AtCoder
    }

    fn answer_mend(&self) -> Mend {
        let is_compared = self.checker.is_none() && self.interactor.is_none();
        Mend {
            trailing_spaces: is_compared && self.compare == Compare::Lines,
            last_newline: self.compare != Compare::Exact,
            ..Mend::SAVED
        }
    }

    /// The ruling on the last pass, with the time and memory of the costliest.
    fn all_passes(&self, mut pass: SolutionRun) -> Result<Ruling> {
        let helpers = || self.interactor.iter().chain(&self.checker);
        helpers().try_for_each(|helper| helper.begin_case(pass.scratch))?;
        let mut ruling = pass.judge()?;
        let Some(validator) = helpers().next() else { return Ok(ruling) };
        for number in 2.. {
            if ruling.verdict != Verdict::Accepted {
                break;
            }
            let Some(input) = validator.next_pass(pass.scratch)? else { break };
            if number > MOST_PASSES {
                fail!("the {} asks for more than {MOST_PASSES} passes", validator.role);
            }
            pass.input = input;
            let earlier = std::mem::replace(&mut ruling, pass.judge()?);
            ruling.cpu = ruling.cpu.max(earlier.cpu);
            ruling.memory = ruling.memory.max(earlier.memory);
            if ruling.verdict.is_failure() {
                ruling.reason = format!("pass {number}: {}", ruling.reason);
                ruling.show("input of this pass", &pass.input)?;
                ruling.evidence.rotate_right(1);
            }
        }
        Ok(ruling)
    }
}

impl SolutionRun<'_> {
    fn judge(&self) -> Result<Ruling> {
        match &self.trial.interactor {
            Some(tester) if tester.convention == Convention::AtCoder => {
                tester::play(tester, &self.trial.solution, &self.input, &self.limits, self.scratch)
            }
            Some(interactor) => self.converse(interactor),
            None => self.run(),
        }
    }

    fn run(&self) -> Result<Ruling> {
        let SolutionRun { trial, input, limits, scratch, .. } = self;
        // A judge with an input file gives nothing on standard input.
        let stdin =
            (trial.files.input.is_none() || trial.may_use_streams).then_some(input.as_path());
        let command = trial.solution.command();
        let (run, file) =
            trial.files.capture(command, input, stdin, limits, scratch, "solution")?;
        let mut ruling = Ruling::on_log(&run.outcome, &run.stderr, limits)?;
        let file = file.filter(|file| !trial.may_use_streams || file.is_file());
        let output = file.as_ref().unwrap_or(&run.stdout);
        match &trial.files.output {
            _ if ruling.verdict.is_failure() => {
                if file_size(output) > 0 {
                    ruling.show(OUTPUT, output)?;
                }
            }
            Some(name) if !output.is_file() => ruling.reject(format!("it wrote no {name}")),
            _ => self.examine(output, &mut ruling)?,
        }
        if ruling.verdict.is_failure() && file.is_some() && file_size(&run.stdout) > 0 {
            ruling.show("standard output, which is not judged", &run.stdout)?;
        }
        if ruling.verdict.is_failure() && stdin.is_none() {
            ruling.hints.push("standard input is empty, since the problem has an `input-file`");
        }
        Ok(ruling)
    }

    /// Rules on the output of a run that ended well.
    fn examine(&self, output: &Path, ruling: &mut Ruling) -> Result<()> {
        match (&self.answer, &self.trial.checker) {
            (Some(answer), None) => self.compare(output, answer, ruling),
            (None, Some(checker)) if !self.trial.expects_score(checker) => {
                self.try_for_score(checker, output, ruling)
            }
            (_, Some(checker)) => self.check(checker, output, ruling),
            (None, None) => {
                if self.trial.scored {
                    ruling.hints.push("a score needs a checker, or the contest's tools in tools/");
                }
                ruling.leave_unchecked(output)
            }
        }
    }

    /// Without an answer, only a score shows that the checker needed none. Whatever else it does,
    /// failing included, may be for want of one.
    fn try_for_score(&self, checker: &Helper, output: &Path, ruling: &mut Ruling) -> Result<()> {
        let checker = &Helper { takes_points: true, ..checker.clone() };
        let (run, _) = self.run_checker(checker, output)?;
        let logs = [&*run.stdout, &*run.stderr];
        if matches!(checker.objection(&run.outcome, &logs, self.scratch), Ok(None)) {
            ruling.score = checker.score(&logs, self.scratch);
        }
        if ruling.score.is_some() {
            return Ok(());
        }
        ruling.hints.push("if the checker needs no answer, add `//! score: high` or `low`");
        ruling.leave_unchecked(output)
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
        match compare.files(output, answer).at(answer)? {
            Some(difference) => ruling.show_difference(compare, difference, output, answer),
            None => Ok(()),
        }
    }

    /// Helpers get an empty file where the case has no answer.
    fn answer_or_empty(&self) -> Result<PathBuf> {
        self.answer.clone().map_or_else(|| Ok(self.scratch.create("empty")?.0), Ok)
    }

    /// The checker's run, and the output as it got it.
    fn run_checker(&self, checker: &Helper, output: &Path) -> Result<(Finished, PathBuf)> {
        let output = tidy(output, Mend::LINE_ENDS, self.scratch, "output")?;
        let answer = self.answer_or_empty()?;
        let command = checker.command([&self.input, &output, &answer], self.scratch);
        let stdin = (checker.convention == Convention::Kattis).then_some(&*output);
        Ok((capture(command, stdin, &checker.limits, self.scratch, "checker")?, output))
    }

    fn check(&self, checker: &Helper, output: &Path, ruling: &mut Ruling) -> Result<()> {
        let (run, output) = self.run_checker(checker, output)?;
        let logs = [&*run.stdout, &*run.stderr];
        let Some(reason) = checker.objection(&run.outcome, &logs, self.scratch)? else {
            return self.take_score(checker, &logs, ruling);
        };
        ruling.reject(reason);
        if let Some(answer) = self.answer.as_ref().filter(|answer| file_size(answer) > 0) {
            ruling.show("one answer", answer)?;
        }
        ruling.show(OUTPUT, &output)
    }

    /// Notes the score, if any, of a `helper` that has accepted.
    fn take_score(&self, helper: &Helper, logs: &[&Path], ruling: &mut Ruling) -> Result<()> {
        ruling.score = helper.score(logs, self.scratch);
        let is_due = self.trial.expects_score(helper);
        if is_due && ruling.score.is_none() && !helper.wants_next_pass(self.scratch) {
            self.scratch.ensure_room()?;
            let advice = match helper.convention {
                Convention::Testlib => "; if it takes only INPUT OUTPUT, put `atcoder` before it",
                _ => "",
            };
            let message = helper.message(logs, self.scratch);
            let text = format!("the {} gave no `Score = N`{advice}\n{message}", helper.role);
            fail!("{}", text.trim_end());
        }
        Ok(())
    }

    fn converse(&self, interactor: &Helper) -> Result<Ruling> {
        let (notes, _) = self.scratch.create("notes")?;
        let answer = self.answer_or_empty()?;
        let command = interactor.command([&self.input, &notes, &answer], self.scratch);
        let solution = (self.trial.solution.command(), &self.limits);
        let talk = interact(solution, (command, interactor), self.scratch)?;
        let mut ruling = Ruling::on_log(&talk.solution, &talk.stderr, &self.limits)?;
        // A checker goes on from what the interactor wrote down, for which Kattis has no file.
        let checker =
            self.trial.checker.as_ref().filter(|_| interactor.convention != Convention::Kattis);
        match (talk.objection, ruling.verdict, checker) {
            (Some(reason), ..) => ruling.reject(reason),
            (None, Verdict::Accepted, Some(checker)) => self.check(checker, &notes, &mut ruling)?,
            (None, Verdict::Accepted, None) => {
                self.take_score(interactor, &[&talk.interactor_log], &mut ruling)?;
            }
            _ if talk.solution.excess == Some(Excess::Idle) => {
                ruling.hints.push("both sides were waiting; is each line flushed?");
            }
            _ => {}
        }
        ruling.evidence.insert(0, ("transcript".into(), talk.transcript));
        Ok(ruling)
    }
}
