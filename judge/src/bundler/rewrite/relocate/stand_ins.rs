//! Leads the paths that may reach an item of `std` to the module of its stand-in.
//!
//! Only the `std` that such a path starts with is replaced. The compiler then follows imports,
//! globs and renamings as it did before, so every spelling arrives there.

use super::{Editor, Relocator, escaped};
use crate::bundler::names::{Kind, Namespace, NodeId, Path, Target};
use crate::bundler::prune::{Kept, StandIns};

impl Relocator<'_, '_> {
    pub fn stand_ins(&self, editor: &mut Editor, stand_ins: &StandIns, kept: &Kept) {
        let tree = self.tree;
        let module = self.module_path(stand_ins.module);
        let items = stand_ins.items.iter().filter(|(_, item)| kept.contains_key(item));
        let items: Vec<_> = items.map(|(path, _)| &path[..]).collect();
        for (node, path, role) in stand_ins.paths() {
            let name = path.segments[0].as_str();
            let below = &path.segments[1..];
            let is_glob = matches!(tree.nodes[node].kind, Kind::Import(_))
                && tree.nodes[node].name.is_empty();
            let leads_to = |item: &&[&str]| item.iter().zip(below).all(|(one, other)| one == other);
            if !below.is_empty() || is_glob {
                if items.iter().any(leads_to) && self.starts_in_std(node, path) {
                    path.colons.iter().for_each(|colons| editor.overrule(colons, String::new()));
                    editor.overrule(&(path.head..path.head), module.clone());
                }
            } else if items.contains(&&[name][..])
                && role.namespaces().contains(&Namespace::Macro)
                && tree.resolve(path, node, Namespace::Macro).targets.is_empty()
            {
                // A macro of the prelude, which an import hides.
                let import = format!("use {module}::{name};");
                editor.declare(tree.module(node), import, &tree.nodes[node].condition);
            }
        }
    }

    fn starts_in_std(&self, node: NodeId, path: &Path) -> bool {
        let head = Path { segments: path.segments[..1].to_vec(), ..path.clone() };
        self.tree.resolve(&head, node, Namespace::Type).targets == [Target::Foreign("std".into())]
    }

    /// The path in the bundle of a library's `module`.
    fn module_path(&self, module: NodeId) -> String {
        let node = &self.tree.nodes[module];
        match node.parent.map(|parent| self.tree.module(parent)) {
            Some(outer) => format!("{}::{}", self.module_path(outer), escaped(&node.name)),
            None => self.path_of(&Target::Node(module)),
        }
    }
}
