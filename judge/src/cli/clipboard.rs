//! Putting text on the clipboard.

use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};

use super::Console;
use crate::base::error::{Result, fail};
use crate::base::os;

/// With `-w`, which tmux has from 3.2, it also asks the terminal around it to copy the text.
const TMUX: [&[&str]; 2] = [&["tmux", "load-buffer", "-w", "-"], &["tmux", "load-buffer", "-"]];

/// Copies `text` with the system's own program, or else asks the terminal to, as over SSH.
pub fn copy(text: &str, console: &mut Console) -> Result<()> {
    if os::CLIPBOARDS.iter().any(|words| feed(words, text).unwrap_or(false)) {
        console.line("copied to the clipboard");
    } else if is_set("TMUX") && TMUX.iter().any(|words| feed(words, text).unwrap_or(false)) {
        console.line(
            "copied to tmux's buffer; whether that reaches the clipboard is up to the terminal",
        );
    } else if !is_in_multiplexer() && io::stdout().is_terminal() && os::enable_escapes() {
        console.write(&format!("\x1b]52;c;{}\x07", base64(text.as_bytes())));
        console.line("asked the terminal to copy it (OSC 52); check what you paste");
    } else {
        let names: Vec<_> = os::CLIPBOARDS.iter().map(|words| words[0]).collect();
        fail!("nothing was copied: none of {} works here", names.join(", "));
    }
    Ok(())
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// By default, tmux and screen swallow a program's request to the terminal.
fn is_in_multiplexer() -> bool {
    let terminal = std::env::var("TERM").unwrap_or_default();
    is_set("TMUX")
        || is_set("STY")
        || terminal.starts_with("tmux")
        || terminal.starts_with("screen")
}

fn feed(words: &[&str], text: &str) -> io::Result<bool> {
    let mut command = Command::new(words[0]);
    // On X11 the program stays to serve the text, and must not hold our output open.
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    // Windows's `clip` reads UTF-16 or the local code page, also when called from WSL.
    let bytes = match words[0] == "clip.exe" && !text.is_ascii() {
        true => {
            [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
        }
        false => Vec::from(text),
    };
    let fed = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
    Ok(child.wait()?.success() && fed)
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digits = bytes.chunks(3).flat_map(|chunk| {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*chunk.get(at).unwrap_or(&0)));
        (0..4).map(
            move |at| if at <= chunk.len() { DIGITS[bits >> (18 - 6 * at) & 63] } else { b'=' },
        )
    });
    digits.map(char::from).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn base64_gives_the_values_of_rfc_4648() {
        let encoded = ["", "f", "fo", "foo", "foobar"].map(|text| super::base64(text.as_bytes()));
        assert_eq!(encoded, ["", "Zg==", "Zm8=", "Zm9v", "Zm9vYmFy"]);
    }
}
