//! Every edit to the text that stays, so that it means in one file what it meant in its crate.
//!
//! `relocate` moves paths, `builtin` fills in what only Cargo's build knows, `editions`
//! respells, and `unused` prunes inside macros.
//! `procedural` gives the expansions of procedural macros, and `written` those of other calls
//! where no edit of the rule can serve them all. The crates are then loaded again with those.

mod builtin;
mod editions;
mod edits;
mod native;
mod procedural;
mod relocate;
mod unused;
mod written;

use super::context::Replacements;
use super::error::Result;
use super::names::{At, CrateId};
use super::prune::{Kept, StandIns};
use super::uses::{CallPosition, Reference, Site, Uses};
pub use edits::Changes;
use edits::Editor;
use relocate::Relocator;

/// How the crates of one bundle are to be printed.
pub struct Layout {
    /// The module that holds each library, in the order of printing.
    pub modules: Vec<(CrateId, String)>,
    pub changes: Changes,
}

pub enum Rewritten {
    Ready(Layout),
    /// These calls have to become their expansions first.
    Replace(Replacements),
}

/// Lays out what is `kept` of `crates`, the last of which is the solution.
pub fn rewrite(
    uses: &Uses,
    crates: &[CrateId],
    kept: &Kept,
    keeps_unused: bool,
) -> Result<Rewritten> {
    let tree = uses.tree();
    let (&solution, libraries) = crates.split_last().expect("a solution is a crate");
    let relocator = Relocator::new(tree, solution, libraries, |node| kept.contains_key(&node));
    let mut editor = Editor::new(tree);
    let expanded = procedural::expand(&mut editor, uses, kept)?;
    if !expanded.is_empty() {
        return Ok(Rewritten::Replace(Replacements { expanded, written: Vec::new() }));
    }
    relocator.dollar_crates(&mut editor);
    unused::cut_items(&mut editor, kept);
    if !keeps_unused {
        unused::cut_rules(&mut editor, uses, kept);
    }
    for (&id, needs) in kept {
        if let Some(span) = needs.procedural {
            editor.conflict(procedural::UNEXPANDABLE, span);
        }
        relocator.definition(&mut editor, id);
        for reference in uses.references(id) {
            editions::import_prelude(&mut editor, id, reference);
            if let Reference::Path(path, _) = reference {
                relocator.crate_path(&mut editor, id, path);
            }
        }
        for (path, origin) in &needs.origins {
            relocator.path(&mut editor, id, path, origin);
        }
        for (site, at) in uses.sites(id) {
            rewrite_site(&mut editor, &relocator, site, *at)?;
        }
    }
    if let Some(stand_ins) = StandIns::of(uses, kept) {
        relocator.stand_ins(&mut editor, &stand_ins, kept);
    }
    match editor.finish() {
        Ok(changes) => Ok(Rewritten::Ready(Layout { modules: relocator.modules, changes })),
        Err(conflicts) => {
            let written = written::mend(uses, crates, conflicts)?;
            Ok(Rewritten::Replace(Replacements { written, expanded: Vec::new() }))
        }
    }
}

fn rewrite_site(editor: &mut Editor, relocator: &Relocator, site: &Site, at: At) -> Result<()> {
    let tree = editor.tree;
    match site {
        Site::CrateVisibility(span) => {
            editor.prefer(&(*span..*span), relocator.crate_visibility(at.node))
        }
        Site::Decision(decision) => builtin::decision(editor, decision),
        Site::BuiltIn(name, call) => builtin::call(editor, name, call, at)?,
        Site::IdleCall(span, position) => {
            let text = match position {
                CallPosition::Expression => "()",
                CallPosition::Statement => "",
                CallPosition::AfterBlock => ";",
            };
            editor.require(span, Some(text.to_owned()));
        }
        Site::FileModule(keyword) => {
            let cause = "a macro declares this module's file: write its `mod` outside the macro";
            editor.conflict(cause, *keyword);
        }
        Site::ExternBlock(keyword, libraries) => {
            let checked = native::check(&tree.crate_of(at.node).context, libraries);
            checked.map_err(|error| error.at(tree.place(*keyword)))?;
        }
        Site::Procedural(_) | Site::Rule(_) => {}
        Site::ProceduralImport(tokens) => procedural::imports::cut(editor, tokens.clone(), at.node),
        Site::Dated(kind, tokens) => editions::respell(editor, kind, tokens.clone(), at)?,
    }
    Ok(())
}
