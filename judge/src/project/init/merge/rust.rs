//! Cutting a crate's root into its inner attributes and its items.

use syn::spanned::Spanned;

use super::{Document, Part, Section, unspaced, whole_lines};

/// A module is keyed by its name, `["mod", "io"]`, and anything else by its whole text.
pub fn parse(text: &str) -> Result<Document, String> {
    let text = whole_lines(text);
    let file = syn::parse_str::<syn::File>(&text)
        .map_err(|error| format!("line {}: {error}", error.span().start().line))?;
    let mut done = 0;
    let mut part = |syntax: &dyn Spanned, module: Option<String>| {
        let range = syntax.span().byte_range();
        let rest_of_line = text[range.end..].split_inclusive('\n').next().unwrap_or_default();
        let ends_its_line =
            rest_of_line.trim().is_empty() || rest_of_line.trim().starts_with("// ");
        let end = range.end + if ends_its_line { rest_of_line.len() } else { 0 };
        let above = text[std::mem::replace(&mut done, end)..range.start].to_owned();
        let key = match module {
            Some(name) => vec!["mod".to_owned(), name],
            None => vec![unspaced(&text[range.clone()])],
        };
        Part { key, above, text: text[range.start..end].to_owned() }
    };
    let module = |item: &syn::Item| match item {
        syn::Item::Mod(module) => Some(module.ident.to_string()),
        _ => None,
    };
    let attributes = file.attrs.iter().map(|attribute| part(attribute, None)).collect();
    let items = file.items.iter().map(|item| part(item, module(item))).collect();
    let section = |name: &str, parts| Section {
        name: vec![name.to_owned()],
        above: String::new(),
        heading: String::new(),
        parts,
    };
    let sections = vec![section("attributes", attributes), section("items", items)];
    Ok(Document { sections, end: text[done..].to_owned() })
}
