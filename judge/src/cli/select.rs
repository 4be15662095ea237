//! Which problems a command's operands mean.

use std::path::Path;

use super::Arguments;
use super::arguments::Flag;
use crate::base::error::{Result, fail};
use crate::base::suggest;
use crate::bundler::{Problem, Project};
use crate::project::archive;
use crate::project::contest::{Address, Placement, contest_name, current};
use crate::project::layout::{archived_in, original, stem};

pub const ARCHIVED: Flag = ("archived", "", "Take every archived problem instead of those in hand");

/// What a word stands for.
enum Meaning {
    /// One problem, unless the word is ambiguous.
    Candidates(Vec<Problem>),
    Contest(Vec<Problem>),
}

/// The problem in hand that `word` is the name or the file of, or its letter in the current contest.
pub fn in_hand(project: &Project, word: &str) -> Result<Vec<Problem>> {
    let named = exactly(&project.problems, word);
    if named.iter().any(|problem| !current::gives_way(project, problem)) {
        return Ok(named);
    }
    let lettered = current::get(project)?.map(|round| round.lettered(word)).unwrap_or_default();
    if named.is_empty() && lettered.is_empty() {
        return Ok(Vec::from_iter(project.also_named(word)));
    }
    let is_named = lettered.is_empty() || lettered.iter().any(|problem| named.contains(problem));
    Ok(if is_named { named } else { lettered })
}

fn exactly(problems: &[Problem], word: &str) -> Vec<Problem> {
    let named = problems.iter().find(|problem| problem.name == word);
    let in_file = || {
        let file = Path::new(word).canonicalize().ok().filter(|file| file.is_file())?;
        problems.iter().find(|problem| problem.path.canonicalize().is_ok_and(|path| path == file))
    };
    named.or_else(in_file).cloned().into_iter().collect()
}

fn having(problems: &[Problem], fits: impl Fn(&Problem) -> bool) -> Vec<Problem> {
    problems.iter().filter(|problem| fits(problem)).cloned().collect()
}

/// Those of `problems` that are in the contest called `word`.
pub fn members(project: &Project, problems: &[Problem], word: &str) -> Vec<Problem> {
    let Some(name) = contest_name(word) else { return Vec::new() };
    having(problems, |problem| match archived_in(project, problem) {
        Some(folder) => contest_name(folder).as_ref() == Some(&name),
        None => Placement::of(project, problem).home() == name,
    })
}

/// The first meaning that `word` has: see "Names" in `docs/problems.md`.
fn meaning(project: &Project, word: &str) -> Result<Meaning> {
    let found = in_hand(project, word)?;
    if !found.is_empty() {
        return Ok(Meaning::Candidates(found));
    }
    let archived = archive::problems(project)?;
    let found = exactly(&archived, word);
    if !found.is_empty() {
        return Ok(Meaning::Candidates(found));
    }
    let all = [&project.problems[..], &archived].concat();
    if let Some((contest, word)) = word.split_once('/') {
        let found = having(&members(project, &all, contest), |problem| {
            let letter = Placement::of(project, problem).letter;
            stem(project, problem) == word || letter == Some(word.to_lowercase())
        });
        if !found.is_empty() {
            return Ok(Meaning::Candidates(latest_attempt(project, found)));
        }
    }
    let contest = members(project, &all, word);
    if !contest.is_empty() {
        return Ok(Meaning::Contest(contest));
    }
    let starts = |problem: &Problem| !word.is_empty() && problem.name.starts_with(word);
    let begins = |problem: &Problem| {
        starts(problem) && !original(project, &problem.path).is_some_and(|first| starts(&first))
    };
    let letter = crate::project::contest::letter(word);
    let guesses = [
        having(&project.problems, begins),
        having(&archived, |problem| stem(project, problem) == word),
        // Whoever types a letter that the round lacks must not be handed an old problem to paste.
        having(&archived, |problem| letter.is_none() && begins(problem)),
    ];
    if let Some(found) = guesses.into_iter().find(|found| !found.is_empty()) {
        return Ok(Meaning::Candidates(found));
    }
    // Every letter is a slip for every other, so a guess would only mislead.
    if let Some(letter) = letter {
        let letter = letter.to_uppercase();
        match current::get(project)? {
            Some(round) => fail!("unknown problem `{word}`: {} has no {letter}", round.name),
            None => fail!("unknown problem `{word}`; `cargo judge list` shows them"),
        }
    }
    fail!("{}", suggest::unknown("problem", word, all.iter().map(|problem| problem.name.as_str())))
}

/// Of several attempts at one problem, the one in hand or else the last saved; otherwise all.
fn latest_attempt(project: &Project, problems: Vec<Problem>) -> Vec<Problem> {
    let identity = |problem: &Problem| {
        let Placement { url, letter, .. } = Placement::of(project, problem);
        let url = url?;
        Some((Address::parse(&url).problem.unwrap_or_else(|| Address::plain(&url)), letter))
    };
    let first = identity(&problems[0]);
    if first.is_none() || problems.iter().any(|problem| identity(problem) != first) {
        return problems;
    }
    let recency = |problem: &Problem| {
        let saved = problem.path.metadata().and_then(|file| file.modified()).ok();
        (archived_in(project, problem).is_none(), saved)
    };
    Vec::from_iter(problems.into_iter().max_by_key(recency))
}

/// The only one of `candidates`, which `word` stands for.
pub fn only(mut candidates: Vec<Problem>, word: &str) -> Result<Problem> {
    if candidates.len() > 1 {
        let names = suggest::listed(candidates.iter().map(|problem| problem.name.as_str()));
        fail!("`{word}` could be any of {names}");
    }
    Ok(candidates.remove(0))
}

/// The problem that `word` stands for.
pub fn find_problem(project: &Project, word: &str) -> Result<Problem> {
    let (Meaning::Candidates(found) | Meaning::Contest(found)) = meaning(project, word)?;
    only(found, word)
}

/// The problem that the first operand names, or else the only one.
pub fn one_problem(project: &Project, arguments: &Arguments) -> Result<Problem> {
    match (arguments.operands.first(), &project.problems[..]) {
        (Some(word), _) => find_problem(project, word),
        (None, [only]) => Ok(only.clone()),
        (None, []) => fail!("the project has no problem; `cargo judge new NAME` starts one"),
        (None, all) => fail!("name one of the {} problems, such as {}", all.len(), all[0].name),
    }
}

/// The problems and contests that the operands name; without any, all in hand or all archived.
pub fn chosen(project: &Project, arguments: &Arguments) -> Result<Vec<Problem>> {
    let mut problems = Vec::new();
    for word in &arguments.operands {
        match meaning(project, word)? {
            Meaning::Candidates(found) => problems.push(only(found, word)?),
            Meaning::Contest(all) => problems.extend(all),
        }
    }
    if !problems.is_empty() {
        return Ok(problems);
    }
    let (all, complaint) = match arguments.has(ARCHIVED.0) {
        true => (archive::problems(project)?, "the archive is empty"),
        false => (
            project.problems.clone(),
            "the project has no problem; `cargo judge new NAME` starts one",
        ),
    };
    if all.is_empty() {
        fail!("{complaint}");
    }
    Ok(all)
}
