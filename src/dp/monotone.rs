use std::ops::Range;

/// For each row of a table, the first column in which `cell(row, column)` is least. That column
/// must never fall from one row to the next, as in a Monge table: this is the divide-and-conquer
/// speed-up. It asks for O(height + width × log height) cells. Panics on rows without columns.
///
/// ```
/// # use goishi::contest::*;
/// let (homes, shops) = ([1i64, 4, 9], [0, 5, 6, 20]);
/// assert_eq!(monotone_minima(3, 4, |home, shop| (homes[home] - shops[shop]).pow(2)), [0, 1, 2]);
/// ```
#[track_caller]
pub fn monotone_minima<T: PartialOrd>(
    height: usize,
    width: usize,
    mut cell: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    assert!(height == 0 || width > 0, "a row without columns has no minimum");
    narrow_rows(height, width, |row, columns| first_least(columns, |column| cell(row, column)).0)
}

/// The column that `search(row, columns)` picks for each row, where `columns` reaches from that of
/// an earlier row to that of a later one. The rows are taken at ever shorter strides.
pub(super) fn narrow_rows(
    height: usize,
    width: usize,
    mut search: impl FnMut(usize, Range<usize>) -> usize,
) -> Vec<usize> {
    let mut best = vec![0; height];
    let mut stride = height.next_power_of_two();
    while stride > 0 {
        let mut start = 0;
        for row in (stride - 1..height).step_by(2 * stride) {
            let last = best.get(row + stride).map_or(width - 1, |&next| next);
            best[row] = search(row, start..last + 1);
            start = last;
        }
        stride /= 2;
    }
    best
}

/// The first index of `range`, which is not empty, with the least `value`; and that value.
#[inline]
pub(super) fn first_least<T: PartialOrd>(
    range: Range<usize>,
    mut value: impl FnMut(usize) -> T,
) -> (usize, T) {
    let mut best = (range.start, value(range.start));
    for index in range.start + 1..range.end {
        let candidate = value(index);
        if candidate < best.1 {
            best = (index, candidate);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn agrees_with_scanning_every_row() {
        let mut rng = Rng::new(1);
        for round in 0..300 {
            let (height, width) = (round % 20, 1 + round / 20);
            let mut places: Vec<_> = (0..height).map(|_| rng.below(width)).collect();
            places.sort();
            // Apart from its first minimum, a row may hold anything.
            let cell = |row: usize, column| {
                usize::from(column != places[row]) * (column * row % 3)
                    + usize::from(column < places[row])
            };
            assert_eq!(monotone_minima(height, width, cell), places);
        }
        assert_eq!(monotone_minima(0, 0, |_, _| 0), []);
        assert_panics("no minimum", || monotone_minima(1, 0, |_, _| 0));
    }
}
