//! Items and their generics, each by itself.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{File, GenericParam, Generics, ImplItem, Item, Signature, TraitItem, UseTree};

use super::attributes::has;
use super::{Novelties, constants};

pub fn file(file: &File, found: &mut Novelties) {
    let is_main = |item: &Item| matches!(item, Item::Fn(function) if function.sig.ident == "main");
    for item in &file.items {
        if let Item::Use(import) = item
            && brings_main(&import.tree)
            && import.attrs.is_empty()
            && !file.items.iter().any(is_main)
        {
            found.add(import.span(), 79, "an imported `main`");
        }
    }
}

fn brings_main(tree: &UseTree) -> bool {
    match tree {
        UseTree::Path(path) => brings_main(&path.tree),
        UseTree::Name(name) => name.ident == "main",
        UseTree::Rename(rename) => rename.rename == "main",
        UseTree::Group(group) => group.items.iter().any(brings_main),
        UseTree::Glob(_) => false,
    }
}

pub fn item(item: &Item, found: &mut Novelties) {
    match item {
        Item::Fn(function) => {
            let outer = Generics::default();
            self::function(&function.attrs, &function.sig, &function.block, &outer, found);
        }
        Item::Const(constant) => constants::value(&constant.expr, found),
        Item::Static(variable) => constants::value(&variable.expr, found),
        Item::Enum(own) => {
            let variants = || own.variants.iter().filter(|variant| !has(&variant.attrs, "cfg"));
            if let Some(variant) = variants().find(|variant| has(&variant.attrs, "default")) {
                found.add(variant.span(), 62, "`#[default]` on a variant");
            }
            if let Some(variant) = variants().find(|variant| variant.discriminant.is_some())
                && variants().any(|variant| !variant.fields.is_empty())
            {
                found.add(variant.span(), 66, "a discriminant in an enum with fields");
            }
        }
        Item::ForeignMod(block) if block.unsafety.is_some() => {
            found.add(block.unsafety.span(), 82, "`unsafe extern`");
        }
        Item::Impl(block) => {
            for member in &block.items {
                let ImplItem::Fn(method) = member else { continue };
                if has(&method.attrs, "cfg") {
                    continue;
                }
                function(&method.attrs, &method.sig, &method.block, &block.generics, found);
                if block.trait_.is_some() {
                    trait_method(&method.sig, found);
                }
            }
        }
        _ => {}
    }
}

pub fn impl_item(member: &ImplItem, found: &mut Novelties) {
    match member {
        ImplItem::Const(constant) => constants::value(&constant.expr, found),
        ImplItem::Type(kind) => associated_type(&kind.generics, found),
        _ => {}
    }
}

pub fn trait_item(member: &TraitItem, found: &mut Novelties) {
    match member {
        TraitItem::Fn(method) => trait_method(&method.sig, found),
        TraitItem::Type(kind) => associated_type(&kind.generics, found),
        _ => {}
    }
}

pub fn generics(generics: &Generics, found: &mut Novelties) {
    if let Some(constant) = generics.const_params().find(|constant| constant.default.is_some()) {
        found.add(constant.span(), 59, "a default for a const parameter");
    }
    let mut rest = generics.params.iter().skip_while(|one| !matches!(one, GenericParam::Const(_)));
    if let Some(kind) = rest.find(|one| matches!(one, GenericParam::Type(_))) {
        found.add(kind.span(), 59, "a type parameter after a const parameter");
    }
}

fn function(
    attributes: &[syn::Attribute],
    signature: &Signature,
    body: &syn::Block,
    outer: &Generics,
    found: &mut Novelties,
) {
    if signature.constness.is_some() {
        constants::function(signature, body, outer, found);
    }
    if signature.unsafety.is_none() && has(attributes, "target_feature") {
        found.add(signature.span(), 86, "`#[target_feature]` on a safe function");
    }
}

fn associated_type(generics: &Generics, found: &mut Novelties) {
    if !generics.params.is_empty() {
        found.add(generics.span(), 65, "a generic associated type");
    } else if let Some(clause) = &generics.where_clause {
        found.add(clause.where_token.span, 65, "`where` on an associated type");
    }
}

fn trait_method(signature: &Signature, found: &mut Novelties) {
    struct Returned<'a>(&'a mut Novelties);
    impl Visit<'_> for Returned<'_> {
        fn visit_type_impl_trait(&mut self, opaque: &syn::TypeImplTrait) {
            self.0.add(opaque.span(), 75, "a trait's method that returns `impl Trait`");
            visit::visit_type_impl_trait(self, opaque);
        }

        fn visit_precise_capture(&mut self, capture: &syn::PreciseCapture) {
            self.0.add(capture.span(), 87, "`use<..>` in a trait");
        }
    }

    if signature.asyncness.is_some() {
        found.add(signature.span(), 75, "`async fn` in a trait");
    }
    Returned(found).visit_return_type(&signature.output);
}
