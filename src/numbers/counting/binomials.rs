use crate::numbers::{Integer, Modular, Modulus, gcd};

/// A table of factorials, for binomial coefficients in O(1). `T` is a modular integer.
///
/// Every method takes any integer types, and panics if it needs a factorial beyond the table.
///
/// ```
/// # use goishi::contest::*;
/// let table = Binomials::<ModInt998244353>::new(100);
/// assert_eq!(table.choose(5, 2).val(), 10);
/// assert_eq!(table.permutations(5, 2).val(), 20);
/// assert_eq!(table.choose(2, 5).val(), 0);
/// assert_eq!(table.choose(5, -1).val(), 0);
/// ```
#[derive(Clone, Debug)]
pub struct Binomials<T> {
    factorials: Vec<T>,
    inverses: Vec<T>,
}

impl<M: Modulus> Binomials<Modular<M>> {
    /// The table for `0..=limit`, in O(limit). Panics if the modulus has a prime factor up to
    /// `limit`.
    #[track_caller]
    pub fn new(limit: usize) -> Self {
        let mut factorials = vec![Modular::from(1); limit + 1];
        // Two steps at a time, so that a multiplication need not wait for the one before.
        let pair = |n: usize| Modular::<M>::from(n as u64 * (n as u64 - 1));
        for n in 2..limit + 1 {
            factorials[n] = factorials[n - 2] * pair(n);
        }
        let coprime = gcd(factorials[limit].val(), M::get()) == 1;
        assert!(coprime, "{}! has no inverse modulo {}", limit, M::get());
        let mut inverses = vec![factorials[limit].inv(); limit + 1];
        if limit > 0 {
            inverses[limit - 1] *= limit;
        }
        for n in (2..limit + 1).rev() {
            inverses[n - 2] = inverses[n] * pair(n);
        }
        Binomials { factorials, inverses }
    }

    /// `n!`.
    #[track_caller]
    pub fn factorial(&self, n: impl Integer) -> Modular<M> {
        self.factorials[self.place(n)]
    }

    /// The inverse of `n!`.
    #[track_caller]
    pub fn inverse_factorial(&self, n: impl Integer) -> Modular<M> {
        self.inverses[self.place(n)]
    }

    /// The inverse of `n`, in O(1). Panics if `n` is 0.
    #[track_caller]
    pub fn inverse(&self, n: impl Integer) -> Modular<M> {
        let n = self.place(n);
        assert!(n > 0, "0 has no inverse");
        self.inverses[n] * self.factorials[n - 1]
    }

    /// The number of sequences of `k` out of `n` things: 0 unless `0 <= k <= n`.
    #[doc(alias("perm", "npr"))]
    #[track_caller]
    pub fn permutations<N: Integer, K: Integer>(&self, n: N, k: K) -> Modular<M> {
        if n < N::ZERO || k < K::ZERO || k.magnitude() > n.magnitude() {
            return Modular::ZERO;
        }
        self.factorial(n) * self.inverses[(n.magnitude() - k.magnitude()) as usize]
    }

    /// The number of sets of `k` out of `n` things: 0 unless `0 <= k <= n`.
    #[doc(alias("binom", "binomial", "comb", "ncr"))]
    #[track_caller]
    pub fn choose(&self, n: impl Integer, k: impl Integer) -> Modular<M> {
        let ordered = self.permutations(n, k);
        if ordered.is_zero() { ordered } else { ordered * self.inverse_factorial(k) }
    }

    /// Another name for [`choose`](Self::choose).
    #[track_caller]
    pub fn choose_signed(&self, n: impl Integer, k: impl Integer) -> Modular<M> {
        self.choose(n, k)
    }

    #[track_caller]
    fn place<T: Integer>(&self, n: T) -> usize {
        let limit = self.factorials.len() - 1;
        let fits = n >= T::ZERO && n.magnitude() <= limit as u128;
        assert!(fits, "{}! is beyond the table, which ends at {}!", n, limit);
        n.magnitude() as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use crate::numbers::testing::assert_panics;

    type Mint = StaticModInt<41>;

    #[test]
    fn matches_pascals_triangle() {
        let table = Binomials::<Mint>::new(40);
        let mut row = [0u64; 43];
        row[0] = 1;
        for n in 0..=40 {
            for (k, &count) in row.iter().enumerate() {
                assert_eq!(table.choose(n, k), Mint::new(count));
                assert_eq!(table.choose_signed(n as i64, k), Mint::new(count));
                assert_eq!(table.choose(n, -1 - k as i32), Mint::ZERO);
                assert_eq!(table.choose(-1 - n as i8, k), Mint::ZERO);
                assert_eq!(table.permutations(n, k), (0..k).map(|i| Mint::new(n) - i).product());
            }
            assert_eq!(table.factorial(n), (1..=n).product());
            assert_eq!(table.factorial(n) * table.inverse_factorial(n), Mint::new(1));
            assert!(n == 0 || table.inverse(n) * n == Mint::ONE);
            (1..row.len()).rev().for_each(|k| row[k] += row[k - 1]);
        }
        assert_eq!(Binomials::<Mint>::new(0).choose(0, usize::MAX), Mint::new(0));
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("41! has no inverse modulo 41", || Binomials::<Mint>::new(41));
        assert_panics("6! is beyond the table", || Binomials::<Mint>::new(5).choose(6, 1));
        assert_panics("beyond the table", || Binomials::<Mint>::new(5).choose(i128::MAX, 1));
    }
}
