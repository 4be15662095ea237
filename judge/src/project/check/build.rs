//! Turning a recipe into a program, as the problem's judge would.

use std::path::PathBuf;
use std::sync::Arc;

use super::own_errors::are_its_own;
use super::{Log, Subject, locate, rust_version};
use crate::base::cache::Inputs;
use crate::base::error::Result;
use crate::bundler::Bundle;
use crate::judging::{BuildError, CompileJob, Program, aside};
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
    /// The bundle, unless the judge is known to refuse it.
    pub text: Option<String>,
    pub result: Result<Built, BuildError>,
    /// Whether it compiles here, and is rejected for its size or for the judge's version of Rust.
    pub is_refused: bool,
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
    let project = subject.problem()?.0.clone();
    let recipe = recipe.clone();
    let Made { bundle, inputs } = aside(move || recipe.make(&project))?;
    log.depends_on(inputs.files().cloned());
    Ok((bundle.map_err(|error| BuildError::Rejected(locate::quoted(&error.to_string()))), inputs))
}

/// Rejects `bundle` if it is over the source limit, and otherwise tells its warnings.
pub fn admit(recipe: &Recipe, bundle: &Bundle, log: &Log) -> Result<(), BuildError> {
    let remarks = recipe.admit(bundle);
    for remark in remarks.map_err(|cause| BuildError::Rejected(format!("error: {cause}")))? {
        log.warn(remark);
    }
    Ok(())
}

/// Bundles and compiles. If the pruned bundle does not compile, the whole one decides.
pub fn build(subject: &Subject, order: &Order, recipe: Recipe, log: &Log) -> Result<Attempt> {
    let project = subject.problem()?.0;
    let pruned = build_once(subject, order, recipe, log)?;
    let Err(BuildError::Rejected(messages)) = &pruned.result else { return Ok(pruned) };
    let facts = pruned.recipe.facts();
    if pruned.is_refused || (!facts.minify && (facts.no_prune || are_its_own(messages))) {
        return Ok(pruned);
    }
    let whole = build_once(subject, order, pruned.recipe.with(project, "no-prune", "true")?, log)?;
    if whole.result.is_ok() || whole.is_refused {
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

/// Follows `recipe` and no other.
pub fn build_once(subject: &Subject, order: &Order, recipe: Recipe, log: &Log) -> Result<Attempt> {
    log.progress(format!("compiling {}", order.name));
    let (bundle, inputs) = make(subject, &recipe, log)?;
    let bundle = match bundle {
        Ok(bundle) => bundle,
        Err(error) => {
            return Ok(Attempt {
                recipe,
                text: None,
                result: Err(error),
                is_refused: false,
                inputs,
            });
        }
    };
    let compile = || compile(subject, order, &bundle, log);
    let (compiled, suits_version) = match order.name == subject.name {
        true => rust_version::check_beside(subject, &bundle, log, compile),
        false => (compile(), Ok(())),
    };
    let admitted = match compiled {
        Err(BuildError::Rejected(_)) => Ok(()),
        _ => suits_version.and_then(|()| admit(&recipe, &bundle, log)),
    };
    let is_refused = admitted.is_err();
    let executable = admitted.and(compiled);
    let text = (!matches!(executable, Err(BuildError::Rejected(_)))).then(|| bundle.text.clone());
    let result = executable.map(|executable| Built { bundle: bundle.into(), executable });
    Ok(Attempt { recipe, text, result, is_refused, inputs })
}

fn compile(
    subject: &Subject,
    order: &Order,
    bundle: &Bundle,
    log: &Log,
) -> Result<PathBuf, BuildError> {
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
    compiler
        .compile(&job, &subject.cache())
        .map_err(|error| error.reworded(|messages| locate::diagnostics(messages, bundle)))
}
