//! A project's own defaults: the table `[package.metadata.goishi]` of its manifest.

use crate::base::error::{Context, Result, Shown};
use crate::base::json::Json;
use crate::base::suggest;
use crate::bundler::Project;
use crate::project::facts::{Facts, Group, KEYS};

/// The one setting that is no header key, since it runs a command of the user's.
const SUBMIT: &str = "submit";

/// What the table says.
#[derive(Default)]
pub struct Settings {
    /// What every problem starts from.
    pub facts: Facts,
    /// The program that submits a file, and its first arguments.
    pub submit: Vec<String>,
}

impl Settings {
    pub fn of(project: &Project) -> Result<Settings> {
        let manifest = project.root.join("Cargo.toml");
        let place = format!("{}: [package.metadata.goishi]", Shown(&manifest));
        let mut settings = Settings::default();
        match &project.package["metadata"]["goishi"] {
            Json::Null => {}
            Json::Object(members) => {
                for (key, value) in members {
                    settings.set(key, value).context(&place)?;
                }
            }
            _ => Err("it must be a table").context(&place)?,
        }
        settings.facts.make_judge_a_default();
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &Json) -> Result<(), String> {
        let groups = [Group::Bundling, Group::Translating, Group::Running];
        let shared = KEYS.iter().filter(|key| groups.contains(&key.group) && key.name != "url");
        let known: Vec<_> = shared.map(|key| key.name).chain([SUBMIT]).collect();
        if !known.contains(&key) {
            return Err(suggest::unknown("setting", key, known));
        }
        let read = match value {
            Json::String(line) if key == SUBMIT => crate::base::words::split(line)
                .map(|words| self.submit = words)
                .map_err(|error| error.0),
            Json::Array(_) if key == SUBMIT => words(value).map(|words| self.submit = words),
            _ if key == SUBMIT => Err("write the command as a list of words".to_owned()),
            _ => words(value).and_then(|words| self.facts.set(key, &words.join(" "))),
        };
        read.map_err(|cause| format!("{key}: {cause}"))
    }
}

/// A value, or each of a list, as a header would spell it.
fn words(value: &Json) -> Result<Vec<String>, String> {
    let word = |value: &Json| match value {
        Json::String(text) => Ok(text.clone()),
        Json::Bool(switch) => Ok(switch.to_string()),
        Json::Number(number) => Ok(number.to_string()),
        _ => Err("write a string, a number, true, false or a list of strings".to_owned()),
    };
    match value {
        Json::Array(list) => list.iter().map(word).collect(),
        _ => word(value).map(|word| vec![word]),
    }
}
