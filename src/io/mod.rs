//! Fast typed input and output: see [`Io`].

pub(crate) mod input;
pub(crate) mod output;

pub use self::input::{Io, Readable};
pub use self::output::{Fixed, Printable, Printer};
