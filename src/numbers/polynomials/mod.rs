//! Polynomials and power series, as slices of modular coefficients from the constant term up.

mod convolution;
mod interpolation;
mod recurrence;
mod series;

pub use self::convolution::{convolution, convolution_i64};
pub use self::interpolation::{extrapolate, interpolate};
pub use self::recurrence::{find_recurrence, kth_term};
pub use self::series::{divide_polynomials, series_exp, series_inverse, series_log, series_pow};
