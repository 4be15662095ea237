//! Writing new problems, helpers and cases. Nothing here overwrites a file.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::bundle::Project;
use crate::check::samples_folder;
use crate::error::{Context, Result, fail};
use crate::facts::header_line;
use crate::runner::{Cases, Mend, tidy_bytes};

/// Where a project keeps its own templates, as `KIND.rs`. The built-in ones lie apart, so that
/// editing a template does not rebuild the tool.
pub const TEMPLATE_FOLDER: &str = "judge/templates";

macro_rules! templates {
    ($($kind:literal),*) => {
        [$((
            $kind,
            include_str!(concat!("templates/", $kind, ".rs")),
            include_str!(concat!("templates/plain/", $kind, ".rs")),
        )),*]
    };
}

/// The built-in templates: the kind, its text on the library, and its text on std alone.
pub const TEMPLATES: [(&str, &str, &str); 5] =
    templates!["problem", "generator", "brute", "checker", "interactor"];

fn template(project: &Project, kind: &str) -> Result<String> {
    let own = project.root.join(TEMPLATE_FOLDER).join(format!("{kind}.rs"));
    if own.exists() {
        let text = fs::read(&own).and_then(|bytes| tidy_bytes(&bytes, Mend::SAVED)).at(&own)?;
        return String::from_utf8(text).at(&own);
    }
    let Some((_, on_library, plain)) = TEMPLATES.iter().find(|(known, ..)| *known == kind) else {
        fail!("there is no template for a {kind}");
    };
    Ok(if has_library(project) { on_library } else { plain }.to_string())
}

/// Whether the manifest names a crate `goishi`: the package, its library or a dependency.
fn has_library(project: &Project) -> bool {
    let manifest = fs::read_to_string(project.root.join("Cargo.toml")).unwrap_or_default();
    let starts = ["name=\"goishi\"", "goishi=", "goishi.", "[dependencies.goishi]"];
    manifest.replace(' ', "").lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
}

/// Writes a new file and tells whether it did: one that exists is left as it is.
fn create(path: &Path, contents: &[u8]) -> Result<bool> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).at(folder)?;
    }
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        file => file.and_then(|mut file| file.write_all(contents)).map(|()| true).at(path),
    }
}

/// Why `name` cannot name a binary and a file on every system, if it cannot.
pub fn name_fault(name: &str) -> Option<&'static str> {
    let lower = name.to_lowercase();
    let numbered = |device| lower.strip_prefix(device).is_some_and(|n| n.len() == 1 && n < ":");
    if name.is_empty() || name.len() > 100 {
        Some("a name has 1 to 100 characters")
    } else if name.starts_with('-')
        || !name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
    {
        Some("a name is made of ASCII letters, digits, `_` and `-`")
    } else if ["build", "deps", "examples", "incremental"].contains(&&*lower) {
        Some("Cargo keeps that name for itself")
    } else if ["con", "prn", "aux", "nul"].contains(&&*lower) || numbered("com") || numbered("lpt")
    {
        Some("Windows keeps that name for a device")
    } else {
        None
    }
}

/// The problem whose name is `name` to Cargo or to a file system that ignores case.
pub fn namesake<'a>(project: &'a Project, name: &str) -> Option<&'a crate::bundle::Problem> {
    let plain = |name: &str| name.replace('-', "_").to_lowercase();
    project.problems.iter().find(|problem| plain(&problem.name) == plain(name))
}

/// `text` as one line that is safe in a comment. rustc refuses marks that reorder text.
pub fn one_line(text: &str) -> String {
    let unsafe_here = |letter: char| {
        letter.is_control()
            || letter.is_whitespace()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words: Vec<_> = text.split(unsafe_here).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(500).collect()
}

/// Writes `src/bin/NAME.rs`, which is `header` above the template, and makes its samples folder.
pub fn problem(project: &Project, name: &str, header: &[(&str, String)]) -> Result<PathBuf> {
    let header: Vec<_> = header.iter().map(|(key, value)| (*key, one_line(value))).collect();
    let header: Vec<_> = header.iter().filter(|(_, value)| !value.is_empty()).collect();
    let mut text: String =
        header.iter().map(|(key, value)| format!("//! {key}: {value}\n")).collect();
    let stated = |line: &&str| {
        header_line(line).is_some_and(|(key, _)| header.iter().any(|(given, _)| *given == key))
    };
    text.extend(template(project, "problem")?.split_inclusive('\n').filter(|line| !stated(line)));
    let path = project.root.join("src").join("bin").join(format!("{name}.rs"));
    if !create(&path, text.as_bytes())? {
        fail!("{} exists already", crate::error::Shown(&path));
    }
    let samples = samples_folder(project, name);
    fs::create_dir_all(&samples).at(&samples)?;
    Ok(path)
}

/// Writes `ROLE.rs` among a problem's samples. Gives its path, and whether it is new.
pub fn helper(project: &Project, name: &str, role: &str) -> Result<(PathBuf, bool)> {
    let path = samples_folder(project, name).join(format!("{role}.rs"));
    create(&path, template(project, role)?.as_bytes()).map(|new| (path, new))
}

/// Stores a case as `PREFIX1`, `PREFIX2` or the next name that is free, unless the very same case
/// is there. Gives the path of its input, and whether it is new.
pub fn case(
    folder: &Path,
    prefix: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<(PathBuf, bool)> {
    let saved = |bytes| tidy_bytes(bytes, Mend::SAVED).context("the case");
    let (input, answer) = (saved(input)?, answer.map(saved).transpose()?);
    let holds = |path: &Path, bytes: &[u8]| {
        crate::runner::file_size(path) == bytes.len() as u64
            && fs::read(path).is_ok_and(|found| found == bytes)
    };
    let same = Cases::find(folder)?.cases.into_iter().find(|case| {
        let answered =
            |bytes: &Vec<u8>| case.answer.as_ref().is_some_and(|path| holds(path, bytes));
        holds(&case.input, &input) && answer.as_ref().is_none_or(answered)
    });
    if let Some(case) = same {
        return Ok((case.input, false));
    }
    let mut number = 0;
    loop {
        number += 1;
        let [path, out, ans] =
            ["in", "out", "ans"].map(|end| folder.join(format!("{prefix}{number}.{end}")));
        if !out.exists() && !ans.exists() && create(&path, &input)? {
            answer.map(|answer| create(&out, &answer)).transpose()?;
            return Ok((path, true));
        }
    }
}
