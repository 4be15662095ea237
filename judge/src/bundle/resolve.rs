//! Name resolution, as the Rust Reference describes it.
//!
//! Where the target platform or an unseen crate decides, a name resolves to everything that it
//! might mean.

use std::collections::HashMap;

use super::cfg::TRUE;
use super::edition::Edition;
use super::index::{Binding, Index, Kind, Macro, Namespace, NodeId, Path, Target};
use super::macros::DOLLAR_CRATE;

/// What a path or name may mean.
#[derive(Default)]
pub struct Found {
    pub targets: Vec<Target>,
    /// The imports, modules and other nodes that make it mean that.
    pub via: Vec<NodeId>,
    /// Each type or trait at which the path goes on to associated items, with the position of the
    /// first of them.
    pub associated: Vec<(NodeId, usize)>,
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

/// The search for one name.
struct Lookup<'l, 'a> {
    index: &'l Index<'a>,
    name: &'l str,
    namespace: Namespace,
    /// The node that asks. An import does not find itself.
    from: NodeId,
    found: &'l mut Found,
    /// The answer of each scope to each viewer, so that cyclic globs end.
    visited: HashMap<(NodeId, Option<NodeId>), Answer>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    No,
    Maybe,
    Yes,
}

impl<'a> Index<'a> {
    /// Recomputes what `imports` stand for until nothing changes.
    pub fn resolve_imports(&mut self, imports: &[NodeId]) {
        for _ in 0..=imports.len() {
            let mut changed = false;
            for &id in imports {
                let Kind::Import(import) = &self.nodes[id].kind else { continue };
                let targets = Namespace::ALL.map(|namespace| match namespace {
                    Namespace::Value | Namespace::Macro if import.only_types => Vec::new(),
                    _ => self.resolve(&import.path, id, namespace).targets,
                });
                if let Kind::Import(import) = &mut self.nodes[id].kind {
                    changed |= import.targets != targets;
                    import.targets = targets;
                }
            }
            if !changed {
                break;
            }
        }
    }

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
                    Kind::Refused(_) => {}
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

    fn lookup<'l>(
        &'l self,
        name: &'l str,
        namespace: Namespace,
        from: NodeId,
        found: &'l mut Found,
    ) -> Lookup<'l, 'a> {
        Lookup { index: self, name, namespace, from, found, visited: HashMap::new() }
    }

    fn resolve_head(&self, path: &Path, from: NodeId, namespace: Namespace) -> Found {
        let (mut found, name, krate) =
            (Found::default(), path.segments[0].as_str(), self.crate_of(from));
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
        if lookup.found.targets.is_empty() {
            lookup.prelude();
        }
        found
    }

    /// Whether code in the module `viewer` (`None`: in another crate) sees `binding`.
    fn sees(&self, viewer: Option<NodeId>, binding: &Binding) -> bool {
        binding.within.is_none_or(|within| {
            viewer.is_some_and(|viewer| self.ancestors(viewer).any(|outer| outer == within))
        })
    }

    /// The innermost module around both.
    fn common_module(&self, a: Option<NodeId>, b: NodeId) -> Option<NodeId> {
        self.ancestors(a?).find(|&outer| self.ancestors(b).any(|other| other == outer))
    }
}

impl Lookup<'_, '_> {
    /// Searches the scopes around the asking node. Tells whether that settles it.
    fn lexical(&mut self, path: &Path) -> bool {
        let index = self.index;
        let mut exported = None;
        if self.namespace == Namespace::Macro {
            for id in index.textual(path.rib).filter(|&id| index.nodes[id].name == self.name) {
                self.found.add(Target::Node(id));
                if let Kind::Macro(Macro { exported: true, hides: false, .. }) =
                    index.nodes[id].kind
                {
                    exported = Some(Target::Node(id));
                }
                if self.certain(id) {
                    if exported.is_none() {
                        return true;
                    }
                    break;
                }
            }
        }
        let (textual, module) = (std::mem::take(&mut self.found.targets), index.module(self.from));
        let mut settled = false;
        for scope in index.ancestors(self.from) {
            let node = &index.nodes[scope];
            settled = match node.kind {
                Kind::Module | Kind::Block => self.member(scope, Some(module)) == Answer::Yes,
                _ => node.generics.iter().any(|(name, namespace)| {
                    (name.as_str(), *namespace) == (self.name, self.namespace)
                }),
            };
            if settled || scope == module {
                break;
            }
        }
        // An exported macro loses its name in the bundle, unless an import gives it back.
        let lost = exported.filter(|target| !self.found.targets.contains(target));
        if lost.is_some() {
            self.found.targets.clear();
        }
        self.found.origin = lost.map(Origin::Prelude);
        textual.into_iter().for_each(|target| self.found.add(target));
        settled
    }

    /// Searches the names that every module of the crate has.
    fn prelude(&mut self) {
        let krate = self.index.crate_of(self.from);
        match (self.namespace, krate.externs.get(self.name)) {
            (Namespace::Type, Some((target, declaration))) => {
                self.found.via.extend(declaration);
                self.found.add(target.clone());
                self.found.origin = Some(Origin::Prelude(target.clone()));
            }
            (Namespace::Type, None) if ["std", "core"].contains(&self.name) => {
                self.found.add(Target::Foreign(self.name.into()));
            }
            (Namespace::Macro, _) => {
                for (id, only) in krate.macro_uses.iter().rev() {
                    if (only.is_empty() || only.iter().any(|name| name == self.name))
                        && self.macro_use(*id)
                    {
                        break;
                    }
                }
            }
            _ => {}
        }
    }

    /// Searches the macros of one `#[macro_use] extern crate`. Tells whether the name is there.
    fn macro_use(&mut self, id: NodeId) -> bool {
        let Kind::ExternCrate { target, .. } = &self.index.nodes[id].kind else { return false };
        match *target {
            Target::Node(root) if !matches!(self.index.nodes[root].kind, Kind::Refused(_)) => {
                self.member(root, None);
                self.found.origin = self.found.targets.first().cloned().map(Origin::Prelude);
            }
            _ if !is_standard(self.name) => self.found.via.push(id),
            _ => {}
        }
        !self.found.targets.is_empty()
    }

    /// Whether `node` exists whenever the asking node does.
    fn certain(&self, node: NodeId) -> bool {
        let condition = &self.index.nodes[node].condition;
        *condition == TRUE || *condition == self.index.nodes[self.from].condition
    }

    /// Searches the names and globs of `scope` for what `viewer` can see.
    fn member(&mut self, scope: NodeId, viewer: Option<NodeId>) -> Answer {
        let (index, mut answer, mut hidden) = (self.index, Answer::No, Vec::new());
        let (node, from) = (&index.nodes[scope], self.from);
        let is_other = |binding: &&Binding| binding.node != from || binding.namespace.is_some();
        for binding in node.names.get(self.name).into_iter().flatten().filter(is_other) {
            let (targets, sure) = self.targets(binding);
            if targets.is_empty() && sure {
                continue;
            } else if !index.sees(viewer, binding) {
                hidden.push(binding.node);
                continue;
            }
            let sure = sure && self.certain(binding.node);
            answer = answer.max(if sure { Answer::Yes } else { Answer::Maybe });
            if !targets.contains(&Target::Node(binding.node)) {
                self.found.via.push(binding.node);
            }
            targets.into_iter().for_each(|target| self.found.add(target));
        }
        if answer == Answer::Yes || node.globs.is_empty() {
            return answer;
        } else if let Some(&earlier) = self.visited.get(&(scope, viewer)) {
            return earlier.max(answer);
        }
        self.visited.insert((scope, viewer), answer);
        let inner_viewer = index.common_module(viewer, index.module(scope));
        for glob in node.globs.iter().filter(|glob| glob.node != from && index.sees(viewer, glob)) {
            answer = answer.max(self.glob(glob.node, inner_viewer));
        }
        // A private name hides what the globs bring, and has to go on doing so.
        if answer != Answer::No && !hidden.is_empty() {
            self.found.via.extend(hidden);
            answer = Answer::Maybe;
        }
        self.visited.insert((scope, viewer), answer);
        answer
    }

    fn glob(&mut self, glob: NodeId, viewer: Option<NodeId>) -> Answer {
        let index = self.index;
        let sources = match &index.nodes[glob].kind {
            Kind::Import(import) => &import.targets[Namespace::Type as usize][..],
            _ => &[],
        };
        let answers = sources.iter().map(|source| match source {
            Target::Node(source) if !matches!(index.nodes[*source].kind, Kind::Refused(_)) => {
                self.member(*source, viewer)
            }
            _ => Answer::Maybe,
        });
        let answer = answers.max().unwrap_or(Answer::Maybe);
        if answer != Answer::No {
            self.found.via.push(glob);
        }
        if self.certain(glob) && sources.len() == 1 { answer } else { answer.min(Answer::Maybe) }
    }

    /// What `binding` stands for in the namespace, and whether that is all there is to know.
    fn targets(&self, binding: &Binding) -> (Vec<Target>, bool) {
        match &self.index.nodes[binding.node].kind {
            _ if binding.namespace.is_some_and(|namespace| namespace != self.namespace) => {
                (Vec::new(), true)
            }
            Kind::ExternCrate { target, .. } => (vec![target.clone()], true),
            Kind::Import(import) => {
                let targets = &import.targets[self.namespace as usize];
                let sure =
                    |target: &Target| matches!(target, Target::Node(node) if self.certain(*node));
                let unknown = import.targets.iter().all(Vec::is_empty);
                (targets.clone(), !unknown && (targets.is_empty() || targets.iter().any(sure)))
            }
            _ => (vec![Target::Node(binding.node)], true),
        }
    }
}

/// Whether `name` is a macro, derive or attribute that needs no import.
pub fn is_standard(name: &str) -> bool {
    const NAMES: &str = "Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd allow assert \
        assert_eq assert_ne automatically_derived cfg cfg_select clippy cold column compile_error \
        concat dbg debug_assert debug_assert_eq debug_assert_ne default deny deprecated diagnostic \
        doc env eprint eprintln expect export_name file forbid format format_args global_allocator \
        include include_bytes include_str inline is_x86_feature_detected line link link_name \
        link_section macro_export macro_use matches module_path must_use no_implicit_prelude \
        no_mangle non_exhaustive option_env panic path print println repr rustfmt stringify \
        target_feature thread_local todo track_caller try unimplemented unreachable unsafe used \
        vec warn write writeln";
    NAMES.split(' ').any(|standard| standard == name)
}
