//! The first pass: makes a node of each item and binds its name.

use std::collections::HashMap;
use std::mem;
use std::ops::Range;

use proc_macro2::Span;
use quote::ToTokens;
use syn::{ForeignItem, ImplItem, Item, TraitItem};

use super::calls::PendingCall;
use super::syntax::Syntax;
use super::{Binding, CrateId, Impl, Index, Kind, Namespace, Node, NodeId, Path, Rib, Role, Use};
use crate::bundle::cfg::{Attributes, FALSE, Truth};
use crate::bundle::error::Error;
use crate::bundle::tokens;

/// Attributes that give an item an effect although no code names it.
const PINNING: [&str; 6] =
    ["export_name", "global_allocator", "link_section", "no_mangle", "panic_handler", "used"];

pub(super) struct Indexer<'i, 'a> {
    pub index: &'i mut Index<'a>,
    pub krate: CrateId,
    /// Declared, but not yet searched for the names that it uses.
    pub unwalked: Vec<(Syntax, At)>,
    pub pending_calls: Vec<PendingCall>,
    /// The imports of the scopes being declared.
    pub imports: Vec<NodeId>,
    /// The tokens that each outermost macro call, by its offset, may still pass on.
    pub allowances: HashMap<usize, usize>,
}

/// Where a piece of syntax stands.
#[derive(Clone, Copy)]
pub(super) struct At {
    pub node: NodeId,
    pub rib: Rib,
    /// The outermost macro call that it comes out of, and how many lie between.
    pub call: Option<(Span, usize)>,
}

/// A new node, with what its attributes say.
pub(super) struct Declared {
    pub at: At,
    pub attributes: Attributes,
}

/// Indexes the crate `krate`, whose root node exists.
pub(super) fn index(index: &mut Index, krate: CrateId, file: syn::File) {
    let entry = &index.crates[krate];
    let (root, length, is_solution) =
        (entry.root(), entry.source.text.len(), entry.context.is_solution);
    index.nodes[root].extent = (!is_solution).then_some(0..length);
    let mut indexer = Indexer::new(index, krate);
    let mut at = At { node: root, rib: None, call: None };
    if indexer.index.crates[krate].context.is_procedural() {
        return indexer.procedural_macros(&file.items, at);
    }
    indexer.walk_attributes(&file.attrs, at);
    let attributes = file.attrs.first().zip(file.attrs.last());
    indexer.node(root).body =
        attributes.map(|(first, last)| first.pound_token.span..last.bracket_token.span.close());
    if let Some(anchor) = indexer.index.crates[krate].anchor.filter(|_| is_solution) {
        // It may be imported.
        indexer
            .node(root)
            .uses
            .push(Use::Path(Path::named("main", anchor), Role::Only(Namespace::Value)));
    }
    indexer.items(file.items.into_iter().map(Syntax::Item), &mut at);
    indexer.index.crates[krate].last_rib = at.rib;
    indexer.finish_scope();
}

impl<'i, 'a> Indexer<'i, 'a> {
    pub fn new(index: &'i mut Index<'a>, krate: CrateId) -> Self {
        let (unwalked, pending_calls, imports, allowances) = Default::default();
        Indexer { index, krate, unwalked, pending_calls, imports, allowances }
    }

    pub fn node(&mut self, node: NodeId) -> &mut Node {
        &mut self.index.nodes[node]
    }

    pub fn child(&mut self, kind: Kind, parent: NodeId) -> NodeId {
        let (id, condition) = (self.index.nodes.len(), self.node(parent).condition.clone());
        self.index.nodes.push(Node { condition, ..Node::new(kind, self.krate, Some(parent)) });
        self.node(parent).children.push(id);
        id
    }

    pub fn fault(&mut self, at: At, error: Error, span: Span) {
        let fault = Use::Fault(error.at(self.index.place(span)));
        self.node(at.node).uses.push(fault);
    }

    /// Resolves the imports and macro calls of what has been declared, then walks it.
    pub fn finish_scope(&mut self) {
        self.index.resolve_imports(&self.imports);
        while self.expand_pending() {
            self.index.resolve_imports(&self.imports);
        }
        self.imports.clear();
        for (syntax, at) in mem::take(&mut self.unwalked) {
            self.walk_or_put_off(syntax, at);
        }
    }

    /// Declares `items` under `at.node`, and moves `at.rib` past the macros that they define.
    pub fn items(&mut self, items: impl IntoIterator<Item = Syntax>, at: &mut At) {
        let parent = self.node(at.node);
        let removable = parent.extent.is_some() && !matches!(parent.kind, Kind::Call);
        let opening =
            |body: &Range<Span>| if parent.parent.is_some() { body.start } else { body.end };
        let mut floor = parent.body.as_ref().map_or(0, |body| opening(body).byte_range().end);
        for mut item in items {
            let (members, body) = item.take_members();
            let extent = removable.then(|| self.extent(&item, &mut floor));
            let Some(declared) = self.declare(&mut item, *at) else { continue };
            let mut inside = declared.at;
            (self.node(inside.node).extent, self.node(inside.node).body) = (extent, body);
            self.describe(&mut item, &declared, at);
            self.unwalked.push((item, inside));
            self.items(members, &mut inside);
            if declared.attributes.find("macro_use").is_some() {
                at.rib = inside.rib;
            }
        }
    }

    /// The text of `item` with its comments. The item before it ended at `floor`.
    fn extent(&self, item: &dyn ToTokens, floor: &mut usize) -> Range<usize> {
        let (text, range) = (&self.index.crates[self.krate].source.text, tokens::extent(item));
        let start = text.comments_above(mem::replace(floor, range.end), range.start);
        start..text.comment_after(range.end)
    }

    /// Makes the node, unless a false `cfg` removes the item.
    fn declare(&mut self, item: &mut Syntax, at: At) -> Option<Declared> {
        let attributes = self.attributes(item.attributes(), at);
        if attributes.condition == FALSE || attributes.find("test").is_some() {
            return None;
        }
        let id = self.child(Kind::Other, at.node);
        let node = self.node(id);
        node.condition = node.condition.and(&attributes.condition);
        node.pinned = PINNING.iter().any(|name| attributes.find(name).is_some());
        let generic = |parameter: &syn::GenericParam| match parameter {
            syn::GenericParam::Type(ty) => Some((tokens::name(&ty.ident), Namespace::Type)),
            syn::GenericParam::Const(value) => Some((tokens::name(&value.ident), Namespace::Value)),
            syn::GenericParam::Lifetime(_) => None,
        };
        self.node(id).private_to =
            item.member_visibility().and_then(|visibility| self.within(visibility, id));
        self.node(id).generics =
            item.generics().iter().flat_map(|all| &all.params).filter_map(generic).collect();
        Some(Declared { at: At { node: id, ..at }, attributes })
    }

    /// Gives a new node its kind and name. `outside` is the place of the next item.
    fn describe(&mut self, item: &mut Syntax, declared: &Declared, outside: &mut At) {
        use Namespace::{Type, Value};
        let id = declared.at.node;
        let method = |signature: &syn::Signature| {
            let certain = |input: &&syn::FnArg| !matches!(input, syn::FnArg::Typed(typed) if !typed.attrs.is_empty());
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
                    let cause =
                        "a macro declares this module's file: write its `mod` outside the macro";
                    self.fault(*outside, Error::of_shared_rule(cause), item.mod_token.span);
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
            Item::ForeignMod(item) => self.check_native(declared, item.abi.extern_token.span),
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
        self.node(id).uses.push(Use::Everything);
        self.scan(syntax.to_token_stream(), At { node: id, rib: None, call: None });
    }

    pub fn name(&mut self, id: NodeId, kind: Kind, name: &syn::Ident) {
        (self.node(id).kind, self.node(id).name) = (kind, tokens::name(name));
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
        let (scope, within) = (self.enclosing_scope(id), self.within(visibility, id));
        for &namespace in namespaces {
            self.bind(scope, Binding { node: id, namespace: Some(namespace), within });
        }
    }

    pub fn enclosing_scope(&self, id: NodeId) -> NodeId {
        self.index.scope(self.index.nodes[id].parent.unwrap_or(id))
    }

    pub fn bind(&mut self, scope: NodeId, binding: Binding) {
        let name = self.node(binding.node).name.clone();
        self.node(scope).names.entry(name).or_default().push(binding);
    }

    /// The module inside which the node `id` is visible; `None` if it is public.
    pub fn within(&self, visibility: &syn::Visibility, id: NodeId) -> Option<NodeId> {
        let index = &self.index;
        let outer = |node: NodeId| index.module(index.nodes[node].parent.unwrap_or(node));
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
