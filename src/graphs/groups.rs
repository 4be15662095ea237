use std::fmt;
use std::ops::Index;

/// A list of lists in one allocation, such as the components of a graph. `groups[i]` is a slice.
///
/// ```
/// # use goishi::contest::*;
/// let groups = Groups::new(3, [(2, 'a'), (0, 'b'), (2, 'c')].iter().copied());
/// assert_eq!(groups[2], ['a', 'c']);
/// assert!(groups.iter().map(|group| group.len()).eq([1, 0, 2]));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Groups<T = usize> {
    // Group i is at starts[i]..starts[i + 1].
    pub(crate) starts: Vec<u32>,
    pub(crate) items: Vec<T>,
}

impl<T: Copy> Groups<T> {
    /// Sorts fewer than 2^32 pairs `(group, item)` into `count` groups, keeping their order within
    /// each. Linear time. Panics unless every group is below `count`.
    pub fn new(count: usize, pairs: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        // Sizes are counted two places on. Summing them then leaves each group's start one place
        // on, and filling the group moves that to its end, which is the next one's start.
        let mut starts = vec![0; count + 2];
        pairs.clone().for_each(|(group, _)| starts[group + 2] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut items = pairs.clone().next().map_or(Vec::new(), |any| vec![any.1; total as usize]);
        pairs.for_each(|(group, item)| {
            items[starts[group + 1] as usize] = item;
            starts[group + 1] += 1;
        });
        starts.pop();
        Groups { starts, items }
    }
}

impl<T> Groups<T> {
    /// The number of groups.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Whether there is no group.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The groups in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[T]> + Clone {
        (0..self.len()).map(move |i| &self[i])
    }
}

impl<T> Index<usize> for Groups<T> {
    type Output = [T];
    #[inline]
    fn index(&self, i: usize) -> &[T] {
        assert!(i < self.len(), "group {} is not in 0..{}", i, self.len());
        &self.items[self.starts[i] as usize..self.starts[i + 1] as usize]
    }
}

impl<T: fmt::Debug> fmt::Debug for Groups<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::testing::small_graphs;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn matches_pushing_onto_vectors() {
        for (n, edges) in small_graphs(12) {
            let groups = Groups::new(n, edges.iter().map(|&(u, v, _)| (u, v)));
            let mut plain = vec![Vec::new(); n];
            edges.iter().for_each(|&(u, v, _)| plain[u].push(v));
            assert_eq!(format!("{groups:?}"), format!("{plain:?}"));
            assert_panics("is not in 0..", || groups[n].len());
        }
    }
}
