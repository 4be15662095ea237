//! The printer's core. Every bundle that prints carries this file, so the rest lives in modules of
//! its own. As in the reader, plain loops keep rustc's work short.

#![allow(clippy::needless_range_loop)]

mod layouts;
pub(crate) mod statement;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod wrappers;

pub use self::layouts::Fixed;
use super::Io;
use std::cell::RefCell;
use std::io::Write;

/// The buffer is written out once it holds more bytes than this.
const FULL: usize = 1 << 19;

/// The output buffer, as a [`Printable`] sees it. Each thread has one, in a thread-local, so that
/// `process::exit` drops it and thus flushes.
pub struct Printer {
    buffer: Vec<u8>,
    sink: Box<dyn Write>,
    /// The four digits of each number below 10,000.
    digits: [[u8; 4]; 10000],
}

thread_local!(static OUT: RefCell<Printer> = {
    let mut digits = [[0; 4]; 10000];
    for n in 0..10000 {
        let digit = |unit| b'0' + (n / unit % 10) as u8;
        digits[n] = [digit(1000), digit(100), digit(10), digit(1)];
    }
    RefCell::new(Printer { buffer: vec![], sink: Box::new(std::io::stdout()), digits })
});

impl Printer {
    /// Appends `bytes` as they are.
    #[inline]
    pub fn put(&mut self, bytes: &[u8]) {
        self.buffer.extend(bytes);
        if self.buffer.len() > FULL {
            self.drain();
        }
    }

    /// Spells `n` from the right, four digits at a time. It then appends 20 bytes and takes the
    /// spare ones back, since a copy of fixed length is the fastest.
    #[inline]
    fn decimal(&mut self, mut n: u64) {
        let mut text = [0; 40];
        let mut at = 16;
        while n > 9999 {
            text[at..at + 4].copy_from_slice(&self.digits[(n % 10000) as usize]);
            n /= 10000;
            at -= 4;
        }
        text[at..at + 4].copy_from_slice(&self.digits[n as usize]);
        at += (n < 10) as usize + (n < 100) as usize + (n < 1000) as usize;
        self.buffer.extend(&text[at..at + 20]);
        self.buffer.truncate(self.buffer.len() - at);
    }

    /// Writes the buffer out. A method call of `flush` would put [`Io::flush`] in every bundle.
    #[cold]
    fn drain(&mut self) {
        let result = self.sink.write_all(&self.buffer).and(Write::flush(&mut self.sink));
        self.buffer.clear();
        result.expect("cannot write");
    }
}

impl Drop for Printer {
    fn drop(&mut self) {
        self.drain();
    }
}

impl Io {
    /// Prints `value` and a line break. Spaces part the items of tuples and sequences.
    #[inline]
    pub fn println(&mut self, value: impl Printable) {
        self.emit(|out| {
            value.print_to(out);
            out.put(b"\n");
        });
    }

    /// Writes out what has been printed. Waiting for input and dropping the `Io` do so too.
    pub fn flush(&mut self) {
        (self.flusher)();
    }

    /// Unlike `with`, `try_with` is inlined.
    #[inline]
    fn emit(&mut self, action: impl FnOnce(&mut Printer)) {
        self.flusher = || OUT.try_with(|out| out.borrow_mut().drain()).unwrap_or(());
        OUT.try_with(|out| action(&mut out.borrow_mut())).unwrap();
    }
}

/// A type that [`Io::println`] can print: numbers, `bool`, `char`, strings, and tuples, arrays,
/// slices and vectors of these, with a space between their items.
///
/// ```
/// # use goishi::contest::*;
/// struct Point(i64, i64);
/// impl Printable for Point {
///     fn print_to(&self, out: &mut Printer) {
///         (self.0, self.1).print_to(out);
///     }
/// }
/// Io::new().println([Point(1, 2), Point(3, 4)]); // 1 2 3 4
/// ```
pub trait Printable {
    /// Appends the value to `out`.
    fn print_to(&self, out: &mut Printer);
}

/// Implements `Printable` for each of the types, by one body.
macro_rules! printable {
    ($($t:ty),+ => |$this:ident, $out:ident| $body:expr) => {$(
        impl Printable for $t {
            #[inline]
            fn print_to(&$this, $out: &mut Printer) { $body }
        }
    )+};
}
printable!(u8, u16, u32, u64, usize => |self, out| out.decimal(*self as _));
printable!(i8, i16, i32, i64, isize => |self, out| {
    if *self < 0 { out.put(b"-") }
    out.decimal(self.unsigned_abs() as _)
});
printable!(u128, i128, f32, f64, bool => |self, out| {
    Write::write_fmt(&mut out.buffer, format_args!("{}", self)).unwrap()
});
printable!(char => |self, out| self.encode_utf8(&mut [0; 4]).print_to(out));
printable!(str, String => |self, out| out.put(self.as_bytes()));

impl<T: Printable + ?Sized> Printable for &T {
    fn print_to(&self, out: &mut Printer) {
        T::print_to(self, out);
    }
}

/// `where N` names an array's length.
macro_rules! sequences {
    ($($t:ty $(where $n:ident)?),+) => {$(
        impl<T: Printable $(, const $n: usize)?> Printable for $t {
            fn print_to(&self, out: &mut Printer) {
                for (i, item) in self.iter().enumerate() {
                    if i > 0 { out.put(b" ") }
                    item.print_to(out);
                }
            }
        }
    )+};
}
sequences!([T], Vec<T>, [T; N] where N);

macro_rules! tuples {
    ($(($($t:ident $i:tt)+))+) => {$(
        impl<A: Printable, $($t: Printable),+> Printable for (A, $($t),+) {
            fn print_to(&self, out: &mut Printer) {
                self.0.print_to(out);
                $(out.put(b" "); self.$i.print_to(out);)+
            }
        }
    )+};
}
tuples!((B 1) (B 1 C 2) (B 1 C 2 D 3) (B 1 C 2 D 3 E 4) (B 1 C 2 D 3 E 4 F 5));
