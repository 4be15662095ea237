//! Source text, then rustc, then each case, then a verdict. It knows nothing of bundles.

mod cases;
mod command_line;
mod compare;
mod compile;
mod cursor;
mod excerpt;
mod helper;
mod interact;
mod line_count;
mod named_files;
mod parallel;
mod process;
mod program;
mod ruling;
mod score;
mod scratch;
mod tidy;
mod transcript;
mod trial;

pub(crate) use cases::{Case, Cases};
pub(crate) use command_line::{CommandLine, split};
pub(crate) use compare::Compare;
pub(crate) use compile::SOURCE_NAME;
pub use compile::{Compiler, Job};
pub(crate) use excerpt::{Excerpt, clip, printable, tail};
pub(crate) use helper::{Convention, Helper};
pub(crate) use named_files::NamedFiles;
pub(crate) use parallel::in_order;
pub use process::{Captured, Limits, Outcome, capture};
pub(crate) use process::{file_size, supervise};
pub(crate) use program::Program;
pub(crate) use ruling::{Ruling, Verdict};
pub(crate) use score::Score;
pub use scratch::Scratch;
pub(crate) use tidy::{Mend, tidy, tidy_bytes};
pub(crate) use trial::Trial;
