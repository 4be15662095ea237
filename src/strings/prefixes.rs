/// For each position, the length of the longest prefix of `text` that also starts there. O(n).
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(z_algorithm("abacaba"), [7, 0, 1, 0, 3, 0, 1]);
/// ```
pub fn z_algorithm<T: PartialEq>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let mut lengths = vec![text.len(); text.len()];
    // Of the matches so far, `start..end` reaches furthest.
    let mut start = 0;
    let mut end = 0;
    for i in 1..text.len() {
        let mut len = if i < end { lengths[i - start].min(end - i) } else { 0 };
        if i + len >= end {
            while i + len < text.len() && text[len] == text[i + len] {
                len += 1;
            }
            start = i;
            end = i + len;
        }
        lengths[i] = len;
    }
    lengths
}

/// For each position, the length of the longest prefix of `text` that also ends there, other than
/// the one that starts at 0. O(n).
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(prefix_function("abacaba"), [0, 0, 1, 0, 1, 2, 3]);
/// ```
pub fn prefix_function<T: PartialEq>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let mut borders = vec![0; text.len()];
    for i in 1..text.len() {
        let mut len = borders[i - 1];
        while len > 0 && text[len] != text[i] {
            len = borders[len - 1];
        }
        borders[i] = len + (text[len] == text[i]) as usize;
    }
    borders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_agree_with_their_definitions() {
        for text in crate::strings::sample_texts() {
            let z = |i| text[i..].iter().zip(&text).take_while(|(a, b)| a == b).count();
            assert_eq!(z_algorithm(&text), Vec::from_iter((0..text.len()).map(z)));
            let border = |i| (0..=i).rfind(|&len| text[..=i].ends_with(&text[..len])).unwrap();
            assert_eq!(prefix_function(&text), Vec::from_iter((0..text.len()).map(border)));
        }
    }
}
