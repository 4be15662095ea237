//! String algorithms.
