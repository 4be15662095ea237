use std::collections::VecDeque;

use super::found::Paths;
use crate::graphs::graph::Graph;
use crate::numbers::Integer;

impl<W: Integer> Graph<W> {
    /// The lightest paths from `source` where every weight is 0 or 1, in O(n + m). Panics if
    /// `source` is no vertex, or if it meets another weight.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let paths = Graph::directed(3, &[(0, 2, 1), (0, 1, 0), (1, 2, 0)]).bfs01(0);
    /// assert_eq!((paths.dist(2), paths.path(2)), (Some(0), Some(vec![0, 1, 2])));
    /// ```
    #[track_caller]
    pub fn bfs01(&self, source: usize) -> Paths<usize> {
        self.bfs01_from_all(&[source])
    }

    /// [`bfs01`](Self::bfs01) from the nearest of several sources.
    #[track_caller]
    pub fn bfs01_from_all(&self, sources: &[usize]) -> Paths<usize> {
        let mut paths = Paths::start(self.len(), sources);
        let mut queue: VecDeque<_> = paths.order.drain(..).map(|source| (0, source)).collect();
        while let Some((dist, v)) = queue.pop_front() {
            if dist > paths.dists[v] {
                continue;
            }
            paths.order.push(v);
            for &(to, weight) in self.arcs(v) {
                let allowed = weight >= W::ZERO && weight.magnitude() <= 1;
                assert!(allowed, "the edge from {} to {} weighs {}, not 0 or 1", v, to, weight);
                let next = dist + weight.magnitude() as usize;
                if paths.dist(to).map_or(true, |known| next < known) {
                    paths.dists[to] = next;
                    paths.parents[to] = v as u32;
                    if next == dist {
                        queue.push_front((next, to));
                    } else {
                        queue.push_back((next, to));
                    }
                }
            }
        }
        paths
    }
}
