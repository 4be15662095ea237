//! The least of many lines.

mod li_chao_tree;
mod line_set;
mod monotone_hull;

pub use self::li_chao_tree::LiChaoTree;
pub use self::line_set::LineSet;
pub use self::monotone_hull::MonotoneHull;
