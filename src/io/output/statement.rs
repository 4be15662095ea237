//! The `output!` macro. It takes more types than [`Printable`] has, since every bundle that prints
//! carries all the impls of that trait.

use super::{Printable, Printer};
use std::collections::{BTreeSet, HashSet, VecDeque};

/// Prints one line through an [`Io`](crate::io::Io), with a space between the values.
///
/// A value is anything [`Printable`], an `Option` of that, where `None` prints as -1, or a vector,
/// set, deque or iterator of either. Only an iterator is consumed. The values are worked out before
/// anything is printed, so they may read from the same `Io`.
///
/// ```
/// # use goishi::contest::*;
/// let mut io = Io::from_reader("1 2 3".as_bytes());
/// let distances = vec![Some(0), None];
/// output!(io, "Case", 1, distances); // Case 1 0 -1
/// output!(io, (0..3).map(|_| 2 * io.read::<i64>())); // 2 4 6
/// output!(io); // An empty line.
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! contest_output {
    (@spaced $last:expr) => { $last.to_output() };
    (@spaced $first:expr, $($rest:expr),+) => {
        ($first.to_output(), $crate::contest_output!(@spaced $($rest),+))
    };
    ($io:expr $(,)?) => { $io.println("") };
    ($io:expr, $($value:expr),+ $(,)?) => {{
        // A method call picks between the two: by value for an iterator, else by reference.
        #[allow(unused_imports)]
        use $crate::contest::macro_support::{CollectedOutput as _, Output as _};
        match $crate::contest_output!(@spaced $($value),+) {
            line => $io.println(line),
        };
    }};
}

/// A value of `output!`, other than an iterator.
pub trait Output {
    /// Appends the value to `out`.
    fn output_to(&self, out: &mut Printer);

    /// The value as a [`Printable`].
    fn to_output(&self) -> Shown<&Self> {
        Shown(self)
    }
}

/// An iterator as a value of `output!`.
#[allow(clippy::wrong_self_convention)]
pub trait CollectedOutput: Iterator + Sized {
    /// Its items as a [`Printable`].
    fn to_output(self) -> Shown<Vec<Self::Item>> {
        Shown(self.collect())
    }
}

impl<I: Iterator> CollectedOutput for I {}

/// Prints by way of [`Output`].
pub struct Shown<T>(T);

impl<T: Output + ?Sized> Printable for Shown<&T> {
    fn print_to(&self, out: &mut Printer) {
        self.0.output_to(out);
    }
}

impl<T: Output> Printable for Shown<Vec<T>> {
    fn print_to(&self, out: &mut Printer) {
        output_all(self.0.iter(), out);
    }
}

impl<T: Printable + ?Sized> Output for T {
    fn output_to(&self, out: &mut Printer) {
        self.print_to(out);
    }
}

impl<T: Printable> Output for Option<T> {
    fn output_to(&self, out: &mut Printer) {
        match self {
            Some(value) => value.print_to(out),
            None => out.put(b"-1"),
        }
    }
}

impl<T: Printable> Output for &Option<T> {
    fn output_to(&self, out: &mut Printer) {
        Option::output_to(self, out);
    }
}

macro_rules! collections {
    ($($t:ty $(where $extra:ident)?),+) => {$(
        impl<T: Printable $(, $extra)?> Output for $t {
            fn output_to(&self, out: &mut Printer) {
                output_all(self.iter(), out);
            }
        }
    )+};
}
collections!([Option<T>], VecDeque<T>, BTreeSet<T>, HashSet<T, S> where S);

fn output_all<'a, T: Output + 'a>(items: impl Iterator<Item = &'a T>, out: &mut Printer) {
    for (i, item) in items.enumerate() {
        if i > 0 {
            out.put(b" ");
        }
        item.output_to(out);
    }
}

#[cfg(test)]
mod tests {
    use crate::contest::*;
    use crate::io::printed;

    #[test]
    fn prints_each_kind_and_moves_only_iterators() {
        let set = BTreeSet::from([3, 1]);
        let list = vec![String::from("a"), "b".into()];
        let found = Vec::from([Some(2), None]);
        let text = printed(|io| {
            output!(io, -1, 0.5, 'c', "s", (1, 2), list, &list, list[0], list[1..],);
            output!(io);
            output!(io, set, &set, VecDeque::from([4, 5]), HashSet::from([6]));
            output!(io, found, found.iter().rev(), found[1], set.first(), [None, Some(7)]);
            output!(io, 1..3, list.iter().map(String::len), "xy".chars());
            output!(io, 0..0);
        });
        let lines =
            "-1 0.5 c s 1 2 a b a b a b\n\n1 3 1 3 4 5 6\n2 -1 -1 2 -1 1 -1 7\n1 2 1 1 x y\n\n";
        assert_eq!(text, lines);
    }

    #[test]
    fn values_may_read() {
        let text = printed(|io| {
            *io = Io::from_reader("1 2 3 4".as_bytes());
            output!(io, io.read::<u8>() + 1, (0..2).map(|_| io.read::<u8>()), io.read::<String>());
        });
        assert_eq!(text, "2 2 3 4\n");
    }
}
