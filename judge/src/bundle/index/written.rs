//! Writes out a macro call when no one text of the macro can serve all its calls in a bundle.
//!
//! Text has no hygiene and no sealed fragments, so this is done only where neither can show.

use std::collections::HashSet;

use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::quote;
use syn::Stmt;

use super::builtin::SETTLED;
use super::calls::Call;
use super::{CrateId, Index, Kind, Namespace, NodeId, ON_EXPRESSIONS, Role, Target, Use};
use crate::bundle::context::WrittenOut;
use crate::bundle::macros::{self, DOLLAR_CRATE};
use crate::bundle::text::Place;
use crate::bundle::tokens::{self, is_punct};

/// A call in a crate's own text, and the rules of every macro that its expansion went through.
pub struct Outermost {
    pub(super) call: Call,
    pub(super) node: NodeId,
    pub(super) rules: Vec<Span>,
}

struct Writer<'w, 'a> {
    index: &'w Index<'a>,
    site: &'w Outermost,
    /// The names that may be variables of the caller.
    callers: HashSet<String>,
}

impl Index<'_> {
    /// The calls in `krate` that may bring in the token at `place`, as far as they can be written out.
    pub fn write_out(&self, krate: CrateId, place: &Place) -> Vec<WrittenOut> {
        // The places of a span's first and last byte.
        let places = |span: Span| {
            let (text, range) = (&self.crates[self.author(span)?].source.text, span.byte_range());
            Some(text.place(range.start)?..=text.place(range.end - 1)?)
        };
        let write = |site: &Outermost| {
            let call = places(site.call.span())?;
            let mut rules = site.rules.iter().filter_map(|&rules| places(rules));
            if !call.contains(place) && !rules.any(|rules| rules.contains(place)) {
                return None;
            }
            let text = Writer::new(self, site).expansion()?;
            Some(WrittenOut { root: self.crates[krate].context.root.clone(), call, text })
        };
        self.crates[krate].calls.values().filter_map(write).collect()
    }
}

impl<'w, 'a> Writer<'w, 'a> {
    fn new(index: &'w Index<'a>, site: &'w Outermost) -> Self {
        let is_inner = |node: &NodeId| matches!(index.nodes[*node].kind, Kind::Block | Kind::Call);
        let mut callers = tokens::words(&site.call.arguments.to_string());
        let mut pending = Vec::from_iter(index.ancestors(site.node).find(|node| !is_inner(node)));
        while let Some(node) = pending.pop().map(|node| &index.nodes[node]) {
            pending.extend(node.children.iter().copied().filter(is_inner));
            for what in &node.uses {
                if let Use::Path(path, Role::Pattern) = what
                    && !site.rules.iter().any(|&rules| tokens::encloses(rules, path.head))
                {
                    callers.insert(path.last().to_owned());
                }
            }
        }
        Writer { index, site, callers }
    }

    /// What the one macro that is called gives, as items or an expression.
    fn expansion(&self) -> Option<String> {
        let (index, Outermost { call, node, .. }) = (self.index, self.site);
        let [Target::Node(found)] = index.resolve(&call.path, *node, Namespace::Macro).targets[..]
        else {
            return None;
        };
        let Kind::Macro(definition) = &index.nodes[found].kind else { return None };
        let edition = |node| index.crate_of(node).context.edition;
        let rules = definition.rules.as_ref().filter(|_| edition(found) == edition(*node))?;
        let tokens = self.plain(rules.expand(call.arguments.clone())?, false)?;
        let is_expression = syn::parse2::<syn::Expr>(tokens.clone()).is_ok()
            && !is_punct(tokens::list(tokens.clone()).first(), '#');
        if is_expression || syn::parse2::<syn::File>(tokens.clone()).is_ok() {
            return Some(tokens.to_string());
        }
        let defines_nothing = |statement: &Stmt| match statement {
            Stmt::Macro(call) => ON_EXPRESSIONS.iter().any(|name| call.mac.path.is_ident(name)),
            _ => matches!(statement, Stmt::Expr(..)),
        };
        let block = quote!({ #tokens });
        let statements = syn::parse2::<syn::Block>(block.clone()).ok()?.stmts;
        statements.iter().all(defines_nothing).then(|| block.to_string())
    }

    /// `stream` as it can be written. `matched` says that another macro's rules will look at it.
    fn plain(&self, stream: TokenStream, matched: bool) -> Option<TokenStream> {
        let (tokens, mut plain) = (tokens::list(stream), TokenStream::new());
        for (at, token) in tokens.iter().enumerate() {
            let called = at.checked_sub(2).and_then(|at| tokens::call(&tokens[at..]));
            let called = called.map(|(name, _)| name.to_string());
            plain.extend(match token {
                TokenTree::Group(group) => self.group(group, called.as_deref(), matched)?,
                TokenTree::Ident(name) if name.to_string().starts_with(DOLLAR_CRATE) => {
                    self.crate_path(name.to_string()[DOLLAR_CRATE.len()..].parse().ok()?)?
                }
                _ if self.may_be_captured(token, tokens.get(at + 1)) => return None,
                _ => quote!(#token),
            });
        }
        Some(plain)
    }

    /// `called` is the macro whose arguments `group` holds.
    fn group(&self, group: &Group, called: Option<&str>, matched: bool) -> Option<TokenStream> {
        let is_standard = |name| ON_EXPRESSIONS.contains(&name) || SETTLED.contains(&name);
        let inside =
            self.plain(group.stream(), called.map_or(matched, |name| !is_standard(name)))?;
        let several = tokens::list(inside.clone()).len() > 1;
        let delimiter = match group.delimiter() {
            // These would show the new spacing.
            _ if called == Some("column") || called == Some("stringify") && several => return None,
            Delimiter::None if matched => return None,
            Delimiter::None if macros::binds_tightly(group) && tokens::needs_brackets(&inside) => {
                Delimiter::Parenthesis
            }
            Delimiter::None => return Some(inside),
            delimiter => delimiter,
        };
        Some(TokenTree::from(Group::new(delimiter, inside)).into())
    }

    /// Whether the macro wrote `token`, and one of the caller's variables has its name.
    fn may_be_captured(&self, token: &TokenTree, next: Option<&TokenTree>) -> bool {
        let names = match token {
            TokenTree::Ident(name) if !is_punct(next, '!') => tokens::name(name),
            _ => tokens::string(token).filter(|text| text.contains('{')).unwrap_or_default(),
        };
        let is_variable = |name: &String| syn::parse_str::<syn::Ident>(name).is_ok();
        !tokens::encloses(self.site.call.span(), token.span())
            && tokens::words(&names).intersection(&self.callers).any(is_variable)
    }

    /// What the caller would write for the `$crate` of `krate`.
    fn crate_path(&self, krate: CrateId) -> Option<TokenStream> {
        if krate == self.index.nodes[self.site.node].krate {
            return Some(quote!(crate));
        }
        let root = Target::Node(self.index.crates[krate].root());
        let externs = self.index.crate_of(self.site.node).externs.iter();
        let name =
            externs.filter(|(_, (target, _))| *target == root).map(|(name, _)| name).min()?;
        format!("::{name}").parse().ok()
    }
}
