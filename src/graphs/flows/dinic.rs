use super::residual::Residual;
use crate::numbers::Integer;

pub(super) const UNREACHED: u32 = u32::MAX;
// Most networks are done within so many rounds. On the others, pushing and relabelling is faster.
const PATIENCE: usize = 12;

impl<T: Integer> Residual<T> {
    // Dinic's method. A round also takes the longer paths that are shortest up to their last arc,
    // which keeps the bound on the rounds and saves many of them in matchings.
    pub(super) fn max_flow(&mut self, source: usize, sink: usize, limit: T) -> T {
        let mut total = T::ZERO;
        let mut rounds = 0;
        while total < limit {
            let levels = self.levels(source, Some(sink));
            if levels[sink] == UNREACHED {
                break;
            }
            total += self.block(source, sink, limit - total, levels);
            rounds += 1;
            if rounds == PATIENCE {
                if let Some(rest) = self.push_relabel(source, sink, limit - total) {
                    return total + rest;
                }
            }
        }
        total
    }

    // The distances from `source` over arcs with room, never leaving `sink`.
    pub(super) fn levels(&self, source: usize, sink: Option<usize>) -> Vec<u32> {
        let mut levels = vec![UNREACHED; self.starts.len() - 2];
        let mut queue = std::collections::VecDeque::from(vec![source]);
        levels[source] = 0;
        while let Some(v) = queue.pop_front() {
            for arc in &self.arcs[self.out_of(v)] {
                let to = arc.to as usize;
                if arc.room > T::ZERO && levels[to] == UNREACHED {
                    levels[to] = levels[v] + 1;
                    if Some(to) != sink {
                        queue.push_back(to);
                    }
                }
            }
        }
        levels
    }

    // Fills paths until none is left, searching back from the sink and down the levels.
    fn block(&mut self, source: usize, sink: usize, limit: T, mut levels: Vec<u32>) -> T {
        // `path` leads from `v` to the sink, last arc first. `next` skips arcs that led nowhere.
        let mut v = sink;
        let mut path = Vec::new();
        let mut next = self.starts.clone();
        let mut total = T::ZERO;
        levels[sink] = UNREACHED;
        while total < limit {
            let leads_here = |&i: &u32| {
                let arc = self.arcs[i as usize];
                let level = levels[arc.to as usize];
                let fits = level != UNREACHED && (v == sink || level + 1 == levels[v]);
                fits && self.arcs[arc.twin as usize].room > T::ZERO
            };
            let blocked = if v == source {
                total += self.augment(&path, limit - total);
                path.iter().position(|&i| self.arcs[i as usize].room == T::ZERO)
            } else if let Some(i) = (next[v]..self.starts[v + 1]).find(leads_here) {
                next[v] = i;
                path.push(self.arcs[i as usize].twin);
                v = self.arcs[i as usize].to as usize;
                continue;
            } else {
                levels[v] = UNREACHED;
                path.len().checked_sub(1)
            };
            match blocked {
                Some(place) => {
                    v = self.arcs[path[place] as usize].to as usize;
                    path.truncate(place);
                }
                None => break,
            }
        }
        total
    }
}
