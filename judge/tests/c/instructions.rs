//! WebAssembly's numeric instructions, in native Rust.

use std::ops::{Add, Div, Mul, Neg, Sub};

use crate::wasm::Type::{self, F32, F64, I32, I64};

/// From the operands' bits to the result's; to none where it traps, or depends on a NaN's bits.
type Meaning = Box<dyn Fn(&[u64]) -> Option<u64>>;

pub struct Instruction {
    pub code: Vec<u8>,
    pub operands: Vec<Type>,
    pub result: Type,
    pub meaning: Meaning,
}

trait Value: Copy + 'static {
    const TYPE: Type;
    fn decode(bits: u64) -> Self;
    fn encode(self) -> u64;
}

macro_rules! values {
    ($($rust:ty: $wasm:ident, $decode:expr, $encode:expr;)*) => {$(
        impl Value for $rust {
            const TYPE: Type = $wasm;
            fn decode(bits: u64) -> Self {
                $decode(bits)
            }
            fn encode(self) -> u64 {
                $encode(self)
            }
        }
    )*};
}
values! {
    bool: I32, |bits| bits != 0, u64::from;
    u32: I32, |bits| bits as u32, u64::from;
    i32: I32, |bits| bits as i32, |x| u64::from(x as u32);
    u64: I64, u64::from, u64::from;
    i64: I64, u64::cast_signed, i64::cast_unsigned;
    f32: F32, |bits| f32::from_bits(bits as u32), |x: f32| x.to_bits().into();
    f64: F64, f64::from_bits, f64::to_bits;
}

fn partial_unary<A: Value, R: Value>(f: impl Fn(A) -> Option<R> + 'static) -> Instruction {
    let meaning = Box::new(move |x: &[u64]| f(A::decode(x[0])).map(R::encode));
    Instruction { code: Vec::new(), operands: vec![A::TYPE], result: R::TYPE, meaning }
}

fn partial_binary<A: Value, R: Value>(f: impl Fn(A, A) -> Option<R> + 'static) -> Instruction {
    let meaning = Box::new(move |x: &[u64]| f(A::decode(x[0]), A::decode(x[1])).map(R::encode));
    Instruction { code: Vec::new(), operands: vec![A::TYPE; 2], result: R::TYPE, meaning }
}

fn unary<A: Value, R: Value>(f: fn(A) -> R) -> Instruction {
    partial_unary(move |x| Some(f(x)))
}

fn binary<A: Value, R: Value>(f: fn(A, A) -> R) -> Instruction {
    partial_binary(move |x, y| Some(f(x, y)))
}

macro_rules! comparisons {
    ($($kind:ty: $operator:tt),*) => { vec![$(binary(|x: $kind, y| x $operator y)),*] };
}

macro_rules! integer_tests {
    ($u:ty, $i:ty) => {{
        let mut tests =
            comparisons!($u: ==, $u: !=, $i: <, $u: <, $i: >, $u: >, $i: <=, $u: <=, $i: >=, $u: >=);
        tests.insert(0, unary(|x: $u| x == 0));
        tests
    }};
}

macro_rules! integer_arithmetic {
    ($u:ident, $i:ident) => {
        vec![
            unary(|x: $u| $u::from(x.leading_zeros())),
            unary(|x: $u| $u::from(x.trailing_zeros())),
            unary(|x: $u| $u::from(x.count_ones())),
            binary($u::wrapping_add),
            binary($u::wrapping_sub),
            binary($u::wrapping_mul),
            partial_binary($i::checked_div),
            partial_binary($u::checked_div),
            // WebAssembly defines `MIN % -1`, but LLVM does not, and so never asks for it.
            partial_binary($i::checked_rem),
            partial_binary($u::checked_rem),
            binary(|x: $u, y| x & y),
            binary(|x: $u, y| x | y),
            binary(|x: $u, y| x ^ y),
            binary(|x: $u, y| x.wrapping_shl(y as u32)),
            binary(|x: $i, y| x.wrapping_shr(y as u32)),
            binary(|x: $u, y| x.wrapping_shr(y as u32)),
            binary(|x: $u, y| x.rotate_left(y as u32)),
            binary(|x: $u, y| x.rotate_right(y as u32)),
        ]
    };
}

macro_rules! float_arithmetic {
    ($f:ident) => {{
        fn ordered(x: $f, y: $f) -> [$f; 2] {
            match x.total_cmp(&y) {
                _ if x.is_nan() || y.is_nan() => [$f::NAN; 2],
                order if order.is_le() => [x, y],
                _ => [y, x],
            }
        }
        vec![
            unary($f::abs),
            unary($f::neg),
            unary($f::ceil),
            unary($f::floor),
            unary($f::trunc),
            unary($f::round_ties_even),
            unary($f::sqrt),
            binary::<$f, _>($f::add),
            binary::<$f, _>($f::sub),
            binary::<$f, _>($f::mul),
            binary::<$f, _>($f::div),
            binary(|x, y| ordered(x, y)[0]),
            binary(|x, y| ordered(x, y)[1]),
            partial_binary(|x: $f, y| (!y.is_nan()).then(|| x.copysign(y))),
        ]
    }};
}

macro_rules! casts {
    ($($from:ty as $to:ty),*) => { vec![$(unary(|x: $from| x as $to)),*] };
}

macro_rules! truncations {
    ($($from:ty as $to:ty),*) => {
        vec![$(partial_unary(|x: $from| <$to>::try_from(x as i128).ok().filter(|_| !x.is_nan()))),*]
    };
}

/// Every one, in the order of the specification's table of opcodes.
pub fn all() -> Vec<Instruction> {
    let from_0x45 = [
        integer_tests!(u32, i32),
        integer_tests!(u64, i64),
        comparisons!(f32: ==, f32: !=, f32: <, f32: >, f32: <=, f32: >=),
        comparisons!(f64: ==, f64: !=, f64: <, f64: >, f64: <=, f64: >=),
        integer_arithmetic!(u32, i32),
        integer_arithmetic!(u64, i64),
        float_arithmetic!(f32),
        float_arithmetic!(f64),
        casts!(u64 as u32),
        truncations!(f32 as i32, f32 as u32, f64 as i32, f64 as u32),
        casts!(i32 as i64, u32 as u64),
        truncations!(f32 as i64, f32 as u64, f64 as i64, f64 as u64),
        casts!(i32 as f32, u32 as f32, i64 as f32, u64 as f32, f64 as f32),
        casts!(i32 as f64, u32 as f64, i64 as f64, u64 as f64, f32 as f64),
        vec![
            partial_unary(|x: f32| (!x.is_nan()).then(|| x.to_bits())),
            partial_unary(|x: f64| (!x.is_nan()).then(|| x.to_bits())),
            unary(f32::from_bits),
            unary(f64::from_bits),
            unary(|x: i32| i32::from(x as i8)),
            unary(|x: i32| i32::from(x as i16)),
            unary(|x: i64| i64::from(x as i8)),
            unary(|x: i64| i64::from(x as i16)),
            unary(|x: i64| i64::from(x as i32)),
        ],
    ];
    let after_0xfc = [
        casts!(f32 as i32, f32 as u32, f64 as i32, f64 as u32),
        casts!(f32 as i64, f32 as u64, f64 as i64, f64 as u64),
    ];
    let codes = (0x45..=0xc4).map(|opcode| vec![opcode]).chain((0..8).map(|n| vec![0xfc, n]));
    let instructions: Vec<_> = from_0x45.into_iter().chain(after_0xfc).flatten().collect();
    assert_eq!(instructions.len(), codes.clone().count());
    let selects = [I32, I64, F32, F64].map(|kind| Instruction {
        code: vec![0x1b],
        operands: vec![kind, kind, I32],
        result: kind,
        meaning: Box::new(|x| Some(if x[2] != 0 { x[0] } else { x[1] })),
    });
    let coded = instructions.into_iter().zip(codes).map(|(one, code)| Instruction { code, ..one });
    coded.chain(selects).collect()
}

/// The bits of values where instructions change their behaviour.
pub fn edges(kind: Type) -> Vec<u64> {
    let around = |power: i32| [-1, 0, 1].map(|step| (1u64 << power).wrapping_add_signed(step));
    let integers = |powers: &[i32]| -> Vec<u64> {
        let positive = powers.iter().copied().flat_map(around).chain([0x9e37_79b9_7f4a_7c15]);
        positive.flat_map(|x| [x, x.wrapping_neg()]).collect()
    };
    let small = [0.0, 0.1, 0.5, 1.0, 1.5, 2.5, 1e-40, 1e-310, 3e38, 1e308, f64::INFINITY];
    let floats = [23, 31, 32, 52, 63, 64].map(|power| 2f64.powi(power)).into_iter().chain(small);
    let mut edges: Vec<u64> = match kind {
        I32 => integers(&[0, 5, 7, 15, 24, 31]).iter().map(|&x| u64::from(x as u32)).collect(),
        // The last would round twice on its way to an `f32`, if that led through an `f64`.
        I64 => [integers(&[0, 6, 31, 32, 53, 63]), vec![(1 << 63) + (1 << 39) + 1]].concat(),
        F32 => {
            let floats = floats.flat_map(|x| [x as f32, (x as f32).next_down()]);
            floats.flat_map(|x| [x, -x]).chain([f32::NAN]).map(f32::encode).collect()
        }
        F64 => {
            let floats = floats.flat_map(|x| [x, x.next_down()]);
            floats.flat_map(|x| [x, -x]).chain([f64::NAN]).map(f64::encode).collect()
        }
    };
    edges.sort_unstable();
    edges.dedup();
    edges
}
