//! The names of files. The real `Path` would deny that any file exists.

use std::ffi::OsString;
use std::ops::Deref;

use crate::host;

#[derive(Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Path(str);

impl Path {
    pub fn new<Name: AsRef<str> + ?Sized>(name: &Name) -> &Path {
        // SAFETY: a `Path` is laid out as its `str`.
        unsafe { &*(name.as_ref() as *const str as *const Path) }
    }

    pub fn display(&self) -> &str {
        &self.0
    }

    /// C can only tell whether it opens.
    pub fn exists(&self) -> bool {
        // SAFETY: the file is open, and is not used again.
        self.open(false).map(|file| unsafe { host::close(file) }).is_some()
    }

    /// The host's number for the file, if it opens.
    pub(crate) fn open(&self, for_writing: bool) -> Option<i32> {
        let name = [&self.0, "\0"].concat();
        // SAFETY: the name ends in a zero.
        let number = unsafe { host::open(name.as_ptr(), for_writing) };
        (number >= 0).then_some(number)
    }

    /// C cannot tell, so a program that reaches this is refused. One that only holds it is not.
    pub fn is_dir(&self) -> bool {
        host::is_dir()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathBuf(String);

impl<Name: Into<OsString>> From<Name> for PathBuf {
    fn from(name: Name) -> PathBuf {
        PathBuf(name.into().to_string_lossy().into_owned())
    }
}

impl Deref for PathBuf {
    type Target = Path;
    fn deref(&self) -> &Path {
        Path::new(&self.0)
    }
}

impl AsRef<Path> for PathBuf {
    fn as_ref(&self) -> &Path {
        self
    }
}

impl AsRef<Path> for Path {
    fn as_ref(&self) -> &Path {
        self
    }
}

impl AsRef<Path> for str {
    fn as_ref(&self) -> &Path {
        Path::new(self)
    }
}

impl AsRef<Path> for String {
    fn as_ref(&self) -> &Path {
        Path::new(self)
    }
}
