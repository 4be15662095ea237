//! Why there is no bundle.

use std::fmt;
use std::path::PathBuf;

use super::text::Place;
use crate::base::cache::Inputs;

/// A refusal, shown as `file:line: cause`.
#[derive(Clone, Debug)]
pub struct Error {
    place: Option<Place>,
    pub(super) cause: String,
    /// The files read so far: a change to one of them may mend the fault.
    pub inputs: Vec<PathBuf>,
    /// The same as they were when read, and the variables.
    pub(crate) stamps: Box<Inputs>,
}

pub(super) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(super) fn new(cause: impl Into<String>) -> Error {
        Error { place: None, cause: cause.into(), inputs: Vec::new(), stamps: Box::default() }
    }

    pub(super) fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    pub(super) fn after_reading(self, inputs: Inputs) -> Error {
        Error { inputs: inputs.files().cloned().collect(), stamps: inputs.into(), ..self }
    }

    /// Gives the error a place, unless it has one.
    pub(super) fn at(self, place: Option<Place>) -> Error {
        Error { place: self.place.or(place), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { file, line, .. }) = &self.place {
            let here = std::env::current_dir().unwrap_or_default();
            write!(f, "{}:{line}: ", file.strip_prefix(here).unwrap_or(file).display())?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

impl From<Error> for crate::base::error::Error {
    fn from(error: Error) -> Self {
        Self(error.to_string())
    }
}
