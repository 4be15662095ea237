//! Fast typed input and output: see [`Io`].

mod input;
mod output;

pub use self::input::{Io, Readable};
pub use self::output::{Fixed, Printable, Printer};
