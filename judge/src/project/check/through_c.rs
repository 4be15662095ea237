//! Taking a bundle on to C, where that is asked for or the judge has no Rust.

use std::path::PathBuf;

use super::build::Attempt;
use super::{Event, Session, ToC, locate};
use crate::base::error::{Context, Result, fail};
use crate::base::units::count;
use crate::bundler::Bundle;
use crate::judging::through_c::{self, CCompiler, Missing, WasmCompiler};
use crate::project::facts::Language;
use crate::project::recipe::Recipe;

/// The compilers on the way from a bundle to a program.
pub(super) struct Toolchain<'a> {
    rustc: WasmCompiler<'a>,
    cc: CCompiler,
}

impl<'a> Session<'a> {
    /// Whether to use C, as far as the user and the judge decide that.
    pub(super) fn wants_c(&mut self) -> bool {
        let judge = self.facts.judge();
        let wants_c = match (self.request.to_c, self.facts.language) {
            (ToC::Never, _) | (ToC::IfStated, None) => false,
            (_, Some(language)) => language == Language::C,
            (ToC::IfNeeded | ToC::Checked, None) => !judge.has_rust,
        };
        if wants_c && judge.bans_obfuscation {
            let name = judge.name;
            self.warn(format!("{name} bans obfuscated code, as generated C is; submit the Rust"));
        } else if !wants_c && let Some(warning) = self.facts.warning() {
            self.warn(warning);
        }
        wants_c
    }

    /// The compilers, if the solution is to be judged as C and can be.
    pub(super) fn c_toolchain(&mut self) -> Result<Option<Toolchain<'a>>> {
        if !self.wants_c() {
            return Ok(None);
        }
        let missing = match (WasmCompiler::find(self.request.compiler()?)?, CCompiler::find()?) {
            (Ok(rustc), Ok(cc)) => return Ok(Some(Toolchain { rustc, cc })),
            (rustc, cc) => needs(rustc.err().into_iter().chain(cc.err())),
        };
        if self.facts.language.is_some() {
            fail!("{missing}");
        }
        let judge = self.facts.judge().name;
        self.warn(format!("{judge} itself accepts no Rust, yet Rust is judged: {missing}"));
        Ok(None)
    }

    /// Whether the C is built to find faults, and so is not the file to paste.
    pub(super) fn checks_c(&self) -> bool {
        self.request.debug || self.request.to_c == ToC::Checked
    }

    /// The C for `bundle`, which needs no C compiler.
    pub(super) fn c_text(&mut self, recipe: &Recipe, bundle: &Bundle) -> Attempt<String> {
        match WasmCompiler::find(self.request.compiler()?)? {
            Ok(rustc) => self.translate(&rustc, recipe, bundle, self.facts.rustc_flags()),
            Err(missing) => fail!("{}", needs([missing])),
        }
    }

    /// The C for `bundle`, and its executable. `flags` are those of the native build.
    pub(super) fn c_program(
        &mut self,
        toolchain: &Toolchain,
        recipe: &Recipe,
        bundle: &Bundle,
        flags: Vec<String>,
    ) -> Attempt<(String, PathBuf)> {
        let text = match self.translate(&toolchain.rustc, recipe, bundle, flags)? {
            Ok(text) => text,
            Err(message) => return Ok(Err(message)),
        };
        let name = self.name();
        (self.observe)(Event::Progress(format!("compiling {name}.c")));
        let time = self.facts.time_to_compile();
        let built =
            toolchain.cc.compile(name, &text, &self.facts.c_flags(), time, &self.cache())?;
        Ok(built.map(|executable| (text, executable)))
    }

    /// What C cannot do is the tool's failure; a file that is too large is the solution's.
    fn translate(
        &mut self,
        rustc: &WasmCompiler,
        recipe: &Recipe,
        bundle: &Bundle,
        mut flags: Vec<String>,
    ) -> Attempt<String> {
        let name = self.name();
        if !bundle.externs.is_empty() {
            fail!(
                "{name} leaves crates to the judge, which has none for C; \
                 `--extern none --judge-crates=false` bundles them"
            );
        }
        (self.observe)(Event::Progress(format!("translating {name} to C")));
        let is_checked = self.checks_c();
        flags.extend(is_checked.then(|| "-Coverflow-checks".to_owned()));
        let solution = std::fs::read(&recipe.file).at(&recipe.file)?;
        let limit = recipe.c_limit().filter(|_| !is_checked);
        let job = through_c::Job {
            name,
            text: &bundle.text,
            edition: bundle.edition,
            solution: &String::from_utf8_lossy(&solution),
            flags: &flags,
            has_messages: is_checked,
            limit: limit.map(|bytes| bytes as usize),
            time: self.facts.time_to_compile(),
        };
        let translation = match through_c::generate(&job, rustc, &self.cache())? {
            Ok(translation) => translation,
            Err(messages) => fail!(
                "{name} cannot become C, where usize has 32 bits and part of std is missing, \
                 such as threads (see docs/c.md)\n{}",
                locate::diagnostics(&messages, bundle).trim_end()
            ),
        };
        let size = translation.text.len() as u64;
        if let Some(limit) = limit.filter(|&limit| size > limit) {
            return Ok(Err(format!(
                "error: the C has {}, even when optimised for size; {} {}\n\
                 --source-limit SIZE changes the limit; docs/c.md tells what takes room",
                count(size, "byte"),
                recipe.whose_limit(),
                count(limit, "byte"),
            )));
        }
        if translation.is_optimised_for_size {
            self.warn("the fastest C is over the source limit, so it is optimised for size".into());
        }
        Ok(Ok(translation.text))
    }
}

/// What is missing, and on a line of its own the command that installs it all.
fn needs(missing: impl IntoIterator<Item = Missing>) -> String {
    let (parts, remedies): (Vec<_>, Vec<_>) =
        missing.into_iter().map(|one| (one.what, one.remedy)).unzip();
    format!("C output needs {}. To install:\n    {}", parts.join(" and "), remedies.join(" && "))
}
