use crate::structures::bounds::{check_index, check_range, common_width};
use crate::structures::ranges::fenwick::sum_nodes;
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{AddAssign, RangeBounds, Sub};

/// Sums of the rectangles of a table while single cells change. An operation takes O(log height ×
/// log width), and panics out of bounds. The sum of every rectangle must fit in `T`.
///
/// ```
/// # use goishi::contest::*;
/// let mut tree = FenwickTree2d::new(3, 4, 0i64);
/// tree.add(0, 1, 5);
/// tree.add(2, 3, 7);
/// assert_eq!((tree.sum(.., 1..), tree.sum(1.., ..3)), (12, 0));
/// ```
#[derive(Clone)]
pub struct FenwickTree2d<T> {
    height: usize,
    width: usize,
    // Row by row. In each direction, node `i` sums `i & (i + 1)..=i`.
    nodes: Vec<T>,
    zero: T,
}

impl<T: Copy + AddAssign + Sub<Output = T>> FenwickTree2d<T> {
    /// Cells that are all `zero`, which must be the zero of `T`. O(height × width).
    pub fn new(height: usize, width: usize, zero: T) -> Self {
        FenwickTree2d { height, width, nodes: vec![zero; height * width], zero }
    }

    /// The number of rows. O(1).
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns. O(1).
    pub fn width(&self) -> usize {
        self.width
    }

    /// Adds `amount` to a cell.
    #[track_caller]
    pub fn add(&mut self, mut row: usize, column: usize, amount: T) {
        check_index(row, self.height);
        check_index(column, self.width);
        while row < self.height {
            let nodes = &mut self.nodes[row * self.width..][..self.width];
            let mut index = column;
            while let Some(node) = nodes.get_mut(index) {
                *node += amount;
                index |= index + 1;
            }
            row |= row + 1;
        }
    }

    /// The sum of the cells in `rows` and `columns`.
    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> T {
        let rows = check_range(rows, self.height);
        let columns = check_range(columns, self.width);
        sum_nodes(rows, self.zero, |row| {
            sum_nodes(columns, self.zero, |column| self.nodes[row * self.width + column])
        })
    }
}

/// Takes the rows, at the cost of an `add` for each cell. Panics unless they are equally long.
impl<T: Copy + Default + AddAssign + Sub<Output = T>, R: AsRef<[T]>> From<Vec<R>>
    for FenwickTree2d<T>
{
    #[track_caller]
    fn from(rows: Vec<R>) -> Self {
        let mut tree = Self::new(rows.len(), common_width(&rows), T::default());
        for (row, cells) in rows.iter().enumerate() {
            for (column, &cell) in cells.as_ref().iter().enumerate() {
                tree.add(row, column, cell);
            }
        }
        tree
    }
}

impl<T: Copy + Default + AddAssign + Sub<Output = T>, R: AsRef<[T]>> FromIterator<R>
    for FenwickTree2d<T>
{
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = R>>(rows: I) -> Self {
        Self::from(Vec::from_iter(rows))
    }
}

/// Shows the cells.
impl<T: Copy + AddAssign + Sub<Output = T> + Debug> Debug for FenwickTree2d<T> {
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
    fn agrees_with_a_plain_table() {
        let mut rng = Rng::new(1);
        for (height, width) in [(1, 1), (1, 8), (7, 1), (4, 4), (9, 13)] {
            let mut cells = vec![vec![0; width]; height];
            let mut tree = FenwickTree2d::new(height, width, 0);
            for amount in 0..200u32 {
                let (row, column) = (rng.below(height), rng.below(width));
                tree.add(row, column, amount);
                cells[row][column] += amount;
                let (rows, columns) = (any_range(&mut rng, height), any_range(&mut rng, width));
                let sum = cells[rows.clone()].iter().flat_map(|row| &row[columns.clone()]).sum();
                assert_eq!(tree.sum(rows, columns), sum);
            }
            assert_eq!(format!("{tree:?}"), format!("{cells:?}"));
            let collected: FenwickTree2d<u32> = cells.iter().collect();
            assert_eq!(collected.nodes, tree.nodes);
        }
    }

    #[test]
    fn refuses_a_place_out_of_bounds() {
        assert_panics("index 2 is outside 0..2", || FenwickTree2d::new(3, 2, 0).add(2, 2, 1));
        assert_panics("range 0..4", || FenwickTree2d::new(3, 5, 0).sum(..4, ..));
    }
}
