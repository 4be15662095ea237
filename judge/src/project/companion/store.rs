//! A received problem's place in the project.

use super::Received;
use crate::base::error::{Context, Result};
use crate::base::files;
use crate::bundler::{Problem, Project};
use crate::judging::{Mend, tidy_bytes};
use crate::project::archive;
use crate::project::contest::{Address, Placement, current, from_letter, letter, letter_of_title};
use crate::project::layout::{archived_in, header_lines, original, samples_folder};
use crate::project::scaffold::template::{self, MULTI, OWN_FOLDER, SINGLE};
use crate::project::scaffold::{self, name_from, name_from_url};

/// What became of a received problem.
pub struct Stored {
    pub problem: Problem,
    /// False if the problem was there before, and has been left as it was.
    pub is_new: bool,
    pub new_samples: usize,
    /// Its contest, if that has just become the current one.
    pub now_current: Option<String>,
    /// What to tell the user, if its header has gained a tolerance.
    pub tolerance: Option<String>,
    pub warnings: Vec<String>,
}

impl Received {
    /// Writes the problem and its samples. One that came before only gains the samples it lacks.
    pub fn store(&self, project: &Project) -> Result<Stored> {
        let earlier = current::get(project)?.map(|round| round.name);
        let all = [project.problems.clone(), archive::problems(project)?].concat();
        let known = all.iter().find(|problem| {
            self.is(&Placement::of(project, problem)) && original(project, &problem.path).is_none()
        });
        let mut warnings = Vec::new();
        let problem = match known {
            Some(problem) => problem.clone(),
            None => self.write(project, &all, &mut warnings)?,
        };

        let new_samples = self.store_samples(project, &problem)?;
        let answered =
            if new_samples == 0 || self.interactive { Vec::new() } else { self.samples() };
        let tolerance = scaffold::state_tolerance(project, &problem, &answered)?;

        let is_in_hand = archived_in(project, &problem).is_none();
        let contest = Placement::of(project, &problem).contest.filter(|_| is_in_hand);
        contest.as_ref().map(|contest| current::set(project, contest)).transpose()?;
        warnings.extend(self.advice(&problem, is_in_hand));
        warnings.extend(current::hidden_letter(project, &problem).filter(|_| contest.is_some()));
        let now_current = contest.filter(|contest| Some(contest) != earlier.as_ref());
        Ok(Stored {
            problem,
            is_new: known.is_none(),
            new_samples,
            now_current,
            tolerance,
            warnings,
        })
    }

    /// Gives the number of those that are new. An interactive problem's sample is a conversation:
    /// the judge's side goes in `CASE.in`, and the solution's in `CASE.dialogue`.
    fn store_samples(&self, project: &Project, problem: &Problem) -> Result<usize> {
        let samples = self.samples.iter().map(|(input, answer)| {
            (input.as_bytes(), Some(answer.as_bytes()).filter(|_| !self.interactive))
        });
        let folder = samples_folder(project, problem);
        let cases = scaffold::cases(&folder, "", &samples.collect::<Vec<_>>())?;
        for ((input, _), (_, said)) in cases.iter().zip(&self.samples) {
            if self.interactive && !said.trim().is_empty() {
                let said = tidy_bytes(said.as_bytes(), Mend::SAVED).context("the dialogue")?;
                files::create(&input.with_extension("dialogue"), &said)?;
            }
        }
        Ok(cases.iter().filter(|(_, is_new)| *is_new).count())
    }

    /// Whether this is the problem at `place`.
    fn is(&self, place: &Placement) -> bool {
        let url = place.url.as_deref().unwrap_or_default();
        let ours = Address::parse(&self.url);
        let theirs = Address::parse(url);
        if ours.problem.is_some() && ours.problem == theirs.problem {
            return true;
        }
        match &place.title {
            // Some judges give all the problems of a contest one page.
            Some(title) => *title == self.title && Address::plain(url) == Address::plain(&self.url),
            None if !url.is_empty() && Address::plain(url) == Address::plain(&self.url) => {
                place.letter.is_none() || self.letter().is_none() || place.letter == self.letter()
            }
            // `new` started it with its round, and could only guess at its page.
            None => {
                place.contest.is_some()
                    && place.letter.is_some()
                    && place.contest == self.contest
                    && place.letter == self.letter()
            }
        }
    }

    fn letter(&self) -> Option<String> {
        letter_of_title(&self.title).or_else(|| Address::parse(&self.url).letter)
    }

    fn write(
        &self,
        project: &Project,
        all: &[Problem],
        warnings: &mut Vec<String>,
    ) -> Result<Problem> {
        let mut header = vec![("title", self.title.clone()), ("url", self.url.clone())];
        header.extend(self.conditions.iter().cloned());
        let contest_of_url = Address::parse(&self.url).contest;
        if contest_of_url.is_none() {
            header.extend(self.contest.clone().map(|contest| ("contest", contest)));
        }
        let mut kind = if self.is_multi { MULTI } else { SINGLE };
        if self.is_multi && template::multi_drops_own_text(project)? {
            kind = SINGLE;
            warnings.push(format!(
                "an input holds several tests; your own template for that goes in {OWN_FOLDER}/{MULTI}.rs"
            ));
        }
        let is_free = |name: &String| {
            let planned = scaffold::planned(project, name);
            scaffold::name_fault(name).is_none()
                && scaffold::namesake(project, name).is_none()
                && all.iter().all(|other| other.name != *name)
                && !samples_folder(project, &planned).exists()
                && !planned.path.exists()
        };
        let name =
            scaffold::first_free(&stem(&self.title, &self.url, self.contest.as_deref()), is_free);
        scaffold::problem(project, &name, &header, kind)
    }

    /// What the user still has to do about `problem`.
    fn advice(&self, problem: &Problem, is_in_hand: bool) -> Vec<String> {
        let name = &problem.name;
        let mut advice = Vec::new();
        if !is_in_hand {
            advice.push(format!("it is archived: `cargo judge restore {name}` brings it back"));
        }
        let header = header_lines(&problem.path);
        let text = std::fs::read_to_string(&problem.path).unwrap_or_default();
        let is_stated = |key: &str| header.iter().any(|(stated, _)| stated == key);
        let lacking = self.conditions.iter().filter(|(key, _)| !is_stated(key));
        let lacking: Vec<_> = lacking.map(|(key, value)| format!("`//! {key}: {value}`")).collect();
        if !lacking.is_empty() {
            advice.push(format!("its header lacks {}", lacking.join(" and ")));
        }
        for (key, value) in &self.conditions {
            if key.ends_with("-file") && !text.contains(&format!("{value:?}")) {
                advice.push(format!("the solution has to open its {key}, {value}"));
            }
        }
        if self.interactive {
            advice.push(format!(
                "it is interactive: `test` replays the page's dialogue, and `cargo judge new {name} --interactor` \
                 starts an interactor"
            ));
        }
        if self.has_unnamed_file {
            advice.push("its judge uses named files: state `input-file` and `output-file`".into());
        }
        advice
    }
}

/// A name from the title's ASCII words, or failing those from the end of the URL.
fn stem(title: &str, url: &str, contest: Option<&str>) -> String {
    const NAMELESS: &str = "problem";
    let name = name_from(from_letter(title))
        .or_else(|| name_from_url(url))
        .unwrap_or_else(|| NAMELESS.into());
    if letter(&name).is_none() {
        return name;
    }
    // A problem called `d` would hide the D of every later contest.
    let contest = contest.and_then(name_from).unwrap_or_else(|| NAMELESS.into());
    format!("{contest}_{name}")
}

#[cfg(test)]
mod tests {
    use super::stem;

    #[test]
    fn any_title_gives_a_plain_name() {
        let url = "https://example.org/tasks/abc300_a/";
        for (title, name) in [
            ("A. Vasya's Watermelon", "a_vasyas_watermelon"),
            ("B1 - Арбуз", "problem_b1"),
            ("足し算", "abc300_a"),
            ("Problem B - Hello", "b_hello"),
            ("2048", "p2048"),
            ("../../etc/passwd", "etc_passwd"),
            ("C. A title that goes on and on and on and on", "c_a_title_that_goes_on_and_on"),
        ] {
            assert_eq!(stem(title, url, None), name);
        }
        assert_eq!(stem("🙂", "", None), "problem");
        assert_eq!(stem("A. Арбуз", url, Some("cf4")), "cf4_a");
    }
}
