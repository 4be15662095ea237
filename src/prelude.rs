//! Another name for [`contest`](crate::contest).

pub use crate::contest::*;
