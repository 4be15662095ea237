//! Splitting a command line into words, as a shell does.

use std::ops::Range;

use super::error::{Result, fail};

/// A word of a command line.
pub struct Word {
    /// Without its quotes.
    pub text: String,
    /// Where it is in the line.
    pub span: Range<usize>,
}

/// Splits a line at spaces outside quotes.
pub fn split(line: &str) -> Result<Vec<String>> {
    Ok(words(line)?.into_iter().map(|word| word.text).collect())
}

/// As [`split`], with the place of each word.
pub fn words(line: &str) -> Result<Vec<Word>> {
    let mut words = Vec::new();
    let mut letters = line.char_indices().peekable();
    while let Some(&(start, first)) = letters.peek() {
        if first.is_whitespace() {
            letters.next();
            continue;
        }
        let mut word = Word { text: String::new(), span: start..line.len() };
        let mut quote = None;
        while let Some((at, letter)) = letters.next() {
            match (quote, letter) {
                (None | Some('"'), '\\') if cfg!(unix) => {
                    word.text.extend(letters.next().map(|(_, escaped)| escaped));
                }
                (None, '"' | '\'') => quote = Some(letter),
                (Some(open), _) if open == letter => quote = None,
                (None, _) if letter.is_whitespace() => {
                    word.span.end = at;
                    break;
                }
                _ => word.text.push(letter),
            }
        }
        if let Some(open) = quote {
            fail!("the quote {open} is not closed in `{line}`");
        }
        words.push(word);
    }
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_words_whole() {
        let words = split(r#" python3  "my dir"/a.py '' 'say "hi"' "#).unwrap();
        assert_eq!(words, ["python3", "my dir/a.py", "", r#"say "hi""#]);
        assert!(split("echo 'oops").is_err());
    }
}
