//! C output. What this machine has no tools for is skipped, with a line that says why.

macro_rules! skip_unless_c_can_be_made {
    () => {
        if !*$crate::compilers::CAN_MAKE_C {
            return;
        }
    };
}

mod choice;
mod compilers;
#[allow(dead_code)] // The command line's tests use the rest.
#[path = "../cli/fixture.rs"]
mod fixture;
mod instructions;
mod numeric;
mod programs;
#[allow(dead_code)] // The tests of the files to paste use the rest.
#[path = "../submit/project.rs"]
mod project;
mod stale;
mod tool;
#[allow(dead_code)] // The tool uses the rest.
#[path = "../../src/c/translate/mod.rs"]
mod translate;
mod wasm;
