//! Expressions in C, with only the casts and parentheses that they need.
//!
//! Arithmetic is done in unsigned types, which wrap. C converts the narrower operand of an operator
//! by itself, so one operand of the full type is enough; [`Held`] tracks which have it.

use super::super::ir::{Access, Expr, Op, Type};
use super::super::numeric::{Form, Numeric, Sign};

/// The C type that holds an integer. Converting from any of them to the full type gives its bits.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    /// An `int` that is not negative.
    Natural,
    /// A signed type, with the signed value.
    Signed,
    /// A `u32`, for an integer of 64 bits.
    Narrow,
    /// The unsigned type of its width, or its floating type.
    Full,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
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

fn precedence(operator: &str) -> Precedence {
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

fn is_float(kind: Type) -> bool {
    matches!(kind, Type::F32 | Type::F64)
}

/// The text of an expression.
struct Text {
    text: String,
    precedence: Precedence,
    held: Held,
}

impl Text {
    fn unary(text: String, held: Held) -> Text {
        Text { text, precedence: Precedence::Unary, held }
    }

    fn enclosed_if(self, is_too_loose: impl Fn(Precedence) -> bool) -> String {
        if is_too_loose(self.precedence) { format!("({})", self.text) } else { self.text }
    }

    fn prefixed(self, prefix: &str, held: Held) -> Text {
        let operand = self.enclosed_if(|own| own < Precedence::Unary);
        Text::unary(format!("{prefix} {operand}"), held)
    }

    fn binary(self, operator: &str, right: Text, held: Held) -> Text {
        let precedence = precedence(operator);
        let left = self.enclosed_if(|own| own < precedence);
        let right = right.enclosed_if(|own| own <= precedence);
        Text { text: format!("{left} {operator} {right}"), precedence, held }
    }

    fn full(self, kind: Type) -> Text {
        match self.held {
            Held::Full => self,
            _ => self.prefixed(&format!("({})", type_name(kind)), Held::Full),
        }
    }

    fn cast_to_signed(self, bytes: u32) -> Text {
        let cast = ["(i8)", "(short)", "(int)", "(i64)"][bytes.ilog2() as usize];
        self.prefixed(cast, Held::Signed)
    }

    /// In a type where its value is the signed or the unsigned one.
    fn valued(self, sign: Sign, kind: Type) -> Text {
        match (sign, self.held) {
            _ if is_float(kind) => self,
            (Sign::Signed, Held::Narrow | Held::Full) => self.cast_to_signed(kind.bytes()),
            (Sign::Unsigned, Held::Signed) => self.full(kind),
            _ => self,
        }
    }

    /// Without the precision that a processor may have beyond its type.
    fn rounded(self, kind: Type) -> Text {
        Text::unary(format!("round{}({})", 8 * kind.bytes(), self.text), Held::Full)
    }
}

/// Writes the expressions of one function.
pub struct Writer<'a> {
    pub locals: &'a [String],
}

impl Writer<'_> {
    /// For a place where C converts it to its type: an assignment, an argument or a result.
    pub fn value(&self, value: &Expr) -> String {
        self.text(value).text
    }

    /// In its unsigned type, for a `switch`.
    pub fn unsigned(&self, value: &Expr) -> String {
        self.text(value).valued(Sign::Unsigned, value.kind).text
    }

    /// What is not 0 if the truth of `value` is `wanted`.
    pub fn condition(&self, value: &Expr, wanted: bool) -> String {
        self.truth(value, wanted).text
    }

    /// What follows a macro of the runtime that ends in `memory +`. The offset must not wrap.
    pub fn address(&self, base: &Expr, access: Access) -> String {
        if let Op::Constant(bits, _) = base.op {
            return (bits + u64::from(access.offset)).to_string();
        }
        let base = self.text(base).valued(Sign::Unsigned, Type::I32);
        let base = base.enclosed_if(|own| own <= Precedence::Sum);
        if access.offset == 0 { base } else { format!("{base} + {}", access.offset) }
    }

    fn truth(&self, value: &Expr, wanted: bool) -> Text {
        match value.op {
            Op::Numeric(Numeric { form: Form::IsZero, .. }) => {
                self.truth(&value.operands[0], !wanted)
            }
            _ if wanted => self.text(value),
            _ => self.opposite(value),
        }
    }

    /// 1 if `value` is 0, or else 0.
    fn opposite(&self, value: &Expr) -> Text {
        const OPPOSITES: [&str; 6] = ["==", "!=", "<", ">=", ">", "<="];
        if let Op::Numeric(Numeric { form: Form::Operator(operator, sign), operand, .. }) = value.op
            && let Some(index) = OPPOSITES.iter().position(|&other| other == operator)
            && !is_float(operand)
        {
            return self.operator(OPPOSITES[index ^ 1], sign, &value.operands);
        }
        self.text(value).prefixed("!", Held::Natural)
    }

    fn text(&self, value: &Expr) -> Text {
        match value.op {
            Op::Constant(bits, _) => constant(bits, value.kind),
            Op::Local(local) => Text::unary(self.locals[local].clone(), Held::Full),
            Op::StackPointer => Text::unary("stack_pointer".into(), Held::Full),
            Op::StackIsLow => {
                let [pointer, floor] = ["stack_pointer", "stack_floor"]
                    .map(|name| Text::unary(name.into(), Held::Full));
                pointer.binary("<", floor, Held::Natural)
            }
            Op::Load(access) => {
                let held = match access.bytes {
                    bytes if bytes == value.kind.bytes() => Held::Full,
                    4 => Held::Narrow,
                    _ => Held::Natural,
                };
                let address = self.address(&value.operands[0], access);
                Text::unary(format!("load{} {address})", 8 * access.bytes), held)
            }
            Op::Numeric(numeric) => self.numeric(numeric, &value.operands),
            Op::Select => self.select(&value.operands),
        }
    }

    fn select(&self, operands: &[Expr]) -> Text {
        let mut first = self.text(&operands[0]);
        let second = self.text(&operands[1]);
        if first.held != second.held && second.held != Held::Full {
            first = first.full(operands[0].kind);
        }
        let held = if first.held == second.held { first.held } else { Held::Full };
        let precedence = Precedence::Conditional;
        let condition = self.truth(&operands[2], true).enclosed_if(|own| own == precedence);
        Text { text: format!("{condition} ? {} : {}", first.text, second.text), precedence, held }
    }

    fn numeric(&self, numeric: Numeric, operands: &[Expr]) -> Text {
        let first = || self.text(&operands[0]);
        match numeric.form {
            Form::IsZero => self.opposite(&operands[0]),
            Form::Negate => first().prefixed("-", Held::Full),
            Form::Operator(operator, sign) => self.operator(operator, sign, operands),
            Form::Call(name) => {
                let arguments: Vec<String> =
                    operands.iter().map(|value| self.value(value)).collect();
                let call = Text::unary(format!("{name}({})", arguments.join(", ")), Held::Full);
                let is_inexact = numeric.operand == numeric.result && is_float(numeric.result);
                if is_inexact { call.rounded(numeric.result) } else { call }
            }
            Form::ExtendSign(bytes) => first().cast_to_signed(bytes),
            Form::Convert(sign) if is_float(numeric.result) => {
                first().valued(sign, numeric.operand).rounded(numeric.result)
            }
            Form::Convert(sign) if numeric.result == Type::I64 => {
                let value = first().valued(sign, Type::I32);
                if value.held == Held::Full { Text { held: Held::Narrow, ..value } } else { value }
            }
            Form::Convert(_) => match first() {
                value @ Text { held: Held::Natural, .. } => value,
                value @ Text { held: Held::Narrow, .. } => Text { held: Held::Full, ..value },
                value => value.prefixed("(u32)", Held::Full),
            },
        }
    }

    fn operator(&self, operator: &str, sign: Sign, operands: &[Expr]) -> Text {
        let kind = operands[0].kind;
        let left = self.text(&operands[0]);
        let right = self.text(&operands[1]);
        let precedence = precedence(operator);
        let compares = matches!(precedence, Precedence::Equality | Precedence::Relation);
        if is_float(kind) {
            let text = left.binary(operator, right, Held::Natural);
            return if compares { text } else { text.rounded(kind) };
        }
        if precedence == Precedence::Shift {
            let mask = u64::from(8 * kind.bytes() - 1);
            let count = match operands[1].op {
                Op::Constant(bits, _) => constant(bits & mask, kind),
                _ => right.binary("&", constant(mask, kind), Held::Full),
            };
            return match sign {
                Sign::Signed => {
                    left.cast_to_signed(kind.bytes()).binary(operator, count, Held::Signed)
                }
                Sign::Unsigned => left.full(kind).binary(operator, count, Held::Full),
            };
        }
        match sign {
            Sign::Signed if compares => {
                left.valued(sign, kind).binary(operator, right.valued(sign, kind), Held::Natural)
            }
            // Cast in any case: two `int`s could overflow where 64 bits do not.
            Sign::Signed => left.cast_to_signed(kind.bytes()).binary(
                operator,
                right.valued(sign, kind),
                Held::Signed,
            ),
            Sign::Unsigned => {
                let cannot_overflow = precedence < Precedence::Shift;
                if cannot_overflow && left.held == Held::Natural && right.held == Held::Natural {
                    return left.binary(operator, right, Held::Natural);
                }
                let left = if right.held == Held::Full { left } else { left.full(kind) };
                let held = if compares { Held::Natural } else { Held::Full };
                match (operator, operands[1].op, right.text.strip_prefix('-')) {
                    ("+", Op::Constant(..), Some(size)) => {
                        left.binary("-", Text::unary(size.into(), right.held), held)
                    }
                    _ => left.binary(operator, right, held),
                }
            }
        }
    }
}

fn constant(bits: u64, kind: Type) -> Text {
    const INT_MAX: u64 = i32::MAX as u64;
    let signed = match kind {
        Type::I32 => i64::from(bits as i32),
        Type::I64 => bits as i64,
        Type::F32 => return float(f64::from(f32::from_bits(bits as u32)), bits, kind),
        Type::F64 => return float(f64::from_bits(bits), bits, kind),
    };
    if signed.unsigned_abs() <= INT_MAX {
        return Text::unary(
            signed.to_string(),
            if signed < 0 { Held::Signed } else { Held::Natural },
        );
    }
    let digits = [format!("{bits}"), format!("{bits:#x}")].into_iter().min_by_key(String::len);
    let suffix = if kind == Type::I32 { "u" } else { "ull" };
    Text::unary(digits.unwrap_or_default() + suffix, Held::Full)
}

/// In decimal only if that is exact, since compilers round decimals in their own ways.
fn float(value: f64, bits: u64, kind: Type) -> Text {
    let is_single = kind == Type::F32;
    let text = if (value * 16.0).fract() == 0.0 && value.abs() < 1e5 {
        format!("{value:?}{}", if is_single { "f" } else { "" })
    } else if is_single {
        format!("f32_from_bits({bits:#x}u)")
    } else {
        format!("f64_from_bits({bits:#x}ull)")
    };
    Text::unary(text, Held::Full)
}
