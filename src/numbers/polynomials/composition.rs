//! Composition of series, by Kinoshita and Li's method.
//!
//! The powers of g are the rows of 1 / Q, where Q(x, y) = 1 - y g(x). Multiplying above and below
//! by Q(-x, y) leaves only even powers of x below: the columns halve as the rows double. Two
//! variables are multiplied as one, with each row padded to twice its width.

use super::series::monic_power;
use super::spectrum::Spectrum;
use super::terms::{divide_each, reversed, scaled, term};
use crate::numbers::{Modular, Modulus};

/// The first `n` terms of `f(g(x))`, in O(n log^2 n). Panics unless `g[0]` is 0; for a polynomial
/// `f`, [`taylor_shift`](super::taylor_shift) takes a constant term in.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let fibonacci = series_compose(&[Mint::ONE; 6], &[0, 1, 1].map(Mint::new), 6);
/// assert_eq!(fibonacci, [1, 1, 2, 3, 5, 8].map(Mint::new));
/// ```
#[track_caller]
pub fn series_compose<M: Modulus>(f: &[Modular<M>], g: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    let size = n.next_power_of_two();
    let mut denominators = Vec::new();
    let mut denominator = Denominator::new(g, size);
    while denominator.width > 1 {
        let next = denominator.halved(denominator.parts());
        denominators.push(std::mem::replace(&mut denominator, next));
    }
    // From the last row up, row r is the constant term in y of y^r f(1 / y) / Q.
    let mut table: Vec<_> = (0..size).rev().map(|i| term(f, i)).collect();
    for denominator in denominators.iter().rev() {
        let width = denominator.width;
        let spectrum = padded(table.chunks(width / 2), 1, width, 2 * size);
        let [even, odd] =
            denominator.parts().map(|part| part.times(&spectrum, size - width..2 * size));
        let entry = |at: usize| {
            let (row, column) = (at & !(width - 1), (at & (width - 1)) / 2);
            let place = row + column;
            if at % 2 == 0 { even[place] + table[(size + row) / 2 + column] } else { -odd[place] }
        };
        table = (0..size).map(entry).collect();
    }
    table.truncate(n);
    table
}

/// The first `n` terms of the `g` with `f(g(x)) = x`, in O(n log^2 n). Panics unless `f[0]` is 0,
/// and `f[1]` and every number below `n` have inverses.
///
/// ```
/// # use goishi::contest::*;
/// type Mint = ModInt998244353;
/// let catalan = series_compositional_inverse(&[0, 1, -1].map(Mint::new), 6);
/// assert_eq!(catalan, [0, 1, 1, 2, 5, 14].map(Mint::new));
/// ```
#[track_caller]
pub fn series_compositional_inverse<M: Modulus>(f: &[Modular<M>], n: usize) -> Vec<Modular<M>> {
    let slope = term(f, 1).inv();
    // Lagrange's inversion: term m of f^k, over k, is term m - k of (x / g)^m, over m.
    let last = n.max(2) - 1;
    let mut terms = terms_of_powers(f, last).split_off(1);
    divide_each(&mut terms, |i| (i + 1).into());
    let shape = monic_power(&reversed(&terms), -Modular::<M>::from(last).inv(), last);
    let mut inverse = [vec![Modular::ZERO], scaled(&shape, slope)].concat();
    inverse.truncate(n);
    inverse
}

/// Term `last` of each of g^0 to g^last.
#[track_caller]
fn terms_of_powers<M: Modulus>(g: &[Modular<M>], last: usize) -> Vec<Modular<M>> {
    let size = (last + 1).next_power_of_two();
    let mut denominator = Denominator::new(g, size);
    // The last column of numerator / Q is wanted, so the odd columns of each product are kept.
    let mut numerator = vec![Modular::ZERO; size];
    numerator[size - 1 - last] = 1.into();
    while denominator.width > 1 {
        let width = denominator.width;
        let parts = denominator.parts();
        let [even, odd] = by_parity(&numerator, width);
        let plus = odd.times(&parts[0], 0..2 * size);
        let minus = even.times(&parts[1], 0..2 * size);
        numerator = next_table(size, width, |at| numerator[at + 1], |at, _| plus[at] - minus[at]);
        denominator = denominator.halved(parts);
    }
    numerator.truncate(last + 1);
    numerator
}

/// Q is 1 + y times this table, which has a row for each power of y.
struct Denominator<M> {
    table: Vec<Modular<M>>,
    width: usize,
}

impl<M: Modulus> Denominator<M> {
    #[track_caller]
    fn new(g: &[Modular<M>], size: usize) -> Self {
        assert!(term(g, 0).is_zero(), "the inner series starts with {}, not 0", g[0]);
        Denominator { table: (0..size).map(|i| -term(g, i)).collect(), width: size }
    }

    fn parts(&self) -> [Spectrum<M>; 2] {
        by_parity(&self.table, self.width)
    }

    /// (1 + y even)^2 - x (y odd)^2.
    fn halved(&self, parts: [Spectrum<M>; 2]) -> Self {
        let size = self.table.len();
        let [even, odd] = parts.map(|part| part.clone().times(&part, 0..2 * size));
        let square =
            |at: usize, column| if column == 0 { even[at] } else { even[at] - odd[at - 1] };
        let table = next_table(size, self.width, |at| self.table[at] + self.table[at], square);
        Denominator { table, width: self.width / 2 }
    }
}

/// The even columns and the odd ones.
fn by_parity<M: Modulus>(table: &[Modular<M>], width: usize) -> [Spectrum<M>; 2] {
    [0, 1].map(|first| {
        padded(table.chunks(width).map(|row| &row[first..]), 2, width, 2 * table.len())
    })
}

/// Every `step`-th entry of each row, in rows of `width`.
fn padded<'a, M: Modulus + 'a>(
    rows: impl ExactSizeIterator<Item = &'a [Modular<M>]>,
    step: usize,
    width: usize,
    len: usize,
) -> Spectrum<M> {
    let mut terms = vec![Modular::ZERO; rows.len() * width];
    for (target, row) in terms.chunks_mut(width).zip(rows) {
        target.iter_mut().zip(row.iter().step_by(step)).for_each(|(term, &entry)| *term = entry);
    }
    Spectrum::new(&terms, len)
}

/// The table of half the width that is the even places of `old`, plus y times a padded product.
fn next_table<M: Modulus>(
    size: usize,
    width: usize,
    old: impl Fn(usize) -> Modular<M>,
    product: impl Fn(usize, usize) -> Modular<M>,
) -> Vec<Modular<M>> {
    let half = width / 2;
    let entry = |at: usize| {
        let column = at & (half - 1);
        let kept = if 2 * at < size { old(2 * at) } else { Modular::ZERO };
        if at < half { kept } else { kept + product(2 * (at - half) - column, column) }
    };
    (0..size).map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::StaticModInt;
    use crate::numbers::polynomials::testing::product;
    use crate::numbers::testing::{assert_panics, residues};
    use crate::random::Rng;

    fn check<const M: u32>() {
        let mut rng = Rng::new(1);
        for (given, n) in [(0, 2), (3, 0), (2, 1), (2, 2), (9, 3), (3, 8), (17, 17), (40, 31)] {
            let f = residues::<M>(&mut rng, given);
            let g = [vec![Modular::ZERO, Modular::new(5)], residues(&mut rng, given)].concat();
            let mut expected = vec![Modular::ZERO; n];
            for term in f.iter().rev() {
                expected = product(&expected, &g, n);
                expected.iter_mut().take(1).for_each(|first| *first += term);
            }
            assert_eq!(series_compose(&f, &g, n), expected);
            let x = Vec::from_iter((0..n).map(|i| Modular::new(u8::from(i == 1))));
            assert_eq!(series_compose(&g, &series_compositional_inverse(&g, n), n), x);
        }
    }

    #[test]
    fn composition_matches_horners_rule_and_is_undone() {
        check::<998_244_353>();
        check::<31>();
    }

    #[test]
    fn misuse_is_named() {
        let [zero, one] = [0, 1].map(StaticModInt::<7>::new);
        assert_panics("starts with 1, not 0", || series_compose(&[one], &[one], 3));
        assert_panics("starts with 1, not 0", || series_compositional_inverse(&[one, one], 3));
        assert_panics("0 has no inverse", || series_compositional_inverse(&[zero, zero, one], 3));
    }
}
