//! Notes which input each piece of output answers, for `cargo judge test`. No submission has this.
//!
//! `Io` asks for input only when it needs some, and has written its output by then. So under the
//! judge it is handed one line at a time, and before each line the lengths of the output and of
//! standard error are noted. The judge asks for that by naming its files in `GOISHI_TRACE`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Stdin, Write};
use std::path::Path;

/// Standard input, traced if the judge asks for it.
pub(super) fn stdin() -> Box<dyn Read> {
    match std::env::var_os("GOISHI_TRACE").and_then(|stem| Traced::open(stem.as_ref()).ok()) {
        Some(traced) => Box::new(traced),
        None => Box::new(io::stdin()),
    }
}

struct Traced {
    input: BufReader<Stdin>,
    is_at_line_start: bool,
    output: File,
    errors: File,
    trace: File,
}

impl Traced {
    fn open(stem: &Path) -> io::Result<Traced> {
        Ok(Traced {
            input: BufReader::new(io::stdin()),
            is_at_line_start: true,
            output: File::open(stem.with_extension("out"))?,
            errors: File::open(stem.with_extension("err"))?,
            trace: File::create(stem.with_extension("trace"))?,
        })
    }

    fn note(&mut self) -> io::Result<()> {
        io::stdout().flush()?;
        let note = format!("{} {}\n", self.output.metadata()?.len(), self.errors.metadata()?.len());
        self.trace.write_all(note.as_bytes())
    }
}

impl Read for Traced {
    fn read(&mut self, mut room: &mut [u8]) -> io::Result<usize> {
        if self.is_at_line_start && !self.input.fill_buf()?.is_empty() {
            self.note()?;
        }
        let unread = self.input.fill_buf()?;
        let line = unread.split_inclusive(|&byte| byte == b'\n').next().unwrap_or(unread);
        let len = room.write(line)?;
        self.is_at_line_start = line[..len].ends_with(b"\n");
        self.input.consume(len);
        Ok(len)
    }
}
