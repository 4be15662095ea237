use crate::structures::bounds::{check_range, common_width};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{Add, RangeBounds, Sub};

/// Sums of the rectangles of a fixed table, each in O(1), after O(height × width). The sum of every
/// rectangle must fit in `T`.
///
/// ```
/// # use goishi::contest::*;
/// let grid = [b"#.#", b".##"];
/// let walls = PrefixSums2d::from_fn(2, 3, |row, column| (grid[row][column] == b'#') as u32);
/// assert_eq!(walls.sum(.., 1..), 3);
/// ```
#[derive(Clone)]
pub struct PrefixSums2d<T> {
    height: usize,
    width: usize,
    // For each corner of a cell, row by row, the sum above it and to its left.
    sums: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> PrefixSums2d<T> {
    /// The table that has `cell(row, column)` in each place.
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let stride = width + 1;
        let mut sums = vec![T::default(); (height + 1) * stride];
        for row in 0..height {
            let mut in_row = T::default();
            for column in 0..width {
                in_row = in_row + cell(row, column);
                let above = row * stride + column + 1;
                sums[above + stride] = sums[above] + in_row;
            }
        }
        PrefixSums2d { height, width, sums }
    }

    /// The number of rows. O(1).
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns. O(1).
    pub fn width(&self) -> usize {
        self.width
    }

    /// The sum of the cells in `rows` and `columns`. Panics if either is out of bounds.
    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> T {
        let (top, bottom) = check_range(rows, self.height);
        let (left, right) = check_range(columns, self.width);
        let above = |row: usize| {
            let corners = &self.sums[row * (self.width + 1)..];
            corners[right] - corners[left]
        };
        above(bottom) - above(top)
    }
}

/// Takes the rows. Panics unless they are equally long.
impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>, R: AsRef<[T]>> From<Vec<R>>
    for PrefixSums2d<T>
{
    #[track_caller]
    fn from(rows: Vec<R>) -> Self {
        Self::from_fn(rows.len(), common_width(&rows), |row, column| rows[row].as_ref()[column])
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>, R: AsRef<[T]>> FromIterator<R>
    for PrefixSums2d<T>
{
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = R>>(rows: I) -> Self {
        Self::from(Vec::from_iter(rows))
    }
}

/// Shows the cells.
impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Debug> Debug for PrefixSums2d<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let row = |i| (0..self.width).map(|j| self.sum(i..=i, j..=j)).collect::<Vec<_>>();
        out.debug_list().entries((0..self.height).map(row)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;

    #[test]
    fn agrees_with_adding_the_cells() {
        let mut rng = Rng::new(1);
        for (height, width) in [(0, 0), (3, 0), (1, 1), (1, 7), (7, 1), (6, 9)] {
            let row = |_| (0..width).map(|_| rng.below(99)).collect();
            let cells: Vec<Vec<_>> = (0..height).map(row).collect();
            let sums: PrefixSums2d<usize> = cells.iter().collect();
            assert_eq!(format!("{sums:?}"), format!("{cells:?}"));
            for _ in 0..200 {
                let (rows, columns) = (any_range(&mut rng, height), any_range(&mut rng, width));
                let sum = cells[rows.clone()].iter().flat_map(|row| &row[columns.clone()]).sum();
                assert_eq!(sums.sum(rows, columns), sum);
            }
        }
    }

    #[test]
    fn refuses_broken_preconditions() {
        assert_panics("range 0..3", || PrefixSums2d::from_fn(3, 2, |_, _| 1).sum(..3, ..3));
        let rows = [vec![1, 2], vec![3]];
        assert_panics("row 1 has 1 columns, row 0 has 2", || PrefixSums2d::<u8>::from_iter(rows));
    }
}
