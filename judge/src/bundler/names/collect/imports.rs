//! Declares `use` and `extern crate`.

use std::ops::Range;

use super::{At, Collector, Declared};
use crate::bundler::names::{Binding, Import, Kind, Namespace, NodeId, Path, Target, UseTree};
use crate::bundler::tokens;

/// What the leaves of one declaration share.
struct Declaration {
    at: At,
    colons: Option<Range<proc_macro2::Span>>,
    within: Option<NodeId>,
}

impl Collector<'_, '_> {
    /// Recomputes what the imports of the open scopes stand for until nothing changes.
    pub fn resolve_imports(&mut self) {
        for _ in 0..=self.imports.len() {
            let mut changed = false;
            for &id in &self.imports {
                let Kind::Import(import) = &self.tree.nodes[id].kind else { continue };
                let targets = Namespace::ALL.map(|namespace| match namespace {
                    Namespace::Value | Namespace::Macro if import.only_types => Vec::new(),
                    _ => self.tree.resolve(&import.path, id, namespace).targets,
                });
                if let Kind::Import(import) = &mut self.tree.nodes[id].kind {
                    changed |= import.targets != targets;
                    import.targets = targets;
                }
            }
            if !changed {
                break;
            }
        }
    }

    pub(super) fn use_declaration(&mut self, item: &syn::ItemUse, at: At) {
        let colons = item.leading_colon.as_ref().map(|colons| colons.spans[0]..colons.spans[1]);
        let declaration = Declaration { at, colons, within: self.within(&item.vis, at.node) };
        let mut tree = self.use_tree(&item.tree, None, &declaration);
        if let Some(whole) = self.node(at.node).extent.clone() {
            let inner = tokens::extent(&item.tree);
            tree = UseTree::Around(whole.start..inner.start, Box::new(tree), inner.end..whole.end);
        }
        self.node(at.node).kind = Kind::Use(tree);
    }

    fn use_tree(
        &mut self,
        tree: &syn::UseTree,
        prefix: Option<&Path>,
        all: &Declaration,
    ) -> UseTree {
        let extend = |name: &syn::Ident| match prefix.cloned() {
            Some(path) if name == "self" => path,
            Some(path) => path.then(name),
            None => Path { colons: all.colons.clone(), ..Path::single(name) },
        };
        let (path, name, last) = match tree {
            syn::UseTree::Path(step) => {
                let end = step.colon2_token.spans[1].byte_range().end;
                let rest = Box::new(self.use_tree(&step.tree, Some(&extend(&step.ident)), all));
                return UseTree::Around(step.ident.span().byte_range().start..end, rest, end..end);
            }
            syn::UseTree::Group(group) => {
                let trees = group.items.iter().map(|tree| self.use_tree(tree, prefix, all));
                return UseTree::Group(trees.collect());
            }
            syn::UseTree::Name(leaf) => {
                let path = extend(&leaf.ident);
                (path.clone(), Some(path.last().to_owned()), Some(leaf.ident.span()))
            }
            syn::UseTree::Rename(leaf) => {
                (extend(&leaf.ident), Some(tokens::name(&leaf.rename)), None)
            }
            syn::UseTree::Glob(glob) => {
                let root = || Path::named("crate", glob.star_token.span);
                (prefix.cloned().unwrap_or_else(root), None, None)
            }
        };
        let removable = self.node(all.at.node).extent.is_some();
        if let Some(partial) = &self.tree.crates[self.krate].source.partial
            && let Some(name) = name.as_ref().filter(|_| removable)
            && partial.skips(name)
            && partial.skips(path.last())
        {
            return UseTree::Group(Vec::new());
        }
        let only_types = match tree {
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => ident == "self",
            _ => true,
        };
        let path = Path { rib: all.at.rib, expanded: all.at.call.is_some(), imports: true, ..path };
        let import = Import { path, last, only_types, targets: Default::default() };
        let id = self.child(Kind::Import(import), all.at.node);
        self.node(id).extent = removable.then(|| tokens::extent(tree));
        self.node(id).removable = removable;
        self.imports.push(id);
        let scope = self.tree.scope(id);
        let binding = Binding { node: id, namespace: None, within: all.within };
        match name {
            Some(name) => {
                // Imports named `_` do not hide one another.
                self.node(id).name = if name == "_" { format!("_ {id}") } else { name };
                self.bind(scope, binding);
            }
            None => self.node(scope).globs.push(binding),
        }
        UseTree::Leaf(id)
    }

    pub(super) fn extern_crate(&mut self, item: &syn::ItemExternCrate, declared: &Declared) {
        let id = declared.at.node;
        let original = tokens::name(&item.ident);
        let name = item.rename.as_ref().map_or(original.clone(), |(_, name)| tokens::name(name));
        let scope = self.tree.scope(id);
        let within = self.within(&item.vis, id);
        let krate = &mut self.tree.crates[self.krate];
        let target = match krate.externs.get(&original) {
            _ if original == "self" => Target::Node(krate.root()),
            Some((target @ Target::Node(_), _) | (target, None)) => target.clone(),
            _ => Target::Foreign(original.into()),
        };
        if scope == krate.root() {
            let is_dependency = matches!(krate.externs.get(&name), Some((Target::Node(_), None)));
            if !is_dependency {
                krate.externs.insert(name.clone(), (target.clone(), Some(id)));
            }
        }
        let macro_use = declared.attributes.find("macro_use");
        if let Some(attribute) = macro_use {
            let only = attribute.arguments().into_iter().map(|name| name.to_string());
            krate.macro_uses.push((id, only.collect()));
        }
        let first = tokens::list(quote::ToTokens::to_token_stream(item))[0].span();
        let span = first..item.semi_token.span;
        self.node(id).name = name;
        self.node(id).kind = Kind::ExternCrate { target, span, macro_use: macro_use.is_some() };
        self.bind(scope, Binding { node: id, namespace: Some(Namespace::Type), within });
    }
}
