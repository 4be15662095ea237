//! The variables in scope, which hide items of their names.

use quote::ToTokens;
use syn::{Expr, Pat, Type};

use crate::bundler::tokens;

/// The variables that are certainly in scope, innermost last, and what each is known to hold.
#[derive(Clone, Default)]
pub struct Locals(Vec<(String, Option<Sequence>)>);

/// A type whose `into_iter()` depends on the edition.
#[derive(Clone, Copy)]
pub enum Sequence {
    Array,
    BoxedSlice,
}

impl Locals {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(local, _)| local == name)
    }

    /// What `expression` is, if it is a literal or a variable whose declaration shows that.
    pub fn sequence(&self, expression: &Expr) -> Option<Sequence> {
        match expression {
            Expr::Array(_) | Expr::Repeat(_) => Some(Sequence::Array),
            Expr::MethodCall(call) if call.method == "into_boxed_slice" => {
                Some(Sequence::BoxedSlice)
            }
            Expr::Paren(inner) => self.sequence(&inner.expr),
            Expr::Path(path) => {
                let name = tokens::name(path.path.get_ident()?);
                self.0.iter().rfind(|(local, _)| *local == name)?.1
            }
            _ => None,
        }
    }

    pub(super) fn bind(&mut self, name: String) {
        self.0.push((name, None));
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// Forgets all but the first `count`.
    pub(super) fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// Notes what the variable just bound by `pattern` holds, if its type or its value shows that.
    pub(super) fn describe(&mut self, pattern: &Pat, ty: Option<&Type>, value: Option<&Expr>) {
        let Pat::Ident(syn::PatIdent { by_ref: None, ident, .. }) = pattern else { return };
        let sequence = match ty {
            Some(Type::Array(_)) => Some(Sequence::Array),
            Some(Type::Path(ty)) if ty.path.segments[0].ident == "Box" => {
                let text = ty.to_token_stream().to_string();
                (text.starts_with("Box < [") && !text.contains(';')).then_some(Sequence::BoxedSlice)
            }
            _ => value
                .filter(|value| !matches!(value, Expr::Path(_)))
                .and_then(|value| self.sequence(value)),
        };
        if let Some((_, held)) = self.0.last_mut().filter(|(name, _)| ident == name) {
            *held = sequence;
        }
    }
}
