//! Shortest paths.

pub(super) mod bellman_ford;
mod bfs;
mod bfs01;
mod dijkstra;
mod floyd_warshall;
pub(super) mod found;
mod heap;
