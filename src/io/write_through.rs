//! The printer outside a bundle. There nothing can stand in for `println!` or `process::exit`, so
//! it keeps nothing back: all goes at once to std's stdout, which writes a line at a time.

use std::cell::RefCell;
use std::io::{Write, stdout};

thread_local!(static FILE: RefCell<Option<Box<dyn Write>>> = RefCell::new(None));

/// The output, as a [`Printable`](super::Printable) sees it.
pub struct Printer(());

impl Printer {
    /// Runs `action`, while no other thread prints.
    pub(super) fn with(action: impl FnOnce(&mut Printer)) {
        let stdout = stdout();
        let _turn = stdout.lock();
        action(&mut Printer(()));
        in_file(|file| file.flush().expect("cannot write"));
    }

    /// Appends `bytes` as they are.
    pub fn put(&mut self, bytes: &[u8]) {
        let written = in_file(|file| file.write_all(bytes));
        written.unwrap_or_else(|| stdout().write_all(bytes)).expect("cannot write");
    }

    pub(super) fn decimal(&mut self, n: u64) {
        write!(self, "{}", n);
    }

    /// Writes out the line that has been begun.
    pub(super) fn write_out() {
        stdout().flush().expect("cannot write");
    }

    /// Sends all that this thread prints from now on to `file`.
    pub(super) fn redirect(&mut self, file: impl Write + 'static) {
        FILE.with(|old| old.replace(Some(Box::new(std::io::BufWriter::new(file)))));
    }
}

/// Runs `action` on the file that this thread prints to, if there is one.
fn in_file<T>(action: impl FnOnce(&mut Box<dyn Write>) -> T) -> Option<T> {
    FILE.try_with(|file| file.borrow_mut().as_mut().map(action)).ok()?
}
