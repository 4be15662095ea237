//! Writes out a macro call when no one text of the macro can serve all its calls in a bundle.
//!
//! Text has no hygiene and no sealed fragments, so this is done only where neither can show.

use std::collections::HashSet;

use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::quote;
use syn::Stmt;

use crate::bundler::context::WrittenOut;
use crate::bundler::error::{Error, Result};
use crate::bundler::names::macros::{self, DOLLAR_CRATE};
use crate::bundler::names::standard::{BUILT_IN, ON_EXPRESSIONS, is_everywhere};
use crate::bundler::names::{CrateId, Kind, Namespace, Outermost, Path, Target, Tree};
use crate::bundler::text::Place;
use crate::bundler::tokens::{self, is_punct};
use crate::bundler::uses::Uses;

struct Writer<'w, 'a> {
    tree: &'w Tree<'a>,
    site: &'w Outermost,
    /// The names that may be variables of the caller.
    callers: HashSet<String>,
}

/// The calls in `crates` to write out so that `conflicts` go. With none left, the first is the fault.
pub fn mend(uses: &Uses, crates: &[CrateId], mut conflicts: Vec<Error>) -> Result<Vec<WrittenOut>> {
    let places: Vec<_> = conflicts.iter().filter_map(Error::place).collect();
    let calls: Vec<_> = crates.iter().flat_map(|&krate| write_out(uses, krate, &places)).collect();
    if calls.is_empty() { Err(conflicts.remove(0)) } else { Ok(calls) }
}

/// The calls in `krate` that may bring in a token at one of `places`, as far as they can be
/// written out and have not been.
fn write_out(uses: &Uses, krate: CrateId, places: &[&Place]) -> Vec<WrittenOut> {
    let tree = uses.tree();
    let context = &tree.crates[krate].context;
    let first_to_last = |span: Span| {
        let text = &tree.crates[tree.author(span)?].source.text;
        let range = span.byte_range();
        Some(text.place(range.start)?..=text.place(range.end - 1)?)
    };
    let write = |site: &Outermost| {
        let call = first_to_last(site.call.span())?;
        let rules = site.rules.iter().filter_map(|&rules| first_to_last(rules));
        if !rules.chain([call.clone()]).any(|text| places.iter().any(|place| text.contains(place)))
        {
            return None;
        }
        let text = Writer::new(uses, site).expansion()?;
        Some(WrittenOut { root: context.root.clone(), call, text })
    };
    let calls = tree.crates[krate].calls.values().filter_map(write);
    calls.filter(|call| !context.replacements.written.contains(call)).collect()
}

impl<'w, 'a> Writer<'w, 'a> {
    fn new(uses: &'w Uses<'a>, site: &'w Outermost) -> Self {
        let is_callers =
            |path: &&Path| !site.rules.iter().any(|&rules| tokens::encloses(rules, path.head));
        let variables = uses.variables(site.node).filter(is_callers);
        let mut callers = tokens::words(&site.call.arguments.to_string());
        callers.extend(variables.map(|path| path.last().to_owned()));
        callers.retain(|name| !is_everywhere(name));
        Writer { tree: uses.tree(), site, callers }
    }

    /// What the one macro that is called gives, as items or an expression.
    fn expansion(&self) -> Option<String> {
        let tree = self.tree;
        let Outermost { call, node, .. } = self.site;
        let [Target::Node(found)] = tree.resolve(&call.path, *node, Namespace::Macro).targets[..]
        else {
            return None;
        };
        let Kind::Macro(definition) = &tree.nodes[found].kind else { return None };
        let edition = |node| tree.crate_of(node).context.edition;
        let rules = definition.rules.as_ref().filter(|_| edition(found) == edition(*node))?;
        let (_, tokens) = rules.expand(call.arguments.clone())?;
        let tokens = self.plain(tokens, false)?;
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
        let tokens = tokens::list(stream);
        let mut plain = TokenStream::new();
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
        let is_procedural = |name| {
            let mut nodes = self.tree.nodes.iter();
            nodes.any(|node| matches!(node.kind, Kind::Procedural(_)) && node.name == name)
        };
        let has_rules = |name| {
            !ON_EXPRESSIONS.contains(&name) && !BUILT_IN.contains(&name) && !is_procedural(name)
        };
        let inside = self.plain(group.stream(), called.map_or(matched, has_rules))?;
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
        if krate == self.tree.nodes[self.site.node].krate {
            return Some(quote!(crate));
        }
        let root = Target::Node(self.tree.crates[krate].root());
        let externs = self.tree.crate_of(self.site.node).externs.iter();
        let name =
            externs.filter(|(_, (target, _))| *target == root).map(|(name, _)| name).min()?;
        format!("::{name}").parse().ok()
    }
}
