//! C output. What needs Rust's WebAssembly target or a C compiler is ignored; `.ci/c-output` runs it.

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
