//! When impls and their members stay, although no path leads to them.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::bundler::names::standard::{FLOATS, RARE_TYPES, is_standard, short_name};
use crate::bundler::names::{CrateId, Impl, Kind, Namespace, NodeId, PathRole, Target, Tree};
use crate::bundler::uses::{Fact, Reference, Uses};

/// The rules of one library.
#[derive(Default)]
pub struct KeepRules {
    /// The nodes that stay in every bundle that can use the library.
    pub always: Vec<NodeId>,
    /// Each rule, under each of its conditions.
    waiting: HashMap<Fact, Vec<KeepRule>>,
}

/// The conditions under which a node stays.
type KeepRule = (Rc<[Fact]>, NodeId);

impl KeepRules {
    pub fn of(uses: &Uses, krate: CrateId) -> KeepRules {
        let tree = uses.tree();
        let mut rules = KeepRules::default();
        for id in tree.crates[krate].nodes.clone() {
            let node = &tree.nodes[id];
            // The calls of a macro share the text of its rules.
            if let (Some(piece), Some(parent)) = (node.piece, node.parent) {
                rules.add([Fact::Piece(piece), Fact::Node(parent)], id);
            }
            if let Some(words) = &node.macro_input {
                rules.of_macro_input(tree, id, words);
            }
            match &node.kind {
                _ if node.pinned => rules.add([], id),
                _ if node.macro_input.is_none() && has_attribute_macro(uses.references(id)) => {
                    rules.add([], id)
                }
                Kind::Unread => rules.add([Fact::EveryMember], id),
                Kind::Trait => rules.of_trait(tree, id),
                Kind::Impl(block) if block.implemented.is_some() => {
                    rules.of_trait_impl(tree, id, block)
                }
                Kind::Impl(_) => rules.of_inherent_impl(tree, id),
                _ => {}
            }
        }
        // Whether a crate that may be deferred has been read must make no difference.
        if tree.crates[krate].context.package.is_costly()
            && tree.crates[krate].context.gateway.is_some()
        {
            for node in std::mem::take(&mut rules.always) {
                rules.add([Fact::Node(tree.crates[krate].root())], node);
            }
        }
        rules
    }

    /// The conditions and the node of each rule, some more than once.
    pub fn each(&self) -> impl Iterator<Item = (&[Fact], NodeId)> {
        let waiting = self.waiting.values().flatten().map(|(all, node)| (&all[..], *node));
        waiting.chain(self.always.iter().map(|&node| (&[][..], node)))
    }

    /// The nodes that stay now that `fact` has joined `facts`.
    pub fn after(&self, fact: &Fact, facts: &HashSet<Fact>) -> impl Iterator<Item = NodeId> {
        let rules = self.waiting.get(fact).into_iter().flatten();
        rules.filter(|(all, _)| all.iter().all(|fact| facts.contains(fact))).map(|(_, node)| *node)
    }

    /// Keeps `node` once all `conditions` hold.
    fn add(&mut self, conditions: impl IntoIterator<Item = Fact>, node: NodeId) {
        let conditions: Rc<[Fact]> = conditions.into_iter().collect();
        if conditions.is_empty() {
            self.always.push(node);
        }
        for condition in conditions.iter() {
            self.waiting.entry(condition.clone()).or_default().push((conditions.clone(), node));
        }
    }

    /// Keeps `member` once `owner` stays and the member is called or named by one of `paths`.
    fn member(&mut self, tree: &Tree, member: NodeId, owner: Option<NodeId>, paths: Vec<Fact>) {
        let node = &tree.nodes[member];
        let Kind::Member { arguments, .. } = &node.kind else { return };
        let calls = arguments
            .clone()
            .map(|count| Fact::Called(node.name[..].into(), count, node.private_to));
        for mention in calls.chain(paths).chain([Fact::EveryMember]) {
            self.add(owner.map(Fact::Node).into_iter().chain([mention]), member);
        }
    }

    /// A procedural macro may make members for the impl around it, and impls for any type or trait
    /// among the `words` that it is given.
    fn of_macro_input(&mut self, tree: &Tree, id: NodeId, words: &HashSet<String>) {
        let is_owner =
            |&node: &NodeId| matches!(tree.nodes[node].kind, Kind::Impl(_) | Kind::Trait);
        let owner = tree.ancestors(id).skip(1).find(is_owner);
        let scope = tree.scope(tree.nodes[id].parent.unwrap_or(id));
        let named = words.iter().map(|word| tree.resolve_in(scope, word, Namespace::Type));
        let named = named.flat_map(|found| found.nodes().collect::<Vec<_>>()).chain(owner);
        let types = named.flat_map(|node| tree.underlying(node, 0)).filter_map(|ty| local(&ty));
        for condition in types.chain(owner) {
            self.add([Fact::Node(condition)], id);
        }
    }

    fn of_trait(&mut self, tree: &Tree, id: NodeId) {
        for member in tree.members(id) {
            match tree.nodes[member].kind {
                Kind::Member { is_type: true, .. } => self.add([Fact::Node(id)], member),
                _ => self.member(
                    tree,
                    member,
                    Some(id),
                    vec![Fact::OfTrait(tree.nodes[member].name[..].into())],
                ),
            }
        }
    }

    fn of_inherent_impl(&mut self, tree: &Tree, id: NodeId) {
        for owner in tree.underlying(id, 0).iter().map(local) {
            for member in tree.members(id) {
                let name: Rc<str> = tree.nodes[member].name[..].into();
                let named =
                    owner.map_or(Fact::OfTrait(name.clone()), |ty| Fact::OfType(ty, name.clone()));
                self.member(tree, member, owner, vec![named, Fact::OfAny(name)]);
            }
        }
    }

    fn of_trait_impl(&mut self, tree: &Tree, id: NodeId, block: &Impl) {
        let traits = tree.resolve_type(block.implemented.as_ref(), id, 0);
        let is_from = block.implemented.as_ref().is_some_and(|path| path.last().ends_with("From"));
        let is_float = block
            .head
            .as_ref()
            .is_some_and(|head| head.segments == ["f32"] || head.segments == ["f64"]);
        for implemented in traits.iter().map(local) {
            for head in tree.underlying(id, 0) {
                let mut conditions: Vec<_> = implemented.into_iter().chain(local(&head)).collect();
                // The compiler may infer a type from the one impl that mentions it. That cannot
                // happen where the standard library has impls that compete.
                if conditions.is_empty() || implemented.is_none() && is_from {
                    for path in &block.mentioned {
                        if let [only] = &tree.resolve(path, id, Namespace::Type).targets[..]
                            && let Target::Node(ty) = *only
                            && matches!(tree.nodes[ty].kind, Kind::Type)
                        {
                            conditions.push(ty);
                        }
                    }
                }
                let rare = match &head {
                    Some(Target::Node(_)) => None,
                    _ if is_float => Some(FLOATS),
                    Some(Target::Foreign(path)) => {
                        RARE_TYPES.into_iter().find(|&rare| rare == short_name(path))
                    }
                    None => None,
                };
                self.add(conditions.into_iter().map(Fact::Node).chain(rare.map(Fact::StdType)), id);
            }
        }
        for member in tree.members(id) {
            let declared = tree.declarations(member);
            // What a foreign trait asks for is called by code that is out of sight.
            if declared.is_empty() || traits.len() > 1 {
                self.add([Fact::Node(id)], member);
            }
            declared
                .into_iter()
                .for_each(|declared| self.add([id, declared].map(Fact::Node), member));
        }
    }
}

fn local(target: &Option<Target>) -> Option<NodeId> {
    if let Some(Target::Node(node)) = target { Some(*node) } else { None }
}

/// Whether an attribute may turn the node into anything. Those next to a derive are its helpers.
fn has_attribute_macro(references: &[Reference]) -> bool {
    let is_macro = |reference: &Reference| match reference {
        Reference::Path(path, PathRole::Attribute) => !is_standard(&path.segments[0]),
        _ => false,
    };
    let is_derive =
        |reference: &Reference| matches!(reference, Reference::Path(_, PathRole::Derive));
    references.iter().any(is_macro) && !references.iter().any(is_derive)
}
