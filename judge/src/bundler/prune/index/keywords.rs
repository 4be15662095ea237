//! The words by which an item may come to matter, and those that it mentions in turn.
//!
//! A path finds an item only by its name, and a private one only from inside its module. A call
//! finds a method or a trait only by a member's name. Any other node stays only by a rule.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::bundler::load::index::{ALWAYS, key, member_key};
use crate::bundler::names::{
    CrateId, Import, Kind, Macro, Namespace, NodeId, PathRole, Target, Tree,
};
use crate::bundler::prune::rules::KeepRules;
use crate::bundler::tokens;
use crate::bundler::uses::{Fact, Reference, Uses, may_be_trait};

/// A made-up word for "an item inside this node is read".
pub fn is_used(node: NodeId) -> String {
    format!("@@{node}")
}

pub struct Keywords<'t, 'a> {
    uses: &'t Uses<'a>,
    tree: &'t Tree<'a>,
    /// The conditions of each rule, by the node that it keeps.
    conditions: HashMap<NodeId, Vec<&'t [Fact]>>,
    /// The name of every node but the members.
    names: HashSet<&'t str>,
}

impl<'t, 'a> Keywords<'t, 'a> {
    pub fn new(uses: &'t Uses<'a>, krate: CrateId, rules: &'t KeepRules) -> Self {
        let tree = uses.tree();
        let mut conditions = HashMap::<_, Vec<_>>::new();
        for (all, node) in rules.each() {
            conditions.entry(node).or_default().push(all);
        }
        let nodes = tree.nodes[tree.crates[krate].nodes.clone()].iter();
        let named = nodes.filter(|node| !matches!(node.kind, Kind::Member { .. }));
        Keywords { uses, tree, conditions, names: named.map(|node| node.name.as_str()).collect() }
    }

    pub fn has_rule(&self, node: NodeId) -> bool {
        self.conditions.contains_key(&node)
    }

    /// Whether `import` may bring a trait that its last name would not lead to.
    pub fn may_hide_a_trait(&self, import: &Import) -> bool {
        let is_plain = |target: &Target| match target {
            Target::Node(node) => self.tree.nodes[*node].name == import.path.last(),
            Target::Foreign(_) => !may_be_trait(target),
        };
        let mut targets = import.targets.iter().flatten().peekable();
        targets.peek().is_none() || !targets.all(is_plain)
    }

    /// `item` and all the nodes inside it.
    fn nodes(&self, item: NodeId) -> Vec<NodeId> {
        let mut nodes = vec![item];
        let mut done = 0;
        while let Some(&node) = nodes.get(done) {
            nodes.extend(&self.tree.nodes[node].children);
            done += 1;
        }
        nodes
    }

    /// The pairs of words, of which one has to be mentioned before `item` can matter.
    pub fn keys(&self, item: NodeId) -> BTreeSet<[String; 2]> {
        let mut keys = BTreeSet::new();
        for node in self.nodes(item) {
            let scope = self.visible_in(node).map_or(ALWAYS.to_owned(), is_used);
            keys.extend(self.names(item, node).into_iter().map(|name| [name, scope.clone()]));
            let rules = self.conditions.get(&node).into_iter().flatten();
            keys.extend(rules.filter_map(|conditions| self.rule_keys(item, node, conditions)));
        }
        keys
    }

    /// The module outside which no name leads to `node`.
    fn visible_in(&self, id: NodeId) -> Option<NodeId> {
        let node = &self.tree.nodes[id];
        let module = self.tree.module(node.parent?);
        let bindings = self.tree.nodes[module].names.get(&node.name)?;
        let within = bindings.iter().find(|binding| binding.node == id)?.within;
        // Only the items of such a module are parts.
        let is_cut =
            |outer: NodeId| self.tree.nodes[outer].extent.is_some() && !self.has_rule(outer);
        within.filter(|&within| self.tree.ancestors(within).all(is_cut))
    }

    /// The words by which the node `id` inside `item` is found.
    fn names(&self, item: NodeId, id: NodeId) -> Vec<String> {
        let tree = self.tree;
        let node = &tree.nodes[id];
        // A variant is found through its enum, and a member through a rule or its trait's names.
        if node.parent.is_some_and(|parent| matches!(tree.nodes[parent].kind, Kind::Type)) {
            return Vec::new();
        }
        let is_local =
            tree.ancestors(id).any(|outer| matches!(tree.nodes[outer].kind, Kind::Block));
        let own = key(&node.name).filter(|_| !matches!(node.kind, Kind::Member { .. }));
        let own = own.filter(|_| !is_local || matches!(node.kind, Kind::Macro(_)));
        let imports = matches!(node.kind, Kind::Import(_) | Kind::ExternCrate { .. });
        let always = (imports && !is_local || id == item && !node.removable).then_some(ALWAYS);
        let mut names: Vec<_> = own.into_iter().chain(always).map(str::to_owned).collect();
        if let Kind::Trait = node.kind {
            names.extend(
                tree.members(id).iter().filter_map(|&one| member_key(&tree.nodes[one].name)),
            );
        }
        names
    }

    /// Two words without which the `conditions` cannot keep `id`, unless `item` is read anyway.
    fn rule_keys(&self, item: NodeId, id: NodeId, conditions: &[Fact]) -> Option<[String; 2]> {
        let tree = self.tree;
        let mut needed = Vec::new();
        for condition in conditions {
            match condition {
                Fact::Node(node) if tree.ancestors(*node).any(|outer| outer == item) => {
                    return None;
                }
                Fact::Node(node) => needed.extend(key(&tree.nodes[*node].name).map(str::to_owned)),
                Fact::Called(..) | Fact::OfType(..) | Fact::OfTrait(_) | Fact::OfAny(_) => {
                    needed.extend(member_key(&tree.nodes[id].name));
                }
                Fact::EveryMember | Fact::Everything => return None,
                Fact::Piece(_) | Fact::StdType(_) => {}
            }
        }
        Some([needed.pop(), needed.pop()].map(|word| word.unwrap_or(ALWAYS.to_owned())))
    }

    /// What `item` and the nodes inside it mention.
    pub fn words(&self, item: NodeId) -> BTreeSet<String> {
        let krate = self.tree.crate_of(item);
        let nodes = self.nodes(item);
        let mut words: BTreeSet<_> = nodes.iter().flat_map(|&node| self.own_words(node)).collect();
        // A published crate's bodies are not parsed, and a solution may call any rule of a macro.
        let unparsed =
            self.tree.nodes[item].extent.clone().filter(|_| !krate.context.package.local);
        let texts = nodes.iter().filter_map(|&node| match &self.tree.nodes[node].kind {
            Kind::Macro(Macro { body, exported: true, .. }) => Some(body.to_string()),
            _ => None,
        });
        for text in texts.chain(unparsed.map(|extent| krate.source.text[extent].to_owned())) {
            words.extend(tokens::each_word(&text).filter_map(member_key));
            words.extend(tokens::each_word(&text).map(str::to_owned));
        }
        words
    }

    /// What the node `id` mentions outside its children, its own name included.
    pub fn own_words(&self, id: NodeId) -> Vec<String> {
        let node = &self.tree.nodes[id];
        let mut names =
            Vec::from_iter(matches!(node.kind, Kind::Type | Kind::Trait).then_some(&node.name));
        let mut members = Vec::new();
        for reference in self.uses.references(id) {
            match reference {
                // Most are variables.
                Reference::Path(path, PathRole::Pattern)
                    if !self.names.contains(path.last())
                        || self.tree.resolve(path, id, Namespace::Value).targets.is_empty() => {}
                Reference::Path(path, _) => {
                    names.extend(&path.segments);
                    members.extend(&path.segments[1..]);
                }
                Reference::Method(name, _) | Reference::Member(name) => members.push(name),
                Reference::Float | Reference::EveryMember | Reference::Everything => {}
            }
        }
        let names = names.into_iter().filter_map(|name| key(name).map(str::to_owned));
        names.chain(members.into_iter().filter_map(|name| member_key(name))).collect()
    }
}
