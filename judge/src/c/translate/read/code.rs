//! From a function's instructions to steps.
//!
//! The operand stack holds expressions that have not been worked out yet, so `a b add c mul` becomes
//! `(a + b) * c`. Before a step changes what a waiting expression reads, and before control
//! parts or joins, that expression is saved in a temporary.

use std::collections::HashMap;

use super::super::ir::Type::{F32, F64, I32, I64};
use super::super::ir::{
    Access, Action, Expr, Function, FunctionId, Label, Local, Op, Signature, SymbolId, Type,
};
use super::super::numeric::Numeric;
use super::bytes::{Bytes, Decoded, item, value_type};

/// The type and size of each load from `0x28` on, and whether it extends the sign.
const LOADS: [(Type, u32, bool); 14] = [
    (I32, 4, false),
    (I64, 8, false),
    (F32, 4, false),
    (F64, 8, false),
    (I32, 1, true),
    (I32, 1, false),
    (I32, 2, true),
    (I32, 2, false),
    (I64, 1, true),
    (I64, 1, false),
    (I64, 2, true),
    (I64, 2, false),
    (I64, 4, true),
    (I64, 4, false),
];
/// The size of each store from `0x36` on.
const STORES: [u32; 9] = [4, 8, 4, 8, 1, 2, 1, 2, 4];
const NO_RESULT: u8 = 0x40;

/// What a function's code can refer to.
pub struct Referents {
    /// The signature of each function.
    pub signatures: Vec<Signature>,
    /// The dispatcher for each type.
    pub dispatchers: Vec<FunctionId>,
    pub memory_copy: FunctionId,
    pub memory_fill: FunctionId,
    /// The positions in the code that hold addresses.
    pub addresses: HashMap<usize, SymbolId>,
}

/// A `block` or a `loop` that is open. LLVM writes no `if`.
struct Block {
    label: Label,
    is_loop: bool,
    result: Option<Type>,
    /// The height of the stack at its start.
    height: usize,
    is_entered: bool,
    is_jumped_to: bool,
}

struct Decoder<'a> {
    function: &'a mut Function,
    code: Bytes<'a>,
    context: &'a Referents,
    stack: Vec<Expr>,
    blocks: Vec<Block>,
    labels: usize,
    first_temporary: Local,
    /// False after a jump, when instructions are only skipped.
    is_reachable: bool,
    /// Whether the next constant is the size of the frame.
    awaits_frame: bool,
}

pub fn read<'a>(
    function: &'a mut Function,
    mut code: Bytes<'a>,
    all: &'a Referents,
) -> Decoded<()> {
    for (count, kind) in code.list(|input| Ok((input.index()?, input.value_type()?)))? {
        function.locals.extend(std::iter::repeat_n(kind, count));
    }
    let mut decoder = Decoder {
        first_temporary: function.locals.len(),
        function,
        code,
        context: all,
        stack: Vec::new(),
        blocks: Vec::new(),
        labels: 0,
        is_reachable: true,
        awaits_frame: false,
    };
    decoder.open(false, decoder.function.signature.result);
    while !decoder.blocks.is_empty() {
        decoder.instruction()?;
    }
    decoder.leave()
}

impl Decoder<'_> {
    fn instruction(&mut self) -> Decoded<()> {
        let opcode = self.code.byte()?;
        match opcode {
            0x00 => self.emit(Action::Trap, 0)?,
            0x01 => {}
            0x02 | 0x03 => {
                let result = Some(self.code.byte()?).filter(|&byte| byte != NO_RESULT);
                self.open(opcode == 0x03, result.map(value_type).transpose()?);
            }
            0x0b => self.close()?,
            0x0c => self.target().and_then(|label| self.emit(Action::Goto(label), 0))?,
            0x0d => self.target().and_then(|label| self.emit(Action::GotoIf(label), 1))?,
            0x0e => {
                let cases = self.code.index()?;
                let labels = (0..=cases).map(|_| self.target()).collect::<Decoded<_>>()?;
                self.emit(Action::Switch((0..cases as u32).collect(), labels), 1)?;
            }
            0x0f => self.leave()?,
            0x10 => self.code.index().and_then(|callee| self.call(callee))?,
            0x11 => {
                let dispatcher = *item(&self.context.dispatchers, self.code.index()?)?;
                let _table = self.code.index()?;
                self.call(dispatcher)?;
            }
            0x1a => drop(self.pop(1)?),
            0x1b => {
                let operands = self.pop(3)?;
                self.stack.push(Expr { op: Op::Select, kind: operands[0].kind, operands });
            }
            0x20..=0x22 => self.local(opcode != 0x20, opcode != 0x21)?,
            0x23 | 0x24 if self.code.index()? != 0 => return Err("unknown global".into()),
            0x23 => {
                self.awaits_frame = self.function.frame == 0;
                self.stack.push(Expr::leaf(Op::StackPointer, I32).widened());
            }
            0x24 => self.emit(Action::SetStackPointer, 1)?,
            0x28..=0x35 => self.load(LOADS[usize::from(opcode - 0x28)])?,
            0x36..=0x3e => {
                let access = self.access(STORES[usize::from(opcode - 0x36)])?;
                let value = self.pop(1)?.remove(0);
                self.stack.push(value.bits());
                self.emit(Action::Store(access), 2)?;
            }
            0x41..=0x44 => self.constant(Type::ALL[usize::from(opcode - 0x41)])?,
            0xfc => match self.code.index()? {
                number @ 0..8 => self.numeric(Numeric::saturating(number as u8))?,
                10 => self.code.bytes(2).and_then(|_| self.call(self.context.memory_copy))?,
                11 => self.code.bytes(1).and_then(|_| self.call(self.context.memory_fill))?,
                number => return Err(format!("unknown instruction 0xfc {number}")),
            },
            _ => match Numeric::of(opcode) {
                Some(numeric) => self.numeric(numeric)?,
                None => return Err(format!("unknown instruction {opcode:#04x}")),
            },
        }
        Ok(())
    }

    fn pop(&mut self, count: usize) -> Decoded<Vec<Expr>> {
        if !self.is_reachable {
            return Ok(vec![Expr::constant(0); count]);
        }
        let height = self.stack.len().checked_sub(count).ok_or("an operand is missing")?;
        Ok(self.stack.split_off(height))
    }

    /// A temporary that none of the lowest `height` values on the stack reads.
    fn temporary(&mut self, kind: Type, height: usize) -> Local {
        let is_free = |local: &Local| {
            let reads = |op: &Op| matches!(op, Op::Local(read) if read == local);
            self.function.locals[*local] == kind
                && !self.stack[..height].iter().any(|value| value.contains(&reads))
        };
        let free = (self.first_temporary..self.function.locals.len()).find(is_free);
        free.unwrap_or_else(|| self.function.new_local(kind))
    }

    /// Adds a step, whose operands are the top `count` values.
    fn emit(&mut self, action: Action, count: usize) -> Decoded<()> {
        if !self.is_reachable {
            return Ok(());
        }
        let first_temporary = self.first_temporary;
        let is_changed = |op: &Op| match (&action, *op) {
            (_, Op::Constant(..) | Op::Numeric(_) | Op::Select) => false,
            (Action::Set(set), op) => matches!(op, Op::Local(read) if read == *set),
            (Action::SetStackPointer, op) => matches!(op, Op::StackPointer),
            (Action::Store(_) | Action::Call(..), op) => !matches!(op, Op::Local(_)),
            (_, op) => !matches!(op, Op::Local(read) if read >= first_temporary),
        };
        for index in 0..self.stack.len().saturating_sub(count) {
            if self.stack[index].contains(&is_changed) {
                let kind = self.stack[index].kind;
                let temporary = self.temporary(kind, self.stack.len());
                let saved = Expr::leaf(Op::Local(temporary), kind);
                let value = std::mem::replace(&mut self.stack[index], saved);
                self.function.push(Action::Set(temporary), [value]);
            }
        }
        let operands = self.pop(count)?;
        self.is_reachable = action.falls_through();
        self.function.push(action, operands);
        Ok(())
    }

    fn open(&mut self, is_loop: bool, result: Option<Type>) {
        let label = self.labels;
        self.labels += 2;
        // Of a block's two labels only one is jumped to, but each saves what is waiting.
        let _ = self.emit(Action::Label(label + usize::from(!is_loop)), 0);
        let height = self.stack.len();
        let is_entered = self.is_reachable;
        self.blocks.push(Block { label, is_loop, result, height, is_entered, is_jumped_to: false });
    }

    fn close(&mut self) -> Decoded<()> {
        let block = self.blocks.pop().ok_or("a block is closed twice")?;
        if !self.is_reachable {
            self.stack.truncate(block.height);
        }
        if block.is_jumped_to && block.is_entered && !block.is_loop {
            self.is_reachable = true;
            self.emit(Action::Label(block.label), 0)?;
        }
        Ok(())
    }

    /// The label of the block that a jump names.
    fn target(&mut self) -> Decoded<Label> {
        let depth = self.code.index()?;
        let block = self.blocks.iter_mut().rev().nth(depth).ok_or("a jump leads nowhere")?;
        // LLVM gives a block a result only to end a function in it.
        if block.result.is_some() && !block.is_loop {
            return Err("a jump carries a value".into());
        }
        block.is_jumped_to |= self.is_reachable;
        Ok(block.label)
    }

    fn leave(&mut self) -> Decoded<()> {
        self.emit(Action::Return, usize::from(self.function.signature.result.is_some()))
    }

    fn call(&mut self, callee: FunctionId) -> Decoded<()> {
        let signature = item(&self.context.signatures, callee)?;
        self.emit(Action::Call(callee, None), signature.parameters.len())?;
        if let Some(kind) = signature.result.filter(|_| self.is_reachable) {
            let result = self.temporary(kind, self.stack.len());
            self.redirect_call(result);
            self.stack.push(Expr::leaf(Op::Local(result), kind));
        }
        Ok(())
    }

    /// Has the last step, a call, put its result in `local`.
    fn redirect_call(&mut self, local: Local) {
        if let Some(Action::Call(_, result)) = self.function.body.last_mut().map(|s| &mut s.action)
        {
            *result = Some(local);
        }
    }

    fn local(&mut self, sets: bool, gets: bool) -> Decoded<()> {
        let local = self.code.index()?;
        let kind = *item(&self.function.locals[..self.first_temporary], local)?;
        if sets && self.holds_only_a_calls_result() {
            self.stack.clear();
            self.redirect_call(local);
        } else if sets {
            self.emit(Action::Set(local), 1)?;
        }
        if gets {
            self.stack.push(Expr::leaf(Op::Local(local), kind));
        }
        Ok(())
    }

    fn holds_only_a_calls_result(&self) -> bool {
        let last = self.function.body.last().map(|step| &step.action);
        match (last, &self.stack[..]) {
            (Some(&Action::Call(_, Some(result))), &[Expr { op: Op::Local(read), .. }]) => {
                result == read && result >= self.first_temporary
            }
            _ => false,
        }
    }

    /// What the next number in the code is the address of.
    fn symbol(&self) -> Option<SymbolId> {
        self.context.addresses.get(&self.code.position).copied()
    }

    fn access(&mut self, bytes: u32) -> Decoded<Access> {
        let _alignment = self.code.index()?;
        let symbol = self.symbol();
        Ok(Access { bytes, offset: self.code.index()? as u32, symbol })
    }

    fn load(&mut self, (kind, bytes, is_signed): (Type, u32, bool)) -> Decoded<()> {
        let access = self.access(bytes)?;
        let address = self.pop(1)?.remove(0);
        self.stack.push(Expr::load(kind, access, address));
        if is_signed { self.numeric(Numeric::extend_sign(bytes, kind)) } else { Ok(()) }
    }

    fn constant(&mut self, kind: Type) -> Decoded<()> {
        let symbol = self.symbol();
        let bits = match kind {
            I32 => u64::from(self.code.signed()? as u32),
            I64 => self.code.signed()? as u64,
            F32 | F64 => {
                let bytes = self.code.bytes(kind.bytes() as usize)?;
                bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte))
            }
        };
        if std::mem::take(&mut self.awaits_frame) {
            // Aligning the frame takes less than its alignment, which divides its size.
            let size = bits as u32;
            self.function.frame = size.saturating_add(size & size.wrapping_neg());
        }
        self.stack.push(Expr::leaf(Op::Constant(bits, symbol), kind));
        Ok(())
    }

    fn numeric(&mut self, numeric: Numeric) -> Decoded<()> {
        let operands = self.pop(numeric.arity)?;
        self.stack.push(Expr::numeric(numeric, operands));
        Ok(())
    }
}
