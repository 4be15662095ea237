use crate::graphs::graph::Graph;
use crate::graphs::groups::Groups;

// A graph without loops or parallel edges, whose vertices are renamed in order of degree so that
// each has at most √(2m) neighbours above it.
pub(super) struct Ranked {
    // The vertex of each rank.
    pub(super) order: Vec<usize>,
    // For each rank, its neighbours on one side as (rank, edge).
    pub(super) lists: Groups<(u32, u32)>,
    // The edges that were left out, each with the parallel one that stayed.
    pub(super) repeats: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Towards {
    Higher,
    Lower,
}

impl Ranked {
    #[track_caller]
    pub(super) fn new<W: Copy>(graph: &Graph<W>, towards: Towards) -> Self {
        graph.check_undirected();
        let n = graph.len();
        let edges = graph.all_edges().zip(0..).filter(|((u, v, _), _)| u != v);
        let mut degrees = vec![0u32; n];
        for ((u, v, _), _) in edges.clone() {
            degrees[u] += 1;
            degrees[v] += 1;
        }
        let most = degrees.iter().copied().max().unwrap_or(0) as usize;
        let order = Groups::new(most + 1, (0..n).map(|v| (degrees[v] as usize, v))).items;
        let mut ranks = degrees;
        order.iter().zip(0..).for_each(|(&v, rank)| ranks[v] = rank);
        let arcs = edges.map(|((u, v, _), edge)| {
            let ends = [ranks[u].min(ranks[v]), ranks[u].max(ranks[v])];
            let to = usize::from(towards == Towards::Higher);
            (ends[1 - to] as usize, (ends[to], edge))
        });
        let mut lists = Groups::new(n, arcs);
        let repeats = remove_repeats(&mut lists);
        Ranked { order, lists, repeats }
    }
}

fn remove_repeats(lists: &mut Groups<(u32, u32)>) -> Vec<(u32, u32)> {
    let mut repeats = Vec::new();
    // For each rank, the place after the latest arc to it.
    let mut latest = vec![0; lists.len()];
    let mut kept = 0;
    for from in 0..lists.len() {
        let start = kept;
        for i in std::mem::replace(&mut lists.starts[from], start)..lists.starts[from + 1] {
            let (to, edge) = lists.items[i as usize];
            let after = &mut latest[to as usize];
            if *after > start {
                repeats.push((edge, lists.items[*after as usize - 1].1));
            } else {
                lists.items[kept as usize] = (to, edge);
                kept += 1;
                *after = kept;
            }
        }
    }
    lists.starts[latest.len()] = kept;
    lists.items.truncate(kept as usize);
    repeats
}
