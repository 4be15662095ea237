//! The keys that a header, the project's settings and the flags share.

/// Each key, what its value is called, and what it means. A switch has no name for its value.
pub const KEYS: &[(&str, &str, &str)] = &[
    ("title", "TEXT", "The problem's title"),
    ("url", "URL", "The problem's page, which tells the judge"),
    ("judge", "NAME", "The judge: atcoder, codeforces, kattis, ... or none"),
    (
        "language",
        "c|rust",
        "What to submit [default: c for test and stress if the judge has no Rust]",
    ),
    ("edition", "YEAR", "The Rust edition, instead of the judge's"),
    ("rustc-flags", "FLAGS", "The compiler's flags, instead of the judge's"),
    ("c-flags", "FLAGS", "The C compiler's flags, instead of the judge's"),
    ("source-limit", "SIZE", "The largest bundle allowed, instead of the judge's limit"),
    ("minify", "", "Drop comments and spacing from the bundle"),
    ("no-prune", "", "Keep the library's unused items in the bundle"),
    ("extern", "CRATE", "Leave a crate to the judge; may repeat"),
    ("judge-crates", "", "Leave to the judge every crate that it is known to have"),
    ("features", "NAMES", "Turn on these features of the package; may repeat"),
    ("no-default-features", "", "Turn off the package's default features"),
    ("time-limit", "TIME", "CPU time for a case: 2s, 500ms [default: 5s]"),
    ("memory-limit", "SIZE", "Memory for a case: 256MB [default: 1GB]"),
    ("stack-size", "SIZE", "The stack, instead of the judge's [default: 256MB]"),
    ("output-limit", "SIZE", "Output for a case [default: 64MB + twice the answer]"),
    ("input-file", "NAME", "The file that the solution reads, instead of standard input"),
    ("output-file", "NAME", "The file that the solution writes, instead of standard output"),
    ("compare", "HOW", "tokens, exact, lines, ignore-case or float 1e-6 [default: tokens]"),
    ("score", "high|low", "Which of a checker's scores is better [default: high]"),
    ("checker", "HELPER", "[testlib|kattis] and a .rs file or a command"),
    ("interactor", "HELPER", "[testlib|kattis] and a .rs file or a command"),
    ("generator", "HELPER", "For stress: a .rs file or a command, given SEED SIZE"),
    ("brute", "HELPER", "For stress: the brute force, a .rs file or a command"),
];

/// The keys that decide a bundle's text.
pub const BUNDLING: &[&str] = &[
    "url",
    "judge",
    "edition",
    "source-limit",
    "minify",
    "no-prune",
    "extern",
    "judge-crates",
    "features",
    "no-default-features",
];

/// The keys that decide how a bundle is compiled and run.
pub const RUNNING: &[&str] =
    &["language", "rustc-flags", "c-flags", "time-limit", "memory-limit", "stack-size"];

/// The keys whose value is a list, to which a repeated flag adds.
pub const LISTS: &[&str] = &["extern", "features"];

/// The keys that headers have always had, so that a bad value or a slip for one is an error.
/// A line that looks like any other key may be older than the key, and is prose unless it fits.
pub const STRICT: &[&str] = &[
    "title",
    "url",
    "judge",
    "edition",
    "rustc-flags",
    "source-limit",
    "time-limit",
    "memory-limit",
    "stack-size",
    "output-limit",
    "compare",
    "checker",
    "interactor",
    "generator",
    "brute",
];

/// The name of each key.
pub fn names() -> impl Iterator<Item = &'static str> {
    KEYS.iter().map(|(key, ..)| *key)
}
