//! Source text, then rustc, then each case, then a verdict. It knows nothing of bundles.

mod cases;
mod compare;
mod compile;
mod excerpt;
mod parallel;
mod process;
mod program;
mod scratch;
mod tidy;
mod trial;

pub(crate) use cases::{Case, Cases};
pub(crate) use compare::Compare;
pub(crate) use compile::SOURCE_NAME;
pub use compile::{Compiler, Job};
pub(crate) use excerpt::{Excerpt, clip};
pub(crate) use parallel::in_order;
pub use process::{Captured, Limits, Outcome, capture};
pub(crate) use program::{Program, split};
pub use scratch::Scratch;
pub(crate) use trial::{Ruling, Trial, Verdict};
