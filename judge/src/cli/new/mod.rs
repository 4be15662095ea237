//! `cargo judge new`.

mod operands;

use operands::{Wanted, letters, wanted};

use super::select::{in_hand, only};
use super::{Arguments, Command, Console, open_project};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files;
use crate::bundler::{Problem, Project};
use crate::project::archive;
use crate::project::check::Status;
use crate::project::contest::{Address, Placement, current, letter};
use crate::project::facts::Facts;
use crate::project::facts::Group::{Bundling, Judging, Listing, Running, Translating};
use crate::project::facts::KEYS;
use crate::project::layout::{Shelf, original, samples_folder};
use crate::project::scaffold::template::{MULTI, SINGLE};
use crate::project::scaffold::{self, Header};

pub const COMMAND: Command = Command {
    name: "new",
    operands: "NAME... [URL]",
    summary: "Start a problem, or a whole round, from the template",
    details: "Writes src/bin/NAME.rs and makes samples/NAME/. After a contest's name or URL, letters\n\
              start CONTEST_a, CONTEST_b and so on. For a problem that exists, it adds only the helpers\n\
              asked for. It never overwrites a file. Your own templates go in judge/templates/:\n\
              problem.rs, multi.rs, generator.rs and the others that docs/problems.md lists.",
    flags: &[
        ("multi", "", "Use the template for several tests in one input"),
        ("stress", "", "Also start a generator and a brute force"),
        ("checker", "", "Also start a checker"),
        ("interactor", "", "Also start an interactor"),
    ],
    keys: &[Listing, Bundling, Translating, Running, Judging],
    examples: &[
        "new a https://atcoder.jp/contests/abc300/tasks/abc300_a",
        "new https://codeforces.com/contest/1742 a-g --multi",
        "new practice a b c1 c2",
        "new d --stress",
    ],
    run,
};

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
    if HELPERS.iter().any(|(flag, _)| arguments.has(flag)) {
        for problem in &problems {
            start_helpers(&project, problem, arguments, &mut console)?;
        }
    }
    Ok(Status::Passed)
}

fn start_helpers(
    project: &Project,
    problem: &Problem,
    arguments: &Arguments,
    console: &mut Console,
) -> Result<()> {
    let is_multi = arguments.has("multi") || scaffold::is_multi(project, problem);
    let is_interactive = arguments.has("interactor") || scaffold::is_interactive(project, problem);
    for &(flag, role) in &HELPERS {
        // An interactor judges by itself.
        if arguments.has(flag) && !(role == "brute" && is_interactive) {
            let (path, is_new) = scaffold::helper(project, problem, role, is_multi)?;
            let verb = if is_new { "wrote" } else { "kept" };
            console.line(format_args!("{verb} {}", Shown(&path)));
        }
    }
    Ok(())
}

/// The existing problem that `new NAME --stress` and its like give helpers to.
fn given_helpers(project: &Project, arguments: &Arguments) -> Result<Option<Problem>> {
    let is_helper = |(flag, _): &(&str, String)| HELPERS.iter().any(|(helper, _)| helper == flag);
    let [word] = &arguments.operands[..] else { return Ok(None) };
    let mut flags = arguments.flags.iter().filter(|(flag, _)| *flag != "multi").peekable();
    if flags.peek().is_none() || !flags.all(is_helper) {
        return Ok(None);
    }
    let found = in_hand(project, word)?;
    (!found.is_empty()).then(|| only(found, word)).transpose()
}

/// The problems asked for. They are written once all have proved valid, and a round keeps those
/// that it has.
fn start(project: &Project, arguments: &Arguments, console: &mut Console) -> Result<Vec<Problem>> {
    let mut wanted = wanted(arguments)?;
    join_current_contest(project, &mut wanted, console)?;
    let is_round = wanted.len() > 1;
    let mut problems = Vec::new();
    let mut new: Vec<(&Wanted, Header)> = Vec::new();
    for one in &wanted {
        let name = &one.name;
        if let Some(fault) = scaffold::name_fault(name) {
            fail!("`{name}` cannot name a problem: {fault}");
        }
        let twin = || twin(project, &project.problems, one).filter(|_| is_round);
        match scaffold::namesake(project, name).or_else(twin) {
            Some(problem) if is_round => problems.push(problem.clone()),
            Some(problem) => fail!("{} exists already, and is left as it is", Shown(&problem.path)),
            None if new.iter().any(|(earlier, _)| earlier.name == *name) => {}
            None => new.push((one, header(arguments, one)?)),
        }
    }

    for problem in &problems {
        console.line(format_args!("kept {}", Shown(&problem.path)));
    }
    let others = [project.problems.clone(), archive::problems(project)?].concat();
    let kind = if arguments.has("multi") { MULTI } else { SINGLE };
    for (one, header) in &new {
        problems.push(write(project, &one.name, header, kind, console)?);
        if let Some(other) = twin(project, &others, one) {
            console.warn(format!("{} is the same problem", Shown(&other.path)));
        }
    }
    if let [Wanted { name, .. }] = &wanted[..] {
        let samples = samples_folder(project, &problems[0]);
        console.line(format_args!("its cases go in {}: cargo judge add {name}", Shown(&samples)));
        if letters(name).is_some_and(|all| all.len() > 1) {
            console.warn(format!("that is one problem; a round is `new CONTEST {name}`"));
        }
    }
    let mut warnings = Vec::new();
    if let Some(contest) = &wanted[0].contest {
        current::set(project, contest)?;
        console.line(format_args!("the current contest is {contest}"));
        warnings.extend(problems.iter().filter_map(|one| current::hidden_letter(project, one)));
    }
    warnings.extend(Facts::read(&problems[0].path).ok().and_then(|facts| facts.warning()));
    warnings.into_iter().for_each(|warning| console.warn(warning));
    Ok(problems)
}

fn write(
    project: &Project,
    name: &str,
    header: &Header,
    kind: &str,
    console: &mut Console,
) -> Result<Problem> {
    let samples = Shelf::in_hand(project).samples.join(name);
    let inherits = files::is_taken(&samples);
    let problem = scaffold::problem(project, name, header, kind)?;
    console.line(format_args!("wrote {}", Shown(&problem.path)));
    let beside = name.rsplit_once('_').filter(|(_, rest)| letter(rest).is_none());
    let beside = beside.filter(|(_, rest)| rest.parse::<u64>().is_err());
    let beside = beside.and_then(|(first, _)| scaffold::namesake(project, first));
    if let Some(first) = beside.filter(|_| header.is_empty() && !inherits) {
        let folder = Shown(&samples);
        console
            .line(format_args!("to make it another solution to {}, delete {folder}", first.name));
    }
    if inherits {
        console.warn(format!(
            "{} already holds old samples, which {name} is now judged on; delete those of \
             another problem",
            Shown(&samples)
        ));
    }
    Ok(problem)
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

/// The one of `problems` that is `wanted` under another name.
fn twin<'a>(project: &Project, problems: &'a [Problem], wanted: &Wanted) -> Option<&'a Problem> {
    let identity = |url: Option<&str>| Address::parse(url?).problem;
    let ours = identity(wanted.url.as_deref())?;
    let theirs = |problem: &Problem| identity(Placement::of(project, problem).url.as_deref());
    let is_first = |problem: &&Problem| original(project, &problem.path).is_none();
    problems.iter().filter(|problem| theirs(problem).as_ref() == Some(&ours)).find(is_first)
}

/// The header lines that the arguments ask for, once they have proved valid.
fn header(arguments: &Arguments, wanted: &Wanted) -> Result<Header> {
    let mut header = Header::new();
    // `--checker` and `--interactor` start helpers here, which need no header line.
    let is_stated = |key: &&str| !["contest", "checker", "interactor"].contains(key);
    for key in KEYS.iter().map(|key| key.name).filter(is_stated) {
        let value = if key == "url" { wanted.url.as_deref() } else { arguments.value(key) };
        let value = value.map(|value| if value.is_empty() { "true" } else { value });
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
