//! Each case's best score.
//!
//! The file holds both extremes, since `score: low` is often stated only after the first runs. It
//! also tells how much of each run's file it has taken in, so it catches up with a run that was
//! interrupted or went on beside another, and needs no lock.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::{CaseResult, History};
use crate::base::cache::{Cache, hash, stamp_of_file};
use crate::base::error::{Context, Result};
use crate::base::files;
use crate::bundler::Project;
use crate::judging::{Case, Score, file_size};
use crate::project::archive;
use crate::project::layout::samples_folder;

/// The lowest and highest score of each case.
pub struct Bests {
    path: PathBuf,
    extremes: BTreeMap<String, (Score, Score)>,
    /// How many bytes of each run's file are in them.
    taken: BTreeMap<u32, u64>,
}

impl Bests {
    /// Those of all the runs of `history`.
    pub fn of(history: &History) -> Result<Bests> {
        let path = history.folder.join("best.tsv");
        let text = files::read_if_present(&path)?.unwrap_or_default();
        let mut bests = Bests { path, extremes: BTreeMap::new(), taken: BTreeMap::new() };
        // What a damaged line held, the runs hold too.
        let damaged = text.lines().filter(|line| bests.read(line).is_none()).count();
        if damaged > 0 {
            bests.taken.clear();
        }
        for number in history.numbers() {
            let size = file_size(&history.path(number));
            if bests.taken.insert(number, size) != Some(size) {
                history.read(number)?.results.iter().for_each(|result| bests.enter(result));
            }
        }
        Ok(bests)
    }

    fn read(&mut self, line: &str) -> Option<()> {
        match line.split('\t').collect::<Vec<_>>()[..] {
            [run, size] => drop(self.taken.insert(run.parse().ok()?, size.parse().ok()?)),
            [key, low, high] => self.widen(key.into(), (low.parse().ok()?, high.parse().ok()?)),
            _ => return None,
        }
        Some(())
    }

    pub fn save(&self) -> Result<()> {
        let runs = self.taken.iter().map(|(run, size)| format!("{run}\t{size}\n"));
        let cases = self.extremes.iter();
        let cases =
            cases.map(|(key, (low, high))| format!("{key}\t{}\t{}\n", low.plain(), high.plain()));
        files::replace(&self.path, runs.chain(cases).collect::<String>().as_bytes())
    }

    pub fn is_empty(&self) -> bool {
        self.extremes.is_empty()
    }

    /// Starts afresh. The runs so far stay in the history, but set no best.
    pub fn forget(&mut self) {
        self.extremes.clear();
    }

    /// The best score on the case of `result`.
    pub fn best(&self, result: &CaseResult, lower_is_better: bool) -> Option<Score> {
        let &(low, high) = self.extremes.get(&result.key())?;
        Some(if lower_is_better { low } else { high })
    }

    pub fn enter(&mut self, result: &CaseResult) {
        if let Some(score) = result.counted() {
            self.widen(result.key(), (score, score));
        }
    }

    fn widen(&mut self, key: String, (low, high): (Score, Score)) {
        let known = self.extremes.entry(key).or_insert((low, high));
        *known = (known.0.min(low), known.1.max(high));
    }

    /// Takes for the case of `result` what was [rescued](rescue_earlier_bests) of `case`.
    pub fn adopt_earlier(&mut self, case: &Case, result: &CaseResult) {
        // The mark sorts after every digit.
        if self.extremes.last_key_value().is_some_and(|(key, _)| key.starts_with(EARLIER)) {
            let key = hash((&case.name, stamp_of_file(&case.input)));
            if let Some(extremes) = self.extremes.remove(&format!("{EARLIER}{key}")) {
                self.widen(result.key(), extremes);
            }
        }
    }
}

/// Marks a key of format 2, which only the case itself can translate.
const EARLIER: &str = "target ";

/// Moves the best scores that format 2 kept in the target directory to their problems.
pub fn rescue_earlier_bests(project: &Project) -> Result<()> {
    let top = project.target_dir.join("judge").join("goishi-scores");
    if !top.is_dir() {
        return Ok(());
    }
    for problem in project.problems.iter().chain(&archive::problems(project)?) {
        let folder = top.join(&problem.name);
        if folder.is_dir() {
            rescue(&folder, &History::of(&samples_folder(project, problem)))?;
        }
    }
    fs::remove_dir(top).ok();
    Ok(())
}

fn rescue(folder: &Path, history: &History) -> Result<()> {
    let mut bests = Bests::of(history)?;
    let entries = Cache::at(folder.to_owned());
    for file in fs::read_dir(folder).at(folder)? {
        let key = file.at(folder)?.file_name().to_string_lossy().into_owned();
        let fields = entries.read(&key).map(|entry| entry.fields).unwrap_or_default();
        for score in fields.iter().filter_map(|field| field.parse().ok()) {
            bests.widen(format!("{EARLIER}{key}"), (score, score));
        }
    }
    bests.save()?;
    fs::remove_dir_all(folder).at(folder)
}
