//! The macros that a `proc-macro` crate exports, which are all that it has for its users.

use proc_macro2::TokenTree;
use syn::{Item, ItemFn, Meta};

use super::{Kind, Namespace, NodeId, Path, Target, Tree};
use crate::bundle::tokens;

/// A procedural macro.
pub struct Export {
    pub name: String,
    pub kind: ExportKind,
    /// The attributes that a derive reads.
    pub helpers: Vec<String>,
}

pub enum ExportKind {
    Call,
    Attribute,
    Derive,
}

impl ExportKind {
    /// Which of a request's `arguments` and `item` its function takes.
    pub fn parameters(&self) -> &'static str {
        match self {
            ExportKind::Call => "arguments",
            ExportKind::Attribute => "arguments, item",
            ExportKind::Derive => "item",
        }
    }
}

impl Export {
    /// The macros among the `items` of a crate's root, and their functions.
    pub fn all(items: &[Item]) -> impl Iterator<Item = (&ItemFn, Export)> {
        items.iter().filter_map(|item| {
            let Item::Fn(function) = item else { return None };
            let export = function.attrs.iter().find_map(|one| Export::of(function, &one.meta))?;
            Some((function, export))
        })
    }

    fn of(function: &ItemFn, attribute: &Meta) -> Option<Export> {
        let kind = match attribute.path().get_ident()?.to_string().as_str() {
            "proc_macro" => ExportKind::Call,
            "proc_macro_attribute" => ExportKind::Attribute,
            "proc_macro_derive" => ExportKind::Derive,
            _ => return None,
        };
        let Meta::List(list) = attribute else {
            return Some(Export {
                name: tokens::name(&function.sig.ident),
                kind,
                helpers: Vec::new(),
            });
        };
        // `Name, attributes(first, second)`
        let arguments = tokens::list(list.tokens.clone());
        let helpers = match arguments.get(3) {
            Some(TokenTree::Group(helpers)) => tokens::words(&helpers.to_string()),
            _ => Default::default(),
        };
        Some(Export {
            name: arguments.first()?.to_string(),
            kind,
            helpers: Vec::from_iter(helpers),
        })
    }
}

impl Tree<'_> {
    pub fn is_procedural(&self, node: NodeId) -> bool {
        matches!(self.nodes[node].kind, Kind::Procedural(_))
    }

    /// The procedural macro that `path`, written in the node `from`, means.
    pub fn procedural(&self, path: &Path, from: NodeId) -> Option<NodeId> {
        self.resolve(path, from, Namespace::Macro).nodes().find(|&node| self.is_procedural(node))
    }

    /// Whether `node` is an import that brings only a procedural macro.
    pub fn imports_procedural(&self, node: NodeId) -> bool {
        let Kind::Import(import) = &self.nodes[node].kind else { return false };
        let mut targets = import.targets.iter().flatten().peekable();
        targets.peek().is_some()
            && targets.all(|one| matches!(one, Target::Node(one) if self.is_procedural(*one)))
    }
}
