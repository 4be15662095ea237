//! Finding the cases in a folder.

use std::collections::HashSet;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Context, Result};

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
}

impl Cases {
    /// Reads the layouts of online-judge-tools, Kattis and Library Checker, or else every `.in`
    /// below `folder`. A folder that does not exist holds none.
    pub fn find(folder: &Path) -> Result<Cases> {
        let existing = |names: &[&str]| -> Vec<_> {
            names.iter().map(|name| folder.join(name)).filter(|path| path.is_dir()).collect()
        };
        let mut files = Vec::new();
        let mut base = folder.to_owned();
        let layouts: [(&str, &[&str]); 4] = [
            ("data", &["data/sample", "data/secret"]),
            ("in", &["in"]),
            ("test", &["test"]),
            ("", &[""]),
        ];
        let loose = entries(folder)?.iter().any(|path| has_extension(path, "in"));
        let mut layouts = layouts.iter().filter(|(top, _)| top.is_empty() || !loose);
        if let Some((top, roots)) = layouts.find(|(_, roots)| !existing(roots).is_empty()) {
            base.push(top);
            let mut visited = HashSet::new();
            existing(roots).iter().try_for_each(|root| walk(root, &mut visited, &mut files))?;
        }

        let inputs = files.iter().filter(|path| has_extension(path, "in"));
        let mut cases: Vec<_> = inputs.map(|input| case(input, &base)).collect();
        cases.sort_by_cached_key(|case| natural_key(&case.name));
        let used: HashSet<_> = cases.iter().map(|case| case.input.with_extension("")).collect();
        files.retain(|path| {
            (has_extension(path, "out") || has_extension(path, "ans"))
                && !used.contains(&path.with_extension(""))
        });
        let package =
            if folder.ends_with("in") { folder.parent().unwrap_or(folder) } else { folder };
        let checker =
            Some(package.join(format!("checker{EXE_SUFFIX}"))).filter(|path| path.is_file());
        Ok(Cases { cases, strays: files, checker })
    }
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

fn walk(folder: &Path, visited: &mut HashSet<PathBuf>, files: &mut Vec<PathBuf>) -> Result<()> {
    if visited.insert(folder.canonicalize().at(folder)?) {
        for path in entries(folder)? {
            if path.is_dir() { walk(&path, visited, files)? } else { files.push(path) }
        }
    }
    Ok(())
}

fn case(input: &Path, base: &Path) -> Case {
    let name = input.strip_prefix(base).unwrap_or(input).with_extension("");
    let apart = input.parent().filter(|folder| folder.ends_with("in")).and_then(|folder| {
        Some(folder.with_file_name("out").join(input.file_name()?).with_extension("out"))
    });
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
