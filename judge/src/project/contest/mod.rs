//! Which contest a problem belongs to, and under which letter.
//!
//! There is no list to keep: a problem's own header tells, by its `contest` line or its `url`. Only
//! the order in which contests were started is stored.

mod address;
pub mod current;
pub mod last_verdict;

pub use address::Address;

use crate::bundler::{Problem, Project};
use crate::project::facts::Judge;
use crate::project::layout::{archived_in, header_lines, original, stem};

/// A problem's place in a contest.
pub struct Placement {
    pub contest: Option<String>,
    /// In lower case: `a`, `e2` or AtCoder's `ex`. Only a problem's first solution has it.
    pub letter: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
}

impl Placement {
    /// A fault in the header is left for the command that judges the problem to report.
    pub fn of(project: &Project, problem: &Problem) -> Placement {
        if let Some(first) = original(project, &problem.path) {
            return Placement { letter: None, ..Placement::of(project, &first) };
        }
        let header = header_lines(&problem.path);
        let value = |wanted: &str| {
            header.iter().find(|(key, _)| key == wanted).map(|(_, value)| value.clone())
        };
        let url = value("url");
        let title = value("title");
        let address = Address::parse(url.as_deref().unwrap_or_default());
        let stated = archived_in(project, problem).map(String::from).or(value("contest"));
        let contest = stated.as_deref().and_then(contest_name).or(address.contest);

        let name = stem(project, problem);
        let in_round = || letter(name.strip_prefix(contest.as_deref()?)?.strip_prefix('_')?);
        let of_title = title.as_deref().and_then(letter_of_title);
        let letter = of_title.or_else(in_round).or(address.letter).or_else(|| letter(name));
        Placement { contest, letter, title, url }
    }

    /// Its folder in the archive: its contest, or else its judge.
    pub fn home(&self) -> String {
        let judge = || contest_name(Judge::of_url(self.url.as_deref()?)?.key);
        self.contest.clone().or_else(judge).unwrap_or_else(|| "other".to_owned())
    }
}

/// `text` as the name of a contest and of its folder: its words in lower case, joined by `_`.
pub fn contest_name(text: &str) -> Option<String> {
    // At four bytes a character, this is still a file name.
    const LENGTH: usize = 60;
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: Vec<_> = words
        .join("_")
        .to_lowercase()
        .chars()
        .filter(|c| *c == '_' || c.is_alphanumeric())
        .collect();
    // Rounds of one series differ at the end: `... (Div. 1)` and `... (Div. 2)`.
    let name: String = name[name.len().saturating_sub(LENGTH)..].iter().collect();
    Some(name.trim_start_matches('_').to_owned()).filter(|name| !name.is_empty())
}

/// `word` in lower case, if it is a problem's letter.
pub fn letter(word: &str) -> Option<String> {
    let is_letter = match word.as_bytes() {
        [first, digits @ ..] if digits.len() <= 2 && digits.iter().all(u8::is_ascii_digit) => {
            first.is_ascii_alphabetic()
        }
        _ => word.eq_ignore_ascii_case("ex"),
    };
    is_letter.then(|| word.to_lowercase())
}

/// The letter of `A. Watermelon`, `B1 - Sum`, `Problem C - Hello` or a bare `D`.
pub fn letter_of_title(title: &str) -> Option<String> {
    marked_letter(from_letter(title))
}

/// `title` without the `Problem` or `Task` before its letter.
pub fn from_letter(title: &str) -> &str {
    let is_label = |word: &str| ["problem", "task", "задача"].contains(&&*word.to_lowercase());
    match title.split_once(' ') {
        Some((label, rest)) if is_label(label) && marked_letter(rest).is_some() => rest,
        _ => title,
    }
}

fn marked_letter(title: &str) -> Option<String> {
    let marked = |mark: &str| letter(title.split_once(mark)?.0);
    letter(title).or_else(|| [". ", " - ", " – ", " — ", ") ", ": "].into_iter().find_map(marked))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_groups_keep_distinct_names() {
        let group =
            "Codeforces - Codeforces Round 1000 (Based on the Finals of Some Cup, Rated for";
        let [first, second] = [1, 2].map(|n| contest_name(&format!("{group} Div. {n})")).unwrap());
        assert_ne!(first, second);
        assert_eq!(contest_name(&first), Some(first));
        assert_eq!(contest_name("../Round #1").as_deref(), Some("round_1"));
        assert_eq!(contest_name("..."), None);
    }

    #[test]
    fn only_a_marked_letter_is_taken_from_a_title() {
        for (title, letter) in [
            ("D. Coprime", Some("d")),
            ("E2 - Hard. Very", Some("e2")),
            ("Ex - Fibonacci", Some("ex")),
            ("Problem B - Hello", Some("b")),
            ("Problem Classification", None),
            ("A Plus B", None),
            ("Mr. Kitayuta", None),
        ] {
            assert_eq!(letter_of_title(title).as_deref(), letter, "{title}");
        }
    }
}
