//! Removes the functions and data that the exports do not lead to.
//!
//! A dispatcher leads only to the functions whose address is taken by what is reached. So a method
//! in a table is dropped too if nothing of its signature is ever called through a pointer.

use super::super::ir::{Access, Action, FunctionId, Linkage, Module, Op, Symbol, SymbolId};

struct Reach<'a> {
    module: &'a Module,
    is_called: Vec<bool>,
    is_pointed_to: Vec<bool>,
    is_used: Vec<bool>,
    /// Functions that are called, and not yet read.
    pending: Vec<FunctionId>,
}

pub fn remove_unreached(module: &mut Module) {
    let mut reach = Reach {
        module,
        is_called: vec![false; module.functions.len()],
        is_pointed_to: vec![false; module.functions.len()],
        is_used: vec![false; module.symbols.len()],
        pending: module.exports.iter().map(|&(_, function)| function).collect(),
    };
    while !reach.pending.is_empty() {
        while let Some(function) = reach.pending.pop() {
            reach.read(function);
        }
        reach.follow_dispatchers();
    }
    let Reach { is_called, is_pointed_to, is_used, .. } = reach;

    for (function, is_called) in module.functions.iter_mut().zip(is_called) {
        if !is_called {
            function.body.clear();
            function.frame = 0;
        }
        for step in function.body.iter_mut().filter(|_| function.linkage == Linkage::Dispatcher) {
            if matches!(step.action, Action::Call(callee, _) if !is_pointed_to[callee]) {
                step.action = Action::Trap;
                step.operands.clear();
            }
        }
    }
    let mut image = vec![0; module.image.len()];
    for (symbol, _) in module.symbols.iter().zip(is_used).filter(|&(_, is_used)| is_used) {
        if let Symbol::Data(range, _) = symbol {
            let range = range.start.min(image.len())..range.end.min(image.len());
            image[range.clone()].copy_from_slice(&module.image[range]);
        }
    }
    image.truncate(image.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
    module.image = image;
}

impl Reach<'_> {
    fn read(&mut self, id: FunctionId) {
        let function = &self.module.functions[id];
        if std::mem::replace(&mut self.is_called[id], true)
            || function.linkage == Linkage::Dispatcher
        {
            return;
        }
        self.pending.extend(function.callees());
        let mut symbols = Vec::new();
        for step in &function.body {
            if let Action::Store(access) = step.action {
                symbols.extend(access.symbol);
            }
            step.visit(&mut |op| {
                if let Op::Constant(_, symbol) | Op::Load(Access { symbol, .. }) = *op {
                    symbols.extend(symbol);
                }
            });
        }
        self.use_symbols(symbols);
    }

    fn use_symbols(&mut self, mut symbols: Vec<SymbolId>) {
        while let Some(id) = symbols.pop() {
            if !std::mem::replace(&mut self.is_used[id], true) {
                match &self.module.symbols[id] {
                    Symbol::Function(function) => self.is_pointed_to[*function] = true,
                    Symbol::Data(_, held) => symbols.extend(held),
                    Symbol::Other => {}
                }
            }
        }
    }

    fn follow_dispatchers(&mut self) {
        for (function, &is_called) in self.module.functions.iter().zip(&self.is_called) {
            if is_called && function.linkage == Linkage::Dispatcher {
                let is_new = |&id: &FunctionId| self.is_pointed_to[id] && !self.is_called[id];
                self.pending.extend(function.callees().filter(is_new));
            }
        }
    }
}
