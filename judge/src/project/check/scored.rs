//! Testing a problem that has scores: every case is a result of a run, which is kept.
//!
//! A solution that reads the clock searches for as long as it may, so it is held to real time, has
//! a core to itself, and has no score that counts where the machine denied it one.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

use super::examiner::Examiner;
use super::parameters::{self, Parameter};
use super::{Event, Log, Subject, Summary, cases, cores, solution};
use crate::base::cache::hash;
use crate::base::error::{Context, Result};
use crate::base::{files, os};
use crate::judging::{self, Case, Cases, Convention, Ruling, Scratch, Verdict};
use crate::project::init::fingerprint;
use crate::project::runs::{Bests, CaseResult, Comparison, History, Review, Run};

/// A longer run lists only its first failures, and no other case.
const LISTED: usize = 20;
/// How many failures, or cases without a score, are shown in full.
const EXPLAINED: usize = 2;

/// How a program may learn the time.
const CLOCKS: [&str; 5] =
    ["Instant::now", "SystemTime::now", "_rdtsc", "clock_gettime", "gettimeofday"];

/// What a scored test comes to.
pub struct Scores {
    pub review: Review,
    pub new_bests: usize,
    pub comparison: Option<Comparison>,
    /// The folder of the cases' outputs.
    pub outputs: PathBuf,
    pub parameters: Vec<Parameter>,
}

/// Whether the problem is known to have scores before any case has run.
pub fn is_expected(subject: &Subject, found: &Cases) -> Result<bool> {
    let facts = &subject.facts;
    let mut juries = facts.checker.iter().chain(&facts.interactor);
    Ok(facts.lower_is_better.is_some()
        || subject.tools.is_some()
        || found.heuristic
        || juries.any(|stated| Convention::split(stated).0 == Convention::AtCoder)
        || subject.options.wants_run
        || history(subject)?.has_scores()?)
}

fn history(subject: &Subject) -> Result<History> {
    Ok(History::of(&match subject.samples() {
        Some(samples) => samples,
        None => subject.cache().join("goishi-runs").join(hash(cases::folder(subject)?)),
    }))
}

/// Where the outputs of the run `number` of the problem `name` are kept.
pub fn outputs(target_dir: &Path, name: &str, number: u32) -> PathBuf {
    target_dir.join("runs").join(name).join(number.to_string())
}

/// The files of `folder` with a case's output and its standard error.
pub fn output_files(folder: &Path, case: &str) -> [PathBuf; 2] {
    let name = case.replace(['/', '\\', ':'], "_");
    ["txt", "err"].map(|extension| folder.join(format!("{name}.{extension}")))
}

/// Builds the solution, runs `cases` of those `found`, and keeps the run.
pub fn check(subject: &Subject, found: &Cases, cases: &[&Case], log: &Log) -> Result<Summary> {
    let solution = solution::build(subject, log)?;
    let Some(mut program) = log.unless_rejected(solution.program)? else {
        return Ok(Summary { rejected: true, ..Summary::default() });
    };
    let bundle = solution.text.as_deref();
    let declared = bundle.map(parameters::declared);
    for setting in &subject.options.parameters {
        let (name, value) = parameters::variable(setting, declared.as_deref())?;
        program.set_variable(&name, value.as_ref());
    }
    let mut trial = super::trial(subject, program, found.checker.clone(), log)?;
    trial.scored |= found.heuristic;
    if let Some(checker) = &mut trial.checker {
        checker.takes_points |= found.heuristic;
        checker.limits.measured = false;
    }
    let reads_clock = bundle.is_none_or(|text| CLOCKS.iter().any(|clock| text.contains(clock)));
    let jobs = jobs(subject, reads_clock, log);

    let history = history(subject)?;
    let mut bests = Bests::of(&history)?;
    if subject.options.forgets_best {
        bests.forget();
        bests.save()?;
    }
    let mut run = describe(subject, cases.len(), bundle, &history)?;
    let journal = history.begin(&mut run)?;
    let outputs = match subject.problem() {
        Ok((project, _)) => outputs(&project.target_dir, subject.name, run.number),
        Err(_) => outputs(
            &subject.cache().join("goishi-runs"),
            &hash(cases::folder(subject)?),
            run.number,
        ),
    };
    fs::remove_dir_all(&outputs).ok();
    fs::create_dir_all(&outputs).at(&outputs)?;

    let judge = |index: usize, scratch: &Scratch| {
        let case = cases[index];
        let mut ruling = trial.judge(case, scratch).context(format_args!("case {}", case.name))?;
        let is_timed = reads_clock && (trial.scored || ruling.score.is_some());
        let is_starved = is_timed && ruling.hold_to_real_time(trial.limits.time);
        let result = result(case, &ruling, is_starved)?;
        keep_outputs(scratch, &outputs, case)?;
        journal.add(&result).map(|()| (ruling, result))
    };
    let mut summary = Summary { left_out: found.cases.len() - cases.len(), ..Summary::default() };
    let mut troubles = Vec::new();
    let mut new_bests = 0;
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let start = Instant::now();
    log.progress(format!("running {} cases", cases.len()));
    judging::in_order(cases.len(), jobs, &subject.cache(), judge, |index, (ruling, result)| {
        let case = cases[index];
        bests.adopt_earlier(case, &result);
        let best = bests.best(&result, run.lower_is_better);
        bests.enter(&result);
        let is_new_best = best.is_some() && bests.best(&result, run.lower_is_better) != best;
        new_bests += usize::from(is_new_best);
        *summary.verdicts.entry(ruling.verdict).or_default() += 1;
        let is_trouble = ruling.verdict != Verdict::Accepted && troubles.len() < LISTED / 2;
        if cases.len() <= LISTED || is_trouble {
            let standing = Standing { best, is_new_best, is_starved: result.is_starved };
            log.tell(Event::Scored { case, ruling: &ruling, standing, width });
        }
        if is_trouble {
            troubles.push((case, ruling));
        } else if subject.options.verbose && cases.len() <= LISTED {
            log.tell(Event::Explained(&ruling));
        }
        run.results.push(result);
        let left = start.elapsed().mul_f64((cases.len() - index - 1) as f64 / (index + 1) as f64);
        log.progress(format!("{} of {} cases, {} s left", index + 1, cases.len(), left.as_secs()));
        ControlFlow::<()>::Continue(())
    })?;
    bests.save()?;

    // Only now, since the checked build would take a core from the cases.
    troubles.truncate(EXPLAINED);
    let wants_cause = troubles.iter().any(|(_, ruling)| ruling.verdict.is_failure());
    let examiner = wants_cause.then(|| Examiner::new(subject, found.checker.clone(), log).ok());
    let mut examiner = examiner.flatten().flatten();
    for (case, mut ruling) in troubles {
        examiner.iter_mut().for_each(|examiner| examiner.explain(case, &mut ruling));
        log.tell(Event::Recalled(case, &ruling));
    }
    summary.scores = Some(Scores {
        comparison: history.compare_with_previous(&run)?,
        review: Review::of(run, &bests),
        new_bests,
        outputs,
        parameters: declared.unwrap_or_default(),
    });
    summary.submission = solution.submission.filter(|filed| solution::is_still_filed(filed, log));
    Ok(summary)
}

/// A score beside the best before it.
#[derive(Clone, Copy)]
pub struct Standing {
    pub best: Option<judging::Score>,
    pub is_new_best: bool,
    pub is_starved: bool,
}

/// How many cases to run at a time.
fn jobs(subject: &Subject, reads_clock: bool, log: &Log) -> usize {
    let Some(asked) = subject.options.jobs else {
        return if reads_clock { cores().div_ceil(os::threads_of_a_core()) } else { cores() };
    };
    if reads_clock && asked > cores() {
        log.warn(format!(
            "{} cases run at a time: a solution that reads the clock needs a core",
            cores()
        ));
        return cores();
    }
    asked
}

/// A run of `planned` cases that has no results yet. Its sources are kept in `history`.
fn describe(
    subject: &Subject,
    planned: usize,
    bundle: Option<&str>,
    history: &History,
) -> Result<Run> {
    let own = subject.recipe().ok().filter(|_| bundle.is_some());
    Ok(Run {
        started: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
        solution: subject.name.to_owned(),
        comment: subject.options.comment.clone(),
        parameters: subject.options.parameters.clone(),
        lower_is_better: subject.facts.lower_is_better == Some(true),
        planned,
        source: own.map(|recipe| history.keep(recipe.source())).transpose()?,
        bundle: bundle.map(|text| history.keep(text.as_bytes())).transpose()?,
        ..Run::default()
    })
}

fn result(case: &Case, ruling: &Ruling, is_starved: bool) -> Result<CaseResult> {
    /// Enough for a line of sizes, and not for a row of data.
    const OPENING: usize = 8;
    let input = fs::read(&case.input).at(&case.input)?;
    let first_line =
        String::from_utf8_lossy(input.split(|&byte| byte == b'\n').next().unwrap_or_default());
    let words = first_line.trim_start_matches('\u{feff}').split_whitespace().take(OPENING);
    let numbers: Vec<_> = words.take_while(|word| word.parse().is_ok_and(f64::is_finite)).collect();
    Ok(CaseResult {
        name: case.name.clone(),
        input: fingerprint(&input),
        opening: numbers.join(" "),
        verdict: ruling.verdict,
        score: ruling.score,
        is_starved,
        time: ruling.cpu,
    })
}

fn keep_outputs(scratch: &Scratch, outputs: &Path, case: &Case) -> Result<()> {
    for (name, kept) in
        ["solution.out", "solution.err"].into_iter().zip(output_files(outputs, &case.name))
    {
        // A solution that talks with an interactor has no file of output.
        match fs::rename(scratch.path().join(name), &kept) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                files::replace(&kept, b"")?
            }
            moved => moved.at(&kept)?,
        }
    }
    Ok(())
}
