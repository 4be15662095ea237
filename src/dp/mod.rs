//! Speed-ups of dynamic programming.
