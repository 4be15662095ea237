//! Polynomials and power series, as slices of modular coefficients from the constant term up.

mod arithmetic;
mod composition;
mod convolution;
mod geometric;
mod interpolation;
mod online;
mod recurrence;
mod series;
mod shifts;
mod sparse;
mod spectrum;
mod terms;
#[cfg(test)]
mod testing;

pub use self::arithmetic::{divide_polynomials, multiply_polynomials};
pub use self::composition::{series_compose, series_compositional_inverse};
pub use self::convolution::{convolution, convolution_i64, correlation};
pub use self::geometric::{evaluate_geometric, interpolate_geometric};
pub use self::interpolation::{evaluate_polynomial, interpolate};
pub use self::online::OnlineConvolution;
pub use self::recurrence::{find_recurrence, kth_term};
pub use self::series::{
    series_divide, series_exp, series_inverse, series_log, series_pow, series_sqrt,
};
pub use self::shifts::{extrapolate, shift_samples, taylor_shift};
