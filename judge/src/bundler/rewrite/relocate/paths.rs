//! Moves the paths whose first name means something else in the bundle, or nothing.

use super::{Editor, Relocator, escaped};
use crate::bundler::names::{Kind, Namespace, NodeId, Origin, Path, Target};

impl Relocator<'_, '_> {
    /// Moves `path`, which is written in the node `id`, if it starts with `crate`.
    pub fn crate_path(&self, editor: &mut Editor, id: NodeId, path: &Path) {
        if path.segments[0] == "crate" {
            editor.require(&(path.head..path.head), self.library_path(id));
        }
    }

    /// Moves or imports the first name of `path`, which is written in the node `id`.
    pub fn path(&self, editor: &mut Editor, id: NodeId, path: &Path, origin: &Origin) {
        let tree = self.tree;
        let name = escaped(&path.segments[0]);
        let module = tree.module(id);
        let text = match origin {
            Origin::Root => {
                format!("{}::{name}", self.path_of(&Target::Node(tree.crate_of(id).root())))
            }
            Origin::Prelude(target) => {
                let bare = path.colons.is_none();
                let provided = match *target {
                    Target::Foreign(ref original) => {
                        **original == name
                            || name == "std"
                            || original.contains(':')
                            || tree.nodes[id].krate == self.solution
                                && tree.crate_of(id).externs[&name].1.is_some()
                    }
                    Target::Node(node) if tree.nodes[node].krate == self.solution => true,
                    Target::Node(node) => {
                        bare && tree.nodes[node].parent.is_none()
                            && self.is_at_hand(module, &name, node)
                    }
                };
                if provided {
                    return;
                } else if bare
                    && path.imports
                    && path.expanded
                    && self.is_imported(module, path, target)
                {
                    let cause = format!(
                        "a macro imports `{name}` under its own name: write that `use` outside the macro"
                    );
                    return editor.conflict(cause, path.head);
                } else if bare && (!path.imports || path.expanded) {
                    // An import leaves the path as it is, for a macro to match or print.
                    let full = self.path_of(target);
                    let mut condition = tree.nodes[id].condition.clone();
                    if let Target::Node(node) = *target {
                        condition = condition.and(&tree.crate_of(node).context.package.condition);
                    }
                    let renamed = if full.ends_with(&format!("::{name}")) {
                        String::new()
                    } else {
                        format!(" as {name}")
                    };
                    return editor.declare(module, format!("use {full}{renamed};"), &condition);
                }
                self.path_of(target)
            }
        };
        if let Kind::Import(import) = &tree.nodes[id].kind
            && let Some(last) = import.last.filter(|_| path.segments.len() == 1)
            && !text.ends_with(&format!("::{name}"))
        {
            editor.suffix(last, &format!(" as {name}"));
        }
        if let Some(colons) = &path.colons {
            editor.require(colons, Some(String::new()));
        }
        editor.require(&(path.head..path.head), Some(text));
    }

    /// Whether `module` has an import by the first name of `path`, which one of `target` would clash with.
    fn is_imported(&self, module: NodeId, path: &Path, target: &Target) -> bool {
        let nodes = &self.tree.nodes;
        let namespace = match *target {
            Target::Node(node) if matches!(nodes[node].kind, Kind::Macro(_)) => Namespace::Macro,
            _ => Namespace::Type,
        };
        let mut bindings = nodes[module].names.get(&path.segments[0]).into_iter().flatten();
        bindings.any(|binding| match &nodes[binding.node].kind {
            Kind::Import(import) => !import.targets[namespace as usize].is_empty(),
            _ => false,
        })
    }

    /// What `crate` becomes in a `pub(crate)` of `node`, which must not reach the solution.
    pub fn crate_visibility(&self, node: NodeId) -> Option<String> {
        let tree = self.tree;
        let path = self.library_path(node)?;
        let modules = tree.ancestors(node).skip(1).filter(|&outer| tree.module(outer) == outer);
        let as_written = tree.nodes[node].extent.is_some();
        Some(if as_written && modules.count() == 2 {
            "super".to_owned()
        } else {
            format!("in {path}")
        })
    }
}
