//! Gives each value a local of its own, and afterwards has them share again.
//!
//! LLVM reuses one local for unrelated values, say an address and then a hash. A web is a set of
//! assignments that reach a common use: it starts at an assignment, and webs that arrive at one label
//! in the same live local are one.

use std::collections::BTreeMap;

use super::super::super::ir::{Action, Function, Local};
use super::super::liveness;

/// Makes a local of each web, and gives the local that each came from. The parameters stay.
pub fn split(function: &mut Function) -> Vec<Local> {
    let live = liveness::before_each(function);
    let positions = function.label_positions();
    let mut webs = Webs::default();
    let mut current: Vec<Local> = (0..function.locals.len()).map(|own| webs.add(own)).collect();
    let mut at_labels = BTreeMap::new();
    let mut is_reached_from_above = true;
    for step in &mut function.body {
        step.rename_read(&|local| current[local]);
        if let Action::Set(local) | Action::Call(_, Some(local)) = &mut step.action {
            current[*local] = webs.add(*local);
            *local = current[*local];
        }
        let placed = if let Action::Label(label) = step.action { Some(label) } else { None };
        for &label in step.action.targets().iter().chain(&placed) {
            for own in (0..current.len()).filter(|&own| live[positions[label]].contains(own)) {
                let web = *at_labels.entry((label, own)).or_insert_with(|| webs.add(own));
                if is_reached_from_above {
                    webs.join(web, current[own]);
                }
                if placed.is_some() {
                    current[own] = web;
                }
            }
        }
        is_reached_from_above = step.action.falls_through();
    }
    let roots: Vec<Local> = (0..webs.origins.len()).map(|web| webs.root(web)).collect();
    function.body.iter_mut().for_each(|step| step.rename(&|web| roots[web]));
    function.locals = webs.origins.iter().map(|&own| function.locals[own]).collect();
    webs.origins
}

/// Makes one local of those that have the same origin and the same type.
pub fn merge(function: &mut Function, origins: &[Local]) {
    let mut shared = BTreeMap::new();
    let mut locals = Vec::new();
    let mut names = Vec::new();
    for (&origin, &kind) in origins.iter().zip(&function.locals) {
        names.push(*shared.entry((origin, kind)).or_insert_with(|| {
            locals.push(kind);
            locals.len() - 1
        }));
    }
    function.body.iter_mut().for_each(|step| step.rename(&|web| names[web]));
    function.locals = locals;
}

/// Disjoint sets, each led by its earliest member.
#[derive(Default)]
struct Webs {
    parents: Vec<Local>,
    origins: Vec<Local>,
}

impl Webs {
    fn add(&mut self, origin: Local) -> Local {
        self.parents.push(self.origins.len());
        self.origins.push(origin);
        self.origins.len() - 1
    }

    fn root(&mut self, mut web: Local) -> Local {
        while self.parents[web] != web {
            self.parents[web] = self.parents[self.parents[web]];
            web = self.parents[web];
        }
        web
    }

    fn join(&mut self, first: Local, second: Local) {
        let roots = [self.root(first), self.root(second)];
        self.parents[roots[0].max(roots[1])] = roots[0].min(roots[1]);
    }
}
