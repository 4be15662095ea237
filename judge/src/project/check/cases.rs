//! Which cases a problem is tested on.

use std::path::{Path, PathBuf};

use super::{Log, Subject};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::suggest;
use crate::judging::{Case, Cases};

/// The folder that `--cases` names, or else the samples.
pub fn folder(subject: &Subject) -> Result<PathBuf> {
    match (&subject.options.cases, subject.samples()) {
        (Some(folder), _) => std::path::absolute(folder).at(folder),
        (None, Some(samples)) => Ok(samples),
        (None, None) => fail!("name a problem, or a folder of cases with --cases DIR"),
    }
}

pub fn find(subject: &Subject, log: &Log) -> Result<Cases> {
    let folder = folder(subject)?;
    log.depends_on([folder.clone()]);
    if subject.options.cases.is_some() && !folder.exists() {
        fail!("{}: no such folder", Shown(&folder));
    }
    let found = Cases::find(&folder)?;
    let files = found.cases.iter().flat_map(|case| case.answer.iter().chain([&case.input]));
    log.depends_on(files.chain(&found.searched).cloned());

    found.warnings.iter().for_each(|warning| log.warn(warning.clone()));
    let validators = ["output_validator", "output_validators"].map(|name| folder.join(name));
    if validators.iter().any(|path| path.is_dir())
        && subject.facts.checker.is_none()
        && subject.facts.interactor.is_none()
    {
        let advice = "build it, and pass --checker 'kattis PATH' or --interactor";
        log.warn(format!("the package has a validator: {advice}"));
    }
    Ok(found)
}

/// The cases that `names` mean, in their own order; without names, all.
pub fn choose<'a>(cases: &'a [Case], names: &[String]) -> Result<Vec<&'a Case>> {
    let mut chosen = vec![names.is_empty(); cases.len()];
    for name in names {
        let meant = meant(cases, name);
        if meant.is_empty() {
            fail!("{}", suggest::unknown("case", name, cases.iter().map(|case| &*case.name)));
        }
        meant.into_iter().for_each(|index| chosen[index] = true);
    }
    Ok(cases.iter().zip(chosen).filter_map(|(case, chosen)| chosen.then_some(case)).collect())
}

/// The cases that `name` fits in the first way that any fits: as the name itself, as a folder of
/// cases, as the last parts of a name, as the input's file, or as the number of `0007`.
fn meant(cases: &[Case], name: &str) -> Vec<usize> {
    let path = Path::new(name);
    let file = path.canonicalize().ok();
    let number = name.parse::<u64>().ok();
    let ways: [&dyn Fn(&Case) -> bool; 5] = [
        &|case| case.name == name,
        &|case| Path::new(&case.name).starts_with(path),
        &|case| Path::new(&case.name).ends_with(path),
        &|case| {
            case.input.ends_with(path) || (file.is_some() && case.input.canonicalize().ok() == file)
        },
        &|case| number.is_some() && case.name.parse().ok() == number,
    ];
    let mut fitting =
        ways.iter().map(|fits| (0..cases.len()).filter(|&at| fits(&cases[at])).collect());
    fitting.find(|found: &Vec<_>| !found.is_empty()).unwrap_or_default()
}
