use super::found::Paths;
use super::heap::Heap;
use crate::graphs::graph::Graph;
use crate::graphs::weight::Weight;

impl<W: Weight> Graph<W> {
    /// The lightest paths from `source`, in O(n + m log D), where D is the greatest distance (2^64
    /// for floats).
    ///
    /// Panics if `source` is no vertex, if it meets a negative weight, or if a distance does not
    /// fit the type of the weights.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// let paths = Graph::directed(3, &[(0, 2, 9), (0, 1, 3), (1, 2, 4u64)]).dijkstra(0);
    /// assert_eq!(paths.dist(2), Some(7));
    /// assert_eq!(paths.path(2), Some(vec![0, 1, 2]));
    /// ```
    #[track_caller]
    pub fn dijkstra(&self, source: usize) -> Paths<W> {
        self.dijkstra_from_all(&[source])
    }

    /// [`dijkstra`](Self::dijkstra) from the nearest of several sources.
    #[track_caller]
    pub fn dijkstra_from_all(&self, sources: &[usize]) -> Paths<W> {
        let mut paths = Paths::start(self.len(), sources);
        let mut heap = Heap::new();
        paths.order.drain(..).for_each(|source| heap.push(W::default(), source));
        let mut too_far = Vec::new();
        while let Some((dist, v)) = heap.pop() {
            if dist > paths.dists[v] {
                continue;
            }
            paths.order.push(v);
            for (to, weight) in self.edges(v) {
                let allowed = weight >= W::default();
                assert!(
                    allowed,
                    "the edge from {} to {} weighs {:?}, not 0 or more",
                    v, to, weight
                );
                match dist.checked_sum(weight) {
                    Some(next) if paths.dist(to).map_or(true, |known| next < known) => {
                        paths.dists[to] = next;
                        paths.parents[to] = v as u32;
                        heap.push(next, to);
                    }
                    Some(_) => {}
                    None => too_far.push(to),
                }
            }
        }
        for v in too_far {
            assert!(paths.dist(v).is_some(), "the distance to vertex {} overflows", v);
        }
        paths
    }
}
