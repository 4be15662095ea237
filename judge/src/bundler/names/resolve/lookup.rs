//! The search for one name through scopes, globs and preludes.

use std::collections::HashMap;

use super::{Found, Origin};
use crate::bundler::cfg::TRUE;
use crate::bundler::names::standard::{is_everywhere, is_standard};
use crate::bundler::names::{Binding, Kind, Macro, Namespace, NodeId, Path, Target, Tree};

pub(super) struct Lookup<'l, 'a> {
    tree: &'l Tree<'a>,
    name: &'l str,
    namespace: Namespace,
    /// The node that asks. An import does not find itself.
    from: NodeId,
    pub found: &'l mut Found,
    /// The answer of each scope to each viewer, so that cyclic globs end.
    visited: HashMap<(NodeId, Option<NodeId>), Answer>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Answer {
    No,
    Maybe,
    Yes,
}

impl<'a> Tree<'a> {
    pub(super) fn lookup<'l>(
        &'l self,
        name: &'l str,
        namespace: Namespace,
        from: NodeId,
        found: &'l mut Found,
    ) -> Lookup<'l, 'a> {
        Lookup { tree: self, name, namespace, from, found, visited: HashMap::new() }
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
    pub fn lexical(&mut self, path: &Path) -> bool {
        let tree = self.tree;
        let mut exported = None;
        if self.namespace == Namespace::Macro {
            for id in tree.textual(path.rib).filter(|&id| tree.nodes[id].name == self.name) {
                self.found.add(Target::Node(id));
                if let Kind::Macro(Macro { exported: true, hides: false, .. }) = tree.nodes[id].kind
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
        let textual = std::mem::take(&mut self.found.targets);
        let module = tree.module(self.from);
        let mut settled = false;
        for scope in tree.ancestors(self.from) {
            let node = &tree.nodes[scope];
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
    pub fn prelude(&mut self) {
        let krate = self.tree.crate_of(self.from);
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
        let Kind::ExternCrate { target, .. } = &self.tree.nodes[id].kind else { return false };
        match *target {
            Target::Node(root) if !self.tree.nodes[root].kind.is_unknown_crate() => {
                self.member(root, None);
                let exported = self.found.nodes().next();
                self.found.origin = exported.map(|node| Origin::Prelude(Target::Node(node)));
            }
            _ if !is_standard(self.name) => self.found.via.push(id),
            _ => {}
        }
        self.found.origin.is_some()
    }

    /// Whether `node` exists whenever the asking node does.
    fn certain(&self, node: NodeId) -> bool {
        let condition = &self.tree.nodes[node].condition;
        *condition == TRUE || *condition == self.tree.nodes[self.from].condition
    }

    /// Searches the names and globs of `scope` for what `viewer` can see.
    pub fn member(&mut self, scope: NodeId, viewer: Option<NodeId>) -> Answer {
        let Lookup { tree, from, .. } = *self;
        let node = &tree.nodes[scope];
        let mut answer = Answer::No;
        let mut hidden = Vec::new();
        let is_other = |binding: &&Binding| binding.node != from || binding.namespace.is_some();
        for binding in node.names.get(self.name).into_iter().flatten().filter(is_other) {
            let (targets, sure) = self.targets(binding);
            if targets.is_empty() && sure {
                continue;
            } else if !tree.sees(viewer, binding) {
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
        let inner_viewer = tree.common_module(viewer, tree.module(scope));
        for glob in node.globs.iter().filter(|glob| glob.node != from && tree.sees(viewer, glob)) {
            if tree.nodes[glob.node].macro_input.is_none() || !self.is_taken(scope) {
                answer = answer.max(self.glob(glob.node, inner_viewer));
            }
        }
        // From outside the scope, a rival may be out of sight.
        let least = if viewer == Some(scope) { 2 } else { 1 };
        if answer != Answer::No && self.found.targets.len() >= least && node.globs.len() > 1 {
            self.found.contested.push((scope, self.name.to_owned(), self.namespace));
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
        let tree = self.tree;
        let sources = match &tree.nodes[glob].kind {
            Kind::Import(import) => &import.targets[Namespace::Type as usize][..],
            _ => &[],
        };
        let answers = sources.iter().map(|source| match source {
            Target::Node(source) if !tree.nodes[*source].kind.is_unknown_crate() => {
                let answer = self.member(*source, viewer);
                if answer != Answer::No && tree.nodes[*source].krate != tree.nodes[glob].krate {
                    self.found.leak = self.found.leak.or(self.hidden_late(*source));
                }
                answer
            }
            _ => Answer::Maybe,
        });
        let answer = answers.max().unwrap_or(Answer::Maybe);
        if answer != Answer::No {
            self.found.via.push(glob);
        }
        if self.certain(glob) && sources.len() == 1 { answer } else { answer.min(Answer::Maybe) }
    }

    /// Whether the name has a meaning in `scope` already, and so is none for a procedural macro to
    /// define. Otherwise any code beside a macro would have it run.
    fn is_taken(&self, scope: NodeId) -> bool {
        self.name.is_empty()
            || self.tree.nodes[scope].names.contains_key(self.name)
            || is_everywhere(self.name)
            || self.namespace == Namespace::Macro && is_standard(self.name)
            || self.tree.crate_of(self.from).externs.contains_key(self.name)
    }

    /// The private item of this name in `module`, if it exists only once a macro has been expanded.
    /// By then the compiler has passed what it hides on to the globs of the same crate.
    fn hidden_late(&self, module: NodeId) -> Option<NodeId> {
        let tree = self.tree;
        let is_late = |binding: &&Binding| {
            let node = &tree.nodes[binding.node];

            binding.within.is_some()
                && binding.namespace == Some(self.namespace)
                && (node.parent != Some(module) || node.derives)
        };
        tree.nodes[module].names.get(self.name)?.iter().find(is_late).map(|binding| binding.node)
    }

    /// What `binding` stands for in the namespace, and whether that is all there is to know.
    fn targets(&self, binding: &Binding) -> (Vec<Target>, bool) {
        match &self.tree.nodes[binding.node].kind {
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
