//! Walks an item's syntax for the names that it uses, leaving out its own variables.

use std::mem;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::parse::Parser;
use syn::visit_mut::{self, VisitMut};
use syn::{BinOp, Expr, Pat, Type};

use super::reader::NameReader;
use super::{CallPosition, Dated, Locals, Reference, Site};
use crate::base::edition::Edition;
use crate::bundler::cfg::TRUE;
use crate::bundler::names::standard::ON_EXPRESSIONS;
use crate::bundler::names::{At, Call, Expansion, Namespace, Path, PathRole, Syntax};
use crate::bundler::tokens;

const TYPE: PathRole = PathRole::Only(Namespace::Type);
const VALUE: PathRole = PathRole::Only(Namespace::Value);

pub(super) struct Walker<'w, 'r, 'a> {
    pub reader: &'w mut NameReader<'r, 'a>,
    pub at: At,
    pub locals: Locals,
    attributes_seen: usize,
}

impl<'w, 'r, 'a> Walker<'w, 'r, 'a> {
    pub fn new(reader: &'w mut NameReader<'r, 'a>, at: At) -> Self {
        Walker { reader, at, locals: Locals::default(), attributes_seen: 0 }
    }

    pub fn item(&mut self, item: &mut Syntax) {
        match item {
            Syntax::Item(item) => self.visit_item_mut(item),
            Syntax::ImplItem(item) => self.visit_impl_item_mut(item),
            Syntax::TraitItem(item) => self.visit_trait_item_mut(item),
            Syntax::ForeignItem(item) => self.visit_foreign_item_mut(item),
        }
    }

    fn record(&mut self, reference: Reference) {
        self.reader.refer(reference, self.at);
    }

    /// Whether the token `span` was written on the other side of `edition` than the bundle is.
    fn crosses(&self, edition: Edition, span: Span) -> bool {
        let author = self.reader.collector.tree.context_of(span, self.at);
        (author.edition < edition) != (author.bundle_edition < edition)
    }

    fn note_dated(&mut self, kind: Dated, syntax: &dyn ToTokens) {
        self.reader.note(Site::Dated(kind, syntax.to_token_stream()), self.at);
    }

    fn note_dated_expression(&mut self, expression: &Expr) {
        let is_let = |side: &Expr| matches!(side, Expr::Let(_));
        let span = match expression {
            Expr::MethodCall(call) if call.method == "into_iter" => call.method.span(),
            Expr::If(branch) if is_let(&branch.cond) => branch.if_token.span,
            Expr::Binary(syn::ExprBinary { op: BinOp::And(and), left, right, .. })
                if is_let(left) || is_let(right) =>
            {
                and.spans[0]
            }
            _ => return,
        };
        if self.crosses(Edition::E2021, span) || self.crosses(Edition::E2024, span) {
            let locals =
                if self.is_own_text(span) { self.locals.clone() } else { Locals::default() };
            self.note_dated(Dated::Expression(locals), expression);
        }
    }

    /// Whether a variable certainly hides any item `name`. Hygiene makes this uncertain for what
    /// a macro's rule wrote, so only the text of the function itself counts.
    fn is_local(&self, name: &str, span: Span) -> bool {
        self.locals.has(name) && self.is_own_text(span)
    }

    fn is_own_text(&self, span: Span) -> bool {
        self.at.call.is_none_or(|(call, _)| tokens::encloses(call, span))
    }

    fn path(&mut self, qself: &mut Option<syn::QSelf>, path: &mut syn::Path, role: PathRole) {
        if let Some(qself) = qself {
            self.visit_type_mut(&mut qself.ty);
        }
        let written = self.at.locate(Path::of(path));
        let lone = written.segments.len() == 1 && written.colons.is_none();
        if qself.as_ref().is_some_and(|qself| qself.position == 0) {
            match qself.as_ref().map(|qself| &*qself.ty) {
                Some(Type::Path(syn::TypePath { qself: None, path: ty })) => {
                    let names = path.segments.iter().map(|segment| &segment.ident);
                    self.record(Reference::Path(
                        self.at.locate(names.fold(Path::of(ty), Path::then)),
                        role,
                    ));
                }
                _ => written
                    .segments
                    .into_iter()
                    .for_each(|name| self.record(Reference::Member(name))),
            }
        } else if !(lone && role == VALUE && self.is_local(written.last(), written.head)) {
            self.record(Reference::Path(written, role));
        }
        visit_mut::visit_path_mut(self, path);
    }

    /// Runs `walk`, then forgets the variables that it bound.
    fn scoped(&mut self, walk: impl FnOnce(&mut Self)) {
        let count = self.locals.count();
        walk(self);
        self.locals.truncate(count);
    }

    /// Follows a call in the place of a `T`.
    fn call<T>(
        &mut self,
        call: &Call,
        parse: fn(TokenStream) -> syn::Result<T>,
        visit: fn(&mut Self, &mut T),
    ) {
        match self.reader.collector.expand(call, self.at) {
            Expansion::Expanded(expansions, inside) => {
                for (_, tokens) in expansions {
                    let Ok(mut syntax) = parse(tokens) else {
                        return self.reader.collector.lose(call, self.at);
                    };
                    let outside = mem::replace(&mut self.at, inside);
                    self.scoped(|walker| visit(walker, &mut syntax));
                    self.at = outside;
                }
            }
            Expansion::Foreign(name) => self.foreign_call(&name, call),
            Expansion::Procedural => self.reader.procedural_call(call, self.at),
            Expansion::Lost => {}
        }
    }

    pub fn foreign_call(&mut self, name: &str, call: &Call) {
        let arguments = &call.arguments;
        let list = match (
            name,
            &tokens::arguments(&tokens::list(arguments.clone())).collect::<Vec<_>>()[..],
        ) {
            ("matches", [value, pattern]) => {
                Some(quote!(match (#(#value)*) { #(#pattern)* => {} }))
            }
            _ => ON_EXPRESSIONS.contains(&name).then(|| quote!([#arguments])),
        };
        let Some(Ok(mut list)) = list.map(syn::parse2::<Expr>) else {
            return self.reader.foreign_call(name, call, self.at);
        };
        if name.starts_with("write") {
            self.record(Reference::Method("write_fmt".to_owned(), 1));
        }
        for token in tokens::flat(arguments.clone()).iter().filter(|_| name != "vec") {
            let is_own = self.is_own_text(token.span());
            self.reader.format_string(token, self.at, |name| is_own && self.locals.has(name));
        }
        self.visit_expr_mut(&mut list);
    }

    /// Whether `call` is of a macro that does nothing, so that the bundle can do without both.
    pub fn is_idle(&self, call: &Call) -> bool {
        let definitions = self.reader.collector.definitions(call, self.at);
        self.at.call.is_none()
            && matches!(&definitions[..], [(condition, only)] if **condition == TRUE
                && only.rules.as_ref().is_some_and(|rules| rules.swallows_everything()))
    }
}

impl VisitMut for Walker<'_, '_, '_> {
    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        self.block(block);
    }

    fn visit_local_mut(&mut self, local: &mut syn::Local) {
        self.visit_attributes_mut(&mut local.attrs);
        local.init.iter_mut().for_each(|init| self.visit_local_init_mut(init));
        let count = self.locals.count();
        self.visit_pat_mut(&mut local.pat);
        self.locals.describe(&local.pat, None, local.init.as_ref().map(|init| &*init.expr));
        if !local.attrs.is_empty()
            || self.at.call.is_some()
                && self.reader.collector.tree.nodes[self.at.node].condition != TRUE
        {
            self.locals.truncate(count);
        }
    }

    fn visit_pat_type_mut(&mut self, typed: &mut syn::PatType) {
        let count = self.locals.count();
        visit_mut::visit_pat_type_mut(self, typed);
        self.locals.describe(&typed.pat, Some(&typed.ty), None);
        if !typed.attrs.is_empty() {
            self.locals.truncate(count);
        }
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        self.note_dated_expression(expression);
        match expression {
            Expr::Macro(syn::ExprMacro { attrs, mac }) => {
                self.visit_attributes_mut(attrs);
                let call = Call::of(mac, self.at);
                if self.is_idle(&call) {
                    let site = Site::IdleCall(call.start()..call.end, CallPosition::Expression);
                    return self.reader.note(site, self.at);
                }
                self.call(&call, |tokens| syn::parse2(quote!({ #tokens })), Self::visit_block_mut);
            }
            Expr::Let(syn::ExprLet { pat, expr, .. }) => {
                self.visit_expr_mut(expr);
                self.visit_pat_mut(pat);
            }
            Expr::If(branch) => {
                self.visit_attributes_mut(&mut branch.attrs);
                self.scoped(|walker| {
                    walker.visit_expr_mut(&mut branch.cond);
                    walker.visit_block_mut(&mut branch.then_branch);
                });
                branch.else_branch.iter_mut().for_each(|(_, other)| self.visit_expr_mut(other));
            }
            Expr::ForLoop(each) => {
                self.visit_attributes_mut(&mut each.attrs);
                self.visit_expr_mut(&mut each.expr);
                self.scoped(|walker| {
                    walker.visit_pat_mut(&mut each.pat);
                    walker.visit_block_mut(&mut each.body);
                });
            }
            Expr::Closure(_) | Expr::While(_) => {
                self.scoped(|walker| visit_mut::visit_expr_mut(walker, expression));
            }
            Expr::MethodCall(call) => {
                let name = tokens::name(&call.method);
                let attributes = self.attributes_seen;
                visit_mut::visit_expr_method_call_mut(self, call);
                // A `cfg` may take an argument away.
                let certain = attributes == self.attributes_seen;
                self.record(if certain {
                    Reference::Method(name, call.args.len())
                } else {
                    Reference::Member(name)
                });
            }
            Expr::Verbatim(tokens) => self.reader.scan(tokens.clone(), self.at),
            _ => visit_mut::visit_expr_mut(self, expression),
        }
    }

    fn visit_signature_mut(&mut self, signature: &mut syn::Signature) {
        if let syn::ReturnType::Type(_, returned) = &signature.output
            && let Type::ImplTrait(opaque) = &**returned
            && self.crosses(Edition::E2024, opaque.impl_token.span)
        {
            self.note_dated(Dated::Signature, signature);
        }
        visit_mut::visit_signature_mut(self, signature);
    }

    fn visit_field_pat_mut(&mut self, field: &mut syn::FieldPat) {
        let count = self.locals.count();
        visit_mut::visit_field_pat_mut(self, field);
        if !field.attrs.is_empty() {
            self.locals.truncate(count);
        }
    }

    fn visit_arm_mut(&mut self, arm: &mut syn::Arm) {
        self.scoped(|walker| visit_mut::visit_arm_mut(walker, arm));
    }

    fn visit_pat_mut(&mut self, pattern: &mut Pat) {
        match pattern {
            Pat::Macro(call) => {
                let parse = |tokens| Pat::parse_multi_with_leading_vert.parse2(tokens);
                self.call(&Call::of(&call.mac, self.at), parse, Self::visit_pat_mut);
            }
            Pat::Ident(binding) => {
                self.record(Reference::Path(Path::single(&binding.ident), PathRole::Pattern));
                if self.is_own_text(binding.ident.span()) {
                    self.locals.bind(tokens::name(&binding.ident));
                }
                visit_mut::visit_pat_ident_mut(self, binding);
            }
            Pat::Struct(syn::PatStruct { qself, path, fields, .. }) => {
                self.path(qself, path, TYPE);
                fields.iter_mut().for_each(|field| self.visit_field_pat_mut(field));
            }
            Pat::TupleStruct(syn::PatTupleStruct { qself, path, elems, .. }) => {
                self.path(qself, path, VALUE);
                elems.iter_mut().for_each(|element| self.visit_pat_mut(element));
            }
            Pat::Verbatim(tokens) => self.reader.scan(tokens.clone(), self.at),
            _ => visit_mut::visit_pat_mut(self, pattern),
        }
    }

    fn visit_type_mut(&mut self, ty: &mut Type) {
        let start = match ty {
            Type::Path(ty) => ty.path.segments.first().map(|first| first.ident.span()),
            Type::TraitObject(_) => Path::head_of(ty).map(|path| path.head),
            _ => None,
        };
        if start.is_some_and(|start| self.crosses(Edition::E2021, start)) {
            self.note_dated(Dated::Type, ty);
        }
        match ty {
            Type::Macro(call) => {
                self.call(&Call::of(&call.mac, self.at), syn::parse2, Self::visit_type_mut)
            }
            Type::Path(ty) => self.path(&mut ty.qself, &mut ty.path, TYPE),
            Type::Verbatim(tokens) => self.reader.scan(tokens.clone(), self.at),
            _ => visit_mut::visit_type_mut(self, ty),
        }
    }

    fn visit_generic_argument_mut(&mut self, argument: &mut syn::GenericArgument) {
        // A lone name may be a constant.
        if let syn::GenericArgument::Type(ty) = argument
            && let Some(path) = Path::head_of(ty).filter(|path| path.segments.len() == 1)
        {
            self.record(Reference::Path(path, PathRole::Pattern));
        }
        visit_mut::visit_generic_argument_mut(self, argument);
    }

    fn visit_expr_path_mut(&mut self, expression: &mut syn::ExprPath) {
        self.visit_attributes_mut(&mut expression.attrs);
        self.path(&mut expression.qself, &mut expression.path, VALUE);
    }

    fn visit_expr_struct_mut(&mut self, expression: &mut syn::ExprStruct) {
        self.visit_attributes_mut(&mut expression.attrs);
        self.path(&mut expression.qself, &mut expression.path, TYPE);
        expression.fields.iter_mut().for_each(|field| self.visit_field_value_mut(field));
        expression.rest.iter_mut().for_each(|rest| self.visit_expr_mut(rest));
    }

    fn visit_lit_mut(&mut self, literal: &mut syn::Lit) {
        self.reader.literal(literal, self.at);
    }

    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        self.path(&mut None, path, TYPE);
    }

    fn visit_vis_restricted_mut(&mut self, visibility: &mut syn::VisRestricted) {
        let path = self.at.locate(Path { imports: true, ..Path::of(&visibility.path) });
        if visibility.in_token.is_some() {
            self.record(Reference::Path(path, TYPE));
        } else if path.last() == "crate" {
            self.reader.note(Site::CrateVisibility(path.head), self.at);
        }
    }

    fn visit_attributes_mut(&mut self, attributes: &mut Vec<syn::Attribute>) {
        self.attributes_seen += attributes.len();
        self.reader.attributes(attributes, self.at);
    }

    /// Calls in the place of items are expanded when they are declared.
    fn visit_macro_mut(&mut self, _: &mut syn::Macro) {}
}
