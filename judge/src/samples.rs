//! The check of `cargo test`: one test for each problem, which runs its bundle on its samples.

use std::collections::HashSet;
use std::path::Path;

use crate::bundle::{Problem, Project};
use crate::check::{Request, Session, Status, samples_folder};
use crate::error::{Error, Result};
use crate::facts::Facts;
use crate::report::Report;
use crate::runner::Cases;

/// For `build.rs`: writes the tests to `$OUT_DIR/samples.rs`, for a test target to `include!`.
///
/// # Panics
/// Outside a build script, or if the file cannot be written.
pub fn write_tests(project: &Project) {
    let path = Path::new(&std::env::var_os("OUT_DIR").expect("OUT_DIR is set")).join("samples.rs");
    std::fs::write(&path, tests(project))
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    println!("cargo::rerun-if-changed={}", project.root.join("samples").display());
}

/// The source of the tests. A problem with nothing to check gets one that is ignored.
#[doc(hidden)]
pub fn tests(project: &Project) -> String {
    let mut taken = HashSet::new();
    let tests = project.problems.iter().map(|problem| {
        let name = &problem.name;
        let mut function = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
        if !function.starts_with(char::is_alphabetic)
            || ["self", "Self", "super", "crate"].contains(&&*function)
        {
            function.insert_str(0, "problem_");
        }
        while !taken.insert(function.clone()) {
            function.push('_');
        }
        let ignore = match has_something_to_check(project, problem) {
            true => String::new(),
            false => {
                format!("#[ignore = {:?}]\n", format!("unchecked: no answers in samples/{name}"))
            }
        };
        format!(
            "#[test]\n{ignore}#[allow(non_snake_case)]\nfn r#{function}() {{\n    \
             goishi_judge::samples::assert_accepted(env!(\"CARGO_MANIFEST_DIR\"), {name:?});\n}}\n"
        )
    });
    tests.collect()
}

/// What cannot be read counts, so that its test fails and says why.
fn has_something_to_check(project: &Project, problem: &Problem) -> bool {
    let folder = samples_folder(project, problem);
    let (Ok(found), Ok(facts)) = (Cases::find(&folder), Facts::read(&problem.path)) else {
        return true;
    };
    let interactive = facts.interactor.is_some() || folder.join("interactor.rs").is_file();
    found.cases.iter().any(|case| interactive || case.answer.is_some())
}

/// Bundles, compiles and runs the problem `name` of the project in `root`, in hand or archived.
///
/// # Panics
/// With the judge's report, unless the samples are accepted.
#[track_caller]
pub fn assert_accepted(root: impl AsRef<Path>, name: &str) {
    let mut text = String::new();
    match check(root.as_ref(), name, &mut text) {
        Ok(Status::Passed) => {}
        Ok(_) => panic!("{text}"),
        Err(error) => panic!("{text}error: {error}"),
    }
}

fn check(root: &Path, name: &str, text: &mut String) -> Result<Status> {
    let project = Project::open(root)?;
    let is_named = |problem: &&Problem| problem.name == name;
    let archived = match project.problems.iter().find(is_named) {
        Some(_) => Vec::new(),
        None => crate::archive::problems(&project)?,
    };
    let problem = project.problems.iter().chain(&archived).find(is_named);
    let problem = problem.ok_or_else(|| Error(format!("there is no problem {name}")))?;
    let (request, mut report) = (Request::default(), Report::default());
    let summary = Session::open(Some((&project, problem)), &request, &mut |event| {
        *text += &report.event(&event);
    })?
    .check()?;
    *text += &report.summary(name, &summary);
    Ok(summary.status())
}
