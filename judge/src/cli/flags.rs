//! The flags that several commands share.

use super::arguments::{Arguments, Flag};
use crate::base::error::Result;
use crate::project::check::Options;
use crate::project::facts::{Facts, Flags, Group, KEYS};

pub const DEBUG: Flag = ("debug", "", "Turn on overflow checks, debug! and local-only code");
pub const COMMAND_LINE: Flag = ("command", "CMD", "Judge this program instead of the bundle");
pub const RUSTC: Flag = ("rustc", "PATH", "Compile with this compiler");

/// What the shared flags ask for.
pub fn options(arguments: &Arguments) -> Result<Options> {
    let options = Options {
        flags: key_flags(arguments),
        debug: arguments.has("debug"),
        verbose: arguments.has("debug") || arguments.has("verbose"),
        rustc: arguments.value("rustc").map(Into::into),
        command: arguments.value("command").map(Into::into),
        cases: arguments.value("cases").map(Into::into),
        chosen_cases: arguments.values("case").map(Into::into).collect(),
        forgets_best: arguments.has("forget-best"),
        comment: arguments.value("comment").unwrap_or_default().into(),
        parameters: arguments.values("param").map(Into::into).collect(),
        wants_run: ["comment", "param", "json"].iter().any(|flag| arguments.has(flag)),
        jobs: arguments.number("jobs", 1)?,
        ..Options::default()
    };
    Facts::of_flags(&options.flags)?;
    Ok(options)
}

/// The flags that are header keys, each once, with the value that a header would give it.
fn key_flags(arguments: &Arguments) -> Flags {
    let given = KEYS.iter().filter(|key| key.group != Group::Listing).filter_map(|key| {
        let value = match arguments.value(key.name)? {
            "" => "true".to_owned(),
            _ if key.is_list() => arguments.values(key.name).collect::<Vec<_>>().join(","),
            last => last.to_owned(),
        };
        Some((key.name.to_owned(), value))
    });
    given.collect()
}
