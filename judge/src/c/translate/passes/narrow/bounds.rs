//! How many bits an integer can have, read as unsigned.

use super::super::super::ir::{Action, Expr, Module, Op, Type};
use super::super::super::numeric::{Notation, Sign};

/// For each function and each of its locals, the most bits of what is assigned or passed to it.
pub fn of_locals(module: &Module) -> Vec<Vec<u32>> {
    let mut bounds: Vec<_> = module.functions.iter().map(|f| vec![0; f.locals.len()]).collect();
    for &(_, id) in &module.exports {
        bounds[id][..module.functions[id].signature.parameters.len()].fill(64);
    }
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (id, function) in module.functions.iter().enumerate() {
            for step in &function.body {
                let mut raise = |bound: &mut u32, bits: u32| {
                    if bits > *bound {
                        // In a loop it might creep up by one bit a sweep.
                        *bound = if *bound == 0 { bits } else { bits.next_power_of_two() };
                        has_grown = true;
                    }
                };
                match step.action {
                    Action::Set(local) => {
                        let bits = bits(&step.operands[0], &bounds[id]);
                        raise(&mut bounds[id][local], bits);
                    }
                    Action::Call(callee, result) => {
                        result.into_iter().for_each(|local| raise(&mut bounds[id][local], 64));
                        for (parameter, argument) in step.operands.iter().enumerate() {
                            let bits = bits(argument, &bounds[id]);
                            raise(&mut bounds[callee][parameter], bits);
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    bounds
}

/// The count of a shift, if it is a constant.
pub fn shift_count(shift: &Expr) -> Option<u32> {
    match shift.operands[1].op {
        Op::Constant(count, _) => Some(count as u32 % (8 * shift.kind.bytes())),
        _ => None,
    }
}

/// The most bits of `value`, given those of the `locals`.
pub fn bits(value: &Expr, locals: &[u32]) -> u32 {
    let width = 8 * value.kind.bytes();
    let of = |operand: usize| bits(&value.operands[operand], locals);
    let most = match value.op {
        Op::Constant(bits, _) => 64 - bits.leading_zeros(),
        Op::Local(local) => locals[local],
        Op::Load(access) => 8 * access.bytes,
        Op::StackPointer | Op::StackIsLow => width,
        Op::Select => of(0).max(of(1)),
        Op::Numeric(numeric) if !matches!(numeric.result, Type::I32 | Type::I64) => width,
        Op::Numeric(numeric) => match numeric.notation {
            Notation::IsZero | Notation::Operator("==" | "!=" | "<" | "<=" | ">" | ">=", _) => 1,
            Notation::Call("clz32" | "ctz32" | "count32" | "clz64" | "ctz64" | "count64") => 7,
            Notation::Convert(Sign::Unsigned) => of(0),
            Notation::Operator("-", _) if is_stack_pointer(&value.operands[0]) => 32,
            Notation::Operator("+", _) => of(0).max(of(1)) + 1,
            Notation::Operator("*", _) => of(0) + of(1),
            Notation::Operator("&", _) | Notation::Operator("%", Sign::Unsigned) => {
                of(0).min(of(1))
            }
            Notation::Operator("|" | "^", _) => of(0).max(of(1)),
            Notation::Operator("/", Sign::Unsigned) => of(0),
            Notation::Operator("<<", _) => shift_count(value).map_or(width, |count| of(0) + count),
            Notation::Operator(">>", Sign::Unsigned) => {
                of(0).saturating_sub(shift_count(value).unwrap_or(0))
            }
            _ => width,
        },
    };
    most.min(width)
}

/// LLVM subtracts nothing from it but a frame, for which the stack has room.
fn is_stack_pointer(value: &Expr) -> bool {
    matches!(&value.operands[..], [Expr { op: Op::StackPointer, .. }])
}
