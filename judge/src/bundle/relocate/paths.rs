//! Moves the paths whose first name means something else in the bundle, or nothing.

use super::{Relocator, escaped};
use crate::bundle::cfg::TRUE;
use crate::bundle::edition::Edition::E2021;
use crate::bundle::index::{Kind, Namespace, NodeId, Path, Target, Use};
use crate::bundle::resolve::Origin;

/// The module, name and method of each trait that edition 2021 added to the prelude.
const PRELUDE_2021: [(&str, &str, &str); 3] = [
    ("convert", "TryFrom", "try_from"),
    ("convert", "TryInto", "try_into"),
    ("iter", "FromIterator", "from_iter"),
];

impl Relocator<'_, '_> {
    /// Moves the start of `path`, which is written in the node `id`.
    pub fn path(&mut self, id: NodeId, path: &Path, origin: Option<&Origin>) {
        let (index, head) = (self.index, path.head..path.head);
        if path.segments[0] == "crate" {
            return self.wish(&head, self.library_path(id), true);
        }
        let Some(origin) = origin else { return };
        let (name, module) = (escaped(&path.segments[0]), index.module(id));
        let text = match origin {
            Origin::Root => {
                format!("{}::{name}", self.path_of(&Target::Node(index.crate_of(id).root())))
            }
            Origin::Prelude(target) => {
                let bare = path.colons.is_none();
                let provided = match *target {
                    Target::Foreign(ref original) => {
                        **original == name
                            || name == "std"
                            || original.contains(':')
                            || index.nodes[id].krate == self.solution
                                && index.crate_of(id).externs[&name].1.is_some()
                    }
                    Target::Node(node) if index.nodes[node].krate == self.solution => true,
                    Target::Node(node) => {
                        bare && index.nodes[node].parent.is_none()
                            && self.is_at_hand(module, &name, node)
                    }
                };
                if provided {
                    return;
                } else if bare && (!path.imports || path.expanded) {
                    // An import leaves the path as it is, for a macro to match or print.
                    let (full, mut condition) =
                        (self.path_of(target), index.nodes[id].condition.clone());
                    if let Target::Node(node) = *target {
                        condition = condition.and(&index.crate_of(node).context.package.condition);
                    }
                    let renamed = if full.ends_with(&format!("::{name}")) {
                        String::new()
                    } else {
                        format!(" as {name}")
                    };
                    return self.add(module, format!("use {full}{renamed};"), &condition);
                }
                self.path_of(target)
            }
        };
        if let Kind::Import(import) = &index.nodes[id].kind
            && let Some(last) = import.last.filter(|_| path.segments.len() == 1)
            && !text.ends_with(&format!("::{name}"))
        {
            self.append(last, format!(" as {name}"));
        }
        if let Some(colons) = &path.colons {
            self.wish(colons, Some(String::new()), true);
        }
        self.wish(&head, Some(text), true);
    }

    /// What `crate` becomes in a `pub(crate)` of `node`, which must not reach the solution.
    pub fn crate_visibility(&self, node: NodeId) -> Option<String> {
        let (index, path) = (self.index, self.library_path(node)?);
        let modules = index.ancestors(node).skip(1).filter(|&outer| index.module(outer) == outer);
        let as_written = index.nodes[node].extent.is_some();
        Some(if as_written && modules.count() == 2 {
            "super".to_owned()
        } else {
            format!("in {path}")
        })
    }

    /// Imports what the prelude of 2021 has, for a library that lands in an older edition.
    pub fn import_prelude(&mut self, id: NodeId, what: &Use) {
        let (index, context) = (self.index, &self.index.crate_of(id).context);
        if context.is_solution || context.edition < E2021 || context.bundle_edition >= E2021 {
            return;
        }
        let names = match what {
            Use::Path(path, _) => &path.segments[..],
            Use::Method(name, _) | Use::Member(name) => std::slice::from_ref(name),
            _ => return,
        };
        for (module, name, method) in PRELUDE_2021 {
            if names.iter().any(|used| used == name || used == method)
                && index.resolve_in(index.module(id), name, Namespace::Type).targets.is_empty()
            {
                self.add(index.module(id), format!("use std::{module}::{name};"), &TRUE);
            }
        }
    }
}
