//! The command line, run as a user runs it, in projects made for the purpose.

#[cfg(unix)]
mod cargo;
mod cases;
mod causes;
mod commands;
mod compete;
mod contest;
mod fixture;
mod helpers;
mod heuristic;
mod limits;
mod listen;
mod named_files;
mod other_ways;
mod printing;
#[cfg(unix)]
mod rust_version;
mod samples;
mod scores;
mod submit;
mod validators;
mod verdicts;
mod watch;
mod wings;
