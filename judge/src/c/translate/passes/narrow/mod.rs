//! Computes in 32 bits what needs no more, since old judges' compilers are for 32-bit processors.
//!
//! `usize` has 64 bits, but the memory has under 4 GiB, so only the low half of an address matters.
//! The low half of a sum or a product depends on the low halves alone. A local gets 32 bits if
//! nothing depends on its high half, or if that is always zero.

mod bounds;
mod webs;

use super::super::ir::Type::{I32, I64};
use super::super::ir::{Access, Action, Expr, Function, Module, Op, Type};
use super::super::numeric::{Notation, Numeric, Sign};
use bounds::{bits, shift_count};

pub fn run(module: &mut Module) {
    let split = |f: &mut Function| if f.body.is_empty() { Vec::new() } else { webs::split(f) };
    let origins: Vec<_> = module.functions.iter_mut().map(split).collect();
    let bounds = bounds::of_locals(module);
    let types = types(module, &bounds);
    for (id, function) in module.functions.iter_mut().enumerate() {
        let narrowing = Narrowing { bounds: &bounds[id], types: &types[id] };
        let result = function.signature.result;
        for step in &mut function.body {
            for (index, value) in step.operands.iter_mut().enumerate() {
                *value = match place(&step.action, index, &types, id).or(result) {
                    _ if index == 0 && matches!(step.action, Action::Store(_)) => {
                        narrowing.address(value)
                    }
                    Some(I32) => narrowing.low(value),
                    _ => narrowing.whole(value),
                };
            }
        }
        if !function.body.is_empty() {
            let count = function.signature.parameters.len();
            function.signature.parameters = types[id][..count].to_vec();
            function.locals = types[id].clone();
            webs::merge(function, &origins[id]);
        }
    }
}

/// The type that the operand at `index` of a step of the function `own` is converted to.
fn place(action: &Action, index: usize, types: &[Vec<Type>], own: usize) -> Option<Type> {
    match *action {
        Action::Set(local) => Some(types[own][local]),
        Action::Call(callee, _) => Some(types[callee][index]),
        Action::Store(access) if index == 1 && access.bytes == 8 => Some(I64),
        Action::Return => None,
        _ => Some(I32),
    }
}

/// The type of each local of each function. All start narrow, and widen as far as they must.
fn types(module: &Module, bounds: &[Vec<u32>]) -> Vec<Vec<Type>> {
    let functions = &module.functions;
    let narrowest = |function: &Function| {
        let narrow = |&kind| if kind == I64 && !function.body.is_empty() { I32 } else { kind };
        function.locals.iter().map(narrow).collect()
    };
    let mut types: Vec<Vec<Type>> = functions.iter().map(narrowest).collect();
    for &(_, id) in &module.exports {
        let parameters = &functions[id].signature.parameters;
        types[id][..parameters.len()].copy_from_slice(parameters);
    }
    let mut has_widened = true;
    while std::mem::take(&mut has_widened) {
        for (id, function) in functions.iter().enumerate() {
            for step in function.body.iter().rev() {
                for (index, value) in step.operands.iter().enumerate() {
                    let place =
                        place(&step.action, index, &types, id).or(function.signature.result);
                    has_widened |= widen(value, place == Some(I64), &bounds[id], &mut types[id]);
                }
            }
        }
    }
    types
}

/// Widens the locals on whose high half `value` depends, or else its low half. Tells if any is new.
fn widen(value: &Expr, is_whole: bool, bounds: &[u32], types: &mut [Type]) -> bool {
    let is_whole = is_whole && value.kind == I64 && bits(value, bounds) > 32;
    if let Op::Local(local) = value.op {
        return is_whole && std::mem::replace(&mut types[local], I64) != I64;
    }
    let is_whole = is_whole || !is_modular(value);
    let mut has_widened = false;
    for (index, operand) in value.operands.iter().enumerate() {
        has_widened |= widen(operand, is_whole && !takes_low(value, index), bounds, types);
    }
    has_widened
}

/// Whether the same operation on the low halves gives the low half.
fn is_modular(value: &Expr) -> bool {
    match value.op {
        Op::Numeric(Numeric { notation, operand: I64, result: I64, .. }) => match notation {
            Notation::Operator("<<", _) => shift_count(value).is_some_and(|count| count < 32),
            Notation::Operator("+" | "-" | "*" | "&" | "|" | "^", _) | Notation::ExtendSign(_) => {
                true
            }
            _ => false,
        },
        op => matches!(op, Op::Select),
    }
}

/// Whether `value` ignores the high half of its operand at `index`.
fn takes_low(value: &Expr, index: usize) -> bool {
    match value.op {
        Op::Numeric(Numeric { notation: Notation::Operator("<<" | ">>", _), .. }) => index == 1,
        Op::Numeric(Numeric { notation: Notation::Call("rotl64" | "rotr64"), .. }) => index == 1,
        Op::Numeric(numeric) => numeric == Numeric::WRAP,
        op => matches!(op, Op::Load(_)),
    }
}

/// Rewrites the expressions of one function, for the new types of its locals.
struct Narrowing<'a> {
    bounds: &'a [u32],
    types: &'a [Type],
}

impl Narrowing<'_> {
    fn is_small(&self, value: &Expr) -> bool {
        bits(value, self.bounds) <= 32
    }

    fn reads_narrowed(&self, value: &Expr) -> bool {
        match value.op {
            Op::Local(local) => self.types[local] != value.kind,
            Op::Load(_) => false,
            Op::StackPointer => true,
            _ => value.operands.iter().any(|operand| self.reads_narrowed(operand)),
        }
    }

    /// C narrows an index by itself, so an address that is whole needs no cast.
    fn address(&self, value: &Expr) -> Expr {
        if self.reads_narrowed(value) { self.low(value) } else { self.whole(value) }
    }

    /// `value`, in its own type.
    fn whole(&self, value: &Expr) -> Expr {
        let is_narrow = value.kind == I64 && self.reads_narrowed(value) && self.is_small(value);
        match (value.kind == I32 || is_narrow).then(|| self.halved(value)).flatten() {
            Some(half) if is_narrow => half.widened(),
            Some(half) => half,
            None => self.with_operands(value),
        }
    }

    /// The low half of the integer `value`.
    fn low(&self, value: &Expr) -> Expr {
        self.halved(value).unwrap_or_else(|| match self.with_operands(value) {
            whole if whole.kind == I64 => Expr::numeric(Numeric::WRAP, [whole]),
            half => half,
        })
    }

    /// The same operation, on operands that are rewritten.
    fn with_operands(&self, value: &Expr) -> Expr {
        let rewritten = |(index, operand)| match value.op {
            Op::Load(_) => self.address(operand),
            _ if takes_low(value, index) => self.low(operand),
            _ => self.whole(operand),
        };
        Expr { operands: value.operands.iter().enumerate().map(rewritten).collect(), ..*value }
    }

    /// The low half of `value`, if an operation on 32 bits gives it in place of one on 64.
    fn halved(&self, value: &Expr) -> Option<Expr> {
        let operands = &value.operands;
        let are_small = || operands.iter().all(|operand| self.is_small(operand));
        let op = match value.op {
            Op::Numeric(Numeric::WRAP) => return Some(self.low(&operands[0])),
            Op::Numeric(Numeric { notation, operand: I64, result: I32 | I64, arity }) => {
                let notation = match notation {
                    Notation::ExtendSign(4) => return Some(self.low(&operands[0])),
                    _ if is_modular(value) => notation,
                    Notation::Operator("<<" | ">>", _) if shift_count(value)? >= 32 => return None,
                    Notation::IsZero if are_small() => notation,
                    Notation::Operator(operator, _) if are_small() => {
                        Notation::Operator(operator, Sign::Unsigned)
                    }
                    Notation::Call("count64") if are_small() => Notation::Call("count32"),
                    _ => return None,
                };
                Op::Numeric(Numeric { notation, operand: I32, result: I32, arity })
            }
            _ if value.kind != I64 => return None,
            Op::Numeric(Numeric { operand: I32, .. }) => return Some(self.whole(&operands[0])),
            Op::Constant(bits, symbol) => Op::Constant(u64::from(bits as u32), symbol),
            Op::Local(local) if self.types[local] == I32 => value.op,
            Op::Load(access) => {
                let access = Access { bytes: access.bytes.min(4), ..access };
                return Some(Expr::load(I32, access, self.address(&operands[0])));
            }
            Op::Select => value.op,
            _ => return None,
        };
        let operands = operands.iter().map(|operand| self.low(operand)).collect();
        Some(Expr { op, kind: I32, operands })
    }
}
