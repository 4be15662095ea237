//! The moves that one turn of a beam search chooses from.

/// The parent of an offer that is dropped.
const DROPPED: usize = usize::MAX;
const VACANT: u32 = u32::MAX;

#[derive(Clone, Copy)]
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
    /// A hash table of the places of the best offers, with linear probing.
    slots: Vec<u32>,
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
            slots: Vec::new(),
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
        self.drop_duplicates();
        let count = self.kept.len();
        if count <= self.width {
            return;
        }
        self.scores.clear();
        self.scores.extend(self.kept.iter().map(|offer| offer.score));
        let (_, &mut bar, better) = self.scores.select_nth_unstable(count - self.width);
        let mut ties = 1 + better.iter().filter(|&&score| score == bar).count();
        self.retain(|offer| {
            let takes_a_tie = (offer.score == bar) & (ties > 0);
            ties -= usize::from(takes_a_tie);
            takes_a_tie | (offer.score > bar)
        });
        self.bar = Some(bar);
    }

    fn drop_duplicates(&mut self) {
        let kept = &mut self.kept;
        let size = (4 * kept.len()).next_power_of_two();
        self.slots.clear();
        self.slots.resize(size, VACANT);
        for index in 0..kept.len() {
            let Offer { hash, score, .. } = kept[index];
            // A hash may be as plain as a sum, so it is mixed.
            let mixed = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let mut slot = (mixed >> 32) as usize & (size - 1);
            while self.slots[slot] != VACANT && kept[self.slots[slot] as usize].hash != hash {
                slot = (slot + 1) & (size - 1);
            }
            let rival = self.slots[slot];
            if rival == VACANT {
                self.slots[slot] = index as u32;
            } else if score > kept[rival as usize].score {
                kept[rival as usize].parent = DROPPED;
                self.slots[slot] = index as u32;
            } else {
                kept[index].parent = DROPPED;
            }
        }
        self.retain(|offer| offer.parent != DROPPED);
    }

    /// `Vec::retain` without a branch, which would be guessed wrong half the time.
    fn retain(&mut self, mut stays: impl FnMut(&Offer<M>) -> bool) {
        let mut count = 0;
        for index in 0..self.kept.len() {
            let offer = self.kept[index];
            self.kept[count] = offer;
            count += usize::from(stays(&offer));
        }
        self.kept.truncate(count);
    }

    /// The place of the best offer; among equals, the earliest.
    pub(super) fn best(&self) -> Option<usize> {
        (0..self.kept.len()).rev().max_by_key(|&index| self.kept[index].score)
    }
}
