//! Number theory and algebra.

mod binomials;
mod convolution;
mod euclid;
mod floor_sum;
mod integer;
mod matrix;
mod modular;
mod modulus;
mod montgomery;
mod ntt;
mod power;
mod primes;
mod sieve;
#[cfg(test)]
pub(crate) mod testing;

pub use self::binomials::Binomials;
pub use self::convolution::{convolution, convolution_i64};
pub use self::euclid::{crt, gcd, inv_mod, lcm};
pub use self::floor_sum::floor_sum;
pub use self::integer::Integer;
pub use self::matrix::Matrix;
pub use self::modular::{ModInt, ModInt998244353, ModInt1000000007, Modular, StaticModInt};
pub use self::modulus::{FixedModulus, Modulus, RuntimeModulus};
pub use self::power::pow_mod;
pub use self::primes::{factorize, is_prime};
pub use self::sieve::Sieve;
