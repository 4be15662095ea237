//! Cuts short every path that can only end in a trap.
//!
//! A judge never shows a panic's message, so neither the code that makes it nor the texts and
//! formatters that it names need be sent. A path is kept as far as its last call that could be seen
//! from outside, and a loop is kept, since it might not end.

use super::super::Host;
use super::super::ir::{Action, Function, Linkage};

pub fn cut(functions: &mut [Function], host: &Host) {
    let aborts = |function: &Function| function.is_named(host.aborting) && !returns(function);
    let mut aborting: Vec<bool> = functions.iter().map(aborts).collect();
    let skippable = skippable(functions, &aborting, host);
    let mut is_stale = vec![true; functions.len()];
    while let Some(index) = is_stale.iter().position(|&is_stale| is_stale) {
        is_stale[index] = false;
        let function = &mut functions[index];
        if !function.has_body() || aborting[index] {
            continue;
        }
        let doomed = doomed(function, &aborting, &skippable);
        cut_doomed(function, &doomed);
        if doomed[0] {
            aborting[index] = true;
            for (is_stale, caller) in is_stale.iter_mut().zip(&*functions) {
                *is_stale |= caller.callees().any(|callee| callee == index);
            }
        }
    }
}

fn returns(function: &Function) -> bool {
    !function.has_body() || function.body.iter().any(|step| step.action == Action::Return)
}

/// Which functions can return, and call nothing of the host's that matters.
fn skippable(functions: &[Function], aborting: &[bool], host: &Host) -> Vec<bool> {
    let exempt: Vec<bool> = functions.iter().map(|f| f.is_named(host.skippable)).collect();
    let callees: Vec<Vec<_>> = functions.iter().map(|f| f.callees().collect()).collect();
    let mut seen = vec![false; functions.len()];
    loop {
        let is_newly_seen = |&index: &usize| {
            !(seen[index] || exempt[index] || aborting[index])
                && (functions[index].linkage == Linkage::Import
                    || callees[index].iter().any(|&callee| seen[callee]))
        };
        let found: Vec<usize> = (0..functions.len()).filter(is_newly_seen).collect();
        if found.is_empty() {
            break;
        }
        found.into_iter().for_each(|index| seen[index] = true);
    }
    functions.iter().zip(seen).map(|(function, seen)| !seen && returns(function)).collect()
}

/// For each step, whether all paths from it trap, with nothing to be seen on the way.
fn doomed(function: &Function, aborting: &[bool], skippable: &[bool]) -> Vec<bool> {
    let successors = function.successors();
    let mut doomed = vec![false; function.body.len()];
    // Only loops jump backwards, so one sweep is enough.
    for (index, step) in function.body.iter().enumerate().rev() {
        doomed[index] = match step.action {
            Action::Call(callee, _) if aborting[callee] => true,
            Action::Call(callee, _) if !skippable[callee] => false,
            Action::Return => false,
            _ => successors[index].iter().all(|&next| doomed[next]),
        };
    }
    doomed
}

/// Makes a trap of each doomed step, and of each branch to one.
fn cut_doomed(function: &mut Function, doomed: &[bool]) {
    let positions = function.label_positions();
    for (index, mut step) in std::mem::take(&mut function.body).into_iter().enumerate() {
        match step.action {
            Action::Label(_) => function.body.push(step),
            _ if doomed[index] => function.push(Action::Trap, []),
            Action::GotoIf(label) if doomed[positions[label]] => {
                function.push(Action::TrapIf, step.operands);
            }
            Action::GotoIf(label) if doomed[index + 1] => {
                function.push(Action::TrapIf, [step.operands.remove(0).negated()]);
                function.push(Action::Goto(label), []);
            }
            _ => function.body.push(step),
        }
    }
}
