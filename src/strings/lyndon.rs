use std::ops::Range;

/// The one way to cut `text` into words that never rise, each less than all its proper suffixes.
/// O(n), by Duval's algorithm.
///
/// ```
/// # use goishi::contest::*;
/// assert!(lyndon_factorization("banana").eq([0..1, 1..3, 3..5, 5..6]));
/// ```
pub fn lyndon_factorization<T: Ord>(text: impl AsRef<[T]>) -> impl Iterator<Item = Range<usize>> {
    // `start..end` repeats one such word of `period` letters, the last time perhaps in part.
    let mut start = 0;
    let mut end = 0;
    let mut period = 1;
    std::iter::from_fn(move || {
        let text = text.as_ref();
        if start + period > end {
            period = 1;
            end = start + 1;
            while end < text.len() && text[end - period] <= text[end] {
                if text[end - period] < text[end] {
                    period = end + 1 - start;
                }
                end += 1;
            }
        }
        let word = Some(start..start + period).filter(|word| word.end <= text.len())?;
        start = word.end;
        Some(word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_are_least_among_their_suffixes_and_never_rise() {
        for text in crate::strings::sample_texts() {
            let words = Vec::from_iter(lyndon_factorization(&text).map(|at| &text[at]));
            assert_eq!(words.concat(), text);
            assert!(words.is_sorted_by(|a, b| a >= b));
            let is_lyndon = |word: &[u8]| (1..word.len()).all(|start| word < &word[start..]);
            assert!(words.iter().all(|word| !word.is_empty() && is_lyndon(word)));
        }
    }
}
