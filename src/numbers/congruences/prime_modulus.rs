use crate::numbers::integer::{Integer, from_word, to_word};
use crate::numbers::kernels::Montgomery;
use crate::numbers::power::residue;
use crate::numbers::primes::primality::{jacobi, lucas};
use crate::numbers::{factorize, is_prime};

/// The lesser square root of `x` modulo `prime`, if it has any. Expected O(log prime).
///
/// `prime` must be a prime below 2^64. With another number it panics, unless it finds some root or
/// that there is none.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(sqrt_mod(-1, 13), Some(5));
/// assert_eq!(sqrt_mod(2, 13), None);
/// ```
#[track_caller]
pub fn sqrt_mod<T: Integer>(x: T, prime: T) -> Option<T> {
    let prime = to_word("prime", prime, 2, 64);
    assert!(prime % 2 == 1 || prime == 2, "{} is not a prime", prime);
    let x = residue(x, prime);
    if x < 2 {
        return T::from_magnitude(x.into());
    }
    if jacobi(x, prime) == -1 {
        return None;
    }
    // Checking the root is cheaper than testing the prime.
    let size = u128::from(prime);
    match root_of_square(x, prime) {
        Some(root) if root * root % size == x.into() => T::from_magnitude(root.min(size - root)),
        _ => panic!("{} is not a prime", prime),
    }
}

fn root_of_square(x: u64, prime: u64) -> Option<u128> {
    let ring = Montgomery::new(prime);
    let x = ring.encode(x);
    if prime % 4 == 3 {
        return Some(ring.decode(ring.pow(x, prime / 4 + 1)).into());
    }
    // Müller's method: unless x t^2 - 4 is a square, a Lucas sequence gives the root of x t^2. Half
    // of all t will do. The encoding is a square, so it leaves the symbol as it is.
    let two = ring.plus(ring.one, ring.one);
    let parameter = |t: u64| ring.minus(ring.times(x, ring.encode(t * t)), two);
    let t = (1..1000).find(|&t| jacobi(ring.minus(parameter(t), two), prime) < 1)?;
    let multiple = ring.decode(lucas(ring, parameter(t), prime / 4).0);
    let mut lifts = (0..t).map(|k| u128::from(multiple) + u128::from(k) * u128::from(prime));
    Some(lifts.find(|lift| lift % u128::from(t) == 0)? / u128::from(t))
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
    let prime = to_word("prime", prime, 2, 64);
    assert!(is_prime(prime), "{} is not a prime", prime);
    if prime == 2 {
        return from_word(1);
    }
    // The symbol does the test for the factor 2, which is the one that fails most, without a power.
    let factors = factorize(prime - 1);
    let ring = Montgomery::new(prime);
    let generates = |&x: &u64| {
        let is_one = |&(p, _): &(u64, u32)| ring.pow(ring.encode(x), prime / p) == ring.one;
        jacobi(x, prime) == -1 && !factors[1..].iter().any(is_one)
    };
    from_word((1..prime).find(generates).expect("a prime has a primitive root"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::numbers::{Sieve, pow_mod};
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
        assert_panics("15 is not a prime", || sqrt_mod(2, 15));
        assert_panics("8 is not a prime", || sqrt_mod(1, 8));
        assert_panics("is not a prime", || sqrt_mod(2, 4_294_967_291u64.pow(2)));
        assert_panics("9 is not a prime", || primitive_root(9));
    }
}
