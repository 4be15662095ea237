//! The terminal: colour and a line of progress on it, plain text anywhere else.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crate::base::os;
use crate::cli::report::{DIM, RED, Report};
use crate::judging::clip;
use crate::project::check::Event;

/// Standard output or standard error.
pub struct Console {
    stream: Box<dyn Write + Send>,
    pub report: Report,
    shows_progress: bool,
}

impl Console {
    pub fn stdout() -> Console {
        Console::new(io::stdout())
    }

    pub fn stderr() -> Console {
        Console::new(io::stderr())
    }

    fn new(stream: impl Write + IsTerminal + Send + 'static) -> Console {
        let mut report = Report::default();
        let wanted = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        report.coloured = wanted && stream.is_terminal() && os::enable_escapes();
        Console { stream: Box::new(stream), report, shows_progress: false }
    }

    /// Writes `text` in place of any progress. A closed pipe is no reason to stop judging.
    pub fn write(&mut self, text: &str) {
        let erase = if std::mem::take(&mut self.shows_progress) { "\r\x1b[K" } else { "" };
        let _ = write!(self.stream, "{erase}{text}").and_then(|()| self.stream.flush());
    }

    pub fn line(&mut self, text: impl Display) {
        self.write(&format!("{text}\n"));
    }

    pub fn show(&mut self, event: Event) {
        match event {
            Event::Progress(text) if self.report.coloured => {
                self.write(&self.report.paint(DIM, clip(&text, 56)));
                self.shows_progress = true;
            }
            Event::DependsOn(_) | Event::LibraryUnprepared => {}
            _ => {
                let text = self.report.event(&event);
                self.write(&text);
            }
        }
    }

    /// Starts a fresh screen, or in a pipe a fresh paragraph.
    pub fn clear(&mut self) {
        self.write(if self.report.coloured { "\x1b[H\x1b[2J" } else { "\n" });
    }

    pub fn warn(&mut self, warning: String) {
        self.show(Event::Warning(warning));
    }

    /// Shows only what is wrong or under way.
    pub fn show_briefly(&mut self, event: Event) {
        if !matches!(event, Event::Begun(..)) {
            self.show(event);
        }
    }

    /// Writes the tool's own failure, to standard error.
    pub fn error(&mut self, error: impl Display) {
        self.write("");
        let mut stderr = Console::stderr();
        stderr.line(format_args!("{} {error}", stderr.report.paint(RED, "error:")));
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.write("");
    }
}
