//! The comment that opens a file of C.

const NOTICE: &str = "The rest of this file is generated from the Rust above, by goishi.";

/// `solution` as a comment, which nothing in it can end.
///
/// Each line is indented, since C joins it to the one before if that ends in a backslash, which
/// could bring a star and a slash together. Control characters can end a line, or on Windows a file.
pub fn comment(solution: &str) -> String {
    let mut text = String::from("/*\n");
    for line in solution.trim_start_matches('\u{feff}').trim_end().lines() {
        if !line.is_empty() {
            text.push(' ');
            text += &line.replace(|c: char| c.is_control() && c != '\t', " ").replace("*/", "* /");
        }
        text.push('\n');
    }
    format!("{text}\n{NOTICE}\n*/\n")
}

#[cfg(test)]
mod tests {
    /// The first steps of translation, as C's standard and GCC have them.
    fn spliced(text: &str) -> String {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace("??/", "\\");
        let lines = text.split_inclusive('\n');
        lines.map(|line| line.trim_end().strip_suffix('\\').unwrap_or(line)).collect()
    }

    #[test]
    fn no_short_text_ends_the_comment() {
        const PIECES: [&str; 7] = ["*", "/", "\\", "??/", "\n", "\r", " "];
        const LENGTH: u32 = 5;
        for number in 0..PIECES.len().pow(LENGTH) {
            let piece = |place| PIECES[number / PIECES.len().pow(place) % PIECES.len()];
            let solution: String = (0..LENGTH).map(piece).collect();
            let text = spliced(&super::comment(&solution));
            assert_eq!(text.find("*/"), Some(text.len() - "*/\n".len()), "{solution:?}");
        }
    }
}
