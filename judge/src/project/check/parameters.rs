//! The constants that a solution declares with the library's `param!`.

use crate::base::error::{Result, fail};
use crate::base::suggest;

/// `param!(NAME: TYPE = VALUE, LOW..=HIGH)`. What is not a plain number is left to the solution.
#[derive(Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: String,
    pub value: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

/// The parameters in the text of a bundle.
pub fn declared(bundle: &str) -> Vec<Parameter> {
    let code: String = bundle.lines().map(|line| line.split("//").next().unwrap_or("")).collect();
    code.split("param!").skip(1).filter_map(Parameter::parse).collect()
}

impl Parameter {
    fn parse(call: &str) -> Option<Parameter> {
        let arguments = call.trim_start().strip_prefix(['(', '{', '['])?.split(';').next()?;
        let (name, rest) = arguments.split_once(':')?;
        let (kind, rest) = rest.split_once('=')?;
        let (value, range) = rest.rsplit_once(',')?;
        let (low, high) = range.trim_end_matches([')', '}', ']', ' ']).split_once("..")?;
        let kind = kind.trim();
        let number =
            |text: &str| text.replace(['_', ' '], "").trim_end_matches(kind).parse::<f64>().ok();
        let high = match high.strip_prefix('=') {
            Some(last) => number(last),
            None if kind.starts_with('f') => number(high).map(f64::next_down),
            None => number(high).map(|end| end - 1.0),
        };
        let name = name.split_whitespace().last()?.to_owned();
        Some(Parameter {
            name,
            kind: kind.to_owned(),
            value: number(value),
            low: number(low),
            high,
        })
    }
}

/// The variable and its value for a `setting`, `NAME=VALUE`. It must suit what a bundle has
/// `declared`; any other program is trusted to know it.
pub fn variable<'a>(setting: &'a str, declared: Option<&[Parameter]>) -> Result<(String, &'a str)> {
    let is_plain = |text: &str| !text.is_empty() && !text.contains(char::is_whitespace);
    let Some((name, value)) =
        setting.split_once('=').filter(|&(name, value)| is_plain(name) && is_plain(value))
    else {
        fail!("--param takes NAME=VALUE, not `{setting}`");
    };
    if let Some(declared) = declared {
        let Some(Parameter { kind, low, high, .. }) = declared.iter().find(|one| one.name == name)
        else {
            fail!("{}", suggest::unknown("parameter", name, declared.iter().map(|one| &*one.name)));
        };
        if let (&Some(low), &Some(high)) = (low, high) {
            let is_whole = kind.starts_with('f') || value.parse::<i128>().is_ok();
            if !is_whole || !value.parse().is_ok_and(|value: f64| (low..=high).contains(&value)) {
                fail!(
                    "--param {name} takes a value of type {kind} from {low} to {high}, not `{value}`"
                );
            }
        }
    }
    Ok((format!("PARAM_{name}"), value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_is_held_against_its_declaration() {
        let declared = declared(
            "/// param!(DOC: u8 = 1, 0..2);\nparam!(HOT: f64 = 5e1, -1.0..=500.0);\n\
             crate::param!(pub WIDTH:usize=1_000,\n1..2000usize);macro_rules! param {}",
        );
        assert_eq!(
            declared.iter().map(|one| one.value).collect::<Vec<_>>(),
            [Some(50.0), Some(1000.0)]
        );
        for good in ["HOT=-1", "HOT=2.5e2", "WIDTH=1999"] {
            assert!(variable(good, Some(&declared)).is_ok(), "{good}");
        }
        for bad in ["HOT=501", "HOT=NaN", "HOT=", "HOT", "WIDTH=2000", "WIDTH=1.5", "DOC=1"] {
            assert!(variable(bad, Some(&declared)).is_err(), "{bad}");
        }
    }
}
