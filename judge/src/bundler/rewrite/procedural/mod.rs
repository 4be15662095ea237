//! Replaces each use of a procedural macro in the code that stays by what the macro makes of it.
//!
//! `item` works out what to ask, `host` and `run` have rustc answer, and `spell` turns the answer
//! into text. The crates are then loaded again with that text, which may use further macros.

mod host;
pub mod imports;
mod item;
mod run;
mod spell;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::edits::Editor;
use crate::bundler::cfg::{FALSE, TRUE, Truth};
use crate::bundler::context::Expanded;
use crate::bundler::error::{Error, Result};
use crate::bundler::names::{At, CrateId, Kind, NodeId, Tree};
use crate::bundler::prune::Kept;
use crate::bundler::text::{Edit, Place, Text};
use crate::bundler::tokens;
use crate::bundler::uses::{Invocation, Site, Slot, Uses};
use item::Item;
use run::Request;

pub const UNEXPANDABLE: &str =
    "a procedural macro can be expanded only on an item, or as a call that no macro assembles";

/// The work for one stretch of a crate's text.
struct Job {
    slot: Slot,
    place: Place,
    /// When the stretch exists, by its own `cfg`.
    condition: Truth,
    /// Each macro to run, and when it applies.
    runs: Vec<((NodeId, Request), Truth)>,
    /// What stays of an item, and when.
    remainder: Option<(Text, Truth)>,
    /// The names that may be variables around it.
    variables: HashSet<String>,
}

/// The expansions that `kept` needs. A use that `macro_rules!` assembles is left as a conflict.
pub fn expand(editor: &mut Editor, uses: &Uses, kept: &Kept) -> Result<Vec<Expanded>> {
    let tree = uses.tree();
    let mut sites = BTreeMap::new();
    for (site, at) in kept.keys().flat_map(|&id| uses.sites(id)) {
        if let Site::Procedural(invocation) = site
            && let Some((author, range)) = own_text(editor, invocation, *at)
        {
            sites.insert((author, range.start), (range, invocation, *at));
        }
    }
    let mut jobs = Vec::new();
    let mut done = (0, 0);
    for ((author, start), (range, invocation, at)) in sites {
        // What lies in another macro's input is that macro's to pass on.
        if (author, start) >= done {
            done = (author, range.end);
            let text = tree.crates[author].source.text.slice(range);
            jobs.push((author, text.to_string(), Job::new(uses, text, invocation, at)?));
        }
    }
    let mut expanded = Vec::new();
    for jobs in jobs.chunk_by(|a, b| a.0 == b.0) {
        let caller = &tree.crates[jobs[0].0].context;
        let mut outputs = outputs(tree, jobs[0].0, jobs.iter().map(|(.., job)| job))?.into_iter();
        for (_, call, job) in jobs {
            let text = job.finish(outputs.by_ref().take(job.runs.len()).collect())?;
            let place = job.place.clone();
            expanded.push(Expanded { root: caller.root.clone(), place, call: call.clone(), text });
        }
    }
    Ok(expanded)
}

/// The crate and the text of `invocation`, if other text can take its place.
fn own_text(
    editor: &mut Editor,
    invocation: &Invocation,
    at: At,
) -> Option<(CrateId, Range<usize>)> {
    let tree = editor.tree;
    let Invocation { span, slot } = invocation;
    let is_replaceable = at.call.is_none_or(|(outermost, _)| {
        let holder = if *slot == Slot::Item { tree.nodes[at.node].parent } else { Some(at.node) };
        // Right in a macro's arguments, other items or statements might not match its rule.
        let is_bare = holder.is_some_and(|node| matches!(tree.nodes[node].kind, Kind::Call));
        editor.is_verbatim(span)
            && (*slot == Slot::Expression || !is_bare && tokens::encloses(outermost, span.start))
    });
    if !is_replaceable {
        let cause = "a macro assembles this use of a procedural macro: write it outside the macro";
        editor.conflict(cause, span.end);
        return None;
    }
    Some((tree.author(span.start)?, span.start.byte_range().start..span.end.byte_range().end))
}

/// The text that each run of `jobs` gives, with one start of rustc for each crate of macros.
fn outputs<'j>(
    tree: &Tree,
    caller: CrateId,
    jobs: impl Iterator<Item = &'j Job>,
) -> Result<Vec<Text>> {
    let mut by_crate = BTreeMap::<_, Vec<_>>::new();
    let mut outputs = Vec::new();
    for job in jobs {
        for ((definition, request), _) in &job.runs {
            let runs = by_crate.entry(tree.nodes[*definition].krate).or_default();
            runs.push((outputs.len(), job, request));
            outputs.push(Text::default());
        }
    }
    for (macros, runs) in by_crate {
        let requests: Vec<_> = runs.iter().map(|(.., request)| *request).collect();
        let answers =
            run::run(&tree.crates[macros].context, &tree.crates[caller].context, &requests)?;
        for ((position, job, request), tokens) in runs.into_iter().zip(&answers.expansions) {
            if let Some(name) = spell::clash(tokens, &job.variables) {
                let cause = format!(
                    "the macro `{}` has a `{name}` of its own, which as text could be taken for \
                     yours: rename yours",
                    request.name
                );
                return Err(Error::new(cause).at(Some(job.place.clone())));
            }
            outputs[position] = spell::spell(tokens, &answers.asked, &job.place);
        }
    }
    Ok(outputs)
}

impl Job {
    fn new(uses: &Uses, text: Text, invocation: &Invocation, at: At) -> Result<Job> {
        let tree = uses.tree();
        let slot = invocation.slot;
        let place = text.place(0).ok_or_else(|| Error::new("a macro call has no place"))?;
        let variables = match slot {
            Slot::Item => HashSet::new(),
            _ => uses.variables(at.node).map(|path| path.last().to_owned()).collect(),
        };
        let item = Item { tree, node: at.node, text, place: place.clone() };
        let mut job =
            Job { slot, place, condition: TRUE, runs: Vec::new(), remainder: None, variables };
        item.plan(&mut job)?;
        if job.runs.is_empty() {
            return Err(Error::new(UNEXPANDABLE).at(Some(job.place)));
        }
        Ok(job)
    }

    /// The text that takes the place of the stretch, given the `outputs` of its runs.
    fn finish(&self, outputs: Vec<Text>) -> Result<Text> {
        let mut whole = Text::default();
        let outputs = outputs.into_iter().zip(self.runs.iter().map(|(_, when)| when.clone()));
        for (text, when) in self.remainder.clone().into_iter().chain(outputs) {
            if when != FALSE && !text.is_empty() {
                whole.push_str(if whole.is_empty() { "" } else { "\n" });
                whole.push(&self.fitted(text, &self.condition.and(&when))?);
            }
        }
        Ok(whole)
    }

    /// `text`, made to fit the slot and to exist only on `condition`.
    fn fitted(&self, text: Text, condition: &Truth) -> Result<Text> {
        let stream = tokens::lex(&text)?;
        let guard = condition.guard();
        let around = |open: &str, close: &str| {
            vec![Edit::insert(0, format!("{guard}{open}")), Edit::insert(text.len(), close)]
        };
        let edits = match self.slot {
            Slot::Item if *condition == TRUE => Vec::new(),
            Slot::Item => {
                let file = syn::parse2::<syn::File>(stream);
                let file = file.map_err(|error| tokens::syntax_error(&text, &error))?;
                let starts = file.items.iter().map(|item| tokens::extent(item).start);
                starts.map(|start| Edit::insert(start, guard.as_str())).collect()
            }
            Slot::Statement | Slot::Tail if *condition != TRUE => around("{ ", " }"),
            Slot::Statement if !text.ends_with(';') => around("", ";"),
            Slot::Expression if is_loose(&stream) => around("(", ")"),
            _ => around("", ""),
        };
        Ok(text.apply(edits))
    }
}

/// Whether `stream` is an expression that an operator beside it could take apart. A path may also
/// be a type or a pattern, and is safe as it is.
fn is_loose(stream: &proc_macro2::TokenStream) -> bool {
    let parsed = syn::parse2::<syn::Expr>(stream.clone());
    tokens::needs_brackets(stream)
        && parsed.is_ok_and(|parsed| !matches!(parsed, syn::Expr::Path(_) | syn::Expr::Call(_)))
}
