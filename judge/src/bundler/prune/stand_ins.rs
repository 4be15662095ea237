//! A library's stand-ins for items of `std`, by which it can learn, say, that the program prints.
//!
//! They are the public items of a module called `std_stand_ins`, which is laid out as `std` is and
//! passes on the rest by globs. They take effect while the module around that one stays, and for all
//! code outside it. To reach an item of `std`, however it is imported, some path has to spell its
//! name, so a stand-in stays if one does. It also stays if the rules of a stand-in macro name it.

use super::Kept;
use crate::bundler::names::{Kind, NodeId, Path, PathRole, Tree};
use crate::bundler::tokens;
use crate::bundler::uses::{Reference, Uses};

const MODULE: &str = "std_stand_ins";

/// The stand-ins that are in effect.
pub struct StandIns<'u, 'a> {
    uses: &'u Uses<'a>,
    kept: &'u Kept,
    pub module: NodeId,
    /// Each, with its path below `std`.
    pub items: Vec<(Vec<&'u str>, NodeId)>,
}

impl<'u, 'a> StandIns<'u, 'a> {
    /// Those of the first library that has any in effect.
    pub fn of(uses: &'u Uses<'a>, kept: &'u Kept) -> Option<Self> {
        let tree = uses.tree();
        let mut bindings = kept.keys().filter_map(|&node| tree.nodes[node].names.get(MODULE));
        let module = bindings.find_map(|bindings| {
            let mut nodes = bindings.iter().map(|binding| binding.node);
            nodes.find(|&node| matches!(tree.nodes[node].kind, Kind::Module))
        })?;
        let items = public_items(tree, module);
        (!tree.crate_of(module).context.is_solution).then_some(StandIns {
            uses,
            kept,
            module,
            items,
        })
    }

    /// The paths that may have to lead to a stand-in, each with its node.
    pub fn paths(&self) -> impl Iterator<Item = (NodeId, &'u Path, PathRole)> {
        let Self { uses, kept, module, .. } = *self;
        let tree = uses.tree();
        let owner = tree.nodes[module].parent;
        let is_outside = move |&node: &NodeId| tree.ancestors(node).all(|one| Some(one) != owner);
        kept.keys().copied().filter(is_outside).flat_map(move |node| {
            uses.references(node).iter().filter_map(move |reference| match reference {
                Reference::Path(path, role) if *role != PathRole::Pattern => {
                    Some((node, path, *role))
                }
                _ => None,
            })
        })
    }

    /// The stand-ins that are named and are not yet kept, and the globs around those that are.
    pub fn missing(&self) -> Vec<NodeId> {
        let tree = self.uses.tree();
        let segments = self.paths().flat_map(|(_, path, _)| &path.segments);
        let names: Vec<_> = segments.map(String::as_str).chain(self.words_of_macros()).collect();
        let mut needed = Vec::new();
        for &(_, item) in &self.items {
            if self.kept.contains_key(&item) || names.contains(&&*tree.nodes[item].name) {
                needed.push(item);
                let inside = |&node: &NodeId| Some(node) != tree.nodes[self.module].parent;
                for around in tree.ancestors(item).skip(1).take_while(inside) {
                    needed.extend(tree.nodes[around].globs.iter().map(|glob| glob.node));
                }
            }
        }
        needed.retain(|node| !self.kept.contains_key(node));
        needed
    }

    /// The words of the kept macros in the module, whose calls were taken for those of `std`'s.
    fn words_of_macros(&self) -> impl Iterator<Item = &'u str> {
        let tree = self.uses.tree();
        let text = &tree.crate_of(self.module).source.text;
        let kept =
            tree.nodes[self.module].children.iter().filter(|one| self.kept.contains_key(one));
        let rules = kept.filter_map(|&node| match &tree.nodes[node].kind {
            Kind::Macro(definition) => Some(definition.body.span().byte_range()),
            _ => None,
        });
        rules.flat_map(|rules| tokens::each_word(&text[rules]))
    }
}

/// The public items in `module` and in its modules, each with its path from there.
fn public_items<'t>(tree: &'t Tree, module: NodeId) -> Vec<(Vec<&'t str>, NodeId)> {
    let mut items = Vec::new();
    for (name, bindings) in &tree.nodes[module].names {
        for binding in bindings.iter().filter(|binding| binding.within.is_none()) {
            let inside = match tree.nodes[binding.node].kind {
                Kind::Module => public_items(tree, binding.node),
                _ => vec![(Vec::new(), binding.node)],
            };
            let below = |(path, item): (Vec<_>, _)| ([vec![name.as_str()], path].concat(), item);
            items.extend(inside.into_iter().map(below));
        }
    }
    items
}
