//! Matrices, linear programmes and numerical methods.

mod elimination;
mod matrix;
mod matrix_product;
pub(crate) mod precise;
mod same_type;

pub use self::elimination::{Field, LinearAlgebra, Solutions};
pub use self::matrix::Matrix;
