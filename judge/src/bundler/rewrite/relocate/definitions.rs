//! Moves the items that work only in a crate of their own.

use std::ops::Range;

use proc_macro2::Span;

use super::{Editor, Relocator, escaped};
use crate::bundler::names::{Kind, Macro, NodeId, Target};

impl Relocator<'_, '_> {
    /// Moves an exported macro or an `extern crate`.
    pub fn definition(&self, editor: &mut Editor, id: NodeId) {
        let tree = self.tree;
        let node = &tree.nodes[id];
        let in_library = node.krate != self.solution;
        match &node.kind {
            Kind::Macro(Macro { exported: true, name: span, hides, body, .. }) if in_library => {
                let name = escaped(&node.name);
                let path = self.path_of(&Target::Node(id));
                editor.require(&(*span..*span), self.exported_name(id));
                // A macro that makes it may give the same token to another item as its name.
                let namesake = |&other: &NodeId| other != id && tree.nodes[other].name == node.name;
                let siblings = &tree.nodes[node.parent.unwrap_or(id)];
                if matches!(siblings.kind, Kind::Call) && siblings.children.iter().any(namesake) {
                    editor.require(&(*span..*span), None);
                }
                editor.declare(
                    tree.crate_of(id).root(),
                    format!("pub use {path} as {name};"),
                    &node.condition,
                );
                if *hides {
                    let rule = format!("($($all:tt)*) => {{ {path}! {{ $($all)* }} }}");
                    editor
                        .suffix(body.span_close(), &format!("\nmacro_rules! {name} {{ {rule} }}"));
                }
                if self.is_made_by_macro(id) {
                    self.pass_up(editor, id, &self.exported_name(id).unwrap_or_default());
                }
            }
            Kind::ExternCrate { target, span, macro_use } => {
                self.extern_crate(editor, id, target, span, *macro_use)
            }
            _ => {}
        }
    }

    pub fn is_made_by_macro(&self, node: NodeId) -> bool {
        self.tree.ancestors(node).any(|outer| matches!(self.tree.nodes[outer].kind, Kind::Call))
    }

    /// Re-exports the macro `id` from its module up to its library's root, since no path may lead
    /// through the bundle's root to a macro that another made.
    fn pass_up(&self, editor: &mut Editor, id: NodeId, name: &str) {
        let tree = self.tree;
        let mut path = name.to_owned();
        for module in tree.ancestors(id).filter(|&outer| tree.module(outer) == outer) {
            editor.declare(module, format!("pub use {path};"), &tree.nodes[id].condition);
            path = format!("self::{}::{name}", escaped(&tree.nodes[module].name));
        }
    }

    fn extern_crate(
        &self,
        editor: &mut Editor,
        id: NodeId,
        target: &Target,
        span: &Range<Span>,
        macro_use: bool,
    ) {
        let tree = self.tree;
        let node = &tree.nodes[id];
        let name = escaped(&node.name);
        let scope = tree.scope(id);
        let text = match target {
            Target::Foreign(_) if node.krate == self.solution => return,
            Target::Foreign(original) => {
                let standard = ["std", "core", "alloc"].contains(&&**original);
                if macro_use && !standard {
                    editor.hoist(format!("#[macro_use] extern crate {original} as _;"));
                }
                let declared = tree.crates[self.solution].externs.contains_key("alloc");
                if &**original == "alloc" && !declared {
                    editor.hoist("extern crate alloc;".to_owned());
                }
                format!("extern crate {original} as {name};")
            }
            Target::Node(root) if tree.nodes[*root].krate == self.solution => return,
            Target::Node(root) if self.is_at_hand(scope, &node.name, *root) => {
                return editor.require(span, Some(String::new()));
            }
            Target::Node(_) => format!("use {} as {name};", self.path_of(target)),
        };
        let bindings = tree.nodes[scope].names.get(&node.name).into_iter().flatten();
        let visibility = match bindings
            .filter(|binding| binding.node == id)
            .find_map(|binding| binding.within)
        {
            None => "pub ",
            Some(within) if within == tree.module(id) => "",
            Some(_) => "pub(crate) ",
        };
        editor.require(span, Some(format!("{}{visibility}{text}", node.condition.guard())));
    }
}
