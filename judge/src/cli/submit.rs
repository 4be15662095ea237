//! `cargo judge submit`.

use std::ffi::OsString;
use std::path::Path;
use std::process;

use super::{Arguments, Command, Console, RUSTC};
use super::{clipboard, one_problem, open_project, options, test};
use crate::base::error::{Context, Result, Shown, fail};
use crate::cli::report::BOLD;
use crate::judging::find_program;
use crate::project::check::{Filing, Options, Status, Submission, ToC};
use crate::project::facts::Group::{Bundling, Judging, Running, Translating};
use crate::project::recipe::{Recipe, Settings};

pub const COMMAND: Command = Command {
    name: "submit",
    operands: "[NAME]",
    summary: "Test, and after a pass hand the file to your own submitting command",
    details: "The command is `submit` under [package.metadata.goishi] in Cargo.toml:\n\n  \
              submit = [\"oj\", \"submit\", \"{url}\", \"{file}\"]\n\n\
              It runs in the project's root, without a shell. If it has neither {file} nor {url}, it gets\n\
              both at its end. With no such setting, the file is copied and the problem's page is shown.",
    flags: &[("force", "", "Submit whatever the verdicts, if it compiles"), RUSTC],
    keys: &[Bundling, Translating, Running, Judging],
    examples: &["submit a", "submit e --force"],
    run,
};

const FILE: &str = "{file}";
const URL: &str = "{url}";

fn run(arguments: &Arguments) -> Result<Status> {
    let options = Options {
        fails_fast: !arguments.has("force"),
        filing: Filing::Replace,
        to_c: ToC::IfNeeded,
        ..options(arguments)?
    };
    let project = options.while_finding_compiler(open_project)?;
    let problem = one_problem(&project, arguments)?;
    let url = Recipe::new(&project, &problem.path, &options.flags)?.facts().url.clone();
    let mut template = Settings::of(&project)?.submit;
    if !template.is_empty() && !mentions(&template, FILE) && !mentions(&template, URL) {
        template.extend([FILE, URL].map(String::from));
    }
    match &url {
        _ if !mentions(&template, URL) => {}
        None => fail!("{} has no `//! url:` to submit to; add it, or pass --url", problem.name),
        // The command would take it for a flag.
        Some(url) if url.starts_with('-') => fail!("{}: `{url}` is no URL", Shown(&problem.path)),
        Some(_) => {}
    }

    let mut console = Console::stdout();
    let summary = test::judge(Some((&project, &problem)), &options, &mut console, &mut Vec::new())?;
    let Some(Submission { text, path: file }) = &summary.submission else {
        console.line("nothing was submitted");
        return Ok(if summary.rejected { Status::Failed } else { Status::Undecided });
    };
    if !summary.is_full_pass() && !arguments.has("force") {
        console.line("nothing was submitted; --force submits without a pass");
        return Ok(summary.status());
    }
    if template.is_empty() {
        console.line(match &url {
            Some(url) => format!("submit at {}", console.report.paint(BOLD, url)),
            None => "no `//! url:` tells the problem's page".to_owned(),
        });
        clipboard::copy(text, &mut console)?;
    } else {
        let words = template.iter().map(|word| fill(word, file, url.as_deref().unwrap_or("")));
        hand_over(&template[0], &words.skip(1).collect::<Vec<_>>(), &project.root, &mut console)?;
    }
    Ok(Status::Passed)
}

fn mentions(template: &[String], placeholder: &str) -> bool {
    template.iter().any(|word| word.contains(placeholder))
}

/// `word` with its placeholders filled in. What fills one is not searched for the other.
fn fill(word: &str, file: &Path, url: &str) -> OsString {
    let mut filled = OsString::new();
    for (index, piece) in word.split(FILE).enumerate() {
        if index > 0 {
            filled.push(file);
        }
        filled.push(piece.replace(URL, url));
    }
    filled
}

/// Runs the user's command on the terminal, where it may ask for a confirmation or a password.
fn hand_over(name: &str, arguments: &[OsString], root: &Path, console: &mut Console) -> Result<()> {
    let shown = arguments.iter().map(|word| format!(" {}", word.display()));
    console.line(format_args!("running {name}{}", shown.collect::<String>()));
    let mut command = process::Command::new(find_program(root, name));
    let status = command.args(arguments).current_dir(root).status();
    let status = status.context(format_args!("cannot run the submit command `{name}`"))?;
    if !status.success() {
        fail!("the submit command `{name}` failed ({status})");
    }
    Ok(())
}
