//! The end of a conversation, kept in bounded memory.

use std::collections::VecDeque;

use super::excerpt::{Excerpt, clip, printable};

const LINES: usize = 24;
const WIDTH: usize = 70;

/// Of a longer speech only the first lines and the last are kept, so that a party that babbles on
/// does not push out what went wrong.
const SPEECH: u64 = 6;

struct Line {
    number: u64,
    party: &'static str,
    bytes: Vec<u8>,
}

/// Who said what.
#[derive(Default)]
pub struct Transcript {
    lines: VecDeque<Line>,
    /// How many lines the last speaker has said in a row.
    speech: u64,
    /// Whether the last line has yet to end.
    open: bool,
}

impl Transcript {
    pub fn record(&mut self, party: &'static str, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let same_party = self.last_speaker() == Some(party);
            if !(same_party && self.open) {
                let number = self.lines.back().map_or(1, |last| last.number + 1);
                self.speech = if same_party { self.speech + 1 } else { 1 };
                if self.speech > SPEECH {
                    self.lines.pop_back();
                } else if self.lines.len() == LINES {
                    self.lines.pop_front();
                }
                self.lines.push_back(Line { number, party, bytes: Vec::new() });
            }
            if let Some(line) = self.lines.back_mut() {
                line.bytes.extend(piece.iter().take(4 * WIDTH + 4 - line.bytes.len()));
            }
            self.open = !piece.ends_with(b"\n");
        }
    }

    pub fn last_speaker(&self) -> Option<&'static str> {
        self.lines.back().map(|line| line.party)
    }

    pub fn excerpt(self) -> Excerpt {
        let lines = self.lines.iter().map(|Line { number, party, bytes }| {
            (*number, format!("{party:>10}: {}", clip(&printable(bytes.trim_ascii_end()), WIDTH)))
        });
        Excerpt { lines: lines.collect(), ..Excerpt::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::Transcript;

    #[test]
    fn babble_does_not_push_out_the_question() {
        let mut transcript = Transcript::default();
        transcript.record("interactor", b"wh");
        transcript.record("interactor", b"at?\n");
        transcript.record("solution", ("no\n".repeat(1000) + "yes").as_bytes());
        let lines = transcript.excerpt().lines;
        assert_eq!(lines[0], (1, "interactor: what?".into()));
        assert_eq!(lines[6..], [(1002, "  solution: yes".into())]);
    }
}
