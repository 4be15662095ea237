use super::*;
use crate::io::Io;
use crate::numbers::testing::{any_i64, assert_panics};
use crate::random::Rng;

// Runs of the least and the greatest limb make carries and guesses go as wrong as they can.
fn random(rng: &mut Rng, len: usize) -> BigInt {
    let style = rng.below(4);
    let mut limb = |_| match if style == 3 { rng.below(3) } else { style } {
        0 => 0,
        1 => BASE - 1,
        _ => rng.below(BASE as usize) as u32,
    };
    let mut limbs = Vec::from_iter((1..len).map(&mut limb));
    limbs.push(limb(len).max(1));
    BigInt::signed(false, limbs)
}

#[test]
fn small_values_match_i128() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let [a, b, c] = [(); 3].map(|_| i128::from(any_i64(&mut rng)));
        let (x, y) = (BigInt::new(a), BigInt::new(b));
        assert_eq!(
            [&x + &y, &x - &y, &x * &y, -&x, x.abs()],
            [a + b, a - b, a * b, -a, a.abs()].map(BigInt::new)
        );
        assert_eq!(x.cmp(&y), a.cmp(&b));
        let wide = a * c + b;
        assert_eq!(format!("{:+045}", BigInt::new(wide)), format!("{wide:+045}"));
        assert_eq!(format!("{wide:+045}").parse(), Ok(BigInt::new(wide)));
        assert_eq!(BigInt::new(wide).to_integer(), i64::try_from(wide).ok());
        assert_eq!(x.to_integer(), u64::try_from(a).ok());
        if b != 0 {
            assert_eq!(
                [BigInt::new(wide) / b, BigInt::new(wide) % b],
                [wide / b, wide % b].map(BigInt::new)
            );
        }
    }
    assert_eq!(BigInt::new(i128::MIN).to_integer(), Some(i128::MIN));
    assert_eq!((BigInt::new(u128::MAX) + 1).to_integer::<u128>(), None);
}

#[test]
fn products_match_one_limb_at_a_time() {
    let mut rng = Rng::new(2);
    for (n, m) in [(16, 16), (17, 40), (96, 97), (97, 97), (128, 128), (128, 129), (100, 400)] {
        for _ in 0..4 {
            let (a, b) = (random(&mut rng, n), random(&mut rng, m));
            let expected =
                a.limbs.iter().rfold(BigInt::new(0), |sum, &limb| sum * BASE + &b * limb);
            assert_eq!(a * b, expected);
        }
    }
}

#[test]
fn division_undoes_a_product() {
    let mut rng = Rng::new(3);
    for round in 0..600 {
        let longest = if round % 10 == 0 { 200 } else { 8 };
        let lengths = [(); 2].map(|_| 1 + rng.below(longest));
        let [quotient, divisor] = lengths.map(|len| random(&mut rng, len));
        let rest = rng.choose(&[BigInt::new(0), &divisor - 1, &divisor / 3]).clone();
        assert_eq!((&quotient * &divisor + &rest).div_rem(&divisor), (quotient, rest));
    }
}

#[test]
fn powers_sums_and_products_of_many() {
    assert_eq!(BigInt::new(-3).pow(79), BigInt::new((-3i128).pow(79)));
    // Project Euler's problems 16 and 20.
    let digit_sum = |n: BigInt| n.to_string().bytes().map(|digit| digit - b'0').sum::<BigInt>();
    assert_eq!(digit_sum(BigInt::new(2).pow(1000)), BigInt::new(1366));
    assert_eq!(digit_sum((1..=100).product()), BigInt::new(648));
}

#[test]
fn misuse_is_named() {
    for text in ["", "-", "+-1", "1 ", "1_000", "１", "1:23456789", "12/456789012", "123456789é"]
    {
        assert_eq!(text.parse::<BigInt>(), Err(ParseBigIntError));
    }
    let mut io = Io::from_reader("-0 1.5".as_bytes());
    assert_eq!(io.read::<BigInt>(), BigInt::new(0));
    assert_panics("1.5", || io.read::<BigInt>());
    assert_panics("cannot divide by zero", || BigInt::new(1) % 0);
}
