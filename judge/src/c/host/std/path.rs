//! The names of files. The real `Path` would deny that any file exists.

use crate::fs::File;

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
        File::open(self).is_ok()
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
