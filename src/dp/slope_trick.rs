use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

/// A convex function of `x` that is linear between integers, with integer slopes: the table of a
/// dynamic programme such as "the least cost of making a sequence rise". It keeps its least value,
/// and on each side a heap of the points where the slope changes by one. Adding takes O(log n).
/// All points, shifts and values must stay below 2⁶² in size.
///
/// ```
/// # use goishi::contest::*;
/// let mut cost = SlopeTrick::new();
/// for value in [3, 1, 4, 1, 5] {
///     cost.prefix_min();
///     cost.add_abs(value);
/// }
/// assert_eq!(cost.least(), 5);
/// ```
#[derive(Clone, Debug, Default)]
pub struct SlopeTrick {
    least: i64,
    falling: Side,
    // This one is mirrored, so that each has its innermost point on top.
    rising: Side,
}

#[derive(Clone, Debug, Default)]
struct Side {
    // Each less `shift`.
    points: BinaryHeap<i64>,
    shift: i64,
}

impl Side {
    fn top(&self) -> Option<i64> {
        self.points.peek().map(|point| point + self.shift)
    }

    fn iter(&self) -> impl Iterator<Item = i64> + '_ {
        self.points.iter().map(move |point| point + self.shift)
    }

    /// Adds a slope that starts at `point` and rises towards `other`. Returns the rise of the least
    /// value.
    fn tilt(&mut self, point: i64, other: &mut Side) -> i64 {
        let mut innermost = point;
        if let Some(top) = self.top().filter(|&top| top > point) {
            self.points.pop();
            self.points.push(point - self.shift);
            innermost = top;
        }
        other.points.push(-innermost - other.shift);
        innermost - point
    }
}

impl SlopeTrick {
    /// The function that is 0 everywhere.
    pub fn new() -> Self {
        Self::default()
    }

    /// The least value. O(1).
    pub fn least(&self) -> i64 {
        self.least
    }

    /// Where the value is least; `i64::MIN` and `i64::MAX` stand for no end. O(1).
    pub fn least_at(&self) -> RangeInclusive<i64> {
        self.falling.top().unwrap_or(i64::MIN)..=-self.rising.top().unwrap_or(-i64::MAX)
    }

    /// The value at `x`. O(n).
    pub fn value_at(&self, x: i64) -> i64 {
        let above = |side: &Side, x: i64| side.iter().map(|point| 0.max(point - x)).sum::<i64>();
        self.least + above(&self.falling, x) + above(&self.rising, -x)
    }

    /// Adds `amount`. O(1).
    pub fn add_constant(&mut self, amount: i64) {
        self.least += amount;
    }

    /// Adds `max(0, x - point)`.
    pub fn add_above(&mut self, point: i64) {
        self.least += self.falling.tilt(point, &mut self.rising);
    }

    /// Adds `max(0, point - x)`.
    pub fn add_below(&mut self, point: i64) {
        self.least += self.rising.tilt(-point, &mut self.falling);
    }

    /// Adds `|x - point|`.
    pub fn add_abs(&mut self, point: i64) {
        self.add_above(point);
        self.add_below(point);
    }

    /// Adds another function, in O(log n) for each point of the one that has fewer.
    pub fn merge(&mut self, mut other: Self) {
        let size = |function: &Self| function.falling.points.len() + function.rising.points.len();
        if size(self) < size(&other) {
            std::mem::swap(self, &mut other);
        }
        self.least += other.least;
        other.falling.iter().for_each(|point| self.add_below(point));
        other.rising.iter().for_each(|point| self.add_above(-point));
    }

    /// Replaces `f(x)` with the least `f(y)` for `y ≤ x`. O(1).
    pub fn prefix_min(&mut self) {
        self.rising.points.clear();
    }

    /// Replaces `f(x)` with the least `f(y)` for `y ≥ x`. O(1).
    pub fn suffix_min(&mut self) {
        self.falling.points.clear();
    }

    /// Lets `x` move by any of `steps`: replaces `f(x)` with the least `f(x - step)`. O(1). Panics
    /// if there is no step.
    #[track_caller]
    pub fn shift(&mut self, steps: RangeInclusive<i64>) {
        assert!(!steps.is_empty(), "there is no step in {:?}", steps);
        self.falling.shift += steps.start();
        self.rising.shift -= steps.end();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn agrees_with_a_table_of_values() {
        let mut rng = Rng::new(1);
        // The ends of the table go wrong as it shifts, but never as far in as its points are.
        let table_of = |value: &dyn Fn(i64) -> i64| Vec::from_iter((-50..=50).map(value));
        let mut other = (SlopeTrick::new(), table_of(&|_| 0));
        for round in 0..40 {
            let (mut function, mut table) = (SlopeTrick::new(), table_of(&|_| 0));
            for _ in 0..8 {
                let point = rng.below(9) as i64 - 4;
                let at = |x: i64| table[(x.clamp(-50, 50) + 50) as usize];
                let steps = point / 4..=point / 4 + rng.below(2) as i64;
                table = match rng.below(9) {
                    0 => {
                        function.prefix_min();
                        table_of(&|x| (-30..=x.max(-30)).map(at).min().unwrap())
                    }
                    1 => {
                        function.suffix_min();
                        table_of(&|x| (x.min(30)..=30).map(at).min().unwrap())
                    }
                    2 => {
                        function.shift(steps.clone());
                        table_of(&|x| steps.clone().map(|step| at(x - step)).min().unwrap())
                    }
                    3 => {
                        function.add_above(point);
                        table_of(&|x| at(x) + 0.max(x - point))
                    }
                    4 => {
                        function.add_below(point);
                        table_of(&|x| at(x) + 0.max(point - x))
                    }
                    5 => {
                        function.add_constant(point);
                        table_of(&|x| at(x) + point)
                    }
                    _ => {
                        function.add_abs(point);
                        table_of(&|x| at(x) + (x - point).abs())
                    }
                };
            }
            if round % 2 == 1 {
                function.merge(other.0.clone());
                table.iter_mut().zip(&other.1).for_each(|(sum, value)| *sum += value);
            }
            assert_eq!(Some(&function.least()), table[36..=64].iter().min());
            for (x, &value) in (-14..=14).zip(&table[36..]) {
                assert_eq!(function.value_at(x), value);
                assert_eq!(function.least_at().contains(&x), value == function.least());
            }
            other = (function, table);
        }
        let (low, high) = (1, 0);
        assert_panics("no step in 1..=0", || SlopeTrick::new().shift(low..=high));
    }
}
