//! The search for one name through scopes, globs and preludes.

use std::collections::HashMap;

use super::{Found, Origin};
use crate::bundle::cfg::TRUE;
use crate::bundle::index::{
    Binding, Index, Kind, Macro, Namespace, NodeId, Path, Role, Target, Use,
};

pub(super) struct Lookup<'l, 'a> {
    index: &'l Index<'a>,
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

impl<'a> Index<'a> {
    pub(super) fn lookup<'l>(
        &'l self,
        name: &'l str,
        namespace: Namespace,
        from: NodeId,
        found: &'l mut Found,
    ) -> Lookup<'l, 'a> {
        Lookup { index: self, name, namespace, from, found, visited: HashMap::new() }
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
    pub fn prelude(&mut self) {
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
        let condition = &self.index.nodes[node].condition;
        *condition == TRUE || *condition == self.index.nodes[self.from].condition
    }

    /// Searches the names and globs of `scope` for what `viewer` can see.
    pub fn member(&mut self, scope: NodeId, viewer: Option<NodeId>) -> Answer {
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
        let index = self.index;
        let sources = match &index.nodes[glob].kind {
            Kind::Import(import) => &import.targets[Namespace::Type as usize][..],
            _ => &[],
        };
        let answers = sources.iter().map(|source| match source {
            Target::Node(source) if !matches!(index.nodes[*source].kind, Kind::Refused(_)) => {
                let answer = self.member(*source, viewer);
                if answer != Answer::No && index.nodes[*source].krate != index.nodes[glob].krate {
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

    /// The private item of this name in `module`, if it exists only once a macro has been expanded.
    /// By then the compiler has passed what it hides on to the globs of the same crate.
    fn hidden_late(&self, module: NodeId) -> Option<NodeId> {
        let index = self.index;
        let is_late = |binding: &&Binding| {
            let node = &index.nodes[binding.node];
            let derives = |what: &Use| matches!(what, Use::Path(_, Role::Derive));
            binding.within.is_some()
                && binding.namespace == Some(self.namespace)
                && (node.parent != Some(module) || node.uses.iter().any(derives))
        };
        index.nodes[module].names.get(self.name)?.iter().find(is_late).map(|binding| binding.node)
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
