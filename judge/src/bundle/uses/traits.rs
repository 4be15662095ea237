//! The traits in scope: a method call needs their imports without naming them.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Fact;
use crate::bundle::names::{Kind, Namespace, NodeId, Target, Tree};

/// Modules of the standard library in which no trait is defined.
const WITHOUT_TRAITS: [&str; 14] = [
    "array",
    "boxed",
    "cell",
    "char",
    "collections",
    "mem",
    "num",
    "option",
    "ptr",
    "rc",
    "result",
    "sync",
    "time",
    "vec",
];
/// Other standard names that are commonly imported and are no traits.
const NO_TRAITS: [&str; 22] = [
    "Arguments",
    "Bound",
    "BufReader",
    "BufWriter",
    "ErrorKind",
    "File",
    "Formatter",
    "Infallible",
    "LocalKey",
    "Ordering",
    "Path",
    "PathBuf",
    "PhantomData",
    "Range",
    "RangeFrom",
    "RangeFull",
    "RangeInclusive",
    "RangeTo",
    "Reverse",
    "Stdin",
    "Stdout",
    "String",
];

/// The traits that one module or block brings into scope.
#[derive(Default)]
pub struct InScope {
    /// The members of each trait that we can see, and the nodes that put it in scope.
    local: Vec<(Vec<NodeId>, Vec<NodeId>)>,
    /// The same for what may be a trait that we cannot see, with its one method if it is an operator.
    foreign: Vec<(Option<String>, Vec<NodeId>)>,
}

/// The nodes that let `node` use traits' items, where its text yields `facts`. What is in scope
/// anywhere is worked out once, into `known`.
pub(super) fn imports_for(
    tree: &Tree,
    known: &mut HashMap<NodeId, InScope>,
    node: NodeId,
    facts: &[Fact],
) -> Vec<NodeId> {
    let names_member = |fact: &&Fact| {
        matches!(fact, Fact::Called(.., None) | Fact::OfTrait(_) | Fact::EveryMember)
    };
    let mentions: Vec<_> = facts.iter().filter(names_member).collect();
    if mentions.is_empty() {
        return Vec::new();
    }
    let mentioned = |&member: &NodeId| {
        let member = &tree.nodes[member];
        mentions.iter().any(|mention| match (mention, &member.kind) {
            (Fact::Called(name, count, _), Kind::Member { arguments, .. }) => {
                **name == member.name && arguments.contains(count)
            }
            (Fact::OfTrait(name), _) => **name == member.name,
            _ => true,
        })
    };
    let named = |method: &str| {
        mentions.iter().any(|mention| match mention {
            Fact::Called(name, ..) | Fact::OfTrait(name) => name.replace('_', "") == method,
            _ => true,
        })
    };
    let module = tree.module(node);
    let mut needed = Vec::new();
    for scope in tree.ancestors(node).filter(|&scope| tree.scope(scope) == scope) {
        let traits = known.entry(scope).or_insert_with(|| InScope::of(tree, scope));
        let used = traits.local.iter().filter(|(members, _)| members.iter().any(mentioned));
        needed.extend(used.flat_map(|(_, via)| via));
        let used = traits.foreign.iter().filter(|(method, _)| method.as_deref().is_none_or(named));
        needed.extend(used.flat_map(|(_, via)| via));
        if scope == module {
            break;
        }
    }
    needed
}

impl InScope {
    fn of(tree: &Tree, scope: NodeId) -> InScope {
        // No import has the empty name, so looking it up finds the globs of unseen modules.
        let mut traits = InScope {
            local: Vec::new(),
            foreign: vec![(None, tree.resolve_in(scope, "", Namespace::Type).via)],
        };
        for (name, candidate) in candidates(tree, scope) {
            let found = tree.resolve_in(scope, name, Namespace::Type);
            let via = tree.support(&found);
            match candidate {
                Some(candidate) => traits.local.push((tree.members(candidate), via)),
                None if found.nodes().next().is_none()
                    || found.targets.iter().any(may_be_trait) =>
                {
                    traits.foreign.push((operator(&found.targets), via));
                }
                None => {}
            }
        }
        traits
    }
}

/// The names of traits in `scope` and behind its globs. `None` is one that we cannot see.
fn candidates<'i>(tree: &'i Tree, scope: NodeId) -> BTreeSet<(&'i str, Option<NodeId>)> {
    let mut names = BTreeSet::new();
    let mut seen = HashSet::from([scope]);
    let mut pending = vec![scope];
    let targets = |node: NodeId| match &tree.nodes[node].kind {
        Kind::Import(import) => import.targets[Namespace::Type as usize].clone(),
        _ => vec![Target::Node(node)],
    };
    while let Some(scope) = pending.pop() {
        for (name, bindings) in &tree.nodes[scope].names {
            for binding in bindings {
                let unknown = match &tree.nodes[binding.node].kind {
                    Kind::Import(import) => import.targets.iter().all(Vec::is_empty),
                    _ => false,
                };
                names.extend(unknown.then_some((name.as_str(), None)));
                names.extend(targets(binding.node).iter().filter_map(|target| {
                    match *target {
                        Target::Node(node) => matches!(tree.nodes[node].kind, Kind::Trait)
                            .then_some((name.as_str(), Some(node))),
                        _ => may_be_trait(target).then_some((name.as_str(), None)),
                    }
                }));
            }
        }
        for source in tree.nodes[scope].globs.iter().flat_map(|glob| targets(glob.node)) {
            if let Target::Node(source) = source
                && seen.insert(source)
            {
                pending.push(source);
            }
        }
    }
    names
}

/// The method of an arithmetic trait of `std::ops`, without underscores.
fn operator(targets: &[Target]) -> Option<String> {
    const OPERATORS: &str = "Add BitAnd BitOr BitXor Div Mul Neg Not Rem Shl Shr Sub";
    let [Target::Foreign(path)] = targets else { return None };
    let name = path.strip_prefix("std::ops::").or(path.strip_prefix("core::ops::"))?;
    let plain = name.trim_end_matches("Assign");
    OPERATORS.split(' ').any(|operator| operator == plain).then(|| name.to_lowercase())
}

fn may_be_trait(target: &Target) -> bool {
    let Target::Foreign(path) = target else { return false };
    let segments: Vec<_> = path.split("::").collect();
    match segments[..] {
        ["std" | "core" | "alloc", module, .., name] => {
            let camel_case =
                name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
            camel_case && !WITHOUT_TRAITS.contains(&module) && !NO_TRAITS.contains(&name)
        }
        ["std" | "core" | "alloc", _] | [_] => false,
        _ => true,
    }
}
