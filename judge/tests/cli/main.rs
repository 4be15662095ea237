//! The command line, run as a user runs it, in projects made for the purpose.

mod contest;
mod fixture;
mod helpers;
mod listen;
mod samples;
mod verdicts;
