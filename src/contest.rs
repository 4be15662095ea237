//! Everything that a problem needs, for one `use`.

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

#[doc(no_inline)]
pub use std::cmp::{Ordering, Reverse, max, min};
#[doc(no_inline)]
pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
#[doc(no_inline)]
pub use std::mem::swap;
