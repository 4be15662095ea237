use super::integer::Integer;
use super::montgomery::Montgomery;
use super::power::{pow_mod, residue};
use super::primality::{is_prime, jacobi};
use super::primes::factorize;

/// The lesser square root of `x` modulo `prime`, if it has any. Tonelli and Shanks's method, in
/// O(log^2 prime). Panics unless `prime` is a prime below 2^64.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(sqrt_mod(-1, 13), Some(5));
/// assert_eq!(sqrt_mod(2, 13), None);
/// ```
#[track_caller]
pub fn sqrt_mod<T: Integer>(x: T, prime: T) -> Option<T> {
    let prime = checked_prime(prime);
    let x = residue(x, prime);
    let root = if x < 2 { x } else { tonelli_shanks(x, prime)? };
    T::from_magnitude(root.min(prime - root).into())
}

fn tonelli_shanks(x: u64, prime: u64) -> Option<u64> {
    let ring = Montgomery::new(prime);
    let x = ring.encode(x);
    let square = |y| ring.times(y, y);
    let mut twos = (prime - 1).trailing_zeros();
    let odd = prime >> twos;
    // Throughout, root^2 = x * error, and the order of the error is a power of two.
    let half_way = ring.pow(x, odd / 2);
    let mut root = ring.times(half_way, x);
    let mut error = ring.times(half_way, root);
    // Of order 2^twos. It is not needed for most `x`.
    let mut generator = None;
    while error != ring.one {
        let powers = std::iter::successors(Some(error), |&y| Some(square(y)));
        let order = powers.take(twos as usize).position(|y| y == ring.one)? as u32;
        let whole = generator.or_else(|| {
            let non_residue = (2..prime).find(|&y| jacobi(y, prime) == -1)?;
            Some(ring.pow(ring.encode(non_residue), odd))
        })?;
        let step = (order + 1..twos).fold(whole, |y, _| square(y));
        root = ring.times(root, step);
        error = ring.times(error, square(step));
        generator = Some(square(step));
        twos = order;
    }
    Some(ring.decode(root))
}

/// The least number whose powers give every nonzero residue modulo `prime`, at about the cost of
/// [`factorize`]. Panics unless `prime` is a prime below 2^64.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(primitive_root(998244353), 3);
/// ```
#[track_caller]
pub fn primitive_root<T: Integer>(prime: T) -> T {
    let prime = checked_prime(prime);
    let factors = factorize(prime - 1);
    let generates = |&x: &u64| factors.iter().all(|(p, _)| pow_mod(x, (prime - 1) / p, prime) != 1);
    let root = (1..prime).find(generates).and_then(|root| T::from_magnitude(root.into()));
    root.expect("a prime has a primitive root")
}

#[track_caller]
fn checked_prime<T: Integer>(n: T) -> u64 {
    let size = n.magnitude();
    let is_fit = n > T::ZERO && size >> 64 == 0 && is_prime(size as u64);
    assert!(is_fit, "{} is not a prime below 2^64", n);
    size as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Sieve;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn small_primes_match_a_search() {
        for &p in Sieve::new(260).primes() {
            for x in 0..p {
                assert_eq!(sqrt_mod(x, p), (0..p).find(|root| root * root % p == x));
            }
            let generates = |&x: &usize| (1..p - 1).all(|k| pow_mod(x, k, p) != 1);
            assert_eq!(Some(primitive_root(p)), (1..p).find(generates));
        }
    }

    #[test]
    fn squares_modulo_large_primes_give_their_roots_back() {
        let mut rng = Rng::new(1);
        for p in [998_244_353, (1 << 61) - 1, u64::MAX - (1 << 32) + 2, u64::MAX - 58] {
            let generator = u128::from(primitive_root(p));
            for _ in 0..100 {
                let root = 1 + rng.next_u64() % (p / 2);
                let square = pow_mod(root, 2, p);
                assert_eq!(sqrt_mod(square, p), Some(root));
                assert_eq!(sqrt_mod(generator * u128::from(square), p.into()), None);
            }
        }
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("9 is not a prime", || sqrt_mod(4, 9));
        assert_panics("-7 is not a prime", || primitive_root(-7));
    }
}
