//! The command line, run as a user runs it, in projects made for the purpose.

mod fixture;
mod samples;
mod verdicts;
