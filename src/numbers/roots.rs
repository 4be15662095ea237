use super::integer::Integer;

/// The square root of `n`, rounded down: exact for every integer type. Panics if `n` is negative.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(isqrt(10u64.pow(18) - 1), 999_999_999);
/// ```
#[track_caller]
pub fn isqrt<T: Integer>(n: T) -> T {
    iroot(n, 2)
}

/// The `k`-th root of `n`, rounded down, in a few steps. Panics if `n` is negative or `k` is 0.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!([iroot(26, 3), iroot(27, 3)], [2, 3]);
/// ```
#[track_caller]
pub fn iroot<T: Integer>(n: T, k: u32) -> T {
    assert!(n >= T::ZERO && k > 0, "{} has no root of degree {}", n, k);
    let size = n.magnitude();
    let mut root = match k {
        1 => return n,
        // Above 2^53 a float misses by more than one, which a step of Newton's method mends.
        2 if size >> 100 > 0 => {
            let near = (size as f64).sqrt() as u128;
            (near + size / near) / 2
        }
        2 => (size as f64).sqrt() as u128,
        _ => (size as f64).powf(1.0 / f64::from(k)) as u128,
    };
    let fits = |root: u128| root.checked_pow(k).map_or(false, |power| power <= size);
    while !fits(root) {
        root -= 1;
    }
    while fits(root + 1) {
        root += 1;
    }
    T::from_magnitude(root).expect("a root is at most its number")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[test]
    fn roots_step_at_the_powers() {
        let mut rng = Rng::new(1);
        for _ in 0..3000 {
            let k = 1 + (rng.below(64) >> rng.below(7)) as u32;
            let root = u128::from(rng.next_u64() >> rng.below(64)).max(1);
            let root =
                (0..).map(|shift| root >> shift).find(|r| r.checked_pow(k).is_some()).unwrap();
            assert_eq!([iroot(root.pow(k) - 1, k), iroot(root.pow(k), k)], [root - 1, root]);
        }
        assert!((0..=i8::MAX).all(|n| isqrt(n) == f64::from(n).sqrt() as i8));
        assert_eq!(isqrt(u128::MAX), u64::MAX.into());
        assert_eq!([iroot(u128::MAX, 127), iroot(u128::MAX, u32::MAX), iroot(0, 99)], [2, 1, 0]);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("-1 has no root of degree 2", || isqrt(-1));
        assert_panics("5 has no root of degree 0", || iroot(5, 0));
    }
}
