//! Fast typed input and output: see [`Io`].

mod bytes;
mod input;
mod output;
#[cfg(submission)]
#[doc(hidden)]
pub mod stdout_buffer;
#[cfg(not(submission))]
mod trace;
#[cfg(not(submission))]
mod write_through;

pub use self::bytes::{ByteStr, Bytes};
pub use self::input::{Io, Readable, Usize1};
#[cfg(test)]
pub(crate) use self::output::tests::printed;
pub use self::output::{Fixed, OrElse, Printable, PrintableOrIterator, YESNO, YesNo};
#[cfg(submission)]
pub use self::stdout_buffer::Printer;
#[cfg(not(submission))]
pub use self::write_through::Printer;
pub use crate::{input, output};

/// What `input!` and `output!` expand to.
#[doc(hidden)]
pub mod macro_support {
    pub use super::input::statement::vec_for;
    pub use super::output::statement::{ByReference, ByValue, FirstValue, is_format_string};
}
