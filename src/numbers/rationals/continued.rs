use crate::numbers::integer::{Integer, from_word};

/// The terms of `a / b` as `t[0] + 1 / (t[1] + 1 / ...)`, in O(log b). All but the first are
/// positive. Panics unless `b` is positive.
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(continued_fraction((355, 113)), [3, 7, 16]);
/// assert_eq!(convergents((355, 113)), [(3, 1), (22, 7), (355, 113)]);
/// ```
#[track_caller]
pub fn continued_fraction<T: Integer>((mut a, mut b): (T, T)) -> Vec<T> {
    assert!(b > T::ZERO, "the denominator {} is not positive", b);
    let mut terms = Vec::new();
    while b > T::ZERO {
        let mut term = a / b;
        a -= term * b;
        if a < T::ZERO {
            a += b;
            term -= from_word(1);
        }
        terms.push(term);
        std::mem::swap(&mut a, &mut b);
    }
    terms
}

/// The value of each prefix of the [`continued_fraction`], in lowest terms. They lie below and
/// above the fraction in turn, and end with it.
#[track_caller]
pub fn convergents<T: Integer>(fraction: (T, T)) -> Vec<(T, T)> {
    let mut old = (T::ZERO, from_word(1));
    let mut new = (from_word(1), T::ZERO);
    let step = |term: T| {
        let next = (old.0 + term * new.0, old.1 + term * new.1);
        old = std::mem::replace(&mut new, next);
        next
    };
    continued_fraction(fraction).into_iter().map(step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Fraction;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn prefixes_fold_to_the_convergents() {
        for (a, b) in (-20..20).flat_map(|a| (1..20).map(move |b| (a, b))) {
            let terms = continued_fraction((a, b));
            assert!(terms[1..].iter().all(|&term| term > 0));
            let fold = |len: usize| {
                let values = terms[..len].iter().rev().map(|&term| Fraction::from(term));
                values.reduce(|rest, term| term + Fraction::from(1) / rest).unwrap()
            };
            assert_eq!(fold(terms.len()), Fraction::new(a, b));
            let parts = (1..=terms.len()).map(fold).map(|x| (x.numerator(), x.denominator()));
            assert!(parts.eq(convergents((a, b))));
        }
        assert_panics("the denominator 0", || continued_fraction((1, 0)));
    }
}
