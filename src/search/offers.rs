//! The moves that one turn of a beam search chooses from.

use crate::structures::FastMap;

pub(super) struct Offer<M> {
    pub step: M,
    pub score: i64,
    hash: u64,
    /// The place in the beam of the state that it starts from.
    pub parent: usize,
}

/// Where a [`Beam`](super::Beam) takes the moves of a state.
pub struct Offers<M> {
    /// In the order given, and so by parent.
    pub(super) kept: Vec<Offer<M>>,
    pub(super) parent: usize,
    /// The best move that reaches a goal.
    pub(super) goal: Option<Offer<M>>,
    width: usize,
    /// No offer of this score or less can be among the best.
    bar: Option<i64>,
    best_of_hash: FastMap<u64, usize>,
    scores: Vec<i64>,
}

impl<M: Copy> Offers<M> {
    /// Offers the move `step`, to a state with this `score` and `hash`. Higher scores are kept, and
    /// of the offers with one hash only the best.
    #[inline]
    pub fn push(&mut self, step: M, score: i64, hash: u64) {
        if Some(score) > self.bar {
            self.kept.push(Offer { step, score, hash, parent: self.parent });
            if self.kept.len() / 4 > self.width {
                self.trim();
            }
        }
    }

    /// Offers a move that reaches a goal. The search ends this turn, with the best of those.
    pub fn finish(&mut self, step: M, score: i64) {
        if Some(score) > self.goal.as_ref().map(|goal| goal.score) {
            self.goal = Some(Offer { step, score, hash: 0, parent: self.parent });
        }
    }

    pub(super) fn new() -> Self {
        Offers {
            kept: Vec::new(),
            parent: 0,
            goal: None,
            width: 1,
            bar: None,
            best_of_hash: FastMap::default(),
            scores: Vec::new(),
        }
    }

    pub(super) fn begin_turn(&mut self, width: usize) {
        self.kept.clear();
        self.width = width;
        self.bar = None;
    }

    /// Keeps the best `width` offers with different hashes; among equals, the earliest.
    pub(super) fn trim(&mut self) {
        const DROPPED: usize = usize::MAX;
        let kept = &mut self.kept;
        self.best_of_hash.clear();
        self.scores.clear();
        for index in 0..kept.len() {
            let best = self.best_of_hash.entry(kept[index].hash).or_insert(index);
            if kept[index].score > kept[*best].score {
                kept[std::mem::replace(best, index)].parent = DROPPED;
            } else if *best != index {
                kept[index].parent = DROPPED;
            }
        }
        kept.retain(|offer| offer.parent != DROPPED);
        if kept.len() <= self.width {
            return;
        }
        self.scores.extend(kept.iter().map(|offer| offer.score));
        let (_, &mut bar, better) = self.scores.select_nth_unstable(kept.len() - self.width);
        let mut ties = 1 + better.iter().filter(|&&score| score == bar).count();
        kept.retain(|offer| {
            let takes_a_tie = offer.score == bar && ties > 0;
            ties -= usize::from(takes_a_tie);
            takes_a_tie || offer.score > bar
        });
        self.bar = Some(bar);
    }

    /// The place of the best offer; among equals, the earliest.
    pub(super) fn best(&self) -> Option<usize> {
        (0..self.kept.len()).rev().max_by_key(|&index| self.kept[index].score)
    }
}
