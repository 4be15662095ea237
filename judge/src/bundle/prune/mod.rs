//! Finds the nodes that a solution can reach. `docs/bundler.md` argues why each rule is safe.
//!
//! A node that stays yields facts: the nodes that it names, and the methods that it calls. Rules
//! keep the nodes that nothing names, such as impls, once all their facts hold.

mod needs;
mod rules;
mod traits;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::error::Result;
use super::index::{CrateId, Index, Kind, NodeId};
pub use needs::Needs;
use rules::Rules;
use traits::InScope;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The node stays.
    Node(NodeId),
    /// A method of this name is called with so many arguments, inside this module or anywhere.
    Called(Rc<str>, usize, Option<NodeId>),
    /// A path names this item of this type.
    OfType(NodeId, Rc<str>),
    /// A path names this item of some type, so perhaps of a trait.
    OfTrait(Rc<str>),
    /// This item of any type may be used.
    OfAny(Rc<str>),
    EveryMember,
    Everything,
}

/// What is known about the libraries, for all the problems that use them.
#[derive(Default)]
pub struct Pruner {
    rules: HashMap<CrateId, Rules>,
    needs: HashMap<NodeId, Rc<Needs>>,
    traits: HashMap<NodeId, Rc<InScope>>,
}

/// The nodes that stay, with what each needs.
pub type Kept = std::collections::BTreeMap<NodeId, Rc<Needs>>;

impl Pruner {
    /// What the last of `crates`, the solution, needs of the others.
    pub fn prune(
        &mut self,
        index: &mut Index,
        crates: &[CrateId],
        keep_unused: bool,
    ) -> Result<Kept> {
        let (solution, libraries) = crates.split_last().expect("a solution is a crate");
        let mut pending = vec![Fact::Node(index.crates[*solution].root())];
        pending.extend(keep_unused.then_some(Fact::Everything));
        for &krate in libraries {
            let rules = self.rules.entry(krate).or_insert_with(|| Rules::of(index, krate));
            pending.extend(rules.always.iter().copied().map(Fact::Node));
        }
        let (mut facts, mut kept) = (HashSet::new(), Kept::new());
        while let Some(fact) = pending.pop() {
            if !facts.insert(fact.clone()) {
                continue;
            }
            if let Fact::Node(node) = fact {
                index.read(node);
                let needs = self.needs(index, node)?;
                pending.extend(needs.facts.iter().filter(|fact| !facts.contains(*fact)).cloned());
                kept.insert(node, needs);
            }
            for krate in libraries {
                pending.extend(self.rules[krate].after(&fact, &facts).map(Fact::Node));
            }
            if facts.contains(&Fact::Everything) {
                let is_news = |root| fact == Fact::Everything || fact == Fact::Node(root);
                for krate in libraries.iter().map(|&krate| &index.crates[krate]) {
                    if is_news(krate.root()) && kept.contains_key(&krate.root()) {
                        let usable =
                            |&node: &NodeId| !matches!(index.nodes[node].kind, Kind::Refused(_));
                        pending.extend(krate.nodes.clone().filter(usable).map(Fact::Node));
                    }
                }
            }
        }
        Ok(kept)
    }
}
