//! The tree of all that the crates define, and what a path means in it.
//!
//! Three jobs recur into each other here, as they do in the compiler. `collect` makes a node of
//! each item. For a macro call it asks `resolve` which macro is meant and `macros` for the
//! expansion, whose items it collects in turn; those may bring the imports and macros that other
//! calls were waiting for. Only `collect` changes the tree.
//!
//! Expressions are not read here. The collector hands them on as [`Finding`]s, and is called again
//! for each block in them that has items.

mod bodies;
mod collect;
pub mod macros;
mod node;
mod path;
mod procedural;
mod resolve;
pub mod standard;
mod syntax;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use proc_macro2::{Span, TokenStream, TokenTree};

use super::context::CrateContext;
use super::error::Result;
use super::load::LoadedCrate;
use super::load::index::PartsToRead;
use super::text::Place;
use super::tokens::{self, is_punct, is_word};
pub use bodies::Bodies;
pub use collect::{At, Call, Collector, Decision, Expansion, Finding, Outermost};
pub use node::{Binding, Impl, Import, Kind, Macro, Node, Piece, Target, UseTree};
pub use path::{Namespace, Path, PathRole};
pub use procedural::Export;
pub use resolve::{Found, Origin};
pub use syntax::Syntax;

pub type CrateId = usize;
pub type NodeId = usize;
/// The latest `macro_rules!` in textual scope, which links to those before it.
pub type Rib = Option<usize>;

#[derive(Default)]
pub struct Tree<'a> {
    pub crates: Vec<Crate<'a>>,
    pub nodes: Vec<Node>,
    /// Each rib's predecessor and macro. One without a macro stands for a call's expansion.
    pub ribs: Vec<(Rib, Option<NodeId>)>,
}

pub struct Crate<'a> {
    pub context: CrateContext<'a>,
    pub source: LoadedCrate,
    /// Its nodes. The first is its root module.
    pub nodes: Range<NodeId>,
    pub externs: Externs,
    /// Its `#[macro_use] extern crate` items, and the names that each is limited to.
    pub macro_uses: Vec<(NodeId, Vec<String>)>,
    /// The macros in scope at the end of its root.
    pub last_rib: Rib,
    /// The `crate` of each `$crate`.
    pub dollar_crates: Vec<Range<usize>>,
    /// The macro calls in its text, by offset.
    pub calls: BTreeMap<usize, Outermost>,
    /// Any span of its text.
    anchor: Option<Span>,
    pub bodies: Bodies,
    /// The items that can be cut out of its macros' rules, by the offset of their last token.
    pub rule_items: HashMap<usize, macros::RuleItem>,
}

/// The crates that a crate can name anywhere, and the `extern crate` that made each so.
pub type Externs = HashMap<String, (Target, Option<NodeId>)>;

impl<'a> Tree<'a> {
    /// Adds a crate whose dependencies are there already, and returns what is left to read of it.
    pub fn add(
        &mut self,
        context: CrateContext<'a>,
        source: Result<LoadedCrate>,
        externs: Externs,
    ) -> Vec<(Finding, At)> {
        let krate = self.crates.len();
        let root = self.nodes.len();
        self.nodes.push(Node::new(Kind::Module, krate, None));
        self.crates.push(Crate {
            context,
            source: LoadedCrate::default(),
            nodes: root..root + 1,
            externs,
            macro_uses: Vec::new(),
            last_rib: None,
            dollar_crates: Vec::new(),
            calls: BTreeMap::new(),
            anchor: None,
            bodies: Bodies::default(),
            rule_items: HashMap::new(),
        });
        match source.and_then(|source| self.crates[krate].parse(source)) {
            Ok(file) => Collector::new(self, krate).root(file),
            Err(error) => {
                self.nodes[root].kind = Kind::Refused(error);
                Vec::new()
            }
        }
    }

    pub fn partial_reads(&self) -> impl Iterator<Item = &PartsToRead> {
        self.crates.iter().filter_map(|krate| krate.source.partial.as_ref())
    }

    pub fn crate_of(&self, node: NodeId) -> &Crate<'a> {
        &self.crates[self.nodes[node].krate]
    }

    /// The crate in whose text `span` lies: spans of two texts do not join.
    pub fn author(&self, span: Span) -> Option<CrateId> {
        self.crates.iter().rposition(|krate| krate.anchor.and_then(|a| a.join(span)).is_some())
    }

    /// The crate that wrote the token `span`, which stands `at` some place.
    pub fn context_of(&self, span: Span, at: At) -> &CrateContext<'a> {
        let author = at.call.and_then(|_| self.author(span));
        &self.crates[author.unwrap_or(self.nodes[at.node].krate)].context
    }

    pub fn place(&self, span: Span) -> Option<Place> {
        self.crates[self.author(span)?].source.text.place(span.byte_range().start)
    }

    /// `node` and the nodes around it, innermost first.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// The innermost module that is or holds `node`.
    pub fn module(&self, node: NodeId) -> NodeId {
        let is_module = |&node: &NodeId| matches!(self.nodes[node].kind, Kind::Module);
        self.ancestors(node).find(is_module).unwrap_or(node)
    }

    /// The innermost module or block that is or holds `node`.
    pub fn scope(&self, node: NodeId) -> NodeId {
        let is_scope = |&node: &NodeId| matches!(self.nodes[node].kind, Kind::Module | Kind::Block);
        self.ancestors(node).find(is_scope).unwrap_or(node)
    }

    /// The macros in textual scope at `rib`, latest first.
    pub fn textual(&self, rib: Rib) -> impl Iterator<Item = NodeId> {
        std::iter::successors(rib, |&rib| self.ribs[rib].0).filter_map(|rib| self.ribs[rib].1)
    }

    /// The members of a trait that `member`, in an impl, defines.
    pub fn declarations(&self, member: NodeId) -> Vec<NodeId> {
        let mut outer = self.ancestors(member).skip(1);
        let Some(block) = outer.find(|&node| !matches!(self.nodes[node].kind, Kind::Call)) else {
            return Vec::new();
        };
        let Kind::Impl(Impl { implemented: Some(path), .. }) = &self.nodes[block].kind else {
            return Vec::new();
        };
        let traits = self.resolve(path, block, Namespace::Type);
        let members = traits.nodes().flat_map(|found| self.members(found));
        members.filter(|&other| self.nodes[other].name == self.nodes[member].name).collect()
    }

    /// The members of a trait or impl, those that macros make included.
    pub fn members(&self, node: NodeId) -> Vec<NodeId> {
        let members = |&child: &NodeId| match self.nodes[child].kind {
            Kind::Member { .. } => vec![child],
            Kind::Call => self.members(child),
            _ => Vec::new(),
        };
        self.nodes[node].children.iter().flat_map(members).collect()
    }
}

impl Crate<'_> {
    pub fn root(&self) -> NodeId {
        self.nodes.start
    }

    fn parse(&mut self, source: LoadedCrate) -> Result<syn::File> {
        let lex = if source.parses { tokens::lex_again } else { tokens::lex };
        let mut stream = lex(&source.text)?;
        self.anchor = stream.clone().into_iter().next().map(|token| token.span());
        let dollars: Vec<_> = source.text.match_indices('$').map(|(at, _)| at).collect();
        dollar_crates(stream.clone(), &dollars, &mut self.dollar_crates);
        if source.parses || !self.context.package.local {
            stream = self.bodies.set_aside(stream, &source.text);
        }
        self.source = source;
        syn::parse2(stream).map_err(|error| tokens::syntax_error(&self.source.text, &error))
    }
}

/// Appends the `crate` of each `$crate` in `stream`. Only groups with one of `dollars`, the
/// offsets of every `$`, are entered.
fn dollar_crates(stream: TokenStream, dollars: &[usize], found: &mut Vec<Range<usize>>) {
    let tokens = tokens::list(stream);
    for (at, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let Range { start, end } = group.span().byte_range();
            if dollars.get(dollars.partition_point(|&at| at < start)).is_some_and(|&at| at < end) {
                dollar_crates(group.stream(), dollars, found);
            }
        } else if is_punct(Some(token), '$') && is_word(tokens.get(at + 1), "crate") {
            found.push(tokens[at + 1].span().byte_range());
        }
    }
}
