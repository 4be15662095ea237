//! The names that a program defines, and which macros are sure to compile their arguments.

use std::collections::{HashMap, HashSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::bundler::tokens::{self, group, is_punct, is_word};

/// What the prelude has had since 1.80.
pub const PRELUDE_FUNCTIONS: [&str; 4] = ["align_of", "align_of_val", "size_of", "size_of_val"];

/// std's macros that format, each with the position of its format among its arguments.
pub const FORMATTING: [(&str, usize); 16] = [
    ("eprint", 0),
    ("eprintln", 0),
    ("format", 0),
    ("format_args", 0),
    ("panic", 0),
    ("print", 0),
    ("println", 0),
    ("todo", 0),
    ("unimplemented", 0),
    ("unreachable", 0),
    ("assert", 1),
    ("debug_assert", 1),
    ("write", 1),
    ("writeln", 1),
    ("assert_eq", 2),
    ("assert_ne", 2),
];
const EVALUATING: [&str; 5] = ["dbg", "debug_assert_eq", "debug_assert_ne", "matches", "vec"];

#[derive(Default)]
pub struct Definitions {
    /// For each macro of the program, the macros that its rules call.
    calls: HashMap<String, HashSet<String>>,
    /// The program's macros that may drop an argument.
    dropping: HashSet<String>,
    /// Every word that an item or an import may bring into scope.
    declared: HashSet<String>,
    /// Those of them in imports from std.
    from_std: HashSet<String>,
    pub trait_members: Vec<String>,
}

impl Definitions {
    pub fn of(program: TokenStream) -> Definitions {
        let mut all = Definitions::default();
        tokens::each_position(program, &mut |list, at| all.note(&list[at..]));
        while let Some(name) = all.newly_dropping() {
            all.dropping.insert(name);
        }
        all
    }

    pub fn imports_from_std(&self, name: &str) -> bool {
        self.from_std.contains(name) && !self.is_own(name)
    }

    fn is_own(&self, name: &str) -> bool {
        self.calls.contains_key(name)
    }

    pub fn declares(&self, name: &str) -> bool {
        self.declared.contains(name)
    }

    /// Whether it is one of std's whose arguments are expressions, or passes for one.
    pub fn is_standard(&self, name: &str) -> bool {
        let is_named = EVALUATING.contains(&name) || FORMATTING.iter().any(|one| one.0 == name);
        is_named && !self.dropping.contains(name)
    }

    pub fn compiles_arguments(&self, name: &str) -> bool {
        self.is_standard(name) || self.is_own(name) && !self.dropping.contains(name)
    }

    fn newly_dropping(&self) -> Option<String> {
        let mut sound = self.calls.iter().filter(|(name, _)| !self.dropping.contains(*name));
        let found =
            sound.find(|(_, calls)| !calls.iter().all(|call| self.compiles_arguments(call)));
        found.map(|(name, _)| name.clone())
    }

    /// Takes in the definition that `rest` starts with, if any.
    fn note(&mut self, rest: &[TokenTree]) {
        if let Some(rules) = tokens::macro_rules(rest) {
            self.note_macro(rest[2].to_string(), &tokens::list(rules.stream()));
        } else if is_word(rest.first(), "use") {
            let import = rest.iter().take_while(|token| !is_punct(Some(token), ';'));
            let import = import.map(|token| format!("{token} ")).collect::<String>();
            self.declared.extend(tokens::words(&import));
            // A macro under another name is as one that calls it.
            let words: Vec<&str> = tokens::each_word(&import).collect();
            for renaming in
                words.windows(3).filter(|three| three[1] == "as" && three[0] != three[2])
            {
                self.calls.entry(renaming[2].into()).or_default().insert(renaming[0].into());
            }
            if matches!(tokens::each_word(&import).nth(1), Some("std" | "core")) {
                // A module may have the name of a macro, as `pin` has.
                let names =
                    import.split([',', '}']).filter_map(|path| tokens::each_word(path).last());
                self.from_std.extend(names.filter(|name| *name != "pin").map(String::from));
            }
            // The one module of std with names that its prelude has taken up since.
            if import.contains('*') && tokens::words(&import).contains("mem") {
                self.declared.extend(PRELUDE_FUNCTIONS.map(String::from));
            }
        } else if ["fn", "let", "trait"].iter().any(|word| is_word(rest.first(), word)) {
            self.declared.extend(rest.get(1).map(TokenTree::to_string));
        }
        if is_word(rest.first(), "trait")
            && let Some(body) = rest.iter().find_map(|token| group(Some(token), Delimiter::Brace))
        {
            tokens::each_position(body.stream(), &mut |list, at| {
                if is_word(list.get(at), "fn") || is_word(list.get(at), "const") {
                    self.trait_members.extend(list.get(at + 1).map(TokenTree::to_string));
                }
            });
        }
    }

    fn note_macro(&mut self, name: String, rules: &[TokenTree]) {
        for rule in rules.split(|token| is_punct(Some(token), ';')) {
            let [matcher, .., transcriber] = rule else { continue };
            let mut body = RuleBody::default();
            body.read(transcriber.clone().into());
            let mut may_drop = body.has_cfg;
            tokens::each_position(matcher.clone().into(), &mut |list, at| {
                if let [_, variable, _, kind, ..] = &list[at..]
                    && is_punct(list.get(at), '$')
                    && CODE.iter().any(|code| is_word(Some(kind), code))
                {
                    may_drop |= !body.variables.contains(&variable.to_string());
                }
            });
            // Such a rule is not taken by a program that compiles.
            if body.calls.contains("compile_error") {
                body = RuleBody::default();
            } else if may_drop {
                self.dropping.insert(name.clone());
            }
            self.calls.entry(name.clone()).or_default().extend(body.calls);
        }
    }
}

/// The kinds of a macro's variables that can hold code.
const CODE: [&str; 6] = ["block", "expr", "expr_2021", "item", "stmt", "tt"];

/// What the right side of a rule mentions, other than to make a string of it.
#[derive(Default)]
struct RuleBody {
    variables: HashSet<String>,
    calls: HashSet<String>,
    has_cfg: bool,
}

impl RuleBody {
    fn read(&mut self, stream: TokenStream) {
        let list = tokens::list(stream);
        let mut rest = &list[..];
        while let [first, after @ ..] = rest {
            let call = tokens::call(rest).map(|(name, _)| name.to_string());
            rest = after;
            match (first, after) {
                (TokenTree::Group(group), _) => self.read(group.stream()),
                (_, [TokenTree::Ident(name), more @ ..]) if is_punct(Some(first), '$') => {
                    self.variables.insert(name.to_string());
                    rest = more;
                }
                _ if matches!(call.as_deref(), Some("stringify" | "concat")) => rest = &after[2..],
                _ => {
                    self.has_cfg |= is_word(Some(first), "cfg");
                    self.calls.extend(call);
                }
            }
        }
    }
}
