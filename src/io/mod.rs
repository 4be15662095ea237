//! Fast typed input and output: see [`Io`].

mod input;
mod output;
#[cfg(test)]
mod tests;

pub use self::input::{Io, Readable};
pub use self::output::{Fixed, Printable, Printer};
