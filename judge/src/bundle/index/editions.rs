//! The differences between editions that take more than tokens to see.

use proc_macro2::{Span, TokenTree};
use quote::ToTokens;
use syn::{BinOp, Expr, Pat, Type};

use super::walk::Walker;
use super::{Kind, Namespace, Path, Target, Use};
use crate::bundle::context::Context;
use crate::bundle::edition::Edition::{self, E2021, E2024};
use crate::bundle::error::Error;
use crate::bundle::tokens::{self, is_punct, is_word};

/// The standard traits that are used as objects, by the end of their paths.
const OBJECTS: &str = "Any AsRef BufRead Debug Display DoubleEndedIterator ExactSizeIterator \
    Hasher Iterator Read Send ToString Write error::Error";
/// The standard methods that return a guard, whose time of dropping shows.
const GUARDS: &str =
    "borrow borrow_mut drain lock peek_mut read try_borrow try_borrow_mut try_lock write";

impl<'a> Walker<'_, '_, 'a> {
    /// The crate in which `span` was written.
    fn author(&self, span: Span) -> &Context<'a> {
        let index = &self.indexer.index;
        let author = self.at.call.and_then(|_| index.author(span)).unwrap_or(self.indexer.krate);
        &index.crates[author].context
    }

    fn rises_to(&self, edition: Edition, span: Span) -> bool {
        let author = self.author(span);
        author.edition < edition && edition <= author.bundle_edition
    }

    /// Only a dependency counts: the project's own code is written for its judges.
    fn falls_below(&self, edition: Edition, span: Span) -> bool {
        let author = self.author(span);
        author.bundle_edition < edition && edition <= author.edition && !author.gateway.is_empty()
    }

    fn prefix(&mut self, syntax: &dyn ToTokens, text: impl Into<String>) {
        let first = tokens::flat(syntax.to_token_stream())[0].span();
        self.record(Use::Prefix(first, text.into()));
    }

    fn suffix(&mut self, syntax: &dyn ToTokens, text: impl Into<String>) {
        let last = tokens::flat(syntax.to_token_stream()).pop().map(|last| last.span());
        last.into_iter()
            .zip([text.into()])
            .for_each(|(last, text)| self.record(Use::Suffix(last, text)));
    }

    /// Before 2021, a trait object needed no `dyn`.
    pub fn respell_type(&mut self, ty: &Type) {
        let is_object =
            matches!(ty, Type::TraitObject(syn::TypeTraitObject { dyn_token: None, .. }));
        let head = (is_object || matches!(ty, Type::Path(_))).then(|| Path::head_of(ty)).flatten();
        let Some(path) =
            head.filter(|path| self.rises_to(E2021, path.head) && path.last() != "Self")
        else {
            return;
        };
        let (index, objects) = (&self.indexer.index, || OBJECTS.split(' '));
        let found = index.resolve(&self.at.locate(path.clone()), self.at.node, Namespace::Type);
        let is_trait = |target: &Target| match target {
            Target::Node(node) => matches!(index.nodes[*node].kind, Kind::Trait),
            Target::Foreign(path) => objects().any(|name| path.ends_with(&format!("::{name}"))),
        };
        let is_generic = self.generics().iter().any(|name| *name == path.segments[0]);
        let in_prelude = found.targets.is_empty()
            && !is_generic
            && objects().any(|name| path.segments == [name]);
        if is_object || in_prelude || found.targets.iter().any(is_trait) {
            self.prefix(ty, "dyn ");
        }
    }

    /// The type and constant parameters in scope.
    fn generics(&self) -> Vec<String> {
        let index = &self.indexer.index;
        let nodes = index.ancestors(self.at.node).take_while(|&node| index.scope(node) != node);
        nodes.flat_map(|node| &index.nodes[node].generics).map(|(name, _)| name.clone()).collect()
    }

    /// Since 2024, a returned `impl Trait` borrows from every argument, and not only where it says.
    pub fn respell_signature(&mut self, signature: &syn::Signature) {
        let syn::ReturnType::Type(_, returned) = &signature.output else { return };
        let Type::ImplTrait(opaque) = &**returned else { return };
        let (span, index) = (opaque.impl_token.span, &self.indexer.index);
        let (rises, falls) = (self.rises_to(E2024, span), self.falls_below(E2024, span));
        let in_trait = index.nodes[self.at.node].parent.is_some_and(|parent| {
            match &index.nodes[parent].kind {
                Kind::Impl(block) => block.implemented.is_some(),
                kind => matches!(kind, Kind::Trait),
            }
        });
        if !rises && !falls || in_trait || self.at.call.is_some() {
            return;
        }
        let (inputs, bounds) = (lifetimes(&signature.inputs), lifetimes(opaque));
        // An argument's `impl Trait` and some lifetimes have no name to list.
        let unlisted =
            ["use", "for", "Fn", "FnMut", "FnOnce"].iter().any(|word| mentions(opaque, word));
        let elided = inputs.iter().filter(|name| *name == "'_").count();
        let ambiguous = falls && elided > 0 && inputs.len() > 1 && signature.receiver().is_none();
        if inputs.is_empty() || mentions(&signature.inputs, "impl") || unlisted || ambiguous {
            return;
        }
        let mut captured = if rises { bounds } else { inputs };
        captured.sort();
        captured.dedup();
        captured.extend(self.generics());
        self.suffix(opaque, format!(" + use<{}>", captured.join(", ")));
    }

    pub fn respell_expression(&mut self, expression: &Expr) {
        match expression {
            Expr::MethodCall(call) if call.method == "into_iter" => self.respell_into_iter(call),
            Expr::Closure(closure) => self.respell_closure(closure),
            Expr::If(branch) => self.respell_if_let(branch),
            Expr::Binary(syn::ExprBinary { op: BinOp::And(and), left, right, .. })
                if [left, right].iter().any(|side| matches!(***side, Expr::Let(_))) =>
            {
                self.needs_2024(and.spans[0], "has no `let` chains");
            }
            _ => {}
        }
    }

    fn needs_2024(&mut self, span: Span, why: &str) {
        let edition = self.author(span).bundle_edition;
        if edition < E2024 {
            let cause =
                format!("edition {edition} {why}: write this another way, or use edition 2024");
            self.indexer.fault(self.at, Error::new(cause), span);
        }
    }

    /// `into_iter()` borrowed an array before 2021, and a boxed slice before 2024.
    fn respell_into_iter(&mut self, call: &syn::ExprMethodCall) {
        let (span, Some(since)) = (call.method.span(), self.iterates_since(&call.receiver)) else {
            return;
        };
        if self.rises_to(since, span) {
            self.indexer.rewrite(self.at, span..span, Some("iter".to_owned()), true);
        } else if self.falls_below(since, span) && self.at.call.is_none() {
            self.prefix(&call.receiver, "IntoIterator::into_iter(");
            let rest = call.dot_token.span..call.paren_token.span.open();
            self.indexer.rewrite(self.at, rest, Some(" ".to_owned()), false);
        }
    }

    fn iterates_since(&self, expression: &Expr) -> Option<Edition> {
        match expression {
            Expr::Array(_) | Expr::Repeat(_) => Some(E2021),
            Expr::MethodCall(call) if call.method == "into_boxed_slice" => Some(E2024),
            Expr::Paren(inner) => self.iterates_since(&inner.expr),
            Expr::Path(path) => {
                let name = path.path.get_ident()?;
                self.local(&tokens::name(name), name.span())?.iterates_since
            }
            _ => None,
        }
    }

    /// Notes that the variable just bound by `pattern` is an array or a boxed slice, if its type
    /// or its value shows that.
    pub fn note_sequence(&mut self, pattern: &Pat, ty: Option<&Type>, value: Option<&Expr>) {
        let Pat::Ident(syn::PatIdent { by_ref: None, ident, .. }) = pattern else { return };
        let since = match ty {
            Some(Type::Array(_)) => Some(E2021),
            Some(Type::Path(ty)) if ty.path.segments[0].ident == "Box" => {
                let text = ty.to_token_stream().to_string();
                (text.starts_with("Box < [") && !text.contains(';')).then_some(E2024)
            }
            _ => value
                .filter(|value| !matches!(value, Expr::Path(_)))
                .and_then(|value| self.iterates_since(value)),
        };
        if let Some(local) = self.locals.last_mut().filter(|local| *ident == local.name) {
            local.iterates_since = since;
        }
    }

    /// Whether the time of dropping might show for something that `syntax` makes.
    fn drops_may_show(&self, syntax: &dyn ToTokens) -> bool {
        let text = &self.indexer.index.crates[self.indexer.krate].source.text;
        GUARDS.split(' ').any(|guard| mentions(syntax, guard)) || text.contains("Drop for")
    }

    /// Before 2021, a closure that used a field took the whole variable.
    fn respell_closure(&mut self, closure: &syn::ExprClosure) {
        if !self.rises_to(E2021, closure.or1_token.span)
            || self.at.call.is_some()
            || !self.drops_may_show(closure)
        {
            return;
        }
        let mut whole = std::collections::BTreeSet::new();
        let body = closure.body.to_token_stream();
        tokens::each_position(body.clone(), &mut |tokens, at| {
            if let [TokenTree::Ident(name), dot, field, rest @ ..] = &tokens[at..]
                && (at == 0 || !is_punct(tokens.get(at - 1), '.'))
                && is_punct(Some(dot), '.')
                && !matches!(field, TokenTree::Punct(_))
                && !matches!(rest.first(), Some(TokenTree::Group(_)))
                && self.local(&tokens::name(name), name.span()).is_some()
            {
                whole.insert(name.to_string());
            }
        });
        // A name that the closure may bind anew is not the variable outside.
        let binds = ["let", "for", "match"].iter().any(|word| mentions(&body, word));
        whole.retain(|name| {
            !mentions(&closure.inputs, name) && (!binds || is_only_projected(&body, name))
        });
        if !whole.is_empty() {
            let uses: String = whole.iter().map(|name| format!("let _ = &{name}; ")).collect();
            self.prefix(&closure.body, format!("{{ {uses}"));
            self.suffix(&closure.body, " }");
        }
    }

    /// Before 2024, the temporaries of an `if let` lived through its `else`, as those of a `match` do.
    fn respell_if_let(&mut self, branch: &syn::ExprIf) {
        let (Expr::Let(test), Some((otherwise, last))) = (&*branch.cond, &branch.else_branch)
        else {
            return;
        };
        let span = branch.if_token.span;
        let (rises, falls) = (self.rises_to(E2024, span), self.falls_below(E2024, span));
        if !rises && !falls || !Self::has_temporary(&test.expr) || !self.drops_may_show(&test.expr)
        {
            return;
        }
        let pattern = test.pat.to_token_stream();
        if falls {
            self.needs_2024(span, "keeps the temporaries of an `if let` through its `else`");
        } else if self.at.call.is_none() && !mentions(&pattern, "crate") {
            self.indexer.rewrite(
                self.at,
                span..test.eq_token.span,
                Some("match ".to_owned()),
                false,
            );
            self.prefix(&branch.then_branch, format!("{{ {pattern} => "));
            self.indexer.rewrite(
                self.at,
                otherwise.span..otherwise.span,
                Some(" _ =>".to_owned()),
                false,
            );
            self.suffix(last, " }");
        }
    }

    /// Whether `expression` calls a method on, or looks into, a value that it makes.
    fn has_temporary(expression: &Expr) -> bool {
        let inner = match expression {
            Expr::MethodCall(call) => &call.receiver,
            Expr::Field(field) => &field.base,
            Expr::Index(index) => &index.expr,
            Expr::Unary(syn::ExprUnary { expr, .. })
            | Expr::Reference(syn::ExprReference { expr, .. }) => expr,
            _ => return false,
        };
        match &**inner {
            Expr::Path(path) => path
                .path
                .segments
                .iter()
                .any(|name| name.ident.to_string().starts_with(char::is_uppercase)),
            Expr::Call(_) | Expr::MethodCall(_) | Expr::Struct(_) => true,
            other => Self::has_temporary(other),
        }
    }
}

fn mentions(syntax: &dyn ToTokens, word: &str) -> bool {
    let mut found = false;
    tokens::each_position(syntax.to_token_stream(), &mut |tokens, at| {
        found |= is_word(tokens.get(at), word)
    });
    found
}

/// Whether a `.` follows `name` everywhere in `syntax`.
fn is_only_projected(syntax: &dyn ToTokens, name: &str) -> bool {
    let mut always = true;
    tokens::each_position(syntax.to_token_stream(), &mut |tokens, at| {
        always &= !is_word(tokens.get(at), name) || is_punct(tokens.get(at + 1), '.');
    });
    always
}

/// The lifetimes in `syntax`, with `'_` for a reference that names none.
fn lifetimes(syntax: &dyn ToTokens) -> Vec<String> {
    let mut found = Vec::new();
    tokens::each_position(syntax.to_token_stream(), &mut |tokens, at| match &tokens[at..] {
        [quote, name, ..] if is_punct(Some(quote), '\'') && !is_word(Some(name), "static") => {
            found.push(format!("'{name}"))
        }
        [and, next, ..] if is_punct(Some(and), '&') && !is_punct(Some(next), '\'') => {
            found.push("'_".to_owned())
        }
        _ => {}
    });
    found
}
