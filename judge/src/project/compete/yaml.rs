//! The part of YAML that cargo-compete writes: block mappings and lists, and scalars that are plain,
//! quoted or literal. Anything else is refused, by its line.

use crate::base::json::Json;

/// What is wrong, and on which line.
#[derive(Debug, PartialEq)]
pub struct Fault(pub usize, pub String);

/// A value, and the line that it starts on.
#[derive(Debug, PartialEq)]
pub struct Node {
    pub line: usize,
    pub value: Value,
}

#[derive(Debug, PartialEq)]
pub enum Value {
    Null,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    pub fn fault<T>(&self, cause: impl Into<String>) -> Result<T, Fault> {
        Err(Fault(self.line, cause.into()))
    }

    pub fn text(&self) -> Result<&str, Fault> {
        match &self.value {
            Value::Text(text) => Ok(text),
            _ => self.fault("expected a text"),
        }
    }

    pub fn list(&self) -> Result<&[Node], Fault> {
        match &self.value {
            Value::List(items) => Ok(items),
            _ => self.fault("expected a list"),
        }
    }

    /// The values of `keys` in a mapping. Any other key must have no value.
    pub fn fields<const N: usize>(&self, keys: [&str; N]) -> Result<[Option<&Node>; N], Fault> {
        let Value::Map(members) = &self.value else { return self.fault("expected `key: value`") };
        let mut fields = [None; N];
        for (key, node) in members.iter().filter(|(_, node)| node.value != Value::Null) {
            match keys.iter().position(|known| known == key) {
                Some(index) if fields[index].replace(node).is_none() => {}
                Some(_) => return node.fault(format!("`{key}` is given twice")),
                None => {
                    return node
                        .fault(format!("`{key}` is not read here; only {}", keys.join(", ")));
                }
            }
        }
        Ok(fields)
    }
}

/// Reads the one document that `text` holds.
pub fn parse(text: &str) -> Result<Node, Fault> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.lines().map(str::to_owned).collect();
    let mut parser = Parser { lines, at: 0 };
    if parser.peek().is_some_and(|(_, text)| text == "---") {
        parser.at += 1;
    }
    let document = parser.block(0)?;
    match parser.peek() {
        Some(_) => parser.fault("this line's indentation fits nothing above it"),
        None => Ok(document),
    }
}

struct Parser {
    lines: Vec<String>,
    at: usize,
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

impl Parser {
    fn fault<T>(&self, cause: &str) -> Result<T, Fault> {
        Err(Fault(self.at + 1, cause.to_owned()))
    }

    /// The indentation and the text of the next line that is no comment.
    fn peek(&mut self) -> Option<(usize, String)> {
        let is_blank = |line: &&String| line.trim().is_empty() || line.trim().starts_with('#');
        self.at += self.lines[self.at..].iter().take_while(is_blank).count();
        let line = self.lines.get(self.at)?;
        Some((indentation(line), line.trim_matches(' ').to_owned()))
    }

    /// The list or mapping that comes next, if it is indented by `least` or more.
    fn block(&mut self, least: usize) -> Result<Node, Fault> {
        /// cargo-compete's files nest four deep.
        const DEEPEST: usize = 64;
        let before = self.at;
        let value = match self.peek() {
            Some((indent, _)) if indent > DEEPEST => return self.fault("this nests too deeply"),
            Some((indent, text)) if indent >= least && text.starts_with("- ") => Parser::list,
            Some((indent, _)) if indent >= least => Parser::map,
            _ => return Ok(Node { line: before.max(1), value: Value::Null }),
        };
        let line = self.at + 1;
        Ok(Node { line, value: value(self, indentation(&self.lines[self.at]))? })
    }

    fn list(&mut self, indent: usize) -> Result<Value, Fault> {
        let mut items = Vec::new();
        while self.peek().is_some_and(|(found, text)| found == indent && text.starts_with("- ")) {
            // Without its dash, an item is a block that is indented further.
            self.lines[self.at].replace_range(indent..=indent, " ");
            items.push(self.block(indent + 1)?);
        }
        Ok(Value::List(items))
    }

    fn map(&mut self, indent: usize) -> Result<Value, Fault> {
        let mut members = Vec::new();
        while let Some((_, text)) = self.peek().filter(|(found, _)| *found == indent) {
            let is_key = |key: &str| key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            let Some((key, rest)) = text.split_once(':').filter(|(key, _)| is_key(key)) else {
                return self.fault("expected `key: value`");
            };
            let line = self.at + 1;
            let value = self.value(rest.trim(), indent)?;
            members.push((key.to_owned(), Node { line, value }));
        }
        Ok(Value::Map(members))
    }

    /// The value that starts with `text`, the rest of the line of a key at `indent`.
    fn value(&mut self, text: &str, indent: usize) -> Result<Value, Fault> {
        let plain = text.split(" #").next().filter(|_| !text.starts_with('#')).unwrap_or("").trim();
        let value = match plain {
            "" => {
                self.at += 1;
                // A list may stand right under its key.
                let is_list = self.peek().is_some_and(|(_, text)| text.starts_with("- "));
                return Ok(self.block(indent + usize::from(!is_list))?.value);
            }
            "|" | "|-" | "|+" | ">" => return self.literal(plain, indent).map(Value::Text),
            "~" | "null" => Some(Value::Null),
            "[]" => Some(Value::List(Vec::new())),
            _ if text.starts_with('"') => {
                Json::parse(text).ok().and_then(|json| Some(Value::Text(json.as_str()?.into())))
            }
            _ if text.starts_with('\'') => {
                text[1..].strip_suffix('\'').map(|text| Value::Text(text.replace("''", "'")))
            }
            _ if text.starts_with(['[', '{', '&', '*', '!', '|', '>', '%', '@', '`']) => None,
            _ => Some(Value::Text(plain.to_owned())),
        };
        let Some(value) = value else {
            return self.fault("cargo-compete writes no such YAML; use a plain value, or `|`");
        };
        self.at += 1;
        Ok(value)
    }

    /// The lines below a key at `indent`, in the given `style`.
    fn literal(&mut self, style: &str, indent: usize) -> Result<String, Fault> {
        let is_blank = |line: &&String| indentation(line) == line.len();
        let below = &self.lines[self.at + 1..];
        let first = below.iter().find(|line| !is_blank(line));
        let margin = first.map_or(0, |line| indentation(line)).max(indent + 1);
        let own = below.iter().take_while(|line| is_blank(line) || indentation(line) >= margin);
        let lines: Vec<_> = own.map(|line| line.get(margin..).unwrap_or_default()).collect();
        let whole: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let text = whole.trim_end_matches('\n');
        if style == ">" && text.contains('\n') {
            return self.fault("`>` would join these lines; write `|`");
        }
        self.at += 1 + lines.len();
        Ok(match style {
            "|+" => whole,
            _ if style == "|-" || text.is_empty() => text.to_owned(),
            _ => format!("{text}\n"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_way_to_write_a_text() {
        for (written, text) in [
            ("|\n  1\n\n   # 2 \n\n", "1\n\n # 2 \n"),
            ("|-\n    1\n", "1"),
            ("|+\n  1\n\n", "1\n\n"),
            (">\n", ""),
            ("\" a\\tb # c\\n\"\n", " a\tb # c\n"),
            ("'it''s'\n", "it's"),
            ("/in/*.txt # all\n", "/in/*.txt"),
        ] {
            for line_end in ["\n", "\r\n", "\r"] {
                let file = format!("# note\n---\nin: {written}out: ~\n").replace('\n', line_end);
                let document = parse(&file).unwrap();
                let read = document.fields(["in"]).unwrap()[0].unwrap().text();
                assert_eq!(read, Ok(text), "{file:?}");
            }
        }
    }

    #[test]
    fn any_other_yaml_is_refused_by_its_line() {
        for rest in
            ["b: &x 1", "b: {c: 1}", "b: [1]", "  b: 1", "\tb: 1", "---", "b: >\n 1\n 2", "b: \"1"]
        {
            assert_eq!(parse(&format!("a: 1\n\n{rest}")).unwrap_err().0, 3, "{rest}");
        }
    }
}
