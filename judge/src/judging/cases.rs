//! Finding the cases in a folder.

use std::collections::{BTreeSet, HashSet};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use crate::base::error::{Context, Result};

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
    /// Answers that belong to no input.
    pub strays: Vec<PathBuf>,
    /// The `checker` of Library Checker's layout.
    pub checker: Option<PathBuf>,
    /// Whether they are a heuristic contest's: `in/0000.txt` and so on.
    pub heuristic: bool,
    /// Every place where a new file or folder would change all this, existing or not.
    pub searched: Vec<PathBuf>,
}

/// Where the layouts keep their cases: the folder that names start from, and those in it to read.
const LAYOUTS: [(&str, &[&str]); 4] =
    [("data", &["sample", "secret"]), ("in", &[""]), ("test", &[""]), ("tools/in", &[""])];

impl Cases {
    /// Reads the layouts of online-judge-tools, Kattis, Library Checker and AtCoder, or else every
    /// `.in` below `folder`. A folder that does not exist holds none.
    pub fn find(folder: &Path) -> Result<Cases> {
        let (base, roots) = layout(folder)?;
        let mut walk = Walk::default();
        roots.iter().try_for_each(|root| walk.enter(root))?;
        let Walk { mut files, folders: mut searched, .. } = walk;

        let is_atcoders =
            base.ends_with("in") && !files.iter().any(|path| has_extension(path, "in"));
        let extension = if is_atcoders { "txt" } else { "in" };
        let inputs = files.iter().filter(|path| has_extension(path, extension));
        let mut cases: Vec<_> = inputs.map(|input| case(input, &base)).collect();
        cases.sort_by_cached_key(|case| natural_key(&case.name));
        let heuristic = cases.iter().any(|case| is_heuristic(&case.input));

        let used: HashSet<_> = cases.iter().map(|case| case.input.with_extension("")).collect();
        files.retain(|path| {
            (has_extension(path, "out") || has_extension(path, "ans"))
                && !used.contains(&path.with_extension(""))
        });
        let package =
            if folder.ends_with("in") { folder.parent().unwrap_or(folder) } else { folder };
        let checker = package.join(format!("checker{EXE_SUFFIX}"));

        let answer_folders: BTreeSet<_> =
            cases.iter().filter_map(|case| answer_folder(&case.input)).collect();
        searched.extend(answer_folders);
        searched.extend(LAYOUTS.iter().map(|(top, _)| folder.join(top)));
        searched.push(checker.clone());
        let checker = Some(checker).filter(|path| path.is_file());
        Ok(Cases { cases, strays: files, checker, heuristic, searched })
    }
}

/// The folder that the names of the cases start from, and the folders that hold them.
fn layout(folder: &Path) -> Result<(PathBuf, Vec<PathBuf>)> {
    if !entries(folder)?.iter().any(|path| has_extension(path, "in")) {
        for (top, parts) in LAYOUTS {
            let base = folder.join(top);
            let roots = parts.iter().map(|part| base.join(part));
            let roots: Vec<_> = roots.filter(|root| root.is_dir()).collect();
            if !roots.is_empty() {
                return Ok((base, roots));
            }
        }
    }
    Ok((folder.to_owned(), vec![folder.to_owned()]))
}

/// Whether `input` is named as a heuristic contest's generator names its files.
fn is_heuristic(input: &Path) -> bool {
    let stem = input.file_stem().unwrap_or_default().as_encoded_bytes();
    has_extension(input, "txt") && stem.len() >= 4 && stem.iter().all(u8::is_ascii_digit)
}

/// The `out` beside the `in` that holds `input`. A heuristic contest's holds outputs, not answers.
fn answer_folder(input: &Path) -> Option<PathBuf> {
    let folder = input.parent().filter(|folder| folder.ends_with("in") && !is_heuristic(input))?;
    Some(folder.with_file_name("out"))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// What `folder` holds, without hidden files such as an editor's or macOS's `._1.in`.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    if folder.is_dir() {
        for entry in fs::read_dir(folder).at(folder)? {
            let entry = entry.at(folder)?;
            if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                paths.push(entry.path());
            }
        }
    }
    paths.sort();
    Ok(paths)
}

/// Everything below some folders.
#[derive(Default)]
struct Walk {
    files: Vec<PathBuf>,
    folders: Vec<PathBuf>,
    /// The folders by their real paths, since links may lead in a circle.
    visited: HashSet<PathBuf>,
}

impl Walk {
    fn enter(&mut self, folder: &Path) -> Result<()> {
        if folder.is_dir() && self.visited.insert(folder.canonicalize().at(folder)?) {
            self.folders.push(folder.to_owned());
            for path in entries(folder)? {
                if path.is_dir() { self.enter(&path)? } else { self.files.push(path) }
            }
        }
        Ok(())
    }
}

fn case(input: &Path, base: &Path) -> Case {
    let name = input.strip_prefix(base).unwrap_or(input).with_extension("");
    let extension = if has_extension(input, "txt") { "txt" } else { "out" };
    let apart = answer_folder(input)
        .and_then(|folder| Some(folder.join(input.file_name()?).with_extension(extension)));
    let answers = [input.with_extension("ans"), input.with_extension("out")];
    Case {
        name: name.to_string_lossy().replace('\\', "/"),
        input: input.to_owned(),
        answer: answers.into_iter().chain(apart).find(|path| path.is_file()),
    }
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
