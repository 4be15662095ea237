//! Shortest paths through spaces of states.
