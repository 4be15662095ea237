//! Setting up a hunt for a failing input, and making the most of what it finds.

use std::fs;
use std::time::Duration;

use super::examiner::Examiner;
use super::{Event, Log, Options, Subject, cases, cores, helpers, solution};
use crate::base::error::{Context, Error, Result, Shown, fail};
use crate::base::terms::Limits;
use crate::bundler::{Problem, Project};
use crate::judging::stress::{Counterexample, Sources, Stress, solve};
use crate::judging::{BuildError, Case, Cases, Program, Scratch, Trial, Verdict, file_size};

/// A brute force is tried on samples up to this size, and until one takes this long.
const SAMPLE_BYTES: u64 = 16 << 10;
const SAMPLE_TIME: Duration = Duration::from_secs(1);

/// The generator, and the brute force if `with_answers` and the problem has one.
pub fn sources(subject: &Subject, with_answers: bool, log: &Log) -> Result<Sources> {
    let name = subject.name;
    let stated = subject.facts.generator.as_deref();
    let Some(generator) = helpers::find(subject, "generator", stated, log)? else {
        fail!(
            "{name} has no generator; `cargo judge new {name} --stress` starts one, or pass --generator"
        );
    };
    let brute = if with_answers { brute(subject, log)? } else { None };
    let limits = Limits { measured: false, ..subject.facts.helper_limits() };
    Ok(Sources { generator, brute, files: subject.named_files(), limits })
}

/// Builds every program of a hunt. `rival` names another's solution, to be held against this one.
pub fn prepare(subject: &Subject, rival: Option<&str>, log: &Log) -> Result<Stress, BuildError> {
    let sources = sources(subject, true, log)?;
    let mut trial = super::trial(subject, solution::build(subject, log)?.program?, None, log)?;
    let rival = rival.map(|line| helpers::rival(subject, line, log)).transpose()?;
    let has_jury = trial.checker.is_some() || trial.interactor.is_some();
    if sources.brute.is_none() && rival.is_some() {
        vouch_for(subject, subject.name, trial.clone(), log)?;
    } else if sources.brute.is_none() && !has_jury && subject.facts.brute.is_none() {
        return Err(no_brute_force(subject.name).into());
    }
    trial.checker.iter_mut().for_each(|checker| checker.limits = sources.limits);
    let threads = subject.options.jobs.unwrap_or(cores().min(8));
    Ok(Stress { trial, sources, rival, threads, cache: subject.cache() })
}

fn no_brute_force(name: &str) -> Error {
    Error(format!(
        "{name} has no brute force; `cargo judge new {name} --stress` starts one, or pass --brute. \
         `--brute none` looks only for crashes, and `--size N` tries one large input"
    ))
}

/// The brute force, once it has passed the samples.
fn brute(subject: &Subject, log: &Log) -> Result<Option<Program>> {
    let Some(brute) = helpers::find(subject, "brute", subject.facts.brute.as_deref(), log)? else {
        return Ok(None);
    };
    let trial = super::trial(subject, brute.clone(), None, log)?;
    vouch_for(subject, "the brute force", Trial { may_use_streams: true, ..trial }, log)?;
    Ok(Some(brute))
}

/// Fails if the program of `trial`, whose answers are to be believed, gets a sample wrong.
fn vouch_for(subject: &Subject, who: &str, trial: Trial, log: &Log) -> Result<()> {
    if trial.interactor.is_some() || trial.scored {
        return Ok(());
    }
    let limits = Limits { time: SAMPLE_TIME, ..subject.facts.helper_limits() };
    let trial = Trial { limits, ..trial };
    let scratch = Scratch::new(&subject.cache())?;
    let mut samples = Cases::find(&cases::folder(subject)?)?.cases;
    samples.retain(|case| case.answer.is_some() && file_size(&case.input) <= SAMPLE_BYTES);
    samples.sort_by_key(|case| file_size(&case.input));
    for case in &samples {
        let ruling = trial.judge(case, &scratch).context(format_args!("case {}", case.name))?;
        match ruling.verdict {
            Verdict::Accepted => {}
            Verdict::WrongAnswer => {
                log.tell(Event::Judged { case, ruling: &ruling, width: 0 });
                log.tell(Event::Explained(&ruling));
                fail!("{who} is wrong on {}; mend it, or that case's answer", Shown(&case.input));
            }
            // A sample may well be beyond what it is written for.
            Verdict::RuntimeError => {
                log.warn(format!("{who} fails on case {}: {}", case.name, ruling.reason))
            }
            _ => break,
        }
    }
    Ok(())
}

/// What the brute force of `problem` answers to `input`, if it has one.
pub fn brute_answer(
    project: &Project,
    problem: &Problem,
    input: &[u8],
    log: &Log,
) -> Result<Option<Vec<u8>>> {
    let options = Options::default();
    let subject = Subject::open(Some((project, problem)), &options, log)?;
    let Some(brute) = brute(&subject, log)? else { return Ok(None) };
    let scratch = Scratch::new(&subject.cache())?;
    let case = stored(input, None, &scratch)?;
    let limits = subject.facts.helper_limits();
    let answer = solve(&brute, &case.input, &subject.named_files(), &limits, &scratch)?;
    fs::read(&answer).at(&answer).map(Some)
}

/// `found` with its cause; and cut down to one test, if it has several and that one fails alone.
pub fn examine(
    subject: &Subject,
    stress: &Stress,
    mut found: Counterexample,
    log: &Log,
) -> Result<Counterexample> {
    if found.is_the_rivals {
        return Ok(found);
    }
    log.progress("looking for the cause".into());
    let Ok(Some(mut examiner)) = Examiner::new(subject, None, log) else { return Ok(found) };
    let scratch = Scratch::new(&subject.cache())?;
    let case = stored(&found.input, found.answer.as_deref(), &scratch)?;
    let diagnosis = examiner.diagnose(&case, &found.ruling);
    if let Some(alone) = diagnosis.as_ref().and_then(|diagnosis| diagnosis.test_alone()) {
        let input = stored(alone, None, &scratch)?.input;
        // It is no valid input if the brute force chokes on it.
        let cut = stress.attempt_on(found.draw, &input, &scratch).ok().flatten();
        let is_alike =
            |cut: &Counterexample| !cut.is_the_rivals && cut.ruling.verdict == found.ruling.verdict;
        if let Some(cut) = cut.filter(is_alike) {
            found = Counterexample { is_cut: true, ..cut };
        }
    }
    let case = stored(&found.input, found.answer.as_deref(), &scratch)?;
    examiner.explain(&case, &mut found.ruling);
    Ok(found)
}

/// A case in `scratch`, in place of the last.
fn stored(input: &[u8], answer: Option<&[u8]>, scratch: &Scratch) -> Result<Case> {
    let store = |name: &str, bytes: &[u8]| {
        let path = scratch.path().join(name);
        fs::write(&path, bytes).at(&path).map(|()| path)
    };
    let answer = answer.map(|bytes| store("case.ans", bytes)).transpose()?;
    Ok(Case { name: String::new(), input: store("case.in", input)?, answer })
}
