//! What each node of the tree refers to.
//!
//! `findings` takes what the collector found and has `reader` record the names in it: by `walk`
//! and `blocks` for syntax, by `opaque` for tokens of an unknown grammar. `needs` resolves those
//! names when a node is first asked about, and only then is a library function's body parsed.
//!
//! On the way, each [`Site`] is noted whose text may not mean the same in a bundle.

mod blocks;
mod findings;
mod locals;
mod needs;
mod opaque;
mod procedural;
mod reader;
mod traits;
mod walk;

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use proc_macro2::{Span, TokenStream};

use super::context::CrateContext;
use super::error::{Error, Result};
use super::load::LoadedCrate;
use super::names::{
    At, Call, CrateId, Decision, Externs, Kind, NodeId, Path, PathRole, Syntax, Tree,
};
pub use locals::{Locals, Sequence};
pub use needs::{Fact, Needs};
use reader::NameReader;
use traits::Traits;
pub use traits::may_be_trait;

/// The tree, and the answers so far about its nodes, for all the problems that share it.
#[derive(Default)]
pub struct Uses<'a> {
    tree: Tree<'a>,
    /// By node. Those at the end may have none yet.
    records: Vec<Record>,
    needs: HashMap<NodeId, Rc<Needs>>,
    traits: Traits,
}

/// What was found in the text of one node, outside its children.
#[derive(Default)]
struct Record {
    references: Vec<Reference>,
    sites: Vec<(Site, At)>,
    faults: Vec<Error>,
    /// The node's function, for as long as its body is put off.
    unread: Option<(Box<Syntax>, At)>,
}

/// A name that a node uses.
pub enum Reference {
    Path(Path, PathRole),
    /// `.name(...)` with so many arguments.
    Method(String, usize),
    /// A method or associated item of a type that is not known.
    Member(String),
    /// A literal that is a float.
    Float,
    /// Any method or associated item at all: the body of a macro is out of sight.
    EveryMember,
    /// Anything at all: a macro call could not be followed.
    Everything,
}

/// Text that may not mean the same in a bundle.
pub enum Site {
    /// The `crate` of a `pub(crate)`.
    CrateVisibility(Span),
    Decision(Decision),
    /// A call of the compiler's own macro of this name.
    BuiltIn(String, Call),
    /// A call of a macro that does nothing.
    IdleCall(Range<Span>, CallPosition),
    /// A call that matches the rule with this first token.
    Rule(Span),
    /// The `mod` of a module whose file a macro names.
    FileModule(Span),
    /// The `extern` of a block, and the libraries that its attributes link.
    ExternBlock(Span, Vec<String>),
    Procedural(Invocation),
    /// A `use` that is not pruned, and imports a procedural macro.
    ProceduralImport(TokenStream),
    /// Syntax that was written for another edition than the bundle's, of a kind that editions change.
    Dated(Dated, TokenStream),
}

/// A call of a procedural macro, or an item under one, with its attributes.
pub struct Invocation {
    pub span: Range<Span>,
    pub slot: Slot,
}

/// What a procedural macro has to give.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Item,
    Statement,
    /// The statements that end a block, and its value.
    Tail,
    /// An expression, a type or a pattern.
    Expression,
}

/// Where a macro call stands in its block.
#[derive(Clone, Copy)]
pub enum CallPosition {
    Expression,
    Statement,
    /// The last statement, without which the one before would be the block's value.
    AfterBlock,
}

/// The kinds of syntax that editions change.
pub enum Dated {
    Type,
    Signature,
    Expression(Locals),
}

impl<'a> Uses<'a> {
    /// Adds a crate whose dependencies are there already.
    pub fn add(
        &mut self,
        context: CrateContext<'a>,
        source: Result<LoadedCrate>,
        externs: Externs,
    ) -> CrateId {
        let krate = self.tree.crates.len();
        let findings = self.tree.add(context, source, externs);
        NameReader::new(self, krate).read(findings);
        // The blocks of its functions have brought further nodes.
        self.tree.crates[krate].nodes.end = self.tree.nodes.len();
        krate
    }

    pub fn tree(&self) -> &Tree<'a> {
        &self.tree
    }

    /// The names in `node`. Those in a body are sure to be among them once its needs are known.
    pub fn references(&self, node: NodeId) -> &[Reference] {
        self.records.get(node).map_or(&[], |record| &record.references)
    }

    /// The names that patterns may bind in the function around `node`.
    pub fn variables(&self, node: NodeId) -> impl Iterator<Item = &Path> {
        let tree = &self.tree;
        let is_inner = |node: &NodeId| matches!(tree.nodes[*node].kind, Kind::Block | Kind::Call);
        let mut pending = Vec::from_iter(tree.ancestors(node).find(|node| !is_inner(node)));
        let mut references = Vec::new();
        while let Some(node) = pending.pop() {
            pending.extend(tree.nodes[node].children.iter().copied().filter(is_inner));
            references.extend(self.references(node));
        }
        references.into_iter().filter_map(|reference| match reference {
            Reference::Path(path, PathRole::Pattern) => Some(path),
            _ => None,
        })
    }

    /// The sites in `node`, whose needs are known.
    pub fn sites(&self, node: NodeId) -> &[(Site, At)] {
        self.records.get(node).map_or(&[], |record| &record.sites)
    }

    /// What follows from keeping `node`, or why it cannot be bundled.
    pub fn needs(&mut self, node: NodeId) -> Result<Rc<Needs>> {
        if let Some(needs) = self.needs.get(&node) {
            return Ok(needs.clone());
        }
        NameReader::new(self, self.tree.nodes[node].krate).read_body(node);
        if let Some(fault) = self.records[node].faults.first() {
            return Err(fault.clone());
        }
        let mut needs = Needs::of(&self.tree, node, self.references(node))?;
        let imports = self.traits.imports_for(&self.tree, node, &needs.mentions);
        needs.facts.extend(imports.into_iter().map(Fact::Node));
        Ok(self.needs.entry(node).or_insert(Rc::new(needs)).clone())
    }
}
