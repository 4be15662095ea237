//! Starting helpers that fit their problem.

use std::fs;
use std::path::PathBuf;

use super::{hold_several_tests, template};
use crate::base::error::Result;
use crate::base::files;
use crate::bundler::{Problem, Project};
use crate::judging::{Cases, file_size};
use crate::project::check::helpers::usual_source;
use crate::project::layout::{header_lines, original, samples_folder};

/// Writes `ROLE.rs` among a problem's samples, unless it has that helper in some language. Gives its
/// path, and whether it is new.
pub fn helper(
    project: &Project,
    problem: &Problem,
    role: &str,
    is_multi: bool,
) -> Result<(PathBuf, bool)> {
    if let Some(path) = helper_file(project, problem, role) {
        return Ok((path, false));
    }
    let path = samples_folder(project, problem).join(format!("{role}.rs"));
    let text = template::of_helper(project, role, is_multi)?;
    files::create(&path, text.as_bytes()).map(|is_new| (path, is_new))
}

/// The file `ROLE.rs`, or its like in another language, among a problem's samples.
pub(super) fn helper_file(project: &Project, problem: &Problem, role: &str) -> Option<PathBuf> {
    usual_source(&samples_folder(project, problem), role).ok()?
}

/// Whether an input holds several tests, by the solution's form or by the samples.
pub fn is_multi(project: &Project, problem: &Problem) -> bool {
    /// A larger case is no sample from a page.
    const LARGEST: u64 = 16 << 10;
    if fs::read_to_string(&problem.path).is_ok_and(|text| template::is_multi(&text)) {
        return true;
    }
    let cases = Cases::find(&samples_folder(project, problem)).unwrap_or_default().cases;
    let read =
        |path: &PathBuf| (file_size(path) <= LARGEST).then(|| fs::read_to_string(path).ok())?;
    let texts = cases.iter().filter_map(|case| read(&case.input).zip(read(case.answer.as_ref()?)));
    let texts: Vec<_> = texts.collect();
    hold_several_tests(
        &texts.iter().map(|(input, answer)| (&**input, &**answer)).collect::<Vec<_>>(),
    )
}

/// Whether the problem has an interactor, or a page's dialogue among its samples.
pub fn is_interactive(project: &Project, problem: &Problem) -> bool {
    let first = original(project, &problem.path);
    let mut header = [problem].into_iter().chain(&first).flat_map(|one| header_lines(&one.path));
    match header.find(|(key, _)| key == "interactor") {
        Some((_, value)) => value != "none",
        None => {
            helper_file(project, problem, "interactor").is_some()
                || samples_folder(project, problem).join("1.dialogue").exists()
        }
    }
}
