//! Reads tokens whose grammar is unknown, by taking each name for whatever it could be.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use super::calls::{Call, Outcome};
use super::declare::{At, Indexer};
use super::{Namespace, Path, Role, Use};
use crate::bundle::cfg::Attributes;
use crate::bundle::macros::DOLLAR_CRATE;
use crate::bundle::tokens::{self, is_punct, is_word, starts_with};

/// The standard macros whose arguments are expressions, and which use no name besides.
pub const ON_EXPRESSIONS: [&str; 24] = [
    "addr_of",
    "addr_of_mut",
    "assert",
    "assert_eq",
    "assert_ne",
    "concat",
    "dbg",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "eprint",
    "eprintln",
    "format",
    "format_args",
    "panic",
    "pin",
    "print",
    "println",
    "todo",
    "unimplemented",
    "unreachable",
    "vec",
    "write",
    "writeln",
];
/// The other standard macros that are not [built in](Indexer::builtin).
const OTHERS: [&str; 9] = [
    "asm",
    "assert_matches",
    "compile_error",
    "is_aarch64_feature_detected",
    "is_x86_feature_detected",
    "matches",
    "offset_of",
    "ready",
    "try",
];

impl Indexer<'_, '_> {
    /// Records a call of a macro whose rules are out of sight.
    pub fn foreign_call(&mut self, name: &str, call: &Call, at: At) {
        if self.builtin(name, call, at) {
            return;
        } else if !ON_EXPRESSIONS.contains(&name) && !OTHERS.contains(&name) {
            self.node(at.node).uses.push(Use::EveryMember);
        }
        self.node(at.node).uses.push(Use::Member("write_fmt".to_owned()));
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
        let (tokens, mut next) = (tokens::list(stream), 0);
        while let Some(token) = tokens.get(next) {
            let before = next.checked_sub(1).map(|before| &tokens[before]);
            next += 1;
            match token {
                TokenTree::Group(group)
                    if group.delimiter() == Delimiter::Bracket && is_punct(before, '#') =>
                {
                    let mut attributes = Attributes::NONE;
                    self.deciding(at, group.span(), |decide| {
                        attributes.read(group.stream(), decide)
                    });
                    self.scan_tokens(group.stream(), at, follow);
                }
                TokenTree::Group(group) if is_word(before, "pub") => {
                    match &tokens::list(group.stream())[..] {
                        [only] if is_word(Some(only), "crate") => {
                            self.node(at.node).uses.push(Use::CrateVisibility(only.span()));
                        }
                        _ => self.scan_tokens(group.stream(), at, follow),
                    }
                }
                TokenTree::Group(group) => self.scan_tokens(group.stream(), at, follow),
                TokenTree::Literal(_) => self.format_string(token, at, |_| false),
                TokenTree::Ident(name) if !is_punct(before, '$') => {
                    let mut path = at.locate(Path::single(name));
                    path.colons = leading_colons(&tokens[..next - 1]);
                    while starts_with(&tokens[next..], "::")
                        && let Some(TokenTree::Ident(name)) = tokens.get(next + 2)
                    {
                        (path, next) = (path.then(name), next + 3);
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
        let uses = &mut self.node(at.node).uses;
        let names = path.segments.iter().filter(|name| !name.starts_with(DOLLAR_CRATE));
        uses.extend(names.cloned().map(Use::Member));
        uses.push(Use::Path(path, Role::Any));
    }

    fn scan_call(&mut self, call: &Call, at: At) {
        match self.expand(call, at) {
            Outcome::Expanded(all, inside) => {
                all.into_iter().for_each(|(_, tokens)| self.walk_expansion(tokens, inside));
            }
            Outcome::Foreign(name) => self.foreign_call(&name, call, at),
            Outcome::Lost => {}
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
                    let path = Path::named(name, token.span());
                    self.node(at.node).uses.push(Use::Path(path, Role::Only(Namespace::Value)));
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
