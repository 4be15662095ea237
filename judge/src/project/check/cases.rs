//! Which cases a problem is tested on.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{Log, Subject};
use crate::base::cache::hash;
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::{files, suggest};
use crate::judging::{Case, Cases};
use crate::project::compete::Listing;
use crate::project::layout::original;

/// The folder that `--cases` names, or else that of the contest's tools, or else the samples.
pub fn folder(subject: &Subject) -> Result<PathBuf> {
    let usual = subject.tools.as_ref().map(|tools| tools.join("in")).or(subject.samples());
    match (&subject.options.cases, usual) {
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
    let mut found = Cases::find(&folder)?;
    if let (None, Ok((project, problem))) = (&subject.options.cases, subject.problem()) {
        let first = original(project, &problem.path);
        if let Some(listing) = Listing::of(project, &first.as_ref().unwrap_or(problem).path)? {
            add_listed(&mut found, listing, &subject.cache())?;
        }
    }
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

/// Puts cargo-compete's cases before those `found`. The ones in its YAML are copied under `cache`.
fn add_listed(found: &mut Cases, Listing { path, suite, .. }: Listing, cache: &Path) -> Result<()> {
    let copy = |text: &String| {
        let copy = cache.join("listed").join(hash(text));
        match std::fs::read(&copy).is_ok_and(|kept| kept == text.as_bytes()) {
            true => Ok(copy),
            false => files::replace(&copy, text.as_bytes()).map(|()| copy),
        }
    };
    let mut listed = Vec::new();
    for sample in suite.cases {
        let answer = sample.answer.as_ref().map(copy).transpose()?;
        listed.push(Case { name: sample.name, input: copy(&sample.input)?, answer });
    }
    if found.cases.is_empty() {
        found.warnings.clear();
    }
    for folder in suite.folders.iter().map(|folder| path.with_file_name(folder)) {
        let more = Cases::find(&folder)?;
        found.searched.extend(more.searched);
        // cargo-compete names a folder for each problem, and leaves it empty.
        if !more.cases.is_empty() {
            found.warnings.extend(more.warnings);
        }
        listed.extend(more.cases);
    }
    found.cases.splice(..0, listed);
    if suite.wants_system_tests {
        let advice = "the judge's own tests are not downloaded; name their folder with --cases";
        found.warnings.push(format!("{}: {advice}", Shown(&path)));
    } else if found.cases.is_empty() {
        found.warnings.push(format!("{} gives no case", Shown(&path)));
    }
    found.searched.push(path);
    Ok(())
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
/// cases, as the last parts of a name, as the input's file, as the number of `0007`, or as a range
/// of such numbers.
fn meant(cases: &[Case], name: &str) -> Vec<usize> {
    let path = Path::new(name);
    let file = path.canonicalize().ok();
    let number = name.parse::<u64>().ok();
    let range = range(name);
    let ways: [&dyn Fn(&Case) -> bool; 6] = [
        &|case| case.name == name,
        &|case| Path::new(&case.name).starts_with(path),
        &|case| Path::new(&case.name).ends_with(path),
        &|case| {
            case.input.ends_with(path) || (file.is_some() && case.input.canonicalize().ok() == file)
        },
        &|case| number.is_some() && case.name.parse().ok() == number,
        &|case| {
            range
                .as_ref()
                .zip(last_number(&case.name))
                .is_some_and(|(range, own)| range.contains(&own))
        },
    ];
    let mut fitting =
        ways.iter().map(|fits| (0..cases.len()).filter(|&at| fits(&cases[at])).collect());
    fitting.find(|found: &Vec<_>| !found.is_empty()).unwrap_or_default()
}

/// The numbers that `0..100`, `0..=99` or `0-99` means.
fn range(text: &str) -> Option<Range<u64>> {
    let marks = [("..=", 1), ("..", 0), ("-", 1)];
    let ((start, end), extra) =
        marks.into_iter().find_map(|(mark, extra)| Some((text.split_once(mark)?, extra)))?;
    let number =
        |text: &str, open: u64| if text.is_empty() { Some(open) } else { text.parse().ok() };
    Some(number(start, 0)?..number(end, u64::MAX)?.saturating_add(extra))
}

fn last_number(name: &str) -> Option<u64> {
    name.rsplit(|letter: char| !letter.is_ascii_digit())
        .find(|digits| !digits.is_empty())?
        .parse()
        .ok()
}
