//! Every search against a count of walks, on random directed graphs.

use super::*;
use crate::random::Rng;
use std::cell::Cell;

/// Arcs as (from, to, cost), with loops and repeats.
struct Graph {
    size: usize,
    arcs: Vec<(usize, usize, u64)>,
}

impl Graph {
    fn random(rng: &mut Rng, costs: &[u64]) -> Graph {
        let size = 1 + rng.below(24);
        let count = rng.below(3 * size);
        let arc = |_| (rng.below(size), rng.below(size), costs[rng.below(costs.len())]);
        Graph { size, arcs: (0..count).map(arc).collect() }
    }

    fn reversed(&self) -> Graph {
        Graph { size: self.size, arcs: self.arcs.iter().map(|&(a, b, c)| (b, a, c)).collect() }
    }

    fn some_states(&self, rng: &mut Rng) -> Vec<usize> {
        (0..[0, 1, 1, 1, 2, 3][rng.below(6)]).map(|_| rng.below(self.size)).collect()
    }

    fn priced(&self) -> impl Fn(&usize, &mut Vec<(usize, u64)>) + Copy {
        |&at, next| next.extend(self.arcs.iter().filter(|a| a.0 == at).map(|a| (a.1, a.2)))
    }

    fn moves(&self) -> impl Fn(&usize, &mut Vec<usize>) + Copy {
        |&at, next| next.extend(self.arcs.iter().filter(|a| a.0 == at).map(|a| a.1))
    }

    /// The least cost of each state, by Bellman and Ford.
    fn costs(&self, starts: &[usize]) -> Vec<Option<u64>> {
        let mut costs: Vec<_> = (0..self.size).map(|s| starts.contains(&s).then_some(0)).collect();
        for &(from, to, cost) in (0..self.size).flat_map(|_| &self.arcs) {
            costs[to] = costs[to].into_iter().chain(costs[from].map(|c| c + cost)).min();
        }
        costs
    }

    /// Every walk from `at` to a goal that costs exactly `cost`, in the order of the arcs.
    fn walks(&self, at: usize, goals: &[usize], cost: u64) -> Vec<Vec<usize>> {
        if cost == 0 {
            return if goals.contains(&at) { vec![vec![at]] } else { vec![] };
        }
        let arcs = self.arcs.iter().filter(|arc| arc.0 == at && arc.2 <= cost);
        let rests = arcs.flat_map(|arc| self.walks(arc.1, goals, cost - arc.2));
        rests.map(|rest| [vec![at], rest].concat()).collect()
    }

    fn least(&self, starts: &[usize], goals: &[usize]) -> Option<u64> {
        let costs = self.costs(starts);
        goals.iter().filter_map(|&goal| costs[goal]).min()
    }

    fn cheapest_walks(&self, starts: &[usize], goals: &[usize]) -> Vec<Vec<usize>> {
        let Some(cost) = self.least(starts, goals) else { return vec![] };
        let distinct = (0..starts.len()).filter(|&i| !starts[..i].contains(&starts[i]));
        distinct.flat_map(|i| self.walks(starts[i], goals, cost)).collect()
    }

    /// A lower bound on each state's cost from `starts` that jumps about between neighbours.
    fn rough_bound(&self, starts: &[usize], rng: &mut Rng) -> Vec<usize> {
        let rough = |cost: Option<u64>| match cost {
            Some(cost) => rng.below(cost as usize + 1),
            None => [0, 3, 1_000_000_000, usize::MAX][rng.below(4)],
        };
        self.costs(starts).into_iter().map(rough).collect()
    }
}

/// Puts many queries to each of a few searchers, so that a stale table would show.
fn check_unit_costs<S: Space<State = usize>>(space: impl Fn(usize) -> S) {
    let mut rng = Rng::new(1);
    for _ in 0..150 {
        let graph = Graph::random(&mut rng, &[1]);
        let reversed = graph.reversed();
        let mut one = Bfs::new(space(graph.size), graph.moves());
        let mut two = TwoWay::new(space(graph.size), graph.moves(), reversed.moves());
        for _ in 0..12 {
            let (starts, goals) = (&graph.some_states(&mut rng), &graph.some_states(&mut rng));
            let is_goal = |state: &usize| goals.contains(state);
            let walks = graph.cheapest_walks(starts, goals);
            let (path, count) = (walks.first().cloned(), walks.len() as u64);
            let distance = path.as_ref().map(|path| path.len() - 1);
            assert_eq!(one.distance(starts, is_goal), distance);
            assert_eq!(two.distance(starts, goals), distance);
            assert_eq!(one.path(starts, is_goal), path);
            assert_eq!(two.path(starts, goals), path);
            assert_eq!(one.count_paths::<u64>(starts, is_goal), count);
            assert_eq!(two.count_paths::<u64>(starts, goals), count);

            let bounds =
                [reversed.rough_bound(goals, &mut rng), graph.rough_bound(starts, &mut rng)];
            let (ahead, behind) = (|&s: &usize| bounds[0][s], |&s: &usize| bounds[1][s]);
            assert_eq!(two.distance_bounded(starts, goals, ahead, behind), distance);
            assert_eq!(two.path_bounded(starts, goals, ahead, behind), path);
            let most = rng.below(7);
            let within = path.filter(|path| path.len() <= most + 1);
            assert_eq!(ida_star(starts, graph.moves(), is_goal, ahead, most), within);
        }
    }
}

#[test]
fn unit_costs_over_a_ranking() {
    check_unit_costs(|size| 0..size);
}

#[test]
fn unit_costs_over_a_hash_table() {
    check_unit_costs(|_| Hashed::new());
}

#[test]
fn levels_and_tables_hold_every_distance() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let graph = Graph::random(&mut rng, &[1]);
        let starts = graph.some_states(&mut rng);
        let levels = Bfs::new(0..graph.size, graph.moves()).levels(&starts);
        let table = DistanceTable::new(0..graph.size, &starts, graph.moves());
        let costs = graph.costs(&starts);
        assert_eq!(levels.concat().len(), costs.iter().flatten().count());
        for (state, cost) in costs.iter().enumerate() {
            let distance = cost.map(|cost| cost as usize);
            assert_eq!(levels.iter().position(|level| level.contains(&state)), distance);
            assert_eq!(table.distance(&state), distance);
            assert_eq!(table.bound(&state), distance.unwrap_or(usize::MAX));
        }
    }
}

fn check_weighted<S: Space<State = usize>>(space: impl Fn(usize) -> S, costs: &[u64]) {
    let mut rng = Rng::new(3);
    for _ in 0..100 {
        let graph = Graph::random(&mut rng, costs);
        let mut search = Weighted::new(space(graph.size), graph.priced());
        for _ in 0..10 {
            let (starts, goals) = (&graph.some_states(&mut rng), &graph.some_states(&mut rng));
            let is_goal = |state: &usize| goals.contains(state);
            let bound = graph.reversed().rough_bound(goals, &mut rng);
            let mut routes = vec![search.dijkstra(starts, is_goal)];
            routes.push(search.a_star(starts, is_goal, |&state| bound[state] as u64));
            routes.extend(costs.iter().all(|&c| c <= 1).then(|| search.zero_one(starts, is_goal)));
            for route in routes {
                assert_eq!(route.as_ref().map(|route| route.cost), graph.least(starts, goals));
                let Some(Route { cost, states }) = route else { continue };
                let arcs = |pair: &[usize]| {
                    let between = graph.arcs.iter().filter(|arc| [arc.0, arc.1] == pair);
                    between.map(|arc| arc.2).min().unwrap()
                };
                assert_eq!(states.windows(2).map(arcs).sum::<u64>(), cost);
                assert!(starts.contains(&states[0]) && is_goal(states.last().unwrap()));
            }
            if !costs.contains(&0) {
                let count = graph.cheapest_walks(starts, goals).len() as u64;
                assert_eq!(search.count_paths::<u64>(starts, is_goal), count);
            }
            let mut all = search.costs(starts);
            assert!(all.is_sorted_by_key(|&(_, cost)| cost));
            all.sort();
            let expected = graph.costs(starts).into_iter().enumerate();
            assert_eq!(all, Vec::from_iter(expected.filter_map(|(s, cost)| Some((s, cost?)))));
        }
    }
}

#[test]
fn weighted_moves() {
    for costs in [&[0, 1][..], &[1, 2, 3], &[0, 2, 7, 100]] {
        check_weighted(|size| 0..size, costs);
        check_weighted(|_| Hashed::new(), costs);
    }
}

#[test]
#[should_panic(expected = "a move of a 0-1 search costs 2")]
fn zero_one_refuses_a_dearer_move() {
    Weighted::new(0..2, |_, next| next.push((1, 2))).zero_one(&[0], |&n| n == 1);
}

#[test]
#[should_panic(expected = "overflows")]
fn a_cost_never_wraps() {
    Weighted::new(0..9, |&n, next| next.push((n + 1, 1 << 63))).dijkstra(&[0], |&n| n == 3);
}

#[test]
#[should_panic(expected = "moves that cost 0")]
fn paths_with_free_moves_are_not_counted() {
    Weighted::new(0..2, |_, next| next.push((1, 0))).count_paths::<u64>(&[0], |&n| n == 1);
}

#[test]
#[should_panic(expected = "too long for the table")]
fn a_distance_never_wraps() {
    DistanceTable::new(0..70_000, &[0], |&n, before| before.push((n + 1) % 70_000));
}

#[test]
fn long_paths_need_no_stack() {
    let (end, step) = (100_000, |&n: &usize, next: &mut Vec<_>| next.push(n + 1));
    let line = Some(Vec::from_iter(0..=end));
    assert_eq!(Bfs::new(0..end + 1, step).path(&[0], |&n| n == end), line);
    assert_eq!(ida_star(&[0], step, |&n| n == end, |&n| end - n, usize::MAX), line);
}

#[test]
fn bounds_and_two_sides_save_work() {
    let calls = Cell::new(0);
    let around = |(x, y): (i32, i32)| {
        calls.set(calls.get() + 1);
        [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    };
    let moves = |&at: &_, next: &mut Vec<_>| next.extend(around(at));
    let apart = |x| move |at: &(i32, i32)| (at.0.abs_diff(x) + at.1.unsigned_abs()) as usize;
    let mut two = TwoWay::new(Hashed::new(), moves, moves);
    let mut weighted =
        Weighted::new(Hashed::new(), |&at, next| next.extend(around(at).map(|to| (to, 1))));

    Bfs::new(Hashed::new(), moves).distance(&[(0, 0)], |&at| at == (40, 0));
    let one_way = calls.take();
    two.distance(&[(0, 0)], &[(40, 0)]);
    assert!(calls.take() < one_way * 6 / 10);
    two.distance_bounded(&[(0, 0)], &[(40, 0)], apart(40), apart(0));
    assert_eq!(calls.take(), 40);
    weighted.a_star(&[(0, 0)], |&at| at == (40, 0), |at| apart(40)(at) as u64);
    assert_eq!(calls.take(), 40);
}
