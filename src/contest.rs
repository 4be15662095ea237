//! Everything that a problem needs, for one `use`.

pub use crate::debug;
pub use crate::everyday::*;
pub use crate::graphs::*;
pub use crate::io::input::Usize1;
pub use crate::io::*;
pub use crate::jury::*;
pub use crate::numbers::*;
pub use crate::random::*;
pub use crate::rank::*;
pub use crate::search::*;
pub use crate::strings::*;
pub use crate::structures::*;
#[allow(unused_imports)]
pub use crate::{geometry::*, trees::*};
