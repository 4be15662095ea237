//! Short, printable views of files of any size.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

/// Lines are cut to this many characters.
const WIDTH: usize = 80;

/// How many lines are shown on either side of a marked one.
const NEIGHBOURS: u64 = 2;

/// A few lines of a file.
#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    /// Each with its number.
    pub lines: Vec<(u64, String)>,
    /// The place of interest: a line's number, and a byte offset in that line.
    pub mark: Option<(u64, usize)>,
    /// The file's size, if lines at the end are left out.
    pub cut_from: Option<u64>,
}

/// `bytes` as text that cannot command a terminal.
pub fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for letter in String::from_utf8_lossy(bytes).chars() {
        let unseen = matches!(letter, '\u{a0}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
        if unseen || (letter.is_control() && letter != '\n' && letter != '\t') {
            text.extend(letter.escape_default());
        } else {
            text.push(letter);
        }
    }
    text
}

/// `line`, cut to `width` characters.
pub fn clip(line: &str, width: usize) -> String {
    line.char_indices()
        .nth(width)
        .map_or_else(|| line.into(), |(at, _)| format!("{}...", &line[..at]))
}

/// Reads one line, and keeps only its start.
fn next_line(source: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    source.take(4 * WIDTH as u64 + 4).read_until(b'\n', &mut line)?;
    if line.is_empty() {
        return Ok(None);
    } else if line.pop_if(|byte| *byte == b'\n').is_none() {
        source.skip_until(b'\n')?;
    }
    line.pop_if(|byte| *byte == b'\r');
    Ok(Some(clip(&printable(&line), WIDTH)))
}

impl Excerpt {
    /// The first `count` lines.
    pub fn head(path: &Path, count: u64) -> io::Result<Excerpt> {
        let mut excerpt = Excerpt::default();
        excerpt.extend(&mut BufReader::new(File::open(path)?), 1..1 + count)?;
        Ok(excerpt)
    }

    /// `lines`, of which the first has the number `first`. Of many, it takes both ends.
    pub fn of_lines(first: u64, lines: &[&[u8]]) -> Excerpt {
        const FROM_START: usize = 8;
        const FROM_END: usize = 4;
        let is_shown =
            |&(index, _): &(usize, _)| index < FROM_START || index + FROM_END >= lines.len();
        let shown = lines.iter().enumerate().filter(is_shown).map(|(index, line)| {
            (first + index as u64, next_line(&mut &line[..]).ok().flatten().unwrap_or_default())
        });
        Excerpt { lines: shown.collect(), ..Excerpt::default() }
    }

    /// The line that holds byte `offset`, between its neighbours.
    pub fn around(path: &Path, offset: u64) -> io::Result<Excerpt> {
        let mut source = BufReader::new(File::open(path)?);
        let (number, starts) = line_starts(&mut source, offset)?;
        let mut excerpt = Excerpt::default();
        source.seek(SeekFrom::Start(starts[0]))?;
        excerpt.extend(&mut source, number.saturating_sub(NEIGHBOURS).max(1)..number)?;

        let line_start = starts[NEIGHBOURS as usize];
        let from = line_start.max(offset.saturating_sub(WIDTH as u64 / 2));
        let lead = printable(&read_at(&mut source, from, offset - from)?);
        let lead = if from > line_start { format!("...{lead}") } else { lead };
        let rest = next_line(&mut source)?.unwrap_or_default();
        excerpt.mark = Some((number, lead.len()));
        excerpt
            .lines
            .push((number, format!("{lead}{}", clip(&rest, WIDTH - lead.len().min(WIDTH / 2)))));
        excerpt.extend(&mut source, number + 1..number + 1 + NEIGHBOURS)?;
        Ok(excerpt)
    }

    /// Whether the file has lines before or after these.
    pub fn is_partial(&self) -> bool {
        self.cut_from.is_some() || self.lines.first().is_some_and(|&(number, _)| number > 1)
    }

    /// The number of the marked line.
    pub fn marked_line(&self) -> u64 {
        self.mark.map_or(1, |(number, _)| number)
    }

    fn extend(&mut self, source: &mut BufReader<File>, numbers: Range<u64>) -> io::Result<()> {
        for number in numbers {
            self.lines.extend(next_line(source)?.map(|line| (number, line)));
        }
        let size = source.get_ref().metadata()?.len();
        self.cut_from = (!source.fill_buf()?.is_empty()).then_some(size);
        Ok(())
    }
}

/// The number of the line that holds byte `offset`, and where it and the lines before it start.
fn line_starts(
    source: impl Read,
    offset: u64,
) -> io::Result<(u64, [u64; NEIGHBOURS as usize + 1])> {
    let mut number = 1;
    let mut starts = [0; NEIGHBOURS as usize + 1];
    let mut source = BufReader::with_capacity(32 << 10, source.take(offset));
    let mut passed = 0;
    while let chunk @ [_, ..] = source.fill_buf()? {
        // A plain loop, as the tool is not optimised and the file may be large.
        let length = chunk.len();
        let mut at = 0;
        while at < length {
            at += 1;
            if chunk[at - 1] == b'\n' {
                starts = [starts[1], starts[2], passed + at as u64];
                number += 1;
            }
        }
        passed += length as u64;
        source.consume(length);
    }
    Ok((number, starts))
}

fn read_at(source: &mut (impl Read + Seek), offset: u64, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.seek(SeekFrom::Start(offset))?;
    source.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The last lines of a log, where a program's dying words are.
pub fn tail(path: &Path) -> io::Result<String> {
    read_end(path, 0..u64::MAX, 16 << 10).map(|text| last_lines(&text))
}

/// The end of the bytes `range` of a file, at most `most` of them.
pub fn read_end(path: &Path, range: Range<u64>, most: u64) -> io::Result<String> {
    let mut file = File::open(path)?;
    let end = range.end.min(file.metadata()?.len());
    let start = range.start.clamp(end.saturating_sub(most), end);
    let text = printable(&read_at(&mut file, start, end - start)?).replace("\\r\n", "\n");
    Ok(if start > range.start { format!("...{text}") } else { text })
}

/// The last lines of `text`, after a line of dots if there are more.
pub fn last_lines(text: &str) -> String {
    const LINES: usize = 40;
    let lines: Vec<_> = text.trim_matches('\n').lines().collect();
    let shown = lines[lines.len().saturating_sub(LINES)..].iter().map(|line| clip(line, 3 * WIDTH));
    let dots = (lines.len() > LINES).then(|| "...".to_owned());
    dots.into_iter().chain(shown).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::Scratch;

    #[test]
    fn marks_every_offset_on_its_own_line() {
        let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
        let text = format!("a\n\nbc d\n{}\ne\nf\n\ng\nhi", "0123456789".repeat(60));
        let path = scratch.path().join("text");
        std::fs::write(&path, &text).unwrap();
        for offset in 0..=text.len() {
            let excerpt = Excerpt::around(&path, offset as u64).unwrap();
            let (marked, column) = excerpt.mark.unwrap();
            assert_eq!(marked, 1 + text[..offset].matches('\n').count() as u64);
            for (number, line) in &excerpt.lines {
                let whole = text.lines().nth(*number as usize - 1).unwrap();
                assert!(
                    line == whole || (line.len() < 90 && whole.contains(line.trim_matches('.')))
                );
            }
            let (_, line) = excerpt.lines.iter().find(|(number, _)| *number == marked).unwrap();
            let wanted = text[offset..].chars().next().filter(|&letter| letter != '\n');
            assert_eq!(line[column..].chars().next(), wanted, "at {offset}");
        }
    }

    #[test]
    fn escapes_what_a_terminal_would_obey() {
        assert_eq!(printable(b"\x1b[2Ja\x07\xff"), "\\u{1b}[2Ja\\u{7}\u{fffd}");
    }
}
