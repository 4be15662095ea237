//! `cargo judge new`.

use super::{Arguments, Command, Console, open_project};
use crate::check::{Status, samples_folder};
use crate::error::{Context, Result, Shown, fail};
use crate::facts::Facts;
use crate::scaffold;

pub const COMMAND: Command = Command {
    name: "new",
    operands: "NAME [URL]",
    summary: "Start a problem from the template",
    details: "Writes src/bin/NAME.rs and makes samples/NAME/. For a problem that exists, it adds only\n\
              the helpers asked for. It never overwrites a file. Your own templates go in\n\
              judge/templates/: problem.rs, generator.rs, brute.rs, checker.rs, interactor.rs.",
    flags: &[
        ("stress", "", "Also start a generator and a brute force"),
        ("checker", "", "Also start a checker"),
        ("interactor", "", "Also start an interactor"),
    ],
    keys: &[HEADER],
    examples: &["new a https://atcoder.jp/contests/abc300/tasks/abc300_a", "new a --stress"],
    run,
};

const HEADER: &[&str] = &["title", "url", "judge", "time-limit", "memory-limit", "compare"];

const HELPERS: [(&str, &str); 4] = [
    ("stress", "generator"),
    ("stress", "brute"),
    ("checker", "checker"),
    ("interactor", "interactor"),
];

fn run(arguments: &Arguments) -> Result<Status> {
    let (project, mut console) = (open_project()?, Console::stdout());
    let name = &arguments.operands[0];
    let (header, facts) = header(arguments)?;
    let roles: Vec<_> = HELPERS.iter().filter(|(flag, _)| arguments.has(flag)).collect();
    match (scaffold::namesake(&project, name), scaffold::name_fault(name)) {
        (Some(problem), _) if problem.name == *name && !roles.is_empty() && header.is_empty() => {}
        (Some(problem), _) => {
            fail!("{} exists already, and is left as it is", Shown(&problem.path))
        }
        (None, Some(fault)) => fail!("`{name}` cannot name a problem: {fault}"),
        (None, None) => {
            console.line(format_args!(
                "wrote {}",
                Shown(&scaffold::problem(&project, name, &header)?)
            ));
            let samples = samples_folder(&project, name);
            console
                .line(format_args!("its cases go in {}: cargo judge add {name}", Shown(&samples)));
        }
    }
    for (_, role) in roles {
        let (path, is_new) = scaffold::helper(&project, name, role)?;
        console.line(format_args!("{} {}", if is_new { "wrote" } else { "kept" }, Shown(&path)));
    }
    facts.warning().into_iter().for_each(|warning| console.warn(warning));
    Ok(Status::Passed)
}

/// The header lines that the arguments ask for, once they have proved valid.
fn header(arguments: &Arguments) -> Result<(Vec<(&'static str, String)>, Facts)> {
    let url = arguments.operands.get(1).map(String::as_str);
    let (mut header, mut facts) = (Vec::new(), Facts::default());
    for &key in HEADER {
        if let Some(value) = arguments.value(key).or(url.filter(|_| key == "url")) {
            facts.set(key, value).context(format_args!("--{key}"))?;
            header.push((key, value.to_owned()));
        }
    }
    Ok((header, facts))
}
