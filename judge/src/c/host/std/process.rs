//! The program's start and end.
//!
//! C calls `main` directly. The real `std`'s start would bring its code along, and would call `main`
//! through a pointer, which makes all of the program look recursive.

use std::fmt::Debug;
pub use std::process::abort;

use crate::{host, local_key};

/// Ends the program. Thread-locals are dropped, as on Linux: output buffers rely on it.
pub fn exit(status: i32) -> ! {
    local_key::drop_this_threads();
    host::exit(status)
}

/// An exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExitCode(u8);

impl ExitCode {
    pub const SUCCESS: ExitCode = ExitCode(0);
    pub const FAILURE: ExitCode = ExitCode(1);
}

impl From<u8> for ExitCode {
    fn from(status: u8) -> ExitCode {
        ExitCode(status)
    }
}

/// What `main` may return.
pub trait Termination {
    fn report(self) -> ExitCode;
}

impl Termination for () {
    fn report(self) -> ExitCode {
        ExitCode::SUCCESS
    }
}

impl Termination for ExitCode {
    fn report(self) -> ExitCode {
        self
    }
}

impl<T: Termination, E: Debug> Termination for Result<T, E> {
    fn report(self) -> ExitCode {
        self.map_or(ExitCode::FAILURE, T::report)
    }
}

impl Termination for std::convert::Infallible {
    fn report(self) -> ExitCode {
        match self {}
    }
}

/// The only way for stable Rust to name the type `!`.
pub trait Returning {
    type Output;
}

impl<T> Returning for fn() -> T {
    type Output = T;
}

impl Termination for <fn() -> ! as Returning>::Output {
    fn report(self) -> ExitCode {
        self
    }
}

/// Runs `main`, and ends the program.
#[inline]
pub fn run<T: Termination>(main: impl FnOnce() -> T) -> ! {
    exit(main().report().0.into())
}

/// Stands after the solution, and gives C a function to call.
#[macro_export]
macro_rules! export_main {
    ($main:path) => {
        const _: () = {
            #[unsafe(no_mangle)]
            extern "C" fn solution() {
                $crate::process::run($main)
            }
        };
    };
}
