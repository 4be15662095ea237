//! The network simplex method. All edges outside a spanning tree are empty or full. An arc that
//! closes a cycle of negative cost with the tree enters it, and one that this fills leaves. The
//! first tree joins every vertex to an added root, by edges too dear to stay in use.

// One direction of an edge. Arc 2i is edge i, and 2i + 1 is its reverse.
#[derive(Clone, Copy)]
struct Arc {
    from: u32,
    to: u32,
    room: u64,
    cost: i64,
}

#[derive(Clone, Copy)]
struct Node {
    // The arc to its parent. It always has room, which keeps the method from going in circles.
    up: usize,
    depth: u32,
    potential: i64,
    // The depth and the potential are of the tree of this number, and are renewed when asked for.
    version: u64,
}

pub(super) struct Simplex {
    arcs: Vec<Arc>,
    nodes: Vec<Node>,
    version: u64,
    stale: Vec<usize>,
}

impl Simplex {
    // An edge is (from, to, capacity, cost). No path may cost as much as `dear`.
    pub(super) fn new(supplies: &[i128], edges: &[(usize, usize, u64, i64)], dear: i64) -> Self {
        let root = supplies.len();
        let mut arcs = Vec::new();
        let mut add = |from: usize, to: usize, room: u64, flow: u64, cost: i64| {
            arcs.push(Arc { from: from as u32, to: to as u32, room: room - flow, cost });
            arcs.push(Arc { from: to as u32, to: from as u32, room: flow, cost: -cost });
        };
        edges.iter().for_each(|&(from, to, room, cost)| add(from, to, room, 0, cost));
        let mut nodes = Vec::new();
        for (v, &supply) in supplies.iter().enumerate() {
            let (from, to) = if supply < 0 { (root, v) } else { (v, root) };
            add(from, to, u64::MAX, supply.unsigned_abs() as u64, dear);
            let up = 2 * (edges.len() + v) + usize::from(supply < 0);
            nodes.push(Node { up, depth: 0, potential: 0, version: 0 });
        }
        nodes.push(Node { up: 0, depth: 0, potential: 0, version: u64::MAX });
        Simplex { arcs, nodes, version: 1, stale: Vec::new() }
    }

    // The flow on each edge, if the supplies can be met.
    pub(super) fn solve(&mut self) -> Option<Vec<u64>> {
        let given = self.arcs.len() - 2 * (self.nodes.len() - 1);
        // The best arc of a block enters, until a whole round of blocks has none.
        let block = (1..).find(|size| size * size >= self.arcs.len()).unwrap_or(1);
        let mut start = 0;
        let mut idle = 0;
        while idle < self.arcs.len() {
            let end = self.arcs.len().min(start + block);
            let mut best = (0, 0);
            for i in start..end {
                let Arc { from, to, room, cost } = self.arcs[i];
                if room > 0 {
                    let rise = self.potential(to as usize) - self.potential(from as usize);
                    best = best.min((cost - rise, i));
                }
            }
            idle += end - start;
            start = end % self.arcs.len();
            if best.0 < 0 {
                self.pivot(best.1);
                idle = 0;
            }
        }
        let flow = |pair: &[Arc]| pair[1].room;
        let (real, added) = self.arcs.split_at(given);
        added.chunks(2).all(|pair| flow(pair) == 0).then(|| real.chunks(2).map(flow).collect())
    }

    #[inline]
    pub(super) fn potential(&mut self, v: usize) -> i64 {
        if self.nodes[v].version < self.version {
            self.renew(v);
        }
        self.nodes[v].potential
    }

    fn renew(&mut self, mut v: usize) {
        while self.nodes[v].version < self.version {
            self.stale.push(v);
            v = self.parent(v);
        }
        let mut above = self.nodes[v];
        while let Some(v) = self.stale.pop() {
            let up = self.nodes[v].up;
            let potential = above.potential - self.arcs[up].cost;
            above = Node { up, depth: above.depth + 1, potential, version: self.version };
            self.nodes[v] = above;
        }
    }

    fn parent(&self, v: usize) -> usize {
        self.arcs[self.nodes[v].up].to as usize
    }

    // Fills the cycle that runs down the tree, along `entering` and up again. Of the arcs that fill
    // first, the last from the cycle's top leaves.
    fn pivot(&mut self, entering: usize) {
        let Arc { from, to, room, .. } = self.arcs[entering];
        let starts = [to as usize, from as usize];
        let mut ends = starts;
        let mut amount = room;
        let mut leaving = None;
        while ends[0] != ends[1] {
            // Side 0 is passed upward, and side 1 against its arcs.
            let side = usize::from(self.nodes[ends[0]].depth < self.nodes[ends[1]].depth);
            let room = self.arcs[self.nodes[ends[side]].up ^ side].room;
            if room < amount || room == amount && side == 0 {
                amount = room;
                leaving = Some((side, ends[side]));
            }
            ends[side] = self.parent(ends[side]);
        }
        self.send(entering, amount);
        for (side, mut v) in starts.iter().copied().enumerate() {
            while amount > 0 && v != ends[0] {
                self.send(self.nodes[v].up ^ side, amount);
                v = self.parent(v);
            }
        }
        if let Some((side, last)) = leaving {
            // What hung below the leaving arc is turned over, and hangs by the entering one.
            let mut up = entering ^ side ^ 1;
            loop {
                let v = self.arcs[up].from as usize;
                up = std::mem::replace(&mut self.nodes[v].up, up) ^ 1;
                if v == last {
                    break;
                }
            }
            self.version += 1;
        }
    }

    fn send(&mut self, arc: usize, amount: u64) {
        self.arcs[arc].room -= amount;
        self.arcs[arc ^ 1].room += amount;
    }
}
