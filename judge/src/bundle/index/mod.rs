//! A tree of everything that the crates define, and of the names that each definition uses.

mod blocks;
mod builtin;
mod calls;
mod declare;
mod editions;
mod imports;
mod lazy;
mod opaque;
mod path;
mod refusals;
mod syntax;
mod walk;
mod written;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::rc::Rc;

use proc_macro2::Span;

use super::cfg::{TRUE, Truth};
use super::context::Context;
use super::error::{Error, Result};
use super::load::Source;
use super::macros::Rules;
use super::text::Place;
use super::tokens::{self, is_punct, is_word};
pub use imports::UseTree;
pub use opaque::ON_EXPRESSIONS;
pub use path::{Namespace, Path, Role};

pub type CrateId = usize;
pub type NodeId = usize;
/// The latest `macro_rules!` in textual scope, which links to those before it.
pub type Rib = Option<usize>;

#[derive(Default)]
pub struct Index<'a> {
    pub crates: Vec<Crate<'a>>,
    pub nodes: Vec<Node>,
    /// Each rib's predecessor and macro. One without a macro stands for a call's expansion.
    pub ribs: Vec<(Rib, Option<NodeId>)>,
}

pub struct Crate<'a> {
    pub context: Context<'a>,
    pub source: Source,
    /// Its nodes. The first is its root module.
    pub nodes: Range<NodeId>,
    /// The crates that it can name anywhere, and the `extern crate` that made each so.
    pub externs: HashMap<String, (Target, Option<NodeId>)>,
    /// Its `#[macro_use] extern crate` items, and the names that each is limited to.
    pub macro_uses: Vec<(NodeId, Vec<String>)>,
    /// The macros in scope at the end of its root.
    pub last_rib: Rib,
    /// The `crate` of each `$crate`.
    pub dollar_crates: Vec<Range<usize>>,
    /// The macro calls in its text, by offset.
    calls: BTreeMap<usize, written::Outermost>,
    /// Any span of its text.
    anchor: Option<Span>,
    unread: lazy::Unread,
}

/// What a name stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Node(NodeId),
    /// Something in `std` or in a crate that the judge provides, by its path.
    Foreign(Rc<str>),
}

pub struct Node {
    pub kind: Kind,
    /// Empty if it has none.
    pub name: String,
    pub krate: CrateId,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    /// Its text with its comments, if it can be removed alone. Other nodes go with their parent.
    pub extent: Option<Range<usize>>,
    /// From the end of its opening brace and inner attributes to its closing brace. For a
    /// crate's root, its inner attributes.
    pub body: Option<Range<Span>>,
    pub condition: Truth,
    /// The module outside which an impl's member cannot be used.
    pub private_to: Option<NodeId>,
    /// Whether it has an effect without being named.
    pub pinned: bool,
    /// Whether it stays whenever its parent does, although it has an extent.
    pub with_parent: bool,
    pub generics: Vec<(String, Namespace)>,
    pub names: HashMap<String, Vec<Binding>>,
    /// Glob imports, and calls of unknown macros, which may define anything.
    pub globs: Vec<Binding>,
    pub uses: Vec<Use>,
}

pub enum Kind {
    Module,
    /// A block that has items.
    Block,
    /// A struct, enum or union.
    Type,
    Trait,
    /// A type alias, with the path of its outermost type.
    Alias(Option<Path>),
    /// A constant, static or variant: a lone name in a pattern may mean it.
    Constant,
    Impl(Impl),
    /// A function, constant or type in a trait or impl. A method has the numbers of arguments
    /// that it may take.
    Member {
        arguments: Range<usize>,
        is_type: bool,
    },
    Macro(Macro),
    /// A `use` declaration. Its leaves are its children.
    Use(UseTree),
    Import(Import),
    ExternCrate {
        target: Target,
        span: Range<Span>,
        macro_use: bool,
    },
    /// A macro call in the place of items, which are its children.
    Call,
    /// A procedural macro, or the root of a crate that cannot be read.
    Refused(Error),
    Other,
}

pub struct Impl {
    pub implemented: Option<Path>,
    /// The outermost type that it is for, behind any references.
    pub head: Option<Path>,
    /// Every type in its trait's arguments and in the type that it is for.
    pub mentioned: Vec<Path>,
}

pub struct Macro {
    /// `None` if they cannot be read.
    pub rules: Option<Rc<Rules>>,
    pub body: proc_macro2::Group,
    pub name: Span,
    pub exported: bool,
    /// Whether it is exported and hides another macro of its name in textual scope.
    pub hides: bool,
}

pub struct Import {
    pub path: Path,
    /// Its last token, unless `as` or `*` follows the path.
    pub last: Option<Span>,
    /// Whether it is a glob or a `self`, which name only modules and types.
    pub only_types: bool,
    /// What it stands for in each namespace.
    pub targets: [Vec<Target>; 3],
}

/// A name in a module, block or enum.
#[derive(Clone, Copy)]
pub struct Binding {
    pub node: NodeId,
    /// `None` for an import, which is in the namespaces of what it imports.
    pub namespace: Option<Namespace>,
    /// The module inside which it is visible; `None` if it is public.
    pub within: Option<NodeId>,
}

/// Something that a node needs, or that is to be done if it stays.
pub enum Use {
    Path(Path, Role),
    /// `.name(...)` with so many arguments.
    Method(String, usize),
    /// A method or associated item of a type that is not known.
    Member(String),
    /// Any method or associated item at all: the body of a macro is out of sight.
    EveryMember,
    /// Anything at all: a macro call could not be followed.
    Everything,
    /// The `crate` of a `pub(crate)`.
    CrateVisibility(Span),
    /// Text to put before a token.
    Prefix(Span, String),
    /// Text to put after a token.
    Suffix(Span, String),
    Rewrite(Rewrite),
    Fault(Error),
}

/// New text for some tokens. Every expansion that holds them has to agree on it.
pub struct Rewrite {
    pub span: Range<Span>,
    /// `None` if they must stay as they are.
    pub with: Option<String>,
    /// Whether to leave the tokens alone if expansions disagree, and not refuse.
    pub optional: bool,
}

impl<'a> Index<'a> {
    /// Adds a crate whose dependencies are there already, and returns its root.
    pub fn add(
        &mut self,
        context: Context<'a>,
        source: Result<Source>,
        externs: HashMap<String, (Target, Option<NodeId>)>,
    ) -> NodeId {
        let (krate, root) = (self.crates.len(), self.nodes.len());
        self.nodes.push(Node::new(Kind::Module, krate, None));
        self.crates.push(Crate {
            context,
            source: Source::default(),
            nodes: root..root + 1,
            externs,
            macro_uses: Vec::new(),
            last_rib: None,
            dollar_crates: Vec::new(),
            calls: BTreeMap::new(),
            anchor: None,
            unread: Default::default(),
        });
        match source.and_then(|source| self.crates[krate].parse(source)) {
            Ok(file) => declare::index(self, krate, file),
            Err(error) => self.nodes[root].kind = Kind::Refused(error),
        }
        self.crates[krate].nodes.end = self.nodes.len();
        root
    }

    pub fn crate_of(&self, node: NodeId) -> &Crate<'a> {
        &self.crates[self.nodes[node].krate]
    }

    /// The crate in whose text `span` lies: spans of two texts do not join.
    pub fn author(&self, span: Span) -> Option<CrateId> {
        self.crates.iter().rposition(|krate| krate.anchor.and_then(|a| a.join(span)).is_some())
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

    fn parse(&mut self, source: Source) -> Result<syn::File> {
        let mut stream = tokens::lex(&source.text)?;
        self.anchor = stream.clone().into_iter().next().map(|token| token.span());
        if source.text.split('$').skip(1).any(|rest| rest.trim_start().starts_with("crate")) {
            tokens::each_position(stream.clone(), &mut |tokens, at| {
                if is_punct(tokens.get(at), '$') && is_word(tokens.get(at + 1), "crate") {
                    self.dollar_crates.push(tokens[at + 1].span().byte_range());
                }
            });
        }
        if source.parses || !self.context.package.local {
            stream = self.unread.set_aside(stream, &source.text);
        }
        self.source = source;
        syn::parse2(stream).map_err(|error| tokens::syntax_error(&self.source.text, &error))
    }
}

impl Node {
    fn new(kind: Kind, krate: CrateId, parent: Option<NodeId>) -> Node {
        Node {
            kind,
            name: String::new(),
            krate,
            parent,
            children: Vec::new(),
            extent: None,
            body: None,
            condition: TRUE,
            private_to: None,
            pinned: false,
            with_parent: false,
            generics: Vec::new(),
            names: HashMap::new(),
            globs: Vec::new(),
            uses: Vec::new(),
        }
    }
}
