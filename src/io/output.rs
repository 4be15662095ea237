//! What can be printed. Every bundle that prints carries this file, so the rest lives in modules of
//! its own.

mod layouts;
pub(crate) mod statement;
#[cfg(test)]
pub(crate) mod tests;
mod wrappers;

pub use self::wrappers::{Fixed, OrElse, YESNO, YesNo};
use super::{Io, Printer};
use std::collections::{BTreeSet, HashSet, VecDeque};

impl Io {
    /// Prints `value` and a line break. Spaces part the items of tuples, sequences and iterators.
    #[inline]
    pub fn println<Kind>(&mut self, value: impl PrintableOrIterator<Kind>) {
        self.emit(|out| {
            value.print_all(out);
            out.put(b"\n");
        });
    }

    /// Writes out what has been printed. Waiting for input and dropping the `Io` do so too.
    pub fn flush(&mut self) {
        Printer::write_out();
    }

    #[inline]
    fn emit(&mut self, action: impl FnOnce(&mut Printer)) {
        self.flusher = Printer::write_out;
        Printer::with(action);
    }
}

/// Anything [`Printable`], or an iterator of that. `Kind` only keeps the two impls apart.
pub trait PrintableOrIterator<Kind> {
    /// Appends the value, or the items, to `out`.
    fn print_all(self, out: &mut Printer);
}

impl<T: Printable> PrintableOrIterator<()> for T {
    fn print_all(self, out: &mut Printer) {
        self.print_to(out);
    }
}

impl<T: Printable, I: Iterator<Item = T>> PrintableOrIterator<[T; 0]> for I {
    fn print_all(self, out: &mut Printer) {
        for (i, item) in self.enumerate() {
            if i > 0 {
                out.put(b" ");
            }
            item.print_to(out);
        }
    }
}

/// A type that [`Io::println`] can print: numbers, `bool`, `char` and strings; tuples, arrays,
/// slices, vectors, deques and sets of these, with a space between their items; and an `Option`,
/// where `None` prints as -1.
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
printable!(u128, i128 => |self, out| self.to_string().print_to(out));
// Adding zero turns -0 into 0.
printable!(f32, f64 => |self, out| write!(out, "{}", self + 0.0));
printable!(bool => |self, out| out.put(if *self { b"true" } else { b"false" }));
printable!(char => |self, out| self.encode_utf8(&mut [0; 4]).print_to(out));
printable!(str, String => |self, out| out.put(self.as_bytes()));

impl<T: Printable + ?Sized> Printable for &T {
    fn print_to(&self, out: &mut Printer) {
        T::print_to(self, out);
    }
}

impl<T: Printable> Printable for Option<T> {
    fn print_to(&self, out: &mut Printer) {
        match self {
            Some(value) => value.print_to(out),
            None => out.put(b"-1"),
        }
    }
}

/// The braces hold a type's other generic parameter.
macro_rules! sequences {
    ($($t:ty $({$($other:tt)+})?),+) => {$(
        impl<T: Printable $(, $($other)+)?> Printable for $t {
            fn print_to(&self, out: &mut Printer) { self.iter().print_all(out) }
        }
    )+};
}
sequences!([T], Vec<T>, [T; N] {const N: usize}, VecDeque<T>, BTreeSet<T>, HashSet<T, S> {S});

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
