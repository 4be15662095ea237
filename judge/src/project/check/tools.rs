//! The tools that come with an AtCoder Heuristic Contest: a Cargo package with the cases in `in/`,
//! and `vis` or `tester` to score them.
//!
//! They are built from a copy that is a workspace of its own, so they may lie anywhere in a project,
//! and none of their files changes.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Log, Subject, helpers, samples_folder};
use crate::base::cache::{Cache, Inputs, hash};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files;
use crate::base::json::Json;
use crate::bundler::{Problem, Project};
use crate::judging::{Cases, Convention, Helper, Program, Trial};
use crate::project::facts::Facts;

/// The scorers, of which the first that exists is used.
const SCORERS: [&str; 2] = ["tester", "vis"];

/// The folder of the tools of `problem`: the one that is stated, or `tools/` among its samples, or
/// that in the project's root if the problem is scored or has no cases of its own.
pub fn find(project: &Project, problem: &Problem, facts: &Facts) -> Result<Option<PathBuf>> {
    let samples = samples_folder(project, problem);
    let name = facts.tools.as_deref();
    let [own, shared] = [&samples, &project.root].map(|top| top.join(name.unwrap_or("tools")));
    let has_scorer = |folder: &Path| {
        let places = |name| [format!("src/bin/{name}.rs"), format!("{name}{EXE_SUFFIX}")];
        SCORERS.into_iter().flat_map(places).any(|place| folder.join(place).is_file())
    };
    match name {
        Some("none") => Ok(None),
        None if facts.checker.is_some() || facts.interactor.is_some() => Ok(None),
        _ if has_scorer(&own) => Ok(Some(own)),
        Some(_) if has_scorer(&shared) => Ok(Some(shared)),
        Some(name) => {
            fail!("tools: {name} holds no `vis` or `tester`; unzip the contest's tools there")
        }
        None if has_scorer(&shared) => {
            let has_own_jury = ["checker", "interactor"]
                .into_iter()
                .any(|role| !matches!(helpers::usual_source(&samples, role), Ok(None)));
            let is_heuristic = facts.lower_is_better.is_some()
                || facts.url.as_ref().is_some_and(|url| url.contains("/ahc"))
                || Cases::find(&samples)?.cases.is_empty();
            Ok((is_heuristic && !has_own_jury).then_some(shared))
        }
        None => Ok(None),
    }
}

/// Makes the tools in `folder` the jury of `trial`. They are built, unless they came as programs.
pub fn appoint(subject: &Subject, folder: &Path, trial: &mut Trial, log: &Log) -> Result<()> {
    let is_source = folder.join("Cargo.toml").is_file();
    let place = |name: &str| match is_source {
        true => folder.join(format!("src/bin/{name}.rs")),
        false => folder.join(format!("{name}{EXE_SUFFIX}")),
    };
    let is_interactive = place(SCORERS[0]).is_file();
    let name = SCORERS[usize::from(!is_interactive)];
    let program = if is_source { build(folder, name, &subject.cache(), log)? } else { place(name) };
    let (role, seat) = match is_interactive {
        true => ("interactor", &mut trial.interactor),
        false => ("checker", &mut trial.checker),
    };
    let helper = helpers::in_role(subject, role, Program::at(program));
    *seat = Some(Helper { convention: Convention::AtCoder, ..helper });
    Ok(())
}

fn build(folder: &Path, name: &str, cache: &Path, log: &Log) -> Result<PathBuf> {
    let mut sources = vec![folder.join("Cargo.toml"), folder.join("Cargo.lock")];
    list(&folder.join("src"), &mut sources)?;
    log.depends_on(sources.clone());
    let copy = cache.join("tools").join(hash(folder));
    let entries = Cache::at(copy.clone());
    if let Some(program) = entries.get(name).and_then(|entry| entry.fields.into_iter().next()) {
        return Ok(program.into());
    }

    log.progress(format!("building {}", Shown(folder)));
    let _lock = files::lock(&copy.join("lock")).at(&copy)?;
    let mut inputs = Inputs::default();
    for source in &sources {
        let Ok(mut text) = inputs.read(source) else { continue };
        if source.ends_with("Cargo.toml") && !String::from_utf8_lossy(&text).contains("[workspace")
        {
            text.extend(b"\n[workspace]\n");
        }
        files::replace(&copy.join(source.strip_prefix(folder).unwrap_or(source)), &text)?;
    }
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--release", "--quiet", "--message-format=json-render-diagnostics"]);
    cargo.args(["--bin", name, "--target-dir", "target"]).current_dir(&copy);
    let answer = cargo.output().context("cannot run cargo")?;
    let executable = |line| Some(Json::parse(line).ok()?["executable"].as_str()?.to_owned());
    let Some(program) = String::from_utf8_lossy(&answer.stdout).lines().rev().find_map(executable)
    else {
        let messages = String::from_utf8_lossy(&answer.stderr);
        fail!("the tools in {} do not build\n{}", Shown(folder), messages.trim_end());
    };
    inputs.extend(&Inputs::of([PathBuf::from(&program)]));
    entries.put(name, &inputs, &[&program]);
    Ok(program.into())
}

fn list(folder: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder).at(folder)? {
        let path = entry.at(folder)?.path();
        if path.is_dir() { list(&path, files)? } else { files.push(path) }
    }
    Ok(())
}
