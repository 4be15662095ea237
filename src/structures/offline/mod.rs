//! Orders in which questions that are all known beforehand are cheap to answer.

mod mo;
mod mo_pairs;
mod mo_rollback;
mod mo_updates;
mod timeline;

pub use self::mo::{MoStep, mo};
pub use self::mo_pairs::mo_pairs;
pub use self::mo_rollback::{MoRollbackStep, mo_with_rollback};
pub use self::mo_updates::{MoUpdateStep, mo_with_updates};
pub use self::timeline::{Timeline, TimelineStep};
