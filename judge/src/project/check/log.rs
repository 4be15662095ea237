//! What the steps of a test have to tell, from any thread.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::Standing;
use crate::base::error::Result;
use crate::judging::{BuildError, Case, Ruling};
use crate::project::facts::Facts;

/// Something that happened on the way, for the caller to show.
pub enum Event<'a> {
    /// Work on a problem begins.
    Begun(&'a str, &'a Facts),
    /// What the tool is doing at the moment.
    Progress(String),
    Warning(String),
    /// The result depends on these files and folders, which need not exist.
    DependsOn(Vec<PathBuf>),
    /// The solution cannot be bundled or compiled, for these reasons.
    Rejected(&'a str),
    Judged {
        case: &'a Case,
        ruling: &'a Ruling,
        /// The length of the longest name among the cases.
        width: usize,
    },
    /// The same for a problem with scores.
    Scored {
        case: &'a Case,
        ruling: &'a Ruling,
        standing: Standing,
        width: usize,
    },
    /// The evidence for the verdict on an earlier case.
    Recalled(&'a Case, &'a Ruling),
    /// The evidence for the last verdict.
    Explained(&'a Ruling),
    /// The checked build is slower than it could be, until the library is prepared.
    LibraryUnprepared,
}

type Observer<'a> = Box<dyn FnMut(Event) + Send + 'a>;

/// Hands each event to whoever follows the work.
pub struct Log<'a>(Mutex<Observer<'a>>);

impl<'a> Log<'a> {
    pub fn new(observer: impl FnMut(Event) + Send + 'a) -> Self {
        Log(Mutex::new(Box::new(observer)))
    }

    pub fn tell(&self, event: Event) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)(event);
    }

    pub fn progress(&self, text: String) {
        self.tell(Event::Progress(text));
    }

    pub fn warn(&self, warning: String) {
        self.tell(Event::Warning(warning));
    }

    pub fn depends_on(&self, paths: impl IntoIterator<Item = PathBuf>) {
        self.tell(Event::DependsOn(paths.into_iter().collect()));
    }

    /// What was built; or `None`, once it has been told why the source is rejected.
    pub fn unless_rejected<T>(&self, built: Result<T, BuildError>) -> Result<Option<T>> {
        match built {
            Ok(built) => Ok(Some(built)),
            Err(BuildError::Tool(error)) => Err(error),
            Err(BuildError::Rejected(messages)) => {
                self.tell(Event::Rejected(&messages));
                Ok(None)
            }
        }
    }
}
