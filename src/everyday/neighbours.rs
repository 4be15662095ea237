type Cell = (usize, usize);

/// The cells above, left of, right of and below `cell`, as far as they lie in a grid of `size`.
/// Both are (row, column). O(1). Panics if `cell` lies outside.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(neighbours4((0, 1), (2, 2)).collect::<Vec<_>>(), [(0, 0), (1, 1)]);
/// ```
#[track_caller]
#[doc(alias = "neighbors4")]
pub fn neighbours4(cell: Cell, size: Cell) -> impl Iterator<Item = Cell> {
    steps(cell, size, &[(-1, 0), (0, -1), (0, 1), (1, 0)])
}

/// As [`neighbours4`], with the diagonal ones too, in reading order.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(neighbours8((0, 1), (3, 3)).count(), 5);
/// ```
#[track_caller]
#[doc(alias = "neighbors8")]
pub fn neighbours8(cell: Cell, size: Cell) -> impl Iterator<Item = Cell> {
    steps(cell, size, &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)])
}

#[track_caller]
fn steps(cell: Cell, size: Cell, moves: &'static [(isize, isize)]) -> impl Iterator<Item = Cell> {
    let inside = move |cell: &Cell| cell.0 < size.0 && cell.1 < size.1;
    assert!(inside(&cell), "cell {:?} is outside a grid of {} by {}", cell, size.0, size.1);
    let step = move |&(down, right): &(isize, isize)| {
        (cell.0.wrapping_add(down as usize), cell.1.wrapping_add(right as usize))
    };
    moves.iter().map(step).filter(inside)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    fn cells((rows, columns): Cell) -> impl Iterator<Item = Cell> {
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    #[test]
    fn agrees_with_distances_in_every_small_grid() {
        for size in cells((5, 5)) {
            for cell in cells(size) {
                let gaps = |other: &Cell| [cell.0.abs_diff(other.0), cell.1.abs_diff(other.1)];
                let beside = cells(size).filter(|other| matches!(gaps(other), [0, 1] | [1, 0]));
                assert!(neighbours4(cell, size).eq(beside));
                let around = cells(size).filter(|other| gaps(other).iter().max() == Some(&1));
                assert!(neighbours8(cell, size).eq(around));
            }
        }
    }

    #[test]
    fn refuses_a_cell_outside() {
        assert_panics("cell (0, 3) is outside a grid of 4 by 3", || neighbours4((0, 3), (4, 3)));
    }
}
