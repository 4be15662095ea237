//! Everything that a problem needs, for one `use`.
//!
//! Names that other crates and solutions often have, such as `input!`, `Bytes` or `lower_bound`,
//! are exported only here, so that a glob of any other module cannot clash with them. An exported
//! macro lands in the crate's root, so it has a longer name there.

pub use crate::algebra::*;
pub use crate::debug;
pub use crate::dp::*;
pub use crate::everyday::*;
pub use crate::geometry::*;
pub use crate::graphs::*;
pub use crate::io::*;
pub use crate::jury::*;
pub use crate::numbers::*;
pub use crate::random::*;
pub use crate::rank::*;
pub use crate::search::*;
pub use crate::strings::*;
pub use crate::structures::*;
pub use crate::trees::*;

pub use crate::everyday::deadline::Deadline;
pub use crate::everyday::grid::Grid;
pub use crate::everyday::slices::Slices;
pub use crate::io::for_contest::{ByteStr, Bytes, OrElse, Usize1, YESNO, YesNo};

#[doc(inline)]
pub use crate::{
    contest_big_stack as big_stack, contest_input as input, contest_memoized as memoized,
    contest_output as output, contest_recursive as recursive, contest_require as require,
    contest_table as table, contest_update as update,
};

#[doc(no_inline)]
pub use std::cmp::{Ordering, Reverse, max, min};
#[doc(no_inline)]
pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
#[doc(no_inline)]
pub use std::mem::swap;

/// What the macros expand to.
#[doc(hidden)]
pub mod macro_support {
    pub use crate::everyday::recursion::Lend;
    pub use crate::io::for_contest::{CollectedOutput, Output, vec_for};
}
