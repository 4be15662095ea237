use super::Printer;

/// A type that [`Io::println`](super::Io::println) can print: numbers, `bool`, `char`, strings,
/// and tuples, arrays, slices and vectors of these, with a space between their items.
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

/// Prints a float with so many digits after the point: `io.println(Fixed(0.5, 3))` gives `0.500`.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Printable for Fixed {
    fn print_to(&self, out: &mut Printer) {
        out.write_fmt(format_args!("{:.*}", self.1, self.0));
    }
}

macro_rules! printable {
    ($($([$($g:tt)*])? for $t:ty),+ => |$x:pat, $out:ident| $body:expr) => {$(
        impl$(<$($g)*>)? Printable for $t {
            #[inline]
            fn print_to(&self, $out: &mut Printer) { let $x = self; $body }
        }
    )+};
    ($a:ident $($t:ident)*) => {
        #[allow(non_snake_case)]
        impl<$a: Printable, $($t: Printable),*> Printable for ($a, $($t),*) {
            fn print_to(&self, out: &mut Printer) {
                let ($a, $($t),*) = self;
                $a.print_to(out);
                $(out.put(b" "); $t.print_to(out);)*
            }
        }
        printable!($($t)*);
    };
    () => {};
}

printable!(for u8, for u16, for u32, for u64, for usize => |&n, out| out.decimal(n as _));
printable!(for i8, for i16, for i32, for i64, for isize => |&n, out| {
    if n < 0 { out.put(b"-") }
    out.decimal(n.unsigned_abs() as _)
});
printable!(for u128, for i128, for f32, for f64, for bool => |x, out| out.write_fmt(format_args!("{}", x)));
printable!(for char => |c, out| out.put(c.encode_utf8(&mut [0; 4]).as_bytes()));
printable!(for str, for String => |text, out| out.put(text.as_bytes()));
printable!([T: Printable + ?Sized] for &T => |&x, out| x.print_to(out));
printable!([T: Printable] for [T], [T: Printable] for Vec<T>, [T: Printable, const N: usize] for [T; N] => |items, out| {
    for (i, item) in items.iter().enumerate() {
        if i > 0 { out.put(b" ") }
        item.print_to(out);
    }
});
printable!(A B C D E F G H);
