/// Nested vectors full of a value, with these lengths from the outermost to the innermost.
///
/// ```
/// # use goishi::contest::*;
/// let mut ways = table![0u64; 2, 3, 4];
/// ways[1][2][3] += 1;
/// assert_eq!((ways.len(), ways[0].len(), ways[0][0].len()), (2, 3, 4));
/// ```
#[macro_export]
macro_rules! table {
    ($value:expr; $len:expr $(,)?) => { ::std::vec![$value; $len] };
    ($value:expr; $len:expr, $($inner:tt)+) => {
        ::std::vec![$crate::table![$value; $($inner)+]; $len]
    };
}
