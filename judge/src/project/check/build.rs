//! Turning a recipe into a program, as the problem's judge would.

use std::path::PathBuf;
use std::sync::Arc;

use super::own_errors::are_its_own;
use super::{Log, Subject, locate};
use crate::base::cache::Inputs;
use crate::base::error::Result;
use crate::bundler::Bundle;
use crate::judging::{BuildError, CompileJob, Program};
use crate::project::recipe::{Made, Recipe};

/// A compiled bundle.
pub struct Built {
    pub bundle: Arc<Bundle>,
    pub executable: PathBuf,
}

impl Built {
    pub fn program(&self) -> Program {
        let bundle = Arc::clone(&self.bundle);
        Program::at(self.executable.clone()).located_by(move |text| locate::places(text, &bundle))
    }
}

/// What came of building.
pub struct Attempt {
    /// The recipe that decided.
    pub recipe: Recipe,
    pub result: Result<Built, BuildError>,
    /// All that the result depends on.
    pub inputs: Inputs,
}

/// What to build, but for the recipe.
pub struct Order<'a> {
    /// The program's name in the cache.
    pub name: &'a str,
    /// For rustc.
    pub flags: &'a [String],
}

/// The bundle of `recipe`, and what it or its fault came from.
pub fn make(
    subject: &Subject,
    recipe: &Recipe,
    log: &Log,
) -> Result<(Result<Bundle, BuildError>, Inputs)> {
    let Made { bundle, inputs } = recipe.make(subject.problem()?.0);
    log.depends_on(inputs.files().cloned());
    Ok((bundle.map_err(|error| BuildError::Rejected(locate::quoted(&error.to_string()))), inputs))
}

/// Bundles and compiles. If the pruned bundle fails, the whole one decides.
pub fn build(subject: &Subject, order: &Order, recipe: Recipe, log: &Log) -> Result<Attempt> {
    let project = subject.problem()?.0;
    let pruned = build_once(subject, order, recipe, log)?;
    let Err(BuildError::Rejected(messages)) = &pruned.result else { return Ok(pruned) };
    let facts = pruned.recipe.facts();
    if !facts.minify && (facts.no_prune || are_its_own(messages)) {
        return Ok(pruned);
    }
    let whole = build_once(subject, order, pruned.recipe.with(project, "no-prune", "true")?, log)?;
    if whole.result.is_ok() {
        let cause = messages.lines().take(2).map(str::trim).collect::<Vec<_>>().join(" ");
        log.warn(format!("only the whole library compiles, so nothing is pruned ({cause})"));
        return Ok(whole);
    }
    // Only a readable bundle knows where its lines came from.
    let fuller = match facts.minify {
        true => build_once(subject, order, whole.recipe.with(project, "minify", "false")?, log)?,
        false => whole,
    };
    // With the whole library in view, rustc can suggest the name that was meant.
    Ok(match &fuller.result {
        Err(BuildError::Rejected(messages)) if messages.contains("-->") => {
            Attempt { recipe: pruned.recipe, ..fuller }
        }
        _ => pruned,
    })
}

fn build_once(subject: &Subject, order: &Order, recipe: Recipe, log: &Log) -> Result<Attempt> {
    log.progress(format!("compiling {}", order.name));
    let (bundle, inputs) = make(subject, &recipe, log)?;
    match bundle.and_then(|bundle| compile(subject, order, bundle, log)) {
        Err(BuildError::Tool(error)) => Err(error),
        result => Ok(Attempt { recipe, result, inputs }),
    }
}

fn compile(
    subject: &Subject,
    order: &Order,
    bundle: Bundle,
    log: &Log,
) -> Result<Built, BuildError> {
    let compiler = subject.options.compiler()?;
    if !bundle.externs.is_empty() {
        log.progress(format!("compiling {} and the judge's crates", order.name));
    }
    let chosen = subject.options.rustc.as_ref().map(|_| compiler.path());
    let externs = subject.problem()?.0.extern_flags(&bundle.externs, chosen);
    let externs = externs.map_err(|error| BuildError::Tool(error.into()))?;
    let job = CompileJob {
        name: order.name,
        text: &bundle.text,
        flags: &[order.flags, &externs, &[format!("--edition={}", bundle.edition)]].concat(),
        stack: subject.facts.limits().stack,
        time: subject.facts.time_to_compile(),
    };
    let executable = compiler
        .compile(&job, &subject.cache())
        .map_err(|error| error.reworded(|messages| locate::diagnostics(messages, &bundle)))?;
    Ok(Built { bundle: bundle.into(), executable })
}
