//! Writing new problems, helpers and cases. Nothing here overwrites a file.

mod cases;
mod helpers;
mod names;
mod samples;
pub mod template;
mod tolerance;

use std::fs;

pub use cases::{case, cases};
pub use helpers::{helper, is_interactive, is_multi};
pub use names::{first_free, name_fault, name_from, name_from_url, namesake};
pub use samples::hold_several_tests;
pub use tolerance::state_tolerance;

use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files;
use crate::bundler::{Problem, Project};
use crate::project::contest::last_verdict;
use crate::project::facts::header_line;
use crate::project::layout::Shelf;
use crate::project::submit::Submissions;

/// The keys and values of a new problem's header.
pub type Header = Vec<(&'static str, String)>;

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

/// The problem that `name` would be, in hand.
pub fn planned(project: &Project, name: &str) -> Problem {
    let path = Shelf::in_hand(project).sources.join(format!("{name}.rs"));
    Problem { name: name.to_owned(), path }
}

/// Writes `src/bin/NAME.rs`, which is `header` above the template of this `kind`, and makes its
/// samples folder.
pub fn problem(project: &Project, name: &str, header: &Header, kind: &str) -> Result<Problem> {
    let header: Vec<_> = header.iter().map(|(key, value)| (*key, one_line(value))).collect();
    let header: Vec<_> = header.iter().filter(|(_, value)| !value.is_empty()).collect();
    let mut text: String =
        header.iter().map(|(key, value)| format!("//! {key}: {value}\n")).collect();
    let stated = |line: &&str| {
        header_line(line).is_some_and(|(key, _)| header.iter().any(|(given, _)| *given == key))
    };
    let [input, output] = ["input-file", "output-file"]
        .map(|wanted| header.iter().find(|(key, _)| *key == wanted).map(|(_, name)| name.as_str()));
    let body = template::on_files(project, &template::text(project, kind)?, input, output);
    text.extend(body.split_inclusive('\n').filter(|line| !stated(line)));
    let problem = planned(project, name);
    if !files::create(&problem.path, text.as_bytes())? {
        fail!("{} exists already", Shown(&problem.path));
    }
    // An earlier problem of this name may have left these.
    last_verdict::forget(project, &problem);
    let submissions = Submissions::of(project);
    submissions.withdraw(name).at(&submissions.path(name))?;
    let samples = Shelf::in_hand(project).samples.join(name);
    fs::create_dir_all(&samples).at(&samples)?;
    Ok(problem)
}
