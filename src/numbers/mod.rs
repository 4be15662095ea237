//! Number theory and algebra.
