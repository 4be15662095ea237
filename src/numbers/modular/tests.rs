use super::*;
use crate::io::Io;
use crate::numbers::gcd;
use crate::numbers::testing::{any_i64, assert_panics};
use crate::random::Rng;

fn agrees_with_wide_arithmetic<M: Modulus>() {
    let mut rng = Rng::new(1);
    let reduce = |x: i128| x.rem_euclid(M::get().into()) as u32;
    for _ in 0..1000 {
        let (a, b) = (i128::from(any_i64(&mut rng)), i128::from(any_i64(&mut rng)));
        let (x, y) = (Modular::<M>::new(a as i64), Modular::<M>::new(b));
        let found = [x + y, x - b, x * y, -x, Modular::from(a * b)].map(Modular::val);
        assert_eq!(found, [a + b, a - b, a * b, -a, a * b].map(reduce));
        assert_eq!([x, y].iter().sum::<Modular<M>>(), x + y);
        assert_eq!([x, y].iter().map(|z| z - 1).product::<Modular<M>>(), (x - 1) * (y - 1));
        assert_eq!([a as i64 + y, a as i64 - y, a as i64 * y], [x + y, x - y, x * y]);
        assert_eq!(x.is_zero(), reduce(a) == 0);
        assert_eq!(a.to_string().parse(), Ok(x));
        let exponent = rng.below(20) as i32;
        assert_eq!(x.pow(exponent), (0..exponent).map(|_| x).product());
        if gcd(y.val(), M::get()) == 1 {
            assert_eq!(x / y * y, x);
            assert_eq!(a as i64 / y, x / y);
            assert_eq!(x * y.pow(-exponent) * y.pow(exponent), x);
        }
    }
    assert_eq!(Modular::<M>::new(i128::MIN).val(), reduce(i128::MIN));
    assert_eq!(Modular::<M>::new(u64::MAX).val(), reduce(u64::MAX.into()));
    assert_eq!(Modular::<M>::new(u128::MAX), Modular::from(2).pow(128) - 1);
}

#[test]
fn fixed_moduli() {
    agrees_with_wide_arithmetic::<FixedModulus<1>>();
    agrees_with_wide_arithmetic::<FixedModulus<998_244_353>>();
    agrees_with_wide_arithmetic::<FixedModulus<{ u32::MAX }>>();
}

// The only unit test that may use `ModInt`: its modulus is global.
#[test]
fn run_time_moduli() {
    agrees_with_wide_arithmetic::<RuntimeModulus>();
    for modulus in [1, 2, 3, 12, 1_000_000_007, 1 << 31, u32::MAX - 4, u32::MAX] {
        ModInt::set_modulus(modulus);
        assert_eq!(ModInt::modulus(), modulus);
        agrees_with_wide_arithmetic::<RuntimeModulus>();
    }
}

#[test]
fn constants_are_reduced() {
    type Mint = StaticModInt<7>;
    const ALL: [Mint; 4] = [Mint::ZERO, Mint::ONE, Mint::new(-1), Mint::new(i64::MIN)];
    assert_eq!(ALL, [0, 1, -1, i64::MIN].map(Mint::from));
    macro_rules! check {
        ($($int:ident)*) => {$(
            let edges = [$int::MIN, $int::MIN + 1, $int::MAX / 2 + 1, $int::MAX];
            assert_eq!(edges.map(Mint::new), edges.map(Mint::from));
        )*};
    }
    check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    assert_eq!(StaticModInt::<1>::ONE, Modular::ZERO);
}

#[test]
fn types_are_inferred_around_operators() {
    let chances = [StaticModInt::<7>::new(3)];
    assert_eq!((1 - chances[0]).pow(2).val(), 4);
    assert!(chances[0] == chances.iter().map(|p| 6 - p).sum());
}

#[test]
fn reading_reduces() {
    let mut io = Io::from_reader("9 -1 18446744073709551617 x".as_bytes());
    assert_eq!(io.read_vec::<StaticModInt<7>>(3), [2, 6, 3].map(Modular::raw));
    assert_panics("x", || io.read::<StaticModInt<7>>());
}

#[test]
fn misuse_is_named() {
    let mut four = StaticModInt::<6>::new(4);
    assert_panics("0 has no inverse modulo 6", || four / 0);
    assert_panics("4 has no inverse modulo 6", || 1 / four);
    assert_panics("4 has no inverse modulo 6", || four.pow(-1));
    assert_panics("3 has no inverse modulo 6", || four /= 3);
    assert_panics("6 is not below the modulus 6", || StaticModInt::<6>::raw(6));
    assert_panics("divisor of zero", || StaticModInt::<0>::new(1));
    assert_panics("at least 1", || ModInt::set_modulus(0));
}
