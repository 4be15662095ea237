use std::iter::successors;

use super::tree::RootedTree;

/// A connected part of a tree, hung from its centroid: no branch holds more than half of it.
#[derive(Clone, Copy, Debug)]
pub struct CentroidPart<'a> {
    vertices: &'a [PartVertex],
    outer: Option<usize>,
}

/// A vertex of a [`CentroidPart`], as it hangs from the centroid.
#[derive(Clone, Copy, Debug)]
pub struct PartVertex {
    vertex: u32,
    parent: u32,
    edge: u32,
    depth: u32,
    size: u32,
}

impl RootedTree {
    /// Centroid decomposition: shows `visit` the whole tree, and then in the same way each branch
    /// that is left without its centroid. Every vertex is the centroid once, every path passes the
    /// centroid of just one part that holds it, and the parts' sizes sum to O(n log n).
    ///
    /// ```
    /// # use goishi::contest::*;
    /// // The paths with an odd number of edges.
    /// let mut count = 0;
    /// RootedTree::from_parents(&[0, 1, 2]).for_each_centroid(|part| {
    ///     let mut seen = [1, 0];
    ///     for branch in part.branches() {
    ///         count += branch.iter().map(|v| seen[1 - v.depth() % 2]).sum::<u64>();
    ///         branch.iter().for_each(|v| seen[v.depth() % 2] += 1);
    ///     }
    /// });
    /// assert_eq!(count, 4);
    /// ```
    pub fn for_each_centroid(&self, mut visit: impl FnMut(CentroidPart)) {
        let entry = |&v: &usize| {
            let link = self.links[v];
            let depth = self.places[v].depth;
            PartVertex {
                vertex: v as u32,
                parent: link.parent,
                edge: link.edge,
                depth,
                size: link.size,
            }
        };
        // A part is always a subtree in preorder, so its branches are ranges of it.
        let mut vertices: Vec<_> = self.preorder.iter().map(entry).collect();
        let mut pending = vec![(0, None)];
        let mut spine = Vec::new();
        let mut copy = Vec::new();
        while let Some((start, outer)) = pending.pop() {
            let end = start + vertices[start].size as usize;
            let part = &mut vertices[start..end];
            find_centroid(part, &mut spine);
            copy.clear();
            copy.extend_from_slice(part);
            rehang(&copy, &spine, part);
            visit(CentroidPart { vertices: part, outer });
            pending.extend(children(part, 0).map(|i| (start + i, Some(part[0].vertex()))));
        }
    }

    /// The tree in which each centroid is the parent of the centroids of its branches. Its depth
    /// is at most log₂ n. O(n log n).
    pub fn centroid_tree(&self) -> RootedTree {
        let mut root = 0;
        let mut edges = Vec::new();
        self.for_each_centroid(|part| match part.outer {
            Some(outer) => edges.push((outer, part.centroid())),
            None => root = part.centroid(),
        });
        RootedTree::new(self.len(), &edges, root)
    }
}

// The indices of the children of `part[i]`.
fn children(part: &[PartVertex], i: usize) -> impl Iterator<Item = usize> + '_ {
    let end = i + part[i].size as usize;
    let inside = move |child: usize| Some(child).filter(|&child| child < end);
    successors(inside(i + 1), move |&child| inside(child + part[child].size as usize))
}

// Sets `spine` to the indices from the root of `part` to its centroid.
fn find_centroid(part: &[PartVertex], spine: &mut Vec<usize>) {
    let is_heavy = |&child: &usize| part[child].size as usize > part.len() / 2;
    spine.clear();
    spine.extend(successors(Some(0), |&i| children(part, i).find(is_heavy)));
}

// Fills `new` with `old` hung from the end of `spine`. Going up the spine, each vertex becomes the
// last child of the one before, and brings what is left of its subtree.
fn rehang(old: &[PartVertex], spine: &[usize], new: &mut [PartVertex]) {
    let centroid = spine[spine.len() - 1];
    let mut moved = centroid + 1..centroid + 1;
    let mut below = old[centroid];
    let mut filled = 0;
    for (depth, &i) in spine.iter().rev().enumerate() {
        let top = old[i];
        let depth = depth as u32;
        let size = (old.len() - filled) as u32;
        new[filled] = PartVertex { parent: below.vertex, edge: below.edge, depth, size, ..top };
        filled += 1;
        let end = i + top.size as usize;
        for side in [&old[i + 1..moved.start], &old[moved.end..end]] {
            for (slot, v) in new[filled..].iter_mut().zip(side) {
                *slot = PartVertex { depth: v.depth - top.depth + depth, ..*v };
            }
            filled += side.len();
        }
        moved = i..end;
        below = top;
    }
}

impl<'a> CentroidPart<'a> {
    /// The centroid.
    pub fn centroid(&self) -> usize {
        self.vertices[0].vertex()
    }

    /// The centroid whose branch this part was; `None` for the whole tree.
    pub fn outer_centroid(&self) -> Option<usize> {
        self.outer
    }

    /// All vertices but the centroid, each after its parent: the branches, one after another.
    pub fn others(&self) -> &'a [PartVertex] {
        &self.vertices[1..]
    }

    /// For each neighbour of the centroid, the vertices on its side, each after its parent.
    pub fn branches(&self) -> impl Iterator<Item = &'a [PartVertex]> {
        let vertices = self.vertices;
        children(vertices, 0).map(move |i| &vertices[i..i + vertices[i].size as usize])
    }
}

impl PartVertex {
    /// Its number in the tree.
    pub fn vertex(&self) -> usize {
        self.vertex as usize
    }

    /// Its neighbour towards the centroid.
    pub fn parent(&self) -> usize {
        self.parent as usize
    }

    /// The index of the edge to that neighbour.
    pub fn edge(&self) -> usize {
        self.edge as usize
    }

    /// The number of edges between it and the centroid.
    pub fn depth(&self) -> usize {
        self.depth as usize
    }
}

#[cfg(test)]
mod tests {
    use crate::graphs::testing::LONG;
    use crate::trees::testing::{long_tree, samples};

    #[test]
    fn every_path_passes_one_centroid() {
        for sample in samples() {
            let mut crossings = vec![vec![0; sample.n]; sample.n];
            let centroids = sample.tree.centroid_tree();
            sample.tree.for_each_centroid(|part| {
                let centroid = part.centroid();
                assert_eq!(centroids.parent(centroid), part.outer_centroid());
                assert_eq!(centroids.size(centroid), part.others().len() + 1);
                crossings[centroid][centroid] += 1;
                let mut seen = vec![centroid];
                for branch in part.branches() {
                    assert!(2 * branch.len() <= part.others().len() + 1);
                    let earlier = seen.len();
                    for v in branch {
                        let path = sample.path(v.vertex(), centroid);
                        assert_eq!((v.parent(), v.depth()), (path[1], path.len() - 1));
                        assert_eq!(v.edge(), sample.edge(path[0], path[1]));
                        assert!(seen.contains(&v.parent()));
                        for &u in &seen[..earlier] {
                            assert!(sample.path(u, v.vertex()).contains(&centroid));
                            crossings[u][v.vertex()] += 1;
                            crossings[v.vertex()][u] += 1;
                        }
                        seen.push(v.vertex());
                    }
                }
            });
            assert!(crossings.concat().iter().all(|&count| count == 1));
        }
    }

    #[test]
    fn a_long_path() {
        let mut count = 0;
        long_tree().for_each_centroid(|_| count += 1);
        assert_eq!(count, LONG);
    }
}
