//! `cargo judge add`.

use std::io::{self, IsTerminal, Read};

use super::{Arguments, Command, Console, one_problem, open_project};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::os;
use crate::bundler::{Problem, Project};
use crate::judging::{Mend, tidy_bytes};
use crate::project::check::stress::brute_answer;
use crate::project::check::{Log, Status, samples_folder};
use crate::project::scaffold;

pub const COMMAND: Command = Command {
    name: "add",
    operands: "NAME",
    summary: "Store a pasted case among a problem's samples",
    details: "On a terminal it asks for the input, then for the answer. From a pipe it reads both, with\n\
              a line of --- between them. A missing answer comes from the brute force. Without one, the\n\
              case is run, and shown as unchecked.",
    flags: &[
        ("input", "FILE", "Take the input from a file"),
        ("answer", "FILE", "Take the answer from a file"),
        ("no-brute", "", "Do not ask the brute force for a missing answer"),
    ],
    keys: &[],
    examples: &["add a", "add a --input big.txt --answer big.ans"],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let project = open_project()?;
    let problem = one_problem(&project, arguments)?;
    let (input, mut answer) = given_case(arguments)?;
    let mut console = Console::stdout();
    if answer.is_none() && !arguments.has("no-brute") {
        answer = ask_brute_force(&project, &problem, &input, &mut console);
    }
    let (path, is_new) =
        scaffold::case(&samples_folder(&project, &problem), "", &input, answer.as_deref())?;
    console.line(match (is_new, &answer) {
        (false, _) => format!("that case is {} already", Shown(&path)),
        (true, Some(_)) => {
            format!("wrote {} and {}", Shown(&path), Shown(&path.with_extension("out")))
        }
        (true, None) => format!("wrote {}, without an answer", Shown(&path)),
    });
    if let Some(answer) = answer.filter(|_| is_new) {
        let text = |bytes: &[u8]| tidy_bytes(bytes, Mend::SAVED).context("the case");
        let (input, answer) = (text(&input)?, text(&answer)?);
        let sample = (&*String::from_utf8_lossy(&input), &*String::from_utf8_lossy(&answer));
        if let Some(note) = scaffold::state_tolerance(&project, &problem, &[sample])? {
            console.line(note);
        }
    }
    Ok(Status::Passed)
}

/// The input and the answer, from the files that are named or else from standard input.
fn given_case(arguments: &Arguments) -> Result<(Vec<u8>, Option<Vec<u8>>)> {
    let file =
        |flag| arguments.value(flag).map(|path| std::fs::read(path).context(path)).transpose();
    let (input, answer) = match (file("input")?, file("answer")?) {
        (Some(input), answer) => (input, answer),
        (None, Some(answer)) => (paste("the input")?, Some(answer)),
        (None, None) if io::stdin().is_terminal() => {
            let input = paste("the input")?;
            let answer = paste("the answer, if you have it")?;
            (input, Some(answer).filter(|text| !text.trim_ascii().is_empty()))
        }
        (None, None) => split(&paste("the case")?)?,
    };
    if input.trim_ascii().is_empty() && answer.is_none() {
        fail!("the case is empty, so nothing is stored");
    }
    Ok((input, answer))
}

/// A brute force that fails is only warned of, since the input is still worth storing.
fn ask_brute_force(
    project: &Project,
    problem: &Problem,
    input: &[u8],
    console: &mut Console,
) -> Option<Vec<u8>> {
    let log = Log::new(|event| console.show_briefly(event));
    let answer = brute_answer(project, problem, input, &log);
    drop(log);
    let answer = answer.map_err(|error| console.warn(error.to_string())).ok()??;
    console.line("the answer is the brute force's");
    Some(answer)
}

fn paste(what: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let on_terminal = io::stdin().is_terminal();
    if on_terminal {
        Console::stderr().line(format_args!("Paste {what}; then Enter, {}:", os::END_OF_INPUT));
    }
    io::stdin().read_to_end(&mut bytes).context("standard input")?;
    if on_terminal && bytes.split(|&byte| byte == b'\n').any(|line| line.len() >= os::TERMINAL_LINE)
    {
        fail!(
            "the terminal cuts lines at {} bytes; pipe the case in, or use --input FILE",
            os::TERMINAL_LINE
        );
    }
    tidy_bytes(&bytes, Mend::SAVED).context("standard input")
}

/// The input and the answer on either side of a line of `---`.
fn split(text: &[u8]) -> Result<(Vec<u8>, Option<Vec<u8>>)> {
    let lines: Vec<_> = text.split_inclusive(|&byte| byte == b'\n').collect();
    match lines.split(|line| line.trim_ascii_end() == b"---").collect::<Vec<_>>()[..] {
        [input] => Ok((input.concat(), None)),
        [input, answer] => Ok((input.concat(), Some(answer.concat()))),
        _ => {
            fail!("several lines are ---, so the input's end is unclear; use --input and --answer")
        }
    }
}
