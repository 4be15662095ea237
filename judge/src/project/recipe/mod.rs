//! How a problem becomes a bundle. `build.rs`, `cargo test` and every command ask
//! [`Recipe::for_purpose`], so the same sources and flags always give the same file.

mod limit;
mod settings;

use std::path::{Path, PathBuf};

pub use settings::Settings;

use crate::base::cache::Inputs;
use crate::base::error::{Context, Result};
use crate::base::json::Json;
use crate::bundler::{self, Bundle, Plan, Project};
use crate::project::compete::Listing;
use crate::project::facts::{Facts, Flags, Group, Key, SourceLimit};
use crate::project::layout::original;

/// What a bundle is for.
#[derive(Clone, PartialEq)]
pub enum Purpose {
    /// The judge.
    Pasting,
    /// This machine: it keeps local-only code, and may have any size.
    Debugging,
    /// The judge's, but that its parameters can be set from outside.
    Tuning,
    /// The helper in this file, which shares the problem's facts and may have any size.
    Helper(PathBuf),
}

/// Everything that decides a bundle, but for the sources. Nothing edits it.
#[derive(Clone)]
pub struct Recipe {
    /// The problem's file.
    problem: PathBuf,
    /// Its text, as it was read.
    source: Vec<u8>,
    flags: Flags,
    purpose: Purpose,
    facts: Facts,
    plan: Plan,
    /// The most source that may be submitted.
    limit: Option<SourceLimit>,
    /// The files that the recipe itself was read from.
    inputs: Inputs,
}

/// What came of a recipe.
pub struct Made {
    pub bundle: Result<Bundle, bundler::Error>,
    /// All that it depends on, the recipe's own files too.
    pub inputs: Inputs,
}

impl Recipe {
    /// The recipe for the file to paste of the problem in `file`.
    pub fn new(project: &Project, file: &Path, flags: &Flags) -> Result<Recipe> {
        Recipe::for_purpose(project, file, flags, Purpose::Pasting)
    }

    /// A recipe for the problem in `file`. Each of these overrides those before it:
    /// what is known of the judge, the project's settings, cargo-compete's files, the header of the
    /// problem that this is another solution to, the file's own header, and `flags`.
    pub fn for_purpose(
        project: &Project,
        file: &Path,
        flags: &Flags,
        purpose: Purpose,
    ) -> Result<Recipe> {
        let mut inputs = project.inputs.clone();
        let mut facts = Settings::of(project)?.facts;
        let fits = |key: &str, value: &str| fits(project, key, value);
        let original = original(project, file).map(|problem| problem.path);
        if let Some(listing) = Listing::of(project, original.as_deref().unwrap_or(file))? {
            listing.state(&mut facts);
        }
        let mut source = Vec::new();
        for path in original.as_deref().into_iter().chain([file]) {
            source = inputs.read(path).at(path)?;
            facts.read_header(&String::from_utf8_lossy(&source), path, fits)?;
        }
        // The solution that is another's brute force has that other for its own.
        let is_itself =
            |brute: &String| file.ends_with(brute) || file.with_extension("").ends_with(brute);
        if facts.brute.as_ref().is_some_and(is_itself) {
            facts.brute = original.map(|path| path.to_string_lossy().into_owned());
        }
        facts.read_flags(flags)?;
        fits("features", &facts.features.join(",")).context("features")?;

        let judge = facts.judge();
        let plan = Plan {
            minify: facts.minify,
            keep_unused: facts.no_prune,
            externs: facts.externs.clone(),
            local: purpose == Purpose::Debugging,
            tunable: purpose == Purpose::Tuning,
            edition: Some(facts.edition_for(project.edition_of(file))),
            features: features(project, &facts),
            judge_crates: judge.is_known().then_some(judge.crates),
            leaves_judge_crates: facts.judge_crates,
        };
        let limit = facts.source_limit.map(SourceLimit::Bytes).or(judge.source_limit);
        let limit = limit.filter(|_| purpose == Purpose::Pasting);
        Ok(Recipe {
            problem: file.to_owned(),
            source,
            flags: flags.clone(),
            purpose,
            facts,
            plan,
            limit,
            inputs,
        })
    }

    /// The recipe that one more flag gives.
    pub fn with(&self, project: &Project, key: &str, value: &str) -> Result<Recipe> {
        let mut flags = self.flags.clone();
        flags.push((key.to_owned(), value.to_owned()));
        Recipe::for_purpose(project, &self.problem, &flags, self.purpose.clone())
    }

    /// The file with the `main`.
    pub fn file(&self) -> &Path {
        match &self.purpose {
            Purpose::Helper(file) => file,
            _ => &self.problem,
        }
    }

    pub fn source(&self) -> &[u8] {
        &self.source
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The flags that give this very bundle again.
    pub fn choices(&self) -> Flags {
        let is_choice =
            |name: &str| Key::named(name).is_some_and(|key| key.group == Group::Bundling);
        self.flags.iter().filter(|(name, _)| is_choice(name)).cloned().collect()
    }

    pub fn make(&self, project: &Project) -> Made {
        Recipe::make_all(project, &[self]).remove(0)
    }

    /// Follows each of `recipes`. Those of one plan read the libraries once.
    pub fn make_all(project: &Project, recipes: &[&Recipe]) -> Vec<Made> {
        let mut made: Vec<_> = recipes.iter().map(|_| None).collect();
        while let Some(first) = made.iter().position(Option::is_none) {
            let plan = &recipes[first].plan;
            let group: Vec<_> =
                (0..recipes.len()).filter(|&at| recipes[at].plan == *plan).collect();
            let files: Vec<_> = group.iter().map(|&at| recipes[at].file()).collect();
            for (at, bundle) in group.into_iter().zip(bundler::bundle_all(project, &files, plan)) {
                made[at] = Some(recipes[at].finish(bundle));
            }
        }
        made.into_iter().flatten().collect()
    }

    fn finish(&self, bundle: Result<Bundle, bundler::Error>) -> Made {
        let mut inputs = match &bundle {
            Ok(bundle) => bundle.stamps.clone(),
            Err(error) => (*error.stamps).clone(),
        };
        inputs.extend(&self.inputs);
        Made { bundle: bundle.and_then(|bundle| self.shrink(bundle)), inputs }
    }
}

/// The features in place of the default ones: those stated, or else those of a running build.
fn features(project: &Project, facts: &Facts) -> Option<Vec<String>> {
    if facts.features.is_empty() && !facts.no_default_features {
        return project.features.clone();
    }
    let has_default = project.package["features"]["default"] != Json::Null;
    let default = (has_default && !facts.no_default_features).then(|| "default".to_owned());
    Some(facts.features.iter().cloned().chain(default).collect())
}

/// Whether the project has all the features or crates that a key's `value` names.
fn fits(project: &Project, key: &str, value: &str) -> Result<(), String> {
    let is_dependency = |name: &str| {
        let declared = project.package["dependencies"].elements().iter();
        let mut names =
            declared.flat_map(|one| [&one["name"], &one["rename"]]).flat_map(Json::as_str);
        names.any(|known| known.replace('-', "_") == name.replace('-', "_"))
    };
    let is_feature = |name: &str| match name.split_once('/') {
        Some((dependency, _)) => is_dependency(dependency),
        None => project.package["features"][name] != Json::Null,
    };
    let (kind, exists): (_, &dyn Fn(&str) -> bool) = match key {
        "extern" => ("dependency", &is_dependency),
        "features" => ("feature", &is_feature),
        _ => return Ok(()),
    };
    let unknown = crate::project::facts::list(value).into_iter().find(|name| !exists(name));
    unknown.map_or(Ok(()), |name| Err(format!("the package has no {kind} `{name}`")))
}
