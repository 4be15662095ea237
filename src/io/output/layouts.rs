//! Ways to print that only some problems need.

use super::{Io, Printable, PrintableOrIterator, Printer};
use std::fmt;

impl Printer {
    /// Makes `write!(out, ...)` work, with no `Result` to unwrap.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        fmt::write(&mut Formatted(self), text).unwrap();
    }
}

struct Formatted<'a>(&'a mut Printer);

impl fmt::Write for Formatted<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.put(text.as_bytes());
        Ok(())
    }
}

impl Io {
    /// Sends what is printed through an `Io` from now on to a new file at `path`. Panics if that
    /// cannot be made.
    ///
    /// ```no_run
    /// # use goishi::contest::*;
    /// let mut io = Io::from_file("milk.in").printing_to("milk.out");
    /// ```
    #[track_caller]
    pub fn printing_to(mut self, path: impl AsRef<std::path::Path>) -> Self {
        match std::fs::File::create(&path) {
            Ok(file) => self.emit(|out| out.redirect(file)),
            Err(error) => panic!("cannot create {}: {}", path.as_ref().display(), error),
        }
        self
    }

    /// Prints `value` and nothing after it.
    pub fn print<Kind>(&mut self, value: impl PrintableOrIterator<Kind>) {
        self.emit(|out| {
            value.print_all(out);
            out.put(b""); // Writes a full buffer out.
        });
    }

    /// Prints `items` on one line, with a space between them.
    pub fn println_iter(&mut self, items: impl IntoIterator<Item = impl Printable>) {
        self.println(items.into_iter());
    }

    /// Prints `items` with `separator` between them, and a line break.
    pub fn println_joined<T: Printable>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: &str,
    ) {
        self.emit(|out| {
            for (i, item) in items.into_iter().enumerate() {
                if i > 0 {
                    out.put(separator.as_bytes());
                }
                item.print_to(out);
            }
            out.put(b"\n");
        });
    }

    /// Prints each of `items` on a line of its own.
    pub fn println_each(&mut self, items: impl IntoIterator<Item = impl Printable>) {
        items.into_iter().for_each(|item| self.println(item));
    }

    /// Prints `bytes` as text, and a line break.
    pub fn println_bytes(&mut self, bytes: &[u8]) {
        self.emit(|out| {
            out.put(bytes);
            out.put(b"\n");
        });
    }

    /// Makes `write!(io, ...)` and `writeln!(io, ...)` work, with no `Result` to unwrap.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        self.emit(|out| out.write_fmt(text));
    }
}
