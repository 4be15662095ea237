//! Records the names of one crate, node by node.

use proc_macro2::Span;

use super::{Record, Reference, Site, Uses};
use crate::bundler::names::{At, Collector, CrateId, Kind, Namespace, NodeId, Path, PathRole};
use crate::bundler::tokens::{self, is_punct, is_word};

/// Reads the text of one crate.
pub(super) struct NameReader<'r, 'a> {
    pub collector: Collector<'r, 'a>,
    records: &'r mut Vec<Record>,
}

impl<'r, 'a> NameReader<'r, 'a> {
    pub fn new(uses: &'r mut Uses<'a>, krate: CrateId) -> Self {
        NameReader { collector: Collector::new(&mut uses.tree, krate), records: &mut uses.records }
    }

    pub fn record(&mut self, node: NodeId) -> &mut Record {
        if node >= self.records.len() {
            self.records.resize_with(node + 1, Record::default);
        }
        &mut self.records[node]
    }

    pub fn refer(&mut self, reference: Reference, at: At) {
        self.record(at.node).references.push(reference);
    }

    pub fn note(&mut self, site: Site, at: At) {
        self.record(at.node).sites.push((site, at));
    }

    /// Records the path of each leaf of the `use` at `at`.
    pub fn imports(&mut self, at: At) {
        for node in self.collector.tree.nodes[at.node].children.clone() {
            let Kind::Import(import) = &self.collector.tree.nodes[node].kind else { continue };
            let role =
                if import.only_types { PathRole::Only(Namespace::Type) } else { PathRole::Any };
            self.refer(Reference::Path(import.path.clone(), role), At { node, ..at });
        }
    }

    pub fn extern_block(&mut self, attributes: &[syn::Attribute], keyword: Span, at: At) {
        let attributes = self.collector.attributes(attributes, at).others;
        let links = attributes.iter().filter(|attribute| attribute.name == "link");
        let libraries = links.filter_map(|link| {
            let arguments = link.arguments();
            let name = tokens::arguments(&arguments).find(|part| is_word(part.first(), "name"));
            tokens::string(name?.last()?)
        });
        self.note(Site::ExternBlock(keyword, libraries.collect()), at);
    }

    /// Records the macros that attributes name, and the calls in their values.
    pub fn attributes(&mut self, attributes: &[syn::Attribute], at: At) {
        for attribute in self.collector.attributes(attributes, at).others {
            let (paths, role) = Path::named_by(&attribute);
            paths.into_iter().for_each(|path| self.refer(Reference::Path(path, role), at));
            if let [_, equals, value @ ..] = &attribute.tokens[..]
                && is_punct(Some(equals), '=')
                && value.len() > 1
            {
                self.scan(tokens::stream(value), at);
            }
        }
    }
}
