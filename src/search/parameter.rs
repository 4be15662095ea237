//! Constants to tune.

use std::fmt::Debug;
use std::ops::RangeBounds;
use std::str::FromStr;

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
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        $visibility struct $name;

        impl ::std::ops::Deref for $name {
            type Target = $type;

            fn deref(&self) -> &$type {
                ::std::thread_local! {
                    static CHOSEN: &'static $type =
                        $crate::search::read_parameter(::std::stringify!($name), $value, $range);
                }
                CHOSEN.with(|value| *value)
            }
        }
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

/// What [`param!`] calls, once for each thread.
#[doc(hidden)]
pub fn read_parameter<T>(name: &str, usual: T, range: impl RangeBounds<T> + Debug) -> &'static T
where
    T: Debug + FromStr + PartialOrd,
{
    let value = match std::env::var(format!("PARAM_{}", name)) {
        Ok(text) => text.trim().parse().unwrap_or_else(|_| panic!("{} cannot be {:?}", name, text)),
        Err(_) => usual,
    };
    assert!(range.contains(&value), "{} = {:?} is not in {:?}", name, value, range);
    Box::leak(Box::new(value))
}
