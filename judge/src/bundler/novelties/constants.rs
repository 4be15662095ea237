//! What a `const fn` or a constant may do.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Generics, Lit, Signature, TraitBound, TraitBoundModifier, Type};

use super::Novelties;

const PANICKING: [&str; 5] = ["assert", "panic", "todo", "unimplemented", "unreachable"];

/// A `const fn`, with the generics of the `impl` that it is in.
pub fn function(signature: &Signature, body: &Block, outer: &Generics, found: &mut Novelties) {
    if signature.abi.is_some() {
        found.add(signature.span(), 62, "a `const extern fn`");
    }
    let parameters = outer.type_params().chain(signature.generics.type_params());
    let mut head = Head { found, parameters: parameters.map(|one| one.ident.clone()).collect() };
    head.visit_generics(outer);
    head.visit_signature(signature);
    Evaluation { found, is_function: true }.visit_block(body);
}

/// The value of a `const` or a `static`.
pub fn value(value: &Expr, found: &mut Novelties) {
    Evaluation { found, is_function: false }.visit_expr(value);
}

struct Head<'a> {
    found: &'a mut Novelties,
    parameters: Vec<syn::Ident>,
}

impl Visit<'_> for Head<'_> {
    fn visit_predicate_type(&mut self, predicate: &syn::PredicateType) {
        // Only a bound on a parameter itself was refused, which libraries have made use of.
        if let Type::Path(syn::TypePath { qself: None, path }) = &predicate.bounded_ty
            && self.parameters.iter().any(|name| path.is_ident(name))
        {
            visit::visit_predicate_type(self, predicate);
        }
    }

    fn visit_trait_bound(&mut self, bound: &TraitBound) {
        let is_sized = bound.path.segments.last().is_some_and(|last| last.ident == "Sized");
        if !is_sized && matches!(bound.modifier, TraitBoundModifier::None) {
            self.found.add(bound.span(), 61, "a trait bound on a `const fn`");
        }
    }

    fn visit_type(&mut self, kind: &Type) {
        match kind {
            Type::BareFn(_) => {
                self.found.add(kind.span(), 61, "a function pointer in a `const fn`")
            }
            Type::Reference(reference) if reference.mutability.is_some() => {
                self.found.add(kind.span(), 83, "`&mut` in a `const fn`");
            }
            _ => visit::visit_type(self, kind),
        }
    }
}

struct Evaluation<'a> {
    found: &'a mut Novelties,
    /// Constants could compute with floats, and hold `&mut [..]`, long before functions could.
    is_function: bool,
}

impl Visit<'_> for Evaluation<'_> {
    fn visit_expr(&mut self, value: &Expr) {
        let is_float =
            |side: &Expr| matches!(side, Expr::Lit(it) if matches!(it.lit, Lit::Float(_)));
        match value {
            // These do not run as part of it.
            Expr::Closure(_) | Expr::Const(_) => return,
            Expr::Repeat(repeat) => return self.visit_expr(&repeat.expr),
            Expr::Binary(both)
                if self.is_function && (is_float(&both.left) || is_float(&both.right)) =>
            {
                self.found.add(value.span(), 82, "arithmetic on floats in a `const fn`");
            }
            Expr::Reference(reference)
                if reference.mutability.is_some()
                    && self.is_function
                    && !matches!(*reference.expr, Expr::Array(_)) =>
            {
                self.found.add(value.span(), 83, "`&mut` in a `const fn`");
            }
            _ => {}
        }
        visit::visit_expr(self, value);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if PANICKING.iter().any(|name| call.path.is_ident(name)) {
            self.found.add(call.span(), 57, "a panic at compile time");
        }
    }

    fn visit_block(&mut self, block: &Block) {
        // Any statement may lie under a `#[cfg]`, which is then its first token.
        let is_plain = |statement: &&syn::Stmt| {
            let first = quote::ToTokens::to_token_stream(statement).into_iter().next();
            !crate::bundler::tokens::is_punct(first.as_ref(), '#')
        };
        block.stmts.iter().filter(is_plain).for_each(|statement| self.visit_stmt(statement));
    }

    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_type(&mut self, _: &Type) {}
}
