//! Constants to tune.

/// Declares a constant with the range to tune it in. Read it as `*NAME`.
///
/// On your machine, the variable `PARAM_NAME` or `cargo judge test --param NAME=VALUE` gives it
/// another value, with no new compile. One that is out of range panics.
///
/// ```
/// # use goishi::contest::*;
/// param!(HOT: f64 = 50.0, 1.0..=500.0);
/// assert_eq!(*HOT / 2.0, 25.0);
/// ```
#[cfg(any(not(submission), tunable))]
#[macro_export]
macro_rules! param {
    ($visibility:vis $name:ident: $type:ty = $value:expr, $range:expr) => {
        $visibility static $name: ::std::sync::LazyLock<$type> = ::std::sync::LazyLock::new(|| {
            let name = ::std::stringify!($name);
            let given = ::std::env::var(::std::format!("PARAM_{}", name));
            let value: $type = given.map_or($value, |text| {
                let value = text.trim().parse();
                value.unwrap_or_else(|error| ::std::panic!("{} = {}: {}", name, text, error))
            });
            ::std::assert!(($range).contains(&value), "{} = {} is not in {:?}", name, value, $range);
            value
        });
    };
}

/// A plain constant: this is a submission.
#[cfg(all(submission, not(tunable)))]
#[macro_export]
macro_rules! param {
    ($visibility:vis $name:ident: $type:ty = $value:expr, $range:expr) => {
        $visibility const $name: &$type = &$value;
    };
}
