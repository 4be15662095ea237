//! The printer's core. Every bundle that prints carries this file, so the rest lives in a module of its own.

mod layouts;
#[cfg(test)]
mod tests;

pub use self::layouts::Fixed;
use super::Io;
use std::cell::RefCell;
use std::io::Write;

/// The output buffer, as a [`Printable`] sees it.
pub struct Printer {
    buffer: Vec<u8>,
    digits: Vec<[u8; 4]>,
}

// A thread-local, so that `process::exit` drops it and thus flushes.
thread_local!(static OUT: RefCell<Printer> = RefCell::new(Printer {
    buffer: vec![],
    digits: (0..10000).map(|n| [1000, 100, 10, 1].map(|d| (n / d % 10 + 48) as u8)).collect(),
}));

impl Printer {
    /// Appends `bytes` as they are.
    #[inline]
    pub fn put(&mut self, bytes: &[u8]) {
        self.buffer.extend(bytes);
        if self.buffer.len() > 1 << 19 {
            self.flush();
        }
    }

    /// Makes `write!(out, ...)` work, with no `Result` to unwrap.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        self.buffer.write_fmt(text).unwrap();
    }

    #[inline]
    fn decimal(&mut self, mut n: u64) {
        let (mut text, mut at) = ([0; 40], 16);
        while n > 9999 {
            text[at..at + 4].copy_from_slice(&self.digits[(n % 10000) as usize]);
            n /= 10000;
            at -= 4;
        }
        text[at..at + 4].copy_from_slice(&self.digits[n as usize]);
        at += (n < 10) as usize + (n < 100) as usize + (n < 1000) as usize;
        // A copy of fixed length is the fastest.
        self.buffer.extend(&text[at..at + 20]);
        self.buffer.truncate(self.buffer.len() - at);
    }

    #[cold]
    fn flush(&mut self) {
        let mut out = std::io::stdout();
        let result = out.write_all(&self.buffer).and(out.flush());
        self.buffer.clear();
        result.expect("cannot write");
    }
}

impl Drop for Printer {
    fn drop(&mut self) {
        self.flush();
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
        self.flusher = || OUT.try_with(|out| out.borrow_mut().flush()).unwrap_or(());
        OUT.try_with(|out| action(&mut out.borrow_mut())).unwrap();
    }
}

/// A type that [`Io::println`] can print: numbers, `bool`, `char`, strings, and tuples, arrays,
/// slices and vectors of these, with a space between their items.
///
/// ```
/// # use goishi::prelude::*;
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

macro_rules! printable {
    ($(($($t:ident $i:tt)+))+) => {$(
        impl<A: Printable, $($t: Printable),+> Printable for (A, $($t),+) {
            fn print_to(&self, out: &mut Printer) {
                self.0.print_to(out);
                $(out.put(b" "); self.$i.print_to(out);)+
            }
        }
    )+};
    ($($({$($g:tt)+})? for $t:ty),+ => |$x:pat, $out:ident| $body:expr) => {$(
        impl<$($($g)+)?> Printable for $t {
            #[inline]
            fn print_to(&self, $out: &mut Printer) { let $x = self; $body }
        }
    )+};
}
printable!(for u8, for u16, for u32, for u64, for usize => |&n, out| out.decimal(n as _));
printable!(for i8, for i16, for i32, for i64, for isize => |&n, out| {
    if n < 0 { out.put(b"-") }
    out.decimal(n.unsigned_abs() as _)
});
printable!(for u128, for i128, for f32, for f64, for bool => |x, out| write!(out, "{}", x));
printable!(for char => |c, out| out.put(c.encode_utf8(&mut [0; 4]).as_bytes()));
printable!(for str, for String => |text, out| out.put(text.as_bytes()));
printable!({T: Printable + ?Sized} for &T => |&x, out| x.print_to(out));
printable!({T: Printable} for Vec<T> => |x, out| x[..].print_to(out));
printable!({T: Printable, const N: usize} for [T; N] => |x, out| x[..].print_to(out));
printable!({T: Printable} for [T] => |items, out| for (i, item) in items.iter().enumerate() {
    if i > 0 { out.put(b" ") }
    item.print_to(out);
});
printable!((B 1) (B 1 C 2) (B 1 C 2 D 3) (B 1 C 2 D 3 E 4) (B 1 C 2 D 3 E 4 F 5));
