//! The macros that a `proc-macro` crate exports, which are all that it has for its users.

use std::collections::HashMap;

use proc_macro2::TokenTree;
use syn::{Item, ItemFn, ItemMacro, Meta};

use super::macros::Rules;
use super::{Kind, Namespace, NodeId, Path, Target, Tree};
use crate::base::edition::Edition;
use crate::bundler::tokens;

/// The calls that are followed in a root, so that a macro without end is given up.
const MAX_CALLS: usize = 1000;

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
    /// The macros among the `items` of a crate's root, and their functions. A `macro_rules!` of the
    /// root may make them.
    pub fn all(items: Vec<Item>, edition: Edition) -> Vec<(ItemFn, Export)> {
        let mut exports = Vec::new();
        let mut macros = HashMap::new();
        let mut pending: Vec<_> = items.into_iter().rev().collect();
        let mut allowance = MAX_CALLS;
        while let Some(item) = pending.pop() {
            match item {
                Item::Fn(function) => {
                    let export =
                        function.attrs.iter().find_map(|one| Export::of(&function, &one.meta));
                    exports.extend(export.map(|export| (function, export)));
                }
                Item::Macro(ItemMacro { ident: Some(name), mac, .. }) => {
                    macros.extend(Rules::parse(mac.tokens, 0, edition).map(|rules| (name, rules)));
                }
                Item::Macro(ItemMacro { mac, .. }) if allowance > 0 => {
                    allowance -= 1;
                    let rules = mac.path.get_ident().and_then(|name| macros.get(name));
                    let expansion = rules.and_then(|rules| rules.expand(mac.tokens));
                    let file =
                        expansion.and_then(|(_, tokens)| syn::parse2::<syn::File>(tokens).ok());
                    pending.extend(file.into_iter().flat_map(|file| file.items).rev());
                }
                _ => {}
            }
        }
        exports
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
