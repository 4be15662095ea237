//! The runs of a scored problem, which are kept beside its samples.
//!
//! ```text
//! .runs/7.tsv            a run: lines `# key value`, then a line for each case as it ends
//! .runs/sources/HASH.rs  each text that a run was made from
//! .runs/best.tsv         each case's extreme scores
//! ```

mod bests;
mod review;
mod run;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

pub use bests::{Bests, rescue_earlier_bests};
pub use review::{Comparison, Review};
pub use run::{CaseResult, Run};

use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files;
use crate::project::init::fingerprint;

/// The runs of one problem and of its other solutions.
pub struct History {
    folder: PathBuf,
}

/// The file of a run under way.
pub struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// Keeps `result` at once, so that an interruption loses no case that has ended.
    pub fn add(&self, result: &CaseResult) -> Result<()> {
        (&self.file).write_all(result.line().as_bytes()).at(&self.path)
    }
}

impl History {
    /// That of the problem with this folder of `samples`.
    pub fn of(samples: &Path) -> History {
        History { folder: samples.join(".runs") }
    }

    /// Whether the problem has ever had a score.
    pub fn has_scores(&self) -> Result<bool> {
        Ok(self.folder.is_dir() && !Bests::of(self)?.is_empty())
    }

    /// The numbers of the runs, oldest first.
    pub fn numbers(&self) -> Vec<u32> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let number =
            |entry: fs::DirEntry| entry.file_name().to_str()?.strip_suffix(".tsv")?.parse().ok();
        let mut numbers: Vec<_> = entries.filter_map(number).collect();
        numbers.sort();
        numbers
    }

    fn path(&self, number: u32) -> PathBuf {
        self.folder.join(format!("{number}.tsv"))
    }

    pub fn read(&self, number: u32) -> Result<Run> {
        let path = self.path(number);
        match files::read_if_present(&path)? {
            Some(text) => Run::parse(number, &text)
                .map_err(|line| format!("line {line} is no part of a run"))
                .at(&path),
            None => fail!("there is no run {number} in {}", Shown(&self.folder)),
        }
    }

    /// Gives `run` the next number, which no run beside it can take, and starts its file.
    pub fn begin(&self, run: &mut Run) -> Result<Journal> {
        run.number = self.numbers().last().map_or(1, |last| last + 1);
        while !files::create(&self.path(run.number), run.heading().as_bytes())? {
            run.number += 1;
        }
        let path = self.path(run.number);
        let file = File::options().append(true).open(&path).at(&path)?;
        Ok(Journal { path, file })
    }

    /// Keeps a source, and gives the name to ask for it by.
    pub fn keep(&self, text: &[u8]) -> Result<String> {
        let name = format!("{:016x}", fingerprint(text));
        files::create(&self.source(&name), text).map(|_| name)
    }

    /// The file of the source that was kept as `name`.
    pub fn source(&self, name: &str) -> PathBuf {
        self.folder.join("sources").join(format!("{name}.rs"))
    }

    /// `run` beside the one of the few runs before it that has scores on most of its cases; of
    /// several such, the latest. A look at one case thus hides no whole run.
    pub fn compare_with_previous(&self, run: &Run) -> Result<Option<Comparison>> {
        const SEARCHED: usize = 20;
        let scored = run.results.iter().filter_map(CaseResult::counted).count();
        let shared = |one: &Option<Comparison>| one.as_ref().map_or(0, |one| one.changes.len());
        let earlier = self.numbers().into_iter().rev().filter(|&number| number < run.number);
        let mut best = None;
        for number in earlier.take(SEARCHED) {
            let comparison = Comparison::of(&self.read(number)?, run);
            if shared(&comparison) > shared(&best) {
                best = comparison;
            }
            if shared(&best) == scored {
                break;
            }
        }
        Ok(best)
    }
}
