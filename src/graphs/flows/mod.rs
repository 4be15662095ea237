//! Flows and cuts.

mod cuts;
mod dinic;
pub(super) mod max_flow;
pub(super) mod min_cost_flow;
mod path_finder;
pub(super) mod residual;
mod simplex;
pub(super) mod supply;
