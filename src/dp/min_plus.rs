use super::monotone::{first_least, narrow_rows};
use std::ops::{Add, Range};

/// For each `k`, the least `a[i] + b[j]` with `i + j = k`; nothing if either is empty. The sum of
/// any two elements must fit in `T`. For the greatest, negate both and the answer.
///
/// It looks at their shapes, and takes O(n + m) if both are convex, O((n + m) log (n + m)) if one
/// is convex or concave, and O(n m) otherwise.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(min_plus_convolution(&[4, 1, 0, 1], &[0, 9, 2]), [4, 1, 0, 1, 2, 3]);
/// ```
pub fn min_plus_convolution<T: Copy + PartialOrd + Add<Output = T>>(a: &[T], b: &[T]) -> Vec<T> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let is_convex = |values: &[T]| values.windows(3).all(|x| x[1] + x[1] <= x[0] + x[2]);
    let is_concave = |values: &[T]| values.windows(3).all(|x| x[1] + x[1] >= x[0] + x[2]);
    match (is_convex(a), is_convex(b)) {
        (true, true) => merge_slopes(a, b),
        (true, _) => with_convex(a, b),
        (_, true) => with_convex(b, a),
        _ if is_concave(a) => with_concave(a, b),
        _ if is_concave(b) => with_concave(b, a),
        _ => (0..a.len() + b.len() - 1).map(|k| least_among(a, b, k, 0..b.len()).1).collect(),
    }
}

/// The first `j` of `range` with the least `a[k - j] + b[j]`, and that sum.
#[inline]
fn least_among<T: Copy + PartialOrd + Add<Output = T>>(
    a: &[T],
    b: &[T],
    k: usize,
    range: Range<usize>,
) -> (usize, T) {
    let start = range.start.max((k + 1).saturating_sub(a.len()));
    first_least(start..range.end.min(k + 1), |j| a[k - j] + b[j])
}

fn merge_slopes<T: Copy + PartialOrd + Add<Output = T>>(a: &[T], b: &[T]) -> Vec<T> {
    let mut j = 0;
    let next = |k| {
        let (best, sum) = least_among(a, b, k, j..b.len().min(j + 2));
        j = best;
        sum
    };
    (0..a.len() + b.len() - 1).map(next).collect()
}

fn with_convex<T: Copy + PartialOrd + Add<Output = T>>(convex: &[T], b: &[T]) -> Vec<T> {
    let len = convex.len() + b.len() - 1;
    let best = narrow_rows(len, b.len(), |k, range| least_among(convex, b, k, range).0);
    best.iter().enumerate().map(|(k, &j)| convex[k - j] + b[j]).collect()
}

/// A block of `b` that is no longer than `concave` gives two triangles of sums: in the first its
/// elements only enter, and in the second they only leave, which is entering read backward.
fn with_concave<T: Copy + PartialOrd + Add<Output = T>>(concave: &[T], b: &[T]) -> Vec<T> {
    let n = concave.len();
    let mut least = Vec::with_capacity(n + b.len() - 1);
    for (index, block) in b.chunks(n).enumerate() {
        let entering = sweep(n, block.len(), |k, j| concave[k - j] + block[j]);
        for (k, sum) in (index * n..).zip(entering) {
            match least.get_mut(k) {
                Some(known) if sum < *known => *known = sum,
                Some(_) => {}
                None => least.push(sum),
            }
        }
        let last = block.len() - 1;
        let leaving = sweep(last, last, |k, j| concave[n - 1 - (k - j)] + block[last - j]);
        least.extend(leaving.into_iter().rev());
    }
    least
}

/// For each row, the least `cell(row, column)` with `column ≤ row`. Of two columns, the later may
/// be the lesser only up to some row, so those that will yet be the least form a stack.
fn sweep<T: PartialOrd>(height: usize, width: usize, cell: impl Fn(usize, usize) -> T) -> Vec<T> {
    // Each column, with the row from which the one below it takes over.
    let mut stack = vec![(0, height)];
    let mut least = Vec::with_capacity(height);
    for row in 0..height {
        if stack[stack.len() - 1].1 == row {
            stack.pop();
        }
        let beats = |at: usize, rival: usize| cell(at, row) < cell(at, rival);
        if row < width && beats(row, stack[stack.len() - 1].0) {
            let mut start = row;
            while let Some(&(_, end)) = stack.last().filter(|top| beats(top.1 - 1, top.0)) {
                start = end;
                stack.pop();
            }
            if let Some(&(rival, mut end)) = stack.last() {
                while start < end {
                    let middle = (start + end) / 2;
                    if beats(middle, rival) { start = middle + 1 } else { end = middle }
                }
            }
            stack.push((row, start));
        }
        least.push(cell(row, stack[stack.len() - 1].0));
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    /// Convex, concave or neither.
    fn draw(rng: &mut Rng, len: usize, shape: usize) -> Vec<i64> {
        let spread = 1 + rng.below(30);
        let mut slopes: Vec<_> =
            (0..len).map(|_| rng.below(2 * spread) as i64 - spread as i64).collect();
        match shape {
            0 => slopes.sort(),
            1 => slopes.sort_by_key(|slope| -slope),
            _ => {}
        }
        (0..len).map(|end| slopes[..end].iter().sum()).collect()
    }

    #[test]
    fn every_pair_of_shapes_agrees_with_trying_every_sum() {
        let mut rng = Rng::new(1);
        for round in 0..900 {
            let (n, m) = (rng.below(25), rng.below(25));
            let (a, b) = (draw(&mut rng, n, round % 3), draw(&mut rng, m, round / 3 % 3));
            let least = |k: usize| (0..=k).filter_map(|j| Some(a.get(k - j)? + b.get(j)?)).min();
            assert_eq!(min_plus_convolution(&a, &b), Vec::from_iter((0..n + m).map_while(least)));
        }
    }
}
