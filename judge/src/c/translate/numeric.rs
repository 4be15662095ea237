//! The numeric instructions: their types, and the form that each takes in C.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    I32,
    I64,
    F32,
    F64,
}

impl Type {
    pub const ALL: [Type; 4] = [Type::I32, Type::I64, Type::F32, Type::F64];

    pub fn bytes(self) -> u32 {
        if matches!(self, Type::I32 | Type::F32) { 4 } else { 8 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Numeric {
    pub notation: Notation,
    pub arity: usize,
    pub operand: Type,
    pub result: Type,
}

/// How an integer is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    IsZero,
    Negate,
    /// A binary operator of C. The sign means nothing for floats.
    Operator(&'static str, Sign),
    /// A function of the runtime or of C's library.
    Call(&'static str),
    /// To the result's type, from the operand's value.
    Convert(Sign),
    /// The operand's low bytes, so many, as a signed number.
    ExtendSign(u32),
}

use Notation::{Call, Convert, ExtendSign, IsZero, Negate, Operator};
use Sign::{Signed, Unsigned};
use Type::{F32, F64, I32, I64};

const INTEGER_COMPARISONS: [Notation; 10] = [
    Operator("==", Unsigned),
    Operator("!=", Unsigned),
    Operator("<", Signed),
    Operator("<", Unsigned),
    Operator(">", Signed),
    Operator(">", Unsigned),
    Operator("<=", Signed),
    Operator("<=", Unsigned),
    Operator(">=", Signed),
    Operator(">=", Unsigned),
];
const FLOAT_COMPARISONS: [&str; 6] = ["==", "!=", "<", ">", "<=", ">="];
const INTEGER_OPERATORS: [Notation; 13] = [
    Operator("+", Unsigned),
    Operator("-", Unsigned),
    Operator("*", Unsigned),
    Operator("/", Signed),
    Operator("/", Unsigned),
    Operator("%", Signed),
    Operator("%", Unsigned),
    Operator("&", Unsigned),
    Operator("|", Unsigned),
    Operator("^", Unsigned),
    Operator("<<", Unsigned),
    Operator(">>", Signed),
    Operator(">>", Unsigned),
];
/// An `f32` goes through the function for `f64`, which is exact or, for `sqrt`, rounds alike.
const FLOAT_UNARY: [Notation; 7] = [
    Call("fabs"),
    Negate,
    Call("ceil"),
    Call("floor"),
    Call("toward_zero"),
    Call("nearest"),
    Call("sqrt"),
];
const FLOAT_BINARY: [Notation; 7] = [
    Operator("+", Signed),
    Operator("-", Signed),
    Operator("*", Signed),
    Operator("/", Signed),
    Call("minimum"),
    Call("maximum"),
    Call("copy_sign"),
];

const fn unary(notation: Notation, operand: Type, result: Type) -> Numeric {
    Numeric { notation, arity: 1, operand, result }
}

const fn binary(notation: Notation, operand: Type, result: Type) -> Numeric {
    Numeric { notation, arity: 2, operand, result }
}

impl Numeric {
    pub const IS_ZERO: Numeric = unary(IsZero, I32, I32);
    pub const WIDEN: Numeric = unary(Convert(Unsigned), I32, I64);
    pub const WRAP: Numeric = unary(Convert(Unsigned), I64, I32);
    pub const ADD: Numeric = binary(Operator("+", Unsigned), I32, I32);

    pub fn extend_sign(bytes: u32, kind: Type) -> Numeric {
        unary(ExtendSign(bytes), kind, kind)
    }

    pub fn from_bits(kind: Type) -> Option<Numeric> {
        match kind {
            F32 => Some(unary(Call("f32_from_bits"), I32, F32)),
            F64 => Some(unary(Call("f64_from_bits"), I64, F64)),
            I32 | I64 => None,
        }
    }

    pub fn to_bits(kind: Type) -> Option<Numeric> {
        match kind {
            F32 => Some(unary(Call("f32_to_bits"), F32, I32)),
            F64 => Some(unary(Call("f64_to_bits"), F64, I64)),
            I32 | I64 => None,
        }
    }

    /// The instruction `0xfc number`, for a number below 8: a float, saturated to an integer.
    pub fn saturating(number: u8) -> Numeric {
        let operand = [F32, F64][usize::from(number / 2 % 2)];
        match (number < 4, number.is_multiple_of(2)) {
            (true, true) => unary(Call("saturate_i32"), operand, I32),
            (true, false) => unary(Call("saturate_u32"), operand, I32),
            (false, true) => unary(Call("saturate_i64"), operand, I64),
            (false, false) => unary(Call("saturate_u64"), operand, I64),
        }
    }

    /// The instruction of one byte, if it is numeric.
    pub fn of(opcode: u8) -> Option<Numeric> {
        let from = |first: u8| usize::from(opcode - first);
        let float_comparison = |first| Operator(FLOAT_COMPARISONS[from(first)], Signed);
        let sign = |first| [Signed, Unsigned][from(first) % 2];
        Some(match opcode {
            0x45 => Numeric::IS_ZERO,
            0x46..=0x4f => binary(INTEGER_COMPARISONS[from(0x46)], I32, I32),
            0x50 => unary(IsZero, I64, I32),
            0x51..=0x5a => binary(INTEGER_COMPARISONS[from(0x51)], I64, I32),
            0x5b..=0x60 => binary(float_comparison(0x5b), F32, I32),
            0x61..=0x66 => binary(float_comparison(0x61), F64, I32),
            0x67..=0x69 => unary(Call(["clz32", "ctz32", "count32"][from(0x67)]), I32, I32),
            0x6a..=0x76 => binary(INTEGER_OPERATORS[from(0x6a)], I32, I32),
            0x77..=0x78 => binary(Call(["rotl32", "rotr32"][from(0x77)]), I32, I32),
            0x79..=0x7b => unary(Call(["clz64", "ctz64", "count64"][from(0x79)]), I64, I64),
            0x7c..=0x88 => binary(INTEGER_OPERATORS[from(0x7c)], I64, I64),
            0x89..=0x8a => binary(Call(["rotl64", "rotr64"][from(0x89)]), I64, I64),
            0x8b..=0x91 => unary(FLOAT_UNARY[from(0x8b)], F32, F32),
            0x92..=0x98 => binary(FLOAT_BINARY[from(0x92)], F32, F32),
            0x99..=0x9f => unary(FLOAT_UNARY[from(0x99)], F64, F64),
            0xa0..=0xa6 => binary(FLOAT_BINARY[from(0xa0)], F64, F64),
            0xa7 => unary(Convert(Unsigned), I64, I32),
            // LLVM uses the conversions that trap only on values in range.
            0xa8..=0xab => Numeric::saturating(opcode - 0xa8),
            0xac..=0xad => unary(Convert(sign(0xac)), I32, I64),
            0xae..=0xb1 => Numeric::saturating(opcode - 0xae + 4),
            0xb2..=0xb5 => unary(Convert(sign(0xb2)), [I32, I64][from(0xb2) / 2], F32),
            0xb6 => unary(Convert(Signed), F64, F32),
            0xb7..=0xba => unary(Convert(sign(0xb7)), [I32, I64][from(0xb7) / 2], F64),
            0xbb => unary(Convert(Signed), F32, F64),
            0xbc..=0xbd => Numeric::to_bits([F32, F64][from(0xbc)])?,
            0xbe..=0xbf => Numeric::from_bits([F32, F64][from(0xbe)])?,
            0xc0..=0xc1 => Numeric::extend_sign(1 << from(0xc0), I32),
            0xc2..=0xc4 => Numeric::extend_sign(1 << from(0xc2), I64),
            _ => return None,
        })
    }
}
