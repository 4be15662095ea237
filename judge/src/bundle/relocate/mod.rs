//! Makes each library a module of the bundle, and each path mean what it meant.

mod definitions;
mod paths;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use proc_macro2::Span;

use super::cfg::{FALSE, Truth};
use super::error::{Error, Result};
use super::index::{CrateId, Index, Kind, Namespace, NodeId, Path, Rewrite, Target, Use};
use super::prune::Kept;
use super::text::{Edit, Edits};

/// The changes to the crates of one bundle.
pub struct Layout {
    /// The module that holds each library, in the order of printing.
    pub modules: Vec<(CrateId, String)>,
    pub edits: HashMap<CrateId, Edits>,
    /// Declarations to add at the end of crates' roots, and of modules that are printed in parts.
    pub additions: HashMap<NodeId, Vec<String>>,
    /// Attributes and `extern crate` items for the root of the bundle.
    pub hoisted: BTreeSet<String>,
}

/// The new texts that expansions want for some tokens; `None` is the old text.
#[derive(Default)]
struct Wishes {
    texts: BTreeSet<Option<String>>,
    required: bool,
}

struct Relocator<'r, 'a> {
    index: &'r Index<'a>,
    solution: CrateId,
    modules: Vec<(CrateId, String)>,
    wishes: BTreeMap<(CrateId, usize, usize), Wishes>,
    insertions: BTreeMap<(CrateId, usize), Vec<String>>,
    /// The declarations that each module is to get, and when.
    additions: BTreeMap<(NodeId, String), Truth>,
    hoisted: BTreeSet<String>,
}

/// Lays out what is `kept` of `crates`, the last of which is the solution.
pub fn relocate(index: &Index, crates: &[CrateId], kept: &Kept) -> Result<Layout> {
    let (&solution, libraries) = crates.split_last().expect("a solution is a crate");
    let (modules, wishes, insertions, additions, hoisted) = Default::default();
    let mut relocator =
        Relocator { index, solution, modules, wishes, insertions, additions, hoisted };
    for &krate in
        libraries.iter().rev().filter(|&&krate| kept.contains_key(&index.crates[krate].root()))
    {
        relocator.add_module(krate, libraries);
    }
    for (&id, needs) in kept {
        relocator.definition(id);
        for (position, what) in index.nodes[id].uses.iter().enumerate() {
            relocator.import_prelude(id, what);
            match what {
                Use::Path(path, _) => {
                    let origins = needs.origins.iter().filter(|(at, _)| *at == position);
                    relocator.path(id, path, origins.map(|(_, origin)| origin).next());
                }
                Use::CrateVisibility(span) => {
                    relocator.wish(&(*span..*span), relocator.crate_visibility(id), false);
                }
                Use::Prefix(span, text) => relocator.insert(*span, span.byte_range().start, text),
                Use::Suffix(span, text) => {
                    relocator.insertions_at(*span, span.byte_range().end).push(text.clone())
                }
                Use::Rewrite(Rewrite { span, with, optional }) => {
                    relocator.wish(span, with.clone(), !optional)
                }
                _ => {}
            }
        }
    }
    relocator.finish()
}

impl Relocator<'_, '_> {
    /// Names the module for `krate` as the solution names the crate, if that name is free.
    fn add_module(&mut self, krate: CrateId, libraries: &[CrateId]) {
        let (index, solution) = (self.index, &self.index.crates[self.solution]);
        let root = Target::Node(index.crates[krate].root());
        let direct =
            solution.externs.iter().filter(|(_, (target, by))| *target == root && by.is_none());
        let mut name =
            direct.map(|(name, _)| name).min().unwrap_or(&index.crates[krate].context.name).clone();
        let is_taken = |name: &String| {
            let found = index.resolve_in(solution.root(), name, Namespace::Type);
            let declares = |&by: &NodeId| matches!(&index.nodes[by].kind, Kind::ExternCrate { target, .. } if *target == root);
            let means_other = |(target, _): &(Target, _)| {
                *target != root
                    && (matches!(target, Target::Foreign(_))
                        || libraries
                            .iter()
                            .any(|&other| *target == Target::Node(index.crates[other].root())))
            };
            !found.targets.is_empty() && !found.via.first().is_some_and(declares)
                || solution.externs.get(name).is_some_and(means_other)
                || self.modules.iter().any(|(_, other)| other == name)
        };
        while is_taken(&name) {
            name.push('_');
        }
        self.modules.push((krate, name));
    }

    fn module_name(&self, node: NodeId) -> Option<&str> {
        let krate = self.index.nodes[node].krate;
        self.modules.iter().find(|(other, _)| *other == krate).map(|(_, name)| name.as_str())
    }

    /// The path of the library that holds `node`; `None` for the solution.
    fn library_path(&self, node: NodeId) -> Option<String> {
        self.module_name(node).map(|name| format!("crate::{name}"))
    }

    /// The name of an exported macro in the bundle, where all libraries export to one root.
    fn exported_name(&self, node: NodeId) -> Option<String> {
        Some(format!("{}__{}", self.module_name(node)?, self.index.nodes[node].name))
    }

    /// The path in the bundle of a crate or an exported macro.
    fn path_of(&self, target: &Target) -> String {
        match *target {
            Target::Foreign(ref name) => format!("::{name}"),
            Target::Node(node) => match (&self.index.nodes[node].kind, self.exported_name(node)) {
                (Kind::Macro(_), Some(name)) if self.is_made_by_macro(node) => {
                    format!("{}::{name}", self.library_path(node).unwrap_or_default())
                }
                (Kind::Macro(_), Some(name)) => format!("crate::{name}"),
                _ => self.library_path(node).unwrap_or_else(|| "crate".to_owned()),
            },
        }
    }

    fn wish(&mut self, span: &Range<Span>, text: Option<String>, required: bool) {
        let Some(author) = self.index.author(span.start) else { return };
        let (start, end) = (span.start.byte_range().start, span.end.byte_range().end);
        let wishes = self.wishes.entry((author, start, end)).or_default();
        wishes.texts.insert(text);
        wishes.required |= required;
    }

    /// What is to go in at the offset `at` of the crate that holds `span`.
    fn insertions_at(&mut self, span: Span, at: usize) -> &mut Vec<String> {
        self.insertions.entry((self.index.author(span).unwrap_or(self.solution), at)).or_default()
    }

    /// Inserts `text` once, however many expansions of a macro ask for it.
    fn insert(&mut self, span: Span, at: usize, text: &str) {
        let insertions = self.insertions_at(span, at);
        if !insertions.iter().any(|other| other == text) {
            insertions.push(text.to_owned());
        }
    }

    fn append(&mut self, span: Span, text: String) {
        self.insert(span, span.byte_range().end, &text);
    }

    fn add(&mut self, module: NodeId, declaration: String, condition: &Truth) {
        let when = self.additions.entry((module, declaration)).or_insert(FALSE);
        *when = when.or(condition);
    }

    /// Whether `name` in `scope` is the module of the library `root` as it stands.
    fn is_at_hand(&self, scope: NodeId, name: &str, root: NodeId) -> bool {
        scope == self.index.crates[self.solution].root() && self.module_name(root) == Some(name)
    }

    fn finish(mut self) -> Result<Layout> {
        let index = self.index;
        let (mut edits, mut additions) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (krate, name) in &self.modules {
            let edit = |range: &Range<usize>| Edit::insert(range.end, format!("::{name}"));
            edits.insert(*krate, index.crates[*krate].dollar_crates.iter().map(edit).collect());
        }
        for ((module, declaration), when) in std::mem::take(&mut self.additions) {
            let (node, declaration) = (&index.nodes[module], when.guard() + &declaration);
            match &node.body {
                Some(body) if node.parent.is_some() && node.extent.is_none() => {
                    self.insert(body.end, body.end.byte_range().start, &(declaration + "\n"));
                }
                _ => additions.entry(module).or_default().push(declaration),
            }
        }
        for ((krate, at), texts) in self.insertions {
            edits.entry(krate).or_default().push(Edit::insert(at, texts.concat()));
        }
        for ((krate, start, end), mut wishes) in self.wishes {
            let text = &index.crates[krate].source.text;
            if wishes.texts.len() > 1 && wishes.required {
                let cause = format!(
                    "`{}` has to read differently for different uses of one macro: write it outside the macro, or use `$crate`",
                    &text[start..end]
                );
                return Err(Error::of_shared_rule(cause).at(text.place(start)));
            } else if let (Some(Some(with)), true) =
                (wishes.texts.pop_first(), wishes.texts.is_empty())
            {
                let erases = with.is_empty() && !text[start..end].starts_with("::");
                let edit =
                    if erases { text.erase(start..end) } else { Edit::new(start..end, with) };
                edits.entry(krate).or_default().push(edit);
            }
        }
        let edits = edits.into_iter().map(|(krate, edits)| (krate, edits.into())).collect();
        Ok(Layout { modules: self.modules, edits, additions, hoisted: self.hoisted })
    }
}

/// `name` as an identifier of any edition.
fn escaped(name: &str) -> String {
    let is_keyword = name == "gen" || syn::parse_str::<syn::Ident>(name).is_err();
    if is_keyword && !Path::is_keyword(name) && !["Self", "_", ""].contains(&name) {
        format!("r#{name}")
    } else {
        name.to_owned()
    }
}
