//! Cliques, independent sets and short cycles.

mod cliques;
mod colouring;
mod four_cycles;
mod largest;
mod ranked;
