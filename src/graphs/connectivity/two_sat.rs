use super::scc::tarjan;
use crate::graphs::groups::Groups;

/// Decides whether `n` booleans can satisfy a list of clauses of two terms each.
///
/// ```
/// # use goishi::contest::*;
/// let mut sat = TwoSat::new(2);
/// sat.add_clause(0, true, 1, true);
/// sat.add_clause(0, false, 0, false);
/// assert!(sat.satisfiable());
/// assert_eq!(sat.answer(), [false, true]);
/// ```
#[derive(Clone, Debug)]
pub struct TwoSat {
    n: usize,
    // The term "x[i] is f" is 2 * i + f.
    clauses: Vec<(u32, u32)>,
    answer: Option<Vec<bool>>,
}

impl TwoSat {
    /// `n` variables and no clause. Panics unless `n` is below 2^30.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        assert!(n >> 30 == 0, "2-SAT cannot hold {} variables", n);
        TwoSat { n, clauses: Vec::new(), answer: None }
    }

    /// Demands `x[i] == f || x[j] == g`, in O(1). Panics unless `i` and `j` are below `n`.
    #[track_caller]
    pub fn add_clause(&mut self, i: usize, f: bool, j: usize, g: bool) {
        assert!(i.max(j) < self.n, "variable {} is not in 0..{}", i.max(j), self.n);
        self.clauses.push((2 * i as u32 + u32::from(f), 2 * j as u32 + u32::from(g)));
        self.answer = None;
    }

    /// Whether all clauses can hold at once. O(n + m).
    pub fn satisfiable(&mut self) -> bool {
        let implications = |&(a, b): &(u32, u32)| [(a as usize ^ 1, b), (b as usize ^ 1, a)];
        let implied = Groups::new(2 * self.n, self.clauses.iter().flat_map(implications));
        let marks = tarjan(&implied, |_| ());
        // Of two opposite terms, the one later in topological order is safe to make true.
        let value = |pair: &[u32]| if pair[0] == pair[1] { None } else { Some(pair[0] < pair[1]) };
        self.answer = marks.chunks_exact(2).map(value).collect();
        self.answer.is_some()
    }

    /// Values that satisfy every clause. Panics unless [`satisfiable`](Self::satisfiable) has
    /// returned `true` since the last clause was added.
    #[track_caller]
    pub fn answer(&self) -> &[bool] {
        self.answer.as_ref().expect("no answer until satisfiable() returns true for these clauses")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::{LONG, small_graphs};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_trying_every_assignment() {
        for (n, edges) in small_graphs(20) {
            let clauses =
                || edges.iter().map(|&(i, j, signs)| (i, signs & 1 > 0, j, signs & 2 > 0));
            let holds =
                |x: &dyn Fn(usize) -> bool| clauses().all(|(i, f, j, g)| x(i) == f || x(j) == g);
            let mut sat = TwoSat::new(n);
            clauses().for_each(|(i, f, j, g)| sat.add_clause(i, f, j, g));
            let possible = (0..1 << n).any(|bits| holds(&|i| bits >> i & 1 == 1));
            assert_eq!(sat.satisfiable(), possible);
            assert!(!possible || holds(&|i| sat.answer()[i]));
        }
        assert!(TwoSat::new(0).satisfiable());
    }

    #[test]
    fn a_long_chain_of_implications() {
        let mut sat = TwoSat::new(LONG);
        (1..LONG).for_each(|i| sat.add_clause(i - 1, true, i, false));
        sat.add_clause(0, false, 0, false);
        assert!(sat.satisfiable() && !sat.answer().contains(&true));
    }

    #[test]
    fn misuse_is_named() {
        let mut sat = TwoSat::new(1);
        assert_panics("variable 1 is not in 0..1", || sat.add_clause(0, true, 1, true));
        assert!(sat.satisfiable());
        sat.add_clause(0, true, 0, true);
        assert_panics("no answer until satisfiable()", || sat.answer().len());
    }
}
