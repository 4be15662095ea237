//! Floats of every size, and the decimals at and beside each tie, printed and parsed.

use std::fmt::{Debug, Display, LowerExp};
use std::str::FromStr;

const ROUNDS: usize = 300;
const WORDS: &str = "|.|-|+|e5|1e|1e+|1..2|1.2.3|1e1.5|0x10|1_0| 1|1 |--1|+-1|+.5|5.|-0|00.00|1E+2|\
    0e999999|1e999999999999|1e-999999999999|inf|-INF|+Infinity|infinit|infinityy|xinfinity|NaN|-nan|\
    1e23|9007199254740993|2.4703282292062327e-324|2.4703282292062328e-324|1.7976931348623158e308|\
    1.7976931348623159e308|3.4028235677973366e38|7.006492321624085e-46|0.5|1.5|2.5|9.5|0.05|999.9995";

fn print(x: impl Display + Debug + LowerExp, digits: usize) {
    println!("{x} {x:?} {x:e} {x:.0} {x:.2} {x:+012.digits$} {x:.digits$e}");
}

fn parse(text: &str) {
    let double = f64::from_str(text).map(f64::to_bits);
    println!("{double:x?} {:x?}", f32::from_str(text).map(f32::to_bits));
}

/// Half the sum of two decimals of one length, which end in a zero.
fn between(low: &str, high: &str) -> String {
    let mut rest = 0;
    let mut digits: Vec<u8> = Vec::new();
    for (a, b) in low.bytes().zip(high.bytes()).filter(|&(a, _)| a != b'.') {
        rest = rest % 2 * 10 + (a - b'0') + (b - b'0');
        digits.push(rest / 2);
    }
    for at in (1..digits.len()).rev() {
        digits[at - 1] += digits[at] / 10;
        digits[at] %= 10;
    }
    let mut text: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
    text.insert(low.find('.').unwrap(), '.');
    text
}

fn main() {
    for word in WORDS.split('|') {
        parse(word);
        word.parse::<f64>().into_iter().for_each(|x| print(x, 3));
    }
    let mut state = 1u64;
    let mut random = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        state ^ state >> 32
    };
    for round in 0..ROUNDS {
        let bits = random() >> (random() % 16) & u64::MAX << (random() % 2 * (random() % 56));
        let double = f64::from_bits(bits);
        let single = f32::from_bits((bits >> 32) as u32);
        let short = (random() % 100_000) as f64 / [1.0, 8.0, 1000.0, 1024.0, 1e9][round % 5];
        print(double, round % 40);
        print(single, round % 12);
        print(short, round % 7);
        parse(&format!("{double:.*e}", round % 20));
        for (low, high) in [(double, double.next_up()), (single.into(), single.next_up().into())] {
            if low >= 0.0 && high.is_finite() {
                let tie = between(&format!("{low:01400.1080}"), &format!("{high:01400.1080}"));
                parse(&tie);
                parse(&format!("{tie}1"));
            }
        }
    }
}
