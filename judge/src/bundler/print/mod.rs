//! Writes the bundle: the solution as it is, and of each library the nodes that stay.

mod indent;
pub mod licence;
pub mod minify;

use std::ops::Range;

use super::context::CrateContext;
use super::error::Result;
use super::names::{CrateId, Kind, NodeId, Tree, UseTree};
use super::prune::Kept;
use super::rewrite::Layout;
use super::text::{Edit, Edits, Text};
use crate::base::edition::Edition;

pub struct Printed {
    pub text: Text,
    /// The bytes that the solution and each library module take.
    pub parts: Vec<(String, usize)>,
    /// The crate that each stretch of the text is, in order.
    pub stretches: Vec<(CrateId, Range<usize>)>,
    /// The attributes and items that the libraries need in the bundle's root.
    pub root: String,
}

impl Printed {
    pub fn edit(&mut self, edits: Vec<Edit>) {
        let edits = edits.into();
        let old = std::mem::take(&mut self.text);
        for (_, range) in &mut self.stretches {
            let start = self.text.len();
            self.text.push(&old.edited(range.clone(), &edits));
            *range = start..self.text.len();
        }
    }
}

struct Printer<'p, 'a> {
    tree: &'p Tree<'a>,
    kept: &'p Kept,
    layout: &'p Layout,
    text: &'p Text,
    edits: &'p Edits,
    parts: &'p mut Vec<(String, usize)>,
}

pub fn print(tree: &Tree, solution: CrateId, kept: &Kept, layout: &Layout) -> Result<Printed> {
    let mut parts = Vec::new();
    let mut libraries = Vec::new();
    let no_edits = Edits::default();
    let edits = |krate| layout.changes.edits.get(&krate).unwrap_or(&no_edits);
    let own = &tree.crates[solution];
    let split = tree.nodes[own.root()].body.as_ref().map_or(0, |body| body.end.byte_range().end);
    let split = own.source.text.comment_after(split);

    for (id, name) in &layout.modules {
        let krate = &tree.crates[*id];
        let context = &krate.context;
        let text = &krate.source.text;
        let mut printer =
            Printer { tree, kept, layout, text, edits: edits(*id), parts: &mut parts };
        let body = printer.root(krate.root(), name);
        let mut lints = allowed_lints(context, &body);
        lints.extend(name.contains(char::is_uppercase).then(|| "non_snake_case".to_owned()));
        lints.extend(own.source.lints.iter().cloned());
        let lints = lints.join(", ");
        let guard = context.package.condition.guard();
        let mut module = Text::default();
        module.push_generated(&format!("\n{guard}#[allow({lints})]\npub mod {name} {{\n"));
        module.push(&body);
        module.push_generated("}\n");
        libraries.push((*id, indent::indent(&module)?));
    }

    let piece = |range| own.source.text.edited(range, edits(solution));
    let mut text = piece(0..split);
    let mut rest = piece(split..own.source.text.len());

    parts.push((own.context.name.clone(), text.len() + rest.len()));
    let (attributes, items): (Vec<_>, Vec<_>) =
        layout.changes.hoisted.iter().partition(|line| line.starts_with("#!"));
    let allowed = own.context.package.allowed_lints();
    let allowed = (!allowed.is_empty()).then(|| format!("#![allow({})]", allowed.join(", ")));
    for attribute in crate_attributes(tree, layout, &text).iter().chain(attributes).chain(&allowed)
    {
        let line = if split == 0 { format!("{attribute}\n") } else { format!("\n{attribute}") };
        text.push_generated(&line);
    }
    layout
        .changes
        .additions
        .get(&own.root())
        .into_iter()
        .flatten()
        .chain(items)
        .for_each(|line| rest.push_generated(&format!("{line}\n")));
    // The solution's macros are in scope for all that follows them, so they might replace one
    // that a library calls. Only then does the library go first.
    let captures = |node: NodeId| {
        let name = tree.nodes[node].name.as_str();
        let mut after = libraries.iter().flat_map(|(_, module)| module.split(name).skip(1));
        after.any(|rest| rest.trim_start().starts_with('!'))
    };
    let position = if tree.textual(own.last_rib).any(captures) { libraries.len() } else { 0 };
    libraries.insert(position, (solution, rest));
    let mut stretches = vec![(solution, 0..text.len())];
    for (krate, part) in libraries {
        stretches.push((krate, text.len()..text.len() + part.len()));
        text.push(&part);
    }
    parts.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    let limits = crate_attributes(tree, layout, "");
    let root =
        limits.iter().chain(&layout.changes.hoisted).map(|line| format!("{line}\n")).collect();
    Ok(Printed { text, parts, stretches, root })
}

/// The lints to turn off for `library`, printed as `text`. Cargo turns off all of a dependency's,
/// while the user's own library has only pruning to make up for.
fn allowed_lints(library: &CrateContext, text: &str) -> Vec<String> {
    /// Lints that are errors by default, after a word without which they cannot fire.
    const ERRORS: [(&str, &str); 5] = [
        ("non_camel_case_types", "bindings_with_variant_name"),
        ("deprecated", "useless_deprecated"),
        ("static mut", "static_mut_refs"),
        (
            "unsafe",
            "dangerous_implicit_autorefs, invalid_null_arguments, invalid_reference_casting",
        ),
        ("unsafe", "never_type_fallback_flowing_into_unsafe"),
    ];
    if library.gateway.is_none() && library.edition >= library.bundle_edition {
        return vec!["unused".to_owned()];
    }
    let errors = ERRORS.iter().filter(|(word, _)| text.contains(word)).map(|(_, lints)| *lints);
    let old = (library.edition == Edition::E2015).then_some("overflowing_literals");
    let all = ["warnings", "future_incompatible"].into_iter().chain(errors).chain(old);
    all.map(str::to_owned).chain(library.package.allowed_lints()).collect()
}

/// The libraries' crate attributes. Of a limit the largest counts, unless the solution sets it.
fn crate_attributes(tree: &Tree, layout: &Layout, own: &str) -> Vec<String> {
    let all = layout.modules.iter().flat_map(|(krate, _)| &tree.crates[*krate].source.hoisted);
    let key = |attribute: &str| attribute.split('=').next().unwrap_or_default().trim().to_owned();
    let mut all: Vec<_> = all.filter(|attribute| !own.contains(&key(attribute))).cloned().collect();
    all.sort_by_key(|attribute| {
        (key(attribute), std::cmp::Reverse((attribute.len(), attribute.clone())))
    });
    all.dedup_by_key(|attribute| key(attribute));
    all
}

impl Printer<'_, '_> {
    fn slice(&self, range: Range<usize>) -> Text {
        self.text.edited(range, self.edits)
    }

    fn root(&mut self, root: NodeId, name: &str) -> Text {
        let mut text = Text::default();
        if let Some(body) = &self.tree.nodes[root].body {
            text.push(&self.slice(body.start.byte_range().start..body.end.byte_range().end));
            text.push_str("\n");
        }
        text.push(&self.children(root, name));
        text
    }

    /// The children that stay, one a line. Their spacing does not depend on those that went.
    fn children(&mut self, parent: NodeId, path: &str) -> Text {
        let mut text = Text::default();
        let mut was_long = false;
        let mut in_modules = 0;
        for &child in
            self.tree.nodes[parent].children.iter().filter(|child| self.kept.contains_key(child))
        {
            let Some(item) = self.item(child, path) else { continue };
            if !text.is_empty() && (was_long || item.contains('\n')) {
                text.push_str("\n");
            }
            was_long = item.contains('\n');
            in_modules +=
                if matches!(self.tree.nodes[child].kind, Kind::Module) { item.len() } else { 0 };
            text.push(&item);
            text.push_str("\n");
        }
        for line in self.layout.changes.additions.get(&parent).into_iter().flatten() {
            text.push_generated(&format!("{line}\n"));
        }
        if matches!(self.tree.nodes[parent].kind, Kind::Module) {
            self.parts.push((path.to_owned(), text.len() - in_modules));
        }
        text
    }

    fn item(&mut self, id: NodeId, path: &str) -> Option<Text> {
        let node = &self.tree.nodes[id];
        let extent = node.extent.clone()?;
        let Some(body) = &node.body else {
            return match &node.kind {
                Kind::Use(tree) => self.use_tree(tree),
                _ => Some(self.slice(extent)),
            };
        };
        let mut text = self.slice(extent.start..body.start.byte_range().end);
        let children = self.children(id, &format!("{path}::{}", node.name));
        let mut close = body.end.byte_range().start;
        if !children.is_empty() {
            text.push_str("\n");
            text.push(&children);
            let indent = self.text.indent_start(close);
            close = if self.text[..indent].ends_with('\n') { indent } else { close };
        }
        text.push(&self.slice(close..extent.end));
        Some(text)
    }

    /// The leaves of `tree` that stay. A group of one loses its braces, unless it holds `self`.
    fn use_tree(&self, tree: &UseTree) -> Option<Text> {
        let (before, inside, after) = match tree {
            UseTree::Leaf(leaf) => {
                let extent = self.tree.nodes[*leaf].extent.clone();
                return extent
                    .filter(|_| self.kept.contains_key(leaf))
                    .map(|extent| self.slice(extent));
            }
            UseTree::Around(before, tree, after) => {
                let inside = vec![self.use_tree(tree)?];
                (self.slice(before.clone()), inside, self.slice(after.clone()))
            }
            UseTree::Group(trees) => {
                let mut inside: Vec<_> =
                    trees.iter().filter_map(|tree| self.use_tree(tree)).collect();
                if inside.len() < 2
                    && !inside.iter().any(|leaf| leaf.split(' ').next() == Some("self"))
                {
                    return inside.pop();
                }
                ("{".into(), inside, "}".into())
            }
        };
        let mut text = before;
        for (nth, part) in inside.iter().enumerate() {
            text.push_str(if nth > 0 { ", " } else { "" });
            text.push(part);
        }
        text.push(&after);
        Some(text)
    }
}
