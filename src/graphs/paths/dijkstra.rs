use super::found::Paths;
use super::heap::Heap;
use crate::graphs::graph::Graph;
use crate::graphs::hops::{Hops, Stop};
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
        let hops = self.hops();
        let mut heap = Heap::new();
        paths.order.drain(..).for_each(|source| heap.push(W::default(), hops.stop(source)));
        let mut too_far = Vec::new();
        while let Some((dist, stop)) = heap.pop(|soon| warm_up(hops, &paths, soon)) {
            let v = stop.vertex();
            if dist > paths.dists[v] {
                continue;
            }
            paths.order.push(v);
            for (onward, weight) in hops.out_of(stop) {
                let to = onward.vertex();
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
                        heap.push(next, onward);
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

// Reads what the search will need for the entries that come `soon`. Here the waits for memory
// overlap, where the search would meet them one by one.
fn warm_up<W: Weight>(hops: &Hops<W>, paths: &Paths<W>, soon: &[(W, Stop)]) {
    // SAFETY: a reference can be read. The read is volatile so that the compiler keeps it.
    let touch = |v: usize| unsafe {
        (std::ptr::read_volatile(&paths.dists[v]), std::ptr::read_volatile(&paths.parents[v]))
    };
    for &(_, stop) in soon {
        touch(stop.vertex());
        if let Some((onward, _)) = hops.out_of(stop).next() {
            touch(onward.vertex());
        }
    }
}
