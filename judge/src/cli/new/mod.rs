//! `cargo judge new`.

mod operands;

use operands::{Wanted, wanted};

use super::select::{in_hand, only};
use super::{Arguments, Command, Console, open_project};
use crate::archive;
use crate::bundle::{Problem, Project};
use crate::check::{Status, samples_folder};
use crate::contest::{Address, Place, current, letter};
use crate::error::{Context, Result, Shown, fail};
use crate::facts::Facts;
use crate::files;
use crate::scaffold::template::{MULTI, SINGLE};
use crate::scaffold::{self, Header};

pub const COMMAND: Command = Command {
    name: "new",
    operands: "NAME... [URL]",
    summary: "Start a problem, or a whole round, from the template",
    details: "Writes src/bin/NAME.rs and makes samples/NAME/. After a contest's name or URL, letters\n\
              start CONTEST_a, CONTEST_b and so on. For a problem that exists, it adds only the helpers\n\
              asked for. It never overwrites a file. Your own templates go in judge/templates/:\n\
              problem.rs, multi.rs, generator.rs, brute.rs, checker.rs, interactor.rs.",
    flags: &[
        ("contest", "NAME", "Put the problems in this contest, instead of the URL's"),
        ("multi", "", "Use the template for several tests in one input"),
        ("stress", "", "Also start a generator and a brute force"),
        ("checker", "", "Also start a checker"),
        ("interactor", "", "Also start an interactor"),
    ],
    keys: &[HEADER],
    examples: &[
        "new a https://atcoder.jp/contests/abc300/tasks/abc300_a",
        "new https://codeforces.com/contest/1742 a-g --multi",
        "new practice a b c1 c2",
        "new d --stress",
    ],
    run,
};

const HEADER: &[&str] = &[
    "title",
    "url",
    "judge",
    "time-limit",
    "memory-limit",
    "compare",
    "input-file",
    "output-file",
];

const HELPERS: [(&str, &str); 4] = [
    ("stress", "generator"),
    ("stress", "brute"),
    ("checker", "checker"),
    ("interactor", "interactor"),
];

fn run(arguments: &Arguments) -> Result<Status> {
    let project = open_project()?;
    let mut console = Console::stdout();
    let problems = match given_helpers(&project, arguments)? {
        Some(problem) => vec![problem],
        None => start(&project, arguments, &mut console)?,
    };
    for problem in &problems {
        for (_, role) in HELPERS.iter().filter(|(flag, _)| arguments.has(flag)) {
            let (path, is_new) = scaffold::helper(&project, problem, role)?;
            let verb = if is_new { "wrote" } else { "kept" };
            console.line(format_args!("{verb} {}", Shown(&path)));
        }
    }
    Ok(Status::Passed)
}

/// The existing problem that `new NAME --stress` and its like give helpers to.
fn given_helpers(project: &Project, arguments: &Arguments) -> Result<Option<Problem>> {
    let is_helper = |(flag, _): &(&str, String)| HELPERS.iter().any(|(helper, _)| helper == flag);
    let [word] = &arguments.operands[..] else { return Ok(None) };
    if arguments.flags.is_empty() || !arguments.flags.iter().all(is_helper) {
        return Ok(None);
    }
    let found = in_hand(project, word)?;
    (!found.is_empty()).then(|| only(found, word)).transpose()
}

/// Writes the problems asked for, once all have proved valid. A round keeps those that it has.
fn start(project: &Project, arguments: &Arguments, console: &mut Console) -> Result<Vec<Problem>> {
    let mut wanted = wanted(arguments)?;
    join_current_contest(project, &mut wanted, console)?;
    let others = [project.problems.clone(), archive::problems(project)?].concat();
    let mut new: Vec<(&Wanted, Header)> = Vec::new();
    let mut kept = Vec::new();
    for one in &wanted {
        let name = &one.name;
        if let Some(fault) = scaffold::name_fault(name) {
            fail!("`{name}` cannot name a problem: {fault}");
        }
        let twin = || project.problems.iter().find(|other| is_same(project, other, one));
        match scaffold::namesake(project, name) {
            Some(problem) if wanted.len() == 1 => {
                fail!("{} exists already, and is left as it is", Shown(&problem.path))
            }
            Some(problem) => kept.push(problem),
            None if wanted.len() > 1 && twin().is_some() => kept.extend(twin()),
            None if new.iter().any(|(earlier, _)| earlier.name == *name) => {}
            None => new.push((one, header(arguments, one)?)),
        }
    }

    for problem in kept {
        console.line(format_args!("kept {}", Shown(&problem.path)));
    }
    let kind = if arguments.has("multi") { MULTI } else { SINGLE };
    let mut problems = Vec::new();
    for (one, header) in &new {
        let samples = samples_folder(project, &scaffold::planned(project, &one.name));
        let inherits = files::is_taken(&samples);
        let problem = scaffold::problem(project, &one.name, header, kind)?;
        console.line(format_args!("wrote {}", Shown(&problem.path)));
        if inherits {
            let (folder, name) = (Shown(&samples), &one.name);
            console.warn(format!(
                "{folder} already holds old samples, which {name} is now judged on; delete those of another problem"
            ));
        } else if wanted.len() == 1 {
            console.line(format_args!(
                "its cases go in {}: cargo judge add {}",
                Shown(&samples),
                one.name
            ));
        }
        if let Some(other) = others.iter().find(|other| is_same(project, other, one)) {
            console.warn(format!("{} is the same problem", Shown(&other.path)));
        }
        problems.push(problem);
    }
    if let Some(contest) = &wanted[0].contest {
        current::set(project, contest)?;
        console.line(format_args!("the current contest is {contest}"));
    }
    let facts = problems.first().and_then(|problem| Facts::read(&problem.path).ok());
    facts.and_then(|facts| facts.warning()).into_iter().for_each(|warning| console.warn(warning));
    Ok(problems)
}

/// A bare letter that the current contest lacks joins it. One that it has would hide that problem.
fn join_current_contest(
    project: &Project,
    wanted: &mut [Wanted],
    console: &mut Console,
) -> Result<()> {
    let Some(round) = current::get(project)? else { return Ok(()) };
    let is_bare =
        |one: &Wanted| one.contest.is_none() && one.url.is_none() && letter(&one.name).is_some();
    if !wanted.iter().all(is_bare) {
        return Ok(());
    }
    let hidden = wanted.iter().find_map(|one| Some((&one.name, round.lettered(&one.name).pop()?)));
    match hidden {
        Some((name, problem)) if problem.name == *name => {}
        Some((name, problem)) => {
            console.warn(format!("`{name}` will no longer mean {}", problem.name))
        }
        None => wanted.iter_mut().for_each(|one| one.contest = Some(round.name.clone())),
    }
    Ok(())
}

fn is_same(project: &Project, problem: &Problem, wanted: &Wanted) -> bool {
    let Some(id) = wanted.url.as_deref().and_then(|url| Address::parse(url).problem) else {
        return false;
    };
    Place::of(project, problem).url.is_some_and(|url| Address::parse(&url).problem == Some(id))
}

/// The header lines that the arguments ask for, once they have proved valid.
fn header(arguments: &Arguments, wanted: &Wanted) -> Result<Header> {
    let mut header = Header::new();
    for &key in HEADER {
        let value = if key == "url" { wanted.url.as_deref() } else { arguments.value(key) };
        if let Some(value) = value {
            Facts::default().set(key, value).context(format_args!("--{key}"))?;
            header.push((key, value.to_owned()));
        }
    }
    if wanted.contest != Address::parse(wanted.url.as_deref().unwrap_or_default()).contest {
        header.extend(wanted.contest.clone().map(|contest| ("contest", contest)));
    }
    Ok(header)
}
