//! Number theory and algebra.

mod binomials;
mod convolution;
mod elimination;
mod euclid;
mod floor_sum;
mod integer;
mod kernels;
mod matrix;
mod modular;
mod modulus;
mod montgomery;
mod power;
mod primes;
mod same_type;
mod sieve;
#[cfg(test)]
pub(crate) mod testing;
mod three_primes;
mod update;

pub use self::binomials::Binomials;
pub use self::convolution::{convolution, convolution_i64};
pub use self::elimination::{Field, LinearAlgebra, Solutions};
pub use self::euclid::{crt, gcd, inv_mod, lcm};
pub use self::floor_sum::floor_sum;
pub use self::integer::Integer;
pub use self::matrix::Matrix;
pub use self::modular::{ModInt, ModInt998244353, ModInt1000000007, Modular, StaticModInt};
pub use self::modulus::{FixedModulus, Modulus, RuntimeModulus};
pub use self::power::pow_mod;
pub use self::primes::{factorize, is_prime};
pub use self::sieve::Sieve;
pub use crate::update;
