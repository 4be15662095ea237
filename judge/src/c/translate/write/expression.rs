//! Expressions in C, with only the casts and parentheses that they need.
//!
//! Arithmetic is done in unsigned types, which wrap. C converts the narrower operand of an operator
//! by itself, so one operand of the full type is enough; [`Held`] tracks which have it.

use super::super::ir::{Access, Expr, Op, Type};
use super::super::numeric::{Notation, Numeric, Sign};
use super::phrase::{Held, Phrase, Precedence, constant, is_float, precedence};

/// Writes the expressions of one function.
pub struct Phrasing<'a> {
    pub locals: &'a [String],
}

impl Phrasing<'_> {
    /// For a place where C converts it to its type: an assignment, an argument or a result.
    pub fn value(&self, value: &Expr) -> String {
        self.loose(value).text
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
        let base = self.text(base).valued(Sign::Unsigned, base.kind);
        let base = base.enclosed_if(|own| own <= Precedence::Sum);
        if access.offset == 0 { base } else { format!("{base} + {}", access.offset) }
    }

    fn truth(&self, value: &Expr, wanted: bool) -> Phrase {
        match value.op {
            Op::Numeric(Numeric { notation: Notation::IsZero, .. }) => {
                self.truth(&value.operands[0], !wanted)
            }
            Op::Numeric(Numeric { notation: Notation::Operator("!=", _), operand, .. })
                if !is_float(operand) && matches!(value.operands[1].op, Op::Constant(0, _)) =>
            {
                self.truth(&value.operands[0], wanted)
            }
            _ if wanted => self.text(value),
            _ => self.opposite(value),
        }
    }

    /// 1 if `value` is 0, or else 0.
    fn opposite(&self, value: &Expr) -> Phrase {
        const OPPOSITES: [&str; 6] = ["==", "!=", "<", ">=", ">", "<="];
        if let Op::Numeric(Numeric {
            notation: Notation::Operator(operator, sign), operand, ..
        }) = value.op
            && let Some(index) = OPPOSITES.iter().position(|&other| other == operator)
            && !is_float(operand)
        {
            return self.operator(OPPOSITES[index ^ 1], sign, &value.operands);
        }
        self.text(value).prefixed("!", Held::Natural)
    }

    fn text(&self, value: &Expr) -> Phrase {
        self.loose(value).exact()
    }

    /// As `text`, but it may be [`Held::Wide`].
    fn loose(&self, value: &Expr) -> Phrase {
        match value.op {
            Op::Constant(bits, _) => constant(bits, value.kind),
            Op::Local(local) => Phrase::unary(self.locals[local].clone(), Held::Full),
            Op::StackPointer => Phrase::unary("stack_pointer".into(), Held::Full),
            Op::StackIsLow => {
                let [pointer, floor] = ["stack_pointer", "stack_floor"]
                    .map(|name| Phrase::unary(name.into(), Held::Full));
                pointer.binary("<", floor, Held::Natural)
            }
            Op::Load(access) => {
                let held = match access.bytes {
                    bytes if bytes == value.kind.bytes() => Held::Full,
                    4 => Held::Narrow,
                    _ => Held::Natural,
                };
                let address = self.address(&value.operands[0], access);
                Phrase::unary(format!("load{} {address})", 8 * access.bytes), held)
            }
            Op::Numeric(numeric) => self.numeric(numeric, &value.operands),
            Op::Select => self.select(&value.operands),
        }
    }

    fn select(&self, operands: &[Expr]) -> Phrase {
        let mut first = self.text(&operands[0]);
        let second = self.text(&operands[1]);
        if first.held != second.held && second.held != Held::Full {
            first = first.full(operands[0].kind);
        }
        let held = if first.held == second.held { first.held } else { Held::Full };
        let precedence = Precedence::Conditional;
        let condition = self.truth(&operands[2], true).enclosed_if(|own| own == precedence);
        Phrase { text: format!("{condition} ? {} : {}", first.text, second.text), precedence, held }
    }

    fn numeric(&self, numeric: Numeric, operands: &[Expr]) -> Phrase {
        let first = || self.text(&operands[0]);
        match numeric.notation {
            Notation::IsZero => self.opposite(&operands[0]),
            Notation::Negate => first().prefixed("-", Held::Full),
            Notation::Operator(operator, sign) => self.operator(operator, sign, operands),
            Notation::Call(name) => {
                let arguments: Vec<String> =
                    operands.iter().map(|value| self.value(value)).collect();
                let call = Phrase::unary(format!("{name}({})", arguments.join(", ")), Held::Full);
                let is_inexact = numeric.operand == numeric.result && is_float(numeric.result);
                if is_inexact { call.rounded(numeric.result) } else { call }
            }
            Notation::ExtendSign(bytes) => self.loose(&operands[0]).cast_to_signed(bytes),
            Notation::Convert(sign) if is_float(numeric.result) => {
                first().valued(sign, numeric.operand).rounded(numeric.result)
            }
            Notation::Convert(sign) if numeric.result == Type::I64 => {
                let value = first().valued(sign, Type::I32);
                if value.held == Held::Full {
                    Phrase { held: Held::Narrow, ..value }
                } else {
                    value
                }
            }
            Notation::Convert(_) => match first() {
                value @ Phrase { held: Held::Natural, .. } => value,
                value @ Phrase { held: Held::Narrow, .. } => Phrase { held: Held::Full, ..value },
                value => Phrase { held: Held::Wide, ..value },
            },
        }
    }

    fn operator(&self, operator: &str, sign: Sign, operands: &[Expr]) -> Phrase {
        let kind = operands[0].kind;
        let left = self.loose(&operands[0]);
        let right = self.loose(&operands[1]);
        let precedence = precedence(operator);
        if operator == "^" && right.text == "-1" {
            return match left.held {
                Held::Wide => left.prefixed("~", Held::Wide),
                _ => left.full(kind).prefixed("~", Held::Full),
            };
        }
        if "+-*&|^".contains(operator) && [left.held, right.held].contains(&Held::Wide) {
            return left.modular(operator, right, Held::Wide);
        }
        let compares = matches!(precedence, Precedence::Equality | Precedence::Relation);
        if is_float(kind) {
            let text = left.binary(operator, right, Held::Natural);
            return if compares { text } else { text.rounded(kind) };
        }
        if precedence == Precedence::Shift {
            let mask = u64::from(8 * kind.bytes() - 1);
            let count = match operands[1].op {
                Op::Constant(bits, _) => constant(bits & mask, kind),
                Op::Numeric(Numeric { notation: Notation::Operator("&", _), .. }) if matches!(operands[1].operands[1].op, Op::Constant(bits, _) if bits <= mask) => {
                    right
                }
                _ => right.binary("&", constant(mask, kind), Held::Full),
            };
            return match sign {
                _ if operator == "<<" && left.held == Held::Wide => {
                    left.binary(operator, count, Held::Wide)
                }
                Sign::Signed => {
                    left.cast_to_signed(kind.bytes()).binary(operator, count, Held::Signed)
                }
                Sign::Unsigned => left.full(kind).binary(operator, count, Held::Full),
            };
        }
        let left = left.exact();
        let right = right.exact();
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
                left.modular(operator, right, held)
            }
        }
    }
}
