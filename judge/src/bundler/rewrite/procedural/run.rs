//! Has rustc run the macros of one crate, and caches what they answer.

use std::fs;

use super::host::{self, ENTRY};
use crate::base::cache::{Inputs, hash, this_build};
use crate::base::edition::Edition::E2018;
use crate::bundler::cargo::{output, rustc, write};
use crate::bundler::context::CrateContext;
use crate::bundler::error::{Error, Result};
use crate::bundler::text::{Place, Text};

/// One run of a macro.
pub struct Request {
    pub name: String,
    /// What stands in the brackets of a call or an attribute.
    pub arguments: Text,
    /// The item under an attribute or a derive.
    pub item: Text,
    pub place: Place,
}

/// A token or bracket of an expansion.
pub struct Token {
    pub text: String,
    /// Where in [`Answers::asked`] it stands, if the macro has only passed it on.
    pub origin: Option<usize>,
    /// Whether it is punctuation that makes one operator with the next.
    pub is_joint: bool,
    /// Whether, as a variable or a label, it is out of the caller's sight.
    pub is_hygienic: bool,
}

pub struct Answers {
    /// The file that rustc was given.
    pub asked: Text,
    /// One for each request.
    pub expansions: Vec<Vec<Token>>,
}

/// What the crate `macros` makes of `requests`, which stand in the crate `caller`.
pub fn run(macros: &CrateContext, caller: &CrateContext, requests: &[&Request]) -> Result<Answers> {
    let mut asked = Text::from(format!("host::{ENTRY}! {{\n"));
    for Request { name, arguments, item, .. } in requests {
        asked.push_generated(name);
        for part in [arguments, item] {
            asked.push_generated(" {\n");
            asked.push(part);
            asked.push_generated("\n}\n");
        }
    }
    asked.push_generated("}\n");

    let inputs = host::inputs(macros);
    caller.inputs.borrow_mut().extend(&inputs);
    let cache = caller.project.cache();
    // The entry for a solution is replaced as that is edited, so the cache does not grow.
    let places: Vec<_> = requests.iter().map(|one| (&one.name, &one.place.file)).collect();
    let key =
        format!("expansions-{}", hash((&macros.package.id, places, caller.replacements.count())));
    let question = hash((&*asked, &macros.package.features, caller.bundle_edition, this_build()));
    let printed = match cache.get(&key).map(|entry| <[String; 2]>::try_from(entry.fields)) {
        Some(Ok([then, printed])) if then == question => printed,
        _ => {
            let printed = ask(macros, caller, &asked, &inputs, requests)?;
            cache.put(&key, &inputs, &[&question, &printed]);
            printed
        }
    };
    Ok(Answers { expansions: read(&printed, &asked), asked })
}

/// What the driver prints when rustc compiles `asked`.
fn ask(
    macros: &CrateContext,
    caller: &CrateContext,
    asked: &Text,
    inputs: &Inputs,
    requests: &[&Request],
) -> Result<String> {
    let project = caller.project;
    let library = host::library(macros, inputs);
    let library = library.map_err(|error| error.at(Some(requests[0].place.clone())))?;
    let dir = project.private_scratch();
    write(&dir.join("calls.rs"), asked)?;
    let mut command = rustc(project);
    command.args(["--crate-type=lib", "--emit=metadata"]);
    command.arg(format!("--edition={}", caller.bundle_edition.max(E2018)));
    command.arg(format!("--extern=host={}", library.display()));
    command.arg("--out-dir").arg(&dir).arg(dir.join("calls.rs"));
    command.envs(caller.cargo_variables()).env("GOISHI_EXPANSIONS", dir.join("answers"));
    let output = output(&mut command);
    let printed = fs::read_to_string(dir.join("answers")).unwrap_or_default();
    fs::remove_dir_all(&dir).ok();
    let output = output?;
    let Some(failed) = requests.get(read(&printed, asked).len()) else { return Ok(printed) };
    let complaint = String::from_utf8_lossy(&output.stderr);
    let panic = complaint.split_once("= help: message: ").map(|(_, rest)| rest);
    let cause = panic.and_then(|rest| rest.split("\n\n").next()).unwrap_or(&complaint).trim_end();
    let cause = format!("the macro `{}` fails: {cause}", failed.name);
    Err(Error::new(cause).at(Some(failed.place.clone())))
}

/// The expansions that the driver has `printed` whole.
fn read(mut printed: &str, asked: &Text) -> Vec<Vec<Token>> {
    let breaks = asked.match_indices('\n').map(|(at, _)| at + 1);
    let lines: Vec<_> = [0].into_iter().chain(breaks).collect();
    let mut expansions = Vec::new();
    let mut tokens = Vec::new();
    loop {
        if let Some(rest) = printed.strip_prefix("end\n") {
            expansions.push(std::mem::take(&mut tokens));
            printed = rest;
        } else if let Some((token, rest)) = read_token(printed, asked, &lines) {
            tokens.push(token);
            printed = rest;
        } else {
            return expansions;
        }
    }
}

/// The first token that is `printed`, and what follows. `lines` start at these offsets of `asked`.
fn read_token<'p>(printed: &'p str, asked: &Text, lines: &[usize]) -> Option<(Token, &'p str)> {
    let (head, rest) = printed.split_once('\n')?;
    let [line, column, joint, hygienic, length] = head.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (text, rest) = rest.split_at_checked(length.parse().ok()?)?;
    let origin = || {
        let start = *lines.get(line.parse::<usize>().ok()?.checked_sub(1)?)?;
        let column = column.parse::<usize>().ok()?.checked_sub(1)?;
        let offset = start + asked[start..].char_indices().nth(column)?.0;
        // What the macro makes has the span of the whole file's one call, or of another token.
        (asked.line_of(offset).is_some() && asked[offset..].starts_with(text)).then_some(offset)
    };
    let token = Token {
        text: text.to_owned(),
        origin: origin(),
        is_joint: joint == "true",
        is_hygienic: hygienic == "true",
    };
    Some((token, rest))
}
