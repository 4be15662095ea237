//! Vertices are merged and edges added until every vertex has the same degree. An even degree is
//! halved by taking every other edge around cycles, and an odd one loses a perfect matching. The
//! second half borrows finished colours up to a power of two, so only the first needs matchings.

use super::bipartite::{bipartite_matching, check_sides};
use crate::graphs::graph::Edge;
use crate::graphs::groups::Groups;

const NONE: u32 = u32::MAX;

/// A colour for each of the `edges` from `0..left` to `0..right`, such that those at a vertex
/// differ. The colours are `0..d` for the greatest degree d. Parallel edges are allowed.
/// O(n + m log d), and matchings on O(m) edges in all. Panics if an end is outside its side.
///
/// ```
/// # use goishi::contest::*;
/// let colours = bipartite_edge_colouring(2, 2, &[(0, 0), (0, 1), (1, 1)]);
/// assert!(colours == [0, 1, 0] || colours == [1, 0, 1]);
/// ```
#[track_caller]
pub fn bipartite_edge_colouring<E: Edge>(left: usize, right: usize, edges: &[E]) -> Vec<usize> {
    check_sides(left, right, edges);
    let mut degrees = [vec![0; left], vec![0; right]];
    for (u, v, _) in edges.iter().map(|edge| edge.parts()) {
        degrees[0][u] += 1;
        degrees[1][v] += 1;
    }
    let degree = degrees.iter().flatten().copied().max().unwrap_or(0);
    let [lefts, rights] = degrees.map(|side| Merged::new(&side, degree));
    let size = lefts.loads.len().max(rights.loads.len());
    let given = edges.iter().map(|edge| edge.parts()).zip(0..).map(|((u, v, _), edge)| Link {
        left: lefts.names[u],
        right: rights.names[v],
        edge,
    });
    let spare = lefts.vacancies(size, degree).zip(rights.vacancies(size, degree));
    let all = given.chain(spare.map(|(left, right)| Link { left, right, edge: NONE }));
    let mut links = Groups::new(size, all.map(|link| (link.left as usize, link))).items;
    sort_by_colour(&mut links, size);
    let mut colours = vec![0; edges.len()];
    for (colour, class) in links.chunks(size).enumerate() {
        for link in class.iter().filter(|link| link.edge != NONE) {
            colours[link.edge as usize] = colour;
        }
    }
    colours
}

#[derive(Clone, Copy)]
struct Link {
    left: u32,
    right: u32,
    edge: u32,
}

// One side, with runs of vertices merged while their degrees fit.
struct Merged {
    names: Vec<u32>,
    loads: Vec<u32>,
}

impl Merged {
    fn new(degrees: &[u32], limit: u32) -> Self {
        let mut loads = vec![0];
        let name = |&degree: &u32| {
            match loads.last_mut() {
                Some(load) if *load + degree <= limit => *load += degree,
                _ => loads.push(degree),
            }
            loads.len() as u32 - 1
        };
        Merged { names: degrees.iter().map(name).collect(), loads }
    }

    // Each of `0..size`, once for every edge that it lacks.
    fn vacancies(&self, size: usize, degree: u32) -> impl Iterator<Item = u32> + Clone + '_ {
        let load = move |v: usize| self.loads.get(v).copied().unwrap_or(0);
        (0..size).flat_map(move |v| (load(v)..degree).map(move |_| v as u32))
    }
}

// Turns a regular graph with `size` vertices a side, sorted by its left ends, into a row of perfect
// matchings.
fn sort_by_colour(links: &mut [Link], size: usize) {
    let degree = links.len() / size;
    if degree <= 1 {
        return;
    }
    if degree % 2 == 1 {
        match_first(links, size);
        return sort_by_colour(&mut links[size..], size);
    }
    halve(links, size);
    sort_by_colour(&mut links[..degree / 2 * size], size);
    let rest = &mut links[(degree - (degree / 2).next_power_of_two()) * size..];
    if !degree.is_power_of_two() {
        rest.sort_by_key(|link| link.left);
    }
    sort_by_colour(rest, size);
}

// Moves a perfect matching to the front, and keeps the rest sorted.
fn match_first(links: &mut [Link], size: usize) {
    let ends: Vec<_> = links.iter().map(|link| (link.left as usize, link.right as usize)).collect();
    let matching = bipartite_matching(size, size, &ends);
    let mut rest = Vec::with_capacity(links.len());
    let mut taken = 0;
    for (i, &(u, v)) in ends.iter().enumerate() {
        if u == taken && matching.right_of(u) == Some(v) {
            links[taken] = links[i];
            taken += 1;
        } else {
            rest.push(links[i]);
        }
    }
    links[size..].copy_from_slice(&rest);
}

// Gives each half of `links` half of the edges at every vertex, and keeps both sorted. Links are
// paired at both ends, on the left as neighbours in the list, and every pair is parted.
fn halve(links: &mut [Link], size: usize) {
    let mut waiting = vec![NONE; size];
    let mut partners = vec![NONE; links.len()];
    for (i, link) in links.iter().enumerate() {
        // Without a branch: the first of a pair is its own partner until the second comes.
        let slot = &mut waiting[link.right as usize];
        let other = (*slot).min(i as u32);
        partners[i] = other;
        partners[other as usize] = i as u32;
        *slot = if *slot == NONE { other } else { NONE };
    }
    let old = links.to_vec();
    let (first, second) = links.split_at_mut(old.len() / 2);
    for start in (0..old.len()).step_by(2) {
        let mut i = start;
        while partners[i] != NONE {
            first[i / 2] = old[i];
            second[i / 2] = old[i ^ 1];
            partners[i] = NONE;
            i = std::mem::replace(&mut partners[i ^ 1], NONE) as usize;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::graphs::testing::random_graphs;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn is_proper_with_as_many_colours_as_the_greatest_degree() {
        for (n, edges) in random_graphs(150, 9, 50) {
            let colours = bipartite_edge_colouring(n, n + 1, &edges);
            let mut degrees = vec![0; 2 * n];
            let mut seen = HashSet::new();
            for (&(u, v, _), colour) in edges.iter().zip(&colours) {
                assert!(seen.insert((u, colour)) && seen.insert((n + v, colour)));
                degrees[u] += 1;
                degrees[n + v] += 1;
            }
            assert!(colours.iter().all(|colour| Some(colour) < degrees.iter().max()));
        }
        assert_panics("joins 0 and 1", || bipartite_edge_colouring(1, 1, &[(0, 1)]));
    }
}
