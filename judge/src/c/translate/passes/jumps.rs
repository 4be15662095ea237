//! Removes the steps that are never reached, and the jumps and labels that do nothing.

use super::super::ir::{Action, Function};

pub fn simplify(function: &mut Function) {
    loop {
        let length = function.body.len();
        shorten_jumps(function);
        remove_unreachable(function);
        remove_jumps_to_next(function);
        if function.body.len() == length {
            return;
        }
    }
}

/// Points each jump past the labels and the jump that follow its target, and all that trap to one.
fn shorten_jumps(function: &mut Function) {
    let mut trap = None;
    let onward = |(mut label, position): (usize, usize)| {
        for step in &function.body[position..] {
            match step.action {
                Action::Label(next) => label = next,
                Action::Goto(next) => return next,
                Action::Trap => return *trap.get_or_insert(label),
                _ => break,
            }
        }
        label
    };
    let targets: Vec<_> = function.label_positions().into_iter().enumerate().map(onward).collect();
    for step in &mut function.body {
        step.action.targets_mut().iter_mut().for_each(|label| *label = targets[*label]);
    }
}

/// Also removes the labels that nothing jumps to.
fn remove_unreachable(function: &mut Function) {
    let positions = function.label_positions();
    let mut is_kept = vec![false; function.body.len()];
    let mut is_visited = is_kept.clone();
    let mut starts = vec![0];
    while let Some(start) = starts.pop() {
        for (index, step) in function.body.iter().enumerate().skip(start) {
            if std::mem::replace(&mut is_visited[index], true) {
                break;
            }
            is_kept[index] |= !matches!(step.action, Action::Label(_));
            for &label in step.action.targets() {
                is_kept[positions[label]] = true;
                starts.push(positions[label]);
            }
            if !step.action.falls_through() {
                break;
            }
        }
    }
    let mut is_kept = is_kept.into_iter();
    function.body.retain(|_| is_kept.next() == Some(true));
}

fn remove_jumps_to_next(function: &mut Function) {
    for step in std::mem::take(&mut function.body) {
        if let Action::Label(label) = step.action {
            match &mut function.body[..] {
                [.., jump]
                    if [Action::Goto(label), Action::GotoIf(label)].contains(&jump.action) =>
                {
                    function.body.pop();
                }
                // A branch over a jump is that jump, on the opposite condition.
                [.., branch, jump] if branch.action == Action::GotoIf(label) => {
                    if let Action::Goto(far) = jump.action {
                        branch.action = Action::GotoIf(far);
                        branch.operands = vec![branch.operands.remove(0).negated()];
                        function.body.pop();
                    }
                }
                _ => {}
            }
        }
        function.body.push(step);
    }
}
