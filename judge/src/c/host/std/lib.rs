//! The `std` that a solution is compiled against on its way to C.
//!
//! On `wasm64-unknown-unknown` the real one computes, but its input is empty, its output is lost
//! and its clock panics. This crate passes on what computes, and builds the rest on the functions
//! of `host.c`. What C cannot do is left out, so that rustc names it, with its file and line.

pub mod fs;
mod heap;
mod host;
pub mod io;
mod local_key;
mod macros;
pub mod path;
pub mod process;
pub mod thread;
pub mod time;

pub use std::*;

/// The command line and the environment.
pub mod env {
    pub use std::env::VarError;
    use std::ffi::OsString;

    use crate::host;

    /// What [`args`] gives.
    pub type Args = std::vec::IntoIter<String>;

    /// The program's name and its arguments.
    pub fn args() -> Args {
        // SAFETY: the host writes no more than `room` bytes.
        let argument = |index| text(|to, room| unsafe { host::argument(index, to, room) });
        (0..).map_while(argument).collect::<Vec<_>>().into_iter()
    }

    /// The same, as the system's strings.
    pub fn args_os() -> impl ExactSizeIterator<Item = OsString> {
        args().map(OsString::from)
    }

    /// The value of an environment variable.
    pub fn var(name: impl AsRef<str>) -> Result<String, VarError> {
        let name = [name.as_ref(), "\0"].concat();
        // SAFETY: the name ends in a zero, and the host writes no more than `room` bytes.
        let value = text(|to, room| unsafe { host::variable(name.as_ptr(), to, room) });
        value.ok_or(VarError::NotPresent)
    }

    /// Asks `copy` for the length of a text, and then for the text.
    fn text(copy: impl Fn(*mut u8, usize) -> i32) -> Option<String> {
        let length = usize::try_from(copy([].as_mut_ptr(), 0)).ok()?;
        let mut bytes = vec![0; length];
        copy(bytes.as_mut_ptr(), length);
        String::from_utf8(bytes).ok()
    }
}

/// A panic ends the program, so nothing can catch it or hook into it.
pub mod panic {
    pub use std::panic::{
        AssertUnwindSafe, Location, RefUnwindSafe, UnwindSafe, panic_any, resume_unwind,
    };
}

/// All but what waits for another thread.
pub mod sync {
    pub use std::sync::{
        Arc, LazyLock, LockResult, Mutex, MutexGuard, Once, OnceLock, OnceState, PoisonError,
        RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError, TryLockResult, Weak, atomic,
    };
}

/// No sockets.
pub mod net {}
/// No file descriptors.
pub mod os {
    pub use std::os::raw;
}

/// Newer compilers take the macros from here, older ones from the crate's root.
pub mod prelude {
    macro_rules! preludes {
        ($($edition:ident)*) => {$(
            pub mod $edition {
                pub use std::prelude::$edition::*;

                pub use crate::{dbg, eprint, eprintln, print, println, thread_local};
            }
        )*};
    }
    preludes!(v1 rust_2015 rust_2018 rust_2021 rust_2024);
}
