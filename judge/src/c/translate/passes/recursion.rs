//! Moves recursion from C's stack, whose size a program cannot choose, to the module's own.
//!
//! Functions that can call each other become one, in which they share the locals. A call among
//! them pushes the caller's live locals and the number of a place to resume at, and jumps; a return
//! pops that number and switches on it. Each of them first makes sure of room on the stack, which
//! is a chain of segments (see `runtime.c`). What is left of each function passes its arguments on.

use super::super::ir::{
    Access, Action, Expr, Function, FunctionId, Label, Linkage, Local, Op, Step, Type,
};
use super::super::numeric::Numeric;
use super::liveness;

/// The stack pointer is always a multiple of this.
const STACK_ALIGNMENT: u32 = 16;
/// The result of the outermost call is left this far below the stack pointer.
const RESULT_DEPTH: u32 = 8;
/// The label of the switch that returns. The members' entries follow it.
const RETURN: Label = 0;

pub fn flatten(functions: &mut Vec<Function>) {
    let groups = recursive_groups(functions);
    let grow_stack = functions.len();
    functions.push(Function::builtin("grow_stack", &[]));
    let shrink_stack = functions.len();
    functions.push(Function::builtin("shrink_stack", &[]));
    for group in groups {
        let members: Vec<Function> = group.iter().map(|&id| functions[id].clone()).collect();
        let outside = functions.iter().enumerate().filter(|(id, _)| !group.contains(id));
        let called: Vec<FunctionId> = outside.flat_map(|(_, caller)| caller.callees()).collect();
        let mut merger = Merger::new(&group, &members, grow_stack);
        let entries: Vec<usize> =
            (0..group.len()).filter(|&m| called.contains(&group[m])).collect();
        merger.enter(&entries, shrink_stack);
        (0..group.len()).for_each(|member| merger.add_member(member));
        for (member, &id) in group.iter().enumerate() {
            let entry = entries.iter().position(|&entry| entry == member);
            functions[id] = merger.wrapper(member, entry, functions.len());
        }
        functions.push(merger.finish());
    }
}

/// The strongly connected components of the call graph that have a cycle.
fn recursive_groups(functions: &[Function]) -> Vec<Vec<FunctionId>> {
    let calls: Vec<Vec<FunctionId>> = functions.iter().map(|f| f.callees().collect()).collect();
    let descendants = |root: &Vec<FunctionId>| {
        let mut is_reached = vec![false; functions.len()];
        let mut pending = root.clone();
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut is_reached[id], true) {
                pending.extend(&calls[id]);
            }
        }
        is_reached
    };
    let reaches: Vec<Vec<bool>> = calls.iter().map(descendants).collect();
    let mut groups: Vec<Vec<FunctionId>> = Vec::new();
    for id in (0..functions.len()).filter(|&id| reaches[id][id]) {
        match groups.iter_mut().find(|group| reaches[id][group[0]] && reaches[group[0]][id]) {
            Some(group) => group.push(id),
            None => groups.push(vec![id]),
        }
    }
    groups
}

struct Merger<'a> {
    group: &'a [FunctionId],
    members: &'a [Function],
    grow_stack: FunctionId,
    merged: Function,
    /// For each member, the merged function's local for each of its own.
    slots: Vec<Vec<Local>>,
    /// For each type, the local that carries a result.
    results: [Local; 4],
    /// Locals that hold arguments while the parameters are still being read.
    spares: Vec<Local>,
    /// The label of each place to resume at, by its number.
    resumptions: Vec<Label>,
    labels: usize,
}

impl<'a> Merger<'a> {
    fn new(group: &'a [FunctionId], members: &'a [Function], grow_stack: FunctionId) -> Self {
        // The first parameter chooses the entry; the others are slots for the members' parameters.
        let mut merged = Function { locals: vec![Type::I32], ..Function::default() };
        let mut pool = Vec::new();
        for member in members {
            share(&mut merged, &mut pool, &member.signature.parameters);
        }
        merged.signature.parameters = merged.locals.clone();
        let slots = members.iter().map(|m| share(&mut merged, &mut pool, &m.locals)).collect();
        let results = Type::ALL.map(|kind| merged.new_local(kind));
        let labels = RETURN + 1 + members.len();
        let (spares, resumptions) = Default::default();
        Merger { group, members, grow_stack, merged, slots, results, spares, resumptions, labels }
    }

    fn new_label(&mut self) -> Label {
        self.labels += 1;
        self.labels - 1
    }

    fn read(&self, local: Local) -> Expr {
        Expr::leaf(Op::Local(local), self.merged.locals[local])
    }

    /// The code for calls from outside, to each of the members `entries`.
    fn enter(&mut self, entries: &[usize], shrink_stack: FunctionId) {
        // `grow_stack` starts a segment with the number 0, so that a return finds its way out.
        let leave_segment = self.new_label();
        self.resumptions.push(leave_segment);
        let labels: Vec<Label> = entries.iter().map(|_| self.new_label()).collect();
        self.merged.body.push(switch(labels.clone(), self.read(0)));
        for (&member, label) in entries.iter().zip(labels) {
            self.merged.push(Action::Label(label), []);
            self.descend(member, Vec::new(), |_| ());
            if let Some(kind) = self.members[member].signature.result {
                let result = self.read(self.results[kind as usize]);
                let address = stack_pointer_plus(RESULT_DEPTH.wrapping_neg());
                self.merged.push(Action::Store(access(kind, 0)), [address, result.bits()]);
            }
            self.merged.push(Action::Return, []);
        }
        self.merged.push(Action::Label(leave_segment), []);
        self.merged.push(Action::Call(shrink_stack, None), []);
        self.merged.push(Action::Goto(RETURN), []);
    }

    /// Calls `member`, keeping the locals `saved`. `pass` sets its parameters.
    fn descend(&mut self, member: usize, mut saved: Vec<Local>, pass: impl FnOnce(&mut Self)) {
        let resumption = self.new_label();
        let number = Expr::constant(self.resumptions.len() as u32);
        self.resumptions.push(resumption);
        saved.sort_by_key(|&local| self.merged.locals[local].bytes());
        let mut size = Type::I32.bytes();
        let mut places = Vec::new();
        for local in saved {
            places.push((local, access(self.merged.locals[local], size)));
            size += self.merged.locals[local].bytes();
        }
        let size = size.next_multiple_of(STACK_ALIGNMENT);
        self.merged.frame = self.merged.frame.max(size);

        self.merged.push(Action::SetStackPointer, [stack_pointer_plus(size.wrapping_neg())]);
        self.merged.push(Action::Store(access(Type::I32, 0)), [stack_pointer(), number]);
        for &(local, place) in &places {
            self.merged.push(Action::Store(place), [stack_pointer(), self.read(local).bits()]);
        }
        pass(self);
        self.merged.push(Action::Goto(entry_label(member)), []);
        self.merged.push(Action::Label(resumption), []);
        for (local, place) in places {
            let value = Expr::load(self.merged.locals[local], place, stack_pointer());
            self.merged.push(Action::Set(local), [value]);
        }
        self.merged.push(Action::SetStackPointer, [stack_pointer_plus(size)]);
    }

    /// Sets the parameters of `member` as if all at once.
    fn pass_arguments(&mut self, member: usize, arguments: Vec<Expr>) {
        let kinds: Vec<Type> = arguments.iter().map(|argument| argument.kind).collect();
        let spares = share(&mut self.merged, &mut self.spares, &kinds);
        let mut postponed = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let slot = self.slots[member][index];
            let reads_slot = |op: &Op| matches!(*op, Op::Local(local) if local == slot);
            if reads_slot(&argument.op) {
                continue;
            }
            let is_still_read =
                arguments[index + 1..].iter().any(|later| later.contains(&reads_slot));
            let target = if is_still_read { spares[index] } else { slot };
            self.merged.push(Action::Set(target), [argument.clone()]);
            postponed.extend(is_still_read.then_some((slot, target)));
        }
        for (slot, spare) in postponed {
            self.merged.push(Action::Set(slot), [self.read(spare)]);
        }
    }

    fn add_member(&mut self, member: usize) {
        let function = &self.members[member];
        let live = liveness::before_each(function);
        let slots = self.slots[member].clone();
        let has_room = self.new_label();
        self.merged.push(Action::Label(entry_label(member)), []);
        self.merged
            .push(Action::GotoIf(has_room), [Expr::leaf(Op::StackIsLow, Type::I32).negated()]);
        self.merged.push(Action::Call(self.grow_stack, None), []);
        self.merged.push(Action::Label(has_room), []);
        for (local, &slot) in slots.iter().enumerate().skip(function.signature.parameters.len()) {
            if live[0].contains(local) {
                let zero = Expr::leaf(Op::Constant(0, None), function.locals[local]);
                self.merged.push(Action::Set(slot), [zero]);
            }
        }

        let first_label = self.labels;
        self.labels += function.label_positions().len();
        for (index, step) in function.body.iter().enumerate() {
            let Step { action, operands } = relocated(step, &slots, first_label);
            let callee = match action {
                Action::Call(callee, _) => self.group.iter().position(|&id| id == callee),
                _ => None,
            };
            match (callee, function.signature.result) {
                (Some(callee), _) if is_tail_call(function, index) => {
                    self.pass_arguments(callee, operands);
                    self.merged.push(Action::Goto(entry_label(callee)), []);
                }
                (Some(callee), _) => {
                    let result = step.action.assigned();
                    let is_needed =
                        |&own: &Local| live[index + 1].contains(own) && Some(own) != result;
                    let saved = (0..slots.len()).filter(is_needed).map(|own| slots[own]).collect();
                    self.descend(callee, saved, |merger| merger.pass_arguments(callee, operands));
                    let kind = self.members[callee].signature.result;
                    if let Some((slot, kind)) = action.assigned().zip(kind) {
                        let carrier = self.read(self.results[kind as usize]);
                        self.merged.push(Action::Set(slot), [carrier]);
                    }
                }
                (None, result) if action == Action::Return => {
                    if let Some(kind) = result {
                        self.merged.push(Action::Set(self.results[kind as usize]), operands);
                    }
                    self.merged.push(Action::Goto(RETURN), []);
                }
                (None, _) => self.merged.push(action, operands),
            }
        }
    }

    /// What is left of a member, which enters the function `merged` by the entry of this number.
    fn wrapper(&self, member: usize, entry: Option<usize>, merged: FunctionId) -> Function {
        let mut wrapper = Function { body: Vec::new(), ..self.members[member].clone() };
        let Some(entry) = entry else { return wrapper };
        let zero = |&kind| Expr::leaf(Op::Constant(0, None), kind);
        let mut arguments: Vec<Expr> = self.merged.signature.parameters.iter().map(zero).collect();
        arguments[0] = Expr::constant(entry as u32);
        for (own, &kind) in wrapper.signature.parameters.iter().enumerate() {
            arguments[self.slots[member][own]] = Expr::leaf(Op::Local(own), kind);
        }
        wrapper.push(Action::Call(merged, None), arguments);
        let address = stack_pointer_plus(RESULT_DEPTH.wrapping_neg());
        let result =
            wrapper.signature.result.map(|kind| Expr::load(kind, access(kind, 0), address));
        wrapper.push(Action::Return, Vec::from_iter(result));
        wrapper
    }

    fn finish(mut self) -> Function {
        self.merged.push(Action::Label(RETURN), []);
        let number = Expr::load(Type::I32, access(Type::I32, 0), stack_pointer());
        self.merged.body.push(switch(self.resumptions, number));
        // A call from outside pushes a number before the first check for room.
        self.merged.frame += STACK_ALIGNMENT;
        self.merged
    }
}

fn entry_label(member: usize) -> Label {
    RETURN + 1 + member
}

/// A different local of `pool` for each of `kinds`. The pool grows as needed.
fn share(function: &mut Function, pool: &mut Vec<Local>, kinds: &[Type]) -> Vec<Local> {
    let mut unused = pool.clone();
    let take = |&kind: &Type| match unused.iter().position(|&local| function.locals[local] == kind)
    {
        Some(index) => unused.remove(index),
        None => {
            pool.push(function.new_local(kind));
            pool[pool.len() - 1]
        }
    };
    kinds.iter().map(take).collect()
}

/// Jumps to the label whose index is `value`.
fn switch(labels: Vec<Label>, value: Expr) -> Step {
    let action = Action::Switch((0..labels.len() as u32 - 1).collect(), labels);
    Step { action, operands: vec![value] }
}

fn access(kind: Type, offset: u32) -> Access {
    Access { bytes: kind.bytes(), offset, symbol: None }
}

fn stack_pointer() -> Expr {
    Expr::leaf(Op::StackPointer, Type::I32)
}

fn stack_pointer_plus(bytes: u32) -> Expr {
    Expr::numeric(Numeric::ADD, [stack_pointer(), Expr::constant(bytes)])
}

/// Only a dispatcher's calls are taken for such: any other endless recursion must use up memory.
fn is_tail_call(function: &Function, index: usize) -> bool {
    function.linkage == Linkage::Dispatcher && function.body[index + 1].action == Action::Return
}

/// A member's step, in the locals and labels of the merged function.
fn relocated(step: &Step, slots: &[Local], first_label: Label) -> Step {
    let mut step = step.clone();
    step.rename(&|local| slots[local]);
    match &mut step.action {
        Action::Label(label) => *label += first_label,
        action => action.targets_mut().iter_mut().for_each(|label| *label += first_label),
    }
    step
}
