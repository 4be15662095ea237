//! Takes the imports of procedural macros out of a `use` that is not pruned.

use std::ops::Range;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::UseTree;

use crate::bundler::names::NodeId;
use crate::bundler::rewrite::edits::Editor;
use crate::bundler::tokens;

/// Edits the `declaration` that the node `id` stands for.
pub fn cut(editor: &mut Editor, declaration: TokenStream, id: NodeId) {
    let tree = editor.tree;
    let Ok(declaration) = syn::parse2::<syn::ItemUse>(declaration) else { return };
    let ends = tokens::ends(&declaration);
    let Some(author) = tree.author(ends.start).filter(|_| editor.is_verbatim(&ends)) else {
        let cause = "a macro assembles this import of a procedural macro: write it outside";
        return editor.conflict(cause, ends.end);
    };
    let mut leaves = tree.nodes[id].children.iter().map(|&leaf| tree.imports_procedural(leaf));
    let mut ranges = Vec::new();
    if goes_whole(&declaration.tree, &mut leaves, &mut ranges) {
        ranges = vec![tokens::extent(&declaration)];
    }
    ranges.into_iter().for_each(|range| editor.erase(author, range));
}

/// Whether all of `tree` goes, given for each of its `leaves` whether that does. If only parts
/// go, adds their text to `ranges`.
fn goes_whole(
    tree: &UseTree,
    leaves: &mut dyn Iterator<Item = bool>,
    ranges: &mut Vec<Range<usize>>,
) -> bool {
    let group = match tree {
        UseTree::Path(step) => return goes_whole(&step.tree, leaves, ranges),
        UseTree::Group(group) => group,
        _ => return leaves.next() == Some(true),
    };
    let mut parts = Vec::new();
    for part in group.items.pairs() {
        if goes_whole(part.value(), leaves, ranges) {
            parts.push(tokens::extent(&part.to_token_stream()));
        }
    }
    let is_all = parts.len() == group.items.len() && !parts.is_empty();
    ranges.extend(parts.into_iter().filter(|_| !is_all));
    is_all
}
