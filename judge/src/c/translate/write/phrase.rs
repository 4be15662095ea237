//! The text of an expression in C, with what it takes to use it in a larger one.

use super::super::ir::Type;
use super::super::numeric::Sign;

/// The C type that holds an integer. Converting from any of them to the full type gives its bits.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    /// An `int` that is not negative.
    Natural,
    /// A signed type, with the signed value.
    Signed,
    /// A `u32`, for an integer of 64 bits.
    Narrow,
    /// A `u64` of which only the low half counts, for an integer of 32 bits.
    Wide,
    /// The unsigned type of its width, or its floating type.
    Full,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Precedence {
    Conditional,
    Or,
    Xor,
    And,
    Equality,
    Relation,
    Shift,
    Sum,
    Product,
    Unary,
}

pub fn precedence(operator: &str) -> Precedence {
    match operator {
        "|" => Precedence::Or,
        "^" => Precedence::Xor,
        "&" => Precedence::And,
        "==" | "!=" => Precedence::Equality,
        "<<" | ">>" => Precedence::Shift,
        "+" | "-" => Precedence::Sum,
        "*" | "/" | "%" => Precedence::Product,
        _ => Precedence::Relation,
    }
}

pub fn type_name(kind: Type) -> &'static str {
    ["u32", "u64", "float", "double"][kind as usize]
}

pub fn is_float(kind: Type) -> bool {
    matches!(kind, Type::F32 | Type::F64)
}

/// The text of an expression.
pub struct Phrase {
    pub text: String,
    pub precedence: Precedence,
    pub held: Held,
}

impl Phrase {
    pub fn unary(text: String, held: Held) -> Phrase {
        Phrase { text, precedence: Precedence::Unary, held }
    }

    pub fn enclosed_if(self, is_too_loose: impl Fn(Precedence) -> bool) -> String {
        if is_too_loose(self.precedence) { format!("({})", self.text) } else { self.text }
    }

    pub fn prefixed(self, prefix: &str, held: Held) -> Phrase {
        let operand = self.enclosed_if(|own| own < Precedence::Unary);
        Phrase::unary(format!("{prefix} {operand}"), held)
    }

    pub fn binary(self, operator: &str, right: Phrase, held: Held) -> Phrase {
        let precedence = precedence(operator);
        let left = self.enclosed_if(|own| own < precedence);
        let right = right.enclosed_if(|own| own <= precedence);
        Phrase { text: format!("{left} {operator} {right}"), precedence, held }
    }

    /// As `binary`, but a negative constant is subtracted and not added.
    pub fn modular(self, operator: &str, right: Phrase, held: Held) -> Phrase {
        match right.text.strip_prefix('-').filter(|size| size.parse::<u32>().is_ok()) {
            Some(size) if operator == "+" => {
                self.binary("-", Phrase::unary(size.into(), right.held), held)
            }
            _ => self.binary(operator, right, held),
        }
    }

    pub fn full(self, kind: Type) -> Phrase {
        match self.held {
            Held::Full => self,
            _ => self.prefixed(&format!("({})", type_name(kind)), Held::Full),
        }
    }

    pub fn exact(self) -> Phrase {
        if self.held == Held::Wide { self.full(Type::I32) } else { self }
    }

    pub fn cast_to_signed(self, bytes: u32) -> Phrase {
        let cast = ["(i8)", "(short)", "(int)", "(i64)"][bytes.ilog2() as usize];
        self.prefixed(cast, Held::Signed)
    }

    /// In a type where its value is the signed or the unsigned one.
    pub fn valued(self, sign: Sign, kind: Type) -> Phrase {
        match (sign, self.held) {
            _ if is_float(kind) => self,
            (Sign::Signed, Held::Narrow | Held::Full) => self.cast_to_signed(kind.bytes()),
            (Sign::Unsigned, Held::Signed) => self.full(kind),
            _ => self,
        }
    }

    /// Without the precision that a processor may have beyond its type.
    pub fn rounded(self, kind: Type) -> Phrase {
        Phrase::unary(format!("round{}({})", 8 * kind.bytes(), self.text), Held::Full)
    }
}

pub fn constant(bits: u64, kind: Type) -> Phrase {
    const INT_MAX: u64 = i32::MAX as u64;
    let signed = match kind {
        Type::I32 => i64::from(bits as i32),
        Type::I64 => bits as i64,
        Type::F32 => return float(f64::from(f32::from_bits(bits as u32)), bits, kind),
        Type::F64 => return float(f64::from_bits(bits), bits, kind),
    };
    if signed.unsigned_abs() <= INT_MAX {
        return Phrase::unary(
            signed.to_string(),
            if signed < 0 { Held::Signed } else { Held::Natural },
        );
    }
    let digits = [format!("{bits}"), format!("{bits:#x}")].into_iter().min_by_key(String::len);
    let suffix = if kind == Type::I32 { "u" } else { "ull" };
    Phrase::unary(digits.unwrap_or_default() + suffix, Held::Full)
}

/// In decimal only if that is exact, since compilers round decimals in their own ways.
fn float(value: f64, bits: u64, kind: Type) -> Phrase {
    let is_single = kind == Type::F32;
    let text = if (value * 16.0).fract() == 0.0 && value.abs() < 1e5 {
        format!("{value:?}{}", if is_single { "f" } else { "" })
    } else if is_single {
        format!("f32_from_bits({bits:#x}u)")
    } else {
        format!("f64_from_bits({bits:#x}ull)")
    };
    Phrase::unary(text, Held::Full)
}
