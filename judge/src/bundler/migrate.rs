//! Applies rustc's own fixes for what a change of edition does, where that depends on types.
//!
//! The printed text of an older crate is still valid in its own edition. So it is compiled there,
//! with what it uses of the rest, under the lints that `cargo fix --edition` turns on.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::process::Stdio;

use super::cargo::{Build, output, rustc, write};
use super::context::CrateContext;
use super::crates::Crates;
use super::error::{Error, Result};
use super::names::{CrateId, Target};
use super::print::Printed;
use super::text::Edit;
use crate::base::cache::{Inputs, hash, this_build};
use crate::base::edition::Edition::{self, E2018, E2021, E2024};
use crate::base::json::Json;

/// Each step from one edition to the next, and its lints.
const STEPS: [(Edition, Edition, &str); 2] = [
    (
        E2018,
        E2021,
        "array_into_iter bare_trait_objects rust_2021_incompatible_closure_captures \
         rust_2021_prelude_collisions",
    ),
    (
        E2021,
        E2024,
        "boxed_slice_into_iter dependency_on_unit_never_type_fallback deprecated_safe_2024 \
         if_let_rescope impl_trait_overcaptures rust_2024_incompatible_pat \
         rust_2024_prelude_collisions tail_expr_drop_order",
    ),
];

/// The part of a bundle that is compiled in the older edition of one step.
struct Probe<'p, 'a> {
    crates: &'p Crates<'a>,
    printed: &'p Printed,
    text: String,
    /// Where in `text` each stretch of the bundle starts, and its crate.
    stretches: Vec<(usize, CrateId, Range<usize>)>,
}

/// Fixes `printed`, and warns of each difference that has no fix.
pub fn migrate(crates: &Crates, printed: &mut Printed, solution: CrateId) -> Result<Vec<String>> {
    let context = |krate: CrateId| &crates.uses.tree().crates[krate].context;
    let mut warnings = Vec::new();
    for (old, new, lints) in STEPS {
        let rises = context(solution).bundle_edition >= new;
        // The project's own code is written for its judges, if they are the older.
        let crosses = |krate: &CrateId| match context(*krate) {
            older if rises => older.edition < new,
            newer => new == E2024 && newer.edition >= new && newer.gateway.is_some(),
        };
        let crossing: Vec<_> = printed.stretches.iter().map(|one| one.0).filter(crosses).collect();
        if crossing.is_empty() {
            continue;
        }
        let probe = Probe::new(crates, printed, crossing, solution);
        let lints = if rises { lints } else { "tail_expr_drop_order" };
        let mut fixes = BTreeSet::new();
        let messages = probe.compile(context(solution), old, lints)?;
        let messages: Vec<_> = messages.lines().flat_map(Json::parse).collect();
        for message in &messages {
            let Some((krate, at)) = probe.primary(message).filter(|(krate, _)| crosses(krate))
            else {
                continue;
            };
            match probe.fix(message).filter(|fix| rises && fix.iter().all(|one| crosses(&one.0))) {
                Some(fix) => fixes.extend(fix.into_iter().map(|(_, suggestion)| suggestion)),
                None if probe.drops_may_show(message, solution) => {
                    warnings.push(probe.warning(drop_order(context(krate)), Some(at)));
                }
                None => {}
            }
        }
        warnings.extend(probe.failure(&messages, old));
        let edits = fixes.into_iter().map(|(start, end, with)| Edit::new(start..end, with));
        printed.edit(edits.collect());
    }
    warnings.dedup();
    Ok(warnings)
}

fn drop_order(context: &CrateContext) -> String {
    let CrateContext { edition, bundle_edition, .. } = context;
    format!(
        "edition {bundle_edition} drops a temporary here at another time than {edition} does: \
         if that matters, bind it with `let`, or bundle with `--edition {edition}`"
    )
}

/// The start and end of some of the bundle's text, and what is to stand there.
type Suggestion = (usize, usize, String);

impl<'p, 'a> Probe<'p, 'a> {
    /// The crates `wanted`, and all that they may use.
    fn new(
        crates: &'p Crates<'a>,
        printed: &'p Printed,
        mut wanted: Vec<CrateId>,
        solution: CrateId,
    ) -> Self {
        let tree = crates.uses.tree();
        let mut chosen = BTreeSet::new();
        while let Some(krate) = wanted.pop() {
            let targets = tree.crates[krate].externs.values().map(|(target, _)| target);
            let used = targets.filter_map(|target| match target {
                Target::Node(root) => Some(tree.nodes[*root].krate),
                Target::Foreign(_) => None,
            });
            if chosen.insert(krate) {
                wanted.extend(used);
            }
        }
        let mut text =
            if chosen.contains(&solution) { String::new() } else { printed.root.clone() };
        let mut stretches = Vec::new();
        for (krate, range) in printed.stretches.iter().filter(|(krate, _)| chosen.contains(krate)) {
            stretches.push((text.len(), *krate, range.clone()));
            text += &printed.text[range.clone()];
        }
        Probe { crates, printed, text, stretches }
    }

    /// rustc's messages, from the cache if it has been asked this before.
    fn compile(&self, solution: &CrateContext, edition: Edition, lints: &str) -> Result<String> {
        let project = solution.project;
        let provided = self.crates.left_to_judge(&self.text);
        let ids: Vec<_> = provided.iter().map(|package| &package.id).collect();
        let question = hash((&self.text, edition, lints, ids, this_build()));
        // A solution has one entry, which each edit replaces. Solutions share those of libraries.
        let is_own = self.stretches.iter().any(|(_, krate, _)| self.is_solution(*krate));
        let owner = if is_own { &*solution.root.to_string_lossy() } else { &self.text };
        let key = format!("lints-{}", hash((owner, edition)));
        if let Some(entry) = project.cache().get(&key)
            && let Ok([then, messages]) = <[String; 2]>::try_from(entry.fields)
            && then == question
        {
            return Ok(messages);
        }
        let mut command = rustc(project);
        command.args(["--crate-type=lib", "--emit=metadata", "--error-format=json"]);
        command.args(["--cap-lints=allow", &format!("--edition={edition}")]);
        command.args(lints.split(' ').map(|lint| format!("--force-warn={lint}")));
        for package in provided {
            let name = package.library.as_ref().map_or("", |library| &library.name);
            let build = Build::of(project, package)?;
            command.args(build.link(name, package, package.is_procedural()).iter().flatten());
        }
        let dir = project.private_scratch();
        write(&dir.join("probe.rs"), &self.text)?;
        command.arg("--out-dir").arg(&dir).arg(dir.join("probe.rs"));
        let output = output(command.stdout(Stdio::null()));
        fs::remove_dir_all(dir).ok();
        let messages = String::from_utf8_lossy(&output?.stderr).into_owned();
        project.cache().put(&key, &Inputs::default(), &[&question, &messages]);
        Ok(messages)
    }

    /// Whether `message` is about an order of dropping that the program could tell.
    fn drops_may_show(&self, message: &Json, solution: CrateId) -> bool {
        match message["code"]["code"].as_str() {
            Some("rust_2021_incompatible_closure_captures") => true,
            // These fire on any value of a generic type, and note each `Drop` impl that they know.
            Some("if_let_rescope" | "tail_expr_drop_order") => {
                let children = message["children"].elements().iter();
                let notes = children.filter(|child| child["level"].as_str() == Some("note"));
                let mut spans = notes.flat_map(|note| note["spans"].elements());
                let text = &self.crates.uses.tree().crates[solution].source.text;
                spans.any(|span| self.locate(span).is_some()) || text.contains("Drop for")
            }
            _ => false,
        }
    }

    fn warning(&self, cause: String, offset: Option<usize>) -> String {
        Error::new(cause).at(offset.and_then(|at| self.printed.text.place(at))).to_string()
    }

    /// An error among the `messages` stops the lints. What they would have mended then fails to
    /// compile, which needs no warning, or drops its values in another order.
    fn failure(&self, messages: &[Json], edition: Edition) -> Option<String> {
        let error = messages.iter().find(|message| message["level"].as_str() == Some("error"))?;
        let cause = format!(
            "values may be dropped in another order than under Cargo: this does not compile in \
             edition {edition}, where rustc could tell ({})",
            error["message"].as_str().unwrap_or_default()
        );
        let at = self.primary(error).map(|(_, at)| at);
        self.text.contains("Drop for").then(|| self.warning(cause, at))
    }

    fn is_solution(&self, krate: CrateId) -> bool {
        self.crates.uses.tree().crates[krate].context.is_solution
    }

    /// The crate and the text of the bundle that one of rustc's spans stands for.
    fn locate(&self, span: &Json) -> Option<(CrateId, Range<usize>)> {
        span["file_name"].as_str().filter(|file| file.ends_with("probe.rs"))?;
        let start = span["byte_start"].as_f64()? as usize;
        let end = span["byte_end"].as_f64()? as usize;
        let (base, krate, range) = self.stretches.iter().rfind(|(base, ..)| *base <= start)?;
        let range = range.start + start - base..range.start + end - base;
        self.printed.text.get(range.clone()).map(|_| (*krate, range))
    }

    /// What `message` is about: for the inside of a standard macro, its call.
    fn primary(&self, message: &Json) -> Option<(CrateId, usize)> {
        let is_primary = |span: &&Json| span["is_primary"] == Json::Bool(true);
        let span = message["spans"].elements().iter().find(is_primary);
        let calls = std::iter::successors(span, |span| Some(&span["expansion"]["span"]));
        let mut calls = calls.take_while(|span| **span != Json::Null);
        calls.find_map(|span| self.locate(span)).map(|(krate, range)| (krate, range.start))
    }

    /// The first fix of a lint's `message` that rustc vouches for.
    fn fix(&self, message: &Json) -> Option<Vec<(CrateId, Suggestion)>> {
        let suggestion = |span: &Json| {
            span["suggestion_applicability"].as_str().filter(|is| *is == "MachineApplicable")?;
            let (krate, range) = self.locate(span)?;
            let with = span["suggested_replacement"].as_str()?.to_owned();
            Some((krate, (range.start, range.end, with)))
        };
        message["level"].as_str().filter(|level| *level == "warning")?;
        let helps = message["children"].elements().iter().map(|help| help["spans"].elements());
        helps.filter(|spans| !spans.is_empty()).find_map(|all| all.iter().map(suggestion).collect())
    }
}
