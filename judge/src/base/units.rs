//! Times and sizes, as people write them.

use std::time::Duration;

pub const KIB: u64 = 1 << 10;
pub const MIB: u64 = 1 << 20;
pub const GIB: u64 = 1 << 30;

/// Splits `2.5 s` into a positive number and its unit in lower case.
fn quantity(text: &str) -> Option<(f64, String)> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let number = number.trim().parse().ok().filter(|&number| number > 0.0)?;
    Some((number, unit.trim().to_lowercase()))
}

/// Reads `2s` or `500ms`.
pub fn parse_time(text: &str) -> Result<Duration, String> {
    let seconds = quantity(text).and_then(|(number, unit)| match unit.as_str() {
        "ms" | "msec" | "milliseconds" => Some(number / 1e3),
        "s" | "sec" | "secs" | "second" | "seconds" => Some(number),
        "min" | "minute" | "minutes" => Some(number * 60.0),
        _ => None,
    });
    let seconds = seconds.filter(|seconds| (1e-3..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        format!("`{text}` is not a time from 1 ms to a day with its unit, such as 2s or 500ms")
    })
}

/// Reads `256MB` as bytes. Judges mean powers of 1,024, whichever way they spell the unit.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let bytes = quantity(text).and_then(|(number, unit)| match unit.as_str() {
        "b" | "bytes" => Some(number),
        "k" | "kb" | "kib" | "kilobytes" => Some(number * KIB as f64),
        "m" | "mb" | "mib" | "megabytes" => Some(number * MIB as f64),
        "g" | "gb" | "gib" | "gigabytes" => Some(number * GIB as f64),
        _ => None,
    });
    let bytes = bytes.filter(|bytes| (1.0..=(1024 * GIB) as f64).contains(bytes));
    bytes.map(|bytes| bytes as u64).ok_or_else(|| {
        format!("`{text}` is not a size from 1 B to 1024 GB with its unit, such as 256MB or 64KB")
    })
}

/// Writes a limit on time.
pub fn time(time: Duration) -> String {
    match time.as_millis() {
        milliseconds if milliseconds % 1000 == 0 => format!("{} s", milliseconds / 1000),
        milliseconds => format!("{milliseconds} ms"),
    }
}

/// Writes a limit on size, in the largest unit that keeps it whole.
pub fn size(bytes: u64) -> String {
    let units = [(GIB, "GiB"), (MIB, "MiB"), (KIB, "KiB")];
    match units.into_iter().find(|(unit, _)| bytes.is_multiple_of(*unit)) {
        Some((unit, name)) => format!("{} {name}", bytes / unit),
        None if bytes > MIB => mebibytes(bytes),
        None => count(bytes, "byte"),
    }
}

/// Writes a measured size.
pub fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}

/// Writes `1,200`.
pub fn grouped(number: impl Into<u128>) -> String {
    let mut digits = number.into().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// Writes `1 case` or `1,200 cases`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_limits_as_statements_print_them() {
        assert_eq!(parse_time("2s"), Ok(Duration::from_secs(2)));
        assert_eq!(parse_time("0.5 seconds"), parse_time("500ms"));
        assert_eq!(parse_size("256 megabytes"), Ok(256 << 20));
        assert_eq!(parse_size("1.5GiB"), parse_size("1536MB"));
    }

    #[test]
    fn refuses_to_guess() {
        for text in ["2", "", "s", "-1s", "0s", "NaNs", "infs", "1e99s", "2,5s", "2 MB"] {
            assert!(parse_time(text).is_err(), "{text}");
        }
        for text in ["256", "0MB", "-1MB", "99999GB", "2s"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn groups_digits() {
        let counts = [1, 999, 1000, 1234567].map(|number| count(number, "case"));
        assert_eq!(counts, ["1 case", "999 cases", "1,000 cases", "1,234,567 cases"]);
    }
}
