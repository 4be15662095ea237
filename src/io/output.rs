use super::{Io, Printable};
use std::cell::RefCell;
use std::io::Write;

/// The output buffer, as a [`Printable`] sees it.
pub struct Printer {
    buffer: Vec<u8>,
    digits: Vec<u32>,
}

// A thread-local is dropped even by `process::exit`, where the platform allows.
thread_local!(static PRINTER: RefCell<Printer> = RefCell::new(Printer::new()));

impl Printer {
    fn new() -> Self {
        let digits = |n| u32::from_le_bytes([1000, 100, 10, 1].map(|unit| (n / unit % 10) as u8));
        Printer { buffer: Vec::new(), digits: (0..10000u32).map(digits).collect() }
    }

    /// Appends `bytes` as they are.
    #[inline]
    pub fn put(&mut self, bytes: &[u8]) {
        if self.buffer.len() >= 1 << 16 {
            self.flush();
        }
        self.buffer.extend_from_slice(bytes);
    }

    /// Makes `write!(out, ...)` work, with no `Result` to unwrap.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        self.put(b"");
        self.buffer.write_fmt(text).unwrap();
    }

    pub(super) fn decimal(&mut self, n: u64) {
        let (high, low) = (n / 100000000, (n % 100000000) as usize);
        let word = self.digits[low / 10000] as u64 | (self.digits[low % 10000] as u64) << 32;
        let mut zeros = 0;
        if high > 0 {
            self.decimal(high);
        } else {
            zeros = (word | 1 << 56).trailing_zeros() as usize / 8;
        }
        self.put(&(word >> (8 * zeros) | 0x3030303030303030).to_le_bytes());
        self.buffer.truncate(self.buffer.len() - zeros);
    }

    #[cold]
    fn flush(&mut self) {
        let mut out = std::io::stdout();
        let result = out.write_all(&self.buffer).and_then(|_| out.flush());
        self.buffer.clear();
        result.expect("cannot write the output");
    }
}

impl Drop for Printer {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Io {
    /// Prints `value` and nothing after it.
    pub fn print(&mut self, value: impl Printable) {
        PRINTER.with(|out| value.print_to(&mut out.borrow_mut()));
    }

    /// Prints `value` and a line break. Spaces part the items of tuples and sequences.
    pub fn println(&mut self, value: impl Printable) {
        PRINTER.with(|out| {
            let out = &mut out.borrow_mut();
            value.print_to(out);
            out.put(b"\n");
        });
    }

    /// Prints `items` on one line, with a space between them.
    pub fn println_iter(&mut self, items: impl IntoIterator<Item = impl Printable>) {
        self.println_joined(items, " ");
    }

    /// Prints `items` with `separator` between them, and a line break.
    pub fn println_joined(
        &mut self,
        items: impl IntoIterator<Item = impl Printable>,
        separator: &str,
    ) {
        for (i, item) in items.into_iter().enumerate() {
            if i > 0 {
                self.print(separator);
            }
            self.print(item);
        }
        self.print("\n");
    }

    /// Prints each of `items` on a line of its own.
    pub fn println_each(&mut self, items: impl IntoIterator<Item = impl Printable>) {
        items.into_iter().for_each(|item| self.println(item));
    }

    /// Prints `bytes` as text, and a line break.
    pub fn println_bytes(&mut self, bytes: &[u8]) {
        PRINTER.with(|out| out.borrow_mut().put(bytes));
        self.print("\n");
    }

    /// Makes `write!(io, ...)` and `writeln!(io, ...)` work, with no `Result` to unwrap.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        PRINTER.with(|out| out.borrow_mut().write_fmt(text));
    }

    /// Writes out what has been printed. Waiting for input and dropping the `Io` do so too.
    pub fn flush(&mut self) {
        let _ = PRINTER.try_with(|out| out.borrow_mut().flush());
    }
}

impl Drop for Io {
    fn drop(&mut self) {
        self.flush();
    }
}
