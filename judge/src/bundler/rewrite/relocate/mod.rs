//! Makes each library a module of the bundle, and each path mean what it meant.

mod definitions;
mod paths;
mod stand_ins;

use super::edits::Editor;
use crate::bundler::names::{CrateId, Kind, Namespace, NodeId, Path, Target, Tree};

/// Knows the module of each library.
pub struct Relocator<'r, 'a> {
    tree: &'r Tree<'a>,
    solution: CrateId,
    /// In the order of printing.
    pub modules: Vec<(CrateId, String)>,
}

impl<'r, 'a> Relocator<'r, 'a> {
    /// Names a module for each of the `libraries` that `is_kept`.
    pub fn new(
        tree: &'r Tree<'a>,
        solution: CrateId,
        libraries: &[CrateId],
        is_kept: impl Fn(NodeId) -> bool,
    ) -> Self {
        let mut relocator = Relocator { tree, solution, modules: Vec::new() };
        for &krate in libraries.iter().rev().filter(|&&krate| is_kept(tree.crates[krate].root())) {
            relocator.add_module(krate, libraries);
        }
        relocator
    }

    /// Makes each `$crate` of a library lead to its module.
    pub fn dollar_crates(&self, editor: &mut Editor) {
        for (krate, name) in &self.modules {
            for range in &self.tree.crates[*krate].dollar_crates {
                editor.insert_at(*krate, range.end, &format!("::{name}"));
            }
        }
    }

    /// Names the module for `krate` as the solution names the crate, if that name is free.
    fn add_module(&mut self, krate: CrateId, libraries: &[CrateId]) {
        let tree = self.tree;
        let solution = &tree.crates[self.solution];
        let root = Target::Node(tree.crates[krate].root());
        let direct =
            solution.externs.iter().filter(|(_, (target, by))| *target == root && by.is_none());
        let mut name =
            direct.map(|(name, _)| name).min().unwrap_or(&tree.crates[krate].context.name).clone();
        let is_taken = |name: &String| {
            let found = tree.resolve_in(solution.root(), name, Namespace::Type);
            let declares = |&by: &NodeId| match &tree.nodes[by].kind {
                Kind::ExternCrate { target, .. } => *target == root,
                _ => false,
            };
            let means_other = |(target, _): &(Target, _)| {
                *target != root
                    && (matches!(target, Target::Foreign(_))
                        || libraries
                            .iter()
                            .any(|&other| *target == Target::Node(tree.crates[other].root())))
            };
            !found.targets.is_empty() && !found.via.first().is_some_and(declares)
                || solution.externs.get(name).is_some_and(means_other)
                || self.modules.iter().any(|(_, other)| other == name)
        };
        while is_taken(&name) {
            name.push('_');
        }
        self.modules.push((krate, name));
    }

    fn module_name(&self, node: NodeId) -> Option<&str> {
        let krate = self.tree.nodes[node].krate;
        self.modules.iter().find(|(other, _)| *other == krate).map(|(_, name)| name.as_str())
    }

    /// The path of the library that holds `node`; `None` for the solution.
    fn library_path(&self, node: NodeId) -> Option<String> {
        self.module_name(node).map(|name| format!("crate::{name}"))
    }

    /// The name of an exported macro in the bundle, where all libraries export to one root.
    fn exported_name(&self, node: NodeId) -> Option<String> {
        Some(format!("{}__{}", self.module_name(node)?, self.tree.nodes[node].name))
    }

    /// The path in the bundle of a crate or an exported macro.
    fn path_of(&self, target: &Target) -> String {
        match *target {
            Target::Foreign(ref name) => format!("::{name}"),
            Target::Node(node) => match (&self.tree.nodes[node].kind, self.exported_name(node)) {
                (Kind::Macro(_), Some(name)) if self.is_made_by_macro(node) => {
                    format!("{}::{name}", self.library_path(node).unwrap_or_default())
                }
                (Kind::Macro(_), Some(name)) => format!("crate::{name}"),
                _ => self.library_path(node).unwrap_or_else(|| "crate".to_owned()),
            },
        }
    }

    /// Whether `name` in `scope` is the module of the library `root` as it stands.
    fn is_at_hand(&self, scope: NodeId, name: &str, root: NodeId) -> bool {
        scope == self.tree.crates[self.solution].root() && self.module_name(root) == Some(name)
    }
}

/// `name` as an identifier of any edition.
fn escaped(name: &str) -> String {
    let is_keyword = name == "gen" || syn::parse_str::<syn::Ident>(name).is_err();
    if is_keyword && !Path::is_keyword(name) && !["Self", "_", ""].contains(&name) {
        format!("r#{name}")
    } else {
        name.to_owned()
    }
}
