//! Taking a bundle on to C, where that is asked for or the judge has no Rust.

use std::path::PathBuf;

use super::{Log, Subject, ToC, locate};
use crate::base::error::{Context, Error, Result, fail};
use crate::base::units::count;
use crate::bundler::Bundle;
use crate::c::size_as_sent;
use crate::judging::BuildError;
use crate::judging::through_c::{self, CCompiler, Missing, WasmCompiler};
use crate::project::facts::Language;

/// The compilers on the way from a bundle to a program.
pub struct Toolchain<'a> {
    rustc: WasmCompiler<'a>,
    cc: CCompiler,
}

/// Whether to use C, as far as the user and the judge decide that.
pub fn is_wanted(subject: &Subject, log: &Log) -> bool {
    if subject.options.debug {
        // The C prints what the Rust does, and only Rust says why it panics.
        return false;
    }
    let judge = subject.facts.judge();
    let wants_c = match (subject.options.to_c, subject.facts.language) {
        (ToC::Never, _) | (ToC::IfStated, None) => false,
        (_, Some(language)) => language == Language::C,
        (ToC::IfNeeded, None) => !judge.has_rust,
    };
    if wants_c && judge.bans_obfuscation {
        let name = judge.name;
        log.warn(format!("{name} bans obfuscated code, as generated C is; submit the Rust"));
    } else if !wants_c && let Some(warning) = subject.facts.warning() {
        log.warn(warning);
    }
    wants_c
}

/// The compilers, if the solution is to be judged as C and can be.
pub fn toolchain<'a>(subject: &Subject<'a>, log: &Log) -> Result<Option<Toolchain<'a>>> {
    if !is_wanted(subject, log) {
        return Ok(None);
    }
    let missing = match (WasmCompiler::find(subject.options.compiler()?), CCompiler::find()) {
        (Ok(rustc), Ok(cc)) => return Ok(Some(Toolchain { rustc, cc })),
        (rustc, cc) => needs(rustc.err().into_iter().chain(cc.err())),
    };
    if subject.facts.language.is_some() {
        fail!("{missing}");
    }
    let judge = subject.facts.judge().name;
    log.warn(format!("{judge} itself accepts no Rust, yet Rust is judged: {missing}"));
    Ok(None)
}

/// The C for `bundle`, which needs no C compiler.
pub fn text(subject: &Subject, bundle: &Bundle, log: &Log) -> Result<String, BuildError> {
    match WasmCompiler::find(subject.options.compiler()?) {
        Ok(rustc) => translate(subject, &rustc, bundle, subject.facts.rustc_flags(), log),
        Err(missing) => Err(Error(needs([missing])).into()),
    }
}

/// The C for `bundle`, and its executable. `flags` are those of the native build.
pub fn program(
    subject: &Subject,
    toolchain: &Toolchain,
    bundle: &Bundle,
    flags: Vec<String>,
    log: &Log,
) -> Result<(String, PathBuf), BuildError> {
    let text = translate(subject, &toolchain.rustc, bundle, flags, log)?;
    let name = subject.name;
    log.progress(format!("compiling {name}.c"));
    let time = subject.facts.time_to_compile();
    let executable =
        toolchain.cc.compile(name, &text, &subject.facts.c_flags(), time, &subject.cache())?;
    Ok((text, executable))
}

/// What C cannot do is the tool's failure; a file that is too large is the solution's.
fn translate(
    subject: &Subject,
    rustc: &WasmCompiler,
    bundle: &Bundle,
    flags: Vec<String>,
    log: &Log,
) -> Result<String, BuildError> {
    let name = subject.name;
    if !bundle.externs.is_empty() {
        return Err(Error(format!(
            "{name} leaves crates to the judge, which has none for C; \
                 `--extern none --judge-crates=false` bundles them"
        ))
        .into());
    }
    log.progress(format!("translating {name} to C"));
    let recipe = subject.recipe()?;
    let solution = std::fs::read(recipe.file()).at(recipe.file())?;
    let limit = recipe.c_limit();
    let announce_library = || {
        log.warn("the first C from this rustc takes half a minute, to build its library".into());
    };
    let original = through_c::Original {
        name,
        text: &bundle.text,
        edition: bundle.edition,
        solution: &String::from_utf8_lossy(&solution),
        flags: &flags,
        limit: limit.map(|bytes| bytes as usize),
        time: subject.facts.time_to_compile(),
        announce_library: &announce_library,
    };
    let translation = match through_c::generate(&original, rustc, &subject.cache()) {
        Ok(translation) => translation,
        Err(error @ BuildError::Tool(_)) => return Err(error),
        Err(BuildError::Rejected(messages)) => {
            return Err(Error(format!(
                "{name} cannot become C, where part of std is missing, such as threads \
                 (see docs/c.md)\n{}",
                locate::diagnostics(&messages, bundle).trim_end()
            ))
            .into());
        }
    };
    let size = size_as_sent(&translation.text) as u64;
    if let Some(limit) = limit.filter(|&limit| size > limit) {
        return Err(BuildError::Rejected(format!(
            "error: the C has {} as a browser sends it, even when optimised for size; {} {}\n\
             --source-limit SIZE changes the limit; docs/c.md tells what takes room",
            count(size, "byte"),
            recipe.whose_limit(),
            count(limit, "byte"),
        )));
    }
    if translation.is_optimised_for_size {
        log.warn("the fastest C is over the source limit, so it is optimised for size".into());
    }
    Ok(translation.text)
}

/// What is missing, and on a line of its own the command that installs it all.
fn needs(missing: impl IntoIterator<Item = Missing>) -> String {
    let (parts, remedies): (Vec<_>, Vec<_>) =
        missing.into_iter().map(|one| (one.what, one.remedy)).unzip();
    format!("C output needs {}. To install:\n    {}", parts.join(" and "), remedies.join(" && "))
}
