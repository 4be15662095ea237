//! Questions about the rectangles of a table or a plane.

mod fenwick_2d;
mod prefix_sums_2d;

pub use self::fenwick_2d::FenwickTree2d;
pub use self::prefix_sums_2d::PrefixSums2d;
