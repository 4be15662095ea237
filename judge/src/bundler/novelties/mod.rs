//! What a bundle uses of the language that an older rustc refuses, as far as syntax shows it.
//!
//! The versions are those of Rust's release notes, from 1.56 on. Nothing is reported that an older
//! compiler might never read: what lies under `#[cfg]`, in a macro's rules, or among the arguments
//! of a macro that may drop them.

mod attributes;
mod constants;
mod expressions;
mod items;
mod macros;
mod syntax;

use proc_macro2::Span;
use syn::visit::Visit;

use super::error::Error;
use super::{Bundle, on_big_stack};
use crate::base::edition::Edition;

/// One use of something that Rust has not always had.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Novelty {
    /// In the bundle, from one.
    pub line: usize,
    pub what: String,
    /// The first version that has it: 65 for Rust 1.65.
    pub since: u32,
}

#[derive(Default)]
struct Novelties(Vec<Novelty>);

impl Novelties {
    fn add(&mut self, span: Span, since: u32, what: impl Into<String>) {
        self.0.push(Novelty { line: span.start().line, what: what.into(), since });
    }
}

/// What the syntax of a program tells about the compilers that take it.
#[derive(Default)]
pub struct Modernity {
    pub novelties: Vec<Novelty>,
    /// The methods and constants of its own traits. On an older compiler, one may stand in for what
    /// std has added under the same name.
    pub trait_members: Vec<String>,
}

impl Bundle {
    /// Whether its `line` is the solution's, and not a library's.
    pub(crate) fn is_own_line(&self, line: usize) -> bool {
        self.origin(line).is_some_and(|(file, _)| self.own_files.iter().any(|own| own == file))
    }

    /// Nothing, if it does not parse: the compiler says that better.
    pub(crate) fn modernity(&self) -> Result<Modernity, Error> {
        on_big_stack(|| Ok(modernity(&self.text, self.edition)))
    }
}

fn modernity(text: &str, edition: Edition) -> Modernity {
    let Ok(tokens) = text.parse::<proc_macro2::TokenStream>() else { return Modernity::default() };
    let Ok(file) = syn::parse2(tokens.clone()) else { return Modernity::default() };
    let definitions = macros::Definitions::of(tokens);
    let mut survey = syntax::Survey::new(&definitions);
    survey.visit_file(&file);
    let mut novelties = survey.found.0;
    if edition >= Edition::E2024 {
        novelties.push(Novelty { line: 1, what: "edition 2024".into(), since: 85 });
    }
    Modernity { novelties, trait_members: definitions.trait_members }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sample_needs_its_version() {
        for line in include_str!("samples.txt").lines().filter(|line| !line.starts_with('#')) {
            let (since, source) = line.split_once(' ').unwrap();
            syn::parse_file(source).expect(source);
            let novelties = modernity(source, Edition::E2021).novelties;
            let needed = novelties.iter().map(|novelty| novelty.since).max().unwrap_or(56);
            assert_eq!(needed.to_string(), since, "{source}: {novelties:?}");
        }
    }
}
