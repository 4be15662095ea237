//! Algorithms on trees.
