//! Flows and cuts.

mod cuts;
mod dinic;
pub(super) mod max_flow;
pub(super) mod min_cost_flow;
mod path_finder;
mod push_relabel;
pub(super) mod residual;
mod simplex;
pub(super) mod supply;
