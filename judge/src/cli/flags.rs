//! The flags that several commands share.

use super::arguments::{Arguments, Flag};
use crate::bundle::Options;
use crate::check::Request;
use crate::error::Result;
use crate::facts::KEYS;

pub const MINIFY: Flag = ("minify", "", "Drop comments and spacing from the bundle");
pub const NO_PRUNE: Flag = ("no-prune", "", "Keep the library's unused items in the bundle");
pub const EXTERN: Flag = ("extern", "CRATE", "Leave a crate that the judge provides; may repeat");
pub const DEBUG: Flag = ("debug", "", "Turn on overflow checks, debug! and local-only code");
pub const COMMAND_LINE: Flag = ("command", "CMD", "Judge this program instead of the bundle");
pub const RUSTC: Flag = ("rustc", "PATH", "Compile with this compiler");

/// The header keys that bear on each step.
pub const BUNDLING: &[&str] = &["url", "judge", "edition", "source-limit"];
pub const RUNNING: &[&str] = &["rustc-flags", "time-limit", "memory-limit", "stack-size"];
pub const JUDGING: &[&str] = &["output-limit", "compare", "checker", "interactor"];

/// What the shared flags ask for.
pub fn request(arguments: &Arguments) -> Result<Request> {
    let facts = arguments.flags.iter().filter(|(name, _)| KEYS.iter().any(|(key, ..)| key == name));
    let request = Request {
        facts: facts.map(|(key, value)| (key.to_string(), value.clone())).collect(),
        options: Options {
            minify: arguments.has("minify"),
            keep_unused: arguments.has("no-prune"),
            externs: arguments
                .values("extern")
                .flat_map(|names| names.split(','))
                .map(Into::into)
                .collect(),
            local: arguments.has("debug"),
            ..Options::default()
        },
        rustc: arguments.value("rustc").map(Into::into),
        command: arguments.value("command").map(Into::into),
        cases: arguments.value("cases").map(Into::into),
        jobs: arguments.number("jobs", 1)?,
        ..Request::default()
    };
    request.facts(None)?;
    Ok(request)
}
