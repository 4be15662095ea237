//! Follows macro calls into their expansions.

use std::mem;
use std::rc::Rc;

use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::quote;

use super::declare::{At, Declared, Indexer};
use super::syntax::Syntax;
use super::written::Outermost;
use super::{Binding, Kind, Macro, Namespace, NodeId, Path, Role, Target, Use};
use crate::bundle::cfg::{self, FALSE, TRUE, Truth};
use crate::bundle::macros::Rules;
use crate::bundle::tokens;

/// Calls may nest this deep, four times the compiler's default limit.
const MAX_DEPTH: usize = 512;
/// The tokens that one call may pass on to others in all: so many, and so many for each of its bytes.
const ALLOWANCE: (usize, usize) = (100_000, 200);

#[derive(Clone)]
pub(super) struct Call {
    pub path: Path,
    pub arguments: TokenStream,
    /// The closing bracket.
    pub end: Span,
}

/// A call in the place of items, whose macro an import or another call has yet to bring.
pub(super) struct PendingCall {
    call: Call,
    at: At,
    /// The rib that stands for the macros that it defines.
    rib: usize,
}

/// What a call comes to.
pub(super) enum Outcome {
    /// Its expansion under each condition, and the place inside it.
    Expanded(Vec<(Truth, TokenStream)>, At),
    /// It calls a macro of `std` or of a crate that the judge provides, by this name.
    Foreign(String),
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

impl At {
    /// `path`, as written here.
    pub fn locate(&self, path: Path) -> Path {
        Path { rib: self.rib, expanded: self.call.is_some(), ..path }
    }
}

impl Indexer<'_, '_> {
    /// Declares a macro, which is in textual scope from `outside` on.
    pub fn macro_rules(&mut self, item: &syn::ItemMacro, declared: &Declared, outside: &mut At) {
        let (id, Some(name)) = (declared.at.node, &item.ident) else { return };
        let delimiter = item.mac.delimiter.span().join();
        let mut body = Group::new(Delimiter::Brace, item.mac.tokens.clone());
        body.set_span(delimiter);
        let author = self.index.author(delimiter).unwrap_or(self.krate);
        let edition = self.index.crates[author].context.edition;
        let rules = Rules::parse(body.stream(), self.krate, edition).map(Rc::new);
        let (exported, text) =
            (declared.attributes.find("macro_export").is_some(), tokens::name(name));
        let hides = exported
            && self.index.textual(outside.rib).any(|earlier| {
                let earlier = &self.index.nodes[earlier];
                earlier.name == text
                    && !matches!(earlier.kind, Kind::Macro(Macro { exported: true, .. }))
            });
        self.name(id, Kind::Macro(Macro { rules, body, name: name.span(), exported, hides }), name);
        self.index.ribs.push((outside.rib, Some(id)));
        outside.rib = Some(self.index.ribs.len() - 1);
        if exported {
            let binding = Binding { node: id, namespace: Some(Namespace::Macro), within: None };
            self.bind(self.index.crates[self.krate].root(), binding);
        }
    }

    /// Declares the call `id` in the place of items. `outside` is the place of the next item.
    pub fn item_call(&mut self, call: &syn::Macro, id: NodeId, outside: &mut At) {
        self.node(id).kind = Kind::Call;
        let mut at = At { node: id, ..*outside };
        let call = Call::of(call, at);
        let textual =
            |&found: &NodeId| call.path.segments == [self.index.nodes[found].name.as_str()];
        if self.index.textual(at.rib).any(|found| textual(&found)) {
            self.expand_items(&call, &mut at);
        } else {
            self.pending_calls.push(PendingCall { call, at, rib: self.index.ribs.len() });
            self.index.ribs.push((at.rib, None));
            at.rib = Some(self.index.ribs.len() - 1);
        }
        outside.rib = at.rib;
    }

    /// Expands the pending calls whose macros are known by now, or else all as foreign ones.
    /// Tells whether there were any.
    pub fn expand_pending(&mut self) -> bool {
        let (known, unknown): (Vec<_>, Vec<_>) = mem::take(&mut self.pending_calls)
            .into_iter()
            .partition(|pending| !self.definitions(&pending.call, pending.at).is_empty());
        let (ready, waiting) = if known.is_empty() { (unknown, known) } else { (known, unknown) };
        self.pending_calls = waiting;
        let any = !ready.is_empty();
        for PendingCall { call, mut at, rib } in ready {
            self.expand_items(&call, &mut at);
            self.index.ribs[rib].0 = at.rib;
        }
        any
    }

    fn expand_items(&mut self, call: &Call, at: &mut At) {
        match self.expand(call, *at) {
            Outcome::Expanded(expansions, mut inside) => {
                for (condition, tokens) in expansions {
                    let Some(items) = self.parse_items(tokens, at.node) else {
                        return self.lose(call, *at);
                    };
                    inside.node = self.child(Kind::Call, at.node);
                    self.node(inside.node).condition = self.node(at.node).condition.and(&condition);
                    self.items(items, &mut inside);
                }
                at.rib = inside.rib;
            }
            Outcome::Foreign(name) if name == "compile_error" => {
                // It stays with its module, for the judge's compiler to report.
                let removable = |&node: &NodeId| self.index.nodes[node].extent.is_some();
                let outermost = self.index.ancestors(at.node).find(removable);
                if let Some(node) = outermost {
                    self.node(node).with_parent = true;
                }
            }
            Outcome::Foreign(name) => {
                self.node(at.node).pinned = true;
                let scope = self.index.scope(at.node);
                self.node(scope).globs.push(Binding {
                    node: at.node,
                    namespace: None,
                    within: None,
                });
                self.foreign_call(&name, call, *at);
            }
            Outcome::Lost => {}
        }
    }

    /// Parses `tokens` as the kind of items that the call `node` stands among.
    fn parse_items(&self, tokens: TokenStream, node: NodeId) -> Option<Vec<Syntax>> {
        let kinds = self.index.ancestors(node).map(|node| &self.index.nodes[node].kind);
        match kinds.into_iter().find(|kind| !matches!(kind, Kind::Call))? {
            Kind::Impl(_) => Syntax::parse(tokens, Syntax::ImplItem),
            Kind::Trait => Syntax::parse(tokens, Syntax::TraitItem),
            Kind::Other => Syntax::parse(tokens, Syntax::ForeignItem),
            _ => Syntax::parse(tokens, Syntax::Item),
        }
    }

    /// The macros that `call` may mean: several if conditions pick one.
    pub fn definitions(&self, call: &Call, at: At) -> Vec<(&Truth, &Macro)> {
        let found = self.index.resolve(&call.path, at.node, Namespace::Macro);
        let nodes = found.nodes().map(|node| &self.index.nodes[node]);
        let definitions = nodes.filter_map(|node| match &node.kind {
            Kind::Macro(definition) => Some((&node.condition, definition)),
            _ => None,
        });
        definitions.collect()
    }

    /// Records that the node uses the macro, and expands the call.
    pub fn expand(&mut self, call: &Call, at: At) -> Outcome {
        self.node(at.node).uses.push(Use::Path(call.path.clone(), Role::Only(Namespace::Macro)));
        let (outermost, depth) = at.call.unwrap_or_else(|| (call.span(), 0));
        if depth == MAX_DEPTH {
            self.allowances.insert(outermost.byte_range().start, 0);
        }
        let affordable = self.spend(outermost, call);
        let inside = At { call: Some((outermost, depth + 1)), ..at };
        let definitions = self.definitions(call, at);
        let rules: Vec<_> = definitions.iter().map(|(_, found)| found.body.span()).collect();
        let expansions = if !affordable {
            None
        } else if definitions.is_empty() {
            let found = self.index.resolve(&call.path, at.node, Namespace::Macro);
            let name = match found.targets.first() {
                Some(Target::Foreign(path)) => standard_name(path),
                _ => call.path.last(),
            };
            match name {
                "thread_local" => Some(vec![(TRUE, thread_local(call))]),
                "cfg_select" => self.cfg_select(call, at),
                _ => return Outcome::Foreign(name.to_owned()),
            }
        } else {
            let expand = |(condition, definition): &(&Truth, &Macro)| {
                Some((
                    (*condition).clone(),
                    definition.rules.as_ref()?.expand(call.arguments.clone())?,
                ))
            };
            // Of several macros, one that cannot take the call is not the one meant.
            Some(definitions.iter().filter_map(expand).collect())
                .filter(|all: &Vec<_>| !all.is_empty())
        };
        let Some(expansions) = expansions else {
            self.lose(call, at);
            return Outcome::Lost;
        };
        let site = self.index.crates[self.krate].calls.entry(outermost.byte_range().start);
        let new = || Outermost { call: call.clone(), node: at.node, rules: Vec::new() };
        site.or_insert_with(new).rules.extend(rules);
        Outcome::Expanded(expansions, inside)
    }

    /// Charges `call` to the allowance of the `outermost` call, and tells whether any is left.
    fn spend(&mut self, outermost: Span, call: &Call) -> bool {
        let size = || {
            let mut size = 20;
            tokens::each_position(call.arguments.clone(), &mut |_, _| size += 1);
            size
        };
        let left = self.allowances.entry(outermost.byte_range().start);
        let left = left
            .and_modify(|left| *left = if *left == 0 { 0 } else { left.saturating_sub(size()) });
        *left.or_insert_with(|| ALLOWANCE.0 + ALLOWANCE.1 * outermost.byte_range().len()) > 0
    }

    /// Gives up on following `call`: from here on nothing can be ruled out.
    pub fn lose(&mut self, call: &Call, at: At) {
        let node = self.node(at.node);
        node.pinned |= matches!(node.kind, Kind::Call);
        node.uses.push(Use::Everything);
        let bodies = self.definitions(call, at).into_iter().map(|(_, found)| found.body.stream());
        let tokens = bodies.chain([call.arguments.clone()]).collect();
        self.scan_paths(tokens, At { call: Some((call.start(), MAX_DEPTH)), ..at });
    }

    /// The arms of a `cfg_select!` that the judge's compiler may pick.
    fn cfg_select(&mut self, call: &Call, at: At) -> Option<Vec<(Truth, TokenStream)>> {
        let (tokens, mut arms, mut otherwise) =
            (tokens::flat(call.arguments.clone()), Vec::new(), TRUE);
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
    let (arguments, last): (_, Option<TokenTree>) =
        (&call.arguments, call.arguments.clone().into_iter().last());
    if last.is_none() || tokens::is_punct(last.as_ref(), ';') {
        quote!(#arguments)
    } else {
        quote!(#arguments;)
    }
}

/// The last name of a path into the standard library; any other path whole.
fn standard_name(path: &str) -> &str {
    let standard = ["std::", "core::", "alloc::"].iter().any(|root| path.starts_with(root));
    if standard { path.rsplit(':').next().unwrap_or(path) } else { path }
}
