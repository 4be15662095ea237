//! Takes what the collector has found, and has each piece of syntax walked or scanned.

use std::mem;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::Item;
use syn::visit_mut::VisitMut;

use super::reader::NameReader;
use super::walk::Walker;
use super::{Reference, Site};
use crate::bundler::names::{At, Finding, Namespace, NodeId, PathRole, Syntax};
use crate::bundler::tokens;

impl NameReader<'_, '_> {
    /// Reads `findings`, and all that the collector finds meanwhile.
    pub fn read(&mut self, findings: Vec<(Finding, At)>) {
        for (finding, at) in findings {
            match finding {
                Finding::Item(item) => self.item(item, at),
                Finding::CrateAttributes(attributes) => self.attributes(&attributes, at),
                Finding::Main(path) => {
                    self.refer(Reference::Path(path, PathRole::Only(Namespace::Value)), at)
                }
                Finding::Called(path) => {
                    self.refer(Reference::Path(path, PathRole::Only(Namespace::Macro)), at)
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
                Finding::Rule(span) => self.note(Site::Rule(span), at),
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

    /// Walks an expansion whose kind of syntax is not known.
    pub fn expansion(&mut self, tokens: TokenStream, at: At) {
        match syn::parse2(quote!({ #tokens })) {
            Ok(mut block) => Walker::new(self, at).visit_block_mut(&mut block),
            Err(_) => self.scan(tokens, at),
        }
    }
}
