//! Divisibility, and equations modulo a plain integer.

mod discrete_log;
mod euclid;
mod prime_modulus;
mod tetration;

pub use self::discrete_log::discrete_log;
pub use self::euclid::{crt, gcd, inv_mod, lcm};
pub use self::prime_modulus::{primitive_root, sqrt_mod};
pub use self::tetration::tetration_mod;
