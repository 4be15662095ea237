//! The classic sequences, each from its generating function.

use crate::numbers::{
    Binomials, Modular, Modulus, Sieve, convolution, series_divide, series_exp, series_inverse,
    taylor_shift,
};

impl<M: Modulus> Modular<M> {
    /// For each `k` in `0..=n`, the number of permutations of `n` things with `k` cycles: the
    /// unsigned Stirling numbers of the first kind.
    ///
    /// Like its kin, it takes O(n log n), and needs a prime modulus above `n + 2`.
    ///
    /// ```
    /// # use goishi::contest::*;
    /// type Mint = ModInt998244353;
    /// assert_eq!(Mint::stirling_first_kind(4), [0, 6, 11, 6, 1].map(Mint::new));
    /// assert_eq!(Mint::stirling_second_kind(4), [0, 1, 7, 6, 1].map(Mint::new));
    /// assert_eq!(Mint::bell_numbers(4), [1, 1, 2, 5, 15].map(Mint::new));
    /// assert_eq!(Mint::partition_numbers(5), [1, 1, 2, 3, 5, 7].map(Mint::new));
    /// assert_eq!(Mint::bernoulli_numbers(2), [1, -2, 6].map(|d| 1 / Mint::new(d)));
    /// ```
    #[track_caller]
    pub fn stirling_first_kind(n: usize) -> Vec<Self> {
        // The product of all x + i, for i below ever more of the leading bits of n.
        let mut row = vec![Self::from(1)];
        for bit in (0..usize::BITS - n.leading_zeros()).rev() {
            row = convolution(&row, &taylor_shift(&row, row.len() - 1));
            if n >> bit & 1 == 1 {
                row = convolution(&[Self::from(row.len() - 1), Self::from(1)], &row);
            }
        }
        row
    }

    /// For each `k` in `0..=n`, the number of ways to split `n` things into `k` groups: the
    /// Stirling numbers of the second kind.
    #[track_caller]
    pub fn stirling_second_kind(n: usize) -> Vec<Self> {
        // Inclusion and exclusion over the groups that stay empty.
        let table = Binomials::<Self>::new(n);
        let mut maps = Self::power_table(n, n);
        let mut signs = Vec::with_capacity(n + 1);
        for (i, count) in maps.iter_mut().enumerate() {
            let inverse = table.inverse_factorial(i);
            *count *= inverse;
            signs.push(if i % 2 == 0 { inverse } else { -inverse });
        }
        let mut row = convolution(&maps, &signs);
        row.truncate(n + 1);
        row
    }

    /// For each number of things in `0..=n`, the number of ways to split them into groups.
    #[track_caller]
    pub fn bell_numbers(n: usize) -> Vec<Self> {
        let table = Binomials::<Self>::new(n);
        let mut groups: Vec<_> = (0..=n).map(|i| table.inverse_factorial(i)).collect();
        groups[0] = Self::ZERO;
        let splits = series_exp(&groups, n + 1);
        splits.iter().enumerate().map(|(i, term)| term * table.factorial(i)).collect()
    }

    /// The Bernoulli numbers `0..=n`, of which number 1 is -1/2.
    #[track_caller]
    pub fn bernoulli_numbers(n: usize) -> Vec<Self> {
        // The even ones are the terms of x sinh x / (2 cosh x - 2), a series in x^2.
        let table = Binomials::<Self>::new(n + 2);
        let even = (0..=n).step_by(2);
        let above: Vec<_> = even.clone().map(|i| table.inverse_factorial(i + 1)).collect();
        let below: Vec<_> = even.clone().map(|i| table.inverse_factorial(i + 2) * 2).collect();
        let mut numbers = vec![Self::ZERO; n + 1];
        for (i, term) in even.zip(series_divide(&above, &below, above.len())) {
            numbers[i] = term * table.factorial(i);
        }
        if n > 0 {
            numbers[1] = -table.inverse_factorial(2);
        }
        numbers
    }

    /// For each number in `0..=n`, how many multisets of positive integers have that sum. Any
    /// modulus will do.
    pub fn partition_numbers(n: usize) -> Vec<Self> {
        // Euler's theorem: the product of all 1 - x^k has its terms at the pentagonal numbers.
        let mut product = vec![Self::ZERO; n + 1];
        for k in (0..=n).take_while(|&k| (3 * k * k - k) / 2 <= n) {
            for place in [(3 * k * k - k) / 2, (3 * k * k + k) / 2].iter().filter(|&&at| at <= n) {
                product[*place] = Self::from(if k % 2 == 0 { 1 } else { -1 });
            }
        }
        series_inverse(&product, n + 1)
    }

    /// Each of `0..=limit` to the power `exponent`. Only the primes need to be raised.
    fn power_table(limit: usize, exponent: usize) -> Vec<Self> {
        let sieve = Sieve::new(limit);
        let mut powers: Vec<Self> = Vec::with_capacity(limit + 1);
        for i in 0..=limit {
            let prime = sieve.least_factor(i);
            powers.push(if i <= prime {
                Self::from(i).pow(exponent)
            } else {
                powers[prime] * powers[i / prime]
            });
        }
        powers
    }
}

#[cfg(test)]
mod tests {
    use crate::numbers::{Binomials, StaticModInt};

    type Mint = StaticModInt<43>;
    const LAST: usize = 40;

    #[test]
    fn stirling_and_bell_numbers_match_their_triangles() {
        let mut cycles = vec![Mint::ONE];
        let mut groups = cycles.clone();
        let mut bell = Vec::new();
        for n in 0..=LAST {
            assert_eq!(Mint::stirling_first_kind(n), cycles);
            assert_eq!(Mint::stirling_second_kind(n), groups);
            bell.push(groups.iter().sum());
            assert_eq!(Mint::bell_numbers(n), bell);
            let at = |row: &[Mint], k: usize| row.get(k).copied().unwrap_or_default();
            cycles =
                (0..n + 2).map(|k| at(&cycles, k.wrapping_sub(1)) + at(&cycles, k) * n).collect();
            groups =
                (0..n + 2).map(|k| at(&groups, k.wrapping_sub(1)) + at(&groups, k) * k).collect();
        }
    }

    #[test]
    fn bernoulli_and_partition_numbers_match_their_recurrences() {
        let table = Binomials::<Mint>::new(LAST + 1);
        let mut bernoulli = vec![Mint::ONE];
        let mut partitions = [Mint::ZERO; LAST + 1];
        partitions[0] = Mint::ONE;
        for n in 1..=LAST {
            assert_eq!(Mint::bernoulli_numbers(n - 1), bernoulli);
            let sum: Mint = (0..n).map(|k| table.choose(n + 1, k) * bernoulli[k]).sum();
            bernoulli.push(-sum / (n + 1));
            (n..=LAST).for_each(|i| partitions[i] += partitions[i - n]);
            assert_eq!(Mint::partition_numbers(n), partitions[..=n]);
        }
        // OEIS A000041.
        assert_eq!(StaticModInt::<{ u32::MAX }>::partition_numbers(120)[120].val(), 1_844_349_560);
    }
}
