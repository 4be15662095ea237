//! Each copy of an item is present for a range of the questions. The questions are halved again and
//! again, and a copy is inserted for each of the O(log q) largest parts that its range covers.

use crate::structures::FastMap;
use std::hash::Hash;
use std::ops::Range;

/// One step of [`Timeline::run`].
#[derive(Debug, PartialEq, Eq)]
pub enum TimelineStep<'a, T> {
    /// This item is inserted.
    Insert(&'a T),
    /// The last insertion that still stands, which is of this item, is undone.
    Undo(&'a T),
    /// The items are those that were present at the question of this number. These come in order.
    Answer(usize),
}

/// Records insertions, removals and questions, fewer than 2³² of each, and replays them for a
/// structure that can only insert and undo, such as a
/// [`RollbackDsu`](crate::structures::RollbackDsu). Recording takes O(1) a call.
///
/// ```
/// # use goishi::contest::*;
/// let mut edges = Timeline::new();
/// edges.insert((0, 1));
/// edges.insert((1, 2));
/// edges.ask();
/// edges.remove(&(0, 1));
/// edges.ask();
/// let (mut dsu, mut saved, mut groups) = (RollbackDsu::new(3), vec![], vec![]);
/// edges.run(|step| match step {
///     TimelineStep::Insert(&(a, b)) => {
///         saved.push(dsu.snapshot());
///         dsu.merge(a, b);
///     }
///     TimelineStep::Undo(_) => dsu.rollback(saved.pop().unwrap()),
///     TimelineStep::Answer(_) => groups.push(dsu.group_count()),
/// });
/// assert_eq!(groups, [1, 2]);
/// ```
#[derive(Clone, Debug)]
pub struct Timeline<T> {
    stays: Vec<Stay<T>>,
    // The newest stay of each item that is present.
    newest: FastMap<T, u32>,
    questions: u32,
}

#[derive(Clone, Debug)]
struct Stay<T> {
    item: T,
    questions: Range<u32>,
    // The stay of another copy, which was present when this one began.
    older: Option<u32>,
}

impl<T: Clone + Eq + Hash> Timeline<T> {
    /// No items and no questions.
    pub fn new() -> Self {
        Timeline { stays: Vec::new(), newest: FastMap::default(), questions: 0 }
    }

    /// Adds a copy of `item`.
    pub fn insert(&mut self, item: T) {
        let older = self.newest.insert(item.clone(), self.stays.len() as u32);
        self.stays.push(Stay { item, questions: self.questions..u32::MAX, older });
    }

    /// Removes a copy of `item`. Returns whether there was one.
    pub fn remove(&mut self, item: &T) -> bool {
        let stay = match self.newest.remove(item) {
            Some(index) => &mut self.stays[index as usize],
            None => return false,
        };
        stay.questions.end = self.questions;
        self.newest.extend(stay.older.map(|older| (item.clone(), older)));
        true
    }

    /// Records a question about the items that are present, and returns its number.
    pub fn ask(&mut self) -> usize {
        self.questions += 1;
        self.questions as usize - 1
    }

    /// Replays the record, from no items to no items, in O(insertions × log questions) steps.
    pub fn run<'a>(&'a self, mut take: impl FnMut(TimelineStep<'a, T>)) {
        let mut stays: Vec<_> = self.stays.iter().map(|x| (x.questions.clone(), &x.item)).collect();
        if self.questions > 0 {
            replay(0..self.questions, &mut stays, &mut take);
        }
    }
}

impl<T: Clone + Eq + Hash> Default for Timeline<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// Answers the questions of `span`, for which some of `stays` have yet to be inserted.
fn replay<'a, T>(
    span: Range<u32>,
    stays: &mut [(Range<u32>, &'a T)],
    take: &mut impl FnMut(TimelineStep<'a, T>),
) {
    let meeting =
        partition(stays, |stay| stay.0.start.max(span.start) < stay.0.end.min(span.end)).0;
    let (whole, partial) =
        partition(meeting, |x| (x.0.start <= span.start) & (span.end <= x.0.end));
    whole.iter().for_each(|stay| take(TimelineStep::Insert(stay.1)));
    if span.len() == 1 {
        take(TimelineStep::Answer(span.start as usize));
    } else {
        let middle = span.start + (span.end - span.start) / 2;
        replay(span.start..middle, partial, take);
        replay(middle..span.end, partial, take);
    }
    whole.iter().rev().for_each(|stay| take(TimelineStep::Undo(stay.1)));
}

/// The items for which `holds` is true, and the others.
fn partition<T>(items: &mut [T], holds: impl Fn(&T) -> bool) -> (&mut [T], &mut [T]) {
    let mut count = 0;
    for index in 0..items.len() {
        // Swapping always is faster than a branch that would often be mispredicted.
        let is_kept = holds(&items[index]);
        items.swap(count, index);
        count += usize::from(is_kept);
    }
    items.split_at_mut(count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn each_question_sees_the_items_of_its_moment() {
        let mut rng = Rng::new(1);
        for len in 0..100 {
            let mut timeline = Timeline::new();
            let mut copies = [0; 5];
            let mut moments = Vec::new();
            for _ in 0..len {
                let item = rng.below(5);
                match rng.below(3) {
                    0 => {
                        timeline.insert(item);
                        copies[item] += 1;
                    }
                    1 => {
                        assert_eq!(timeline.remove(&item), copies[item] > 0);
                        copies[item] = 0.max(copies[item] - 1);
                    }
                    _ => moments.push((timeline.ask(), copies)),
                }
            }
            let mut stack = Vec::new();
            let mut seen = Vec::new();
            timeline.run(|step| match step {
                TimelineStep::Insert(&item) => stack.push(item),
                TimelineStep::Undo(&item) => assert_eq!(stack.pop(), Some(item)),
                TimelineStep::Answer(question) => {
                    let count = |item| stack.iter().filter(|&&x| x == item).count() as i32;
                    seen.push((question, std::array::from_fn(count)));
                }
            });
            assert_eq!((seen, stack), (moments, vec![]));
        }
    }
}
