//! Which locals hold a value that may yet be used.

use super::super::ir::{Action, Function, Local, Op};

/// A set of locals.
#[derive(Clone, PartialEq)]
pub struct LocalSet(Vec<u64>);

impl LocalSet {
    pub fn contains(&self, local: Local) -> bool {
        self.0[local / 64] >> (local % 64) & 1 == 1
    }

    fn insert(&mut self, local: Local) {
        self.0[local / 64] |= 1 << (local % 64);
    }

    fn remove(&mut self, local: Local) {
        self.0[local / 64] &= !(1 << (local % 64));
    }

    fn add_all(&mut self, other: &LocalSet) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }
}

/// The live locals before each step. An assignment to a dead one uses nothing.
pub fn before_each(function: &Function) -> Vec<LocalSet> {
    let successors = function.successors();
    let none = LocalSet(vec![0; function.locals.len().div_ceil(64)]);
    let mut before = vec![none.clone(); function.body.len()];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (index, step) in function.body.iter().enumerate().rev() {
            let mut live = none.clone();
            successors[index].iter().for_each(|&next| live.add_all(&before[next]));
            let is_dead = matches!(step.action, Action::Set(local) if !live.contains(local));
            if let Some(local) = step.action.assigned() {
                live.remove(local);
            }
            step.visit(&mut |op| match *op {
                Op::Local(local) if !is_dead => live.insert(local),
                _ => {}
            });
            has_changed |= live != before[index];
            before[index] = live;
        }
    }
    before
}

pub fn remove_dead_assignments(function: &mut Function) {
    let mut after_each = before_each(function).into_iter().skip(1);
    function.body.retain_mut(|step| {
        let Some(after) = after_each.next() else { return true };
        if let Action::Call(_, result) = &mut step.action {
            result.take_if(|local| !after.contains(*local));
        }
        step.action.assigned().is_none_or(|local| after.contains(local))
    });
}
