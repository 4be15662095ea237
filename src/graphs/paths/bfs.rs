use super::found::Paths;
use crate::graphs::graph::Graph;

const BATCH: usize = 64;

impl<W: Copy> Graph<W> {
    /// The paths of fewest edges from `source`, in O(n + m). Panics if `source` is no vertex.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let paths = Graph::undirected(4, &[(0, 1), (1, 2)]).bfs(2);
    /// assert_eq!((paths.dist(0), paths.dist(3)), (Some(2), None));
    /// ```
    #[track_caller]
    pub fn bfs(&self, source: usize) -> Paths<usize> {
        self.bfs_from_all(&[source])
    }

    /// [`bfs`](Self::bfs) from the nearest of several sources.
    #[track_caller]
    pub fn bfs_from_all(&self, sources: &[usize]) -> Paths<usize> {
        let mut paths = Paths::start(self.len(), sources);
        let mut done = 0;
        let mut lists = Vec::new();
        while done < paths.order.len() {
            // Looking up many lists before reading any lets their waits for memory overlap.
            let batch = paths.order[done..].iter().take(BATCH);
            lists.extend(batch.map(|&v| (v, paths.dists[v], self.arcs(v))));
            done += lists.len();
            for (v, dist, arcs) in lists.drain(..) {
                for &(to, _) in arcs {
                    if paths.dist(to).is_none() {
                        paths.dists[to] = dist + 1;
                        paths.parents[to] = v as u32;
                        paths.order.push(to);
                    }
                }
            }
        }
        paths
    }
}
