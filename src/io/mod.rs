//! Fast typed input and output: see [`Io`].

mod input;
mod output;
mod printable;
mod readable;
#[cfg(test)]
mod tests;

pub use self::input::Io;
pub use self::output::Printer;
pub use self::printable::{Fixed, Printable};
pub use self::readable::Readable;
