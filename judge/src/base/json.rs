//! JSON (RFC 8259): a strict reader with a cap on nesting, and a writer.

use std::fmt;
use std::ops::Index;

/// Arrays and objects may nest this deep.
pub const MAX_DEPTH: usize = 64;

/// A JSON value. Indexing by a key that is not there gives [`Json::Null`].
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    /// `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A finite number.
    Number(f64),
    /// A string, unescaped.
    String(String),
    /// An array.
    Array(Vec<Json>),
    /// An object's members, in order.
    Object(Vec<(String, Json)>),
}

/// Why a text is not JSON.
#[derive(Debug, PartialEq)]
pub struct Error {
    offset: usize,
    cause: &'static str,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "bad JSON at byte {}: {}", self.offset, self.cause)
    }
}

impl std::error::Error for Error {}

impl From<&str> for Json {
    fn from(text: &str) -> Json {
        Json::String(text.to_owned())
    }
}

/// Writes it on one line.
impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let joined = |parts: Vec<String>| parts.join(",");
        match self {
            Json::Null => f.write_str("null"),
            Json::Bool(value) => value.fmt(f),
            Json::Number(number) => number.fmt(f),
            Json::String(text) => f.write_str(&quoted(text)),
            Json::Array(elements) => {
                write!(f, "[{}]", joined(elements.iter().map(Json::to_string).collect()))
            }
            Json::Object(members) => {
                let members = members.iter().map(|(key, value)| format!("{}:{value}", quoted(key)));
                write!(f, "{{{}}}", joined(members.collect()))
            }
        }
    }
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            ..' ' => quoted += &format!("\\u{:04x}", letter as u32),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

impl Json {
    /// The object with these members.
    pub fn object<'a>(members: impl IntoIterator<Item = (&'a str, Json)>) -> Json {
        Json::Object(members.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    /// Reads the one value that `text` holds.
    pub fn parse(text: &str) -> Result<Json, Error> {
        let mut reader = Reader { text, at: 0 };
        let value = reader.value(0)?;
        if reader.at < text.len() { reader.fail("text after the value") } else { Ok(value) }
    }

    /// The text of a string.
    pub fn as_str(&self) -> Option<&str> {
        if let Json::String(text) = self { Some(text) } else { None }
    }

    /// The value of a number.
    pub fn as_f64(&self) -> Option<f64> {
        if let Json::Number(number) = self { Some(*number) } else { None }
    }

    /// The elements of an array; none for any other value.
    pub fn elements(&self) -> &[Json] {
        if let Json::Array(elements) = self { elements } else { &[] }
    }
}

impl Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        let Json::Object(members) = self else { return &Json::Null };
        members.iter().rfind(|(name, _)| name == key).map_or(&Json::Null, |(_, value)| value)
    }
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl Reader<'_> {
    fn fail<T>(&self, cause: &'static str) -> Result<T, Error> {
        Err(Error { offset: self.at, cause })
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let found = self.text[self.at..].starts_with(prefix);
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    fn eat_while(&mut self, wanted: impl Fn(u8) -> bool) -> &str {
        let start = self.at;
        self.at += self.text[start..].bytes().take_while(|&byte| wanted(byte)).count();
        &self.text[start..self.at]
    }

    fn skip_space(&mut self) {
        self.eat_while(|byte| b" \t\r\n".contains(&byte));
    }

    fn value(&mut self, depth: usize) -> Result<Json, Error> {
        self.skip_space();
        let value = match self.text.as_bytes().get(self.at) {
            Some(b'[' | b'{') if depth == MAX_DEPTH => return self.fail("nested too deeply"),
            Some(b'[') => Json::Array(self.list("]", |reader| reader.value(depth + 1))?),
            Some(b'{') => Json::Object(self.list("}", |reader| reader.member(depth + 1))?),
            Some(b'"') => Json::String(self.string()?),
            Some(b'-' | b'0'..=b'9') => Json::Number(self.number()?),
            _ if self.eat("null") => Json::Null,
            _ if self.eat("true") => Json::Bool(true),
            _ if self.eat("false") => Json::Bool(false),
            _ => return self.fail("expected a value"),
        };
        self.skip_space();
        Ok(value)
    }

    fn list<T>(
        &mut self,
        close: &str,
        element: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.at += 1;
        self.skip_space();
        let mut elements = Vec::new();
        while !self.eat(close) {
            if !elements.is_empty() && !self.eat(",") {
                return self.fail("expected a comma or a closing bracket");
            }
            elements.push(element(self)?);
        }
        Ok(elements)
    }

    fn member(&mut self, depth: usize) -> Result<(String, Json), Error> {
        self.skip_space();
        let key = self.string()?;
        self.skip_space();
        if self.eat(":") { Ok((key, self.value(depth)?)) } else { self.fail("expected a colon") }
    }

    fn number(&mut self) -> Result<f64, Error> {
        let digits = |reader: &mut Self| !reader.eat_while(|b| b.is_ascii_digit()).is_empty();
        let start = self.at;
        self.eat("-");
        let mut valid = (self.eat("0") || digits(self)) && (!self.eat(".") || digits(self));
        if self.eat("e") || self.eat("E") {
            let _signed = self.eat("+") || self.eat("-");
            valid &= digits(self);
        }
        match self.text[start..self.at].parse::<f64>() {
            Ok(number) if valid && number.is_finite() => Ok(number),
            _ => self.fail("bad number"),
        }
    }

    fn string(&mut self) -> Result<String, Error> {
        if !self.eat("\"") {
            return self.fail("expected a string");
        }
        let mut text = String::new();
        loop {
            text += self.eat_while(|byte| byte >= b' ' && byte != b'"' && byte != b'\\');
            if self.eat("\"") {
                return Ok(text);
            } else if self.text[self.at..].starts_with("\\u") {
                text += &self.utf16()?;
            } else if self.eat("\\") {
                let codes = ["\"", "\\", "/", "b", "f", "n", "r", "t"];
                let Some(index) = codes.iter().position(|code| self.eat(code)) else {
                    return self.fail("unknown escape");
                };
                text.push(char::from(b"\"\\/\x08\x0c\n\r\t"[index]));
            } else {
                return self.fail("unfinished string");
            }
        }
    }

    /// A run of `\uXXXX` escapes. Half a surrogate pair becomes U+FFFD.
    fn utf16(&mut self) -> Result<String, Error> {
        let mut units = Vec::new();
        while self.eat("\\u") {
            let hex = self.text.get(self.at..self.at + 4).filter(|hex| !hex.starts_with('+'));
            let Some(unit) = hex.and_then(|hex| u16::from_str_radix(hex, 16).ok()) else {
                return self.fail("expected four hexadecimal digits");
            };
            units.push(unit);
            self.at += 4;
        }
        Ok(String::from_utf16_lossy(&units))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_kind_of_value() {
        let text = r#" {"a": [null, true, -1.5e2, {}], "b": "碁\n\u00e9\ud83d\ude00\/"} "#;
        let json = Json::parse(text).unwrap();
        let list = [Json::Null, Json::Bool(true), Json::Number(-150.0), Json::Object(vec![])];
        assert_eq!(json["a"].elements(), list);
        assert_eq!(json["b"].as_str(), Some("碁\né😀/"));
        assert_eq!(json["c"]["d"], Json::Null);
    }

    #[test]
    fn refuses_what_the_grammar_forbids() {
        let texts =
            "|[1,]|[,1]|[1 2]|{\"a\"}|{a:1}|01|1.|-|1e|1e999|\"\n\"|\"\\x\"|\"\\u+123\"|1 1|[";
        for text in texts.split('|') {
            assert!(Json::parse(text).is_err(), "{text:?}");
        }
    }

    #[test]
    fn caps_nesting() {
        let nested = |depth| Json::parse(&("[".repeat(depth) + &"]".repeat(depth)));
        assert!(nested(MAX_DEPTH).is_ok());
        assert_eq!(nested(100_000).unwrap_err().cause, "nested too deeply");
    }
}
