// With costs below this, no potential or distance leaves an i64.
const COST_LIMIT: i64 = 1 << 60;
const FREE: usize = usize::MAX;

/// Gives each row of `costs` a column of its own, at the least total cost. Returns that total and
/// each row's column. O(rows² columns). For the greatest total, negate the costs.
///
/// Panics if rows differ in length or outnumber the columns, if a cost is beyond ±2^60, or if the
/// total overflows.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(assignment(&[[1, 2, 9], [1, 5, 9]]), (3, vec![1, 0]));
/// ```
#[track_caller]
pub fn assignment(costs: &[impl AsRef<[i64]>]) -> (i64, Vec<usize>) {
    let costs: Vec<&[i64]> = costs.iter().map(AsRef::as_ref).collect();
    let width = costs.first().map_or(0, |row| row.len());
    assert!(costs.len() <= width, "{} rows cannot share {} columns", costs.len(), width);
    for (i, row) in costs.iter().enumerate() {
        assert!(row.len() == width, "row {} has {} costs, not {}", i, row.len(), width);
        let fits = row.iter().all(|cost| (-COST_LIMIT..=COST_LIMIT).contains(cost));
        assert!(fits, "row {} has a cost beyond ±2^60", i);
    }
    let mut solver = Hungarian {
        columns: vec![FREE; costs.len()],
        rows: vec![FREE; width],
        prices: vec![0; width],
    };
    (0..costs.len()).for_each(|row| solver.add_row(&costs, row));
    let chosen = costs.iter().zip(&solver.columns).map(|(row, &column)| i128::from(row[column]));
    let total = std::convert::TryFrom::try_from(chosen.sum::<i128>());
    (total.expect("the total cost overflows"), solver.columns)
}

// Every row placed so far holds a column for which its cost plus the price
// is least, and a free column has no price.
struct Hungarian {
    columns: Vec<usize>,
    rows: Vec<usize>,
    prices: Vec<i64>,
}

// A column in the search: the least that reaching it adds, and the row that would move to it.
struct Candidate {
    column: u32,
    row: u32,
    price: i64,
    dist: i64,
}

impl Hungarian {
    // Dijkstra's method finds the cheapest chain of moves that ends in a free column.
    fn add_row(&mut self, costs: &[&[i64]], new_row: usize) {
        let candidate = |(&price, column)| Candidate { column, row: 0, price, dist: i64::MAX };
        let mut open: Vec<_> = self.prices.iter().zip(0..).map(candidate).collect();
        // Among equals the first is taken, and a free column ends the search.
        open.sort_by_key(|candidate| self.rows[candidate.column as usize] != FREE);
        let mut settled = Vec::new();
        let mut row = new_row;
        let mut base = 0;
        let total = loop {
            let index = relax(&mut open, costs[row], row, base);
            let nearest = open.swap_remove(index);
            let column = nearest.column as usize;
            let dist = nearest.dist;
            settled.push(nearest);
            row = self.rows[column];
            if row == FREE {
                break dist;
            }
            base = dist - costs[row][column] - self.prices[column];
        };
        // Each column on the chain was settled after the one that its new row leaves.
        let mut vacant = settled[settled.len() - 1].column as usize;
        for candidate in settled.iter().rev() {
            let column = candidate.column as usize;
            self.prices[column] += total - candidate.dist;
            if column == vacant {
                self.rows[column] = candidate.row as usize;
                vacant = std::mem::replace(&mut self.columns[candidate.row as usize], column);
            }
        }
    }
}

// Tries moving `row` to every open column, and returns the index of the nearest.
fn relax(open: &mut [Candidate], costs: &[i64], row: usize, base: i64) -> usize {
    let mut nearest = 0;
    let mut least = i64::MAX;
    for (i, candidate) in open.iter_mut().enumerate() {
        let dist = base + costs[candidate.column as usize] + candidate.price;
        if dist < candidate.dist {
            candidate.dist = dist;
            candidate.row = row as u32;
        }
        if candidate.dist < least {
            least = candidate.dist;
            nearest = i;
        }
    }
    nearest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    fn least(costs: &[Vec<i64>], taken: usize) -> i64 {
        let Some((row, rest)) = costs.split_first() else { return 0 };
        let free = (0..row.len()).filter(|column| taken >> column & 1 == 0);
        free.map(|column| row[column] + least(rest, taken | 1 << column)).min().unwrap()
    }

    #[test]
    fn matches_trying_every_choice() {
        let mut rng = Rng::new(1);
        for round in 0..600 {
            let width = rng.below(7);
            let unit = [1, COST_LIMIT / 4][round % 2];
            let costs = Vec::from_iter(
                (0..rng.below(width + 1))
                    .map(|_| Vec::from_iter((0..width).map(|_| (rng.below(9) as i64 - 4) * unit))),
            );
            let (total, mut columns) = assignment(&costs);
            assert_eq!(total, least(&costs, 0));
            assert_eq!(total, costs.iter().zip(&columns).map(|(row, &j)| row[j]).sum::<i64>());
            columns.sort();
            assert!(columns.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("2 rows cannot share 1 columns", || assignment(&[[1], [2]]));
        assert_panics("row 1 has 1 costs, not 2", || assignment(&[vec![1, 2], vec![3]]));
        assert_panics("row 0 has a cost beyond", || assignment(&[[i64::MAX]]));
        assert_panics("the total cost overflows", || assignment(&[[COST_LIMIT; 8]; 8]));
    }
}
