use super::Space;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::ops::Add;

/// Search where moves have costs: Dijkstra's, 0-1 and A*.
///
/// A query stores each state that it reaches, and panics if a cost overflows a `u64`. The table
/// takes a word for each slot of the space, and is never cleared.
///
/// ```
/// # use goishi::contest::*;
/// let mut search = Weighted::new(0..50, |&n, next| {
///     next.extend([((n + 1) % 50, 1), (n * 2 % 50, 0)]);
/// });
/// assert_eq!(search.zero_one(&[0], |&n| n == 5).unwrap().cost, 2);
/// assert_eq!(search.dijkstra(&[1], |&n| n == 4).unwrap().states, [1, 2, 4]);
/// ```
pub struct Weighted<S: Space, M> {
    space: S,
    moves: M,
    // An entry of `table` counts only if it names a node of that same slot.
    table: Vec<usize>,
    nodes: Vec<Node<S::State>>,
}

/// A cheapest path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<T> {
    /// The sum of its moves' costs.
    pub cost: u64,
    /// Its states, with both ends.
    pub states: Vec<T>,
}

struct Node<T> {
    state: T,
    slot: usize,
    cost: u64,
    parent: Option<usize>,
}

/// A node's estimated total, its cost and its index. On a tie, the costlier is nearer the goal.
type Entry = (Reverse<u64>, u64, usize);

trait Frontier {
    const DEAREST_MOVE: u64;
    fn enter(&mut self, entry: Entry);
    fn cheapest(&mut self) -> Option<Entry>;
}

impl Frontier for BinaryHeap<Entry> {
    const DEAREST_MOVE: u64 = u64::MAX;

    fn enter(&mut self, entry: Entry) {
        self.push(entry);
    }

    fn cheapest(&mut self) -> Option<Entry> {
        self.pop()
    }
}

impl Frontier for VecDeque<Entry> {
    const DEAREST_MOVE: u64 = 1;

    fn enter(&mut self, entry: Entry) {
        match self.front() {
            Some(front) if entry.1 <= front.1 => self.push_front(entry),
            _ => self.push_back(entry),
        }
    }

    fn cheapest(&mut self) -> Option<Entry> {
        self.pop_front()
    }
}

impl<T: Clone, S: Space<State = T>, M: FnMut(&T, &mut Vec<(T, u64)>)> Weighted<S, M> {
    /// A searcher over `space`; `moves(state, next)` pushes each state one move from `state`,
    /// with the cost of that move.
    pub fn new(space: S, moves: M) -> Self {
        Weighted { space, moves, table: Vec::new(), nodes: Vec::new() }
    }

    /// A cheapest path from a start to a goal, in O(log n) for each move tried.
    pub fn dijkstra(&mut self, starts: &[T], is_goal: impl Fn(&T) -> bool) -> Option<Route<T>> {
        self.a_star(starts, is_goal, |_| 0)
    }

    /// A cheapest path in O(1) for each move tried. Panics on a move that costs more than 1.
    pub fn zero_one(&mut self, starts: &[T], is_goal: impl Fn(&T) -> bool) -> Option<Route<T>> {
        let goal = self.settle(VecDeque::new(), starts, |_| 0, |_, node| is_goal(&node.state));
        goal.map(|goal| self.route(goal))
    }

    /// A cheapest path, trying first the states that `bound` makes most promising.
    ///
    /// `bound(state)` must not exceed the least cost from `state` to a goal; `u64::MAX` says
    /// that there is no way.
    pub fn a_star(
        &mut self,
        starts: &[T],
        is_goal: impl Fn(&T) -> bool,
        bound: impl Fn(&T) -> u64,
    ) -> Option<Route<T>> {
        let goal = self.settle(BinaryHeap::new(), starts, bound, |_, node| is_goal(&node.state));
        goal.map(|goal| self.route(goal))
    }

    /// Every state that can be reached, with its least cost, cheapest first.
    pub fn costs(&mut self, starts: &[T]) -> Vec<(T, u64)> {
        let mut all = Vec::new();
        let record = |_, node: &Node<T>| {
            all.push((node.state.clone(), node.cost));
            false
        };
        self.settle(BinaryHeap::new(), starts, |_| 0, record);
        all
    }

    /// The number of cheapest paths, as [`Bfs::count_paths`](super::Bfs::count_paths) gives it.
    /// Panics on a move that costs 0, with which there might be no end to them.
    pub fn count_paths<N>(&mut self, starts: &[T], is_goal: impl Fn(&T) -> bool) -> N
    where
        N: Clone + From<u8> + Add<Output = N>,
    {
        let mut order = Vec::new();
        let mut least = u64::MAX;
        let too_dear = |index, node: &Node<T>| {
            if node.cost <= least {
                order.push(index);
                least = if is_goal(&node.state) { node.cost } else { least };
            }
            node.cost > least
        };
        self.settle(BinaryHeap::new(), starts, |_| 0, too_dear);
        let mut paths = vec![N::from(0); self.nodes.len()];
        let mut next = Vec::new();
        for &index in order.iter().rev() {
            let node = &self.nodes[index];
            paths[index] = N::from(u8::from(is_goal(&node.state)));
            (self.moves)(&node.state, &mut next);
            for (state, price) in next.drain(..) {
                assert!(price > 0, "cannot count paths with moves that cost 0");
                let after = self.table[self.space.slot(&state)];
                if self.nodes[after].cost == node.cost + price {
                    paths[index] = paths[index].clone() + paths[after].clone();
                }
            }
        }
        let from_starts = self.nodes.iter().zip(paths).filter(|(node, _)| node.parent.is_none());
        from_starts.fold(N::from(0), |sum, (_, paths)| sum + paths)
    }

    /// Takes nodes off `frontier` and tries their moves, until `stop` accepts one.
    fn settle<F: Frontier>(
        &mut self,
        mut frontier: F,
        starts: &[T],
        bound: impl Fn(&T) -> u64,
        mut stop: impl FnMut(usize, &Node<T>) -> bool,
    ) -> Option<usize> {
        self.space.reset();
        self.nodes.clear();
        let mut next: Vec<_> = starts.iter().map(|start| (start.clone(), 0)).collect();
        let mut parent = None;
        let mut spent = 0u64;
        loop {
            for (state, price) in next.drain(..) {
                assert!(price <= F::DEAREST_MOVE, "a move of a 0-1 search costs {}", price);
                let cost = spent.checked_add(price).expect("a path's cost overflows a u64");
                if let Some(index) = self.improve(state, cost, parent) {
                    let rest = bound(&self.nodes[index].state);
                    if rest < u64::MAX {
                        frontier.enter((Reverse(cost.saturating_add(rest)), cost, index));
                    }
                }
            }
            let current = |&(_, cost, index): &Entry| cost == self.nodes[index].cost;
            let (_, cost, index) = std::iter::from_fn(|| frontier.cheapest()).find(current)?;
            if stop(index, &self.nodes[index]) {
                return Some(index);
            }
            (self.moves)(&self.nodes[index].state, &mut next);
            parent = Some(index);
            spent = cost;
        }
    }

    /// Records a way to `state` and gives its node, unless one as cheap is known.
    fn improve(&mut self, state: T, cost: u64, parent: Option<usize>) -> Option<usize> {
        let slot = self.space.slot(&state);
        if slot >= self.table.len() {
            self.table.resize(slot + 1, usize::MAX);
        }
        let node = Node { state, slot, cost, parent };
        match self.nodes.get_mut(self.table[slot]).filter(|known| known.slot == slot) {
            Some(known) if known.cost <= cost => return None,
            Some(known) => *known = node,
            None => {
                self.table[slot] = self.nodes.len();
                self.nodes.push(node);
            }
        }
        Some(self.table[slot])
    }

    fn route(&self, goal: usize) -> Route<T> {
        let back = std::iter::successors(Some(goal), |&index| self.nodes[index].parent);
        let mut states: Vec<_> = back.map(|index| self.nodes[index].state.clone()).collect();
        states.reverse();
        Route { cost: self.nodes[goal].cost, states }
    }
}
