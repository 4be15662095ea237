use super::groups::Groups;

const LAST: u64 = 1 << 31;
const NOWHERE: u32 = u32::MAX;

// A vertex, a bit that marks the last arc of a list, and where the vertex's own arcs begin. As one
// number it is stored and loaded whole, which is measurably faster.
#[derive(Clone, Copy)]
pub(super) struct Stop(u64);

impl Stop {
    pub(super) fn new(vertex: u32) -> Self {
        Stop(vertex.into())
    }

    pub(super) fn vertex(self) -> usize {
        (self.0 % LAST) as usize
    }
}

// Lists of arcs in which each arc says where its target's list begins. A search that cannot foresee
// its next vertex then waits for memory once a step instead of twice.
pub(super) struct Hops<W>(Groups<(Stop, W)>);

impl<W: Copy> Hops<W> {
    pub(super) fn new(lists: Groups<(Stop, W)>) -> Self {
        let mut hops = Hops(lists);
        for i in 0..hops.0.items.len() {
            hops.0.items[i].0 = hops.stop(hops.0.items[i].0.vertex());
        }
        for &end in hops.0.starts.iter().filter(|&&end| end > 0) {
            hops.0.items[end as usize - 1].0.0 |= LAST;
        }
        hops
    }

    #[inline]
    pub(super) fn stop(&self, v: usize) -> Stop {
        let start = self.0.starts[v];
        let first = if start < self.0.starts[v + 1] { start } else { NOWHERE };
        Stop(u64::from(first) << 32 | v as u64)
    }

    #[inline]
    pub(super) fn out_of(&self, stop: Stop) -> impl Iterator<Item = (Stop, W)> + '_ {
        let mut arcs = self.0.items.get((stop.0 >> 32) as usize..).unwrap_or(&[]).iter();
        let mut is_done = false;
        std::iter::from_fn(move || {
            let arc = if is_done { return None } else { *arcs.next()? };
            is_done = arc.0.0 & LAST != 0;
            Some(arc)
        })
    }
}
