//! The simplex method in two phases, with 32 digits. The first phase relaxes every constraint by
//! one more variable, and drives that to zero. A difference that has lost nearly all its digits is
//! zero.

use super::elimination::check_right_side;
use super::matrix::{Matrix, check_factor};
use super::precise::Precise;

// After so many steps that gain nothing, Bland's rule, which cannot cycle, takes over.
const PATIENCE: usize = 50;

/// The result of [`simplex`].
#[derive(Clone, Debug, PartialEq)]
pub enum LinearOptimum {
    /// No point meets the constraints.
    Infeasible,
    /// The objective grows without end.
    Unbounded,
    /// The greatest value, and a point that has it.
    Maximum(f64, Vec<f64>),
}

/// Maximises the dot product of `objective` and `x`, where no entry of `x` is negative and none of
/// `constraints.apply(x)` exceeds its limit. Each step costs O(mn), and there are a few times m + n
/// as a rule. Panics unless the sizes fit and all is finite.
///
/// ```
/// # use goishi::contest::*;
/// let constraints = Matrix::from_rows(&[[1, 2], [3, 1]]);
/// let best = simplex(&constraints, &[8.0, 9.0], &[1.0, 1.0]);
/// assert_eq!(best, LinearOptimum::Maximum(5.0, vec![2.0, 3.0]));
/// ```
#[track_caller]
pub fn simplex(constraints: &Matrix<f64>, limits: &[f64], objective: &[f64]) -> LinearOptimum {
    check_right_side(limits.len(), constraints.height());
    check_factor(constraints.width(), objective.len());
    let mut table = Tableau::new(constraints, limits, objective);
    if !table.make_feasible() {
        return LinearOptimum::Infeasible;
    }
    if !table.maximise(limits.len()) {
        return LinearOptimum::Unbounded;
    }
    let mut point = vec![0.0; objective.len()];
    for (row, &variable) in table.basic.iter().enumerate().filter(|(_, v)| **v < objective.len()) {
        point[variable] = table.value(row);
    }
    LinearOptimum::Maximum(table.value(limits.len()), point)
}

// A row says that its variable is its last entry, less each other entry times its column's
// variable. After the constraints' rows come the objectives of the second phase and of the first.
struct Tableau {
    rows: Vec<Vec<Precise>>,
    // The variables of the rows and of the columns: the given, the relaxing one, and the slacks.
    basic: Vec<usize>,
    free: Vec<usize>,
    // The part of its terms below which a difference is zero.
    noise: f64,
}

impl Tableau {
    #[track_caller]
    fn new(constraints: &Matrix<f64>, limits: &[f64], objective: &[f64]) -> Self {
        let n = objective.len();
        let constraint = |(row, &limit): (&Vec<f64>, &f64)| [&row[..], &[-1.0, limit]].concat();
        let mut rows: Vec<_> = constraints.rows().iter().zip(limits).map(constraint).collect();
        rows.push(objective.iter().map(|gain| -gain).chain([0.0, 0.0]).collect());
        rows.push([vec![0.0; n], vec![1.0, 0.0]].concat());
        assert!(rows.iter().flatten().all(|x| x.is_finite()), "an entry is infinite or NaN");
        let is_exact = rows.iter().flatten().all(|&x| Precise::as_written(x).is_some());
        let precise = |&x: &f64| Precise::as_written(x).unwrap_or_else(|| x.into());
        Tableau {
            rows: rows.iter().map(|row| row.iter().map(precise).collect()).collect(),
            basic: (n + 1..n + 1 + limits.len()).collect(),
            free: (0..=n).collect(),
            noise: if is_exact { 1e-22 } else { 1e-12 },
        }
    }

    fn make_feasible(&mut self) -> bool {
        let height = self.basic.len();
        let relaxing = self.free.len() - 1;
        if let Some(row) = least(0..height, |i| self.value(i)).filter(|&i| self.value(i) < 0.0) {
            self.pivot(row, relaxing);
            self.maximise(height + 1);
        }
        if let Some(row) = self.basic.iter().position(|&variable| variable == relaxing) {
            match least(0..=relaxing, |j| -self.entry(row, j).abs()) {
                Some(column) if self.value(row) <= 0.0 => self.pivot(row, column),
                _ => return false,
            }
        }
        self.rows.pop();
        let column = self.free.iter().position(|&variable| variable == relaxing).unwrap();
        self.rows.iter_mut().for_each(|row| row[column] = Precise::default());
        true
    }

    // Returns whether the objective in row `goal` is bounded.
    fn maximise(&mut self, goal: usize) -> bool {
        let mut idle_steps = 0;
        loop {
            let gaining = (0..self.free.len()).filter(|&j| self.entry(goal, j) < 0.0);
            let rank = |j: usize| {
                if idle_steps < PATIENCE { self.entry(goal, j) } else { self.free[j] as f64 }
            };
            let column = match least(gaining, rank) {
                Some(column) => column,
                None => return true,
            };
            let limiting = (0..self.basic.len()).filter(|&i| self.entry(i, column) > 0.0);
            let room =
                |i: usize| (self.rows[i][self.free.len()] / self.rows[i][column], self.basic[i]);
            let row = match least(limiting, room) {
                Some(row) => row,
                None => return false,
            };
            idle_steps = if self.value(row) > 0.0 { 0 } else { idle_steps + 1 };
            self.pivot(row, column);
        }
    }

    fn pivot(&mut self, row: usize, column: usize) {
        std::mem::swap(&mut self.basic[row], &mut self.free[column]);
        let noise = self.noise;
        let pivot = std::mem::replace(&mut self.rows[row][column], 1.0.into());
        self.rows[row].iter_mut().for_each(|x| *x = *x / pivot);
        let entries = self.rows[row].iter().copied().enumerate();
        let source: Vec<_> = entries.filter(|(_, x)| x.rounded() != 0.0).collect();
        for (_, target) in self.rows.iter_mut().enumerate().filter(|&(i, _)| i != row) {
            let factor = std::mem::take(&mut target[column]);
            if factor.rounded() != 0.0 {
                for &(j, x) in &source {
                    let rest = target[j] - x * factor;
                    let is_noise = rest.rounded().abs() <= noise * target[j].rounded().abs();
                    target[j] = if is_noise { Precise::default() } else { rest };
                }
            }
        }
    }

    fn entry(&self, row: usize, column: usize) -> f64 {
        self.rows[row][column].rounded()
    }

    // Adding zero turns -0.0 into 0.0.
    fn value(&self, row: usize) -> f64 {
        self.entry(row, self.free.len()) + 0.0
    }
}

fn least<K: PartialOrd>(
    indices: impl Iterator<Item = usize>,
    key: impl Fn(usize) -> K,
) -> Option<usize> {
    indices.map(|i| (key(i), i)).reduce(|a, b| if b.0 < a.0 { b } else { a }).map(|best| best.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Fraction;
    use crate::random::Rng;

    // The best corner, in fractions, once the sum of the variables is bounded too.
    fn by_corners(rows: &[Vec<i64>], objective: &[i64], bound: i64) -> Option<Fraction> {
        let n = objective.len();
        let mut rows = rows.to_vec();
        rows.extend((0..n).map(|i| Vec::from_iter((0..=n).map(|j| -i64::from(i == j)))));
        rows.push([vec![1; n], vec![bound]].concat());
        let corner = |set: u32| {
            let tight = Vec::from_iter((0..rows.len()).filter(|i| set >> i & 1 == 1));
            let matrix = Matrix::from_fn(n, n, |(i, j)| Fraction::from(rows[tight[i]][j]));
            let right = Vec::from_iter(tight.iter().map(|&i| rows[i][n].into()));
            let point = matrix.solve(&right)?.particular;
            let dot = |row: &[i64]| point.iter().zip(row).map(|(&x, &a)| x * a).sum::<Fraction>();
            rows.iter().all(|row| dot(row) <= row[n].into()).then(|| dot(objective))
        };
        (0..1u32 << rows.len())
            .filter(|set| set.count_ones() as usize == n)
            .filter_map(corner)
            .max()
    }

    #[test]
    fn matches_trying_every_corner() {
        let mut rng = Rng::new(1);
        for round in 0..80 {
            let (height, n) = (rng.below(5), rng.below(4));
            let integers = Matrix::from_fn(height + 1, n + 1, |_| rng.range(-2..=3));
            let (rows, objective) = (&integers.rows()[..height], &integers[height][..n]);
            let divisor = [1.0, 10.0, 7.0][round % 3];
            let constraints = Matrix::from_fn(height, n, |(i, j)| rows[i][j] as f64 / divisor);
            let limits = Vec::from_iter(rows.iter().map(|row| row[n] as f64 / divisor));
            let gains = Vec::from_iter(objective.iter().map(|&x| x as f64));
            let [near, far] = [1000, 2000].map(|bound| by_corners(rows, objective, bound));
            match simplex(&constraints, &limits, &gains) {
                LinearOptimum::Infeasible => assert_eq!(near, None),
                LinearOptimum::Unbounded => assert!(near < far),
                LinearOptimum::Maximum(value, point) => {
                    assert!(near == far && (value - near.unwrap().to_f64()).abs() < 1e-9);
                    assert!((Matrix::from(vec![gains]).apply(&point)[0] - value).abs() < 1e-9);
                    assert!(
                        constraints
                            .apply(&point)
                            .iter()
                            .zip(limits)
                            .all(|(x, most)| *x <= most + 1e-9)
                    );
                    assert!(point.iter().all(|&x| x >= 0.0));
                }
            }
        }
    }

    #[test]
    fn beales_example_does_not_cycle() {
        let rows = [[0.25, -8.0, -1.0, 9.0], [0.5, -12.0, -0.5, 3.0], [0.0, 0.0, 1.0, 0.0]];
        let best = simplex(&Matrix::from_rows(&rows), &[0.0, 0.0, 1.0], &[0.75, -20.0, 0.5, -6.0]);
        assert_eq!(best, LinearOptimum::Maximum(1.25, vec![1.0, 0.0, 1.0, 0.0]));
    }

    #[test]
    fn a_large_limit_hides_no_contradiction() {
        let constraints = Matrix::from_rows(&[[-1, 0], [0, 1], [0, -1]]);
        assert_eq!(
            simplex(&constraints, &[-1e15, 1.0, -2.0], &[0.0, 1.0]),
            LinearOptimum::Infeasible
        );
    }
}
