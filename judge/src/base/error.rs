//! The failure of the tool itself, as opposed to a verdict on a solution.

use std::fmt;
use std::path::Path;

/// Why the tool could not do its job, in words for the user.
#[derive(Clone, Debug)]
pub struct Error(pub(crate) String);

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] with a formatted message.
macro_rules! fail {
    ($($message:tt)*) => { return Err($crate::base::error::Error(format!($($message)*))) };
}
pub(crate) use fail;

/// Puts the place of a failure before its cause.
pub(crate) trait Context<T>: Sized {
    fn context(self, place: impl fmt::Display) -> Result<T>;

    fn at(self, path: &Path) -> Result<T> {
        self.context(Shown(path))
    }
}

impl<T, E: fmt::Display> Context<T> for Result<T, E> {
    fn context(self, place: impl fmt::Display) -> Result<T> {
        self.map_err(|cause| Error(format!("{place}: {cause}")))
    }
}

/// Displays a path from the working folder if it lies below it.
pub(crate) struct Shown<'a>(pub &'a Path);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let below = std::env::current_dir().ok().and_then(|here| self.0.strip_prefix(here).ok());
        below.filter(|path| *path != Path::new("")).unwrap_or(self.0).display().fmt(f)
    }
}
