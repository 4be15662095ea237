//! What a file's path says: whether it is an input or an answer, and of which case.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

/// The words that tell a role wherever they stand in a path.
const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
const ANSWER_WORDS: [&str; 7] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected"];

/// The words that tell it only as the extension, or as in `I.1`.
const INPUT_EXTENSIONS: [&str; 1] = ["i"];
const ANSWER_EXTENSIONS: [&str; 8] = ["a", "o", "ok", "ou", "cor", "exp", "res", "sol"];

/// The words that an input may have and its answer lack, as in `test1.txt` and `answer1.txt`.
const IDLE_WORDS: [&str; 5] = ["test", "tests", "case", "cases", "data"];

/// The extensions that say only that a file is data.
const PLAIN_EXTENSIONS: [&str; 3] = ["txt", "text", "dat"];

/// The folders at the top that hold all the cases of a layout, and so are no part of their names.
const WRAPPERS: [&str; 3] = ["test", "data", "tools"];

/// A file that may be part of a case.
pub struct CaseFile {
    pub path: PathBuf,
    /// Its path from the folder of all the cases, with `/` between the parts.
    pub relative: String,
    pub role: Option<Role>,
    /// Whether its extension is that of data, unlike a source's or a picture's.
    pub is_data: bool,
    /// The same for an input and its answer: the words of the path that tell its case.
    pub key: String,
    /// What the case is called if this is its input.
    pub name: String,
}

impl CaseFile {
    /// The extension decides the role, or else the nearest folder that tells one, or else the name.
    pub fn new(path: PathBuf, top: &Path) -> CaseFile {
        let parts = path.strip_prefix(top).unwrap_or(&path).iter();
        let parts: Vec<_> = parts.map(|part| part.to_string_lossy().into_owned()).collect();
        let (file, folders) = parts.split_last().expect("a file has a name");
        let (stem, by_extension, is_data) = without_extensions(file);
        let by_folder = || folders.iter().rev().find_map(|folder| role_in(folder));
        let role = by_extension.or_else(by_folder).or_else(|| role_in(&stem)).filter(|_| is_data);

        let parts_of_case = || folders.iter().chain([&stem]).map(String::as_str);
        let key = parts_of_case().map(key_words).filter(|part| !part.is_empty());
        let key = key.collect::<Vec<_>>().join("/");
        let named = parts_of_case().enumerate().filter(|&(at, part)| {
            let is_wrapper = at == 0 && WRAPPERS.contains(&part);
            at == folders.len() || !(is_wrapper || role_of_word(part).is_some())
        });
        let name = named.map(|(_, part)| part).collect::<Vec<_>>().join("/");
        CaseFile { relative: parts.join("/"), path, role, is_data, key, name }
    }

    /// Its path with stars for the words that tell a role, as an input and its answer share it.
    pub fn shape(&self) -> String {
        let starred = |run| match role_of_word(run) {
            Some(_) if run.len() > 3 => "**",
            Some(_) => "*",
            None => run,
        };
        runs(&self.relative).map(starred).collect()
    }

    /// Whether it is named as a case is, and so must not be passed over in silence.
    pub fn looks_like_a_case(&self) -> bool {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = self.path.extension().unwrap_or_default().to_string_lossy();
        let is_numbered = format!("{stem}{extension}").contains(|c: char| c.is_ascii_digit());
        let folder = self.relative.rsplit('/').nth(1).unwrap_or_default();
        match self.role {
            // A compiler wrote it.
            Some(_) if self.path.ends_with("a.out") => false,
            Some(_) => is_numbered || is_plain(&extension) || role_of_word(&extension).is_some(),
            None if self.is_data => is_numbered,
            None => stem.parse::<u64>().is_ok() || role_of_word(folder) == Some(Role::Input),
        }
    }
}

/// The role that `word` tells, in any letter case.
pub fn role_of_word(word: &str) -> Option<Role> {
    role_among(word, &INPUT_WORDS, &ANSWER_WORDS)
}

fn role_among(word: &str, inputs: &[&str], answers: &[&str]) -> Option<Role> {
    let is_among = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    match (is_among(inputs), is_among(answers)) {
        (true, _) => Some(Role::Input),
        (_, true) => Some(Role::Answer),
        _ => None,
    }
}

/// The role that one part of a path tells: by its first word, or else by the last that tells one.
fn role_in(part: &str) -> Option<Role> {
    let first = runs(part).next().and_then(role_of_word);
    first.or_else(|| runs(part).filter_map(role_of_word).last())
}

fn is_plain(extension: &str) -> bool {
    PLAIN_EXTENSIONS.iter().any(|plain| plain.eq_ignore_ascii_case(extension))
}

/// A file's name without its plain extension and the one that tells its role, that role, and
/// whether it is data. `3.in.txt` gives `3`, and `sum.in.1` and `sum.in1` give `sum.1`.
fn without_extensions(file: &str) -> (String, Option<Role>, bool) {
    let mut pieces: Vec<_> = file.split('.').collect();
    let has_plain = pieces.len() > 1 && pieces.pop_if(|last| is_plain(last)).is_some();
    let is_number = |piece: &str| piece.starts_with(|c: char| c.is_ascii_digit());
    let last_word = pieces.iter().rposition(|piece| !is_number(piece));
    let Some(at) = last_word.filter(|_| pieces.len() > 1) else {
        return (pieces.join("."), None, true);
    };
    let word = pieces[at].trim_end_matches(|c: char| c.is_ascii_digit());
    let short = role_among(word, &INPUT_EXTENSIONS, &ANSWER_EXTENSIONS).filter(|_| !has_plain);
    let role = match at {
        0 => short.filter(|_| ["i", "o"].contains(&&*word.to_lowercase())),
        _ => role_of_word(word).or(short),
    };
    let is_data = role.is_some() || has_plain || at + 1 < pieces.len();
    if role.is_some() {
        pieces[at] = &pieces[at][word.len()..];
        pieces.retain(|piece| !piece.is_empty());
    } else if !is_data {
        pieces.pop();
    }
    (pieces.join("."), role, is_data)
}

/// The letters and the numbers of `part` that tell its case, in lower case and between spaces.
fn key_words(part: &str) -> String {
    let words = runs(part).filter(|run| run.starts_with(char::is_alphanumeric));
    let words = words.filter(|word| role_of_word(word).is_none()).map(str::to_lowercase);
    words.filter(|word| !IDLE_WORDS.contains(&&**word)).collect::<Vec<_>>().join(" ")
}

/// `text` cut into runs of letters, of digits and of anything else. `testInput` is two runs.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    let kind = |letter: char| (letter.is_alphabetic(), letter.is_numeric());
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut previous = rest.chars().next()?;
        let end = rest.find(|next: char| {
            let last = std::mem::replace(&mut previous, next);
            kind(last) != kind(next) || (last.is_lowercase() && next.is_uppercase())
        });
        let run;
        (run, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(run)
    })
}
