//! Tells a solution's own compile errors from those that an item missing from its bundle could cause.
//!
//! Only the latter are worth compiling again with the whole library, which takes seconds.

/// Plain mismatches, and errors of ownership.
const ALWAYS: [&str; 22] = [
    "E0004", "E0061", "E0308", "E0317", "E0373", "E0381", "E0382", "E0384", "E0434", "E0499",
    "E0502", "E0503", "E0505", "E0506", "E0507", "E0515", "E0594", "E0596", "E0597", "E0604",
    "E0606", "E0716",
];

/// An operator or a trait is not implemented. No library can mend that among std's types.
const MISSING_IMPL: [&str; 6] = ["E0277", "E0368", "E0369", "E0600", "E0608", "E0614"];

const STD_TYPES: [&str; 3] = ["Option", "String", "Vec"];

/// Whether every error in the compiler's `messages` would be there with the whole library too.
pub(super) fn are_its_own(messages: &str) -> bool {
    let errors = messages.lines().filter_map(|line| line.strip_prefix("error"));
    let mut errors = errors.filter(|rest| !rest.starts_with(": aborting")).peekable();
    errors.peek().is_some() && errors.all(is_its_own)
}

/// `error` is a first line, such as ``[E0277]: cannot add `usize` to `u64` ``.
fn is_its_own(error: &str) -> bool {
    let Some((code, text)) = error.strip_prefix('[').and_then(|rest| rest.split_once("]: ")) else {
        return error.starts_with(": use of deprecated");
    };
    // Types, traits and constants begin with a capital; variables and primitive types do not.
    let names_an_item = text
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .any(|word| word.starts_with(char::is_uppercase) && !STD_TYPES.contains(&word));
    let is_unknown_value = text.starts_with("cannot find value") && text.ends_with("in this scope");
    ALWAYS.contains(&code) || (!names_an_item && (is_unknown_value || MISSING_IMPL.contains(&code)))
}

#[cfg(test)]
mod tests {
    use super::are_its_own;

    #[test]
    fn only_what_names_an_item_is_in_doubt() {
        let own = [
            "error[E0308]: mismatched types",
            "error[E0277]: cannot add `usize` to `u64`",
            "error[E0608]: cannot index into a value of type `Option<Vec<u8>>`",
            "error[E0425]: cannot find value `k` in this scope",
            "error: use of deprecated method `ByValue::println`: name the `Io` first",
        ];
        let in_doubt = [
            "error[E0277]: the trait bound `u32: Readable` is not satisfied",
            "error[E0425]: cannot find function `gdc` in this scope",
            "error[E0425]: cannot find value `MODULUS` in this scope",
            "error[E0425]: cannot find value `gcd` in module `goishi::numbers`",
            "error[E0599]: no method named `lower_bound` found for struct `Vec<u8>`",
            "error: cannot find macro `input` in this scope",
        ];
        let own = own.join("\n  --> a.rs:1:1\n");
        assert!(are_its_own(&format!("{own}\nerror: aborting due to 4 previous errors")));
        assert!(!are_its_own("error: aborting due to 1 previous error"));
        for error in in_doubt {
            assert!(!are_its_own(&format!("{own}\n{error}")), "{error}");
        }
    }
}
