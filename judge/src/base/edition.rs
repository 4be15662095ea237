//! Rust's editions.

use std::fmt;
use std::str::FromStr;

/// An edition of Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    /// What `rustc` assumes without `--edition`.
    E2015 = 2015,
    /// Since Rust 1.31.
    E2018 = 2018,
    /// Since Rust 1.56.
    E2021 = 2021,
    /// Since Rust 1.85.
    E2024 = 2024,
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (*self as u16).fmt(f)
    }
}

impl FromStr for Edition {
    type Err = String;

    fn from_str(year: &str) -> Result<Edition, String> {
        [Edition::E2015, Edition::E2018, Edition::E2021, Edition::E2024]
            .into_iter()
            .find(|edition| edition.to_string() == year)
            .ok_or_else(|| format!("`{year}` is no edition: use 2015, 2018, 2021 or 2024"))
    }
}
