//! What a problem may be called.

use crate::bundler::{Problem, Project};
use crate::project::contest::Address;
use crate::project::facts::host_and_path;

/// Why `name` cannot name a binary and a file on every system, if it cannot.
pub fn name_fault(name: &str) -> Option<&'static str> {
    let lower = name.to_lowercase();
    let numbered = |device| lower.strip_prefix(device).is_some_and(|n| n.len() == 1 && n < ":");
    if name.is_empty() || name.len() > 100 {
        Some("a name has 1 to 100 characters")
    } else if name.starts_with('-')
        || !name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
    {
        Some("a name is made of ASCII letters, digits, `_` and `-`")
    } else if ["build", "deps", "examples", "incremental"].contains(&&*lower) {
        Some("Cargo keeps that name for itself")
    } else if ["con", "prn", "aux", "nul"].contains(&&*lower) || numbered("com") || numbered("lpt")
    {
        Some("Windows keeps that name for a device")
    } else {
        None
    }
}

/// The problem whose name is `name` to Cargo or to a file system that ignores case.
pub fn namesake<'a>(project: &'a Project, name: &str) -> Option<&'a Problem> {
    let plain = |name: &str| name.replace('-', "_").to_lowercase();
    project.problems.iter().find(|problem| plain(&problem.name) == plain(name))
}

/// The first of `stem`, `stem_2`, `stem_3` and so on that is free.
pub fn first_free(stem: &str, is_free: impl FnMut(&String) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{stem}_{number}"));
    [stem.to_owned()].into_iter().chain(numbered).find(is_free).expect("the numbers do not run out")
}

/// A name from the ASCII words of `text`, if it has any.
pub fn name_from(text: &str) -> Option<String> {
    const LENGTH: usize = 32;
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '\'');
    let words =
        words.map(|word| word.chars().filter(char::is_ascii_alphanumeric).collect::<String>());
    let mut name = String::new();
    for word in words.filter(|word| !word.is_empty()) {
        if !name.is_empty() && name.len() + word.len() >= LENGTH {
            break;
        }
        name = format!("{name}_{}", &word[..word.len().min(LENGTH)].to_lowercase());
    }
    let name = name.strip_prefix('_')?;
    Some(if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("p{name}") })
}

/// A name from the last part of `url` that has ASCII words, or from the problem that a query names.
pub fn name_from_url(url: &str) -> Option<String> {
    let path = host_and_path(url).1;
    let of_query = Address::parse(url).problem.filter(|_| path.contains(".aspx?"));
    of_query.as_deref().unwrap_or(path).rsplit('/').find_map(name_from)
}
