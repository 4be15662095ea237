//! Matrices, linear programmes and numerical methods.
