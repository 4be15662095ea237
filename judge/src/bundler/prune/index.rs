//! Makes a library's [`Index`]: for each item of a module, words of which one has to be mentioned
//! before the item can matter.
//!
//! A path finds an item only by its name, a call finds a trait only by a member's name, and any
//! other node stays only by a rule. What keeps more than that keeps the [`Kind::Unread`] node too,
//! and the library is then read whole.

use std::collections::{BTreeSet, HashMap};

use super::Kept;
use super::rules::KeepRules;
use crate::bundler::load::index::{ALWAYS, Entry, Index, Selection, key};
use crate::bundler::names::{CrateId, Import, Kind, NodeId, Target, Tree};
use crate::bundler::tokens;
use crate::bundler::uses::{Fact, Uses, may_be_trait};

/// The index of `krate`, all of which has been read.
pub fn index(uses: &Uses, krate: CrateId) -> Index {
    let tree = uses.tree();
    let rules = KeepRules::of(uses, krate);
    let mut conditions = HashMap::<_, Vec<_>>::new();
    for (all, node) in rules.each() {
        conditions.entry(node).or_default().push(all);
    }
    let mut indexer = Indexer { tree, conditions, entries: Vec::new() };
    indexer.module(tree.crates[krate].root());
    Index::new(&indexer.entries)
}

/// Whether a library that was read in part has to be read whole after all.
pub fn needs_unread(tree: &Tree, kept: &Kept) -> bool {
    tree.selections().any(Selection::has_missed)
        || kept.keys().any(|&node| matches!(tree.nodes[node].kind, Kind::Unread))
}

struct Indexer<'t, 'a> {
    tree: &'t Tree<'a>,
    /// The conditions of each rule, by the node that it keeps.
    conditions: HashMap<NodeId, Vec<&'t [Fact]>>,
    entries: Vec<Entry<'t>>,
}

impl<'t> Indexer<'t, '_> {
    fn module(&mut self, module: NodeId) {
        let tree = self.tree;
        let text = &tree.crate_of(module).source.text;
        let mut done = None;
        for &id in &tree.nodes[module].children {
            let node = &tree.nodes[id];
            let Some(extent) = &node.extent else { continue };
            let range = done.replace(extent.end).unwrap_or(extent.start)..extent.end;
            match &node.kind {
                Kind::Module if !self.conditions.contains_key(&id) => self.module(id),
                Kind::Use(_) if !self.conditions.contains_key(&id) => {
                    let leaves = node.children.iter().filter_map(|&leaf| self.leaf(leaf));
                    let entry = |(keys, words)| Entry { range: range.clone(), keys, words };
                    self.entries.extend(leaves.map(entry).collect::<Vec<_>>());
                }
                _ => {
                    let mut keys = BTreeSet::new();
                    self.keys(id, id, &mut keys);
                    let words: BTreeSet<_> = tokens::each_word(&text[extent.clone()]).collect();
                    let keys = keys.into_iter().collect();
                    self.entries.push(Entry { range, keys, words: words.into_iter().collect() });
                }
            }
        }
    }

    /// The keys and words of a leaf of a `use`. The last name of its path is a key even if it is
    /// renamed, since a trait is in scope under any name.
    fn leaf(&self, id: NodeId) -> Option<(Vec<&'t str>, Vec<&'t str>)> {
        let node = &self.tree.nodes[id];
        let Kind::Import(import) = &node.kind else { return None };
        let mut keys: Vec<_> = key(import.path.last()).into_iter().chain(key(&node.name)).collect();
        if node.name.is_empty() || self.may_hide_a_trait(import) {
            keys.push(ALWAYS);
        }
        Some((keys, import.path.segments.iter().filter_map(|name| key(name)).collect()))
    }

    /// Whether `import` may bring a trait that its last name would not lead to.
    fn may_hide_a_trait(&self, import: &Import) -> bool {
        let is_plain = |target: &Target| match target {
            Target::Node(node) => self.tree.nodes[*node].name == import.path.last(),
            Target::Foreign(_) => !may_be_trait(target),
        };
        let mut targets = import.targets.iter().flatten().peekable();
        targets.peek().is_none() || !targets.all(is_plain)
    }

    /// Adds the keys by which the node `id` inside `item` may come to matter.
    fn keys(&self, item: NodeId, id: NodeId, keys: &mut BTreeSet<&'t str>) {
        let tree = self.tree;
        let node = &tree.nodes[id];
        match node.kind {
            // It is found through its owner: an impl by a rule, a trait by the line below.
            Kind::Member { .. } => {}
            _ => keys.extend(key(&node.name)),
        }
        if let Kind::Trait = node.kind {
            keys.extend(tree.members(id).into_iter().filter_map(|one| key(&tree.nodes[one].name)));
        }
        let imports = matches!(node.kind, Kind::Import(_) | Kind::ExternCrate { .. });
        if imports && tree.scope(id) == tree.module(id) || id == item && !node.removable {
            keys.insert(ALWAYS);
        }
        for conditions in self.conditions.get(&id).into_iter().flatten() {
            let mut nodes = conditions.iter().filter_map(|fact| match fact {
                Fact::Node(node) => Some(*node),
                _ => None,
            });
            if !nodes.clone().any(|node| tree.ancestors(node).any(|outer| outer == item)) {
                // Of an impl's trait and type, the type is last, and is the rarer.
                let needed = nodes.next_back().and_then(|node| key(&tree.nodes[node].name));
                keys.insert(needed.unwrap_or(ALWAYS));
            }
        }
        node.children.iter().for_each(|&child| self.keys(item, child, keys));
    }
}
