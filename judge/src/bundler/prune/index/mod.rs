//! Makes a library's [`Index`]: cuts its text into parts, and finds for each the words that have to
//! be mentioned before it can matter.
//!
//! Each item is a part, and so is the frame of each module and inherent impl. Whatever keeps more
//! than [`keywords`] allows for keeps the [`Kind::Unread`] node too, and the library is then read
//! whole.

mod keywords;

use std::ops::Range;

use super::Kept;
use super::rules::KeepRules;
use crate::bundler::load::index::{ALWAYS, Index, PartsToRead, Trigger, key};
use crate::bundler::names::{CrateId, Impl, Kind, NodeId, Tree};
use crate::bundler::tokens;
use crate::bundler::uses::Uses;
use keywords::{Keywords, is_used};

/// The index of `krate`, all of which has been read, and the text of each part.
pub fn index(uses: &Uses, krate: CrateId) -> (Index, Vec<Range<usize>>) {
    let tree = uses.tree();
    let rules = KeepRules::of(uses, krate);
    let keywords = Keywords::new(uses, krate, &rules);
    let root = tree.crates[krate].root();
    let text = &tree.crates[krate].source.text;
    let mut indexer = Indexer { tree, text, keywords, parts: Vec::new(), triggers: Vec::new() };
    let attributes = tree.nodes[root].body.as_ref().map_or(0, |body| body.end.byte_range().end);
    indexer.part(ALWAYS, attributes, vec![is_used(root)]);
    indexer.items(root);
    indexer.part(ALWAYS, text.len(), Vec::new());
    (Index::new(&indexer.triggers), indexer.parts)
}

/// Whether a library that was read in part has to be read whole after all.
pub fn needs_unread(tree: &Tree, kept: &Kept) -> bool {
    tree.partial_reads().any(PartsToRead::has_missed)
        || kept.keys().any(|&node| matches!(tree.nodes[node].kind, Kind::Unread))
}

/// A made-up word for "this node is read". Of a module or an impl, that takes only the frame.
fn is_read(node: NodeId) -> String {
    format!("@{node}")
}

struct Indexer<'t, 'a> {
    tree: &'t Tree<'a>,
    text: &'t str,
    keywords: Keywords<'t, 'a>,
    parts: Vec<Range<usize>>,
    triggers: Vec<Trigger>,
}

impl Indexer<'_, '_> {
    /// Makes the text up to `end` a part, which `key` has read.
    fn part(&mut self, key: &str, end: usize, words: Vec<String>) {
        let part = Some(self.parts.len());
        self.parts.push(self.parts.last().map_or(0, |last| last.end)..end);
        self.triggers.push(Trigger { keys: [key, ALWAYS].map(str::to_owned), part, words });
    }

    fn implies(&mut self, keys: [&str; 2], words: Vec<String>) {
        self.triggers.push(Trigger { keys: keys.map(str::to_owned), part: None, words });
    }

    fn items(&mut self, parent: NodeId) {
        for &id in &self.tree.nodes[parent].children {
            let node = &self.tree.nodes[id];
            let Some(extent) = node.extent.clone() else { continue };
            let has_rule = self.keywords.has_rule(id);
            match (&node.kind, &node.body) {
                (Kind::Module, Some(body)) if !has_rule => {
                    self.implies([key(&node.name).unwrap_or(ALWAYS), ALWAYS], vec![is_read(id)]);
                    self.part(&is_read(id), body.start.byte_range().end, vec![is_read(parent)]);
                    self.inside(id, parent, extent.end);
                }
                (Kind::Impl(Impl { implemented: None, .. }), Some(body)) if self.is_plain(id) => {
                    let words = self.keywords.own_words(id).into_iter().chain([is_used(parent)]);
                    self.part(&is_read(id), body.start.byte_range().end, words.collect());
                    self.inside(id, parent, extent.end);
                }
                (Kind::Use(_), _) if !has_rule => self.imports(id, parent, extent),
                _ => {
                    for [first, second] in self.keywords.keys(id) {
                        self.implies([&first, &second], vec![is_read(id)]);
                    }
                    let words = self.keywords.words(id).into_iter().chain([is_used(parent)]);
                    self.part(&is_read(id), extent.end, words.collect());
                }
            }
        }
    }

    /// Indexes the items of the module or impl `id`, and its closing brace at `end`.
    fn inside(&mut self, id: NodeId, parent: NodeId, end: usize) {
        self.implies([&is_used(id), ALWAYS], vec![is_read(id), is_used(parent)]);
        self.items(id);
        self.part(&is_read(id), end, Vec::new());
    }

    /// Whether the impl `id` matters only for the sake of its members, each written out.
    fn is_plain(&self, id: NodeId) -> bool {
        let nodes = &self.tree.nodes;
        let is_member = |&child: &NodeId| matches!(nodes[child].kind, Kind::Member { .. });
        !self.keywords.has_rule(id) && nodes[id].children.iter().all(is_member)
    }

    /// Indexes a `use`. The last name of a leaf's path is a key even if it is renamed, since a trait
    /// is in scope under any name.
    fn imports(&mut self, id: NodeId, module: NodeId, extent: Range<usize>) {
        let is_public = tokens::each_word(&self.text[extent.clone()]).any(|word| word == "pub");
        let needed = if is_public { ALWAYS.to_owned() } else { is_used(module) };
        for &leaf in &self.tree.nodes[id].children {
            let node = &self.tree.nodes[leaf];
            let Kind::Import(import) = &node.kind else { continue };
            let is_nameless = node.name.is_empty() || self.keywords.may_hide_a_trait(import);
            let names = [key(import.path.last()), key(&node.name), is_nameless.then_some(ALWAYS)];
            let words = import.path.segments.iter().filter_map(|name| key(name));
            let words: Vec<_> = words.map(str::to_owned).chain([is_read(id)]).collect();
            for name in names.into_iter().flatten() {
                self.implies([name, &needed], words.clone());
            }
        }
        self.part(&is_read(id), extent.end, vec![is_used(module)]);
    }
}
