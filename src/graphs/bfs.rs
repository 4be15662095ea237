use super::graph::Graph;
use super::paths::Paths;

impl<W: Copy> Graph<W> {
    /// The paths of fewest edges from `source`, in O(n + m). Panics if `source` is no vertex.
    ///
    /// ```
    /// # use goishi::prelude::*;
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
        let mut paths = Paths::start(self.vertex_count(), sources);
        let mut done = 0;
        while let Some(&v) = paths.order.get(done) {
            done += 1;
            for to in self.neighbours(v) {
                if paths.dist(to).is_none() {
                    paths.dists[to] = paths.dists[v] + 1;
                    paths.parents[to] = v as u32;
                    paths.order.push(to);
                }
            }
        }
        paths
    }
}
