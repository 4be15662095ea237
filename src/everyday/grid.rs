use super::{neighbours4, neighbours8};
use crate::io::{Printable, Printer};
use std::any::Any;
use std::fmt::{self, Debug};
use std::ops::{Index, IndexMut};

/// A row and a column.
type Cell = (usize, usize);

/// A rectangle of values, indexed by `grid[(row, column)]` or `grid[row][column]`, which panic
/// outside it. It prints a row a line: bytes and `char`s as text, other values with spaces. Its
/// iterators of cells do not borrow it.
///
/// ```
/// # use goishi::contest::*;
/// let mut io = Io::from_reader("S.# #..".as_bytes());
/// input!(io, mut maze: Grid(2, 3));
/// let start = maze.find(b'S').unwrap();
/// for next in maze.neighbours4(start) {
///     if maze[next] == b'.' {
///         maze[next] = b'o';
///     }
/// }
/// assert_eq!(&maze[0], b"So#");
/// output!(io, maze);
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T = u8> {
    height: usize,
    width: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid full of the type's default value, which for a number is zero.
    pub fn zeros(height: usize, width: usize) -> Self
    where
        T: Clone + Default,
    {
        Grid::new(height, width, T::default())
    }

    /// A grid full of `value`.
    pub fn new(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        Grid { height, width, values: vec![value; height.saturating_mul(width)] }
    }

    /// The grid of `value((row, column))`, which is called in reading order.
    pub fn from_fn(height: usize, width: usize, value: impl FnMut(Cell) -> T) -> Self {
        Grid { height, width, values: cells(height, width).map(value).collect() }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Every (row, column), in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + 'static {
        cells(self.height, self.width)
    }

    /// Every value, in reading order.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.values.iter()
    }

    /// Every row, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.height).map(move |row| &self[row])
    }

    /// The first cell that holds `value`.
    pub fn find(&self, value: T) -> Option<Cell>
    where
        T: PartialEq,
    {
        self.iter().position(|other| *other == value).map(|i| (i / self.width, i % self.width))
    }

    /// The cell so many rows down and columns right of `cell`, unless that is outside.
    pub fn step(&self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let row = cell.0.wrapping_add(down as usize);
        let column = cell.1.wrapping_add(right as usize);
        (row < self.height && column < self.width).then(|| (row, column))
    }

    /// The cells above, left of, right of and below `cell`, as far as they lie inside.
    #[track_caller]
    #[doc(alias = "neighbors4")]
    pub fn neighbours4(&self, cell: Cell) -> impl Iterator<Item = Cell> + 'static {
        neighbours4(cell, (self.height, self.width))
    }

    /// As [`neighbours4`](Self::neighbours4), with the diagonal ones too, in reading order.
    #[track_caller]
    #[doc(alias = "neighbors8")]
    pub fn neighbours8(&self, cell: Cell) -> impl Iterator<Item = Cell> + 'static {
        neighbours8(cell, (self.height, self.width))
    }

    /// The grid of `change` of each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { height: self.height, width: self.width, values: self.iter().map(change).collect() }
    }

    /// The grid with its rows as columns.
    #[doc(alias = "transpose")]
    pub fn transposed(&self) -> Self
    where
        T: Clone,
    {
        Grid::from_fn(self.width, self.height, |(row, column)| self[(column, row)].clone())
    }

    /// The grid after a quarter turn clockwise.
    #[doc(alias = "rotate")]
    pub fn rotated(&self) -> Self
    where
        T: Clone,
    {
        let before = |(row, column): Cell| (self.height - 1 - column, row);
        Grid::from_fn(self.width, self.height, |cell| self[before(cell)].clone())
    }

    #[track_caller]
    fn row_range(&self, row: usize) -> std::ops::Range<usize> {
        assert!(row < self.height, "row {} is outside a grid of {} rows", row, self.height);
        row * self.width..(row + 1) * self.width
    }
}

fn cells(height: usize, width: usize) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

impl<T, Row: IntoIterator<Item = T>> From<Vec<Row>> for Grid<T> {
    /// Panics unless the rows are of one length.
    #[track_caller]
    fn from(rows: Vec<Row>) -> Self {
        let mut grid = Grid { height: rows.len(), width: 0, values: Vec::new() };
        for (i, row) in rows.into_iter().enumerate() {
            grid.values.extend(row);
            let len = grid.values.len() - i * grid.width;
            assert!(i == 0 || len == grid.width, "row {} has {} cells, not {}", i, len, grid.width);
            grid.width = len;
        }
        grid
    }
}

impl<T> Index<usize> for Grid<T> {
    type Output = [T];

    fn index(&self, row: usize) -> &[T] {
        &self.values[self.row_range(row)]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        let range = self.row_range(row);
        &mut self.values[range]
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): Cell) -> &T {
        &self[row][column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, (row, column): Cell) -> &mut T {
        &mut self[row][column]
    }
}

impl<T: Printable + Any> Printable for Grid<T> {
    fn print_to(&self, out: &mut Printer) {
        let any: &dyn Any = self;
        for row in 0..self.height {
            if row > 0 {
                out.put(b"\n");
            }
            if let Some(bytes) = any.downcast_ref::<Grid<u8>>() {
                out.put(&bytes[row]);
            } else if any.is::<Grid<char>>() {
                self[row].iter().for_each(|letter| letter.print_to(out));
            } else {
                self[row].print_to(out);
            }
        }
    }
}

impl<T: Debug + Any> Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bytes = (self as &dyn Any).downcast_ref::<Grid<u8>>();
        let text = bytes.filter(|bytes| bytes.iter().all(u8::is_ascii_graphic));
        (0..self.height).try_for_each(|row| match text {
            Some(text) => write!(f, "\n{}", String::from_utf8_lossy(&text[row])),
            None => write!(f, "\n{:?}", &self[row]),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::printed;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn every_small_grid_knows_its_cells() {
        for (height, width) in cells(4, 4) {
            let grid = Grid::from_fn(height, width, |cell| cell);
            assert!(grid.cells().eq(grid.iter().copied()) && grid.iter().len() == height * width);
            for (row, column) in grid.cells() {
                let cell = (row, column);
                assert_eq!(
                    (grid[cell], grid[row][column], grid.find(cell)),
                    (cell, cell, Some(cell))
                );
                assert_eq!(grid.transposed()[(column, row)], cell);
                assert_eq!(grid.rotated()[(column, height - 1 - row)], cell);
                let ways = cells(3, 3).map(|(down, right)| (down as isize - 1, right as isize - 1));
                let around = ways.filter(|&way| way != (0, 0)).flat_map(|way| grid.step(cell, way));
                assert!(grid.neighbours8(cell).eq(around));
            }
            assert!(grid.rows().flatten().eq(grid.iter()) && grid.rows().len() == height);
            assert_eq!(grid.find((height, 0)), None);
            assert_eq!(grid.map(|_| 7), Grid::new(height, width, 7));
        }
    }

    #[test]
    fn prints_bytes_and_chars_as_text() {
        let bytes = Grid::from(vec![*b"#.", *b".#"]);
        let numbers = bytes.map(|&byte| u32::from(byte == b'#'));
        let text = printed(|io| {
            io.println(&bytes);
            io.println(bytes.map(|&byte| byte as char));
            io.println(&numbers);
        });
        assert_eq!(text, "#.\n.#\n#.\n.#\n1 0\n0 1\n");
        assert_eq!(format!("{bytes:?}{numbers:?}"), "\n#.\n.#\n[1, 0]\n[0, 1]");
    }

    #[test]
    fn refuses_what_is_outside_or_ragged() {
        let mut grid = Grid::zeros(2, 3);
        assert_eq!(grid, Grid::from(vec![[0; 3]; 2]));
        assert_panics("row 2 is outside a grid of 2 rows", || grid[(2, 0)]);
        assert_panics("the len is 3 but the index is 3", || grid[(0, 3)] = 1);
        assert_panics("row 1 has 1 cells, not 2", || Grid::from(vec![vec![1, 2], vec![3]]));
    }
}
