//! Finds the nodes that a solution can reach. `docs/bundler.md` argues why each rule is safe.
//!
//! A node that stays yields facts: the nodes that it names, and the methods that it calls. Rules
//! keep the nodes that nothing names, such as impls, once all their facts hold.

mod index;
mod rules;
mod stand_ins;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::error::Result;
use super::names::{CrateId, NodeId, Tree};
use super::uses::{Fact, Needs, Uses};
pub use index::{index, needs_unread};
use rules::KeepRules;
pub use stand_ins::StandIns;

/// The rules of each library, for all the problems that use it.
#[derive(Default)]
pub struct Pruner {
    rules: HashMap<CrateId, KeepRules>,
}

/// The nodes that stay, with what each needs.
pub type Kept = BTreeMap<NodeId, Rc<Needs>>;

impl Pruner {
    /// What the last of `crates`, the solution, needs of the others.
    pub fn prune(
        &mut self,
        uses: &mut Uses,
        crates: &[CrateId],
        keep_unused: bool,
    ) -> Result<Kept> {
        let (solution, libraries) = crates.split_last().expect("a solution is a crate");
        let mut pending = vec![Fact::Node(uses.tree().crates[*solution].root())];
        pending.extend(keep_unused.then_some(Fact::Everything));
        for &krate in libraries {
            let rules = self.rules.entry(krate).or_insert_with(|| KeepRules::of(uses, krate));
            pending.extend(rules.always.iter().copied().map(Fact::Node));
        }
        let mut facts = HashSet::new();
        let mut kept = Kept::new();
        loop {
            if pending.is_empty() {
                pending.extend(missed_round(uses.tree(), &kept).map(Fact::Node));
            }
            if pending.is_empty()
                && let Some(stand_ins) = StandIns::of(uses, &kept)
            {
                pending.extend(stand_ins.missing().into_iter().map(Fact::Node));
            }
            let Some(fact) = pending.pop() else { return Ok(kept) };
            if !facts.insert(fact.clone()) {
                continue;
            }
            if let Fact::Node(node) = fact {
                let needs = uses.needs(node)?;
                pending.extend(needs.facts.iter().filter(|fact| !facts.contains(*fact)).cloned());
                kept.insert(node, needs);
            }
            for krate in libraries {
                pending.extend(self.rules[krate].after(&fact, &facts).map(Fact::Node));
            }
            // "Everything" is all of each library that is used at all.
            if facts.contains(&Fact::Everything) {
                let tree = uses.tree();
                let is_news = |root| fact == Fact::Everything || fact == Fact::Node(root);
                let usable = |&node: &NodeId| !tree.imports_procedural(node);
                for krate in libraries.iter().map(|&krate| &tree.crates[krate]) {
                    if is_news(krate.root()) && kept.contains_key(&krate.root()) {
                        pending.extend(krate.nodes.clone().filter(usable).map(Fact::Node));
                    }
                }
            }
        }
    }
}

/// A round that has to stay, because without those that are pruned its call would be misread.
fn missed_round(tree: &Tree, kept: &Kept) -> Option<NodeId> {
    kept.keys().find_map(|&call| {
        let call = &tree.nodes[call];
        let rounds = call.rounds.as_ref()?;
        let stays: Vec<_> = call.children.iter().map(|round| kept.contains_key(round)).collect();
        let pruned = stays.iter().position(|stays| !stays)?;
        (!rounds.can_shrink_to(&stays)).then(|| call.children[pruned])
    })
}
