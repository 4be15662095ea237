//! Records the names in what the collector has found.

use std::mem;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::Item;
use syn::visit_mut::VisitMut;

use super::walk::Walker;
use super::{Record, Reference, Site, Uses};
use crate::bundler::names::{
    At, Collector, CrateId, Finding, Kind, Namespace, NodeId, Path, Role, Syntax,
};
use crate::bundler::tokens::{self, is_punct, is_word};

/// Reads the text of one crate.
pub(super) struct Reader<'r, 'a> {
    pub collector: Collector<'r, 'a>,
    records: &'r mut Vec<Record>,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(uses: &'r mut Uses<'a>, krate: CrateId) -> Self {
        Reader { collector: Collector::new(&mut uses.tree, krate), records: &mut uses.records }
    }

    fn record(&mut self, node: NodeId) -> &mut Record {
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

    /// Reads `findings`, and all that the collector finds meanwhile.
    pub fn read(&mut self, findings: Vec<(Finding, At)>) {
        for (finding, at) in findings {
            match finding {
                Finding::Item(item) => self.item(item, at),
                Finding::CrateAttributes(attributes) => self.attributes(&attributes, at),
                Finding::Main(path) => {
                    self.refer(Reference::Path(path, Role::Only(Namespace::Value)), at)
                }
                Finding::Called(path) => {
                    self.refer(Reference::Path(path, Role::Only(Namespace::Macro)), at)
                }
                Finding::ForeignCall(name, call) => self.foreign_call(&name, &call, at),
                Finding::LostCall(tokens) => {
                    self.refer(Reference::Everything, at);
                    self.scan_paths(tokens, at);
                }
                Finding::Unparsed(tokens) => {
                    self.refer(Reference::Everything, at);
                    self.scan(tokens, at);
                }
                Finding::FileModule(span) => self.note(Site::FileModule(span), at),
                Finding::Decision(decision) => self.note(Site::Decision(decision), at),
                Finding::Fault(error) => self.record(at.node).faults.push(error),
            }
            self.catch_up();
        }
    }

    /// Reads what the collector has found since it was last asked.
    pub fn catch_up(&mut self) {
        let findings = self.collector.take_findings();
        self.read(findings);
    }

    /// Walks `item`, unless it is a function whose body was set aside.
    fn item(&mut self, mut item: Box<Syntax>, at: At) {
        self.procedural(&item, at);
        match &*item {
            Syntax::Item(Item::Use(_)) => self.imports(at),
            Syntax::Item(Item::ForeignMod(block)) => {
                self.extern_block(&block.attrs, block.abi.extern_token.span, at)
            }
            _ => {}
        }
        let bodies = &self.collector.tree.crate_of(at.node).bodies;
        match item.function().filter(|(_, block)| at.call.is_none() && bodies.of(block).is_some()) {
            Some((attributes, _)) => {
                self.attributes(&mem::take(attributes), at);
                self.record(at.node).unread = Some((item, at));
            }
            None => Walker::new(self, at).item(&mut item),
        }
    }

    /// Walks the function `node`, if that was put off.
    pub fn read_body(&mut self, node: NodeId) {
        let Some((mut item, at)) = self.record(node).unread.take() else { return };
        let Some((_, block)) = item.function() else { return };
        let krate = self.collector.tree.crate_of(node);
        match syn::parse2(krate.bodies.of(block).to_token_stream()) {
            Ok(body) => *block = body,
            Err(error) => {
                let error = tokens::syntax_error(&krate.source.text, &error);
                self.record(node).faults.push(error);
            }
        }
        Walker::new(self, at).item(&mut item);
        self.catch_up();
    }

    /// Records the path of each leaf of the `use` at `at`.
    fn imports(&mut self, at: At) {
        for node in self.collector.tree.nodes[at.node].children.clone() {
            let Kind::Import(import) = &self.collector.tree.nodes[node].kind else { continue };
            let role = if import.only_types { Role::Only(Namespace::Type) } else { Role::Any };
            self.refer(Reference::Path(import.path.clone(), role), At { node, ..at });
        }
    }

    fn extern_block(&mut self, attributes: &[syn::Attribute], keyword: Span, at: At) {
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

    /// Walks an expansion whose kind of syntax is not known.
    pub fn expansion(&mut self, tokens: TokenStream, at: At) {
        match syn::parse2(quote!({ #tokens })) {
            Ok(mut block) => Walker::new(self, at).visit_block_mut(&mut block),
            Err(_) => self.scan(tokens, at),
        }
    }
}
