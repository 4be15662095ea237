//! Moves the items that work only in a crate of their own.

use std::ops::Range;

use proc_macro2::Span;

use super::{Relocator, escaped};
use crate::bundle::index::{Kind, Macro, NodeId, Target};

impl Relocator<'_, '_> {
    /// Moves an exported macro or an `extern crate`.
    pub fn definition(&mut self, id: NodeId) {
        let (index, node) = (self.index, &self.index.nodes[id]);
        let in_library = node.krate != self.solution;
        match &node.kind {
            Kind::Macro(Macro { exported: true, name: span, hides, body, .. }) if in_library => {
                let (name, exported) = (escaped(&node.name), self.exported_name(id));
                let path = self.path_of(&Target::Node(id));
                self.wish(&(*span..*span), exported, true);
                // A macro that makes it may give the same token to another item as its name.
                let namesake =
                    |&other: &NodeId| other != id && index.nodes[other].name == node.name;
                let siblings = &index.nodes[node.parent.unwrap_or(id)];
                if matches!(siblings.kind, Kind::Call) && siblings.children.iter().any(namesake) {
                    self.wish(&(*span..*span), None, true);
                }
                self.add(
                    index.crate_of(id).root(),
                    format!("pub use {path} as {name};"),
                    &node.condition,
                );
                if *hides {
                    let rule = format!("($($all:tt)*) => {{ {path}! {{ $($all)* }} }}");
                    self.append(body.span_close(), format!("\nmacro_rules! {name} {{ {rule} }}"));
                }
                if self.is_made_by_macro(id) {
                    self.pass_up(id, &self.exported_name(id).unwrap_or_default());
                }
            }
            Kind::ExternCrate { target, span, macro_use } => {
                self.extern_crate(id, target, span, *macro_use)
            }
            _ => {}
        }
    }

    pub fn is_made_by_macro(&self, node: NodeId) -> bool {
        self.index.ancestors(node).any(|outer| matches!(self.index.nodes[outer].kind, Kind::Call))
    }

    /// Re-exports the macro `id` from its module up to its library's root, since no path may lead
    /// through the bundle's root to a macro that another made.
    fn pass_up(&mut self, id: NodeId, name: &str) {
        let (index, mut path) = (self.index, name.to_owned());
        for module in index.ancestors(id).filter(|&outer| index.module(outer) == outer) {
            self.add(module, format!("pub use {path};"), &index.nodes[id].condition);
            path = format!("self::{}::{name}", escaped(&index.nodes[module].name));
        }
    }

    fn extern_crate(&mut self, id: NodeId, target: &Target, span: &Range<Span>, macro_use: bool) {
        let (index, node) = (self.index, &self.index.nodes[id]);
        let (name, scope) = (escaped(&node.name), index.scope(id));
        let text = match target {
            Target::Foreign(_) if node.krate == self.solution => return,
            Target::Foreign(original) => {
                let standard = ["std", "core", "alloc"].contains(&&**original);
                if macro_use && !standard {
                    self.hoisted.insert(format!("#[macro_use] extern crate {original} as _;"));
                }
                let declared = index.crates[self.solution].externs.contains_key("alloc");
                if &**original == "alloc" && !declared {
                    self.hoisted.insert("extern crate alloc;".to_owned());
                }
                format!("extern crate {original} as {name};")
            }
            Target::Node(root) if index.nodes[*root].krate == self.solution => return,
            Target::Node(root) if self.is_at_hand(scope, &node.name, *root) => {
                return self.wish(span, Some(String::new()), true);
            }
            Target::Node(_) => format!("use {} as {name};", self.path_of(target)),
        };
        let bindings = index.nodes[scope].names.get(&node.name).into_iter().flatten();
        let visibility = match bindings
            .filter(|binding| binding.node == id)
            .find_map(|binding| binding.within)
        {
            None => "pub ",
            Some(within) if within == index.module(id) => "",
            Some(_) => "pub(crate) ",
        };
        self.wish(span, Some(format!("{}{visibility}{text}", node.condition.guard())), true);
    }
}
