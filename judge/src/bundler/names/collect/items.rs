//! Gives each kind of item its node and binds its name.

use std::collections::HashSet;

use quote::ToTokens;
use syn::{ForeignItem, ImplItem, Item, TraitItem};

use super::{At, Collector, Declared, Finding};
use crate::bundler::cfg::{FALSE, Truth};
use crate::bundler::names::{Binding, Export, Impl, Kind, Namespace, NodeId, Path, Syntax};
use crate::bundler::tokens;

impl Collector<'_, '_> {
    /// Gives a new node its kind and name. `outside` is the place of the next item.
    pub(super) fn describe(&mut self, item: &mut Syntax, declared: &Declared, outside: &mut At) {
        use Namespace::{Type, Value};
        let id = declared.at.node;
        let method = |signature: &syn::Signature| {
            // A `cfg` may take a parameter away.
            let certain = |input: &&syn::FnArg| match input {
                syn::FnArg::Typed(typed) => typed.attrs.is_empty(),
                syn::FnArg::Receiver(_) => true,
            };
            let least = signature.inputs.iter().filter(certain).count();
            let arguments = if signature.receiver().is_some() {
                least - 1..signature.inputs.len()
            } else {
                0..0
            };
            Kind::Member { arguments, is_type: false }
        };
        let member = |is_type| Kind::Member { arguments: 0..0, is_type };
        match item {
            Syntax::Item(item) => self.describe_item(item, declared, outside),
            Syntax::ImplItem(ImplItem::Fn(syn::ImplItemFn { sig, .. }))
            | Syntax::TraitItem(TraitItem::Fn(syn::TraitItemFn { sig, .. })) => {
                self.name(id, method(sig), &sig.ident);
            }
            Syntax::ImplItem(ImplItem::Const(syn::ImplItemConst { ident, .. }))
            | Syntax::TraitItem(TraitItem::Const(syn::TraitItemConst { ident, .. })) => {
                self.name(id, member(false), ident);
            }
            Syntax::ImplItem(ImplItem::Type(syn::ImplItemType { ident, .. }))
            | Syntax::TraitItem(TraitItem::Type(syn::TraitItemType { ident, .. })) => {
                self.name(id, member(true), ident);
            }
            Syntax::ForeignItem(ForeignItem::Fn(syn::ForeignItemFn { vis, sig, .. })) => {
                self.define(id, Kind::Other, &sig.ident, vis, &[Value]);
            }
            Syntax::ForeignItem(ForeignItem::Static(item)) => {
                self.define(id, Kind::Constant, &item.ident, &item.vis, &[Value]);
            }
            Syntax::ForeignItem(ForeignItem::Type(item)) => {
                self.define(id, Kind::Type, &item.ident, &item.vis, &[Type]);
            }
            Syntax::ImplItem(ImplItem::Macro(syn::ImplItemMacro { mac, .. }))
            | Syntax::TraitItem(TraitItem::Macro(syn::TraitItemMacro { mac, .. }))
            | Syntax::ForeignItem(ForeignItem::Macro(syn::ForeignItemMacro { mac, .. })) => {
                self.item_call(mac, id, outside);
            }
            _ => self.unreadable(item, id),
        }
    }

    fn describe_item(&mut self, item: &mut Item, declared: &Declared, outside: &mut At) {
        use Namespace::{Type, Value};
        let id = declared.at.node;
        match item {
            Item::Const(item) => self.define(id, Kind::Constant, &item.ident, &item.vis, &[Value]),
            Item::Static(item) => self.define(id, Kind::Constant, &item.ident, &item.vis, &[Value]),
            Item::Fn(item) => self.define(id, Kind::Other, &item.sig.ident, &item.vis, &[Value]),
            Item::Trait(item) => self.define(id, Kind::Trait, &item.ident, &item.vis, &[Type]),
            Item::Union(item) => self.define(id, Kind::Type, &item.ident, &item.vis, &[Type]),
            Item::Type(item) => {
                let alias = Kind::Alias(Path::head_of(&item.ty));
                self.define(id, alias, &item.ident, &item.vis, &[Type]);
            }
            Item::Struct(item) => self.structure(id, item),
            Item::Enum(item) => self.enumeration(id, item),
            Item::Mod(item) => {
                self.define(id, Kind::Module, &item.ident, &item.vis, &[Type]);
                if item.content.is_none() {
                    self.report(Finding::FileModule(item.mod_token.span), *outside);
                    self.node(outside.node).pinned = true;
                }
            }
            Item::Impl(item) => {
                self.node(id).kind = Kind::Impl(Impl {
                    implemented: item.trait_.as_ref().map(|(_, path, _)| Path::of(path)),
                    head: Path::head_of(&item.self_ty),
                    mentioned: Path::mentioned_by(item),
                });
            }
            Item::ForeignMod(_) => {}
            Item::Use(item) => self.use_declaration(item, declared.at),
            Item::ExternCrate(item) => self.extern_crate(item, declared),
            Item::Macro(item) if item.ident.is_none() => self.item_call(&item.mac, id, outside),
            Item::Macro(item) => self.macro_rules(item, declared, outside),
            _ => self.unreadable(item, id),
        }
    }

    /// Syntax that `syn` passes through as tokens may define and use anything.
    fn unreadable(&mut self, syntax: &dyn ToTokens, id: NodeId) {
        self.node(id).pinned = true;
        let at = At { node: id, rib: None, call: None };
        self.report(Finding::Unparsed(syntax.to_token_stream()), at);
    }

    /// Binds the macros that a `proc-macro` crate exports.
    pub(super) fn procedural_macros(&mut self, items: Vec<Item>, at: At) {
        let edition = self.tree.crates[self.krate].context.edition;
        for (function, export) in Export::all(items, edition) {
            if self.attributes(&function.attrs, at).condition == FALSE {
                continue;
            }
            let name = export.name.clone();
            let node = self.child(Kind::Procedural(export), at.node);
            self.node(node).name = name;
            self.node(node).removable = true;
            self.bind(at.node, Binding { node, namespace: Some(Namespace::Macro), within: None });
        }
    }

    /// Notes that a procedural macro is yet to replace the node `id`, whose text has `words`.
    /// Until then it may define any name.
    pub fn leave_to_macro(&mut self, id: NodeId, words: HashSet<String>) {
        self.node(id).macro_input = Some(words);
        let scope = self.enclosing_scope(id);
        self.node(scope).globs.push(Binding { node: id, namespace: None, within: None });
    }

    pub(super) fn name(&mut self, id: NodeId, kind: Kind, name: &syn::Ident) {
        self.node(id).kind = kind;
        self.node(id).name = tokens::name(name);
    }

    fn define(
        &mut self,
        id: NodeId,
        kind: Kind,
        name: &syn::Ident,
        visibility: &syn::Visibility,
        namespaces: &[Namespace],
    ) {
        self.name(id, kind, name);
        let scope = self.enclosing_scope(id);
        let within = self.within(visibility, id);
        for &namespace in namespaces {
            self.bind(scope, Binding { node: id, namespace: Some(namespace), within });
        }
    }

    fn enclosing_scope(&self, id: NodeId) -> NodeId {
        self.tree.scope(self.tree.nodes[id].parent.unwrap_or(id))
    }

    pub(super) fn bind(&mut self, scope: NodeId, binding: Binding) {
        let name = self.node(binding.node).name.clone();
        self.node(scope).names.entry(name).or_default().push(binding);
    }

    /// The module inside which the node `id` is visible; `None` if it is public.
    pub(super) fn within(&self, visibility: &syn::Visibility, id: NodeId) -> Option<NodeId> {
        let tree = &self.tree;
        let outer = |node: NodeId| tree.module(tree.nodes[node].parent.unwrap_or(node));
        let path = match visibility {
            syn::Visibility::Public(_) => return None,
            syn::Visibility::Inherited => return Some(outer(id)),
            syn::Visibility::Restricted(restricted) => Path::of(&restricted.path),
        };
        // It can only name a module around the node, so the depth tells which.
        let modules =
            std::iter::successors(Some(outer(id)), |&m| Some(outer(m)).filter(|&o| o != m));
        let modules: Vec<_> = modules.collect();
        let count = |word: &str| path.segments.iter().filter(|segment| *segment == word).count();
        let down = path.segments.iter().filter(|segment| !Path::is_keyword(segment)).count();
        let relative = ["self", "super"].contains(&path.segments[0].as_str());
        let up = if relative { count("super") } else { modules.len() - 1 };
        modules.get(up.saturating_sub(down)).copied()
    }

    fn structure(&mut self, id: NodeId, item: &syn::ItemStruct) {
        self.define(id, Kind::Type, &item.ident, &item.vis, &[Namespace::Type]);
        if !matches!(item.fields, syn::Fields::Named(_)) {
            // The constructor is as private as the most private field.
            let fields = item.fields.iter().map(|field| &field.vis);
            let within = fields.chain([&item.vis]).map(|vis| self.within(vis, id)).max().flatten();
            let constructor = Binding { node: id, namespace: Some(Namespace::Value), within };
            self.bind(self.enclosing_scope(id), constructor);
        }
    }

    fn enumeration(&mut self, id: NodeId, item: &syn::ItemEnum) {
        self.define(id, Kind::Type, &item.ident, &item.vis, &[Namespace::Type]);
        let within = self.within(&item.vis, id);
        for variant in &item.variants {
            let node = self.child(Kind::Other, id);
            self.name(node, Kind::Constant, &variant.ident);
            if variant.attrs.iter().any(|attribute| attribute.path().is_ident("cfg")) {
                self.node(node).condition = Truth::Open(String::new());
            }
            self.bind(id, Binding { node, namespace: Some(Namespace::Type), within });
            if !matches!(variant.fields, syn::Fields::Named(_)) {
                self.bind(id, Binding { node, namespace: Some(Namespace::Value), within });
            }
        }
    }
}
