//! Questions about the rectangles of a table or a plane.

mod fenwick_2d;
mod kd_tree;
mod prefix_sums_2d;
mod rectangle_union;
mod sparse_fenwick;

pub use self::fenwick_2d::FenwickTree2d;
pub use self::kd_tree::KdTree;
pub use self::prefix_sums_2d::PrefixSums2d;
pub use self::rectangle_union::rectangle_union_area;
pub use self::sparse_fenwick::{RectangleAdder, SparseFenwickTree2d};
