//! Fast typed input and output: see [`Io`].

mod bytes;
mod input;
mod output;

pub use self::input::{Io, Readable};
#[cfg(test)]
pub(crate) use self::output::tests::printed;
pub use self::output::{Fixed, Printable, Printer};

/// What only [`contest`](crate::contest) exports.
pub(crate) mod for_contest {
    pub use super::bytes::{ByteStr, Bytes};
    pub use super::input::Usize1;
    pub use super::input::statement::vec_for;
    pub use super::output::statement::{CollectedOutput, Output};
    pub use super::output::wrappers::{OrElse, YESNO, YesNo};
}
