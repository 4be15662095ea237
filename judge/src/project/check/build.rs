//! Turning a recipe into a program, as the problem's judge would.

use std::path::PathBuf;
use std::sync::Arc;

use super::own_errors::are_its_own;
use super::{Event, Session, locate};
use crate::base::cache::Inputs;
use crate::base::error::Result;
use crate::bundler::Bundle;
use crate::judging::{Job, Program};
use crate::project::recipe::{Made, Recipe};

/// A compiled bundle.
pub struct Built {
    pub bundle: Arc<Bundle>,
    /// The C that it became, if that is what was compiled.
    pub(super) c: Option<String>,
    pub(super) executable: PathBuf,
    /// The file to paste, if this very text was written there.
    pub submitted: Option<PathBuf>,
}

impl Built {
    pub fn program(&self) -> Program {
        let bundle = Arc::clone(&self.bundle);
        Program::at(self.executable.clone()).located_by(move |text| locate::places(text, &bundle))
    }
}

/// A result, or why the source is at fault.
pub type Attempt<T> = Result<Result<T, String>>;

/// What came of building a recipe.
pub(super) struct Build {
    pub result: Result<Built, String>,
    pub inputs: Inputs,
    /// Whether it took the whole library to compile.
    pub needs_whole: bool,
}

impl Session<'_> {
    /// The bundle of `recipe` or the message on its fault, and what either came from.
    pub(super) fn make(&mut self, recipe: &Recipe) -> Result<(Result<Bundle, String>, Inputs)> {
        let Made { bundle, inputs } = recipe.make(self.subject()?.0);
        self.inputs.extend(inputs.files().cloned());
        Ok((bundle.map_err(|error| locate::quoted(&error.to_string())), inputs))
    }

    /// Bundles and compiles. If the pruned bundle fails, the whole one decides.
    pub(super) fn build(&mut self, name: &str, recipe: &Recipe, flags: &[String]) -> Result<Build> {
        let pruned = self.build_once(name, recipe, flags)?;
        let Err(messages) = &pruned.result else { return Ok(pruned) };
        let mut recipe = recipe.clone();
        let options = &mut recipe.plan;
        if !options.minify && (options.keep_unused || are_its_own(messages)) {
            return Ok(pruned);
        }
        options.keep_unused = true;
        let whole = self.build_once(name, &recipe, flags)?;
        if whole.result.is_ok() {
            let cause = messages.lines().take(2).map(str::trim).collect::<Vec<_>>().join(" ");
            self.warn(format!("only the whole library compiles, so nothing is pruned ({cause})"));
            return Ok(Build { needs_whole: true, ..whole });
        }
        // Only a readable bundle knows where its lines came from.
        let was_minified = std::mem::take(&mut recipe.plan.minify);
        let fuller = if was_minified { self.build_once(name, &recipe, flags)? } else { whole };
        // With the whole library in view, rustc can suggest the name that was meant.
        let is_located = fuller.result.as_ref().is_err_and(|messages| messages.contains("-->"));
        Ok(if is_located { fuller } else { pruned })
    }

    fn build_once(&mut self, name: &str, recipe: &Recipe, flags: &[String]) -> Result<Build> {
        (self.observe)(Event::Progress(format!("compiling {name}")));
        let (bundle, inputs) = self.make(recipe)?;
        let result = match bundle {
            Ok(bundle) => self.compile(name, bundle, flags)?,
            Err(message) => Err(message),
        };
        Ok(Build { result, inputs, needs_whole: false })
    }

    fn compile(&mut self, name: &str, bundle: Bundle, flags: &[String]) -> Attempt<Built> {
        let compiler = self.request.compiler()?;
        if !bundle.externs.is_empty() {
            (self.observe)(Event::Progress(format!("compiling {name} and the judge's crates")));
        }
        let chosen = self.request.rustc.as_ref().map(|_| compiler.path());
        let externs = self.subject()?.0.extern_flags(&bundle.externs, chosen)?;
        let job = Job {
            name,
            text: &bundle.text,
            flags: &[flags, &externs, &[format!("--edition={}", bundle.edition)]].concat(),
            stack: self.facts.limits().stack,
            time: self.facts.time_to_compile(),
        };
        Ok(match compiler.compile(&job, &self.cache())? {
            Ok(executable) => {
                Ok(Built { bundle: bundle.into(), c: None, executable, submitted: None })
            }
            Err(messages) => Err(locate::diagnostics(&messages, &bundle)),
        })
    }
}
