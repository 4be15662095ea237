use super::*;
use crate::algebra::{Matrix, Solutions};
use crate::io::Io;
use crate::numbers::StaticModInt;
use crate::numbers::testing::assert_panics;
use crate::random::Rng;

// Around the size of a word, and past those at which tables and a second strip are used.
const SHAPES: [[usize; 3]; 8] = [
    [0, 0, 0],
    [0, 3, 2],
    [3, 0, 2],
    [2, 3, 0],
    [5, 64, 7],
    [65, 9, 63],
    [130, 67, 3],
    [128, 2, 1030],
];

fn random(rng: &mut Rng, height: usize, width: usize) -> BitMatrix {
    let mut matrix = BitMatrix::zeros(height, width);
    for row in 0..height {
        for (word, left) in matrix.row_mut(row).iter_mut().zip((0..width).step_by(64)) {
            *word = rng.next_u64() >> (64 - (width - left).min(64));
        }
    }
    matrix
}

fn bits(rng: &mut Rng, len: usize) -> Vec<bool> {
    (0..len).map(|_| rng.below(2) == 1).collect()
}

#[test]
fn products_match_the_definition() {
    let mut rng = Rng::new(1);
    for [height, inner, width] in SHAPES {
        let a = random(&mut rng, height, inner);
        let b = random(&mut rng, inner, width);
        let product = &a * &b;
        for _ in 0..6 {
            let vector = bits(&mut rng, width);
            let entry = |i| (0..width).filter(|&j| b.get(i, j) && vector[j]).count() % 2 == 1;
            assert_eq!(b.apply(&vector), Vec::from_iter((0..inner).map(entry)));
            assert_eq!(product.apply(&vector), a.apply(&b.apply(&vector)));
        }
        assert_eq!(a.transposed(), BitMatrix::from_fn(inner, height, |(i, j)| a.get(j, i)));
    }
    let square = random(&mut rng, 9, 9);
    assert_eq!(square.pow(3), &(&square * &square) * &square);
}

#[test]
fn solutions_are_those_of_modular_integers() {
    let mut rng = Rng::new(2);
    let residue = |bit: bool| StaticModInt::<2>::from(u8::from(bit));
    for [height, inner, width] in
        [[0, 0, 3], [3, 0, 0], [4, 2, 5], [6, 9, 6], [9, 5, 70], [130, 3, 66]]
    {
        let matrix = &random(&mut rng, height, inner) * &random(&mut rng, inner, width);
        let plain = Matrix::from_fn(height, width, |(i, j)| residue(matrix.get(i, j)));
        assert_eq!(matrix.rank(), plain.rank());
        for right in [bits(&mut rng, height), matrix.apply(&bits(&mut rng, width))] {
            let residues = |bits: &Vec<bool>| Vec::from_iter(bits.iter().copied().map(residue));
            let found = matrix.solve(&right).map(|Solutions { particular, kernel }| Solutions {
                particular: residues(&particular),
                kernel: kernel.iter().map(residues).collect(),
            });
            assert_eq!(found, plain.solve(&residues(&right)));
        }
    }
}

#[test]
fn a_matrix_has_an_inverse_or_else_a_kernel() {
    let mut rng = Rng::new(3);
    for n in [0, 1, 2, 2, 64, 64, 65, 65, 129, 129, 130] {
        let matrix = random(&mut rng, n, n);
        let kernel = matrix.solve(&vec![false; n]).unwrap().kernel;
        assert_eq!(matrix.determinant(), kernel.is_empty());
        match matrix.inverse() {
            Some(inverse) => assert_eq!(&inverse * &matrix, BitMatrix::identity(n)),
            None => assert_eq!(matrix.apply(&kernel[0]), vec![false; n]),
        }
    }
}

#[test]
fn text_is_read_as_it_is_shown() {
    let mut rng = Rng::new(4);
    for width in [1, 8, 13, 64, 75] {
        let rows = vec![bits(&mut rng, width), bits(&mut rng, width)];
        let digits =
            |row: &Vec<bool>| String::from_iter(row.iter().map(|&bit| if bit { '1' } else { '0' }));
        let lines = Vec::from_iter(rows.iter().map(digits));
        let text = format!("{}\r\n{}", lines[0], lines[1].replace('1', " 1 "));
        let matrix = BitMatrix::read(&mut Io::from_reader(std::io::Cursor::new(text)), 2, width);
        assert_eq!(format!("{matrix:?}"), format!("{lines:?}"));
        assert_eq!(matrix, BitMatrix::from(rows));
    }
}

#[test]
fn misuse_is_named() {
    let wide = BitMatrix::new(2, 3, true);
    assert_panics("(0, 3) is outside 2 by 3", || wide.get(0, 3));
    assert_panics("2 by 3 matrix is not square", || wide.determinant());
    assert_panics("3 columns by 2 rows", || &wide * &wide);
    assert_panics("1 right sides for 2 rows", || wide.solve(&[true]));
    for (text, found) in [("01 12", "\"12\""), ("01 1 10", "\"10\""), ("01 1", "the end")] {
        let mut io = Io::from_reader(text.as_bytes());
        let cause = format!("BinaryDigitsOfOneRow, found {found}");
        assert_panics(&cause, || BitMatrix::read(&mut io, 2, 2));
    }
}
