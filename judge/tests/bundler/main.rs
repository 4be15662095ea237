//! The bundler, tested on small Cargo projects that are written to scratch folders.

mod build_script;
mod cases;
mod changes;
mod generate;
mod inputs;
mod random;
mod workspace;
