//! Source text that remembers where each part came from, and edits to it.

use std::collections::BTreeSet;
use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::Arc;

/// A position in a source file, counted from one.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub struct Place {
    pub file: Arc<Path>,
    pub line: usize,
    pub column: usize,
}

/// A string and the origin of its bytes.
#[derive(Clone, Debug, Default)]
pub struct Text {
    string: String,
    /// The place of the byte at each offset, in order. Every source line starts a new mark.
    marks: Vec<(usize, Option<Place>)>,
}

/// Replaces `range` by `with`.
#[derive(Clone, Debug)]
pub struct Edit {
    pub range: Range<usize>,
    pub with: Text,
}

/// Edits in the order of the text. One that lies inside an earlier one has no effect.
#[derive(Default)]
pub struct Edits(Vec<Edit>);

impl Edit {
    pub fn new(range: Range<usize>, with: impl Into<Text>) -> Edit {
        Edit { range, with: with.into() }
    }

    pub fn insert(at: usize, text: impl Into<Text>) -> Edit {
        Edit::new(at..at, text)
    }
}

impl From<Vec<Edit>> for Edits {
    fn from(mut edits: Vec<Edit>) -> Edits {
        edits.sort_by_key(|Edit { range, .. }| (range.start, !range.is_empty(), !range.end));
        Edits(edits)
    }
}

impl From<String> for Text {
    fn from(string: String) -> Text {
        Text { string, marks: Vec::new() }
    }
}

impl From<&str> for Text {
    fn from(string: &str) -> Text {
        string.to_owned().into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.string
    }
}

impl Text {
    /// The contents of `file`.
    pub fn of_file(file: &Path, string: String) -> Text {
        let file = Arc::<Path>::from(file);
        let starts = [0].into_iter().chain(string.match_indices('\n').map(|(at, _)| at + 1));
        let place = |line| Some(Place { file: file.clone(), line, column: 1 });
        let marks = starts.zip(1..).map(|(start, line)| (start, place(line))).collect();
        Text { string, marks }
    }

    /// A line that stands for what was written at `place`, and whose own places all lie after it.
    pub fn standing_at(place: &Place, line: &str) -> Text {
        let place = Place { column: place.column + 1, ..place.clone() };
        Text { string: line.to_owned(), marks: vec![(0, Some(place))] }
    }

    /// A line for each mark, a NUL, and the string. A mark names its file if that changes.
    pub fn saved(&self) -> String {
        let mut saved = String::new();
        let mut last = None;
        for (offset, place) in &self.marks {
            saved += &match place {
                Some(Place { file, line, column }) => {
                    let is_same = last.replace(file).is_some_and(|last| Arc::ptr_eq(last, file));
                    let name = if is_same { "".into() } else { file.to_string_lossy() };
                    format!("{offset} {line} {column} {name}\n")
                }
                None => format!("{offset}\n"),
            };
        }
        format!("{saved}\0{}", self.string)
    }

    /// The inverse of [`Self::saved`].
    pub fn from_saved(saved: &str) -> Option<Text> {
        let (marks, string) = saved.split_once('\0')?;
        let mut text = Text::from(string);
        let mut file = None::<Arc<Path>>;
        for mark in marks.lines() {
            let mut fields = mark.splitn(4, ' ');
            let offset = fields.next()?.parse().ok()?;
            let Some(line) = fields.next() else {
                text.marks.push((offset, None));
                continue;
            };
            let column = fields.next()?.parse().ok()?;
            if let Some(name) = fields.next().filter(|name| !name.is_empty()) {
                file = Some(Path::new(name).into());
            }
            let place = Place { file: file.clone()?, line: line.parse().ok()?, column };
            text.marks.push((offset, Some(place)));
        }
        Some(text)
    }

    /// Where the byte at `offset` came from.
    pub fn place(&self, offset: usize) -> Option<Place> {
        let (start, place) = self.marks[..self.marks_up_to(offset)].last()?;
        let place = place.clone()?;
        Some(Place { column: place.column + self.get(*start..offset)?.chars().count(), ..place })
    }

    /// The file and line that the byte at `offset` came from.
    pub fn line_of(&self, offset: usize) -> Option<(&Path, usize)> {
        let (_, place) = self.marks[..self.marks_up_to(offset)].last()?;
        place.as_ref().map(|place| (&*place.file, place.line))
    }

    /// The files that it has text of.
    pub fn files(&self) -> BTreeSet<Arc<Path>> {
        let mut files: Vec<_> =
            self.marks.iter().flat_map(|(_, place)| place).map(|place| &place.file).collect();
        files.dedup_by(|a, b| Arc::ptr_eq(a, b));
        files.into_iter().cloned().collect()
    }

    fn marks_up_to(&self, offset: usize) -> usize {
        self.marks.partition_point(|(start, _)| *start <= offset)
    }

    /// Appends text that counts as part of what it follows.
    pub fn push_str(&mut self, string: &str) {
        self.string += string;
    }

    /// Appends text that comes from no file.
    pub fn push_generated(&mut self, string: &str) {
        self.marks.push((self.len(), None));
        self.string += string;
    }

    pub fn push(&mut self, other: &Text) {
        self.push_slice(other, 0..other.len());
    }

    /// As [`Self::push`], without a copy of each mark.
    pub fn append(&mut self, mut other: Text) {
        other.marks.iter_mut().for_each(|(offset, _)| *offset += self.len());
        self.marks.append(&mut other.marks);
        self.string += &other.string;
    }

    fn push_slice(&mut self, other: &Text, range: Range<usize>) {
        let (base, first) = (self.len(), other.marks_up_to(range.start));
        if first > 0 && !range.is_empty() {
            self.marks.push((base, other.place(range.start)));
        }
        let inside = other.marks[first..].iter().take_while(|(start, _)| *start < range.end);
        self.marks.extend(inside.map(|(start, place)| (base + start - range.start, place.clone())));
        self.string += &other[range];
    }

    /// The part of this text in `range`, with the edits that lie in it. An insertion goes with
    /// the text before it.
    pub fn edited(&self, range: Range<usize>, Edits(edits): &Edits) -> Text {
        let (mut result, mut done) = (Text::default(), range.start);
        let first = edits.partition_point(|edit| edit.range.start < range.start);
        for edit in edits[first..].iter().take_while(|edit| edit.range.start <= range.end) {
            if edit.range.end > range.end || edit.range.end == range.start && range.start > 0 {
                continue;
            } else if edit.range.start >= done {
                result.push_slice(self, done..edit.range.start);
                result.push(&edit.with);
            }
            done = done.max(edit.range.end);
        }
        result.push_slice(self, done..range.end);
        result
    }

    pub fn slice(&self, range: Range<usize>) -> Text {
        let mut part = Text::default();
        part.push_slice(self, range);
        part
    }

    /// The whole text after `edits`.
    pub fn apply(&self, edits: Vec<Edit>) -> Text {
        self.edited(0..self.len(), &edits.into())
    }

    /// The start of the spaces that precede `offset` on its line.
    pub fn indent_start(&self, offset: usize) -> usize {
        self[..offset].trim_end_matches([' ', '\t']).len()
    }

    /// The start of the comment lines right above `start`. The last token ended at `floor`.
    pub fn comments_above(&self, floor: usize, start: usize) -> usize {
        let mut lines = self[floor..start].rsplit('\n');
        let mut top = start - lines.next().map_or(0, str::len);
        if top == floor && floor > 0 || self[floor..start].contains("*/") {
            return start;
        }
        for line in lines.take_while(|line| line.trim_start().starts_with("//")) {
            if top - line.len() - 1 > floor || floor == 0 {
                top -= line.len() + 1;
            }
        }
        top
    }

    /// The end of the `//` comment that follows `end` on its line, or else `end`.
    pub fn comment_after(&self, end: usize) -> usize {
        let rest = self[end..].trim_start_matches([' ', '\t']);
        let plain = rest.starts_with("//") && !rest.starts_with("///") && !rest.starts_with("//!");
        if plain { self.len() - rest.len() + rest.find('\n').unwrap_or(rest.len()) } else { end }
    }

    /// Deletes `range`. If it has its lines to itself they go too, and no double blank line stays.
    pub fn erase(&self, range: Range<usize>) -> Edit {
        let before = &self[..self.indent_start(range.start)];
        let after = self[self.comment_after(range.end)..].trim_start_matches([' ', '\t']);
        let first_on_line = before.is_empty() || before.ends_with('\n');
        let Some(below) = after.strip_prefix('\n').filter(|_| first_on_line) else {
            let spaces = self[range.end..].bytes().take_while(|&byte| byte == b' ').count();
            return Edit::new(range.start..range.end + spaces, "");
        };
        let (mut start, mut end) = (before.len(), self.len() - below.len());
        let blank_above = before.ends_with("\n\n");
        if below.starts_with('\n') && (blank_above || start == 0 || before.ends_with("{\n")) {
            end += 1;
        } else if blank_above && (below.is_empty() || below.trim_start().starts_with('}')) {
            start -= 1;
        }
        Edit::new(start..end, "")
    }
}
