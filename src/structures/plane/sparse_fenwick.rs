//! The points, in the order of `x`, form a wavelet matrix of `y`. It splits those of a rectangle
//! into O(log n) ranges, two at each level, of which some count negatively. A Fenwick tree at each
//! level holds the weights.

use crate::structures::bounds::positions;
use crate::structures::{Coordinates, FenwickTree, WaveletMatrix};
use std::fmt::{self, Debug};
use std::iter::FromIterator;
use std::ops::{AddAssign, Neg, RangeBounds, Sub};

#[derive(Clone)]
struct Layers<C, T> {
    points: Coordinates<(C, C)>,
    xs: Vec<C>,
    ys: WaveletMatrix<C>,
    trees: Vec<FenwickTree<T>>,
}

impl<C: Ord + Copy, T: Copy + Default + AddAssign + Sub<Output = T>> Layers<C, T> {
    /// Each point has the sum of its weights.
    fn new(mut weighted: Vec<(C, C, T)>) -> Self {
        weighted.sort_unstable_by_key(|point| (point.0, point.1));
        weighted.dedup_by(|later, kept| {
            let is_same = (later.0, later.1) == (kept.0, kept.1);
            if is_same {
                kept.2 += later.2;
            }
            is_same
        });
        let points: Coordinates<_> = weighted.iter().map(|point| (point.0, point.1)).collect();
        let xs = points.iter().map(|point| point.0).collect();
        let ys: WaveletMatrix<_> = points.iter().map(|point| point.1).collect();
        let weights = ys.arrange(weighted.iter().map(|point| point.2).collect());
        let trees = weights.into_iter().map(FenwickTree::from).collect();
        Layers { points, xs, ys, trees }
    }
}

/// A [`FenwickTree2d`](super::FenwickTree2d) over points `(x, y)` of any ordered type that are
/// collected beforehand, each with its first weight. It takes O(n log n) memory, and an
/// operation O(log² n). The sum of the weights of any of the points must fit in `T`.
///
/// ```
/// # use goishi::contest::*;
/// let mut weights = SparseFenwickTree2d::from(vec![(-7, 1_000_000, 10u64), (5, 3, 0)]);
/// weights.add(5, 3, 1);
/// assert_eq!((weights.sum(..0, ..), weights.sum(.., 0..=3)), (10, 1));
/// ```
#[derive(Clone)]
pub struct SparseFenwickTree2d<C, T>(Layers<C, T>);

impl<C: Ord + Copy, T: Copy + Default + AddAssign + Sub<Output = T>> SparseFenwickTree2d<C, T> {
    /// Adds `amount` to the weight of a point. Panics if it was not collected.
    #[track_caller]
    pub fn add(&mut self, x: C, y: C, amount: T) {
        let Layers { points, ys, trees, .. } = &mut self.0;
        ys.for_each_place(points.rank(&(x, y)), |level, place| trees[level].add(place, amount));
    }

    /// The sum of the weights of the points with `x` in `xs` and `y` in `ys`.
    pub fn sum(&self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>) -> T {
        let mut sums = [T::default(); 2];
        self.0.ys.for_each_part(positions(&self.0.xs, xs), ys, |level, part, is_surplus| {
            sums[is_surplus as usize] += self.0.trees[level].sum(part);
        });
        sums[0] - sums[1]
    }
}

/// Adds to all points in a rectangle, and gives the weight of one: the converse of a
/// [`SparseFenwickTree2d`], on its terms, with weights of zero at first. `T` must be signed or
/// modular, and hold the sum of the sizes of all amounts.
///
/// ```
/// # use goishi::contest::*;
/// let mut weights = RectangleAdder::from(vec![(-7, 1_000_000), (5, 3)]);
/// weights.add(.., 0.., 10i64);
/// weights.add(0..9, 0..9, 1);
/// assert_eq!((weights.get(-7, 1_000_000), weights.get(5, 3)), (10, 11));
/// ```
#[derive(Clone)]
pub struct RectangleAdder<C, T>(Layers<C, T>);

impl<C: Ord + Copy, T: Copy + Default + AddAssign + Sub<Output = T>> RectangleAdder<C, T> {
    /// Adds `amount` to the weight of each point with `x` in `xs` and `y` in `ys`.
    pub fn add(&mut self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>, amount: T)
    where
        T: Neg<Output = T>,
    {
        let trees = &mut self.0.trees;
        self.0.ys.for_each_part(positions(&self.0.xs, xs), ys, |level, part, is_surplus| {
            trees[level].spread(part, if is_surplus { -amount } else { amount });
        });
    }

    /// The weight of a point. Panics if it was not collected.
    #[track_caller]
    pub fn get(&self, x: C, y: C) -> T {
        let Layers { points, ys, trees, .. } = &self.0;
        let mut weight = T::default();
        ys.for_each_place(points.rank(&(x, y)), |level, place| {
            weight += trees[level].gather(place)
        });
        weight
    }
}

/// Takes each `(x, y, weight)`, in O(n log n). The weights of a repeated point add up.
impl<C: Ord + Copy, T: Copy + Default + AddAssign + Sub<Output = T>> From<Vec<(C, C, T)>>
    for SparseFenwickTree2d<C, T>
{
    fn from(points: Vec<(C, C, T)>) -> Self {
        SparseFenwickTree2d(Layers::new(points))
    }
}

/// Takes the points, in any order and with any repeats, in O(n log n).
impl<C: Ord + Copy, T: Copy + Default + AddAssign + Sub<Output = T>> From<Vec<(C, C)>>
    for RectangleAdder<C, T>
{
    fn from(points: Vec<(C, C)>) -> Self {
        RectangleAdder(Layers::new(points.iter().map(|&(x, y)| (x, y, T::default())).collect()))
    }
}

impl<C: Ord + Copy, T: Copy + Default + AddAssign + Sub<Output = T>> FromIterator<(C, C, T)>
    for SparseFenwickTree2d<C, T>
{
    fn from_iter<I: IntoIterator<Item = (C, C, T)>>(points: I) -> Self {
        Vec::from_iter(points).into()
    }
}

impl<C: Ord + Copy, T: Copy + Default + AddAssign + Sub<Output = T>> FromIterator<(C, C)>
    for RectangleAdder<C, T>
{
    fn from_iter<I: IntoIterator<Item = (C, C)>>(points: I) -> Self {
        Vec::from_iter(points).into()
    }
}

impl<C: Ord + Copy + Debug, T: Copy + Default + AddAssign + Sub<Output = T> + Debug> Debug
    for SparseFenwickTree2d<C, T>
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let weighted = |&(x, y): &(C, C)| ((x, y), self.sum(x..=x, y..=y));
        out.debug_map().entries(self.0.points.iter().map(weighted)).finish()
    }
}

impl<C: Ord + Copy + Debug, T: Copy + Default + AddAssign + Sub<Output = T> + Debug> Debug
    for RectangleAdder<C, T>
{
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let weighted = |&(x, y): &(C, C)| ((x, y), self.get(x, y));
        out.debug_map().entries(self.0.points.iter().map(weighted)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;
    use crate::structures::bounds::any_range;
    use std::collections::BTreeMap;

    #[test]
    fn both_agree_with_looking_at_every_point() {
        let mut rng = Rng::new(1);
        for len in 0..35 {
            let points: Vec<_> = (0..len).map(|_| (rng.below(9), rng.below(9))).collect();
            let mut tree = SparseFenwickTree2d::from_iter(points.iter().map(|&(x, y)| (x, y, 7)));
            let mut adder = RectangleAdder::from(points.clone());
            let mut weights = BTreeMap::from_iter(points.iter().map(|&point| (point, 0u32)));
            let mut totals = BTreeMap::from_iter(points.iter().map(|&point| (point, 0i32)));
            points.iter().for_each(|point| *weights.get_mut(point).unwrap() += 7);
            for amount in 0..30 {
                let (xs, ys) = (any_range(&mut rng, 9), any_range(&mut rng, 9));
                let is_inside = |(x, y): &(usize, usize)| xs.contains(x) && ys.contains(y);
                let sum = weights.iter().filter(|x| is_inside(x.0)).map(|x| x.1).sum();
                assert_eq!(tree.sum(xs.clone(), ys.clone()), sum);
                adder.add(xs.clone(), ys.clone(), amount);
                totals.iter_mut().filter(|x| is_inside(x.0)).for_each(|x| *x.1 += amount);
                if let Some(&(x, y)) = points.get(rng.below(len + 1)) {
                    tree.add(x, y, amount as u32);
                    weights.insert((x, y), weights[&(x, y)] + amount as u32);
                }
            }
            assert_eq!(format!("{tree:?} {adder:?}"), format!("{weights:?} {totals:?}"));
        }
    }

    #[test]
    fn refuse_a_point_that_was_not_collected() {
        assert_panics("not among", || SparseFenwickTree2d::from(vec![(1, 2, 0)]).add(2, 1, 5));
        assert_panics("not among", || RectangleAdder::<_, i32>::from(vec![(1, 2)]).get(2, 1));
    }
}
