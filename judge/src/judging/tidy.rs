//! Turning text as editors and shells save it into text as a judge has it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::Scratch;
use crate::base::error::{Context, Result};

const CHUNK: usize = 32 << 10;

/// In UTF-8, every letter that [`plain`] replaces starts with one of these.
const WEB_LEADS: [u8; 4] = [0xC2, 0xE2, 0xE3, 0xEF];

/// What to mend besides line ends, which always become LF.
#[derive(Clone, Copy)]
pub struct Mend {
    /// Drop a byte order mark, and turn UTF-16 into UTF-8.
    pub encoding: bool,
    /// Turn a web page's no-break and other wide spaces into plain ones, and drop its invisible marks.
    pub web_spaces: bool,
    /// Drop spaces and tabs at the ends of lines.
    pub trailing_spaces: bool,
    /// End the last line.
    pub last_newline: bool,
}

impl Mend {
    /// All that copying and saving a case may have done to it.
    pub const SAVED: Mend =
        Mend { encoding: true, web_spaces: true, trailing_spaces: false, last_newline: true };
    pub const LINE_ENDS: Mend =
        Mend { encoding: false, web_spaces: false, trailing_spaces: false, last_newline: false };
}

/// `path` itself if it is clean, or else a clean copy called `name` in `scratch`.
pub fn tidy(path: &Path, mend: Mend, scratch: &Scratch, name: &str) -> Result<PathBuf> {
    if File::open(path).and_then(|file| is_clean(file, mend)).at(path)? {
        return Ok(path.to_owned());
    }
    let (copy, file) = scratch.create(name)?;
    let cleaned = File::open(path).and_then(|source| clean(source, mend, BufWriter::new(file)));
    if cleaned.is_err() {
        scratch.ensure_room()?;
    }
    cleaned.at(path)?;
    Ok(copy)
}

/// Whether a line of the tidied file at `path` ends in a space or a tab.
pub fn has_trailing_spaces(path: &Path) -> Result<bool> {
    let mend = Mend { trailing_spaces: true, ..Mend::LINE_ENDS };
    Ok(!File::open(path).and_then(|file| is_clean(file, mend)).at(path)?)
}

/// `bytes`, cleaned.
pub fn tidy_bytes(bytes: &[u8], mend: Mend) -> io::Result<Vec<u8>> {
    let mut cleaned = Vec::new();
    clean(bytes, mend, &mut cleaned).map(|()| cleaned)
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Bytes,
    Utf16 { little_endian: bool },
}

/// The encoding that a text's start shows, and the length of its byte order mark.
fn encoding(start: &[u8]) -> (Encoding, usize) {
    let little_endian = Encoding::Utf16 { little_endian: true };
    let big_endian = Encoding::Utf16 { little_endian: false };
    match start {
        [0xEF, 0xBB, 0xBF, ..] => (Encoding::Bytes, 3),
        [0xFF, 0xFE, ..] => (little_endian, 2),
        [0xFE, 0xFF, ..] => (big_endian, 2),
        [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => (little_endian, 0),
        [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => (big_endian, 0),
        _ => (Encoding::Bytes, 0),
    }
}

/// What stands for `letter` in plain text, if it is one of a web page's spaces.
fn plain(letter: char) -> Option<&'static [u8]> {
    match letter {
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some(b"\n"),
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => Some(b""),
        _ => letter.is_whitespace().then_some(b" "),
    }
}

fn is_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\t')
}

fn is_clean(source: impl Read, mend: Mend) -> io::Result<bool> {
    let mut source = BufReader::with_capacity(CHUNK, source);
    if mend.encoding && encoding(source.fill_buf()?) != (Encoding::Bytes, 0) {
        return Ok(false);
    }
    let mut last = b'\n';
    while let chunk @ &[first, ..] = source.fill_buf()? {
        // Without an early exit the loop vectorises.
        let trailing = |found, (&a, &b)| found | (is_blank(a) & (b == b'\n'));
        let seam = trailing(false, (&last, &first));
        if chunk.contains(&b'\r')
            || (mend.web_spaces && WEB_LEADS.iter().any(|lead| chunk.contains(lead)))
            || (mend.trailing_spaces && chunk.iter().zip(&chunk[1..]).fold(seam, trailing))
        {
            return Ok(false);
        }
        let length = chunk.len();
        last = chunk[length - 1];
        source.consume(length);
    }
    Ok(!(mend.trailing_spaces && is_blank(last)) && (!mend.last_newline || last == b'\n'))
}

fn clean(source: impl Read, mend: Mend, sink: impl Write) -> io::Result<()> {
    let mut source = BufReader::with_capacity(CHUNK, source);
    let (encoding, mark) =
        if mend.encoding { encoding(source.fill_buf()?) } else { (Encoding::Bytes, 0) };
    source.consume(mark);
    let mut lines = Lines { sink, mend, letter: Vec::new(), blanks: Vec::new(), last: b'\n' };
    match encoding {
        Encoding::Bytes => source.bytes().try_for_each(|byte| lines.push(byte?))?,
        Encoding::Utf16 { little_endian } => decode_utf16(source, little_endian, &mut lines)?,
    }
    lines.finish()
}

fn decode_utf16(
    source: impl BufRead,
    little_endian: bool,
    lines: &mut Lines<impl Write>,
) -> io::Result<()> {
    let broken = || io::Error::other("it starts as UTF-16 but is not; save it as UTF-8");
    let unit = if little_endian { u16::from_le_bytes } else { u16::from_be_bytes };
    let mut bytes = source.bytes();
    let mut read = Ok(());
    let units = std::iter::from_fn(|| {
        let first = bytes.next()?;
        let second = bytes.next().unwrap_or_else(|| Err(broken()));
        first.and_then(|first| Ok(unit([first, second?]))).map_err(|error| read = Err(error)).ok()
    });
    for letter in char::decode_utf16(units) {
        let letter = letter.map_err(|_| broken())?;
        letter.encode_utf8(&mut [0; 4]).bytes().try_for_each(|byte| lines.push(byte))?;
    }
    read
}

/// Mends the spaces and the ends of the lines that pass through it.
struct Lines<W> {
    sink: W,
    mend: Mend,
    /// The first bytes of what may be a web page's space.
    letter: Vec<u8>,
    /// Blanks held back until the line proves to go on.
    blanks: Vec<u8>,
    /// The last byte that was not held back.
    last: u8,
}

impl<W: Write> Lines<W> {
    fn push(&mut self, byte: u8) -> io::Result<()> {
        let continues = byte & 0xC0 == 0x80;
        if !self.letter.is_empty() {
            if continues {
                self.letter.push(byte);
                return self.release_if_whole();
            }
            self.release(None)?;
        }
        if byte >= 0x80 && self.mend.web_spaces && WEB_LEADS.contains(&byte) {
            self.letter.push(byte);
            return Ok(());
        }
        self.put(byte)
    }

    fn release_if_whole(&mut self) -> io::Result<()> {
        match str::from_utf8(&self.letter) {
            Err(error) if error.error_len().is_none() => Ok(()),
            text => self.release(text.ok().and_then(|text| plain(text.chars().next()?))),
        }
    }

    /// Passes on the letter that is held back, or its `replacement`.
    fn release(&mut self, replacement: Option<&[u8]>) -> io::Result<()> {
        let letter = std::mem::take(&mut self.letter);
        replacement.unwrap_or(&letter).iter().try_for_each(|&byte| self.put(byte))
    }

    fn put(&mut self, byte: u8) -> io::Result<()> {
        if self.mend.trailing_spaces && is_blank(byte) {
            self.blanks.push(byte);
            return Ok(());
        }
        match (std::mem::replace(&mut self.last, byte), byte) {
            (b'\r', b'\n') if self.blanks.is_empty() => {}
            (_, b'\r' | b'\n') => self.sink.write_all(b"\n")?,
            _ if self.blanks.is_empty() => self.sink.write_all(&[byte])?,
            _ => {
                self.blanks.push(byte);
                self.sink.write_all(&self.blanks)?;
            }
        }
        self.blanks.clear();
        Ok(())
    }

    fn finish(mut self) -> io::Result<()> {
        self.release(None)?;
        if self.mend.last_newline && !matches!(self.last, b'\r' | b'\n') {
            self.sink.write_all(b"\n")?;
        }
        self.sink.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: Mend = Mend { trailing_spaces: true, ..Mend::SAVED };

    /// Every text of up to six bytes, against a version on whole strings.
    #[test]
    fn agrees_with_string_replacement() {
        for (length, code) in (0..=6).flat_map(|n| (0..4usize.pow(n)).map(move |code| (n, code))) {
            let text: String =
                (0..length).map(|at| ['a', ' ', '\r', '\n'][code >> (2 * at) & 3]).collect();
            let unix = text.replace("\r\n", "\n").replace('\r', "\n");
            let mut full = unix.split('\n').map(str::trim_end).collect::<Vec<_>>().join("\n");
            if !full.is_empty() && !full.ends_with('\n') {
                full.push('\n');
            }
            for (mend, wanted) in [(Mend::LINE_ENDS, unix), (ALL, full)] {
                assert_eq!(
                    tidy_bytes(text.as_bytes(), mend).unwrap(),
                    wanted.as_bytes(),
                    "{text:?}"
                );
                let (head, tail) = text.as_bytes().split_at(text.len() / 2);
                assert_eq!(is_clean(head.chain(tail), mend).unwrap(), wanted == text, "{text:?}");
            }
        }
    }

    #[test]
    fn a_web_page_s_spaces_become_plain_and_other_letters_stay() {
        let pasted = "1\u{a0}2\u{2009}3\u{3000}\u{200b}4\u{202f}\u{2028}£…あ\u{feff}\n".as_bytes();
        assert!(!is_clean(pasted, Mend::SAVED).unwrap());
        assert_eq!(tidy_bytes(pasted, ALL).unwrap(), "1 2 3 4\n£…あ\n".as_bytes());
        assert_eq!(tidy_bytes(pasted, Mend::LINE_ENDS).unwrap(), pasted);
        assert_eq!(tidy_bytes(b"\xE2\x80 \xC2\xC2\xA0\xE3", ALL).unwrap(), b"\xE2\x80 \xC2 \xE3\n");
    }

    #[test]
    fn decodes_utf16_of_either_order() {
        for text in ["\u{feff}1 碁🀄\r\n", "1 碁🀄"] {
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let saved: Vec<_> = text.encode_utf16().flat_map(bytes).collect();
                assert_eq!(tidy_bytes(&saved, ALL).unwrap(), "1 碁🀄\n".as_bytes());
                assert!(tidy_bytes(&saved[..saved.len() - 1], ALL).is_err());
            }
        }
    }
}
