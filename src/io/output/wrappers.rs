//! Values that say how they are printed.

use super::{Printable, Printer};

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
}
