//! Name resolution, as the Rust Reference describes it.
//!
//! Where the target platform or an unseen crate decides, a name resolves to everything that it
//! might mean.

mod lookup;

use super::macros::DOLLAR_CRATE;
use super::standard::is_standard;
use super::{Kind, Namespace, NodeId, Path, Target, Tree};
use crate::base::edition::Edition;
use crate::bundler::cfg::TRUE;
use lookup::Answer;

/// What a path or name may mean.
#[derive(Default)]
pub struct Found {
    pub targets: Vec<Target>,
    /// The imports, modules and other nodes that make it mean that.
    pub via: Vec<NodeId>,
    /// Each type or trait at which the path goes on to associated items, with the position of the
    /// first of them.
    pub associated: Vec<(NodeId, usize)>,
    /// The scopes in which one of several globs brought a name.
    contested: Vec<(NodeId, String, Namespace)>,
    /// A private item that hides a name from another crate's glob, but would not within one crate.
    pub leak: Option<NodeId>,
    /// Where the first name came from, if a bundle does not provide it by itself.
    pub origin: Option<Origin>,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    /// It is the name of a crate, or of an exported macro in textual or `#[macro_use]` scope.
    Prelude(Target),
    /// It is in the crate's root, where edition 2015 starts a path.
    Root,
}

impl Found {
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.targets.iter().filter_map(|target| match target {
            Target::Node(node) => Some(*node),
            Target::Foreign(_) => None,
        })
    }

    fn add(&mut self, target: Target) {
        if !self.targets.contains(&target) {
            self.targets.push(target);
        }
    }
}

impl<'a> Tree<'a> {
    /// What `path`, written in the node `from`, means in `namespace`.
    pub fn resolve(&self, path: &Path, from: NodeId, namespace: Namespace) -> Found {
        let namespace =
            |at: usize| if at + 1 == path.segments.len() { namespace } else { Namespace::Type };
        let mut found = self.resolve_head(path, from, namespace(0));
        for (at, name) in path.segments.iter().enumerate().skip(1) {
            for target in std::mem::take(&mut found.targets) {
                let node = match target {
                    Target::Node(node) => node,
                    Target::Foreign(path) => {
                        found.add(Target::Foreign(format!("{path}::{name}").into()));
                        continue;
                    }
                };
                found.via.push(node);
                let viewer = Some(self.module(from));
                match self.nodes[node].kind {
                    Kind::Module if name == "super" => {
                        found.add(Target::Node(self.outer_module(node)))
                    }
                    Kind::Refused(_) | Kind::Deferred => {}
                    _ => {
                        let answer =
                            self.lookup(name, namespace(at), from, &mut found).member(node, viewer);
                        if answer != Answer::Yes && !matches!(self.nodes[node].kind, Kind::Module) {
                            found.associated.push((node, at));
                        }
                    }
                }
            }
        }
        found
    }

    /// What `name` means in the module or block `scope`, to code inside it.
    pub fn resolve_in(&self, scope: NodeId, name: &str, namespace: Namespace) -> Found {
        let mut found = Found::default();
        self.lookup(name, namespace, scope, &mut found).member(scope, Some(self.module(scope)));
        found
    }

    /// The nodes that have to stay for `found` to be found again.
    pub fn support(&self, found: &Found) -> Vec<NodeId> {
        let mut nodes: Vec<_> = found.nodes().chain(found.via.iter().copied()).collect();
        for (scope, name, namespace) in &found.contested {
            let rivals = self.resolve_in(*scope, name, *namespace);
            let all = || rivals.nodes().chain(rivals.via.iter().copied());
            if rivals.nodes().count() < 2 {
                continue;
            } else if all().any(|node| self.nodes[node].condition != TRUE) {
                nodes.extend(all());
            } else {
                // Two globs bring one name. Whether either is passed on, even if the other is
                // private, depends on the order in which the compiler meets the imports around.
                let is_inside = |outer, node| self.ancestors(node).any(|other| other == outer);
                let mut around = self.ancestors(*scope);
                let region = around.find(|&outer| all().all(|node| is_inside(outer, node)));
                let krate = self.crate_of(*scope).nodes.clone();
                nodes.extend(krate.filter(|&node| {
                    region.is_none_or(|region| is_inside(region, node))
                        || matches!(self.nodes[node].kind, Kind::Unread)
                }));
            }
        }
        nodes
    }

    /// The types and traits that `path` ends at, through any aliases. `None` is an unknown one.
    pub fn resolve_type(
        &self,
        path: Option<&Path>,
        from: NodeId,
        depth: usize,
    ) -> Vec<Option<Target>> {
        let Some(path) = path.filter(|_| depth < 64) else { return vec![None] };
        let found = self.resolve(path, from, Namespace::Type);
        let through = |target: Target| match target {
            Target::Node(node) => self.underlying(node, depth),
            foreign => vec![Some(foreign)],
        };
        let unknown = found.targets.is_empty() || !found.associated.is_empty();
        found.targets.into_iter().flat_map(through).chain(unknown.then_some(None)).collect()
    }

    /// The types and traits that `node` stands for: an alias for its type, an impl for `Self`.
    pub fn underlying(&self, node: NodeId, depth: usize) -> Vec<Option<Target>> {
        match &self.nodes[node].kind {
            Kind::Alias(head) => self.resolve_type(head.as_ref(), node, depth + 1),
            Kind::Impl(block) => self.resolve_type(block.head.as_ref(), node, depth + 1),
            Kind::Type | Kind::Trait => vec![Some(Target::Node(node))],
            _ => vec![None],
        }
    }

    fn outer_module(&self, module: NodeId) -> NodeId {
        self.module(self.nodes[module].parent.unwrap_or(module))
    }

    fn resolve_head(&self, path: &Path, from: NodeId, namespace: Namespace) -> Found {
        let mut found = Found::default();
        let name = path.segments[0].as_str();
        let krate = self.crate_of(from);
        let is_self = |&node: &NodeId| {
            matches!(self.nodes[node].kind, Kind::Impl(_) | Kind::Trait | Kind::Type)
        };
        let keyword = match name {
            "crate" => Some(krate.root()),
            "self" if namespace == Namespace::Type => Some(self.module(from)),
            "super" => Some(self.outer_module(self.module(from))),
            "Self" => self.ancestors(from).find(is_self),
            _ => name
                .strip_prefix(DOLLAR_CRATE)
                .and_then(|id| Some(self.crates[id.parse::<usize>().ok()?].root())),
        };
        if let Some(node) = keyword {
            found.add(Target::Node(node));
            return found;
        }
        let author =
            if path.expanded { self.author(path.head).map(|id| &self.crates[id]) } else { None };
        let old = author.unwrap_or(krate).context.edition == Edition::E2015;
        let mut lookup = self.lookup(name, namespace, from, &mut found);
        if old && (path.imports || path.colons.is_some()) {
            if lookup.member(krate.root(), Some(self.module(from))) != Answer::No
                && !lookup.found.targets.is_empty()
            {
                lookup.found.origin = Some(Origin::Root);
            }
        } else if path.colons.is_none() && lookup.lexical(path) {
            return found;
        }
        // An import from `std` is no macro unless `std` has one of that name.
        let no_macro = namespace == Namespace::Macro
            && lookup.found.nodes().next().is_none()
            && !is_standard(name);
        let is_open = |&node: &NodeId| {
            ![&TRUE, &self.nodes[from].condition].contains(&&self.nodes[node].condition)
        };
        let elsewhere =
            lookup.found.origin.is_none() && lookup.found.via.last().is_some_and(is_open);
        if lookup.found.targets.is_empty() || no_macro || elsewhere {
            lookup.prelude();
        }
        found
    }
}
