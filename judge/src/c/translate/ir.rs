//! A module as the passes see it: functions that are lists of steps, with labels and jumps.

use std::ops::Range;

use super::numeric::Numeric;
pub use super::numeric::Type;

/// An index into a function's locals, of which the parameters are the first.
pub type Local = usize;
/// A place to jump to, within a function.
pub type Label = usize;
/// An index into the module's functions.
pub type FunctionId = usize;
/// An index into the module's symbols.
pub type SymbolId = usize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature {
    pub parameters: Vec<Type>,
    pub result: Option<Type>,
}

#[derive(Default)]
pub struct Module {
    pub functions: Vec<Function>,
    pub exports: Vec<(String, FunctionId)>,
    pub symbols: Vec<Symbol>,
    /// The memory at the start, but for the zeros at its end.
    pub image: Vec<u8>,
    /// The address after all static data.
    pub data_end: u32,
}

/// Something whose address can be taken.
#[derive(Clone)]
pub enum Symbol {
    Function(FunctionId),
    /// Static data, and the symbols whose addresses it holds.
    Data(Range<usize>, Vec<SymbolId>),
    Other,
}

#[derive(Clone, Default)]
pub struct Function {
    pub name: String,
    pub linkage: Linkage,
    pub signature: Signature,
    pub locals: Vec<Type>,
    pub body: Vec<Step>,
    /// At least as many bytes as it takes from the module's stack.
    pub frame: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Linkage {
    #[default]
    Ordinary,
    /// Stands for the calls through pointers of one signature: it switches on its last parameter,
    /// and each case is a label, a call and a return.
    Dispatcher,
    /// The host defines it in C, under its name.
    Import,
    /// The runtime or C's library has it, under its name. It touches only the module's memory.
    Builtin,
}

impl Function {
    pub fn builtin(name: &str, parameters: &[Type]) -> Function {
        let signature = Signature { parameters: parameters.to_vec(), result: None };
        let locals = parameters.to_vec();
        let linkage = Linkage::Builtin;
        Function { name: name.into(), linkage, signature, locals, ..Function::default() }
    }

    pub fn has_body(&self) -> bool {
        matches!(self.linkage, Linkage::Ordinary | Linkage::Dispatcher)
    }

    pub fn is_named(&self, parts: &[&str]) -> bool {
        parts.iter().any(|part| self.name.contains(part))
    }

    pub fn new_local(&mut self, kind: Type) -> Local {
        self.locals.push(kind);
        self.locals.len() - 1
    }

    pub fn push(&mut self, action: Action, operands: impl Into<Vec<Expr>>) {
        self.body.push(Step { action, operands: operands.into() });
    }

    pub fn callees(&self) -> impl Iterator<Item = FunctionId> {
        self.body.iter().filter_map(|step| match step.action {
            Action::Call(callee, _) => Some(callee),
            _ => None,
        })
    }

    /// The index in the body of each label; for a number that is no label, the body's length.
    pub fn label_positions(&self) -> Vec<usize> {
        let mut positions = Vec::new();
        for (index, step) in self.body.iter().enumerate() {
            if let Action::Label(label) = step.action {
                positions.resize(positions.len().max(label + 1), self.body.len());
                positions[label] = index;
            }
        }
        positions
    }

    /// For each step, those that can run next. A body never runs past its end.
    pub fn successors(&self) -> Vec<Vec<usize>> {
        let positions = self.label_positions();
        let of = |(index, step): (usize, &Step)| {
            let next = Some(index + 1).filter(|_| step.action.falls_through());
            step.action.targets().iter().map(|&label| positions[label]).chain(next).collect()
        };
        self.body.iter().enumerate().map(of).collect()
    }
}

#[derive(Clone)]
pub struct Step {
    pub action: Action,
    pub operands: Vec<Expr>,
}

impl Step {
    /// Shows `visitor` every node of the operands.
    pub fn visit(&self, visitor: &mut impl FnMut(&Op)) {
        self.operands.iter().for_each(|operand| operand.visit(visitor));
    }

    /// Puts `name(local)` for each local that it reads.
    pub fn rename_read(&mut self, name: &impl Fn(Local) -> Local) {
        self.operands.iter_mut().for_each(|operand| operand.rename(name));
    }

    /// The same, and for the one that it sets.
    pub fn rename(&mut self, name: &impl Fn(Local) -> Local) {
        self.rename_read(name);
        if let Action::Set(local) | Action::Call(_, Some(local)) = &mut self.action {
            *local = name(*local);
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Action {
    Set(Local),
    SetStackPointer,
    /// The operands are an address and an integer.
    Store(Access),
    Call(FunctionId, Option<Local>),
    Label(Label),
    Goto(Label),
    GotoIf(Label),
    /// The values, and a label for each and then one for all others.
    Switch(Vec<u32>, Vec<Label>),
    Return,
    Trap,
    TrapIf,
}

impl Action {
    pub fn targets(&self) -> &[Label] {
        match self {
            Action::Goto(label) | Action::GotoIf(label) => std::slice::from_ref(label),
            Action::Switch(_, labels) => labels,
            _ => &[],
        }
    }

    pub fn targets_mut(&mut self) -> &mut [Label] {
        match self {
            Action::Goto(label) | Action::GotoIf(label) => std::slice::from_mut(label),
            Action::Switch(_, labels) => labels,
            _ => &mut [],
        }
    }

    pub fn falls_through(&self) -> bool {
        !matches!(self, Action::Goto(_) | Action::Switch(..) | Action::Return | Action::Trap)
    }

    /// The local that it sets.
    pub fn assigned(&self) -> Option<Local> {
        match *self {
            Action::Set(local) | Action::Call(_, Some(local)) => Some(local),
            _ => None,
        }
    }
}

/// An unsigned integer in memory, at an offset from an address.
#[derive(Clone, Copy, PartialEq)]
pub struct Access {
    pub bytes: u32,
    pub offset: u32,
    /// What the offset is the address of.
    pub symbol: Option<SymbolId>,
}

/// A value. Working it out has no effect.
#[derive(Clone)]
pub struct Expr {
    pub op: Op,
    pub kind: Type,
    pub operands: Vec<Expr>,
}

#[derive(Clone, Copy)]
pub enum Op {
    /// Its bits, and what they are the address of.
    Constant(u64, Option<SymbolId>),
    Local(Local),
    StackPointer,
    /// Whether the stack has too little room for another level of recursion.
    StackIsLow,
    Load(Access),
    Numeric(Numeric),
    /// The first operand if the third is not 0, or else the second.
    Select,
}

impl Expr {
    pub fn leaf(op: Op, kind: Type) -> Expr {
        Expr { op, kind, operands: Vec::new() }
    }

    pub fn constant(value: u32) -> Expr {
        Expr::leaf(Op::Constant(value.into(), None), Type::I32)
    }

    pub fn numeric(numeric: Numeric, operands: impl Into<Vec<Expr>>) -> Expr {
        Expr { op: Op::Numeric(numeric), kind: numeric.result, operands: operands.into() }
    }

    /// Reads a value of any type.
    pub fn load(kind: Type, access: Access, address: Expr) -> Expr {
        let load = |kind| Expr { op: Op::Load(access), kind, operands: vec![address] };
        match Numeric::from_bits(kind) {
            Some(from_bits) => Expr::numeric(from_bits, [load(from_bits.operand)]),
            None => load(kind),
        }
    }

    /// The integer to store for this value.
    pub fn bits(self) -> Expr {
        match Numeric::to_bits(self.kind) {
            Some(to_bits) => Expr::numeric(to_bits, [self]),
            None => self,
        }
    }

    /// The integer of 64 bits for this unsigned one of 32.
    pub fn widened(self) -> Expr {
        Expr::numeric(Numeric::WIDEN, [self])
    }

    pub fn negated(self) -> Expr {
        Expr::numeric(Numeric::IS_ZERO, [self])
    }

    pub fn visit(&self, visitor: &mut impl FnMut(&Op)) {
        visitor(&self.op);
        self.operands.iter().for_each(|operand| operand.visit(visitor));
    }

    fn rename(&mut self, name: &impl Fn(Local) -> Local) {
        if let Op::Local(local) = &mut self.op {
            *local = name(*local);
        }
        self.operands.iter_mut().for_each(|operand| operand.rename(name));
    }

    pub fn contains(&self, wanted: &impl Fn(&Op) -> bool) -> bool {
        wanted(&self.op) || self.operands.iter().any(|operand| operand.contains(wanted))
    }
}
