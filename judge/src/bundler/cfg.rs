//! Conditional compilation in three values: what depends on the judge's compiler stays open.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::error::Result;
use super::tokens::{self, arguments, flat, group, is_punct, is_word};

/// What is known of a predicate.
#[derive(Clone, Debug, PartialEq)]
pub enum Truth {
    Known(bool),
    /// It equals this predicate, which the judge's compiler decides.
    Open(String),
}

pub const TRUE: Truth = Truth::Known(true);
pub const FALSE: Truth = Truth::Known(false);

/// Decides the option `name` or `name = "value"`, written as the given tokens.
pub type Decide<'a> = dyn FnMut(&str, Option<&str>, &[TokenTree]) -> Result<Option<bool>> + 'a;

impl Truth {
    pub fn and(&self, other: &Truth) -> Truth {
        Truth::join(true, [self.clone(), other.clone()])
    }

    pub fn or(&self, other: &Truth) -> Truth {
        Truth::join(false, [self.clone(), other.clone()])
    }

    pub fn not(&self) -> Truth {
        match self {
            Truth::Known(value) => Truth::Known(!value),
            Truth::Open(predicate) => Truth::Open(format!("not({predicate})")),
        }
    }

    /// `all(...)` or `any(...)` of `parts`.
    fn join(all: bool, parts: impl IntoIterator<Item = Truth>) -> Truth {
        let mut open = Vec::new();
        for part in parts {
            match part {
                Truth::Known(value) if value != all => return part,
                Truth::Open(predicate) if !open.contains(&predicate) => open.push(predicate),
                _ => {}
            }
        }
        match open.len() {
            0 => Truth::Known(all),
            1 => Truth::Open(open.remove(0)),
            _ => Truth::Open(format!("{}({})", if all { "all" } else { "any" }, open.join(", "))),
        }
    }

    /// A predicate of this value that every compiler reads.
    pub fn predicate(&self) -> &str {
        match self {
            Truth::Known(true) => "all()",
            Truth::Known(false) => "any()",
            Truth::Open(predicate) => predicate,
        }
    }

    /// The attribute to put before an item that exists under this condition.
    pub fn guard(&self) -> String {
        if *self == TRUE { String::new() } else { format!("#[cfg({})] ", self.predicate()) }
    }
}

/// Evaluates a predicate. Every option in it is decided, even where the result is already known.
pub fn evaluate(predicate: &[TokenTree], decide: &mut Decide) -> Result<Truth> {
    let open = || Truth::Open(tokens::stream(predicate).to_string());
    let (name, value) = match predicate {
        [rest @ .., comma] if is_punct(Some(comma), ',') => return evaluate(rest, decide),
        [TokenTree::Ident(operator), TokenTree::Group(operands)] => {
            let operands = flat(operands.stream());
            let parts = arguments(&operands).map(|operand| evaluate(operand, decide));
            let parts = parts.collect::<Result<Vec<_>>>()?;
            return Ok(match (operator.to_string().as_str(), &parts[..]) {
                ("not", [operand]) => operand.not(),
                ("all", _) => Truth::join(true, parts),
                ("any", _) => Truth::join(false, parts),
                _ => open(),
            });
        }
        [TokenTree::Ident(name)] => (name, None),
        [TokenTree::Ident(name), _, value] => (name, tokens::string(value)),
        _ => return Ok(open()),
    };
    Ok(decide(&tokens::name(name), value.as_deref(), predicate)?.map_or_else(open, Truth::Known))
}

/// One attribute after `cfg_attr` is unfolded.
pub struct Attribute {
    /// When it applies. Never [`FALSE`].
    pub when: Truth,
    /// The first word of its path, inside any `unsafe(...)`.
    pub name: String,
    /// All that stands between its brackets.
    pub tokens: Vec<TokenTree>,
}

/// The attributes of one piece of syntax.
pub struct Attributes {
    /// When the piece exists, by its `cfg` attributes.
    pub condition: Truth,
    pub others: Vec<Attribute>,
}

impl Attributes {
    pub const NONE: Attributes = Attributes { condition: TRUE, others: Vec::new() };

    /// Adds what stands between the brackets of one attribute.
    pub fn read(&mut self, contents: TokenStream, decide: &mut Decide) -> Result<()> {
        self.unfold(&flat(contents), TRUE, decide)
    }

    fn unfold(&mut self, tokens: &[TokenTree], when: Truth, decide: &mut Decide) -> Result<()> {
        let inside = group(tokens.get(1), Delimiter::Parenthesis);
        let inside = || inside.map(|group| flat(group.stream())).unwrap_or_default();
        if is_word(tokens.first(), "cfg") {
            self.condition = self.condition.and(&when.not().or(&evaluate(&inside(), decide)?));
        } else if is_word(tokens.first(), "cfg_attr") {
            let inside = inside();
            let mut parts = arguments(&inside);
            let when = when.and(&evaluate(parts.next().unwrap_or_default(), decide)?);
            if when != FALSE {
                parts.try_for_each(|part| self.unfold(part, when.clone(), decide))?;
            }
        } else {
            let path = if is_word(tokens.first(), "unsafe") { &inside() } else { tokens };
            let name = path.first().map(TokenTree::to_string).unwrap_or_default();
            self.others.push(Attribute { when, name, tokens: tokens.to_vec() });
        }
        Ok(())
    }

    pub fn find(&self, name: &str) -> Option<&Attribute> {
        self.others.iter().find(|attribute| attribute.name == name)
    }
}

impl Attribute {
    /// The tokens in the parentheses of `name(...)`.
    pub fn arguments(&self) -> Vec<TokenTree> {
        let arguments = group(self.tokens.get(1), Delimiter::Parenthesis);
        arguments.map(|group| flat(group.stream())).unwrap_or_default()
    }
}
