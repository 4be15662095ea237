//! Merging a new version of ours into a file that the user may have added to.
//!
//! A file is cut into parts with keys: the entries of a manifest, or the items of `lib.rs`. The
//! record tells which parts we wrote. Those follow our new version, and all others stay as they are.

mod rust;
pub mod toml;

use std::fmt;

/// A file as sections of parts. Printed, it is that file again.
pub struct Document {
    pub sections: Vec<Section>,
    /// The comments after the last part.
    end: String,
}

/// A table of a manifest, or the attributes or the items of a Rust file.
#[derive(Clone)]
pub struct Section {
    name: Vec<String>,
    /// The blank lines and comments above its heading.
    above: String,
    heading: String,
    pub parts: Vec<Part>,
}

#[derive(Clone)]
pub struct Part {
    /// What it defines, from the outside in: `["package", "name"]`.
    pub key: Vec<String>,
    /// The blank lines and comments above it.
    above: String,
    /// Whole lines.
    pub text: String,
}

/// What a merge gives.
pub struct Merged {
    pub text: String,
    /// The keys that both sides have changed. They have the user's value.
    pub conflicts: Vec<String>,
}

impl Part {
    /// All that it says, however it is spaced.
    pub fn identity(&self) -> String {
        format!("{} {}", self.key.join("."), unspaced(&self.text))
    }

    /// `a.b = 1` and `a = { c = 2 }` cannot stand in one file.
    fn clashes_with(&self, other: &Part) -> bool {
        self.key.starts_with(&other.key) || other.key.starts_with(&self.key)
    }
}

fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}

impl Document {
    /// Reads the file `name`. An error starts with the number of its line.
    pub fn parse(name: &str, text: &str) -> Result<Document, String> {
        if name.ends_with(".rs") { rust::parse(text) } else { toml::parse(text) }
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.sections.iter().flat_map(|section| &section.parts)
    }

    /// What a record needs, to know each part and comment again.
    pub fn identities(&self) -> Vec<String> {
        let headings = self.sections.iter().map(|section| &section.above);
        let comments =
            headings.chain(self.parts().map(|part| &part.above)).map(|text| unspaced(text));
        self.parts().map(Part::identity).chain(comments).collect()
    }

    /// Brings in `new`. `was_ours` tells whether an identity was in the version before it.
    pub fn merge(mut self, new: &Document, was_ours: impl Fn(&str) -> bool) -> Merged {
        let mut conflicts = Vec::new();
        let renew = |comment: &mut String, new: &String| {
            if was_ours(&unspaced(comment)) || comment.trim().is_empty() {
                comment.clone_from(new);
            }
        };
        self.sections.retain_mut(|section| {
            let successor = new.sections.iter().find(|other| other.name == section.name);
            if let Some(successor) = successor {
                renew(&mut section.above, &successor.above);
            }
            let was_empty = section.parts.is_empty();
            section.parts.retain_mut(|part| {
                let mut candidates = successor.into_iter().flat_map(|section| &section.parts);
                match (was_ours(&part.identity()), candidates.find(|other| other.key == part.key)) {
                    (true, Some(other)) => {
                        renew(&mut part.above, &other.above);
                        part.text.clone_from(&other.text);
                    }
                    (true, None) => return false,
                    (false, Some(other)) => {
                        if !was_ours(&other.identity()) && other.identity() != part.identity() {
                            conflicts.push(part.key.join("."));
                        }
                    }
                    (false, None) => {}
                }
                true
            });
            was_empty || successor.is_some() || !section.parts.is_empty()
        });
        for section in &new.sections {
            for (position, part) in section.parts.iter().enumerate() {
                // One that we wrote before and that is gone, the user has deleted.
                if !was_ours(&part.identity())
                    && !self.parts().any(|other| other.clashes_with(part))
                {
                    self.add(section, position);
                }
            }
        }
        Merged { text: self.to_string(), conflicts }
    }

    /// Adds the part at `position` of `new`, behind the nearest of those that it follows there.
    fn add(&mut self, new: &Section, position: usize) {
        let found = self.sections.iter().position(|section| section.name == new.name);
        let index = found.unwrap_or_else(|| {
            self.sections.push(Section { parts: Vec::new(), ..new.clone() });
            self.sections.len() - 1
        });
        let parts = &mut self.sections[index].parts;
        let mut earlier = new.parts[..position].iter().rev();
        let behind =
            earlier.find_map(|earlier| parts.iter().position(|part| part.key == earlier.key));
        parts.insert(behind.map_or(0, |index| index + 1), new.parts[position].clone());
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Section { above, heading, parts, .. } in &self.sections {
            write!(f, "{above}{heading}")?;
            parts.iter().try_for_each(|part| write!(f, "{}{}", part.above, part.text))?;
        }
        f.write_str(&self.end)
    }
}

/// `text` without a byte order mark, and with LF at the end of every line.
fn whole_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').lines().map(|line| format!("{line}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merge(name: &str, old: &str, users: &str, new: &str) -> Merged {
        let [old, users, new] = [old, users, new].map(|text| {
            let document = Document::parse(name, text).unwrap();
            assert_eq!(document.to_string(), whole_lines(text));
            document
        });
        let known = old.identities();
        users.merge(&new, |identity| known.iter().any(|known| known == identity))
    }

    #[test]
    fn a_manifest_keeps_what_the_user_wrote() {
        let old = "[package]\nversion = '1'\nlicense = 'x'\n\n[[test]]\nname = \"t\"\npath = \"old\"\n\n\
                   # Ours.\n[gone]\na = 1\n\n[profile]\nb = 1\nc = 1\n\n[deps]\ntool = '1'\n";
        let new = "[package]\nversion = '2'\nlicense = 'x'\n\n[[test]]\nname = \"t\"\npath = \"new\"\n\n\
                   [profile]\nb = 2\nc = 1\nd = 2\n\n[deps]\ntool = '2'\n\n# Why.\n[added]\ne = 2\n";
        let users = "[package]\r\n# Mine.\nversion='1'\n\n[[test]]\nname = \"t\"\npath = \"old\"\n\n\
                     [[test]]\nname = \"mine\"\n\n# Ours.\n[gone]\na = 1\n\n[ \"profile\" ]\nb = 9\nc = 9\n\n\
                     [deps.tool]\nlist = [\n  \"]\", # [\n]\ntext = \"\"\"\n[gone]\na = 1\\\"\"\"\"";
        let expected = "[package]\n# Mine.\nversion = '2'\n\n[[test]]\nname = \"t\"\npath = \"new\"\n\n\
                        [[test]]\nname = \"mine\"\n\n[ \"profile\" ]\nb = 9\nc = 9\nd = 2\n\n\
                        [deps.tool]\nlist = [\n  \"]\", # [\n]\ntext = \"\"\"\n[gone]\na = 1\\\"\"\"\"\n\n\
                        # Why.\n[added]\ne = 2\n";
        let merged = merge("Cargo.toml", old, users, new);
        assert_eq!(merged.text, expected);
        assert_eq!(merged.conflicts, ["profile.b"]);
        assert_eq!(merge("Cargo.toml", new, expected, new).text, expected);
    }

    #[test]
    fn a_library_keeps_what_the_user_wrote() {
        let old = "//! Old.\n\n#![warn(a)]\n\npub mod b;\nmod gone;\npub mod d;\n";
        let new = "//! New.\n\n#![warn(a)]\n\npub mod a;\npub mod b;\npub mod c;\npub mod d;\n";
        let users = "//! Old.\n\n#![warn(a)]\n#![allow(a)]\n\npub mod b;\nmod gone;\n\
                     // Mine: ü.\n#[macro_use] pub mod m; // Too.\npub mod d; fn f() {\n} /* a\nb */\n// End.";
        let expected = "//! New.\n\n#![warn(a)]\n#![allow(a)]\n\npub mod a;\npub mod b;\npub mod c;\n\
                        // Mine: ü.\n#[macro_use] pub mod m; // Too.\npub mod d;\n fn f() {\n} /* a\nb */\n// End.\n";
        assert_eq!(merge("lib.rs", old, users, new).text, expected);
    }

    #[test]
    fn a_broken_file_is_refused_with_its_line() {
        for (name, text) in [("a.toml", "a = 1\nb = [1"), ("a.toml", "\nb"), ("a.rs", "\nmod 1;")] {
            assert!(Document::parse(name, text).err().unwrap().starts_with("line 2: "), "{text}");
        }
    }
}
