//! The push-relabel method. The source floods its arcs, and the excess runs downhill along
//! estimates of the distance to the sink, which a search corrects whenever the steps since the last
//! have cost about as much. What cannot arrive then runs back to the source in the same way.

use std::collections::VecDeque;

use super::residual::Residual;
use crate::numbers::Integer;

const CUT_OFF: u32 = u32::MAX;

impl<T: Integer> Residual<T> {
    // Sends all that it can, or else nothing and `None` if the source might exceed `limit`.
    pub(super) fn push_relabel(&mut self, source: usize, sink: usize, limit: T) -> Option<T> {
        let mut rooms = self.arcs[self.out_of(source)].iter().map(|arc| arc.room);
        rooms.try_fold(T::ZERO, T::try_add).filter(|&all| all <= limit)?;
        // Excess is to return the way it came, and not along edges that enter the source.
        for &back in &self.backward {
            let arc = self.arcs[back as usize];
            if self.out_of(source).contains(&(back as usize)) {
                self.arcs[arc.twin as usize].room = T::ZERO;
            }
        }
        let mut excess = vec![T::ZERO; self.starts.len() - 2];
        for i in self.out_of(source) {
            let to = self.arcs[i].to as usize;
            if to != source {
                excess[to] += self.augment(&[i as u32], limit);
            }
        }
        self.drain(&mut excess, sink, source);
        self.drain(&mut excess, source, sink);
        Some(excess[sink])
    }

    // Moves all the excess that can get there to `target`, without passing `barred`.
    fn drain(&mut self, excess: &mut [T], target: usize, barred: usize) {
        let n = excess.len();
        let mut queue: VecDeque<_> = (0..n).filter(|&v| excess[v] > T::ZERO).collect();
        while !queue.is_empty() {
            let mut heights = self.distances_to(target, barred);
            let mut next = self.starts.clone();
            let mut work = 0;
            while work < n + self.arcs.len() {
                let v = match queue.pop_front() {
                    Some(v) => v,
                    None => return,
                };
                while v != target && excess[v] > T::ZERO && heights[v] < n as u32 {
                    work += 1;
                    if next[v] == self.starts[v + 1] {
                        let open = self.out_of(v).filter(|&i| self.arcs[i].room > T::ZERO);
                        let ways = open.map(|i| (heights[self.arcs[i].to as usize], i as u32));
                        let (lowest, arc) = ways.min().unwrap_or((CUT_OFF, 0));
                        heights[v] = lowest.saturating_add(1);
                        next[v] = arc;
                        work += self.out_of(v).len();
                        continue;
                    }
                    let to = self.arcs[next[v] as usize].to as usize;
                    if self.arcs[next[v] as usize].room == T::ZERO || heights[to] >= heights[v] {
                        next[v] += 1;
                        continue;
                    }
                    if excess[to] == T::ZERO {
                        queue.push_back(to);
                    }
                    let amount = self.augment(&[next[v]], excess[v]);
                    excess[v] -= amount;
                    excess[to] += amount;
                }
            }
        }
    }

    fn distances_to(&self, target: usize, barred: usize) -> Vec<u32> {
        let mut dists = vec![CUT_OFF; self.starts.len() - 2];
        let mut queue = VecDeque::from(vec![target]);
        dists[target] = 0;
        while let Some(v) = queue.pop_front() {
            for arc in &self.arcs[self.out_of(v)] {
                let from = arc.to as usize;
                let is_new = dists[from] == CUT_OFF && from != barred;
                if is_new && self.arcs[arc.twin as usize].room > T::ZERO {
                    dists[from] = dists[v] + 1;
                    queue.push_back(from);
                }
            }
        }
        dists
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphs::MfGraph;
    use crate::graphs::testing::{random_graphs, surplus};

    #[test]
    fn leaves_a_flow_that_fills_a_cut() {
        for (n, edges) in random_graphs(300, 12, 60).filter(|&(n, _)| n > 1) {
            let mut network = MfGraph::new(n);
            for &(u, v, cap) in &edges {
                network.add_edge(u, v, cap);
            }
            // What flows already may have to be taken back, or put back.
            let before = network.flow_with_capacity(n / 2, 0, 5);
            let mut flows = network.edges().to_vec();
            let mut residual = Residual::new(n, &flows);
            let total = residual.push_relabel(0, n - 1, i64::MAX).unwrap();
            residual.save_flows(&mut flows);
            for (new, old) in flows.iter().zip(network.edges()) {
                assert!((0..=if new.to == 0 { old.flow } else { new.cap }).contains(&new.flow));
            }
            let left = surplus(n, flows.iter().map(|e| (e.from, e.to, e.flow)));
            assert_eq!(left, surplus(n, [(n / 2, 0, before), (0, n - 1, total)].into_iter()));
            assert_eq!(Residual::new(n, &flows).levels(0, None)[n - 1], CUT_OFF);
        }
    }

    // Paths of all lengths take Dinic's method a round each.
    #[test]
    fn takes_over_within_the_limit() {
        for (supply, limit) in [(1, u8::MAX), (1, 30), (255, u8::MAX)] {
            let mut network = MfGraph::new(43);
            for v in 1..=40 {
                network.add_edge(0, v, if v == 1 { supply } else { 1 });
                network.add_edge(v, v + 1, 35);
            }
            network.add_edge(41, 42, 99);
            assert_eq!(network.flow_with_capacity(0, 42, limit), limit.min(35));
        }
    }
}
