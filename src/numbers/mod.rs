//! Number theory, counting and polynomials. Functions on integers take any primitive type.

mod big_int;
mod congruences;
mod counting;
mod integer;
pub(crate) mod kernels;
mod modular;
mod polynomials;
pub(crate) mod power;
mod primes;
mod rationals;
mod roots;
mod sums;
#[cfg(test)]
pub(crate) mod testing;
mod update;

pub use self::big_int::{BigInt, ParseBigIntError};
pub use self::congruences::*;
pub use self::counting::*;
pub use self::integer::Integer;
pub use self::modular::*;
pub use self::polynomials::*;
pub use self::power::pow_mod;
pub use self::primes::*;
pub use self::rationals::*;
pub use self::roots::{iroot, isqrt};
pub use self::sums::*;
pub use crate::update;
