//! Number theory and polynomials.

mod big_int;
mod binomials;
mod convolution;
mod discrete_log;
mod divisors;
mod euclid;
mod floor_sum;
mod fraction;
mod integer;
mod interpolation;
pub(crate) mod kernels;
mod modular;
mod modulus;
mod montgomery;
pub(crate) mod power;
mod primality;
mod prime_count;
mod prime_modulus;
mod primes;
mod recurrence;
mod roots;
mod series;
mod sieve;
mod subset_convolutions;
mod subset_transforms;
#[cfg(test)]
pub(crate) mod testing;
mod three_primes;
mod update;

pub use self::big_int::{BigInt, ParseBigIntError};
pub use self::binomials::Binomials;
pub use self::convolution::{convolution, convolution_i64};
pub use self::discrete_log::discrete_log;
pub use self::divisors::{divisors, mobius, mobius_table, totient, totient_table};
pub use self::euclid::{crt, gcd, inv_mod, lcm};
pub use self::floor_sum::floor_sum;
pub use self::fraction::Fraction;
pub use self::integer::Integer;
pub use self::interpolation::{extrapolate, interpolate};
pub use self::modular::{ModInt, ModInt998244353, ModInt1000000007, Modular, StaticModInt};
pub use self::modulus::{FixedModulus, Modulus, RuntimeModulus};
pub use self::power::pow_mod;
pub use self::primality::is_prime;
pub use self::prime_count::count_primes;
pub use self::prime_modulus::{primitive_root, sqrt_mod};
pub use self::primes::factorize;
pub use self::recurrence::{find_recurrence, kth_term};
pub use self::roots::{iroot, isqrt};
pub use self::series::{divide_polynomials, series_exp, series_inverse, series_log, series_pow};
pub use self::sieve::Sieve;
pub use self::subset_convolutions::{
    and_convolution, or_convolution, subset_convolution, xor_convolution,
};
pub use self::subset_transforms::{
    subset_sums, superset_sums, undo_subset_sums, undo_superset_sums, walsh_hadamard,
};
