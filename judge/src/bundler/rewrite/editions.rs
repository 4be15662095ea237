//! The differences between editions that take more than tokens to see. Those that tokens show are
//! settled by `load::upgrade`, before anything is parsed, and those that take types by `migrate`.

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::{BinOp, Expr, Type};

use super::edits::Editor;
use crate::base::edition::Edition::{self, E2021, E2024};
use crate::bundler::cfg::TRUE;
use crate::bundler::error::{Error, Result};
use crate::bundler::names::{At, Kind, Namespace, NodeId, Path, Target, Tree};
use crate::bundler::tokens::{self, is_punct, is_word};
use crate::bundler::uses::{Dated, Locals, Reference, Sequence};

/// The module, name and method of each trait that edition 2021 added to the prelude.
const PRELUDE_2021: [(&str, &str, &str); 3] = [
    ("convert", "TryFrom", "try_from"),
    ("convert", "TryInto", "try_into"),
    ("iter", "FromIterator", "from_iter"),
];
/// The standard traits that are used as objects, by the end of their paths.
const OBJECTS: &str = "Any AsRef BufRead Debug Display DoubleEndedIterator ExactSizeIterator \
    Hasher Iterator Read Send ToString Write error::Error";
/// The standard methods that return a guard, whose time of dropping shows.
const GUARDS: &str =
    "borrow borrow_mut drain lock peek_mut read try_borrow try_borrow_mut try_lock write";

/// Imports what the prelude of 2021 has, for a library that lands in an older edition.
pub fn import_prelude(editor: &mut Editor, id: NodeId, reference: &Reference) {
    let tree = editor.tree;
    let context = &tree.crate_of(id).context;
    if context.is_solution || context.edition < E2021 || context.bundle_edition >= E2021 {
        return;
    }
    let names = match reference {
        Reference::Path(path, _) => &path.segments[..],
        Reference::Method(name, _) | Reference::Member(name) => std::slice::from_ref(name),
        _ => return,
    };
    for (module, name, method) in PRELUDE_2021 {
        if names.iter().any(|used| used == name || used == method)
            && tree.resolve_in(tree.module(id), name, Namespace::Type).targets.is_empty()
        {
            editor.declare(tree.module(id), format!("use std::{module}::{name};"), &TRUE);
        }
    }
}

/// Makes `tokens`, which are syntax of that `kind`, mean in the bundle's edition what they meant.
pub fn respell(editor: &mut Editor, kind: &Dated, tokens: TokenStream, at: At) -> Result<()> {
    let mut speller = Speller { tree: editor.tree, editor, at };
    match kind {
        Dated::Type => syn::parse2(tokens).iter().for_each(|ty| speller.trait_object(ty)),
        Dated::Signature => {
            syn::parse2(tokens).iter().for_each(|signature| speller.captures(signature))
        }
        Dated::Expression(locals) => match &syn::parse2(tokens) {
            Ok(Expr::MethodCall(call)) => speller.iteration(call, locals),
            Ok(Expr::If(branch)) => speller.if_let(branch)?,
            Ok(Expr::Binary(syn::ExprBinary { op: BinOp::And(and), .. })) => {
                speller.needs_2024(and.spans[0], "has no `let` chains")?;
            }
            _ => {}
        },
    }
    Ok(())
}

struct Speller<'s, 'e, 'a> {
    editor: &'s mut Editor<'e, 'a>,
    tree: &'e Tree<'a>,
    at: At,
}

impl Speller<'_, '_, '_> {
    fn rises_to(&self, edition: Edition, span: Span) -> bool {
        let author = self.tree.context_of(span, self.at);
        author.edition < edition && edition <= author.bundle_edition
    }

    /// Only a dependency counts: the project's own code is written for its judges.
    fn falls_below(&self, edition: Edition, span: Span) -> bool {
        let author = self.tree.context_of(span, self.at);
        author.bundle_edition < edition && edition <= author.edition && author.gateway.is_some()
    }

    fn prefix(&mut self, syntax: &dyn ToTokens, text: &str) {
        self.editor.prefix(tokens::ends(syntax).start, text);
    }

    /// Before 2021, a trait object needed no `dyn`.
    fn trait_object(&mut self, ty: &Type) {
        let is_object =
            matches!(ty, Type::TraitObject(syn::TypeTraitObject { dyn_token: None, .. }));
        let head = (is_object || matches!(ty, Type::Path(_))).then(|| Path::head_of(ty)).flatten();
        let Some(path) =
            head.filter(|path| self.rises_to(E2021, path.head) && path.last() != "Self")
        else {
            return;
        };
        let tree = self.tree;
        let objects = || OBJECTS.split(' ');
        let found = tree.resolve(&self.at.locate(path.clone()), self.at.node, Namespace::Type);
        let is_trait = |target: &Target| match target {
            Target::Node(node) => matches!(tree.nodes[*node].kind, Kind::Trait),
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
        let tree = self.tree;
        let nodes = tree.ancestors(self.at.node).take_while(|&node| tree.scope(node) != node);
        nodes.flat_map(|node| &tree.nodes[node].generics).map(|(name, _)| name.clone()).collect()
    }

    /// Since 2024, a returned `impl Trait` borrows from every argument, and not only where it says.
    fn captures(&mut self, signature: &syn::Signature) {
        let syn::ReturnType::Type(_, returned) = &signature.output else { return };
        let Type::ImplTrait(opaque) = &**returned else { return };
        let tree = self.tree;
        let rises = self.rises_to(E2024, opaque.impl_token.span);
        let falls = self.falls_below(E2024, opaque.impl_token.span);
        let in_trait =
            tree.nodes[self.at.node].parent.is_some_and(|parent| match &tree.nodes[parent].kind {
                Kind::Impl(block) => block.implemented.is_some(),
                kind => matches!(kind, Kind::Trait),
            });
        if !rises && !falls || in_trait || self.at.call.is_some() {
            return;
        }
        let inputs = lifetimes(&signature.inputs);
        // An argument's `impl Trait` and some lifetimes have no name to list.
        let unlisted =
            ["use", "for", "Fn", "FnMut", "FnOnce"].iter().any(|word| mentions(opaque, word));
        let elided = inputs.iter().filter(|name| *name == "'_").count();
        let ambiguous = falls && elided > 0 && inputs.len() > 1 && signature.receiver().is_none();
        if inputs.is_empty() || mentions(&signature.inputs, "impl") || unlisted || ambiguous {
            return;
        }
        let mut captured = if rises { lifetimes(opaque) } else { inputs };
        captured.sort();
        captured.dedup();
        captured.extend(self.generics());
        self.editor.suffix(tokens::ends(opaque).end, &format!(" + use<{}>", captured.join(", ")));
    }

    fn needs_2024(&self, span: Span, why: &str) -> Result<()> {
        let edition = self.tree.context_of(span, self.at).bundle_edition;
        if edition >= E2024 {
            return Ok(());
        }
        let cause = format!("edition {edition} {why}: write this another way, or use edition 2024");
        Err(Error::new(cause).at(self.tree.place(span)))
    }

    /// `into_iter()` borrowed an array before 2021, and a boxed slice before 2024.
    fn iteration(&mut self, call: &syn::ExprMethodCall, locals: &Locals) {
        let span = call.method.span();
        let since = match locals.sequence(&call.receiver) {
            Some(Sequence::Array) => E2021,
            Some(Sequence::BoxedSlice) => E2024,
            None => return,
        };
        if self.rises_to(since, span) {
            self.editor.prefer(&(span..span), Some("iter".to_owned()));
        } else if self.falls_below(since, span) && self.at.call.is_none() {
            self.prefix(&call.receiver, "IntoIterator::into_iter(");
            let rest = call.dot_token.span..call.paren_token.span.open();
            self.editor.require(&rest, Some(" ".to_owned()));
        }
    }

    /// Whether the time of dropping might show for something that `syntax` makes.
    fn drops_may_show(&self, syntax: &dyn ToTokens) -> bool {
        let text = &self.tree.crate_of(self.at.node).source.text;
        GUARDS.split(' ').any(|guard| mentions(syntax, guard)) || text.contains("Drop for")
    }

    /// Since 2024, the temporaries of an `if let` are gone in its `else`. No older syntax does that.
    fn if_let(&mut self, branch: &syn::ExprIf) -> Result<()> {
        let (Expr::Let(test), Some(_)) = (&*branch.cond, &branch.else_branch) else {
            return Ok(());
        };
        let span = branch.if_token.span;
        if self.falls_below(E2024, span)
            && Self::has_temporary(&test.expr)
            && self.drops_may_show(&test.expr)
        {
            self.needs_2024(span, "keeps the temporaries of an `if let` through its `else`")?;
        }
        Ok(())
    }

    /// Whether `expression` calls a method on, or looks into, a value that it makes.
    fn has_temporary(expression: &Expr) -> bool {
        let inner = match expression {
            Expr::MethodCall(call) => &call.receiver,
            Expr::Field(field) => &field.base,
            Expr::Index(element) => &element.expr,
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
