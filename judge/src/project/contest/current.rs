//! The current contest: of those in hand, the one that was started last.

use super::Placement;
use crate::base::error::{Result, Shown};
use crate::bundler::{Problem, Project};
use crate::project::state;

/// The file of the contests that have been current, a line each, the latest first.
const HISTORY: &str = "contests";

pub struct CurrentContest {
    pub name: String,
    /// Its problems, each with its letter if it has one.
    pub problems: Vec<(Problem, Option<String>)>,
}

impl CurrentContest {
    /// The problems that `word` is the letter of. Without an E, `e` stands for E1 and E2.
    pub fn lettered(&self, word: &str) -> Vec<Problem> {
        let word = word.to_lowercase();
        let having = |fits: &dyn Fn(&str) -> bool| -> Vec<_> {
            let problems =
                self.problems.iter().filter(|(_, letter)| letter.as_deref().is_some_and(fits));
            problems.map(|(problem, _)| problem.clone()).collect()
        };
        let exact = having(&|letter| letter == word);
        match exact.is_empty() {
            true => having(&|letter| letter.trim_end_matches(|c: char| c.is_ascii_digit()) == word),
            false => exact,
        }
    }
}

/// The current contest, if there is one.
pub fn get(project: &Project) -> Result<Option<CurrentContest>> {
    let Some(history) = state::read(&project.root, HISTORY)? else { return Ok(None) };
    let places: Vec<_> =
        project.problems.iter().map(|problem| Placement::of(project, problem)).collect();
    let homes: Vec<_> = places.iter().map(Placement::home).collect();
    let Some(name) = history.lines().find(|name| homes.iter().any(|home| home == name)) else {
        return Ok(None);
    };
    let members = project.problems.iter().zip(places).filter(|(_, place)| place.home() == name);
    let problems = members.map(|(problem, place)| (problem.clone(), place.letter)).collect();
    Ok(Some(CurrentContest { name: name.to_owned(), problems }))
}

/// Makes `contest` the current one.
pub fn set(project: &Project, contest: &str) -> Result<()> {
    const REMEMBERED: usize = 100;
    let earlier = state::read(&project.root, HISTORY)?.unwrap_or_default();
    let names = [contest].into_iter().chain(earlier.lines().filter(|name| *name != contest));
    let text: String = names.take(REMEMBERED).map(|name| format!("{name}\n")).collect();
    state::write(&project.root, HISTORY, &text)
}

/// Whether `problem` is named after its letter in a contest, so that the name is a letter first.
pub fn gives_way(project: &Project, problem: &Problem) -> bool {
    super::letter(&problem.name).is_some() && Placement::of(project, problem).contest.is_some()
}

/// A warning, if the letter of `problem` is the name of another problem, and so means that one.
pub fn hidden_letter(project: &Project, problem: &Problem) -> Option<String> {
    let letter = Placement::of(project, problem).letter?;
    let other = project.problems.iter().find(|other| other.name == letter && *other != problem)?;
    if gives_way(project, other) {
        return None;
    }
    Some(format!(
        "`{letter}` means {}, not {}; `cargo judge archive {letter}` frees the letter",
        Shown(&other.path),
        problem.name
    ))
}
