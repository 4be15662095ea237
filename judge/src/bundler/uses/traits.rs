//! The traits in scope: a method call needs their imports without naming them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use crate::bundler::names::{CrateId, Found, Impl, Kind, Namespace, NodeId, Path, Target, Tree};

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

/// Standard types that have no other name, as `NonZero<u8>` has.
const UNALIASED: [&str; 14] = [
    "BTreeMap",
    "BTreeSet",
    "BinaryHeap",
    "Box",
    "BufReader",
    "BufWriter",
    "Cell",
    "HashMap",
    "HashSet",
    "Rc",
    "RefCell",
    "String",
    "Vec",
    "VecDeque",
];

/// A use of what may be a trait's member.
pub enum Mention {
    /// `.name(...)` with so many arguments.
    Called(Rc<str>, usize),
    /// `Type::name`, with the type if it is known.
    Named(Rc<str>, Option<Owner>),
    Any,
}

/// A type that is certainly different from the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Defined(NodeId),
    Standard(&'static str),
}

/// What has been worked out about traits.
#[derive(Default)]
pub struct Traits {
    in_scope: HashMap<NodeId, InScope>,
    impls: HashMap<CrateId, Vec<ImplHead>>,
}

/// The trait and type of an impl. `None` may be any.
type ImplHead = (Option<NodeId>, Option<Owner>);

/// The traits that one module or block brings into scope.
struct InScope {
    /// Each trait that we can see, by its name there, with its members.
    local: Vec<(String, NodeId, Vec<NodeId>)>,
    /// What may be a trait that we cannot see: its one method if it is an operator, and the nodes
    /// that put it in scope.
    foreign: Vec<(Option<String>, Vec<NodeId>)>,
}

impl Owner {
    pub fn of(tree: &Tree, ty: &Option<Target>) -> Option<Owner> {
        match ty.as_ref()? {
            Target::Node(node) => {
                matches!(tree.nodes[*node].kind, Kind::Type).then_some(Owner::Defined(*node))
            }
            Target::Foreign(path) => {
                Owner::standard(path.strip_prefix("std::")?.rsplit("::").next()?)
            }
        }
    }

    /// The standard type whose member `path` names.
    pub fn before_last(path: &Path, found: &Found) -> Option<Owner> {
        match (&found.targets[..], &path.segments[..]) {
            ([Target::Foreign(path)], _) => {
                Owner::standard(path.strip_prefix("std::")?.rsplit("::").nth(1)?)
            }
            ([], [ty, _]) => Owner::standard(ty),
            _ => None,
        }
    }

    fn standard(name: &str) -> Option<Owner> {
        UNALIASED.into_iter().find(|known| *known == name).map(Owner::Standard)
    }
}

impl Traits {
    /// The nodes that put in scope the traits that the `mentions` in `node` may mean.
    pub fn imports_for(&mut self, tree: &Tree, node: NodeId, mentions: &[Mention]) -> Vec<NodeId> {
        if mentions.is_empty() {
            return Vec::new();
        }
        let Traits { in_scope, impls } = self;
        // An impl is in the crate of its trait or of its type.
        let mut may_implement = |owner: Owner, wanted: NodeId| {
            let ty = if let Owner::Defined(ty) = owner { ty } else { wanted };
            [wanted, ty].map(|node| tree.nodes[node].krate).into_iter().any(|krate| {
                let impls = impls.entry(krate).or_insert_with(|| impls_in(tree, krate));
                impls.iter().any(|(implemented, ty)| {
                    implemented.is_none_or(|one| one == wanted) && ty.is_none_or(|ty| ty == owner)
                })
            })
        };
        let mut is_meant = |wanted: NodeId, member: NodeId| {
            let member = &tree.nodes[member];
            mentions.iter().any(|mention| match (mention, &member.kind) {
                (Mention::Called(name, count), Kind::Member { arguments, .. }) => {
                    **name == member.name && arguments.contains(count)
                }
                (Mention::Named(name, owner), _) => {
                    **name == member.name && owner.is_none_or(|owner| may_implement(owner, wanted))
                }
                _ => true,
            })
        };
        let is_named = |method: &str| {
            mentions.iter().any(|mention| match mention {
                Mention::Called(name, _) | Mention::Named(name, _) => {
                    name.replace('_', "") == method
                }
                Mention::Any => true,
            })
        };
        let module = tree.module(node);
        let mut needed = Vec::new();
        for scope in tree.ancestors(node).filter(|&scope| tree.scope(scope) == scope) {
            let traits = in_scope.entry(scope).or_insert_with(|| InScope::of(tree, scope));
            for (name, wanted, members) in &traits.local {
                if members.iter().any(|&member| is_meant(*wanted, member)) {
                    needed.extend(tree.support(&tree.resolve_in(scope, name, Namespace::Type)));
                }
            }
            let used =
                traits.foreign.iter().filter(|(method, _)| method.as_deref().is_none_or(is_named));
            needed.extend(used.flat_map(|(_, via)| via));
            if scope == module {
                break;
            }
        }
        needed
    }
}

/// The trait and type of each impl in `krate` of a trait that we can see.
fn impls_in(tree: &Tree, krate: CrateId) -> Vec<(Option<NodeId>, Option<Owner>)> {
    let mut impls = Vec::new();
    for id in tree.crates[krate].nodes.clone() {
        let node = &tree.nodes[id];
        match &node.kind {
            Kind::Impl(Impl { implemented: Some(path), .. }) => {
                for implemented in tree.resolve(path, id, Namespace::Type).nodes() {
                    let types = tree.underlying(id, 0);
                    impls.extend(types.iter().map(|ty| (Some(implemented), Owner::of(tree, ty))));
                }
            }
            // A macro that is out of sight may implement anything.
            Kind::Call if node.pinned => impls.push((None, None)),
            _ => {}
        }
    }
    impls
}

impl InScope {
    fn of(tree: &Tree, scope: NodeId) -> InScope {
        // No import has the empty name, so looking it up finds the globs of unseen modules.
        let mut traits = InScope {
            local: Vec::new(),
            foreign: vec![(None, tree.resolve_in(scope, "", Namespace::Type).via)],
        };
        for (name, candidate) in candidates(tree, scope) {
            if let Some(local) = candidate {
                traits.local.push((name.to_owned(), local, tree.members(local)));
                continue;
            }
            let found = tree.resolve_in(scope, name, Namespace::Type);
            if found.nodes().next().is_none() || found.targets.iter().any(may_be_trait) {
                traits.foreign.push((operator(&found.targets), tree.support(&found)));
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

pub fn may_be_trait(target: &Target) -> bool {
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
