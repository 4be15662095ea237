//! Declares what cannot be inlined, so that using it is refused.

use proc_macro2::Span;
use syn::Item;

use super::declare::{At, Declared, Indexer};
use super::{Binding, Kind, Namespace};
use crate::bundle::tokens;

/// Libraries that every program is linked with, or can be.
const SYSTEM_LIBRARIES: [&str; 7] = ["c", "m", "dl", "rt", "pthread", "kernel32", "msvcrt"];

impl Indexer<'_, '_> {
    /// Binds the macros that a `proc-macro` crate exports, which are all that it has.
    pub fn procedural_macros(&mut self, items: &[Item], at: At) {
        let error = self.index.crates[self.krate].context.refuse("is a procedural macro");
        for item in items {
            let Item::Fn(function) = item else { continue };
            let attributes = self.attributes(&function.attrs, at).others;
            for attribute in attributes.iter().filter(|one| one.name.starts_with("proc_macro")) {
                let node = self.child(Kind::Refused(error.clone()), at.node);
                let derived = attribute.arguments().first().map(ToString::to_string);
                self.node(node).name = derived.unwrap_or_else(|| tokens::name(&function.sig.ident));
                self.node(node).extent = Some(0..0);
                self.bind(
                    at.node,
                    Binding { node, namespace: Some(Namespace::Macro), within: None },
                );
            }
        }
    }

    /// Refuses an `extern` block whose functions come from a library that the judge lacks.
    pub fn check_native(&mut self, declared: &Declared, span: Span) {
        let context = &self.index.crates[self.krate].context;
        let linked = declared.attributes.others.iter().filter(|attribute| attribute.name == "link");
        let mut libraries: Vec<_> = linked
            .filter_map(|link| {
                let arguments = link.arguments();
                let name = tokens::arguments(&arguments)
                    .find(|part| tokens::is_word(part.first(), "name"));
                tokens::string(name?.last()?)
            })
            .collect();
        match context.script() {
            Ok(script) => libraries.extend(script.iter().flat_map(|s| s.native_libraries.clone())),
            Err(error) => return self.fault(declared.at, error, span),
        }
        let is_system =
            |library: &String| SYSTEM_LIBRARIES.contains(&library.trim_start_matches("dylib="));
        if let Some(library) = libraries.iter().find(|library| !is_system(library)) {
            let error = context.refuse(&format!("needs the native library `{library}`"));
            self.fault(declared.at, error, span);
        }
    }
}
