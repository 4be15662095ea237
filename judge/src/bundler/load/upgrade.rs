//! Respells a file of another edition so that it means the same in the bundle's.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::base::edition::Edition::{self, E2018, E2021, E2024};
use crate::bundler::context::CrateContext;
use crate::bundler::error::Result;
use crate::bundler::text::{Edit, Text};
use crate::bundler::tokens::{self, group, is_punct, is_word, list, starts_with};

/// Macros that take a message, and its position among their arguments.
const PANICKING: [(&str, usize); 4] =
    [("panic", 0), ("unreachable", 0), ("assert", 1), ("debug_assert", 1)];

/// The respelled text, with its tokens.
pub fn upgrade(text: Text, context: &CrateContext) -> Result<(Text, TokenStream)> {
    let stream = tokens::lex(&text)?;
    // `syn` reads no 2015, and what 2018 wants is valid there too.
    let (from, to) = (context.edition, context.bundle_edition.max(E2018));
    let falls = context.bundle_edition < E2021 && E2021 <= from;
    if from >= to.max(E2021) && !falls {
        return Ok((text, stream));
    }
    let mut upgrade = Upgrade { text: &text, edits: Vec::new() };
    let crosses = |edition: Edition| from < edition && edition <= to;
    tokens::each_position(stream.clone(), &mut |tokens, at| {
        let (before, rest) = tokens.split_at(at);
        if from < E2021 {
            upgrade.closure_object(before, rest);
        }
        if crosses(E2018) {
            upgrade.for_2018(before, rest);
        }
        if crosses(E2021) {
            upgrade.for_2021(before, rest);
        }
        if falls {
            upgrade.for_before_2021(rest);
        }
        if crosses(E2024) {
            upgrade.for_2024(before, rest);
        }
    });
    if upgrade.edits.is_empty() {
        return Ok((text, stream));
    }
    let text = text.apply(upgrade.edits);
    tokens::lex(&text).map(|stream| (text, stream))
}

/// Each step sees the tokens before one position and from it on.
struct Upgrade<'a> {
    text: &'a Text,
    edits: Vec<Edit>,
}

impl Upgrade<'_> {
    fn prefix(&mut self, token: &TokenTree, text: &str) {
        self.edits.push(Edit::insert(token.span().byte_range().start, text));
    }

    fn for_2018(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        let word = |wanted| is_word(rest.first(), wanted);
        let names_trait = match rest.get(1) {
            Some(TokenTree::Ident(next)) => next != "as" && next != "in",
            next => is_punct(next, '$') || is_punct(next, '\''),
        };
        if word("async") || word("await") || word("try") || word("dyn") && !names_trait {
            self.keyword(before, &rest[0]);
        } else if word("trait")
            && let Some(body) = rest.iter().find_map(|token| group(Some(token), Delimiter::Brace))
        {
            self.name_parameters(body);
        }
    }

    fn for_2021(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        let bounded = rest.get(3).is_some() && !is_punct(rest.get(3), ',');
        if starts_with(rest, "...")
            && bounded
            && !before.is_empty()
            && !is_fragment(&before[before.len().saturating_sub(4)..], "tt")
        {
            self.edits.push(Edit::new(tokens::range(&rest[..3]), "..="));
        } else if is_fragment(rest, "pat") {
            self.edits.push(Edit::new(tokens::range(&rest[3..4]), "pat_param"));
        } else if let Some(message) = lone_message(rest)
            && !self.text[tokens::range(&message)].contains("$(")
        {
            // It was no format string.
            match tokens::string(&message[0]).filter(|_| message.len() == 1) {
                Some(text) if text.contains(['{', '}']) => {
                    let format = tokens::literal(&text.replace('{', "{{").replace('}', "}}"));
                    self.edits.push(Edit::new(tokens::range(&message), format));
                }
                Some(_) => {}
                None => self.prefix(&message[0], "\"{}\", "),
            }
        }
    }

    /// Makes a lone message a format string again.
    fn for_before_2021(&mut self, rest: &[TokenTree]) {
        if let Some([message]) = lone_message(rest).as_deref()
            && tokens::string(message).is_some_and(|text| text.contains(['{', '}']))
        {
            let range = message.span().byte_range();
            let formatted = format!("\"{{}}\", format_args!({})", &self.text[range.clone()]);
            self.edits.push(Edit::new(range, formatted));
        }
    }

    fn for_2024(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        let abi = usize::from(matches!(rest.get(1), Some(TokenTree::Literal(_))));
        if is_word(rest.first(), "gen") {
            self.keyword(before, &rest[0]);
        } else if is_fragment(rest, "expr") {
            self.edits.push(Edit::new(tokens::range(&rest[3..4]), "expr_2021"));
        } else if is_word(rest.first(), "extern")
            && group(rest.get(1 + abi), Delimiter::Brace).is_some()
            && !is_word(before.last(), "unsafe")
        {
            self.prefix(&rest[0], "unsafe ");
        }
    }

    /// Gives `Box<Fn()>` its `dyn`, without which `syn` cannot read it.
    fn closure_object(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        let is_closure = ["Fn", "FnMut", "FnOnce"].iter().any(|name| is_word(rest.first(), name));
        let is_type = match before {
            [.., quote, TokenTree::Ident(_)] if is_punct(Some(quote), '\'') => true,
            [.., last] => {
                "<&=".chars().any(|sign| is_punct(Some(last), sign))
                    || ["mut", "const", "for"].iter().any(|word| is_word(Some(last), word))
            }
            [] => {
                is_punct(rest.iter().rev().nth(1), '+') || is_punct(rest.iter().rev().nth(2), '+')
            }
        };
        if is_closure && is_type && group(rest.get(1), Delimiter::Parenthesis).is_some() {
            self.prefix(&rest[0], "dyn ");
        }
    }

    /// Escapes a name that has become a keyword.
    fn keyword(&mut self, before: &[TokenTree], name: &TokenTree) {
        if !is_punct(before.last(), '$') {
            self.prefix(name, "r#");
        }
    }

    /// Gives `_: ` to the parameters of a trait's methods that are a bare type.
    fn name_parameters(&mut self, body: &Group) {
        let (tokens, mut angles, mut in_head) = (list(body.stream()), 0, false);
        for (at, token) in tokens.iter().enumerate() {
            angles += angle(&tokens, at);
            if is_word(Some(token), "fn")
                && !matches!(tokens.get(at + 1), Some(TokenTree::Group(_)))
            {
                (in_head, angles) = (true, 0);
            } else if let Some(parameters) = group(Some(token), Delimiter::Parenthesis)
                && in_head
                && angles == 0
            {
                in_head = false;
                self.name_each(&list(parameters.stream()));
            }
        }
    }

    fn name_each(&mut self, tokens: &[TokenTree]) {
        let (mut start, mut angles, mut named) = (0, 0, false);
        for at in 0..=tokens.len() {
            angles += angle(tokens, at);
            let token = tokens.get(at);
            let in_path = |from: usize| starts_with(&tokens[from..], "::");
            if token.is_none() || is_punct(token, ',') && angles == 0 {
                if start < at && !named && !is_punct(tokens.get(start), '$') {
                    self.prefix(&tokens[start], "_: ");
                }
                (start, named) = (at + 1, false);
            } else if is_punct(token, ':') && !in_path(at) && !in_path(at.saturating_sub(1))
                || is_word(token, "self") && !in_path(at + 1)
            {
                named = true;
            }
        }
    }
}

/// The message of the call that `tokens` start with, if it panics and has no arguments to format.
fn lone_message(tokens: &[TokenTree]) -> Option<Vec<TokenTree>> {
    let (name, arguments) = tokens::call(tokens)?;
    let (_, position) = PANICKING.iter().find(|(known, _)| name == known)?;
    let arguments = list(arguments.stream());
    let parts: Vec<_> = tokens::arguments(&arguments).collect();
    // A comma between generic arguments parts nothing.
    let unclear = arguments.windows(3).any(|three| starts_with(three, "::<"));
    match parts.get(*position..)? {
        [message] if !unclear => Some(message.to_vec()),
        _ => None,
    }
}

/// Whether `tokens` start with `$name:kind`.
fn is_fragment(tokens: &[TokenTree], kind: &str) -> bool {
    is_punct(tokens.first(), '$') && is_punct(tokens.get(2), ':') && is_word(tokens.get(3), kind)
}

/// How the token at `at` changes the number of open `<`.
fn angle(tokens: &[TokenTree], at: usize) -> i32 {
    let arrow = at > 0 && starts_with(&tokens[at - 1..], "->");
    i32::from(is_punct(tokens.get(at), '<')) - i32::from(is_punct(tokens.get(at), '>') && !arrow)
}
