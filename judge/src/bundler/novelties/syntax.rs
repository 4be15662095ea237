//! The walk through a program, into the arguments of macros and past what is conditional.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Lit, Pat, Token};

use super::macros::{Definitions, FORMATTING, PRELUDE_FUNCTIONS};
use super::{Novelties, attributes, expressions, items};
use crate::bundler::tokens;

/// std's macros that came after 1.56. clippy knows all else that std has added.
const STANDARD_MACROS: [(&str, u32); 7] = [
    ("asm", 59),
    ("global_asm", 59),
    ("pin", 68),
    ("offset_of", 77),
    ("naked_asm", 88),
    ("cfg_select", 95),
    ("assert_matches", 96),
];

pub struct Survey<'a> {
    pub found: Novelties,
    definitions: &'a Definitions,
    /// The `#[cfg]` of the innermost item, statement or the like.
    condition: Option<Novelties>,
}

/// For a kind of node that can carry a `#[cfg]`. Of one that does, only that attribute counts.
macro_rules! unless_conditional {
    ($($method:ident($kind:ty) $(=> $survey:path)?,)*) => {$(
        fn $method(&mut self, node: &$kind) {
            let known = self.found.0.len();
            let outer = self.condition.take();
            $($survey(node, &mut self.found);)?
            visit::$method(self, node);
            if let Some(condition) = std::mem::replace(&mut self.condition, outer) {
                self.found.0.splice(known.., condition.0);
            }
        }
    )*};
}

impl Visit<'_> for Survey<'_> {
    unless_conditional! {
        visit_file(syn::File) => items::file,
        visit_item(syn::Item) => items::item,
        visit_impl_item(syn::ImplItem) => items::impl_item,
        visit_trait_item(syn::TraitItem) => items::trait_item,
        visit_foreign_item(syn::ForeignItem),
        visit_variant(syn::Variant),
        visit_field(syn::Field),
        visit_fn_arg(syn::FnArg),
        visit_stmt(syn::Stmt) => expressions::statement,
        visit_expr(Expr) => expressions::expression,
        visit_arm(syn::Arm) => expressions::arm,
        visit_field_value(syn::FieldValue),
        visit_field_pat(syn::FieldPat),
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if !attribute.path().is_ident("cfg") {
            attributes::survey(attribute, &mut self.found);
        } else if self.condition.is_none() {
            attributes::survey(attribute, self.condition.insert(Novelties::default()));
        }
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        expressions::pattern(pattern, &mut self.found);
        visit::visit_pat(self, pattern);
    }

    fn visit_generics(&mut self, generics: &syn::Generics) {
        items::generics(generics, &mut self.found);
        visit::visit_generics(self, generics);
    }

    fn visit_constraint(&mut self, constraint: &syn::Constraint) {
        self.found.add(constraint.span(), 79, "a bound on an associated type");
        visit::visit_constraint(self, constraint);
    }

    fn visit_precise_capture(&mut self, capture: &syn::PreciseCapture) {
        self.found.add(capture.span(), 82, "`use<..>`");
    }

    fn visit_type_array(&mut self, array: &syn::TypeArray) {
        expressions::length(&array.len, &mut self.found);
        visit::visit_type_array(self, array);
    }

    fn visit_lifetime(&mut self, lifetime: &syn::Lifetime) {
        if lifetime.ident.to_string().starts_with("r#") {
            self.found.add(lifetime.span(), 83, "a raw lifetime");
        }
    }

    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if let Expr::Path(function) = &*call.func
            && let [only] = Vec::from_iter(&function.path.segments)[..]
            && let Some(name) = PRELUDE_FUNCTIONS.iter().find(|name| only.ident == name)
            && function.qself.is_none()
            && !self.definitions.declares(name)
        {
            self.found.add(call.span(), 80, format!("`{name}` without `std::mem::`"));
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = call.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
        let is_std = ["std", "core"].iter().any(|root| call.path.segments[0].ident == root);
        if let Some((_, since)) = STANDARD_MACROS.iter().find(|(known, _)| *known == name)
            && (is_std || self.definitions.imports_from_std(&name))
        {
            self.found.add(call.span(), *since, format!("`{name}!`"));
        } else if name == "macro_rules" {
            tokens::each_position(call.tokens.clone(), &mut |list, at| {
                if tokens::is_punct(list.get(at), ':')
                    && tokens::is_word(list.get(at + 1), "expr_2021")
                {
                    self.found.add(list[at].span(), 83, "`expr_2021`");
                }
            });
        } else if self.definitions.is_standard(&name) {
            self.standard_arguments(&name, call);
        } else if self.definitions.compiles_arguments(&name) {
            self.blocks(call.tokens.clone());
        }
    }
}

impl<'a> Survey<'a> {
    pub fn new(definitions: &'a Definitions) -> Self {
        Survey { found: Novelties::default(), definitions, condition: None }
    }

    fn standard_arguments(&mut self, name: &str, call: &syn::Macro) {
        if name == "matches" {
            let parts = |input: ParseStream| {
                let value: Expr = input.parse()?;
                input.parse::<Token![,]>()?;
                let pattern = Pat::parse_multi_with_leading_vert(input)?;
                input.parse::<TokenStream>().map(|_guard| (value, pattern))
            };
            if let Ok((value, pattern)) = parts.parse2(call.tokens.clone()) {
                self.visit_expr(&value);
                self.visit_pat(&pattern);
            }
            return;
        }
        let Ok(arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        else {
            return self.blocks(call.tokens.clone());
        };
        let mut named = Vec::new();
        for argument in &arguments {
            if let Expr::Assign(assignment) = argument {
                named.push(quote::ToTokens::to_token_stream(&assignment.left).to_string());
            }
            self.visit_expr(argument);
        }
        if let Some(&(_, position)) = FORMATTING.iter().find(|(known, _)| *known == name)
            && let Some(Expr::Lit(syn::ExprLit { lit: Lit::Str(format), .. })) = arguments.get(position)
            // Before 2021 a panic's one argument is no format, and `unreachable!` kept to that longer.
            && (arguments.len() > position + 1 || !PLAIN_MESSAGES.contains(&name))
            && let Some(name) = placeholders(&format.value()).find(|name| !named.iter().any(|one| one == name))
        {
            self.found.add(format.span(), 58, format!("`{{{name}}}` in a format"));
        }
    }

    /// A macro's own notation may look like anything, but what stands in braces is Rust.
    fn blocks(&mut self, arguments: TokenStream) {
        for token in arguments {
            let TokenTree::Group(group) = &token else { continue };
            let is_braced = group.delimiter() == Delimiter::Brace;
            match is_braced.then(|| syn::parse2(token.clone().into())) {
                Some(Ok(block)) => self.visit_block(&block),
                _ => self.blocks(group.stream()),
            }
        }
    }
}

const PLAIN_MESSAGES: [&str; 4] = ["assert", "debug_assert", "panic", "unreachable"];

/// The names that a format takes its values or widths from.
fn placeholders(format: &str) -> impl Iterator<Item = String> {
    let unescaped = format.replace("{{", "");
    let mut names = Vec::new();
    for (inside, _) in unescaped.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
        let (value, options) = inside.split_once(':').unwrap_or((inside, ""));
        names.push(value.trim().to_owned());
        for before in options.split('$').rev().skip(1) {
            let is_boundary = |letter: char| !letter.is_alphanumeric() && letter != '_';
            let width = before.rsplit(is_boundary).next().unwrap_or_default();
            names.push(width.trim_start_matches('0').to_owned());
        }
    }
    names
        .into_iter()
        .filter(|name| name.starts_with(|first: char| first.is_alphabetic() || first == '_'))
}
