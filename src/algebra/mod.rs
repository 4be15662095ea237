//! Matrices, linear programmes and numerical methods.

mod bit_matrix;
mod determinant;
mod doubt;
mod echelon;
mod elimination;
mod float_convolution;
mod integration;
mod matrix;
mod matrix_product;
pub(crate) mod precise;
mod semiring;
mod simplex;
mod sparse_determinant;

pub use self::bit_matrix::BitMatrix;
pub use self::elimination::{Field, Solutions};
pub use self::float_convolution::convolution_f64;
pub use self::integration::integrate;
pub use self::matrix::Matrix;
pub use self::semiring::Semiring;
pub use self::simplex::{LinearOptimum, simplex};
pub use self::sparse_determinant::sparse_determinant;
