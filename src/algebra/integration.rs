//! Adaptive integration. Lobatto's rule of five points is applied to each piece and to its halves.
//! Their difference estimates the error, and the piece with the most is halved next. The rule
//! includes the ends of a piece, so a kink or a jump close to one is not missed.

use std::collections::BinaryHeap;

const FIRST_PIECES: u32 = 32;
const MOST_PIECES: usize = 100_000;
// The errors sought and accepted, beside the integral of the function's size.
const GOAL: f64 = 1e-13;
const ACCEPTED: f64 = 1e-6;

/// The integral of `function` from `from` to `to`, good to about 12 digits of the integral of its
/// size. It may have kinks and jumps, and be undefined at the two ends.
///
/// A smooth function takes about 400 calls, and each kink or jump up to 1,000 more. A bump narrower
/// than 1/200 of the range can be missed: integrate on each side of where it is. Panics unless the
/// ends are finite and at least six digits are found, as for an integral that diverges.
///
/// ```
/// # use goishi::contest::*;
/// let half_disc = integrate(-1.0, 1.0, |x| (1.0 - x * x).sqrt());
/// assert!((2.0 * half_disc - std::f64::consts::PI).abs() < 1e-11);
/// ```
#[track_caller]
pub fn integrate(from: f64, to: f64, mut function: impl FnMut(f64) -> f64) -> f64 {
    assert!(from.is_finite() && to.is_finite(), "the ends {} and {} are not finite", from, to);
    let mut height = |x: f64| match function(x) {
        y if !y.is_finite() && (x == from || x == to) => 0.0,
        y => y,
    };
    let cut = |i: u32| {
        if i == FIRST_PIECES {
            to
        } else {
            from + (to - from) * f64::from(i) / f64::from(FIRST_PIECES)
        }
    };
    let mut pieces: Vec<_> =
        (0..FIRST_PIECES).map(|i| Piece::new(cut(i), cut(i + 1), &mut height)).collect();
    // The bits of floats that are not negative compare as they do.
    let mut worst: BinaryHeap<_> =
        pieces.iter().map(|piece| piece.error.to_bits()).zip(0..).collect();
    let total = |pieces: &[Piece], part: fn(&Piece) -> f64| pieces.iter().map(part).sum::<f64>();
    let exceeds = |pieces: &[Piece], goal: f64| {
        total(pieces, |piece| piece.error) > goal * total(pieces, |piece| piece.area.abs())
    };
    while pieces.len() < MOST_PIECES && exceeds(&pieces, GOAL) {
        // The totals are found anew only when the pieces have grown by an eighth.
        for _ in 0..pieces.len() / 8 {
            let (_, i): (u64, usize) = worst.pop().unwrap();
            let Piece { from, to, .. } = pieces[i];
            pieces[i] = Piece::new(from, (from + to) / 2.0, &mut height);
            pieces.push(Piece::new((from + to) / 2.0, to, &mut height));
            worst.extend([i, pieces.len() - 1].map(|i| (pieces[i].error.to_bits(), i)));
        }
    }
    let area = total(&pieces, |piece| piece.area);
    assert!(
        area.is_finite() && !exceeds(&pieces, ACCEPTED),
        "the integral from {} to {} does not converge",
        from,
        to
    );
    area + 0.0
}

struct Piece {
    from: f64,
    to: f64,
    area: f64,
    error: f64,
}

impl Piece {
    fn new(from: f64, to: f64, height: &mut impl FnMut(f64) -> f64) -> Self {
        let middle = (from + to) / 2.0;
        let [first, centre, last] = [from, middle, to].map(|x| (x, height(x)));
        let mut lobatto = |start: (f64, f64), end: (f64, f64)| {
            let middle = (start.0 + end.0) / 2.0;
            let reach = (end.0 - start.0) / 2.0;
            let offset = reach * (3.0f64 / 7.0).sqrt();
            let inner = height(middle - offset) + height(middle + offset);
            reach * (9.0 * (start.1 + end.1) + 49.0 * inner + 64.0 * height(middle)) / 90.0
        };
        let area = lobatto(first, centre) + lobatto(centre, last);
        Piece { from, to, area, error: (area - lobatto(first, last)).abs() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;
    use crate::random::Rng;

    #[track_caller]
    fn assert_near(found: f64, exact: f64) {
        assert!((found - exact).abs() < 1e-10, "{found} is not {exact}");
    }

    #[test]
    fn matches_antiderivatives() {
        let mut rng = Rng::new(1);
        for _ in 0..10 {
            let [a, b] = [(); 2].map(|_| rng.fraction() * 6.0 - 3.0);
            assert_near(integrate(a, b, f64::exp), b.exp() - a.exp());
            assert_near(
                integrate(a, b, |x| (20.0 * x).cos()),
                ((20.0 * b).sin() - (20.0 * a).sin()) / 20.0,
            );
            assert_near(integrate(a, b, f64::abs), (b * b.abs() - a * a.abs()) / 2.0);
            assert_near(integrate(a, b, f64::signum), b.abs() - a.abs());
        }
        assert_near(integrate(0.0, 1.0, f64::ln), -1.0);
        assert_near(integrate(0.0, 1.0, |x| 1.0 / x.sqrt()), 2.0);
        assert_eq!(integrate(2.0, 2.0, f64::exp), 0.0);
    }

    #[test]
    fn misuse_is_named() {
        assert_panics("not finite", || integrate(0.0, f64::INFINITY, f64::exp));
        assert_panics("does not converge", || integrate(0.0, 1.0, |x| 1.0 / x));
        assert_panics("does not converge", || integrate(-1.0, 1.0, f64::sqrt));
    }
}
