//! Changes to a module that make its C shorter and faster, and its recursion independent of C's stack.

mod aborts;
mod jumps;
pub mod liveness;
mod narrow;
mod reach;
mod recursion;

use super::Host;
use super::ir::{Linkage, Module};

pub fn run(module: &mut Module, host: &Host) {
    for function in &mut module.functions {
        if function.has_body() && host.from_library.contains(&function.name.as_str()) {
            function.linkage = Linkage::Builtin;
            function.body.clear();
        }
    }
    aborts::cut(&mut module.functions, host);
    for function in &mut module.functions {
        jumps::simplify(function);
        liveness::remove_dead_assignments(function);
    }
    reach::remove_unreached(module);
    narrow::run(module);
    recursion::flatten(&mut module.functions);
    module.functions.iter_mut().for_each(jumps::simplify);
}
