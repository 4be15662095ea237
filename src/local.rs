//! What exists on your machine and never at the judge.

/// Prints its place, and each expression with its value, to standard error: under Cargo and
/// `cargo judge test --debug`. A submission holds nothing of it, not even its arguments' effects.
///
/// ```
/// # use goishi::contest::*;
/// let (n, a) = (2, vec![3, 1]);
/// debug!(n, a); // src/bin/a.rs:2: n = 2, a = [3, 1]
/// debug!("after sorting", a[0] + n);
/// ```
#[cfg(not(submission))]
#[macro_export]
macro_rules! debug {
    ($($value:expr),* $(,)?) => {{
        let parts: &[::std::string::String] = &[$({
            let (name, value) = (::std::stringify!($value), ::std::format!("{:?}", $value));
            if name == value { value } else { ::std::format!("{} = {}", name, value) }
        }),*];
        ::std::eprintln!("{}:{}: {}", ::std::file!(), ::std::line!(), parts.join(", "));
    }};
}

/// Nothing: this is a submission.
#[cfg(submission)]
#[macro_export]
macro_rules! debug {
    ($($argument:tt)*) => {
        ()
    };
}
