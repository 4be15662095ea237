//! Reads tokens whose grammar is unknown, by taking each name for whatever it could be.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use super::reader::NameReader;
use super::{Reference, Site};
use crate::bundler::cfg::Attributes;
use crate::bundler::names::macros::DOLLAR_CRATE;
use crate::bundler::names::standard::{BUILT_IN, ON_EXPRESSIONS, OTHERS, THROUGH_TRAITS};
use crate::bundler::names::{At, Call, Expansion, Namespace, Path, PathRole};
use crate::bundler::tokens::{self, is_punct, is_word, starts_with};

impl NameReader<'_, '_> {
    /// Records a call of a macro whose rules are out of sight.
    pub fn foreign_call(&mut self, name: &str, call: &Call, at: At) {
        if BUILT_IN.contains(&name) {
            return self.note(Site::BuiltIn(name.to_owned(), call.clone()), at);
        } else if ![&ON_EXPRESSIONS[..], &OTHERS, &THROUGH_TRAITS].concat().contains(&name) {
            self.refer(Reference::EveryMember, at);
        }
        self.refer(Reference::Member("write_fmt".to_owned()), at);
        self.scan(call.arguments.clone(), at);
    }

    /// Records every path and name in `stream`, and follows the macro calls in it.
    pub fn scan(&mut self, stream: TokenStream, at: At) {
        self.scan_tokens(stream, at, true);
    }

    /// Like [`Self::scan`], for the rules of a macro, where a call cannot be expanded.
    pub fn scan_paths(&mut self, stream: TokenStream, at: At) {
        self.scan_tokens(stream, at, false);
    }

    fn scan_tokens(&mut self, stream: TokenStream, at: At, follow: bool) {
        let tokens = tokens::list(stream);
        let mut next = 0;
        while let Some(token) = tokens.get(next) {
            let before = next.checked_sub(1).map(|before| &tokens[before]);
            next += 1;
            match token {
                TokenTree::Group(group)
                    if group.delimiter() == Delimiter::Bracket && is_punct(before, '#') =>
                {
                    let mut attributes = Attributes::NONE;
                    self.collector.deciding(at, group.span(), |decide| {
                        attributes.read(group.stream(), decide)
                    });
                    self.scan_tokens(group.stream(), at, follow);
                }
                TokenTree::Group(group) if is_word(before, "pub") => {
                    match &tokens::list(group.stream())[..] {
                        [only] if is_word(Some(only), "crate") => {
                            self.note(Site::CrateVisibility(only.span()), at);
                        }
                        _ => self.scan_tokens(group.stream(), at, follow),
                    }
                }
                TokenTree::Group(group) => self.scan_tokens(group.stream(), at, follow),
                TokenTree::Literal(literal) => {
                    self.literal(&syn::Lit::new(literal.clone()), at);
                    self.format_string(token, at, |_| false);
                }
                TokenTree::Ident(name) if !is_punct(before, '$') => {
                    let mut path = at.locate(Path::single(name));
                    path.colons = leading_colons(&tokens[..next - 1]);
                    while starts_with(&tokens[next..], "::")
                        && let Some(TokenTree::Ident(name)) = tokens.get(next + 2)
                    {
                        path = path.then(name);
                        next += 3;
                    }
                    match tokens::call(&tokens[next - 1..]).filter(|_| follow) {
                        Some((_, group)) => {
                            self.scan_call(
                                &Call { path, arguments: group.stream(), end: group.span_close() },
                                at,
                            );
                            next += 2;
                        }
                        None => self.any_use(path, at),
                    }
                }
                _ => {}
            }
        }
    }

    fn any_use(&mut self, path: Path, at: At) {
        for name in path.segments.iter().filter(|name| !name.starts_with(DOLLAR_CRATE)) {
            self.refer(Reference::Member(name.clone()), at);
        }
        self.refer(Reference::Path(path, PathRole::Any), at);
    }

    fn scan_call(&mut self, call: &Call, at: At) {
        match self.collector.expand(call, at) {
            Expansion::Expanded(all, inside) => {
                all.into_iter().for_each(|(_, tokens)| self.expansion(tokens, inside));
            }
            Expansion::Foreign(name) => self.foreign_call(&name, call, at),
            Expansion::Procedural => self.procedural_call(call, at),
            Expansion::Lost => {}
        }
    }

    pub fn literal(&mut self, literal: &syn::Lit, at: At) {
        if matches!(literal, syn::Lit::Float(_)) || literal.suffix().starts_with('f') {
            self.refer(Reference::Float, at);
        }
    }

    /// Records the constants that `token`, if it is a format string, captures.
    pub fn format_string(&mut self, token: &TokenTree, at: At, is_local: impl Fn(&str) -> bool) {
        let text = tokens::string(token).unwrap_or_default().replace("{{", "");
        for field in text.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
            let (name, format) = field.0.split_once(':').unwrap_or((field.0, ""));
            // `{x:0WIDTH$.PLACES$}`: each count ends at a `$`.
            let counts = format.split_inclusive('$').filter_map(|part| part.strip_suffix('$'));
            let counts = counts
                .filter_map(|part| part.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next());
            for name in counts.map(|count| count.trim_start_matches('0')).chain([name.trim()]) {
                if !name.is_empty() && !is_local(name) {
                    self.collector.tree.partial_reads().for_each(|partial| partial.look_up(name));
                    let path = Path::named(name, token.span());
                    self.refer(Reference::Path(path, PathRole::Only(Namespace::Value)), at);
                }
            }
        }
    }
}

/// The `::` that `before` ends with, unless it follows a type, as in `Vec::<u8>::new`.
fn leading_colons(before: &[TokenTree]) -> Option<std::ops::Range<Span>> {
    let (rest, colons) = before.split_at(before.len().checked_sub(2)?);
    let arrow = rest.len() >= 2
        && ["->", "=>"].iter().any(|arrow| starts_with(&rest[rest.len() - 2..], arrow));
    let continues = is_punct(rest.last(), '>') && !arrow;
    (starts_with(colons, "::") && !continues).then(|| colons[0].span()..colons[1].span())
}
