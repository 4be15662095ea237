//! Hunting for an input that the solution gets wrong.

use std::ffi::OsStr;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::base::error::{Context, Result, fail};
use crate::base::terms::Limits;
use crate::base::units::count;
use crate::judging::{
    self, Case, Finished, Mend, NamedFiles, Program, Ruling, Scratch, Trial, capture, file_size,
};

/// How long the search for a smaller input may go on.
const SHRINKING: Duration = Duration::from_secs(5);

/// Where cases come from.
pub struct Sources {
    pub generator: Program,
    /// Absent where nothing needs an answer.
    pub brute: Option<Program>,
    pub files: NamedFiles,
    pub limits: Limits,
}

/// The programs of a hunt.
pub struct Stress {
    pub trial: Trial,
    pub sources: Sources,
    /// Another's solution, which is tried on each input that the user's own passes.
    pub rival: Option<Program>,
    pub threads: usize,
    pub cache: PathBuf,
}

/// The bounds of a hunt.
pub struct Schedule {
    pub first_seed: u64,
    pub rounds: usize,
    pub max_size: usize,
}

/// What a generator is given.
#[derive(Clone, Copy)]
pub struct Draw {
    pub seed: u64,
    pub size: usize,
}

impl std::fmt::Display for Draw {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "seed {}, size {}", self.seed, self.size)
    }
}

/// An input that the solution fails on.
pub struct Counterexample {
    pub draw: Draw,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub ruling: Ruling,
    /// Whether it is the rival that fails on it.
    pub is_the_rivals: bool,
    /// Whether it is one test out of what was drawn.
    pub is_cut: bool,
}

impl Schedule {
    /// Sizes rise to the largest within half of the rounds, and then go round.
    fn draw(&self, round: usize) -> Draw {
        let rising = (self.rounds / 2).clamp(1, self.max_size.saturating_mul(20));
        let size = match round < rising {
            true => 1 + (round as u128 * self.max_size as u128 / rising as u128) as usize,
            false => self.max_size - (round - rising) % self.max_size,
        };
        Draw { seed: self.first_seed.wrapping_add(round as u64), size }
    }
}

impl Stress {
    /// Whether only a crash or a limit can fail a round.
    pub fn checks_nothing(&self) -> bool {
        self.sources.brute.is_none() && self.rival.is_none() && !self.has_jury()
    }

    fn has_jury(&self) -> bool {
        self.trial.checker.is_some() || self.trial.interactor.is_some()
    }

    /// The first failure and the number of its round, counted from 1.
    pub fn hunt(
        &self,
        schedule: &Schedule,
        progress: &mut dyn FnMut(String),
    ) -> Result<Option<(usize, Counterexample)>> {
        let start = Instant::now();
        let mut shown = Duration::ZERO;
        let work = |round, scratch: &_| {
            let draw = schedule.draw(round);
            self.attempt(draw, u64::MAX, scratch).context(draw)
        };
        judging::in_order(schedule.rounds, self.threads, &self.cache, work, |round, finding| {
            if start.elapsed() >= shown {
                shown = start.elapsed() + Duration::from_millis(50);
                let done = round + 1;
                let size = schedule.draw(round).size;
                let rate = done as f64 / start.elapsed().as_secs_f64();
                progress(format!(
                    "round {done} of {}, size {size}, {rate:.0} a second",
                    schedule.rounds
                ));
            }
            finding
                .map_or(ControlFlow::Continue(()), |found| ControlFlow::Break((round + 1, found)))
        })
    }

    /// The shortest failing input among fresh draws no larger than the best so far. Editing the
    /// input itself could break the problem's constraints; the generator keeps them.
    pub fn shrink(
        &self,
        mut best: Counterexample,
        rounds: usize,
        progress: &mut dyn FnMut(String),
    ) -> Result<Counterexample> {
        let start = Instant::now();
        let tries = (2 * rounds).clamp(300, 3000);
        let mut first_seed = best.draw.seed;
        while start.elapsed() < SHRINKING {
            let length = best.input.len();
            let largest = best.draw.size;
            let bound = AtomicU64::new(length as u64);
            let work = |index: usize, scratch: &_| {
                let seed = first_seed.wrapping_add(1 + index as u64);
                let draw = Draw { seed, size: 1 + index.saturating_mul(largest) / tries };
                // A helper's failure on another input must not lose the one in hand.
                Ok(self.attempt(draw, bound.load(Relaxed), scratch).ok().flatten())
            };
            judging::in_order(tries, self.threads, &self.cache, work, |index, finding| {
                if let Some(finding) = finding.filter(|found| found.input.len() < best.input.len())
                {
                    bound.store(finding.input.len() as u64, Relaxed);
                    best = finding;
                }
                if index % 20 == 0 {
                    let size = count(best.input.len() as u64, "byte");
                    progress(format!("looking for an input of under {size}"));
                }
                if start.elapsed() < SHRINKING {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?;
            if best.input.len() == length {
                break;
            }
            first_seed = first_seed.wrapping_add(tries as u64);
        }
        Ok(best)
    }

    /// One round, unless its input has `bound` bytes or more.
    fn attempt(&self, draw: Draw, bound: u64, scratch: &Scratch) -> Result<Option<Counterexample>> {
        let input = self.sources.generate(draw, scratch)?;
        if file_size(&input) >= bound {
            return Ok(None);
        }
        self.attempt_on(draw, &input, scratch)
    }

    /// One round on the file `input`.
    pub fn attempt_on(
        &self,
        draw: Draw,
        input: &Path,
        scratch: &Scratch,
    ) -> Result<Option<Counterexample>> {
        let attempt = |trial: &Trial, answer: Option<PathBuf>, is_the_rivals| {
            let case = Case { name: String::new(), input: input.to_owned(), answer };
            let ruling = trial.judge(&case, scratch)?;
            if !ruling.verdict.is_failure() {
                return Ok(None);
            }
            let input = fs::read(input).at(input)?;
            let answer = case.answer.map(|path| fs::read(&path).at(&path)).transpose()?;
            Ok(Some(Counterexample { draw, input, answer, ruling, is_the_rivals, is_cut: false }))
        };
        let Sources { brute, files, limits, .. } = &self.sources;
        let answer = match brute {
            Some(brute) => Some(solve(brute, input, files, limits, scratch)?),
            // A checker judges only cases that have an answer, even if it ignores that.
            None if self.trial.checker.is_some() && self.rival.is_none() => {
                Some(scratch.create("none")?.0)
            }
            None => None,
        };
        let found = attempt(&self.trial, answer.clone(), false)?;
        let Some(rival) = self.rival.clone().filter(|_| found.is_none()) else { return Ok(found) };
        let answer = match answer {
            None if self.trial.interactor.is_none() => {
                Some(solve(&self.trial.solution, input, files, limits, scratch)?)
            }
            answer => answer,
        };
        attempt(&Trial { solution: rival, ..self.trial.clone() }, answer, true)
    }
}

impl Sources {
    /// The case for `draw`, in files of `scratch` that the next one leaves alone.
    pub fn case(&self, draw: Draw, scratch: &Scratch) -> Result<Case> {
        let name = format!("seed-{}", draw.seed);
        let keep = |made: PathBuf, extension: &str| {
            let path = scratch.path().join(&name).with_extension(extension);
            fs::rename(made, &path).at(&path).map(|()| path)
        };
        let input = keep(self.generate(draw, scratch)?, "in")?;
        let answer = |brute| keep(solve(brute, &input, &self.files, &self.limits, scratch)?, "out");
        let answer = self.brute.as_ref().map(answer).transpose()?;
        Ok(Case { name, input, answer })
    }

    /// The file with the input for `draw`.
    fn generate(&self, draw: Draw, scratch: &Scratch) -> Result<PathBuf> {
        let arguments = [draw.seed.to_string(), draw.size.to_string()];
        let command = self.generator.command_with(&arguments.each_ref().map(OsStr::new));
        let run = capture(command, None, &self.limits, scratch, "generator")?;
        ensure_success("generator", &self.generator, &run, &self.limits)?;
        if file_size(&run.stdout) == 0 {
            scratch.ensure_room()?;
            fail!("the generator printed nothing");
        }
        judging::tidy(&run.stdout, Mend::SAVED, scratch, "generated")
    }
}

/// The file with the answer of `brute` to `input`. Where the problem has named `files`, a brute force
/// may use those or the standard streams.
pub fn solve(
    brute: &Program,
    input: &Path,
    files: &NamedFiles,
    limits: &Limits,
    scratch: &Scratch,
) -> Result<PathBuf> {
    let (run, file) =
        files.capture(brute.command(), input, Some(input), limits, scratch, "brute")?;
    ensure_success("brute force", brute, &run, limits)?;
    Ok(file.filter(|file| file.is_file()).unwrap_or(run.stdout))
}

fn ensure_success(role: &str, program: &Program, run: &Finished, limits: &Limits) -> Result<()> {
    let Some(fault) = run.outcome.fault(limits) else { return Ok(()) };
    let advice = if run.outcome.excess.is_some() { "; it needs a smaller input" } else { "" };
    let log = program.locate(&judging::tail(&run.stderr).at(&run.stderr)?);
    fail!("{}", format!("the {role} failed ({fault}){advice}\n{log}").trim_end())
}
