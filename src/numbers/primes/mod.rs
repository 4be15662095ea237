//! Testing, listing and counting primes, and taking numbers apart into them.

mod count;
mod divisors;
mod factorize;
pub(super) mod primality;
mod segmented;
mod sieve;
mod squarefree;

pub use self::count::count_primes;
pub use self::divisors::{divisors, mobius, mobius_table, totient, totient_table};
pub use self::factorize::factorize;
pub use self::primality::is_prime;
pub use self::segmented::primes_in;
pub use self::sieve::Sieve;
pub use self::squarefree::count_squarefree;
