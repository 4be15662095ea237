//! The second pass: records the names that each item uses, leaving out its own variables.

use std::mem;

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::parse::Parser;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, Pat, Type};

use super::calls::{Call, Outcome};
use super::declare::{At, Indexer};
use super::opaque::ON_EXPRESSIONS;
use super::syntax::Syntax;
use super::{Namespace, Path, Role, Use};
use crate::bundle::cfg::TRUE;
use crate::bundle::edition::Edition;
use crate::bundle::tokens;

const TYPE: Role = Role::Only(Namespace::Type);
const VALUE: Role = Role::Only(Namespace::Value);

pub(super) struct Walker<'w, 'i, 'a> {
    pub indexer: &'w mut Indexer<'i, 'a>,
    pub at: At,
    /// The variables certainly in scope.
    pub locals: Vec<Local>,
    attributes_seen: usize,
}

#[derive(Clone)]
pub(super) struct Local {
    pub name: String,
    /// The edition since which its `into_iter()` gives values, if that is known to matter.
    pub iterates_since: Option<Edition>,
}

impl Indexer<'_, '_> {
    pub fn walk(&mut self, mut syntax: Syntax, at: At) {
        let mut walker = Walker { indexer: self, at, locals: Vec::new(), attributes_seen: 0 };
        match &mut syntax {
            Syntax::Item(item) => walker.visit_item_mut(item),
            Syntax::ImplItem(item) => walker.visit_impl_item_mut(item),
            Syntax::TraitItem(item) => walker.visit_trait_item_mut(item),
            Syntax::ForeignItem(item) => walker.visit_foreign_item_mut(item),
        }
    }

    /// Records the macros that attributes name, and the calls in their values.
    pub fn walk_attributes(&mut self, attributes: &[syn::Attribute], at: At) {
        for attribute in self.attributes(attributes, at).others {
            let arguments = attribute.arguments();
            let paths = match attribute.name.as_str() {
                "derive" => tokens::arguments(&arguments).collect(),
                _ => {
                    let in_path = |token: &&_| {
                        tokens::is_punct(Some(token), ':')
                            || matches!(token, proc_macro2::TokenTree::Ident(_))
                    };
                    vec![&attribute.tokens[..attribute.tokens.iter().take_while(in_path).count()]]
                }
            };
            for path in paths.into_iter().flat_map(|path| syn::parse2(tokens::stream(path))) {
                let role = if attribute.name == "derive" { Role::Derive } else { Role::Attribute };
                self.node(at.node).uses.push(Use::Path(Path::of(&path), role));
            }
            if let [_, equals, value @ ..] = &attribute.tokens[..]
                && tokens::is_punct(Some(equals), '=')
                && value.len() > 1
            {
                self.scan(tokens::stream(value), at);
            }
        }
    }

    /// Walks an expansion whose kind of syntax is not known.
    pub fn walk_expansion(&mut self, tokens: TokenStream, at: At) {
        match syn::parse2(quote!({ #tokens })) {
            Ok(mut block) => Walker { indexer: self, at, locals: Vec::new(), attributes_seen: 0 }
                .visit_block_mut(&mut block),
            Err(_) => self.scan(tokens, at),
        }
    }
}

impl Walker<'_, '_, '_> {
    pub fn record(&mut self, what: Use) {
        self.indexer.node(self.at.node).uses.push(what);
    }

    /// The variable that certainly hides any item `name`. Hygiene makes this uncertain for what
    /// a macro's rule wrote, so only the text of the function itself counts.
    pub fn local(&self, name: &str, span: Span) -> Option<&Local> {
        self.locals.iter().rfind(|local| local.name == name).filter(|_| self.is_own_text(span))
    }

    fn is_own_text(&self, span: Span) -> bool {
        self.at.call.is_none_or(|(call, _)| tokens::encloses(call, span))
    }

    fn path(&mut self, qself: &mut Option<syn::QSelf>, path: &mut syn::Path, role: Role) {
        if let Some(qself) = qself {
            self.visit_type_mut(&mut qself.ty);
        }
        let written = self.at.locate(Path::of(path));
        let lone = written.segments.len() == 1 && written.colons.is_none();
        if qself.as_ref().is_some_and(|qself| qself.position == 0) {
            match qself.as_ref().map(|qself| &*qself.ty) {
                Some(Type::Path(syn::TypePath { qself: None, path: ty })) => {
                    let names = path.segments.iter().map(|segment| &segment.ident);
                    self.record(Use::Path(
                        self.at.locate(names.fold(Path::of(ty), Path::then)),
                        role,
                    ));
                }
                _ => written.segments.into_iter().for_each(|name| self.record(Use::Member(name))),
            }
        } else if !(lone && role == VALUE && self.local(written.last(), written.head).is_some()) {
            self.record(Use::Path(written, role));
        }
        visit_mut::visit_path_mut(self, path);
    }

    /// Runs `walk`, then forgets the variables that it bound.
    fn scoped(&mut self, walk: impl FnOnce(&mut Self)) {
        let count = self.locals.len();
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
        match self.indexer.expand(call, self.at) {
            Outcome::Expanded(expansions, inside) => {
                for (_, tokens) in expansions {
                    let Ok(mut syntax) = parse(tokens) else {
                        return self.indexer.lose(call, self.at);
                    };
                    let outside = mem::replace(&mut self.at, inside);
                    self.scoped(|walker| visit(walker, &mut syntax));
                    self.at = outside;
                }
            }
            Outcome::Foreign(name) => self.foreign_call(&name, call),
            Outcome::Lost => {}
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
            return self.indexer.foreign_call(name, call, self.at);
        };
        if name.starts_with("write") {
            self.record(Use::Method("write_fmt".to_owned(), 1));
        }
        for token in tokens::flat(arguments.clone()).iter().filter(|_| name != "vec") {
            let locals = if self.is_own_text(token.span()) { &self.locals[..] } else { &[] };
            let is_local = |name: &str| locals.iter().any(|local| local.name == name);
            self.indexer.format_string(token, self.at, is_local);
        }
        self.visit_expr_mut(&mut list);
    }

    /// Whether `call` is of a macro that does nothing, so that the bundle can do without both.
    pub fn vanishes(&self, call: &Call) -> bool {
        let definitions = self.indexer.definitions(call, self.at);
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
        let count = self.locals.len();
        self.visit_pat_mut(&mut local.pat);
        self.note_sequence(&local.pat, None, local.init.as_ref().map(|init| &*init.expr));
        if !local.attrs.is_empty()
            || self.at.call.is_some() && self.indexer.node(self.at.node).condition != TRUE
        {
            self.locals.truncate(count);
        }
    }

    fn visit_pat_type_mut(&mut self, typed: &mut syn::PatType) {
        let count = self.locals.len();
        visit_mut::visit_pat_type_mut(self, typed);
        self.note_sequence(&typed.pat, Some(&typed.ty), None);
        if !typed.attrs.is_empty() {
            self.locals.truncate(count);
        }
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        self.respell_expression(expression);
        match expression {
            Expr::Macro(syn::ExprMacro { attrs, mac }) => {
                self.visit_attributes_mut(attrs);
                let call = Call::of(mac, self.at);
                if self.vanishes(&call) {
                    return self.indexer.rewrite(
                        self.at,
                        call.start()..call.end,
                        Some("()".to_owned()),
                        false,
                    );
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
                let (name, attributes) = (tokens::name(&call.method), self.attributes_seen);
                visit_mut::visit_expr_method_call_mut(self, call);
                // A `cfg` may take an argument away.
                let certain = attributes == self.attributes_seen;
                self.record(if certain {
                    Use::Method(name, call.args.len())
                } else {
                    Use::Member(name)
                });
            }
            Expr::Verbatim(tokens) => self.indexer.scan(tokens.clone(), self.at),
            _ => visit_mut::visit_expr_mut(self, expression),
        }
    }

    fn visit_signature_mut(&mut self, signature: &mut syn::Signature) {
        self.respell_signature(signature);
        visit_mut::visit_signature_mut(self, signature);
    }

    fn visit_field_pat_mut(&mut self, field: &mut syn::FieldPat) {
        let count = self.locals.len();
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
                let (name, span) = (tokens::name(&binding.ident), binding.ident.span());
                self.record(Use::Path(Path::single(&binding.ident), Role::Pattern));
                if self.is_own_text(span) {
                    self.locals.push(Local { name, iterates_since: None });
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
            Pat::Verbatim(tokens) => self.indexer.scan(tokens.clone(), self.at),
            _ => visit_mut::visit_pat_mut(self, pattern),
        }
    }

    fn visit_type_mut(&mut self, ty: &mut Type) {
        self.respell_type(ty);
        match ty {
            Type::Macro(call) => {
                self.call(&Call::of(&call.mac, self.at), syn::parse2, Self::visit_type_mut)
            }
            Type::Path(ty) => self.path(&mut ty.qself, &mut ty.path, TYPE),
            Type::Verbatim(tokens) => self.indexer.scan(tokens.clone(), self.at),
            _ => visit_mut::visit_type_mut(self, ty),
        }
    }

    fn visit_generic_argument_mut(&mut self, argument: &mut syn::GenericArgument) {
        // A lone name may be a constant.
        if let syn::GenericArgument::Type(ty) = argument
            && let Some(path) = Path::head_of(ty).filter(|path| path.segments.len() == 1)
        {
            self.record(Use::Path(path, Role::Pattern));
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

    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        self.path(&mut None, path, TYPE);
    }

    fn visit_vis_restricted_mut(&mut self, visibility: &mut syn::VisRestricted) {
        let path = self.at.locate(Path { imports: true, ..Path::of(&visibility.path) });
        if visibility.in_token.is_some() {
            self.record(Use::Path(path, TYPE));
        } else if path.last() == "crate" {
            self.record(Use::CrateVisibility(path.head));
        }
    }

    fn visit_attributes_mut(&mut self, attributes: &mut Vec<syn::Attribute>) {
        self.attributes_seen += attributes.len();
        self.indexer.walk_attributes(attributes, self.at);
    }

    /// Calls in the place of items are expanded when they are declared.
    fn visit_macro_mut(&mut self, _: &mut syn::Macro) {}
}
