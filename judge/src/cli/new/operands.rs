//! What the operands of `new` ask for: problems by name, or a round by its letters.

use super::super::Arguments;
use crate::base::error::{Error, Result, fail};
use crate::project::contest::{Address, contest_name, letter};
use crate::project::facts::Judge;
use crate::project::scaffold::name_from_url;

/// The letters of a round that names none.
const USUAL_ROUND: &str = "a-f";

/// A problem to start.
#[derive(Debug, PartialEq)]
pub struct Wanted {
    pub name: String,
    pub url: Option<String>,
    pub contest: Option<String>,
}

pub fn wanted(arguments: &Arguments) -> Result<Vec<Wanted>> {
    let (words, url) = words_and_url(arguments)?;
    let stated = arguments.value("contest").map(named).transpose()?;
    let address = Address::parse(url.unwrap_or_default());
    let is_lettered = |word: &str| {
        let follows_url = arguments.operands.first().map(String::as_str) == url;
        letter(word).is_some()
            && address.contest.is_some()
            && (follows_url || !address.is_of_problem())
    };
    match (&words[..], url) {
        // `new NAME [URL]` is one problem of that very name, but for a letter of a contest.
        ([name], _) if stated.is_none() && !is_range(name, url) && !is_lettered(name) => {
            let url = url.map(String::from);
            Ok(vec![Wanted { name: name.to_string(), url, contest: address.contest }])
        }
        ([], Some(url)) if address.is_of_problem() || address.contest.is_none() => {
            Ok(vec![of_url(url, stated)?])
        }
        ([first, rest @ ..], _)
            if stated.is_none()
                && letters(first).is_none()
                && rest.iter().all(|word| letters(word).is_some()) =>
        {
            several(rest, url, Some(named(first)?))
        }
        ([], _) => several(&[USUAL_ROUND], url, stated.or(address.contest.clone())),
        (words, _) => several(words, url, stated.or(address.contest.clone())),
    }
}

fn words_and_url(arguments: &Arguments) -> Result<(Vec<&str>, Option<&str>)> {
    let mut words = Vec::new();
    let mut url = None;
    for (position, word) in arguments.operands.iter().enumerate() {
        if !is_url(position, word) {
            words.push(word.as_str());
        } else if url.replace(word.as_str()).is_some() {
            fail!("`{word}` is a second URL; start one problem or one contest at a time");
        }
    }
    Ok((words, arguments.value("url").or(url)))
}

/// Whether a lone `word` stands for several letters. Without a URL, `a-b` may well be a name.
fn is_range(word: &str, url: Option<&str>) -> bool {
    letters(word).is_some_and(|all| all.len() > 1) && (url.is_some() || word.contains(".."))
}

/// The problem at `url`, named after its letter or else after the URL's end.
fn of_url(url: &str, contest: Option<String>) -> Result<Wanted> {
    let address = Address::parse(url);
    let contest = contest.or(address.contest);
    let name = match (&contest, address.letter) {
        (Some(contest), Some(letter)) => Some(format!("{contest}_{letter}")),
        _ => name_from_url(url),
    };
    let Some(name) = name else {
        fail!("the URL gives no name; try: cargo judge new NAME {url}");
    };
    Ok(Wanted { name, url: Some(url.to_owned()), contest })
}

/// A problem for each name and each letter among `words`.
fn several(words: &[&str], url: Option<&str>, contest: Option<String>) -> Result<Vec<Wanted>> {
    let is_of_problem = url.is_some_and(|url| Address::parse(url).is_of_problem());
    let mut wanted = Vec::new();
    // Without a page of its own, a problem has its contest's, which still tells the judge.
    let mut add = |name: String, page: Option<String>| {
        let url = page.filter(|_| !is_of_problem).or(url.map(String::from));
        wanted.push(Wanted { name, url, contest: contest.clone() });
    };
    for word in words {
        let Some(letters) = letters(word) else {
            add(word.to_string(), None);
            continue;
        };
        for letter in letters {
            let page = url.and_then(|url| Address::of_letter(url, &letter));
            match &contest {
                Some(contest) => add(format!("{contest}_{letter}"), page),
                None => add(letter, None),
            }
        }
    }
    if let Some(url) = url.filter(|_| is_of_problem && wanted.len() > 1) {
        fail!("{url} is the page of one problem; for several, give their contest's");
    }
    Ok(wanted)
}

/// The first operand is a name unless it is plainly a URL, so that a bad name is reported as one.
fn is_url(position: usize, word: &str) -> bool {
    let could_be = position > 0 && word.contains(['.', '/']) && letters(word).is_none();
    could_be || word.contains("://") || Judge::of_url(word).is_some()
}

fn named(word: &str) -> Result<String> {
    contest_name(word).ok_or_else(|| Error(format!("`{word}` cannot name a contest")))
}

/// The letters that `word` stands for: one such as `c2`, or all of `a-f` or `a..f`.
pub fn letters(word: &str) -> Option<Vec<String>> {
    let Some((first, last)) = ["..=", "..", "-"].iter().find_map(|dash| word.split_once(dash))
    else {
        return letter(word).map(|letter| vec![letter]);
    };
    let [first, last] = [first, last].map(|end| letter(end)?.parse::<char>().ok());
    Some((first?..=last?).map(String::from).collect()).filter(|all: &Vec<_>| all.len() > 1)
}
