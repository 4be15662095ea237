//! The differences between editions that take more than tokens to see.

use proc_macro2::Span;
use syn::{BinOp, Expr, Pat, Type};

use super::walk::Walker;
use super::{Kind, Namespace, Path, Target, Use};
use crate::bundle::edition::Edition::{self, E2021, E2024};
use crate::bundle::error::Error;
use crate::bundle::tokens;

/// The standard traits that are used as objects, by the end of their paths.
const OBJECTS: [&str; 14] = [
    "Any",
    "AsRef",
    "BufRead",
    "Debug",
    "Display",
    "DoubleEndedIterator",
    "ExactSizeIterator",
    "Hasher",
    "Iterator",
    "Read",
    "Send",
    "ToString",
    "Write",
    "error::Error",
];

impl Walker<'_, '_, '_> {
    /// The edition in which `span` was written, and the bundle's.
    fn editions(&self, span: Span) -> (Edition, Edition) {
        let index = &self.indexer.index;
        let author = self.at.call.and_then(|_| index.author(span)).unwrap_or(self.indexer.krate);
        let context = &index.crates[author].context;
        (context.edition, context.bundle_edition)
    }

    fn rises_to(&self, edition: Edition, span: Span) -> bool {
        let (written, bundled) = self.editions(span);
        written < edition && edition <= bundled
    }

    /// Before 2021, a trait object needed no `dyn`.
    pub fn upgrade_type(&mut self, ty: &Type) {
        let is_object =
            matches!(ty, Type::TraitObject(syn::TypeTraitObject { dyn_token: None, .. }));
        let head = (is_object || matches!(ty, Type::Path(_))).then(|| Path::head_of(ty)).flatten();
        let Some(path) =
            head.filter(|path| self.rises_to(E2021, path.head) && path.last() != "Self")
        else {
            return;
        };
        let index = &self.indexer.index;
        let found = index.resolve(&self.at.locate(path.clone()), self.at.node, Namespace::Type);
        let is_trait = |target: &Target| match target {
            Target::Node(node) => matches!(index.nodes[*node].kind, Kind::Trait),
            Target::Foreign(path) => {
                OBJECTS.iter().any(|name| path.ends_with(&format!("::{name}")))
            }
        };
        let is_generic = index.ancestors(self.at.node).any(|node| {
            index.nodes[node].generics.iter().any(|(name, _)| *name == path.segments[0])
        });
        let in_prelude = found.targets.is_empty()
            && path.segments.len() == 1
            && !is_generic
            && OBJECTS.contains(&path.last());
        if is_object || in_prelude || found.targets.iter().any(is_trait) {
            let first = tokens::flat(quote::ToTokens::to_token_stream(ty))[0].span();
            self.record(Use::Prefix(first, "dyn "));
        }
    }

    /// Before 2021, `array.into_iter()` borrowed. Before 2024, `let` could not be chained.
    pub fn upgrade_expression(&mut self, expression: &Expr) {
        match expression {
            Expr::MethodCall(call) if call.method == "into_iter" => {
                let span = call.method.span();
                if self.rises_to(E2021, span) && self.is_array(&call.receiver) {
                    self.indexer.rewrite(self.at, span..span, Some("iter".to_owned()), true);
                }
            }
            Expr::Binary(syn::ExprBinary { op: BinOp::And(and), left, right, .. })
                if [left, right].iter().any(|side| matches!(***side, Expr::Let(_))) =>
            {
                let (span, (_, edition)) = (and.spans[0], self.editions(and.spans[0]));
                if edition < E2024 {
                    let cause = format!(
                        "edition {edition} has no `let` chains: nest the conditions, or use edition 2024"
                    );
                    self.indexer.fault(self.at, Error::new(cause), span);
                }
            }
            _ => {}
        }
    }

    fn is_array(&self, expression: &Expr) -> bool {
        match expression {
            Expr::Array(_) | Expr::Repeat(_) => true,
            Expr::Paren(inner) => self.is_array(&inner.expr),
            Expr::Path(path) => path.path.get_ident().is_some_and(|name| {
                self.local(&tokens::name(name), name.span()).is_some_and(|local| local.is_array)
            }),
            _ => false,
        }
    }

    /// Notes that the variable just bound by `pattern` is an array, if its type or value shows it.
    pub fn note_array(&mut self, pattern: &Pat, ty: Option<&Type>, value: Option<&Expr>) {
        let is_array = matches!(ty, Some(Type::Array(_)))
            || matches!(value, Some(Expr::Array(_) | Expr::Repeat(_)));
        if let (Pat::Ident(binding), Some(local)) = (pattern, self.locals.last_mut())
            && binding.by_ref.is_none()
            && binding.ident == local.name
        {
            local.is_array = is_array;
        }
    }
}
