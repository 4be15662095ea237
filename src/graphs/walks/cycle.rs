use super::walk::{NO_EDGE, Step, Walk};
use crate::graphs::graph::Graph;
use crate::graphs::groups::Groups;

impl<W: Copy> Graph<W> {
    /// A cycle that passes no vertex or edge twice, if there is one. A loop is a cycle, and so are
    /// two parallel undirected edges. O(n + m).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let cycle = Graph::directed(3, &[(0, 1), (1, 2), (2, 1)]).find_cycle().unwrap();
    /// assert_eq!((cycle.vertices, cycle.edges), (vec![1, 2, 1], vec![1, 2]));
    /// ```
    pub fn find_cycle(&self) -> Option<Walk> {
        search(&self.steps())
    }
}

#[derive(Clone, Copy)]
enum State {
    Unseen,
    OnPath,
    Done,
}

fn search(steps: &Groups<Step>) -> Option<Walk> {
    let mut states = vec![State::Unseen; steps.len()];
    // The steps from the root of the search, each with those not yet tried after it.
    let mut path = Vec::new();
    for root in 0..steps.len() {
        if let State::Unseen = states[root] {
            states[root] = State::OnPath;
            path.push((Step { to: root as u32, edge: NO_EDGE }, steps[root].iter()));
        }
        while let Some((last, untried)) = path.last_mut() {
            match untried.find(|step| step.edge != last.edge) {
                Some(&step) => match states[step.to as usize] {
                    State::Unseen => {
                        states[step.to as usize] = State::OnPath;
                        path.push((step, steps[step.to as usize].iter()));
                    }
                    State::OnPath => {
                        let taken = path.iter().map(|entry| entry.0).chain(Some(step));
                        let cycle: Vec<_> = taken.skip_while(|early| early.to != step.to).collect();
                        return Some(Walk::along(&cycle));
                    }
                    State::Done => {}
                },
                None => {
                    states[last.to as usize] = State::Done;
                    path.pop();
                }
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::graphs::testing::{LONG, check_walk, distances, long_path, pieces, small_graphs};
    use crate::graphs::{find_cycle_directed, find_cycle_undirected};
    use crate::numbers::testing::assert_panics;

    #[test]
    fn finds_one_exactly_if_there_is_one() {
        for (n, edges) in small_graphs(6) {
            let table = distances(n, &edges);
            let directed = find_cycle_directed(n, &edges);
            let undirected = find_cycle_undirected(n, &edges);
            assert_eq!(directed.is_some(), edges.iter().any(|&(u, v, _)| table[v][u].is_some()));
            assert_eq!(undirected.is_some(), edges.len() + pieces(n, &edges) > n);
            for (cycle, is_directed) in [(directed, true), (undirected, false)] {
                let Some(mut cycle) = cycle else { continue };
                check_walk(&cycle, &edges, is_directed);
                assert_eq!(cycle.vertices.pop(), Some(cycle.vertices[0]));
                cycle.vertices.sort();
                assert!(cycle.vertices.windows(2).all(|pair| pair[0] != pair[1]));
            }
        }
        assert_panics("edge 0 joins 0 and 1", || find_cycle_directed(1, &[(0, 1)]));
    }

    #[test]
    fn a_long_cycle() {
        let edges = [long_path(), &[(LONG - 1, 0)]].concat();
        assert_eq!(find_cycle_directed(LONG, &edges).unwrap().edges.len(), LONG);
    }
}
