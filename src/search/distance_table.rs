use crate::rank::Ranking;

/// The fewest moves to a goal from every state of a ranked space, at two bytes a state.
///
/// Built for a simpler puzzle, one that forgets part of the state or allows more moves, it is a
/// lower bound for the real one: a pattern database.
///
/// ```
/// # use goishi::contest::*;
/// let halves = DistanceTable::new(0..9, &[1], |&n, before| before.extend((n < 5).then(|| 2 * n)));
/// assert_eq!((halves.distance(&8), halves.distance(&6)), (Some(3), None));
/// ```
pub struct DistanceTable<R> {
    ranking: R,
    distances: Vec<u16>,
}

const NO_WAY: u16 = u16::MAX;

impl<T: Clone, R: Ranking<State = T>> DistanceTable<R> {
    /// Searches back from `goals`; `reverse(state, before)` pushes each state one move before
    /// `state`. Panics if a distance exceeds 65,534.
    #[track_caller]
    pub fn new(ranking: R, goals: &[T], mut reverse: impl FnMut(&T, &mut Vec<T>)) -> Self {
        let mut distances = vec![NO_WAY; ranking.count()];
        let mut level = Vec::new();
        let mut next = Vec::new();
        let mut depth = 0;
        let mut is_new = |state: &T, depth: u16| {
            let distance = &mut distances[ranking.rank(state)];
            let new = *distance == NO_WAY;
            *distance = depth.min(*distance);
            new
        };
        level.extend(goals.iter().filter(|goal| is_new(goal, 0)).cloned());
        while !level.is_empty() {
            assert!(depth < NO_WAY, "a distance is too long for the table");
            depth += 1;
            for state in std::mem::take(&mut level) {
                reverse(&state, &mut next);
                level.extend(next.drain(..).filter(|before| is_new(before, depth)));
            }
        }
        DistanceTable { ranking, distances }
    }

    /// The fewest moves from `state` to a goal. Costs one rank.
    pub fn distance(&self, state: &T) -> Option<usize> {
        Some(self.distances[self.ranking.rank(state)]).filter(|&d| d != NO_WAY).map(usize::from)
    }

    /// The distance as a search's bound takes it: `usize::MAX` where there is no way.
    pub fn bound(&self, state: &T) -> usize {
        self.distance(state).unwrap_or(usize::MAX)
    }
}
