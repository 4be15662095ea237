//! Finding the cases in a folder.
//!
//! One rule serves every layout. A word in a file's path, such as `in`, `output` or `ans`, tells
//! whether it is an input or an answer, and the other words are its key. An answer belongs to the
//! input with its key; where layouts mix and several have it, to the one whose path is most like
//! its own. A file that no word marks is an input if an answer belongs to it.

mod name;
#[cfg(test)]
mod tests;
mod walk;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use name::{CaseFile, Role, role_of_word};
use walk::Walk;

use super::tidy::{Mend, tidy_bytes};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::suggest::{distance, listed};

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

const EXPECTED: &str = "cases are named like 1.in and 1.out, or in/1.txt and out/1.txt";

/// One input, with its answer if there is one.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// What a folder of cases holds.
#[derive(Default)]
pub struct Cases {
    /// In natural order: `2` before `10`.
    pub cases: Vec<Case>,
    /// About files that look like cases and are not run, and about finding none.
    pub warnings: Vec<String>,
    /// The `checker` of Library Checker's layout.
    pub checker: Option<PathBuf>,
    /// Whether they are a heuristic contest's: `in/0000.txt` and so on.
    pub heuristic: bool,
    /// Every place where a new file or folder would change all this, existing or not.
    pub searched: Vec<PathBuf>,
    /// The key of every file.
    keys: HashSet<String>,
}

impl Cases {
    /// Cases that come from no folder.
    pub fn of(cases: Vec<Case>) -> Cases {
        Cases { cases, ..Cases::default() }
    }

    /// Pairs the inputs below `folder` with their answers, and fails rather than guess. A folder
    /// that does not exist holds none.
    pub fn find(folder: &Path) -> Result<Cases> {
        if folder.is_file() {
            let advice = if is_archive(folder) { "unpack it, and name" } else { "name" };
            fail!("{} is a file; {advice} the folder of the cases", Shown(folder));
        }
        let (top, files, mut searched) = list(folder)?;
        let checker = top.join(format!("checker{EXE_SUFFIX}"));
        searched.push(checker.clone());
        let mut found = Cases {
            checker: Some(checker).filter(|path| path.is_file()),
            searched,
            ..Cases::default()
        };

        let mut groups = BTreeMap::<&str, Vec<&CaseFile>>::new();
        for file in &files {
            groups.entry(&file.key).or_default().push(file);
        }
        let mut pairs = Vec::new();
        let mut unused = Vec::new();
        for group in groups.values() {
            pair(group, &mut pairs, &mut unused)?;
        }
        found.keys = groups.into_keys().map(String::from).collect();
        found.heuristic = pairs.iter().any(|(input, _)| is_heuristic(input));
        found.cases = named(&pairs);
        unused.retain(|file| file.path.starts_with(folder));
        found.warn(folder, &files, &unused);
        Ok(found)
    }

    /// Whether the files of a new case, `NAME.in` and `NAME.out`, would pair with no others.
    pub fn has_room_for(&self, name: &str) -> bool {
        !self.keys.contains(&CaseFile::new(format!("{name}.in").into(), Path::new("")).key)
    }

    fn warn(&mut self, folder: &Path, files: &[CaseFile], unused: &[&CaseFile]) {
        let suspects = unused.iter().copied().filter(|file| file.looks_like_a_case());
        let (strays, unmarked): (Vec<_>, Vec<_>) =
            suspects.partition(|file| file.role == Some(Role::Answer));
        if !strays.is_empty() {
            let verb = if strays.len() == 1 { "has" } else { "have" };
            self.warnings.push(format!("{} {verb} no input", shown(strays)));
        }
        if let Some(archive) = files.iter().find(|file| is_archive(&file.path)) {
            self.warnings.push(format!("{} is not read; unpack it", Shown(&archive.path)));
        }
        if self.cases.is_empty() {
            let seen = listed(files.iter().map(|file| &*file.relative));
            let seen = if files.is_empty() { seen } else { format!(", only {seen}") };
            self.warnings.push(format!("{} holds no case{seen}; {EXPECTED}", Shown(folder)));
        } else if !unmarked.is_empty() {
            self.warnings.push(format!("not run: {}; {EXPECTED}", shown(unmarked)));
        }
    }
}

/// The folder that paths start from, the files, and the folders that were read. A folder such as
/// `in` has its answers beside it.
fn list(folder: &Path) -> Result<(&Path, Vec<CaseFile>, Vec<PathBuf>)> {
    let role = |folder: &Path| role_of_word(folder.file_name()?.to_str()?);
    let is_of_inputs = role(folder) == Some(Role::Input) && folder.is_dir();
    let top = folder.parent().filter(|_| is_of_inputs).unwrap_or(folder);
    let mut walk = Walk::default();
    walk.enter(folder)?;
    if top != folder {
        walk.folders.push(top.to_owned());
        for beside in walk::entries(top)? {
            if role(&beside) == Some(Role::Answer) {
                walk.enter(&beside)?;
            }
        }
    }
    let mut files: Vec<_> = walk.files.into_iter().map(|path| CaseFile::new(path, top)).collect();
    files.retain(|file| file.path.starts_with(folder) || file.role == Some(Role::Answer));
    Ok((top, files, walk.folders))
}

/// An input and its answer.
type Pair<'a> = (&'a CaseFile, Option<&'a CaseFile>);

/// Pairs the files of one key, and notes those that are left over.
fn pair<'a>(
    group: &[&'a CaseFile],
    pairs: &mut Vec<Pair<'a>>,
    unused: &mut Vec<&'a CaseFile>,
) -> Result<()> {
    let data = group.iter().copied().filter(|file| file.is_data);
    let (answers, inputs): (Vec<_>, Vec<_>) =
        data.partition(|file| file.role == Some(Role::Answer));
    if inputs.is_empty() {
        unused.extend(group);
        return Ok(());
    }
    let mut candidates: Vec<Pair> = inputs.into_iter().map(|input| (input, None)).collect();
    for answer in answers {
        let (input, slot) = owner(answer, &mut candidates)?;
        // A heuristic contest's `out` holds outputs, not answers.
        if is_heuristic(input) && answer.path.parent().is_some_and(|up| up.ends_with("out")) {
            continue;
        }
        let first = *slot.get_or_insert(answer);
        if first.path != answer.path && contents(first)? != contents(answer)? {
            fail!(
                "{} has two answers that differ, {}; delete or rename one",
                Shown(&input.path),
                shown([first, answer])
            );
        }
    }
    for (input, answer) in candidates {
        match answer {
            None if is_generators(input) => {}
            None if input.role.is_none() || !input.looks_like_a_case() => unused.push(input),
            _ => pairs.push((input, answer)),
        }
    }
    Ok(())
}

/// The one of `candidates` whose input's path is most like that of `answer`.
fn owner<'a, 'b>(answer: &CaseFile, candidates: &'b mut [Pair<'a>]) -> Result<&'b mut Pair<'a>> {
    if candidates.len() > 1 {
        let unlikeness = |(input, _): &Pair| {
            (distance(&input.shape(), &answer.shape()), distance(&input.relative, &answer.relative))
        };
        candidates.sort_by_cached_key(unlikeness);
        if unlikeness(&candidates[0]) == unlikeness(&candidates[1]) {
            fail!(
                "{} could be the answer to either of {}; delete or rename one",
                Shown(&answer.path),
                shown([candidates[0].0, candidates[1].0])
            );
        }
    }
    Ok(&mut candidates[0])
}

fn contents(answer: &CaseFile) -> Result<Vec<u8>> {
    let mend = Mend { trailing_spaces: true, ..Mend::SAVED };
    fs::read(&answer.path).and_then(|bytes| tidy_bytes(&bytes, mend)).at(&answer.path)
}

/// The cases of `pairs`, in order. Those that would share a name go by their inputs' paths.
fn named(pairs: &[Pair]) -> Vec<Case> {
    let mut bearers = HashMap::<&str, usize>::new();
    for (input, _) in pairs {
        *bearers.entry(&input.name).or_default() += 1;
    }
    let case = |(input, answer): &Pair| Case {
        name: if bearers[&*input.name] == 1 { &input.name } else { &input.relative }.clone(),
        input: input.path.clone(),
        answer: answer.map(|answer| answer.path.clone()),
    };
    let mut cases: Vec<_> = pairs.iter().map(case).collect();
    cases.sort_by_cached_key(|case| natural_key(&case.name));
    cases
}

/// Whether `input` is named as a heuristic contest's generator names its files.
fn is_heuristic(input: &CaseFile) -> bool {
    let mut parts = input.relative.rsplit('/');
    let stem = parts.next().and_then(|file| file.strip_suffix(".txt")).unwrap_or_default();
    stem.len() >= 4 && stem.bytes().all(|byte| byte.is_ascii_digit()) && parts.next() == Some("in")
}

/// Whether `input` is in Library Checker's `gen`, from where it is copied to `in`.
fn is_generators(input: &CaseFile) -> bool {
    let folder = input.path.parent().filter(|folder| folder.ends_with("gen"));
    folder.is_some_and(|folder| folder.with_file_name("in").is_dir())
}

fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ARCHIVES.iter().any(|archive| extension.eq_ignore_ascii_case(archive))
}

fn shown<'a>(files: impl IntoIterator<Item = &'a CaseFile>) -> String {
    let paths: Vec<_> = files.into_iter().map(|file| Shown(&file.path).to_string()).collect();
    listed(paths.iter().map(String::as_str))
}

/// Orders runs of digits by their value.
fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |run: &[u8]| match run[0].is_ascii_digit() {
        true => {
            let value: Vec<_> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            (value.len(), value)
        }
        false => (usize::MAX, run.to_vec()),
    };
    runs.map(key).collect()
}
