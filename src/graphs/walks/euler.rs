use super::walk::{NO_EDGE, Step, Walk};
use crate::graphs::graph::{Graph, check_vertex};
use crate::graphs::groups::Groups;

impl<W: Copy> Graph<W> {
    /// A walk that takes each edge once, from `start` or else from any vertex, if there is one.
    /// O(n + m). Panics if `start` is no vertex, or there is none.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let graph = Graph::directed(3, &[(0, 1), (2, 0), (1, 0)]);
    /// let trail = graph.euler_trail(None).unwrap();
    /// assert_eq!((trail.vertices, trail.edges), (vec![2, 0, 1, 0], vec![1, 0, 2]));
    /// assert_eq!(graph.euler_trail(Some(0)), None);
    /// ```
    #[track_caller]
    pub fn euler_trail(&self, start: Option<usize>) -> Option<Walk> {
        let n = self.len();
        let steps = self.steps();
        // A trail must begin at an unbalanced vertex, if there is one, and can mend only its ends.
        let (unbalanced, allowed): (Vec<_>, _) = if self.is_directed() {
            let mut entries = vec![0; n];
            self.all_edges().for_each(|(_, to, _)| entries[to] += 1);
            ((0..n).flat_map(|v| (entries[v]..steps[v].len()).map(move |_| v)).collect(), 1)
        } else {
            ((0..n).filter(|&v| steps[v].len() % 2 == 1).collect(), 2)
        };
        let on_an_edge = steps.items.first().map_or(0, |step| step.to as usize);
        let start = start.or_else(|| unbalanced.first().copied()).unwrap_or(on_an_edge);
        check_vertex(start, n);
        if unbalanced.len() > allowed || !(unbalanced.is_empty() || unbalanced.contains(&start)) {
            return None;
        }
        hierholzer(&steps, self.all_edges().len(), start)
    }
}

fn hierholzer(steps: &Groups<Step>, edge_count: usize, start: usize) -> Option<Walk> {
    let mut untried: Vec<_> = steps.starts.windows(2).map(|ends| ends[0]..ends[1]).collect();
    let mut used = vec![false; edge_count];
    // A step is final once the walk is stuck after it, so the trail is found from its end.
    let mut path = vec![Step { to: start as u32, edge: NO_EDGE }];
    let mut trail = Vec::with_capacity(edge_count + 1);
    while let Some(&last) = path.last() {
        let mut onward = untried[last.to as usize].by_ref().map(|i| steps.items[i as usize]);
        match onward.find(|step| !used[step.edge as usize]) {
            Some(step) => {
                used[step.edge as usize] = true;
                path.push(step);
            }
            None => trail.extend(path.pop()),
        }
    }
    trail.reverse();
    (trail.len() > edge_count).then(|| Walk::along(&trail))
}

#[cfg(test)]
mod tests {
    use crate::graphs::testing::{Edges, LONG, check_walk, long_path, small_graphs};
    use crate::graphs::{euler_trail_directed, euler_trail_undirected};
    use crate::numbers::testing::assert_panics;

    fn can_finish(at: usize, left: &Edges, is_directed: bool) -> bool {
        let can_take = |i: usize| {
            let mut rest = left.clone();
            let (u, v, _) = rest.remove(i);
            u == at && can_finish(v, &rest, is_directed)
                || !is_directed && v == at && can_finish(u, &rest, is_directed)
        };
        left.is_empty() || (0..left.len()).any(can_take)
    }

    #[test]
    fn matches_trying_every_order() {
        for (n, edges) in small_graphs(6) {
            for is_directed in [true, false] {
                let find = if is_directed { euler_trail_directed } else { euler_trail_undirected };
                let good = Vec::from_iter((0..n).filter(|&v| can_finish(v, &edges, is_directed)));
                for start in (0..n).map(Some).chain([None]) {
                    let fits = |v: usize| start.unwrap_or(v) == v;
                    let trail = find(n, &edges, start);
                    assert_eq!(trail.is_some(), good.iter().any(|&v| fits(v)));
                    let Some(trail) = trail else { continue };
                    check_walk(&trail, &edges, is_directed);
                    assert!(trail.edges.len() == edges.len() && fits(trail.vertices[0]));
                }
            }
        }
        assert_panics("vertex 1 is not in 0..1", || euler_trail_directed(1, &[(0, 0)], Some(1)));
    }

    #[test]
    fn a_long_path() {
        assert_eq!(euler_trail_undirected(LONG, long_path(), None).unwrap().vertices.len(), LONG);
    }
}
