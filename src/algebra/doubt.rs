//! Elimination on floats, where the hard question is what is zero. Each entry carries its doubt:
//! the largest error that any one input could have passed on to it. An entry within its doubt is
//! zero.
//!
//! Most matrices never come near that, and plain floats serve. One that does, and whose entries
//! are exact, is eliminated again with twice the digits and far less doubt.

use std::ops::{Add, Div, Mul, Neg};

use super::echelon::{Echelon, Pivot};
use super::elimination::{Field, product_of_pivots};
use super::precise::Precise;

// The relative doubt of a float that may have been computed, and of an exact one as a `Precise`.
const COMPUTED: f64 = 1e-12;
const EXACT: f64 = 1e-27;
// With no more doubt than this, rounding has left a float about ten digits.
const SLIGHT: f64 = 1e-6;

trait Real:
    Copy
    + Default
    + PartialEq
    + From<f64>
    + Into<Precise>
    + Add<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    fn size(self) -> f64 {
        self.into().rounded().abs()
    }
}

impl Real for f64 {}
impl Real for Precise {}

#[derive(Clone, Copy, Default, PartialEq)]
struct Doubtful<N> {
    value: N,
    doubt: f64,
}

impl<N: Real> Doubtful<N> {
    fn new(value: N, relative: f64) -> Self {
        Doubtful { value, doubt: value.size() * relative }
    }

    // Adding zero turns -0.0 into 0.0.
    fn settled(self) -> f64 {
        self.value.into().rounded() + 0.0
    }
}

impl<N: Real> Neg for Doubtful<N> {
    type Output = Self;
    fn neg(self) -> Self {
        Doubtful { value: -self.value, ..self }
    }
}

impl<N: Real> Pivot for Doubtful<N> {
    fn pivot_grade(self) -> Option<i64> {
        (self.value.size() > self.doubt).then(|| self.value.size().to_bits() as i64)
    }

    fn reciprocal(self) -> Self {
        Self::new(N::from(1.0) / self.value, self.doubt / self.value.size())
    }

    // A sum of the doubts would count an input once for each way that it takes, and explode.
    fn add_multiple(target: &mut [Self], source: &[Self], factor: Self) {
        let larger = |a: f64, b: f64| if a > b { a } else { b };
        for (sum, x) in target.iter_mut().zip(source) {
            let doubt = larger(x.doubt * factor.value.size(), x.value.size() * factor.doubt);
            *sum = Doubtful {
                value: sum.value + x.value * factor.value,
                doubt: larger(sum.doubt, doubt),
            };
        }
    }
}

impl Field for f64 {
    fn echelon_form(rows: Vec<Vec<f64>>, width: usize) -> Echelon<f64> {
        assert!(rows.iter().flatten().all(|x| x.is_finite()), "an entry is infinite or NaN");
        let plain = Echelon::new(mapped(&rows, |_, x| Doubtful::new(x, COMPUTED)), width);
        let is_exact = |row: &[f64]| row.iter().all(|&x| Precise::as_written(x).is_some());
        if is_clear(&plain, width) || !rows.iter().all(|row| is_exact(&row[..width])) {
            return settled(plain);
        }
        let is_right_exact = rows.iter().all(|row| is_exact(&row[width..]));
        let entry = |column: usize, x: f64| match Precise::as_written(x) {
            Some(value) if column < width || is_right_exact => Doubtful::new(value, EXACT),
            _ => Doubtful::new(x.into(), COMPUTED),
        };
        settled(Echelon::new(mapped(&rows, entry), width))
    }

    fn determinant_of(rows: Vec<Vec<f64>>) -> f64 {
        product_of_pivots(rows)
    }
}

// Whether no row has vanished that might not have, and the results have their digits.
fn is_clear(echelon: &Echelon<Doubtful<f64>>, width: usize) -> bool {
    let Echelon { rows, divisors, .. } = echelon;
    let mut carried = rows.iter().flat_map(|row| &row[width..]);
    divisors.len() == rows.len().min(rows.first().map_or(0, Vec::len))
        && divisors.iter().all(|x| x.doubt <= SLIGHT * x.value.abs())
        && carried.all(|x| x.doubt <= SLIGHT * x.value.abs().max(1.0))
}

fn settled<N: Real>(echelon: Echelon<Doubtful<N>>) -> Echelon<f64> {
    let Echelon { rows, pivots, divisors } = echelon;
    let (leading, vanished) = rows.split_at(pivots.len());
    let mut rows = mapped(leading, |_, x| x.settled());
    rows.extend(mapped(vanished, |_, x| if x.pivot_grade().is_some() { x.settled() } else { 0.0 }));
    Echelon { rows, pivots, divisors: divisors.iter().map(|x| x.settled()).collect() }
}

fn mapped<A: Copy, B>(rows: &[Vec<A>], change: impl Fn(usize, A) -> B) -> Vec<Vec<B>> {
    rows.iter().map(|row| row.iter().enumerate().map(|(j, &x)| change(j, x)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use crate::algebra::{Matrix, Solutions};
    use crate::numbers::ModInt998244353;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    fn random(rng: &mut Rng, height: usize, width: usize, reach: i32) -> Matrix<i32> {
        Matrix::from_fn(height, width, |_| rng.range(-reach..=reach))
    }

    #[test]
    fn the_rank_is_exact_at_any_scale() {
        let mut rng = Rng::new(4);
        for round in 0..200 {
            let [height, inner, width] = [(); 3].map(|_| 1 + rng.below(7));
            let integers = &random(&mut rng, height, inner, 9) * &random(&mut rng, inner, width, 9);
            let exact = Matrix::<ModInt998244353>::from_rows(integers.rows());
            let mut floats = Matrix::<f64>::from_rows(integers.rows());
            for i in 0..height {
                let divisor = [1.0, 10.0, 10f64.powi(rng.range(-20..=20))][round % 3];
                floats[i].iter_mut().for_each(|x| *x /= divisor);
            }
            assert_eq!(floats.rank(), exact.rank());
            let right = floats.apply(&Vec::from_iter((0..width).map(|_| rng.fraction())));
            let found = floats.apply(&floats.solve(&right).unwrap().particular);
            for i in 0..height {
                let scale: f64 = floats[i].iter().map(|x| x.abs()).sum();
                assert!((found[i] - right[i]).abs() <= 1e-9 * scale);
            }
        }
    }

    // A product of triangles of ones has tiny pivots, which blow up what rounding has left.
    #[test]
    fn integers_that_are_singular_or_nearly_so_are_told_apart() {
        let mut rng = Rng::new(5);
        for round in 0..60 {
            let n = 4 + round % 5;
            let last = (round % 2) as i32;
            let mut entry = |(i, j)| if i > j { rng.range(-14..=14) } else { i32::from(i == j) };
            let [mut lower, upper] = [(); 2].map(|_| Matrix::from_fn(n, n, &mut entry));
            lower[n - 1][n - 1] = last;
            let matrix = Matrix::<f64>::from_rows((&lower * &upper.transposed()).rows());
            assert_eq!(matrix.rank(), n - 1 + last as usize);
            assert!((matrix.determinant() - f64::from(last)).abs() < 1e-9);
            let solution = matrix.solve(&matrix.apply(&vec![3.0; n])).unwrap();
            assert!(last == 0 || solution.particular.iter().all(|x| (x - 3.0).abs() < 1e-9));
        }
    }

    #[test]
    fn a_large_right_side_hides_no_contradiction() {
        for large in [1e12, 1e12 + 0.5, 1e15, 1e12 / 3.0] {
            let matrix = Matrix::<f64>::from_rows(&[[1, 0], [0, 1], [0, 1]]);
            assert_eq!(matrix.solve(&[large, 1.0, 2.0]), None);
            assert_eq!(matrix.solve(&[large, 1.0, 1.0]).unwrap().particular, [large, 1.0]);
        }
        let mixed = Matrix::<f64>::from_rows(&[[3, 1], [3, 2], [0, 1]]);
        assert_eq!(mixed.solve(&[1e15, 1e15 + 1.0, 2.0]), None);
        assert!((mixed.solve(&[1e15, 1e15 + 1.0, 1.0]).unwrap().particular[1] - 1.0).abs() < 1e-9);
    }

    #[test]
    fn zeros_have_no_sign() {
        let matrix = Matrix::<f64>::from_rows(&[[-2, 0, 0], [0, -1, 0], [0, 3, 0]]);
        let Solutions { particular, kernel } = matrix.solve(&[0.0, 1.0, -3.0]).unwrap();
        assert_eq!(format!("{particular:?} {kernel:?}"), "[0.0, -1.0, 0.0] [[0.0, 0.0, 1.0]]");
        assert_eq!(matrix.solve(&[0.0, 1.0, -3.000001]), None);
        assert!(matrix.determinant().is_sign_positive());
        assert_panics("infinite or NaN", || Matrix::new(1, 1, f64::NAN).rank());
    }
}
