//! What the operands of `new` ask for: problems by name, or a round by its letters.

use super::super::Arguments;
use crate::contest::{Address, contest_name, letter};
use crate::error::{Error, Result, fail};
use crate::facts::Judge;
use crate::scaffold::name_from_url;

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
    let (urls, words): (Vec<_>, Vec<_>) = arguments
        .operands
        .iter()
        .map(String::as_str)
        .enumerate()
        .partition(|&(at, word)| is_url(at, word));
    let mut words: Vec<_> = words.into_iter().map(|(_, word)| word).collect();
    if let Some((_, second)) = urls.get(1) {
        fail!("`{second}` is a second URL; start one problem or one contest at a time");
    }
    let url = arguments.value("url").or(urls.first().map(|(_, url)| *url));
    let address = Address::parse(url.unwrap_or_default());
    let mut contest = arguments.value("contest").map(named).transpose()?;

    // `new NAME [URL]` is one problem of that very name, whatever the two look like.
    if let ([name], None) = (&words[..], &contest)
        && letters(name)
            .is_none_or(|letters| letters.len() == 1 || (url.is_none() && !name.contains("..")))
    {
        let url = url.map(String::from);
        return Ok(vec![Wanted { name: name.to_string(), url, contest: address.contest }]);
    }
    let is_of_problem = address.problem.is_some() || address.letter.is_some();
    if let (Some(url), []) = (url, &words[..])
        && (is_of_problem || address.contest.is_none())
    {
        let contest = contest.or(address.contest);
        let in_round =
            contest.as_ref().zip(address.letter).map(|(of, letter)| format!("{of}_{letter}"));
        let Some(name) = in_round.or_else(|| name_from_url(url)) else {
            fail!("the URL gives no name; try: cargo judge new NAME {url}");
        };
        return Ok(vec![Wanted { name, url: Some(url.to_owned()), contest }]);
    }

    if let ([first, rest @ ..], None) = (&words[..], &contest)
        && letters(first).is_none()
        && rest.iter().all(|word| letters(word).is_some())
    {
        contest = Some(named(words.remove(0))?);
    }
    let contest = contest.or(address.contest.clone());
    if words.is_empty() {
        words.push(USUAL_ROUND);
    }
    let mut wanted = Vec::new();
    for word in words {
        match (letters(word), &contest) {
            (Some(letters), Some(contest)) => wanted.extend(letters.into_iter().map(|letter| {
                (
                    format!("{contest}_{letter}"),
                    url.and_then(|url| Address::of_letter(url, &letter)),
                )
            })),
            (Some(letters), None) => {
                wanted.extend(letters.into_iter().map(|letter| (letter, None)))
            }
            (None, _) => wanted.push((word.to_owned(), None)),
        }
    }
    if is_of_problem && let [(_, own)] = &mut wanted[..] {
        *own = url.map(String::from);
    } else if let Some(url) = url.filter(|_| is_of_problem) {
        fail!("{url} is the page of one problem; for several, give their contest's");
    }
    // Without a page of its own, a problem has its contest's, which still tells the judge.
    let problem = |(name, own): (String, Option<String>)| Wanted {
        name,
        url: own.or(url.map(String::from)),
        contest: contest.clone(),
    };
    Ok(wanted.into_iter().map(problem).collect())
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
fn letters(word: &str) -> Option<Vec<String>> {
    let Some((first, last)) = ["..=", "..", "-"].iter().find_map(|dash| word.split_once(dash))
    else {
        return letter(word).map(|letter| vec![letter]);
    };
    let [first, last] = [first, last].map(|end| letter(end)?.parse::<char>().ok());
    Some((first?..=last?).map(String::from).collect()).filter(|all: &Vec<_>| all.len() > 1)
}
