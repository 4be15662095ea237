//! Reading what a Rust program says as it dies: its panic, and its backtraces.

use std::path::Path;

/// The line that opens a backtrace.
const BACKTRACE: &str = "stack backtrace:\n";

/// How std's panics begin that no build is without.
const UNCONDITIONAL: [&str; 10] = [
    "index out of bounds",
    "range start index",
    "range end index",
    "slice index starts",
    "called `Option::unwrap()`",
    "called `Result::unwrap()`",
    "attempt to divide by zero",
    "attempt to calculate the remainder with a divisor of zero",
    "no entry found for key",
    "input line ",
];

/// Calls that panic in every build.
const UNCONDITIONAL_CALLS: [&str; 5] = ["assert", "panic!", "unreachable!", "todo!", ".expect("];

/// The first panic of a run.
#[derive(Clone, PartialEq)]
pub struct Panic {
    /// `FILE:LINE:COLUMN`.
    pub place: String,
    /// Its first line.
    pub message: String,
}

impl Panic {
    pub fn in_log(log: &str) -> Option<Panic> {
        let mut lines = log.split_once(" panicked at ")?.1.lines();
        let place = lines.next()?.strip_suffix(':')?.to_owned();
        Some(Panic { place, message: lines.next().unwrap_or_default().to_owned() })
    }

    /// Whether a build without checks would surely panic there too.
    pub fn is_unconditional(&self) -> bool {
        let code = self.code().unwrap_or_default();
        !code.contains("debug")
            && !self.message.contains("overflow")
            && (UNCONDITIONAL.iter().any(|start| self.message.starts_with(start))
                || UNCONDITIONAL_CALLS.iter().any(|call| code.contains(call)))
    }

    /// The line of the source that it names.
    fn code(&self) -> Option<String> {
        let (file, line) = file_and_line(&self.place)?;
        Some(std::fs::read_to_string(file).ok()?.lines().nth(line.checked_sub(1)?)?.to_owned())
    }
}

/// The parts of `FILE:LINE:COLUMN` or `FILE:LINE`.
pub fn file_and_line(place: &str) -> Option<(&Path, usize)> {
    let (rest, last) = place.rsplit_once(':')?;
    let with_column = rest.rsplit_once(':').filter(|(_, line)| line.parse::<usize>().is_ok());
    let (file, line) = with_column.unwrap_or((rest, last));
    Some((Path::new(file), line.parse().ok()?))
}

/// `log` up to its first backtrace.
pub fn before_backtraces(log: &str) -> &str {
    log.split(BACKTRACE).next().unwrap_or(log)
}

/// The calls in files that are the user's own, the innermost first and each once, as `NAME at
/// FILE:LINE`. Of several backtraces it takes the commonest.
pub fn own_calls(log: &str, is_own: impl Fn(&Path) -> bool) -> Vec<String> {
    let calls_in = |backtrace: &str| {
        let lines: Vec<_> = backtrace.lines().map(str::trim).collect();
        let mut calls = Vec::new();
        for pair in lines.windows(2) {
            let place = pair[1].strip_prefix("at ").and_then(file_and_line);
            let Some((file, line)) = place.filter(|(file, _)| is_own(file)) else { continue };
            let call = format!("{} at {}:{line}", function(pair[0]), file.display());
            if !calls.contains(&call) {
                calls.push(call);
            }
        }
        calls
    };
    let samples: Vec<_> =
        log.split(BACKTRACE).skip(1).map(calls_in).filter(|calls| !calls.is_empty()).collect();
    let votes = |calls: &&Vec<String>| samples.iter().filter(|other| other == calls).count();
    samples.iter().max_by_key(votes).cloned().unwrap_or_default()
}

/// The function of a line such as `12: solution::main::{{closure}}`.
fn function(line: &str) -> String {
    let path = line.split_once(": ").map_or(line, |(_, path)| path);
    let path =
        path.split_once("::").filter(|_| !path.starts_with('<')).map_or(path, |(_, rest)| rest);
    match path.split_once("::{") {
        Some((outer, _)) => format!("a closure in `{outer}`"),
        None => format!("`{path}`"),
    }
}
