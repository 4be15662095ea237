//! The nodes of the tree: items, imports, macro calls and the blocks that hold any.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use proc_macro2::Span;

use super::macros::{Rounds, Rules};
use super::{CrateId, Export, Namespace, NodeId, Path};
use crate::bundler::cfg::{TRUE, Truth};
use crate::bundler::error::Error;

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
    /// Its text with its comments, if it is in a library's own text and can be printed alone.
    pub extent: Option<Range<usize>>,
    /// From the end of its opening brace and inner attributes to its closing brace. For a
    /// crate's root, its inner attributes.
    pub body: Option<Range<Span>>,
    pub condition: Truth,
    /// The module outside which an impl's member cannot be used.
    pub private_to: Option<NodeId>,
    /// Whether it has an effect without being named.
    pub pinned: bool,
    /// Whether it can be removed while its parent stays.
    pub removable: bool,
    /// The text that it comes from, if that can be cut out of a macro's rule or call. Other nodes
    /// may come from the same.
    pub piece: Option<Piece>,
    /// For a call whose children are its rounds.
    pub rounds: Option<Box<Rounds>>,
    /// Whether it has a `derive`, so that the compiler defines it only after expanding that.
    pub derives: bool,
    /// If a procedural macro is yet to replace it, the words of its text.
    pub macro_input: Option<HashSet<String>>,
    pub generics: Vec<(String, Namespace)>,
    pub names: HashMap<String, Vec<Binding>>,
    /// Glob imports, and calls of unknown macros, which may define anything.
    pub globs: Vec<Binding>,
}

/// Text of a crate that can be cut out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    /// An item in a macro's rule, by the offset of its last token.
    RuleItem(CrateId, usize),
    /// A round in a call's arguments, by the offset of its first token.
    Round(CrateId, usize),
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
    Procedural(Export),
    /// The root of a crate that cannot be read.
    Refused(Error),
    /// The root of a crate that is not read unless it is reached.
    Deferred,
    /// Stands for all the items of a library that were left unread.
    Unread,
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

/// The shape of a `use` declaration, in ranges of its text.
pub enum UseTree {
    /// The text before and after a subtree: `use ` and `;`, or a segment with its `::`.
    Around(Range<usize>, Box<UseTree>, Range<usize>),
    Group(Vec<UseTree>),
    Leaf(NodeId),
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

impl Kind {
    /// Whether it is a crate in which any name may be.
    pub fn is_unknown_crate(&self) -> bool {
        matches!(self, Kind::Refused(_) | Kind::Deferred)
    }
}

impl Node {
    pub(super) fn new(kind: Kind, krate: CrateId, parent: Option<NodeId>) -> Node {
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
            removable: false,
            piece: None,
            rounds: None,
            derives: false,
            macro_input: None,
            generics: Vec::new(),
            names: HashMap::new(),
            globs: Vec::new(),
        }
    }
}
