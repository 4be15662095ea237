//! Whole files, read or written from their start, for problems that name theirs.

use std::io::{self, ErrorKind, Read, Write};

use crate::host;
use crate::path::Path;

/// An open file, by the host's number for it.
#[derive(Debug)]
pub struct File(i32);

impl File {
    pub fn open(path: impl AsRef<Path>) -> io::Result<File> {
        File::new(path.as_ref(), false).ok_or(ErrorKind::NotFound.into())
    }

    pub fn create(path: impl AsRef<Path>) -> io::Result<File> {
        File::new(path.as_ref(), true).ok_or(ErrorKind::PermissionDenied.into())
    }

    fn new(path: &Path, for_writing: bool) -> Option<File> {
        path.open(for_writing).map(File)
    }
}

impl Drop for File {
    fn drop(&mut self) {
        // SAFETY: the file is open, and is not used again.
        unsafe { host::close(self.0) }
    }
}

macro_rules! streams {
    ($($file:ty),*) => {$(
        impl Read for $file {
            fn read(&mut self, to: &mut [u8]) -> io::Result<usize> {
                // SAFETY: the file is open, and the host writes only these bytes.
                let length = unsafe { host::read_file(self.0, to.as_mut_ptr(), to.len()) };
                usize::try_from(length).map_err(|_| ErrorKind::Other.into())
            }
        }

        impl Write for $file {
            fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
                // SAFETY: the file is open, and the host only reads these bytes.
                let is_written = unsafe { host::write_file(self.0, bytes.as_ptr(), bytes.len()) };
                if is_written { Ok(bytes.len()) } else { Err(ErrorKind::Other.into()) }
            }

            fn flush(&mut self) -> io::Result<()> {
                Ok(())
            }
        }
    )*};
}
streams!(File, &File);

pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_to_string(path: impl AsRef<Path>) -> io::Result<String> {
    io::read_to_string(File::open(path)?)
}

pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
    File::create(path)?.write_all(contents.as_ref())
}
