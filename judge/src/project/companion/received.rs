//! A problem as the extension describes it.

use crate::base::json::Json;
use crate::project::contest::{Address, contest_name};
use crate::project::facts::Facts;
use crate::project::scaffold::{Header, hold_several_tests, one_line};

const MAX_SAMPLES: usize = 1000;

/// Each limit's field, its header key and its unit.
const LIMITS: [(&str, &str, &str); 2] =
    [("timeLimit", "time-limit", "ms"), ("memoryLimit", "memory-limit", "MB")];

/// What the extension sends for one problem.
pub struct Received {
    pub(super) title: String,
    pub(super) url: String,
    /// From the URL, or else from the group.
    pub(super) contest: Option<String>,
    /// Its limits and its named files, as header lines.
    pub(super) conditions: Header,
    pub(super) samples: Vec<(String, String)>,
    pub(super) interactive: bool,
    /// Whether an input holds several tests, after their number.
    pub is_multi: bool,
    /// Whether its judge uses a file that has no plain name.
    pub(super) has_unnamed_file: bool,
    /// What was sent with it: an identifier, and the number of problems.
    pub batch: (String, usize),
}

impl Received {
    pub fn parse(body: &str) -> Result<Received, String> {
        let json = Json::parse(body).map_err(|error| error.to_string())?;
        let text = |value: &Json, name: &str| {
            value[name]
                .as_str()
                .map(String::from)
                .ok_or_else(|| format!("`{name}` is not a string"))
        };
        let Json::Array(tests) = &json["tests"] else { return Err("`tests` is not a list".into()) };
        if tests.len() > MAX_SAMPLES {
            return Err(format!("there are over {MAX_SAMPLES} tests"));
        }
        let samples = tests.iter().map(|test| Ok((text(test, "input")?, text(test, "output")?)));
        // A limit that the extension could not read comes as 0 or null.
        let limit = |(field, key, unit)| {
            let value = format!("{}{unit}", json[field].as_f64()?);
            Facts::default().set(key, &value).is_ok().then_some((key, value))
        };
        let mut conditions: Header = LIMITS.into_iter().filter_map(limit).collect();
        let mut has_unnamed_file = false;
        for (side, key) in [("input", "input-file"), ("output", "output-file")] {
            if json[side]["type"].as_str().is_some_and(|kind| !kind.starts_with("std")) {
                match json[side]["fileName"].as_str().filter(|name| is_plain_file_name(name)) {
                    Some(name) => conditions.push((key, name.to_owned())),
                    None => has_unnamed_file = true,
                }
            }
        }
        let url = one_line(json["url"].as_str().unwrap_or_default());
        let batch = &json["batch"];
        let mut received = Received {
            title: one_line(&text(&json, "name")?),
            contest: Address::parse(&url).contest.or_else(|| contest_name(json["group"].as_str()?)),
            url,
            conditions,
            samples: samples.collect::<Result<_, String>>()?,
            interactive: json["interactive"] == Json::Bool(true),
            is_multi: json["testType"].as_str() == Some("multiNumber"),
            has_unnamed_file,
            batch: (
                text(batch, "id").unwrap_or_default(),
                batch["size"].as_f64().unwrap_or(1.0) as usize,
            ),
        };
        // The extension never says so of Codeforces, where it is the rule.
        received.is_multi |= !received.interactive && hold_several_tests(&received.samples());
        Ok(received)
    }

    pub(super) fn samples(&self) -> Vec<(&str, &str)> {
        self.samples.iter().map(|(input, answer)| (&**input, &**answer)).collect()
    }
}

/// Whether `name` stays in its folder, and stands for itself in a header and in a string literal.
fn is_plain_file_name(name: &str) -> bool {
    name.len() <= 100
        && name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}
