//! Follows macro calls into their expansions.

use std::mem;
use std::rc::Rc;

use proc_macro2::{Delimiter, Group, Span, TokenStream};
use quote::quote;

use super::{At, Collector, Declared, Finding};
use crate::bundler::cfg::{self, FALSE, TRUE, Truth};
use crate::bundler::names::macros::{self, Rules};
use crate::bundler::names::{
    Binding, Found, Kind, Macro, Namespace, NodeId, Path, Syntax, Target, standard,
};
use crate::bundler::tokens;

/// Calls may nest this deep, four times the compiler's default limit.
const MAX_DEPTH: usize = 512;
/// The tokens that one call may pass on to others in all, so that a macro without end is given up.
const BASE_ALLOWANCE: usize = 100_000;
/// What each byte of the call adds to that.
const ALLOWANCE_PER_BYTE: usize = 200;
/// What a call costs, besides its arguments.
const CALL_COST: usize = 20;

#[derive(Clone)]
pub struct Call {
    pub path: Path,
    pub arguments: TokenStream,
    /// The closing bracket.
    pub end: Span,
}

/// A call in a crate's own text, and the rules of every macro that its expansion went through.
pub struct Outermost {
    pub call: Call,
    pub node: NodeId,
    pub rules: Vec<Span>,
}

/// A call in the place of items, whose macro an import or another call has yet to bring.
pub(super) struct PendingCall {
    call: Call,
    at: At,
    /// The rib that stands for the macros that it defines.
    rib: usize,
}

/// What a call comes to.
pub enum Expansion {
    /// Its expansion under each condition, and the place inside it.
    Expanded(Vec<(Truth, TokenStream)>, At),
    /// It calls a macro of `std` or of a crate that the judge provides, by this name.
    Foreign(String),
    /// It calls a procedural macro, which is run only if the call stays.
    Procedural,
    /// It has been dealt with as unknown tokens.
    Lost,
}

impl Call {
    pub fn of(call: &syn::Macro, at: At) -> Call {
        let (arguments, end) = (call.tokens.clone(), call.delimiter.span().close());
        Call { path: at.locate(Path::of(&call.path)), arguments, end }
    }

    pub fn start(&self) -> Span {
        self.path.colons.as_ref().map_or(self.path.head, |colons| colons.start)
    }

    /// All of it, if it lies in one text, as a call outside any expansion does.
    pub fn span(&self) -> Span {
        self.start().join(self.end).unwrap_or(self.end)
    }
}

impl Collector<'_, '_> {
    /// Declares a macro, which is in textual scope from `outside` on.
    pub(super) fn macro_rules(
        &mut self,
        item: &syn::ItemMacro,
        declared: &Declared,
        outside: &mut At,
    ) {
        let Some(name) = &item.ident else { return };
        let id = declared.at.node;
        let delimiter = item.mac.delimiter.span().join();
        let mut body = Group::new(Delimiter::Brace, item.mac.tokens.clone());
        body.set_span(delimiter);
        let author = self.tree.author(delimiter).unwrap_or(self.krate);
        let edition = self.tree.crates[author].context.edition;
        let rules = Rules::parse(body.stream(), self.krate, edition).map(Rc::new);
        let krate = &mut self.tree.crates[self.krate];
        if outside.call.is_none() && !krate.context.is_solution {
            krate.rule_items.extend(macros::rule_items(body.stream()));
        }
        let exported = declared.attributes.find("macro_export").is_some();
        let text = tokens::name(name);
        let hides = exported
            && self.tree.textual(outside.rib).any(|earlier| {
                let earlier = &self.tree.nodes[earlier];
                earlier.name == text
                    && !matches!(earlier.kind, Kind::Macro(Macro { exported: true, .. }))
            });
        self.name(id, Kind::Macro(Macro { rules, body, name: name.span(), exported, hides }), name);
        self.tree.ribs.push((outside.rib, Some(id)));
        outside.rib = Some(self.tree.ribs.len() - 1);
        if exported {
            let binding = Binding { node: id, namespace: Some(Namespace::Macro), within: None };
            self.bind(self.tree.crates[self.krate].root(), binding);
        }
    }

    /// Declares the call `id` in the place of items. `outside` is the place of the next item.
    pub(super) fn item_call(&mut self, call: &syn::Macro, id: NodeId, outside: &mut At) {
        self.node(id).kind = Kind::Call;
        let mut at = At { node: id, ..*outside };
        let call = Call::of(call, at);
        let textual =
            |&found: &NodeId| call.path.segments == [self.tree.nodes[found].name.as_str()];
        if self.tree.textual(at.rib).any(|found| textual(&found)) {
            self.expand_items(&call, &mut at);
        } else {
            self.pending_calls.push(PendingCall { call, at, rib: self.tree.ribs.len() });
            self.tree.ribs.push((at.rib, None));
            at.rib = Some(self.tree.ribs.len() - 1);
        }
        outside.rib = at.rib;
    }

    /// Expands the pending calls whose macros are known by now, or else all as foreign ones.
    /// Tells whether there were any.
    pub(super) fn expand_pending(&mut self) -> bool {
        let (known, unknown): (Vec<_>, Vec<_>) = mem::take(&mut self.pending_calls)
            .into_iter()
            .partition(|pending| !self.definitions(&pending.call, pending.at).is_empty());
        let (ready, waiting) = if known.is_empty() { (unknown, known) } else { (known, unknown) };
        self.pending_calls = waiting;
        let any = !ready.is_empty();
        for PendingCall { call, mut at, rib } in ready {
            self.expand_items(&call, &mut at);
            self.tree.ribs[rib].0 = at.rib;
        }
        any
    }

    fn expand_items(&mut self, call: &Call, at: &mut At) {
        match self.expand(call, *at) {
            Expansion::Expanded(whole, mut inside) => {
                let expansions: Vec<_> = match self.rounds(call, *at) {
                    Some(rounds) => rounds
                        .into_iter()
                        .map(|(piece, tokens)| (whole[0].0.clone(), Some(piece), tokens))
                        .collect(),
                    None => whole
                        .into_iter()
                        .map(|(condition, tokens)| (condition, None, tokens))
                        .collect(),
                };
                for (condition, piece, tokens) in expansions {
                    let Some(items) = self.parse_items(tokens, at.node) else {
                        self.node(at.node).rounds = None;
                        return self.lose(call, *at);
                    };
                    inside.node = self.expansion_node(at.node, &[&condition]);
                    self.node(inside.node).piece = piece;
                    self.node(inside.node).removable = piece.is_some() && self.is_pruned(at.node);
                    self.items(items, &mut inside);
                }
                at.rib = inside.rib;
            }
            Expansion::Foreign(name) if name == "compile_error" => {
                // It stays with its module, for the judge's compiler to report.
                let module = self.tree.module(at.node);
                let around = self.tree.ancestors(at.node).take_while(|&node| node != module);
                for node in around.collect::<Vec<_>>() {
                    let node = self.node(node);
                    node.removable = false;
                    if node.extent.is_some() {
                        break;
                    }
                }
            }
            Expansion::Foreign(name) => {
                self.node(at.node).pinned = true;
                let scope = self.tree.scope(at.node);
                self.node(scope).globs.push(Binding {
                    node: at.node,
                    namespace: None,
                    within: None,
                });
                self.report(Finding::ForeignCall(name, call.clone()), *at);
            }
            Expansion::Procedural | Expansion::Lost => {}
        }
    }

    /// Adds the node for an expansion that exists under all `conditions`.
    pub fn expansion_node(&mut self, parent: NodeId, conditions: &[&Truth]) -> NodeId {
        let id = self.child(Kind::Call, parent);
        let node = self.node(id);
        for condition in conditions {
            node.condition = node.condition.and(condition);
        }
        id
    }

    /// Parses `tokens` as the kind of items that the call `node` stands among.
    fn parse_items(&self, tokens: TokenStream, node: NodeId) -> Option<Vec<Syntax>> {
        let kinds = self.tree.ancestors(node).map(|node| &self.tree.nodes[node].kind);
        match kinds.into_iter().find(|kind| !matches!(kind, Kind::Call))? {
            Kind::Impl(_) => Syntax::parse(tokens, Syntax::ImplItem),
            Kind::Trait => Syntax::parse(tokens, Syntax::TraitItem),
            Kind::Other => Syntax::parse(tokens, Syntax::ForeignItem),
            _ => Syntax::parse(tokens, Syntax::Item),
        }
    }

    /// The macros that `call` may mean: several if conditions pick one.
    pub fn definitions(&self, call: &Call, at: At) -> Vec<(&Truth, &Macro)> {
        self.macros_among(&self.tree.resolve(&call.path, at.node, Namespace::Macro))
    }

    fn macros_among(&self, found: &Found) -> Vec<(&Truth, &Macro)> {
        let nodes = found.nodes().map(|node| &self.tree.nodes[node]);
        let definitions = nodes.filter_map(|node| match &node.kind {
            Kind::Macro(definition) => Some((&node.condition, definition)),
            _ => None,
        });
        definitions.collect()
    }

    /// Expands `call`, one level deep.
    pub fn expand(&mut self, call: &Call, at: At) -> Expansion {
        self.report(Finding::Called(call.path.clone()), at);
        let (outermost, depth) = at.call.unwrap_or_else(|| (call.span(), 0));
        if depth == MAX_DEPTH {
            self.allowances.insert(outermost.byte_range().start, 0);
        }
        let affordable = self.spend(outermost, call);
        let inside = At { call: Some((outermost, depth + 1)), ..at };
        let found = self.tree.resolve(&call.path, at.node, Namespace::Macro);
        let definitions = self.macros_among(&found);
        let rules: Vec<_> = definitions.iter().map(|(_, found)| found.body.span()).collect();
        let expansions = if !affordable {
            None
        } else if definitions.is_empty() {
            if found.nodes().any(|node| self.tree.is_procedural(node)) {
                return Expansion::Procedural;
            }
            let name = match found.targets.first() {
                Some(Target::Foreign(path)) => standard::short_name(path),
                _ => call.path.last(),
            };
            match name {
                "thread_local" => Some(vec![(TRUE, thread_local(call))]),
                "cfg_select" => self.cfg_select(call, at),
                _ => return Expansion::Foreign(name.to_owned()),
            }
        } else {
            let expand = |(condition, definition): &(&Truth, &Macro)| {
                let (rule, tokens) = definition.rules.as_ref()?.expand(call.arguments.clone())?;
                Some(((Finding::Rule(rule), at), ((*condition).clone(), tokens)))
            };
            // Of several macros, one that cannot take the call is not the one meant.
            let (picked, all): (Vec<_>, Vec<_>) = definitions.iter().filter_map(expand).unzip();
            self.findings.extend(picked);
            // An import from a crate that is out of sight hides these, if it is a macro.
            let unseen = found.targets.iter().find_map(|target| match target {
                Target::Foreign(path) if !standard::is_in_std(path) => Some(path.to_string()),
                _ => None,
            });
            if let Some(name) = unseen {
                if all.is_empty() {
                    return Expansion::Foreign(name);
                }
                self.report(Finding::ForeignCall(name, call.clone()), at);
            }
            Some(all).filter(|all| !all.is_empty())
        };
        let Some(expansions) = expansions else {
            self.lose(call, at);
            return Expansion::Lost;
        };
        let site = self.tree.crates[self.krate].calls.entry(outermost.byte_range().start);
        let new = || Outermost { call: call.clone(), node: at.node, rules: Vec::new() };
        site.or_insert_with(new).rules.extend(rules);
        Expansion::Expanded(expansions, inside)
    }

    /// Charges `call` to the allowance of the `outermost` call, and tells whether any is left.
    fn spend(&mut self, outermost: Span, call: &Call) -> bool {
        let size = || {
            let mut size = CALL_COST;
            tokens::each_position(call.arguments.clone(), &mut |_, _| size += 1);
            size
        };
        let left = self.allowances.entry(outermost.byte_range().start);
        let left = left
            .and_modify(|left| *left = if *left == 0 { 0 } else { left.saturating_sub(size()) });
        *left.or_insert_with(|| BASE_ALLOWANCE + ALLOWANCE_PER_BYTE * outermost.byte_range().len())
            > 0
    }

    /// Gives up on following `call`: from here on nothing can be ruled out.
    pub fn lose(&mut self, call: &Call, at: At) {
        let node = self.node(at.node);
        node.pinned |= matches!(node.kind, Kind::Call);

        let bodies = self.definitions(call, at).into_iter().map(|(_, found)| found.body.stream());
        let tokens = bodies.chain([call.arguments.clone()]).collect();
        self.report(Finding::LostCall(tokens), At { call: Some((call.start(), MAX_DEPTH)), ..at });
    }

    /// The arms of a `cfg_select!` that the judge's compiler may pick.
    fn cfg_select(&mut self, call: &Call, at: At) -> Option<Vec<(Truth, TokenStream)>> {
        let tokens = tokens::flat(call.arguments.clone());
        let mut arms = Vec::new();
        let mut otherwise = TRUE;
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            let arrow = (0..rest.len()).find(|&at| tokens::starts_with(&rest[at..], "=>"))?;
            let (predicate, body) = (&rest[..arrow], &rest[arrow + 2..]);
            let when = match predicate {
                [wildcard] if tokens::is_word(Some(wildcard), "_") => TRUE,
                _ => self.deciding(at, call.start(), |decide| cfg::evaluate(predicate, decide))?,
            };
            let (arm, width) = match tokens::group(body.first(), Delimiter::Brace) {
                Some(block) => (block.stream(), 1),
                None => {
                    tokens::arguments(body).next().map(|arm| (tokens::stream(arm), arm.len()))?
                }
            };
            arms.push((otherwise.and(&when), arm));
            otherwise = otherwise.and(&when.not());
            rest = &body[width + usize::from(tokens::is_punct(body.get(width), ','))..];
        }
        arms.retain(|(when, _)| *when != FALSE);
        Some(arms)
    }
}

/// The statics that a `thread_local!` declares.
fn thread_local(call: &Call) -> TokenStream {
    let arguments = &call.arguments;
    let last = arguments.clone().into_iter().last();
    if last.is_none() || tokens::is_punct(last.as_ref(), ';') {
        quote!(#arguments)
    } else {
        quote!(#arguments;)
    }
}
