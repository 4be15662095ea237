//! Values that say how they are printed.

use super::{Printable, Printer};

/// Prints a float with so many digits after the point: `io.println(Fixed(0.5, 3))` gives `0.500`.
/// What rounds to zero has no sign.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Printable for Fixed {
    fn print_to(&self, out: &mut Printer) {
        let text = format!("{:.*}", self.1, self.0);
        let is_negative_zero =
            text.as_bytes()[0] == b'-' && text.bytes().all(|byte| b"-0.".contains(&byte));
        out.put(&text.as_bytes()[is_negative_zero as usize..]);
    }
}

/// Prints `Yes` for true and `No` for false: `output!(io, YesNo(a < b))`.
#[derive(Clone, Copy, Debug)]
pub struct YesNo(pub bool);

impl Printable for YesNo {
    fn print_to(&self, out: &mut Printer) {
        out.put(if self.0 { b"Yes" } else { b"No" });
    }
}

/// Prints `YES` for true and `NO` for false.
#[derive(Clone, Copy, Debug)]
pub struct YESNO(pub bool);

impl Printable for YESNO {
    fn print_to(&self, out: &mut Printer) {
        out.put(if self.0 { b"YES" } else { b"NO" });
    }
}

/// Prints what an `Option` holds, or else the second field: `output!(io, OrElse(best, "IMPOSSIBLE"))`.
#[derive(Clone, Copy, Debug)]
pub struct OrElse<T, U>(pub Option<T>, pub U);

impl<T: Printable, U: Printable> Printable for OrElse<T, U> {
    fn print_to(&self, out: &mut Printer) {
        match &self.0 {
            Some(value) => value.print_to(out),
            None => self.1.print_to(out),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::contest::*;
    use crate::io::printed;

    #[test]
    fn each_prints_as_it_says() {
        let text = printed(|io| {
            io.println(([true, false].map(YesNo), [true, false].map(YESNO), Usize1(0)));
            io.println([Some([1, 2]), None].map(|pair| OrElse(pair, "none")));
        });
        assert_eq!(text, "Yes No YES NO 1\n1 2 none\n");
    }

    #[test]
    fn zero_has_no_sign() {
        let text = printed(|io| {
            io.println([-0.0001, -0.0, -0.0051, -10.0, f64::NEG_INFINITY].map(|x| Fixed(x, 2)));
            io.println((Fixed(-0.4, 0), -0.0, -0.0f32, -0.5));
        });
        assert_eq!(text, "0.00 0.00 -0.01 -10.00 -inf\n0 0 0 -0.5\n");
    }
}
