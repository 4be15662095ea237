use super::*;
use crate::numbers::testing::{assert_panics, residues};
use crate::numbers::{ModInt998244353, StaticModInt};
use crate::random::Rng;

type Small = StaticModInt<3>;

fn by_cofactors<M: Modulus>(rows: &[Vec<Modular<M>>]) -> Modular<M> {
    let term = |i: usize| {
        let others = rows[..i].iter().chain(&rows[i + 1..]);
        let minor = Vec::from_iter(others.map(|row| row[1..].to_vec()));
        rows[i][0] * by_cofactors(&minor) * Modular::from(-1).pow(i)
    };
    if rows.is_empty() { Modular::from(1) } else { (0..rows.len()).map(term).sum() }
}

fn all_vectors(len: usize) -> impl Iterator<Item = Vec<Small>> {
    let digits = move |code: u32| (0..len as u32).map(|i| Small::new(code / 3u32.pow(i))).collect();
    (0..3u32.pow(len as u32)).map(digits)
}

#[test]
fn determinants_and_inverses_match_cofactors() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let n = rng.below(5);
        let matrix: Matrix<Small> = (0..n).map(|_| residues(&mut rng, n)).collect();
        let determinant = by_cofactors(matrix.rows());
        assert_eq!(matrix.determinant(), determinant);
        let product = matrix.inverse().map(|inverse| &inverse * &matrix);
        assert_eq!(product, Some(Matrix::identity(n)).filter(|_| !determinant.is_zero()));
    }
}

#[test]
fn solutions_are_those_of_a_search() {
    let mut rng = Rng::new(2);
    for _ in 0..150 {
        let (height, width) = (rng.below(5), rng.below(5));
        let mut matrix = Matrix::<Small>::zeros(height, width);
        (0..height).for_each(|i| matrix[i].copy_from_slice(&residues(&mut rng, width)));
        let right = residues(&mut rng, height);
        let expected = Vec::from_iter(all_vectors(width).filter(|x| matrix.apply(x) == right));
        let mut found = Vec::new();
        if let Some(Solutions { particular, kernel }) = matrix.solve(&right) {
            assert_eq!(matrix.rank() + kernel.len(), width);
            for weights in all_vectors(kernel.len()) {
                let shift = |j: usize| kernel.iter().zip(&weights).map(move |(v, w)| v[j] * w);
                found.push(Vec::from_iter(
                    (0..width).map(|j| shift(j).sum::<Small>() + particular[j]),
                ));
            }
        }
        assert_eq!(found.len(), expected.len());
        assert!(expected.iter().all(|x| found.contains(x)));
    }
}

#[test]
fn long_rows_are_inverted() {
    let mut rng = Rng::new(3);
    let matrix: Matrix<ModInt998244353> = (0..21).map(|_| residues(&mut rng, 21)).collect();
    assert_eq!(&matrix.inverse().unwrap() * &matrix, Matrix::identity(21));
}

#[test]
fn determinants_match_cofactors_for_any_modulus() {
    fn check<const M: u32>(rng: &mut Rng) {
        let n = rng.below(5);
        let matrix =
            Matrix::from_fn(n, n, |_| StaticModInt::<M>::from(rng.next_u64()) * rng.below(7));
        assert_eq!(matrix.determinant(), by_cofactors(matrix.rows()));
    }
    let mut rng = Rng::new(4);
    for _ in 0..60 {
        check::<1>(&mut rng);
        check::<72>(&mut rng);
        check::<1_000_000_000>(&mut rng);
        check::<{ u32::MAX }>(&mut rng);
    }
}

#[test]
fn exact_fields_invert_a_hilbert_matrix() {
    let hilbert = Matrix::from_fn(4, 4, |(i, j)| Fraction::new(1, (i + j + 1) as i64));
    assert_eq!(hilbert.determinant(), Fraction::new(1, 6_048_000));
    assert_eq!(hilbert.inverse().unwrap()[0], [16, -120, 240, -140].map(Fraction::from));
    type Wide = StaticModInt64<{ (1 << 61) - 1 }>;
    let hilbert = Matrix::from_fn(4, 4, |(i, j)| Wide::from(1) / (i + j + 1));
    assert_eq!(hilbert.determinant() * 6_048_000, Wide::from(1));
}

#[test]
fn misuse_is_named() {
    let wide = Matrix::<f64>::zeros(2, 3);
    assert_panics("2 by 3 matrix is not square", || wide.determinant());
    assert_panics("2 by 3 matrix is not square", || wide.inverse());
    assert_panics("1 right sides for 2 rows", || wide.solve(&[1.0]));
    let composite = Matrix::<StaticModInt<4>>::from_rows(&[[2]]);
    assert_panics("2 has no inverse modulo 4", || composite.rank());
}
