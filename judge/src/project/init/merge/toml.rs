//! Cutting a TOML file into tables and entries. Values are skipped, not read.

use super::{Document, Part, Section, whole_lines};

/// An entry of an array of tables, such as `[[test]]`, is one part, keyed by its `name`.
pub fn parse(text: &str) -> Result<Document, String> {
    let text = whole_lines(text);
    let mut sections = vec![section(Vec::new(), "", "")];
    let mut above = String::new();
    let mut rest = &text[..];
    while !rest.is_empty() {
        let line = text[..text.len() - rest.len()].matches('\n').count() + 1;
        let end =
            find(rest, '\n').ok_or(format!("line {line}: a bracket or a quote is not closed"))?;
        let statement;
        (statement, rest) = rest.split_at(end + 1);
        let trimmed = statement.trim();
        if trimmed.is_empty() || trimmed.starts_with('#') {
            above += statement;
            continue;
        }
        let above = std::mem::take(&mut above);
        if trimmed.starts_with('[') {
            let name = trimmed.trim_start_matches('[');
            let end = find(name, ']').ok_or(format!("line {line}: not a table's name"))?;
            sections.push(section(key(&name[..end]), &above, statement));
        } else {
            let end = find(statement, '=').ok_or(format!("line {line}: not `key = value`"))?;
            let table = sections.last_mut().expect("there is the top table");
            let key = [table.name.clone(), key(&statement[..end])].concat();
            table.parts.push(Part { key, above, text: statement.to_owned() });
        }
    }
    let is_in_array = |section: &Section| section.heading.trim_start().starts_with("[[");
    let whole = |section| if is_in_array(&section) { as_one_part(section) } else { section };
    Ok(Document { sections: sections.into_iter().map(whole).collect(), end: above })
}

/// The string under `key` in the text of one table.
pub fn string_in(table: &str, key: &str) -> Option<String> {
    let value =
        table.lines().find_map(|line| line.trim().strip_prefix(key)?.trim().strip_prefix('='))?;
    value.split(['"', '\'']).nth(1).map(String::from)
}

fn section(name: Vec<String>, above: &str, heading: &str) -> Section {
    Section { name, above: above.to_owned(), heading: heading.to_owned(), parts: Vec::new() }
}

fn as_one_part(table: Section) -> Section {
    let Section { mut name, above, heading: mut text, parts } = table;
    text.extend(parts.into_iter().flat_map(|part| [part.above, part.text]));
    name.extend(string_in(&text, "name"));
    Section { parts: vec![Part { key: name.clone(), above, text }], ..section(name, "", "") }
}

/// The names in a dotted key.
fn key(mut text: &str) -> Vec<String> {
    let mut names = Vec::new();
    while let Some(dot) = find(text, '.') {
        names.push(&text[..dot]);
        text = &text[dot + 1..];
    }
    names.push(text);
    names.iter().map(|name| name.trim().trim_matches(['"', '\'']).to_owned()).collect()
}

/// The position of the first `wanted` that is outside strings, brackets and comments.
fn find(text: &str, wanted: char) -> Option<usize> {
    let mut depth = 0_usize;
    let mut rest = text;
    loop {
        let next = rest.chars().next()?;
        let skipped = match next {
            _ if next == wanted && depth == 0 => return Some(text.len() - rest.len()),
            '"' | '\'' => string_length(rest, next)?,
            '#' => rest.find('\n')?,
            '[' | '{' => {
                depth += 1;
                1
            }
            ']' | '}' => {
                depth = depth.checked_sub(1)?;
                1
            }
            _ => next.len_utf8(),
        };
        rest = &rest[skipped..];
    }
}

/// The length of the string that `text` starts with, its quotes included.
fn string_length(text: &str, quote: char) -> Option<usize> {
    let triple = quote.to_string().repeat(3);
    let is_multiline = text.starts_with(&triple);
    let delimiter = if is_multiline { &triple[..] } else { &triple[..1] };
    let mut letters = text.char_indices().skip(delimiter.len());
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' && quote == '"' {
            letters.next();
        } else if is_multiline && text[at..].starts_with(delimiter) {
            // Its last letters may be quotes too.
            return Some(text.len() - text[at..].trim_start_matches(quote).len());
        } else if !is_multiline && letter == quote {
            return Some(at + 1);
        }
    }
    None
}
