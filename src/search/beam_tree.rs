//! A beam whose states are the leaves of a tree of moves, visited by one state that walks over it.
//!
//! The tree is kept as its tour: down each edge, and up it again. A turn rewrites the tour in one
//! pass, which gives each leaf its children and drops the branches that have none. Moves that all
//! leaves share are made for good, so the walk covers only where the beam's states differ.

use super::beam::{Beam, Frontier};
use super::offers::{Offer, Offers};

impl Beam {
    /// As [`search`](Self::search), with the same result, but no state is cloned: `undo(state, step)`
    /// must take back `apply(state, step)`. A turn costs both for each edge of the beam's tree.
    pub fn walk<S, M: Copy>(
        self,
        start: S,
        turns: usize,
        expand: impl FnMut(&mut S, &mut Offers<M>),
        apply: impl FnMut(&mut S, M),
        undo: impl FnMut(&mut S, M),
    ) -> Vec<M> {
        let [tour, spare] = [Vec::new(), Vec::new()];
        let tree = MoveTree { state: start, trunk: Vec::new(), tour, spare, apply, undo };
        self.run(tree, turns, expand)
    }
}

#[derive(Clone, Copy)]
enum Stop<M> {
    Down(M),
    Up(M),
    /// Down to a leaf, and up again.
    Leaf(M),
}

struct MoveTree<S, M, A, U> {
    /// Between walks, it is at the end of the trunk.
    state: S,
    trunk: Vec<M>,
    /// Empty before the first turn, when the root is the only state.
    tour: Vec<Stop<M>>,
    spare: Vec<Stop<M>>,
    apply: A,
    undo: U,
}

impl<S, M: Copy, A: FnMut(&mut S, M), U: FnMut(&mut S, M)> Frontier<S, M> for MoveTree<S, M, A, U> {
    fn for_each(&mut self, mut visit: impl FnMut(&mut S)) {
        if self.tour.is_empty() {
            visit(&mut self.state);
        }
        for &stop in &self.tour {
            match stop {
                Stop::Down(step) => (self.apply)(&mut self.state, step),
                Stop::Up(step) => (self.undo)(&mut self.state, step),
                Stop::Leaf(step) => {
                    (self.apply)(&mut self.state, step);
                    visit(&mut self.state);
                    (self.undo)(&mut self.state, step);
                }
            }
        }
    }

    fn advance(&mut self, chosen: &[Offer<M>]) {
        if self.tour.is_empty() {
            return self.tour.extend(chosen.iter().map(|offer| Stop::Leaf(offer.step)));
        }
        let next = &mut self.spare;
        next.clear();
        let mut chosen = chosen.iter().peekable();
        let mut leaf = 0;
        let mut depth = 0;
        // The least depth from the first parent on, and that up to the last parent.
        let mut lowest = None;
        let mut shared = 0;
        for &stop in &self.tour {
            match stop {
                Stop::Down(_) => {
                    depth += 1;
                    next.push(stop);
                }
                Stop::Up(_) => {
                    depth -= 1;
                    lowest = lowest.min(Some(depth));
                    match next.last() {
                        Some(Stop::Down(_)) => next.truncate(next.len() - 1),
                        _ => next.push(stop),
                    }
                }
                Stop::Leaf(step) => {
                    if matches!(chosen.peek(), Some(offer) if offer.parent == leaf) {
                        next.push(Stop::Down(step));
                        while let Some(offer) = chosen.next_if(|offer| offer.parent == leaf) {
                            next.push(Stop::Leaf(offer.step));
                        }
                        next.push(Stop::Up(step));
                        shared = lowest.unwrap_or(depth + 1);
                        lowest = Some(shared.min(depth));
                    }
                    leaf += 1;
                }
            }
        }
        next.truncate(next.len() - shared);
        for stop in next.drain(..shared) {
            if let Stop::Down(step) = stop {
                (self.apply)(&mut self.state, step);
                self.trunk.push(step);
            }
        }
        std::mem::swap(&mut self.tour, next);
    }

    fn path(&self, mut place: usize) -> Vec<M> {
        let mut path = self.trunk.clone();
        for &stop in &self.tour {
            match stop {
                Stop::Down(step) => path.push(step),
                Stop::Up(_) => path.truncate(path.len() - 1),
                Stop::Leaf(step) if place == 0 => {
                    path.push(step);
                    break;
                }
                Stop::Leaf(_) => place -= 1,
            }
        }
        path
    }
}
