//! Short, printable views of files of any size.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use crate::units;

/// Lines are cut to this many characters.
const WIDTH: usize = 100;

/// A few lines of a file.
#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    /// The number of the first line.
    pub first_line: u64,
    pub lines: Vec<String>,
    /// The place of interest: an index into `lines`, and a byte offset in that line.
    pub mark: Option<(usize, usize)>,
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
    pub fn head(path: &Path, count: usize) -> io::Result<Excerpt> {
        let mut excerpt = Excerpt { first_line: 1, ..Excerpt::default() };
        excerpt.extend(&mut BufReader::new(File::open(path)?), count)?;
        Ok(excerpt)
    }

    /// The line that holds byte `offset`, between its neighbours.
    pub fn around(path: &Path, offset: u64) -> io::Result<Excerpt> {
        const NEIGHBOURS: usize = 2;
        let mut source = BufReader::new(File::open(path)?);
        let (mut starts, mut first_line) = (vec![0], 1);
        let mut before = source.by_ref().take(offset);
        while before.skip_until(b'\n')? > 0 {
            starts.push(offset - before.limit());
            if starts.len() > NEIGHBOURS + 2 {
                starts.remove(0);
                first_line += 1;
            }
        }
        // The last skip ended at `offset`, which starts a line only after a newline.
        if offset > 0 && read_at(&mut source, offset - 1, 1)? != b"\n" {
            starts.pop();
        }
        let surplus = starts.len().saturating_sub(NEIGHBOURS + 1);
        let (starts, line_start) = (&starts[surplus..], starts[starts.len() - 1]);

        let mut excerpt = Excerpt { first_line: first_line + surplus as u64, ..Excerpt::default() };
        source.seek(SeekFrom::Start(starts[0]))?;
        excerpt.extend(&mut source, starts.len() - 1)?;
        let from = line_start.max(offset.saturating_sub(WIDTH as u64 / 2));
        let lead = printable(&read_at(&mut source, from, offset - from)?);
        let lead = if from > line_start { format!("...{lead}") } else { lead };
        excerpt.mark = Some((excerpt.lines.len(), lead.len()));
        let rest = next_line(&mut source)?.unwrap_or_default();
        excerpt.lines.push(format!("{lead}{}", clip(&rest, WIDTH - lead.len().min(WIDTH / 2))));
        excerpt.extend(&mut source, NEIGHBOURS)?;
        Ok(excerpt)
    }

    /// The number of the marked line.
    pub fn marked_line(&self) -> u64 {
        self.first_line + self.mark.map_or(0, |(line, _)| line as u64)
    }

    fn extend(&mut self, source: &mut BufReader<File>, count: usize) -> io::Result<()> {
        for _ in 0..count {
            self.lines.extend(next_line(source)?);
        }
        let size = source.get_ref().metadata()?.len();
        self.cut_from = (!source.fill_buf()?.is_empty()).then_some(size);
        Ok(())
    }
}

fn read_at(source: &mut (impl Read + Seek), offset: u64, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.seek(SeekFrom::Start(offset))?;
    source.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The last lines of a log, where a program's dying words are.
pub fn tail(path: &Path) -> io::Result<String> {
    const LINES: usize = 40;
    const BYTES: u64 = 16 << 10;
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    let text =
        printable(&read_at(&mut file, size.saturating_sub(BYTES), BYTES)?).replace("\\r\n", "\n");
    let lines: Vec<_> = text.trim_matches('\n').lines().map(|line| clip(line, 3 * WIDTH)).collect();
    let shown = lines[lines.len().saturating_sub(LINES)..].join("\n");
    Ok(match size > BYTES || lines.len() > LINES {
        true => format!("... the end of {}:\n{shown}", units::count(size, "byte")),
        false => shown,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::Scratch;

    #[test]
    fn marks_every_offset_on_its_own_line() {
        let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
        let text = format!("a\n\nbc d\n{}\ne\nf\n\ng\nhi", "0123456789".repeat(60));
        let path = scratch.path().join("text");
        std::fs::write(&path, &text).unwrap();
        for offset in 0..=text.len() {
            let excerpt = Excerpt::around(&path, offset as u64).unwrap();
            let (line, column) = excerpt.mark.unwrap();
            assert_eq!(excerpt.marked_line(), 1 + text[..offset].matches('\n').count() as u64);
            let wanted = text[offset..].chars().next().filter(|&letter| letter != '\n');
            assert_eq!(excerpt.lines[line][column..].chars().next(), wanted, "at {offset}");
            assert!(excerpt.lines.len() <= 5 && excerpt.lines.iter().all(|line| line.len() < 110));
        }
    }

    #[test]
    fn escapes_what_a_terminal_would_obey() {
        assert_eq!(printable(b"\x1b[2Ja\x07\xff"), "\\u{1b}[2Ja\\u{7}\u{fffd}");
    }
}
