//! Refusing what the judge's rustc would, when the local one is newer.
//!
//! That very version decides if rustup has it. Otherwise clippy finds what std has added since, and
//! the bundler what the language has. Neither finds everything, and only what is certain is an error.

use super::{Log, Subject, locate};
use crate::base::cache::{Cache, Inputs, hash, this_build};
use crate::base::error::{Error, Result, fail};
use crate::bundler::{Bundle, Novelty};
use crate::judging::{
    BuildError, Cancel, CompileJob, Compiler, SOURCE_NAME, clip, inherit, is_cancelled, older_rust,
};
use crate::project::facts::Language;

/// How many places an error shows.
const PLACES_SHOWN: usize = 5;

/// What came of a check, with places in the bundle.
#[derive(Default)]
struct Opinion {
    errors: String,
    /// What could not be checked, in one line.
    warning: String,
}

/// What `compile` gives, and meanwhile whether the judge's version of Rust can compile `bundle` too.
/// A failure of `compile` does not wait for that.
pub fn check_beside<T>(
    subject: &Subject,
    bundle: &Bundle,
    log: &Log,
    compile: impl FnOnce() -> Result<T, BuildError>,
) -> (Result<T, BuildError>, Result<(), BuildError>) {
    let moot = Cancel::default();
    std::thread::scope(|scope| {
        let checking = scope.spawn(inherit(|| moot.cover(|| check(subject, bundle))));
        let compiled = compile();
        if compiled.is_err() {
            moot.set();
            return (compiled, Ok(()));
        }
        let checked = checking.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        (compiled, checked.map(|warning| warning.into_iter().for_each(|line| log.warn(line))))
    })
}

/// Gives a warning if the answer is left in doubt.
fn check(subject: &Subject, bundle: &Bundle) -> Result<Option<String>, BuildError> {
    let facts = &subject.facts;
    let rustc = subject.options.compiler()?;
    let is_for_judge = !subject.options.debug && facts.language != Some(Language::C);
    let is_older = |&version: &u32| version < rustc.minor_version();
    let Some(version) = facts.rust_version().filter(|version| is_for_judge && is_older(version))
    else {
        return Ok(None);
    };
    let mut opinion = remembered(subject, rustc, bundle, version)?;
    if opinion.errors.is_empty() {
        return Ok(Some(opinion.warning).filter(|warning| !warning.is_empty()));
    }
    let mut readable = None;
    if facts.minify {
        // Only a readable bundle knows where its lines came from.
        let project = subject.problem()?.0;
        let made = subject.recipe()?.with(project, "minify", "false")?.make(project);
        let bundle = readable.insert(made.bundle.map_err(Error::from)?);
        opinion = remembered(subject, rustc, bundle, version)?;
    }
    let bundle = readable.as_ref().unwrap_or(bundle);
    let errors = locate::diagnostics(opinion.errors.trim_end(), bundle);
    Err(BuildError::Rejected(format!(
        "the judge is taken to have Rust 1.{version}; if it has a newer one, say which with \
         `//! rust-version: 1.N`\n{errors}"
    )))
}

/// A problem has one entry in the cache, which each edit replaces.
fn remembered(
    subject: &Subject,
    rustc: &Compiler,
    bundle: &Bundle,
    version: u32,
) -> Result<Opinion> {
    let mut flags = subject.facts.rustc_flags();
    flags.extend(["--emit=metadata".to_owned(), format!("--edition={}", bundle.edition)]);
    let question = hash((this_build(), rustc.identity(), &bundle.text, &flags, version));
    let cache = Cache::of(&subject.problem()?.0.target_dir);
    let key = format!("rust-version-{}", hash(subject.name));
    if let Some(entry) = cache.get(&key)
        && entry.fields == [question.as_str()]
    {
        return Ok(Opinion::default());
    }
    let job = CompileJob {
        name: &format!("{}.1.{version}", subject.name),
        text: &bundle.text,
        flags: &flags,
        stack: subject.facts.limits().stack,
        time: subject.facts.time_to_compile(),
    };
    // Crates that are left to the judge have been built for the local compiler.
    let own = bundle.externs.is_empty().then(|| older_rust::installed(version)).flatten();
    let opinion = match own.map(|older| older.compile(&job, &subject.cache())) {
        Some(Ok(_)) => Opinion::default(),
        Some(Err(BuildError::Rejected(errors))) => Opinion { errors, ..Opinion::default() },
        Some(Err(BuildError::Tool(_))) | None => estimate(subject, rustc, bundle, job, version)?,
    };
    // All else is found anew each time, since installing a tool may change it.
    if opinion.errors.is_empty() && opinion.warning.is_empty() {
        cache.put(&key, &Inputs::default(), &[&question]);
    }
    Ok(opinion)
}

/// The opinion of clippy and of the syntax.
fn estimate(
    subject: &Subject,
    rustc: &Compiler,
    bundle: &Bundle,
    job: CompileJob,
    version: u32,
) -> Result<Opinion> {
    let mut opinion = Opinion::default();
    let project = subject.problem()?.0;
    let chosen = subject.options.rustc.as_ref().map(|_| rustc.path());
    let externs = project.extern_flags(&bundle.externs, chosen)?;
    let job = CompileJob { flags: &[job.flags, &externs].concat(), ..job };
    let additions = older_rust::additions(rustc, &job, version, &subject.cache());
    let additions = additions.unwrap_or_else(|cause| {
        opinion.warning = format!("calls to std are not checked against Rust 1.{version}: {cause}");
        Vec::new()
    });
    if is_cancelled() {
        fail!("the work was called off");
    }
    let modernity = bundle.modernity()?;
    let mut found = modernity.novelties;
    for addition in additions {
        let older_rust::Addition { line, name, since, is_about_const } = addition;
        let member = name.rsplit("::").find(|part| !part.starts_with('<')).unwrap_or(&name);
        if is_about_const {
            found.push(Novelty { line, since, what: format!("`{name}` at compile time") });
        } else if !modernity.trait_members.iter().any(|own| own == member)
            && !project.externs_define(&bundle.externs, member)?
        {
            // Had a trait a method of that name, the older compiler might call that one.
            found.push(Novelty { line, since, what: format!("`{name}`") });
        }
    }
    found.retain(|novelty| novelty.since > version);
    // The solution comes last in the bundle, and matters most.
    found.sort_by_key(|novelty| (!bundle.is_own_line(novelty.line), novelty.line));
    found.dedup_by_key(|novelty| novelty.line);
    for Novelty { line, what, since } in found.iter().take(PLACES_SHOWN) {
        let text = clip(bundle.text.lines().nth(line - 1).unwrap_or_default(), 120);
        opinion.errors += &format!(
            "error: {what} needs Rust 1.{since}\n --> {SOURCE_NAME}:{line}\n{line:>4} | {text}\n"
        );
    }
    Ok(opinion)
}
