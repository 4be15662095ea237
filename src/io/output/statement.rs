//! The `output!` macro. Its two usual mistakes are refused by calling a deprecated function, which
//! is the one way for Rust 1.56 to word an error that depends on a type or on a literal's text.

use super::Printable;

/// Prints one line through an [`Io`](crate::io::Io), with a space between the values.
///
/// A value is anything that [`Io::println`](crate::io::Io::println) takes, and only an iterator is
/// consumed. The values are worked out before anything is printed, so they may read from the same
/// `Io`.
///
/// ```
/// # use goishi::contest::*;
/// let mut io = Io::from_reader("1 2 3".as_bytes());
/// let distances = vec![Some(0), None];
/// output!(io, "Case", 1, distances); // Case 1 0 -1
/// output!(io, (0..3).map(|_| 2 * io.read::<i64>())); // 2 4 6
/// output!(io); // An empty line.
/// ```
#[macro_export]
macro_rules! output {
    (@spaced $last:expr) => { $last.to_output() };
    (@spaced $first:expr, $($rest:expr),+) => {
        ($first.to_output(), $crate::output!(@spaced $($rest),+))
    };
    (@line $io:expr, $line:expr) => {{
        // A method call picks between the two: by value for an iterator, else by reference.
        #[allow(unused_imports)]
        use $crate::io::macro_support::{ByReference as _, ByValue as _};
        match $line {
            #[deny(deprecated)]
            line => $io.println(line),
        };
    }};
    ($io:expr $(,)?) => { $crate::output!(@line $io, "") };
    ($io:expr, $name:ident $(, $rest:expr)* $(,)?) => {
        $crate::output!(@line $io, $crate::output!(@spaced $name $(, $rest)*))
    };
    ($io:expr, $first:tt $(, $rest:expr)* $(,)?) => {{
        use $crate::io::macro_support::{FirstValue, is_format_string};
        #[deny(deprecated)]
        FirstValue::<{ is_format_string(stringify!($first $(, $rest)*)) }>::check();
        $crate::output!(@line $io, $crate::output!(@spaced $first $(, $rest)*))
    }};
    ($io:expr, $($value:expr),+ $(,)?) => {
        $crate::output!(@line $io, $crate::output!(@spaced $($value),+))
    };
}

/// A value of `output!`, other than an iterator.
pub trait ByReference {
    /// The value, which stays where it is.
    fn to_output(&self) -> &Self {
        self
    }

    /// What `output!` calls if a value stands in the place of the `Io`.
    #[deprecated = "name the `Io` first, as in `output!(io, answer)`"]
    fn println(&self, _: impl Sized) {}
}

impl<T: Printable + ?Sized> ByReference for T {}

/// An iterator as a value of `output!`.
#[allow(clippy::wrong_self_convention)]
pub trait ByValue: Iterator + Sized {
    /// Its items.
    fn to_output(self) -> Vec<Self::Item> {
        self.collect()
    }

    /// As [`ByReference::println`].
    #[deprecated = "name the `Io` first, as in `output!(io, answer)`"]
    fn println(&self, _: impl Sized) {}
}

impl<I: Iterator> ByValue for I {}

/// The first value of `output!`.
pub struct FirstValue<const IS_FORMAT_STRING: bool>;

impl FirstValue<false> {
    /// Accepts it.
    pub fn check() {}
}

impl FirstValue<true> {
    /// Refuses it.
    #[deprecated = "`output!` takes no format string: use `writeln!(io, ...)`"]
    pub fn check() {}
}

/// Whether the source text of `values` starts with a string that has `{name}` or `{:`, or that has
/// `{}` and is not the only value.
pub const fn is_format_string(values: &str) -> bool {
    let text = values.as_bytes();
    let mut at = 1;
    let mut has_braces = false;
    while text[0] == b'"' && text[at] != b'"' {
        let is_open = text[at] == b'{';
        at += if text[at] == b'\\' { 2 } else { 1 };
        let start = at;
        while is_open && (text[at].is_ascii_alphanumeric() || text[at] == b'_') {
            at += 1;
        }
        if is_open && matches!(text[at], b'}' | b':') {
            if text[at] == b':' || text[start].is_ascii_alphabetic() {
                return true;
            }
            has_braces = true;
        }
    }
    has_braces && at + 1 < text.len()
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
    fn knows_a_format_string() {
        for values in [r#""{} {}", a, b"#, r#""\"{0}", a"#, r#""{a_1}""#, r#""{{{:.2}}}", x"#] {
            assert!(super::is_format_string(values), "{values}");
        }
        for values in [r#""{}""#, r#""{", a, "}""#, r#""{1}""#, r#""\\", "{}", a"#, "{a}", "1"] {
            assert!(!super::is_format_string(values), "{values}");
        }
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
