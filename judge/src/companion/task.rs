//! A problem as the extension describes it, and its place in the project.

use std::path::PathBuf;

use crate::bundle::Project;
use crate::check::samples_folder;
use crate::error::Result;
use crate::facts::{Facts, host_and_path};
use crate::json::Json;
use crate::scaffold::{self, one_line};

const MAX_SAMPLES: usize = 1000;

/// What the extension sends for one problem.
pub struct Task {
    title: String,
    url: String,
    limits: Vec<(&'static str, String)>,
    samples: Vec<(String, String)>,
    interactive: bool,
    uses_files: bool,
    /// What was sent with it: an identifier, and the number of problems.
    pub batch: (String, usize),
}

/// What became of a task.
pub struct Stored {
    pub name: String,
    pub path: PathBuf,
    /// False if the problem was there before, and has been left as it was.
    pub is_new: bool,
    pub new_samples: u64,
    pub warnings: Vec<String>,
}

impl Task {
    pub fn parse(body: &str) -> Result<Task, String> {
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
        let limits = [("timeLimit", "time-limit", "ms"), ("memoryLimit", "memory-limit", "MB")];
        let batch = &json["batch"];
        Ok(Task {
            title: one_line(&text(&json, "name")?),
            url: one_line(json["url"].as_str().unwrap_or_default()),
            limits: limits.into_iter().filter_map(limit).collect(),
            samples: samples.collect::<Result<_, String>>()?,
            interactive: json["interactive"] == Json::Bool(true),
            uses_files: ["input", "output"].iter().any(|&side| {
                json[side]["type"].as_str().is_some_and(|kind| !kind.starts_with("std"))
            }),
            batch: (
                text(batch, "id").unwrap_or_default(),
                batch["size"].as_f64().unwrap_or(1.0) as usize,
            ),
        })
    }

    /// Writes the problem and its samples. One that came before only gains the samples it lacks.
    pub fn store(&self, project: &Project) -> Result<Stored> {
        let is_this = |facts: Facts| {
            facts.url.unwrap_or_default() == self.url
                && facts.title.map_or(!self.url.is_empty(), |title| title == self.title)
        };
        let known =
            project.problems.iter().find(|problem| Facts::read(&problem.path).is_ok_and(is_this));
        let name = known.map_or_else(|| self.free_name(project), |problem| problem.name.clone());
        let mut header = vec![("title", self.title.clone()), ("url", self.url.clone())];
        header.extend(self.limits.iter().cloned());
        let path = match known {
            Some(problem) => problem.path.clone(),
            None => scaffold::problem(project, &name, &header)?,
        };

        let (mut new_samples, mut warnings) = (0, Vec::new());
        for (input, answer) in &self.samples {
            // An interactive problem's sample is one conversation, not an answer to match.
            let answer = Some(answer.as_bytes()).filter(|_| !self.interactive);
            let (_, is_new) =
                scaffold::case(&samples_folder(project, &name), "", input.as_bytes(), answer)?;
            new_samples += u64::from(is_new);
        }
        if self.interactive {
            warnings.push(format!(
                "it is interactive: `cargo judge new {name} --interactor` starts its interactor"
            ));
        }
        if self.uses_files {
            warnings
                .push("its judge uses named files; `test` uses standard input and output".into());
        }
        Ok(Stored { name, path, is_new: known.is_none(), new_samples, warnings })
    }

    fn free_name(&self, project: &Project) -> String {
        let stem = stem(&self.title, &self.url);
        let is_free = |name: &String| {
            scaffold::name_fault(name).is_none()
                && scaffold::namesake(project, name).is_none()
                && !samples_folder(project, name).exists()
                && !project.root.join(format!("src/bin/{name}.rs")).exists()
        };
        let names =
            (1..).map(|number| if number == 1 { stem.clone() } else { format!("{stem}_{number}") });
        names.into_iter().find(is_free).expect("the numbers do not run out")
    }
}

/// A name from the title's ASCII words, or failing those from the end of the URL.
fn stem(title: &str, url: &str) -> String {
    const LENGTH: usize = 32;
    let words = |text: &str| {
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
        name.strip_prefix('_').map(String::from)
    };
    match words(title).or_else(|| host_and_path(url).1.rsplit('/').find_map(words)) {
        Some(name) if name.starts_with(char::is_alphabetic) => name,
        Some(name) => format!("p{name}"),
        None => "problem".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::stem;

    #[test]
    fn any_title_gives_a_plain_name() {
        let url = "https://example.org/tasks/abc300_a/";
        for (title, name) in [
            ("A. Vasya's Watermelon", "a_vasyas_watermelon"),
            ("B1 - Арбуз", "b1"),
            ("足し算", "abc300_a"),
            ("2048", "p2048"),
            ("../../etc/passwd", "etc_passwd"),
            ("C. A title that goes on and on and on and on", "c_a_title_that_goes_on_and_on"),
        ] {
            assert_eq!(stem(title, url), name);
        }
        assert_eq!(stem("🙂", ""), "problem");
    }
}
