//! Ways to print that only some problems need.

use super::{Io, Printable, Printer};

/// Prints a float with so many digits after the point: `io.println(Fixed(0.5, 3))` gives `0.500`.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Printable for Fixed {
    fn print_to(&self, out: &mut Printer) {
        write!(out, "{:.*}", self.1, self.0);
    }
}

impl Printer {
    /// Makes `write!(out, ...)` work, with no `Result` to unwrap.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        std::io::Write::write_fmt(&mut self.buffer, text).unwrap();
    }
}

impl Io {
    /// Sends all that this thread prints through an `Io` from now on to a new file at `path`.
    /// Panics if that cannot be made.
    ///
    /// ```no_run
    /// # use goishi::contest::*;
    /// let mut io = Io::from_file("milk.in").printing_to("milk.out");
    /// ```
    #[track_caller]
    pub fn printing_to(mut self, path: impl AsRef<std::path::Path>) -> Self {
        match std::fs::File::create(&path) {
            Ok(file) => self.emit(|out| {
                out.drain();
                out.sink = Box::new(file);
            }),
            Err(error) => panic!("cannot create {}: {}", path.as_ref().display(), error),
        }
        self
    }

    /// Prints `value` and nothing after it.
    pub fn print(&mut self, value: impl Printable) {
        self.emit(|out| {
            value.print_to(out);
            out.put(b""); // Flushes a full buffer.
        });
    }

    /// Prints `items` on one line, with a space between them.
    pub fn println_iter(&mut self, items: impl IntoIterator<Item = impl Printable>) {
        self.println_joined(items, " ");
    }

    /// Prints `items` with `separator` between them, and a line break.
    pub fn println_joined<T: Printable>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: &str,
    ) {
        for (i, item) in items.into_iter().enumerate() {
            if i > 0 {
                self.print(separator);
            }
            self.print(item);
        }
        self.println("");
    }

    /// Prints each of `items` on a line of its own.
    pub fn println_each(&mut self, items: impl IntoIterator<Item = impl Printable>) {
        items.into_iter().for_each(|item| self.println(item));
    }

    /// Prints `bytes` as text, and a line break.
    pub fn println_bytes(&mut self, bytes: &[u8]) {
        self.emit(|out| out.put(bytes));
        self.emit(|out| out.put(b"\n"));
    }

    /// Makes `write!(io, ...)` and `writeln!(io, ...)` work, with no `Result` to unwrap.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        self.emit(|out| {
            out.write_fmt(text);
            out.put(b""); // Flushes a full buffer.
        });
    }
}
