//! Stating a tolerance in the header of a problem whose answers are approximate.

use std::fs;

use super::helpers::helper_file;
use super::samples::{Sample, tolerance};
use crate::base::error::{Context, Result, Shown};
use crate::base::files;
use crate::bundler::{Problem, Project};
use crate::project::facts::{Flags, header_line};
use crate::project::layout::original;
use crate::project::recipe::Recipe;

/// Adds a `compare` line if `samples` call for one and nothing says how the problem is judged.
/// Gives the words that tell the user of it.
pub fn state_tolerance(
    project: &Project,
    problem: &Problem,
    samples: &[Sample],
) -> Result<Option<String>> {
    let Some(tolerance) = tolerance(samples) else { return Ok(None) };
    let file = original(project, &problem.path).map_or(problem.path.clone(), |first| first.path);
    // A fault in the header is left for the command that judges the problem to report.
    let Ok(recipe) = Recipe::new(project, &file, &Flags::new()) else {
        return Ok(None);
    };
    let facts = recipe.facts();
    let has_jury = facts.checker.is_some()
        || facts.interactor.is_some()
        || ["checker", "interactor"]
            .iter()
            .any(|role| helper_file(project, problem, role).is_some());
    if facts.compare.is_some() || has_jury {
        return Ok(None);
    }
    let line = format!("//! compare: float {tolerance}");
    let text = fs::read_to_string(&file).at(&file)?;
    files::replace(&file, with_line(&text, &line).as_bytes())?;
    Ok(Some(format!(
        "the answers look approximate, so {} has gained `{line}`; check that against the statement",
        Shown(&file)
    )))
}

/// `text` with the `compare` line in place of a template's empty one, or after its first header lines.
fn with_line(text: &str, line: &str) -> String {
    let body = text.trim_start_matches('\u{feff}');
    let end = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let mut lines: Vec<_> = body.split(end).collect();
    match lines.iter().position(|old| header_line(old) == Some(("compare".into(), ""))) {
        Some(at) => lines[at] = line,
        None => {
            lines.insert(lines.iter().take_while(|old| header_line(old).is_some()).count(), line)
        }
    }
    format!("{}{}", &text[..text.len() - body.len()], lines.join(end))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_line_joins_the_header_as_it_was_saved() {
        for (before, after) in [
            ("fn main() {}", "X\nfn main() {}"),
            ("\u{feff}//! url: u\r\n\r\nuse a;\r\n", "\u{feff}//! url: u\r\nX\r\n\r\nuse a;\r\n"),
            ("//! Notes.\r//! compare:\ruse a;", "//! Notes.\rX\ruse a;"),
        ] {
            assert_eq!(super::with_line(before, "X"), after);
        }
    }
}
