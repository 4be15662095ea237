//! Which problems a command's operands mean.

use std::path::Path;

use super::Arguments;
use crate::bundle::{Problem, Project};
use crate::error::{Error, Result, fail};
use crate::suggest;

/// The problem with this name, or in this file.
pub fn find_problem<'a>(project: &'a Project, name: &str) -> Result<&'a Problem> {
    let file = Path::new(name).canonicalize().ok();
    let in_file = |problem: &&Problem| file.is_some() && problem.path.canonicalize().ok() == file;
    let problems = || project.problems.iter();
    problems().find(|problem| problem.name == name).or_else(|| problems().find(in_file)).ok_or_else(
        || {
            Error(suggest::unknown(
                "problem",
                name,
                problems().map(|problem| problem.name.as_str()),
            ))
        },
    )
}

/// The problem that the first operand names, or else the only one.
pub fn one_problem<'a>(project: &'a Project, arguments: &Arguments) -> Result<&'a Problem> {
    match (arguments.operands.first(), &project.problems[..]) {
        (Some(name), _) => find_problem(project, name),
        (None, [only]) => Ok(only),
        (None, []) => fail!("the project has no problem; `cargo judge new NAME` starts one"),
        (None, all) => fail!("name one of the {} problems, such as {}", all.len(), all[0].name),
    }
}

/// The problems that the operands name, or else all.
pub fn chosen<'a>(project: &'a Project, arguments: &Arguments) -> Result<Vec<&'a Problem>> {
    if project.problems.is_empty() {
        fail!("the project has no problem; `cargo judge new NAME` starts one");
    } else if arguments.operands.is_empty() {
        return Ok(project.problems.iter().collect());
    }
    arguments.operands.iter().map(|name| find_problem(project, name)).collect()
}
