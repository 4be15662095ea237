//! Makes a node of each item, those that macros make included, and binds its name.

mod calls;
mod imports;
mod items;
mod pieces;

use std::collections::HashMap;
use std::mem;
use std::ops::Range;

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;

use super::{CrateId, Kind, Namespace, Node, NodeId, Path, Rib, Syntax, Tree};
use crate::bundler::cfg::{Attributes, Decide, FALSE};
use crate::bundler::error::{Error, Result};
use crate::bundler::tokens;
use calls::PendingCall;
pub use calls::{Call, Expansion, Outermost};

/// Attributes that give an item an effect although no code names it.
const PINNING: [&str; 6] =
    ["export_name", "global_allocator", "link_section", "no_mangle", "panic_handler", "used"];

/// Adds the items of one crate to the tree.
pub struct Collector<'t, 'a> {
    pub tree: &'t mut Tree<'a>,
    krate: CrateId,
    findings: Vec<(Finding, At)>,
    pending_calls: Vec<PendingCall>,
    /// The imports of the scopes being collected.
    imports: Vec<NodeId>,
    /// The tokens that each outermost macro call, by its offset, may still pass on.
    allowances: HashMap<usize, usize>,
}

/// What the collector met that is no definition, and leaves for its caller to read.
pub enum Finding {
    /// An item that has its node, without its members.
    Item(Box<Syntax>),
    /// The inner attributes of a crate.
    CrateAttributes(Vec<syn::Attribute>),
    /// The `main` that a solution has to define or import.
    Main(Path),
    /// The path of a macro that is called.
    Called(Path),
    /// The first token of the rule that a call matches.
    Rule(Span),
    /// A call among items of a macro whose rules are out of sight, with that macro's name.
    ForeignCall(String, Call),
    /// The arguments and rules of a call that could not be followed.
    LostCall(TokenStream),
    /// An item that `syn` passes through as tokens.
    Unparsed(TokenStream),
    /// The `mod` of a module that a macro declares, whose file has therefore not been loaded.
    FileModule(Span),
    Decision(Decision),
    Fault(Error),
}

/// A `cfg` option whose value Cargo's build settles.
pub struct Decision {
    /// `name` or `name = "value"`.
    pub option: Vec<TokenTree>,
    pub value: bool,
}

/// Where a piece of syntax stands.
#[derive(Clone, Copy)]
pub struct At {
    pub node: NodeId,
    pub rib: Rib,
    /// The outermost macro call that it comes out of, and how many lie between.
    pub call: Option<(Span, usize)>,
}

/// A new node, with what its attributes say.
struct Declared {
    at: At,
    attributes: Attributes,
}

impl At {
    /// `path`, as written here.
    pub fn locate(&self, path: Path) -> Path {
        Path { rib: self.rib, expanded: self.call.is_some(), ..path }
    }
}

impl<'t, 'a> Collector<'t, 'a> {
    pub fn new(tree: &'t mut Tree<'a>, krate: CrateId) -> Self {
        Collector {
            tree,
            krate,
            findings: Vec::new(),
            pending_calls: Vec::new(),
            imports: Vec::new(),
            allowances: HashMap::new(),
        }
    }

    /// Collects the crate, whose root node exists.
    pub(super) fn root(mut self, file: syn::File) -> Vec<(Finding, At)> {
        let krate = &self.tree.crates[self.krate];
        let is_solution = krate.context.is_solution;
        let is_procedural = krate.context.is_procedural();
        let main = krate.anchor.filter(|_| is_solution).map(|anchor| Path::named("main", anchor));
        let mut at = At { node: krate.root(), rib: None, call: None };
        let is_partial = krate.source.partial.is_some();
        let whole = 0..krate.source.text.len();
        self.node(at.node).extent = (!is_solution).then_some(whole);
        if self.tree.crates[self.krate].source.is_deferred {
            self.node(at.node).kind = Kind::Deferred;
            return self.findings;
        } else if is_procedural {
            self.procedural_macros(file.items, at);
            // None of its text is printed.
            return Vec::new();
        }
        if let (Some(first), Some(last)) = (file.attrs.first(), file.attrs.last()) {
            self.node(at.node).body = Some(first.pound_token.span..last.bracket_token.span.close());
        }
        if is_partial {
            let unread = self.child(Kind::Unread, at.node);
            self.node(unread).removable = true;
        }
        self.report(Finding::CrateAttributes(file.attrs), at);
        self.findings.extend(main.map(|main| (Finding::Main(main), at)));
        self.items(file.items.into_iter().map(Syntax::Item), &mut at);
        self.tree.crates[self.krate].last_rib = at.rib;
        self.finish_scope();
        self.findings
    }

    /// What has been found since this was last asked.
    pub fn take_findings(&mut self) -> Vec<(Finding, At)> {
        mem::take(&mut self.findings)
    }

    fn report(&mut self, finding: Finding, at: At) {
        self.findings.push((finding, at));
    }

    fn node(&mut self, node: NodeId) -> &mut Node {
        &mut self.tree.nodes[node]
    }

    /// Adds a node that exists whenever `parent` does.
    pub fn child(&mut self, kind: Kind, parent: NodeId) -> NodeId {
        let id = self.tree.nodes.len();
        let condition = self.node(parent).condition.clone();
        self.tree.nodes.push(Node { condition, ..Node::new(kind, self.krate, Some(parent)) });
        self.node(parent).children.push(id);
        id
    }

    /// Resolves the imports and macro calls of what has been declared.
    pub fn finish_scope(&mut self) {
        self.resolve_imports();
        while self.expand_pending() {
            self.resolve_imports();
        }
        self.imports.clear();
    }

    /// Declares `items` under `at.node`, and moves `at.rib` past the macros that they define.
    pub fn items(&mut self, items: impl IntoIterator<Item = Syntax>, at: &mut At) {
        let parent = self.node(at.node);
        let has_extent = parent.extent.is_some() && !matches!(parent.kind, Kind::Call);
        let opening =
            |body: &Range<Span>| if parent.parent.is_some() { body.start } else { body.end };
        let mut floor = parent.body.as_ref().map_or(0, |body| opening(body).byte_range().end);
        for mut item in items {
            let (members, body) = item.take_members();
            let extent = has_extent.then(|| self.extent(&item, &mut floor));
            let Some(declared) = self.declare(&item, *at) else { continue };
            let mut inside = declared.at;
            let piece = at.call.and_then(|_| self.rule_item(&item));
            let removable = has_extent || piece.is_some() && self.is_pruned(at.node);
            let node = self.node(inside.node);
            node.extent = extent;
            node.body = body;
            node.piece = piece;
            node.removable = removable;
            self.describe(&mut item, &declared, at);
            self.report(Finding::Item(Box::new(item)), inside);
            self.items(members, &mut inside);
            if declared.attributes.find("macro_use").is_some() {
                at.rib = inside.rib;
            }
        }
    }

    /// The text of `item` with its comments. The item before it ended at `floor`.
    fn extent(&self, item: &dyn ToTokens, floor: &mut usize) -> Range<usize> {
        let text = &self.tree.crates[self.krate].source.text;
        let range = tokens::extent(item);
        let end = text.comment_after(range.end);
        text.comments_above(mem::replace(floor, end), range.start)..end
    }

    /// Makes the node, unless a false `cfg` removes the item.
    fn declare(&mut self, item: &Syntax, at: At) -> Option<Declared> {
        let attributes = self.attributes(item.attributes(), at);
        if attributes.condition == FALSE || attributes.find("test").is_some() {
            return None;
        }
        let id = self.child(Kind::Other, at.node);
        let private_to = item.member_visibility().and_then(|vis| self.within(vis, id));
        let generic = |parameter: &syn::GenericParam| match parameter {
            syn::GenericParam::Type(ty) => Some((tokens::name(&ty.ident), Namespace::Type)),
            syn::GenericParam::Const(value) => Some((tokens::name(&value.ident), Namespace::Value)),
            syn::GenericParam::Lifetime(_) => None,
        };
        let node = self.node(id);
        node.condition = node.condition.and(&attributes.condition);
        node.pinned = PINNING.iter().any(|name| attributes.find(name).is_some());
        node.derives = attributes.find("derive").is_some();
        node.private_to = private_to;
        node.generics =
            item.generics().iter().flat_map(|all| &all.params).filter_map(generic).collect();
        Some(Declared { at: At { node: id, ..at }, attributes })
    }

    /// Reads `attributes`, settling their conditions.
    pub fn attributes(&mut self, attributes: &[syn::Attribute], at: At) -> Attributes {
        let mut all = Attributes::NONE;
        for attribute in attributes {
            let contents = attribute.meta.to_token_stream();
            self.deciding(at, attribute.pound_token.span, |decide| all.read(contents, decide));
        }
        all
    }

    /// Runs `evaluate` on this crate's options, and reports each that is decided. That is done
    /// where a macro is expanded, as the compiler does it, and not where it is written.
    pub fn deciding<T>(
        &mut self,
        at: At,
        span: Span,
        evaluate: impl FnOnce(&mut Decide) -> Result<T>,
    ) -> Option<T> {
        let context = &self.tree.crates[self.krate].context;
        let result = evaluate(&mut |name, value, option: &[TokenTree]| {
            let known = context.option(name, value)?;
            let decision = known.map(|value| Decision { option: option.to_vec(), value });
            self.findings.extend(decision.map(|decision| (Finding::Decision(decision), at)));
            Ok(known)
        });
        result
            .map_err(|error| self.report(Finding::Fault(error.at(self.tree.place(span))), at))
            .ok()
    }
}
